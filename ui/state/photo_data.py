"""A photo and what comes of it, as plain data that the app can hold without importing OpenCV."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, TypeAlias

from companion import Colour
from companion.messages import Message, msg
from companion.watching.sighting import Sighting
from ui.state.file_input import FileInput
from ui.state.table.board import Board

if TYPE_CHECKING:
    from vision import Photo

Point: TypeAlias = tuple[float, float]
"""Right and down, from 0 to 1 across a picture."""

_TIRESOME_DOUBTS = 6


class ReadingStep(Enum):
    LOAD = msg("Opening the photo")
    DETECT = msg("Looking for kingdoms")
    CLASSIFY = msg("Reading the squares")
    DECODE = msg("Counting the crowns")


@dataclass(frozen=True, eq=False)
class LoadedPhoto:
    photo: Photo
    jpeg: bytes = field(repr=False)
    """A copy that is small enough to show."""


@dataclass(frozen=True)
class FoundKingdom:
    board: Board
    colour: Colour | None = None
    cut_off: bool = False


@dataclass(frozen=True)
class PhotoResult:
    """What the reader made of one photo."""

    photo: LoadedPhoto
    kingdoms: tuple[FoundKingdom, ...]
    advice: tuple[Message, ...] = ()
    """What is wrong with the photo, and what to do about it."""
    unfamiliar: bool = False
    of_other_game: FileInput | None = None
    """The photo, if it shows Queendomino under the rules of Kingdomino, or the reverse."""
    missed: Message | None = None
    """What to do about a kingdom that is in the photo, but could not be read."""
    sighting: Sighting = field(default_factory=Sighting)

    @property
    def doubts(self) -> int:
        return sum(len(found.board.doubts) for found in self.kingdoms)

    @property
    def is_poor(self) -> bool:
        """Whether another photo, or entry by hand, is likely to be quicker than going on."""
        if not self.kingdoms or self.of_other_game:
            return True
        tiresome = self.unfamiliar or (bool(self.advice) and self.doubts >= _TIRESOME_DOUBTS)
        return tiresome and not any(found.board.sure for found in self.kingdoms)


@dataclass(frozen=True)
class LiveReading:
    """What the reader makes of the camera's live picture."""

    advice: Message
    outlines: tuple[tuple[tuple[Point, ...], bool], ...] = ()
    """The corners of each kingdom, and whether it is read with certainty."""
    ready: bool = False
