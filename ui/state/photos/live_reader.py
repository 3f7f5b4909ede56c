"""The webcam's picture, read a few times a second to outline kingdoms and give advice."""

from __future__ import annotations

import time
from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING, BinaryIO

from companion import Rules
from companion.messages import msg
from ui.state.file_input import FileInput
from ui.state.photo_data import LiveReading
from ui.state.ports import Failure, Feed, Images, Job, Jobs, Post, Webcam, WebcamStatus

if TYPE_CHECKING:
    from vision.geometry import RgbImage

REST_SECONDS = 0.2
"""Between two readings, so that the picture stays smooth and the device stays cool."""
_NOTHING_YET = LiveReading(msg("Looking …"))


class LiveReader:
    def __init__(
        self, webcam: Webcam, images: Callable[[], Images], jobs: Jobs, post: Post
    ) -> None:
        self._webcam, self._images, self._jobs, self._post = webcam, images, jobs, post
        self._opening: object | None = None
        """Tells this use of the webcam from earlier ones, whose reports may still come."""
        self._job: Job | None = None
        self._rested_at = 0.0
        self.status = WebcamStatus(Feed.STARTING)
        self.reading = _NOTHING_YET
        self.on_frame: Callable[[], object] = lambda: None
        """Called on any thread."""

    @property
    def is_open(self) -> bool:
        return self._opening is not None

    @property
    def frame(self) -> RgbImage | None:
        return self._webcam.frame if self.is_open else None

    def open(self, preferred: int) -> None:
        self.stop()
        self._opening = opening = object()
        self.status = WebcamStatus(Feed.STARTING)

        def note(status: WebcamStatus) -> None:
            if self._opening is opening:
                self.status = status

        self._webcam.open(preferred, lambda status: self._post(lambda: note(status)), self.on_frame)

    def look(self, rules: Rules, *, lines: bool) -> None:
        """Have the latest picture read, if it is time to. Call it as often as that is drawn."""
        is_time = not self._job and time.monotonic() >= self._rested_at
        if is_time and (frame := self.frame) is not None:
            self._job = self._jobs.submit(
                lambda _: self._images().read_live(frame, rules, lines=lines), self._arrive
            )

    def photo(self) -> FileInput | None:
        """The latest picture, if there is one."""
        if (frame := self.frame) is None:
            return None

        async def encoded() -> BinaryIO:
            return BytesIO(await self._images().to_jpeg(frame))

        return FileInput(msg("The camera's picture"), encoded)

    def stop(self) -> None:
        self._webcam.close()
        if self._job:
            self._job.cancel()
        self._opening, self._job, self.reading = None, None, _NOTHING_YET

    def close(self) -> None:
        self.stop()
        self._jobs.close()
        self._webcam.close(wait=True)

    def _arrive(self, outcome: LiveReading | Failure) -> None:
        self._job, self._rested_at = None, time.monotonic() + REST_SECONDS
        self.reading = outcome if isinstance(outcome, LiveReading) else _NOTHING_YET
