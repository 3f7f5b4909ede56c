"""The live picture from a webcam, through `cv2.VideoCapture` on a thread of its own."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

from ui.platform.jobs import Post
from ui.state.photo_data import PhotoInput

if TYPE_CHECKING:
    from vision.geometry import RgbImage

_WANTED_SIZE = 1920, 1080
_GUESSED_CAMERAS = 3
"""Outside Linux, OpenCV cannot list cameras, only try their numbers."""
_FAILED_READS = 5


class Feed(Enum):
    STARTING = "Starting the camera …"
    LIVE = ""
    MISSING = "No camera was found, or the app is not allowed to use it."
    FORBIDDEN = "The app has no permission to use the camera."
    LOST = "The camera stopped sending pictures."


@dataclass(frozen=True)
class Source:
    name: str
    device: int | str
    """A camera's number, or a video file that stands in for one."""
    allowed: bool = True


def find_sources() -> list[Source]:
    if (chosen := os.environ.get("KINGDOMINO_CAMERA")) is not None:
        return [
            Source(f"Camera {at}", int(each) if each.isdecimal() else each, _may_read(each))
            for at, each in enumerate(filter(None, chosen.split(os.pathsep)), start=1)
        ]
    if sys.platform == "linux":
        nodes = sorted(
            int(n.name[5:]) for n in Path("/dev").glob("video*") if n.name[5:].isdecimal()
        )
        # A camera's further nodes carry only its metadata.
        cameras = [node for node in nodes if _described(node, "index") in ("", "0")]
        return [
            Source(_described(n, "name") or f"Camera {at}", n, _may_read(f"/dev/video{n}"))
            for at, n in enumerate(cameras, start=1)
        ]
    return [Source(f"Camera {number + 1}", number) for number in range(_GUESSED_CAMERAS)]


def _described(node: int, detail: str) -> str:
    try:
        return Path(f"/sys/class/video4linux/video{node}/{detail}").read_text("utf-8").strip()
    except (OSError, ValueError):
        return ""


def _may_read(path: str) -> bool:
    return not Path(path).exists() or os.access(path, os.R_OK)


class Camera:
    def __init__(self, post: Post, find: Callable[[], Sequence[Source]] = find_sources) -> None:
        self._post, self._find = post, find
        self._stop = Event()
        self._thread: Thread | None = None
        self.is_open = False
        self.sources: Sequence[Source] = ()
        self.chosen = 0
        self.feed = Feed.STARTING
        self.frame: RgbImage | None = None
        """The latest picture, in RGB."""

    def open(self, preferred: int) -> None:
        """Takes the first source that gives a picture, from the preferred one on."""
        self.close()
        self._stop, self.sources = Event(), self._find()
        self.is_open, self.feed, self.frame = True, Feed.STARTING, None
        arguments = self.sources, preferred, self._stop, self._thread
        self._thread = Thread(target=self._run, args=arguments, daemon=True)
        self._thread.start()

    def close(self, *, wait: bool = False) -> None:
        self._stop.set()
        self.is_open = False
        if wait and self._thread:  # OpenCV can crash if Python exits under a read.
            self._thread.join(timeout=2)

    def shoot(self) -> PhotoInput | None:
        if (frame := self.frame) is None:
            return None
        import cv2

        bgr = cv2.cvtColor(frame, cv2.COLOR_RGB2BGR)
        _, jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 95])
        return PhotoInput("The camera's picture", jpeg.tobytes())

    def _run(
        self, sources: Sequence[Source], preferred: int, stop: Event, earlier: Thread | None
    ) -> None:
        def report(feed: Feed, chosen: int = preferred) -> None:
            def take() -> None:
                if not stop.is_set():
                    self.feed, self.chosen = feed, chosen

            self._post(take)

        if earlier:  # It may still hold the device.
            earlier.join()
        for at in ((preferred + step) % len(sources) for step in range(len(sources))):
            if sources[at].allowed and self._show(
                sources[at], stop, partial(report, Feed.LIVE, at)
            ):
                report(Feed.LOST, at)
                return
        report(Feed.MISSING if all(source.allowed for source in sources) else Feed.FORBIDDEN)

    def _show(self, source: Source, stop: Event, went_live: Callable[[], None]) -> bool:
        """Runs until stopped or lost. False if no picture ever came."""
        import cv2

        is_file = isinstance(source.device, str)
        # OpenCV would take any other text for an address to fetch.
        if stop.is_set() or (is_file and not Path(str(source.device)).is_file()):
            return False
        capture, live, failures = cv2.VideoCapture(source.device), False, 0
        try:
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, _WANTED_SIZE[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _WANTED_SIZE[1])
            pause = 1 / max(1, capture.get(cv2.CAP_PROP_FPS)) if is_file else 0
            while capture.isOpened() and failures < _FAILED_READS and not stop.wait(pause):
                got, frame = capture.read()
                failures = 0 if got else failures + 1
                if got and not stop.is_set():
                    self.frame = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB).view("uint8")
                    if not live:
                        live = True
                        went_live()
                elif is_file:
                    capture.set(cv2.CAP_PROP_POS_FRAMES, 0)
        finally:
            capture.release()
        return live
