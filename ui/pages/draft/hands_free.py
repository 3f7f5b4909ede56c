"""Passes the webcam's frames to the tracker, for as long as that is wanted."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from companion import InputError
from companion.draft.watching.sighting import Sighting
from ui.pages.draft.catching_up import CatchingUp, TellingTheRound
from ui.pages.draft.following import Following, Unsure
from ui.pages.draft.numbering import Numbering
from ui.pages.photos.live_reader import REST_SECONDS, SECONDS_AFTER_FAILURE, LiveReader
from ui.pages.photos.ways_in import TakePhoto
from ui.session import Service, Session
from ui.session.photo_data import PhotoPoint
from ui.session.ports import Failure, Job

if TYPE_CHECKING:
    from vision.sightings import LiveView, Watch

_INSTEAD_OF_WATCHING = Unsure, Numbering, CatchingUp, TellingTheRound, TakePhoto


class HandsFree(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.camera = LiveReader.of(session)
        self._watch: Watch | None = None
        self._job: Job | None = None
        self._rested_at = 0.0
        self.is_on = self.rests = self.has_looked = False
        self.outlines: tuple[tuple[PhotoPoint, ...], ...] = ()
        self.trouble: str | None = None
        """Why the latest view could not be followed."""
        self.camera.on_frame = lambda: self._is_due and session.post(self._look)

    def settle(self) -> None:
        navigator = self.session.navigator
        if not any(map(self.session.landmarks.tracker.is_same_place, navigator.pages)):
            self.stop()
        self.rests = isinstance(navigator.page, _INSTEAD_OF_WATCHING)
        self.camera.is_wanted = self.keeps_awake = self.is_on
        self.camera.settle()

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
        draft, now = self.session.tracker.draft, time.monotonic()
        if not draft or not self._is_due or (frame := self.camera.frame) is None:
            return

        async def work(_job: Job) -> LiveView | None:
            self._watch = watch = self._watch or self.session.platform.images().watch()
            return await watch.look(frame, now, draft.rules, self.session.autosave.boxes)

        self._job, self._rested_at = self.camera.jobs.submit(work, self._arrive), now + REST_SECONDS

    def _arrive(self, view: LiveView | Failure | None) -> None:
        self._job = None
        if isinstance(view, Failure):
            self.trouble, self._rested_at = view.message, time.monotonic() + SECONDS_AFTER_FAILURE
            self.session.deliver(lambda: None)
        elif view and self.rests:
            self._watch = None  # So that it is read again afterwards.
        elif view:
            self.outlines, self.has_looked = view.outlines, True
            self.session.deliver(lambda: self._follow(view.sighting))

    def _follow(self, sighting: Sighting) -> None:
        self.trouble = None
        try:
            if self.is_on:
                Following.of(self.session).follow_live(sighting)
        except InputError as error:
            self.trouble = error.message
