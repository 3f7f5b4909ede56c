"""A file on its way in, and what comes of a photo, as plain data that needs no OpenCV."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, BinaryIO, Self, TypeAlias

from companion import Look
from companion.boxes.records import Box
from companion.draft.watching.sighting import Sighting
from companion.messages import Message, msg

if TYPE_CHECKING:
    from vision import Photo


@dataclass(frozen=True)
class FileInput:
    name: str
    open: Callable[[], Awaitable[BinaryIO]] = field(repr=False)
    """Called by a job, since it can be slow."""

    @classmethod
    def from_file(cls, name: str, open_file: Callable[[], BinaryIO]) -> Self:
        async def opened() -> BinaryIO:
            return open_file()

        return cls(name, opened)

    @classmethod
    def of(cls, name: str, load: Callable[[], bytes]) -> Self:
        return cls.from_file(name, lambda: BytesIO(load()))


PhotoPoint: TypeAlias = tuple[float, float]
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
class KingdomImage:
    """The photo of a kingdom and its surroundings, straightened so that it covers these cells."""

    jpeg: bytes = field(repr=False)
    rows: range
    columns: range


@dataclass(frozen=True)
class TableSpot:
    """Where a kingdom lies in the photo of the whole table."""

    jpeg: bytes = field(repr=False)
    """Small enough to keep with the game."""
    corners: tuple[tuple[float, float], ...]
    """Each is right and down, from 0 to 1 across the photo."""


@dataclass(frozen=True)
class Snapshot:
    """The pixels that go with a look."""

    image: KingdomImage | None = None
    spot: TableSpot | None = None
    as_read: bytes | None = field(default=None, repr=False)
    """A JPEG of the whole photo that is sharp enough to read again. It is not stored."""


@lru_cache(maxsize=16)
def photo_id(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()[:16]


@dataclass(frozen=True)
class PhotoResult:
    """What the reader made of one photo."""

    photo: LoadedPhoto
    looks: tuple[Look, ...]
    snapshots: Mapping[str, Snapshot]
    """By the `photo` of each look."""
    advice: tuple[Message, ...] = ()
    """What is wrong with the photo, and what to do about it."""
    unfamiliar: bool = False
    file: FileInput | None = None
    """To read it again, with other rules or boxes."""
    other_box: Box | None = None
    """The one that it seems to show, if that is not the one of the rules."""
    missed: Message | None = None
    """What to do about a kingdom that is in the photo, but could not be read."""
    sighting: Sighting = field(default_factory=Sighting)

    @property
    def doubts(self) -> int:
        return sum(len(look.doubts) for look in self.looks)

    @property
    def is_poor(self) -> bool:
        """Whether another photo, or entry by hand, is likely to be quicker than going on."""
        if not self.looks or self.other_box:
            return True
        tiresome = self.unfamiliar or (bool(self.advice) and self.doubts >= _TIRESOME_DOUBTS)
        return tiresome and all(look.doubts or look.concerns for look in self.looks)


@dataclass(frozen=True)
class LiveReading:
    """What the reader makes of the camera's live picture."""

    advice: Message
    outlines: tuple[tuple[tuple[PhotoPoint, ...], bool], ...] = ()
    """The corners of each kingdom, and whether it is read with certainty."""
    ready: bool = False
    looks: tuple[Look, ...] = ()
    """Those of its kingdoms, unless something is wrong with the whole picture."""
