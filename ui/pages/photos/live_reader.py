"""The webcam's picture, read a few times a second to outline kingdoms and give advice."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING, BinaryIO, cast

from companion import Rules
from companion.messages import msg, sentence
from ui.pages.photos.live_looks import LiveLook, LiveLooks
from ui.session import Service, Session
from ui.session.photo_data import FileInput, LiveReading
from ui.session.ports import Failure, Feed, Job, Webcam, WebcamStatus
from ui.view.nodes import Action

if TYPE_CHECKING:
    from vision.geometry import RgbImage

REST_SECONDS = 0.2
"""Between two readings, so that the picture stays smooth and the device stays cool."""
SECONDS_AFTER_FAILURE = 5.0
_NOTHING_YET = LiveReading(msg("Looking …"))


class LiveReader(Service):
    """For a device that has a `Webcam`."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._webcam, self._images = cast(Webcam, session.platform.webcam), session.platform.images
        self.jobs = session.platform.jobs(session.post)  # So that no photo waits for the picture.
        self.is_wanted = False
        """Whether it is to stay open, whichever page is in view."""
        self._opening: object | None = None
        """Tells this use of the webcam from earlier ones, whose reports may still come."""
        self._job: Job | None = None
        self._rested_at = 0.0
        self.status = WebcamStatus(Feed.STARTING)
        self.reading = _NOTHING_YET
        self.looks = LiveLooks()
        self.on_frame: Callable[[], object] = lambda: None
        """Called on any thread."""

    @property
    def is_open(self) -> bool:
        return self._opening is not None

    @property
    def frame(self) -> RgbImage | None:
        return self._webcam.frame if self.is_open else None

    def settle(self) -> None:
        if not self.is_wanted and not self.session.navigator.page.uses_camera(self.session):
            self.stop()
        elif not self.is_open:
            self._open()

    def switch(self) -> None:
        """Go on to the next webcam."""
        self.session.autosave.remember(camera=(self.status.chosen + 1) % len(self.status.names))
        self._open()

    def _open(self) -> None:
        self.stop()
        self._opening = opening = object()
        self.status = WebcamStatus(Feed.STARTING)

        def note(status: WebcamStatus) -> None:
            if self._opening is opening:
                self.status = status

        preferred, deliver = self.session.settings.camera, self.session.deliver
        self._webcam.open(preferred, lambda status: deliver(lambda: note(status)), self.on_frame)

    def look(self, rules: Rules, *, lines: bool, then: Action = lambda: None) -> None:
        """Have the latest picture read, if it is time to. Call it as often as that is drawn."""
        is_time = not self._job and time.monotonic() >= self._rested_at
        if is_time and (frame := self.frame) is not None:
            boxes = self.session.autosave.boxes
            self._job = self.jobs.submit(
                lambda _: self._images().read_live(frame, rules, boxes, lines=lines),
                partial(self._arrive, frame, then),
            )

    def photo(self) -> FileInput | None:
        """The latest picture, if there is one."""
        return None if (frame := self.frame) is None else self.as_photo(frame)

    def as_photo(self, frame: RgbImage) -> FileInput:
        async def encoded() -> BinaryIO:
            return BytesIO(await self._images().to_jpeg(frame))

        return FileInput(msg("The camera's picture"), encoded)

    def stop(self) -> None:
        self._webcam.close()
        if self._job:
            self._job.cancel()
        self._opening, self._job, self.reading = None, None, _NOTHING_YET
        self.looks = LiveLooks()

    def close(self) -> None:
        self.stop()
        self.jobs.close()
        self._webcam.close(wait=True)

    def _arrive(self, frame: RgbImage, then: Action, outcome: LiveReading | Failure) -> None:
        self._job = None
        if isinstance(outcome, Failure):
            self.reading = LiveReading(sentence(outcome.message))
            self._rested_at = time.monotonic() + SECONDS_AFTER_FAILURE
            return
        self.looks.add(LiveLook(frame, outcome, time.monotonic()))
        if self.looks.are_sure and not outcome.ready:
            outcome = replace(outcome, advice=msg("Every square has been seen. Ready!"), ready=True)
        self.reading, self._rested_at = outcome, time.monotonic() + REST_SECONDS
        then()
