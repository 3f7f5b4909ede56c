"""A draft line as read from a photo."""

from dataclasses import dataclass

from companion.squares import Colour, Square


@dataclass(frozen=True)
class LineDomino:
    faces: tuple[Square, Square]
    numbers: tuple[str, ...]
    """Those that it may have on its back. None are known for Queendomino."""
    king: Colour | None = None


@dataclass(frozen=True)
class DraftLine:
    dominoes: tuple[LineDomino, ...]
    """In rising order, or as they lie if their numbers rise from neither end."""
    sure: bool
