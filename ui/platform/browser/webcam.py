"""The phone's camera. The page shows its picture, and sends a few frames a second here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException

from ui.session.ports import Feed, WebcamStatus

if TYPE_CHECKING:
    from vision.geometry import RgbImage


class PageWebcam:
    """A `Webcam`."""

    def __init__(self, device: Any) -> None:
        self._device = device
        self._listener: Callable[[WebcamStatus], object] | None = None
        self._status = WebcamStatus(Feed.STARTING)
        self._on_frame: Callable[[], object] = lambda: None
        self._bitmap: Any = None

    @property
    def frame(self) -> RgbImage | None:
        if not (bitmap := self._bitmap):
            return None
        try:
            from vision.backends.browser import pixels_of  # Late, since it needs numpy.

            return pixels_of(bitmap, (0, 0, bitmap.width, bitmap.height))
        except (ImportError, JsException):
            self._tell(replace(self._status, feed=Feed.LOST))
            return None

    def open(
        self,
        preferred: int,
        report: Callable[[WebcamStatus], object],
        on_frame: Callable[[], object] = lambda: None,
    ) -> None:
        self._listener, self._status, self._on_frame = report, WebcamStatus(Feed.ASKING), on_frame
        self._device.openCamera(preferred)

    def close(self, *, wait: bool = False) -> None:
        if self._listener:
            self._listener = None
            self._hold(None)
            self._device.closeCamera()

    def report(self, feed: str, names: tuple[str, ...], chosen: int) -> None:
        self._tell(WebcamStatus(Feed[feed], names, chosen))

    def take(self, bitmap: Any) -> None:
        """Keep a frame in place of the last. With the first one, the camera counts as live."""
        if not self._listener or self._status.feed not in (Feed.STARTING, Feed.LIVE):
            bitmap.close()
            return
        self._hold(bitmap)
        if self._status.feed is Feed.STARTING:
            self._tell(replace(self._status, feed=Feed.LIVE))
        self._on_frame()

    def _tell(self, status: WebcamStatus) -> None:
        self._status = status
        if self._listener:
            self._listener(status)

    def _hold(self, bitmap: Any) -> None:
        if self._bitmap:
            self._bitmap.close()
        self._bitmap = bitmap
