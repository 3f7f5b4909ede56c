"""What comes of a photo, as plain data that the app can hold without importing OpenCV."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from companion import Colour
from ui.state.table.board import Board

if TYPE_CHECKING:
    from vision import Photo

Point: TypeAlias = tuple[float, float]
"""Right and down, from 0 to 1 across a picture."""

_TIRESOME_DOUBTS = 6


@dataclass(frozen=True)
class PhotoInput:
    """A photo on its way in, from a camera, a file or a sample."""

    name: str
    source: bytes | Path = field(repr=False)


@dataclass(frozen=True, eq=False)
class LoadedPhoto:
    photo: Photo
    jpeg: bytes = field(repr=False)
    """Small enough to show."""


@dataclass(frozen=True)
class FoundKingdom:
    board: Board
    colour: Colour | None = None
    cut_off: bool = False


@dataclass(frozen=True)
class PhotoResult:
    picture: LoadedPhoto
    kingdoms: tuple[FoundKingdom, ...]
    advice: tuple[str, ...] = ()
    """What is wrong with the photo, and what to do about it."""
    unfamiliar: bool = False
    of_other_game: PhotoInput | None = None
    """The photo, if it shows Queendomino under the rules of Kingdomino, or the reverse."""
    missed: str | None = None
    """What to do about a kingdom that is in the photo, but not among the finds."""

    @property
    def doubts(self) -> int:
        return sum(len(find.board.doubts) for find in self.kingdoms)

    @property
    def is_poor(self) -> bool:
        """Whether another photo, or entry by hand, is likely to be quicker than going on."""
        tiresome = self.unfamiliar or (self.advice and self.doubts >= _TIRESOME_DOUBTS)
        none_sure = not any(find.board.sure for find in self.kingdoms)
        return not self.kingdoms or bool(self.of_other_game) or (bool(tiresome) and none_sure)


@dataclass(frozen=True)
class LiveReading:
    """What the reader makes of the camera's live picture."""

    outlines: tuple[tuple[tuple[Point, ...], bool], ...] = ()
    """The corners of each kingdom, and whether it is read with certainty."""
    words: str = "Looking for kingdoms …"
    ready: bool = False


@dataclass(frozen=True)
class Failure:
    message: str
