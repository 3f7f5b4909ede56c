"""Passes the webcam's frames to the tracker, for as long as that is wanted."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from companion import InputError
from companion.watching.sighting import Sighting
from ui.state.photo_data import Point
from ui.state.photos.live_reader import REST_SECONDS, LiveReader
from ui.state.ports import Failure, Images, Job, Jobs, Post

if TYPE_CHECKING:
    from ui.state.actions.following import Following
    from vision.sightings import LiveView, Watch


class HandsFree:
    def __init__(
        self,
        camera: LiveReader,
        following: Following,
        images: Callable[[], Images],
        jobs: Jobs,
        post: Post,
        deliver: Post,
    ) -> None:
        """`post` only makes a call, while `deliver` also shows what it has changed."""
        self.camera, self._following, self._images, self._jobs = camera, following, images, jobs
        self._deliver = deliver
        self._watch: Watch | None = None
        self._job: Job | None = None
        self._rested_at = 0.0
        self.is_on = self.rests = self.has_looked = False
        self.outlines: tuple[tuple[Point, ...], ...] = ()
        self.trouble: str | None = None
        """Why the latest view could not be followed."""
        camera.on_frame = lambda: self._is_due and post(self._look)

    def start(self) -> None:
        self.stop()
        self.is_on = True

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self.is_on = self.has_looked = False
        self._job, self._watch, self.outlines, self.trouble = None, None, (), None

    @property
    def _is_due(self) -> bool:
        is_idle = not self.rests and not self._job and time.monotonic() >= self._rested_at
        return self.is_on and is_idle

    def _look(self) -> None:
        draft, now = self._following.draft, time.monotonic()
        if not draft or not self._is_due or (frame := self.camera.frame) is None:
            return

        async def work(_job: Job) -> LiveView | None:
            self._watch = watch = self._watch or self._images().watch()
            return await watch.look(frame, now, draft.rules)

        self._job, self._rested_at = self._jobs.submit(work, self._arrive), now + REST_SECONDS

    def _arrive(self, view: LiveView | Failure | None) -> None:
        self._job = None
        if isinstance(view, Failure):
            self.trouble = view.message
            self._deliver(lambda: None)
        elif view and self.rests:
            self._watch = None  # So that it is read again afterwards.
        elif view:
            self.outlines, self.has_looked = view.outlines, True
            self._deliver(lambda: self._follow(view.sighting))

    def _follow(self, sighting: Sighting) -> None:
        self.trouble = None
        try:
            if self.is_on:
                self._following.follow_live(sighting)
        except InputError as error:
            self.trouble = error.message
