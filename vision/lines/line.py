"""A draft line as read from a photo."""

from dataclasses import dataclass, field

import numpy as np

from companion.pieces.colours import Colour
from companion.pieces.squares import Square
from vision.geometry import Floats


@dataclass(frozen=True)
class LineDomino:
    """One domino of a draft line, with the king that stands on it."""

    faces: tuple[Square, Square]
    numbers: tuple[str, ...]
    """Those that it may have on its back. None, where our list is not certain of them."""
    king: Colour | None = None
    king_sure: bool = field(default=True, compare=False)
    """Whether that king is certain, or that there is none."""


@dataclass(frozen=True)
class DraftLine:
    """A row of dominoes that lie face up, to be picked."""

    dominoes: tuple[LineDomino, ...]
    """In rising order, or as they lie if their numbers rise from neither end."""
    sure: bool
    """Whether its kings are, and all that follows."""
    rising: bool = field(default=True, compare=False)
    faces_sure: bool = field(default=True, compare=False)
    order_sure: bool = field(default=True, compare=False)
    """Whether it is certain from which end the numbers rise."""
    whole: bool = field(default=True, compare=False)
    """Whether it is certain how many dominoes there are."""
    outline: Floats = field(default_factory=lambda: np.zeros((4, 2)), compare=False, repr=False)
    """Its four corners, in pixels of the upright, full-size photo."""
