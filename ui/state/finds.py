"""What comes of a photo, as plain data that the app can hold without importing OpenCV."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from companion import Colour
from ui.state.board import Board

if TYPE_CHECKING:
    from vision import Photo

Point: TypeAlias = tuple[float, float]
"""Right and down, from 0 to 1 across a picture."""


@dataclass(frozen=True)
class Shot:
    """A photo on its way in, from a camera, a file or a sample."""

    name: str
    source: bytes | Path = field(repr=False)


@dataclass(frozen=True, eq=False)
class Picture:
    photo: Photo
    jpeg: bytes = field(repr=False)
    """Small enough to show."""


@dataclass(frozen=True)
class Find:
    board: Board
    colour: Colour | None = None
    cut_off: bool = False


@dataclass(frozen=True)
class Findings:
    picture: Picture
    finds: tuple[Find, ...]


@dataclass(frozen=True)
class Failure:
    message: str
