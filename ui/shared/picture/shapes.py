"""What a drawing is made of. Colours are `#rrggbb` or `#rrggbbaa`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeAlias

from vision.geometry import RgbImage

UNITS_PER_PIXEL = 2
"""Pillow draws jagged lines, so a drawing is twice as large as its picture."""

Point: TypeAlias = tuple[float, float]
TextWidth: TypeAlias = Callable[[str, float], float]
"""How wide some bold words are at a size."""


@dataclass(frozen=True)
class Segment:
    """Its start is rounded, so that it joins the line before it."""

    start: Point
    end: Point
    colour: str
    width: int


@dataclass(frozen=True)
class Polygon:
    corners: list[Point]
    colour: str


@dataclass(frozen=True)
class Plate:
    box: tuple[float, float, float, float]
    """Left, top, right and bottom."""
    radius: float
    colour: str
    rim: str | None
    rim_width: int


@dataclass(frozen=True)
class Words:
    text: str
    start: Point
    """Of the baseline."""
    size: float
    colour: str


@dataclass(frozen=True)
class Pixels:
    source: Path | RgbImage
    """A file in `ui/art`, or a photo."""
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Inset:
    """One drawing on another."""

    drawing: "Drawing"
    left: int = 0
    top: int = 0
    scale: float = 1

    @property
    def width(self) -> int:
        return round(self.drawing.width * self.scale)

    @property
    def height(self) -> int:
        return round(self.drawing.height * self.scale)


Shape: TypeAlias = Segment | Polygon | Plate | Words | Pixels | Inset


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    colour: str
    shapes: list[Shape] = field(default_factory=list)
    """From the back to the front."""

    def add(self, shape: Shape) -> None:
        self.shapes.append(shape)


class Rasteriser(Protocol):
    def text_width(self, text: str, size: float) -> float: ...

    async def png(self, drawing: Drawing) -> bytes: ...
