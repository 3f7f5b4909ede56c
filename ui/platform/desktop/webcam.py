"""The live picture from a webcam, through `cv2.VideoCapture` on a thread of its own."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, TypeAlias

from ui.platform.desktop.webcam_sources import WebcamSource, find_sources
from ui.session.ports import Feed, WebcamStatus

if TYPE_CHECKING:
    import cv2

    from vision.geometry import RgbImage

_WANTED_SIZE = 1920, 1080
_FAILED_READS = 5
_PERMISSION_SECONDS = 60 if sys.platform == "darwin" else 0
"""On macOS the first try only makes the system ask the user, and fails at once."""
_RETRY_SECONDS = 1

_Report: TypeAlias = Callable[[WebcamStatus], object]


class OpenCvWebcam:
    def __init__(
        self,
        find: Callable[[], Sequence[WebcamSource]] = find_sources,
        patience: float = _PERMISSION_SECONDS,
    ) -> None:
        """`patience` is how many seconds to keep trying, while no camera opens."""
        self._find, self._patience = find, patience
        self._stop = Event()
        self._thread: Thread | None = None
        self._on_frame: Callable[[], object] = lambda: None
        self.frame: RgbImage | None = None

    def open(
        self, preferred: int, report: _Report, on_frame: Callable[[], object] = lambda: None
    ) -> None:
        self.close()
        self._stop, self.frame, self._on_frame = Event(), None, on_frame
        arguments = self._find(), preferred, report, self._stop, self._thread
        self._thread = Thread(target=self._run, args=arguments, daemon=True)
        self._thread.start()

    def close(self, *, wait: bool = False) -> None:
        self._stop.set()
        if wait and self._thread:  # OpenCV can crash if Python exits under a read.
            self._thread.join(timeout=2)

    def _run(
        self,
        sources: Sequence[WebcamSource],
        preferred: int,
        report: _Report,
        stop: Event,
        earlier: Thread | None,
    ) -> None:
        if earlier:  # It may still hold the device.
            earlier.join()
        names = tuple(source.name for source in sources)
        in_turn = [(preferred + step) % len(sources) for step in range(len(sources))]
        deadline = time.monotonic() + self._patience
        while not stop.is_set():
            for chosen in in_turn:
                went_live = partial(report, WebcamStatus(Feed.LIVE, names, chosen))
                if sources[chosen].allowed and self._show(sources[chosen], stop, went_live):
                    report(WebcamStatus(Feed.LOST))
                    return
            if time.monotonic() >= deadline:
                allowed = all(source.allowed for source in sources)
                report(WebcamStatus(Feed.MISSING if allowed else Feed.FORBIDDEN))
                return
            report(WebcamStatus(Feed.ASKING))
            stop.wait(_RETRY_SECONDS)

    def _show(self, source: WebcamSource, stop: Event, went_live: Callable[[], object]) -> bool:
        """Keep `frame` up to date until stopped or lost. False if no picture ever came."""
        import cv2

        is_file = isinstance(source.device, str)
        # OpenCV would take any other text for an address to fetch.
        if stop.is_set() or (is_file and not Path(str(source.device)).is_file()):
            return False
        capture, live, failures = open_capture(source.device), False, 0
        try:
            pause = 1 / max(1, capture.get(cv2.CAP_PROP_FPS)) if is_file else 0
            while capture.isOpened() and failures < _FAILED_READS and not stop.wait(pause):
                got, frame = capture.read()
                failures = 0 if got else failures + 1
                if got and not stop.is_set():
                    self.frame = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB).view("uint8")
                    if not live:
                        live = True
                        went_live()
                    self._on_frame()
                elif is_file:
                    capture.set(cv2.CAP_PROP_POS_FRAMES, 0)
        finally:
            capture.release()
        return live


def open_capture(device: int | str) -> cv2.VideoCapture:
    import cv2

    capture = cv2.VideoCapture(device)
    # Uncompressed, USB carries only a few pictures of this size a second.
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, _WANTED_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _WANTED_SIZE[1])
    return capture
