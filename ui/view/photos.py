"""The kinds of node that show a whole photo with something drawn over it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ui.view.nodes import STRETCHED, Control, Group, Layout, Node, Points

if TYPE_CHECKING:
    from vision.geometry import RgbImage


@dataclass(frozen=True, kw_only=True)
class CornerMarker(Control, Node):
    """A photo with four rings to drag, and a grid between them. It sends where they now are."""

    jpeg: bytes = field(repr=False)
    points: Points
    shape: tuple[int, int]
    layout: Layout = STRETCHED


@dataclass(frozen=True)
class Overlay:
    """What is drawn over the live picture."""

    outlines: tuple[tuple[Points, str], ...]
    """Each with its colour."""
    caption: Group


@dataclass(frozen=True, kw_only=True)
class Viewfinder(Node):
    """The webcam's live picture. It keeps itself up to date, since new trees would swallow taps."""

    frame: Callable[[], RgbImage | None]
    overlay: Callable[[], Overlay]
    layout: Layout = STRETCHED
