"""The frames of a camera or a video file, one after another, for the command line."""

import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from companion import InputError
from companion.messages import msg
from ui.platform.desktop.webcam import open_capture
from vision.geometry import RgbImage
from vision.stillness import LOOK_SECONDS


def frames_of(device: int | str) -> Iterator[tuple[float, RgbImage]]:
    """A few frames of each second, with that second. A file goes by as fast as they are taken."""
    if isinstance(device, str) and not Path(device).is_file():
        is_folder = Path(device).is_dir()
        raise InputError(
            msg("this is a folder and no video") if is_folder else msg("there is no such file")
        )
    capture, due = open_capture(device), None
    try:
        while capture.grab():
            is_file = isinstance(device, str)
            second = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if is_file else time.monotonic()
            if (due is None or second >= due) and (frame := capture.retrieve()[1]) is not None:
                due = second + LOOK_SECONDS
                yield second, cv2.cvtColor(frame, cv2.COLOR_BGR2RGB).view("uint8")
    finally:
        capture.release()
    if due is None:
        raise InputError(msg("no picture comes from it"))
