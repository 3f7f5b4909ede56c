"""Reads the camera's live picture a few times a second, to outline kingdoms and give hints."""

import time

from companion import Rules
from ui.platform.desktop.webcam import Camera
from ui.platform.jobs import Job, Post, Worker
from ui.state.photo_data import Failure, LiveReading

_REST_SECONDS = 0.2
"""Between two looks, so that the picture stays smooth and a phone stays cool."""


class LiveReader:
    def __init__(self, camera: Camera, post: Post) -> None:
        self._camera, self._worker = camera, Worker(post)
        self._job: Job | None = None
        self._rested_at = 0.0
        self.reading = LiveReading()

    def look(self, rules: Rules) -> None:
        """Call it as often as the picture is drawn. It returns at once."""
        frame = self._camera.frame if self._camera.is_open else None
        if frame is None or self._job or time.monotonic() < self._rested_at:
            return

        def work(_: Job) -> LiveReading:
            from ui.platform import images as photos

            return photos.sight(frame, rules)

        self._job = self._worker.submit(work, self._arrive)

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.reading = None, LiveReading()

    def close(self) -> None:
        self.forget()
        self._worker.close()

    def _arrive(self, outcome: LiveReading | Failure) -> None:
        self._job, self._rested_at = None, time.monotonic() + _REST_SECONDS
        self.reading = outcome if isinstance(outcome, LiveReading) else LiveReading()
