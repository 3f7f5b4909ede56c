"""Which webcams this computer has."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from companion.messages import Message, msg

_GUESSED_CAMERAS = 3
"""Outside Linux, OpenCV cannot list cameras, only try their numbers."""


@dataclass(frozen=True)
class WebcamSource:
    name: str
    device: int | str
    """A camera's number, or a video file that stands in for one."""
    allowed: bool = True


def find_sources() -> list[WebcamSource]:
    if (chosen := os.environ.get("KINGDOMINO_CAMERA")) is not None:
        return [
            WebcamSource(_numbered(at), int(each) if each.isdecimal() else each, _may_read(each))
            for at, each in enumerate(filter(None, chosen.split(os.pathsep)), start=1)
        ]
    if sys.platform == "linux":
        nodes = sorted(
            int(n.name[5:]) for n in Path("/dev").glob("video*") if n.name[5:].isdecimal()
        )
        # A camera's further nodes carry only its metadata.
        cameras = [node for node in nodes if _described(node, "index") in ("", "0")]
        return [
            WebcamSource(_described(n, "name") or _numbered(at), n, _may_read(f"/dev/video{n}"))
            for at, n in enumerate(cameras, start=1)
        ]
    return [WebcamSource(_numbered(number + 1), number) for number in range(_GUESSED_CAMERAS)]


def _described(node: int, detail: str) -> str:
    try:
        return Path(f"/sys/class/video4linux/video{node}/{detail}").read_text("utf-8").strip()
    except (OSError, ValueError):
        return ""


def _may_read(path: str) -> bool:
    return not Path(path).exists() or os.access(path, os.R_OK)


def _numbered(number: int) -> Message:
    return msg("Camera {number}", number=number)
