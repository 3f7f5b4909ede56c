"""The kinds of node that show a kingdom's squares."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Face
from ui.view.nodes import STRETCHED, Control, Layout, Node


@dataclass(frozen=True)
class Marks:
    """What is pointed out on a grid. Every mark has a shape of its own as well as a colour."""

    doubts: Collection[Cell] = ()
    faults: Collection[Cell] = ()
    lit: Collection[Cell] = ()
    """Outlined, while all else is dimmed."""
    lifted: Collection[Cell] = ()
    """Crossed out."""
    points: Mapping[Cell, int] = field(default_factory=dict)
    """What a bonus pays there."""
    territories: Sequence[Collection[Cell]] = ()
    """Each gets a line around it."""
    labels: Mapping[Cell, str] = field(default_factory=dict)
    """Figures on a plate, such as a territory's sum."""


@dataclass(frozen=True)
class Tile(Node):
    """One face, with any tokens on it."""

    face: Face
    castle: Colour | None = None
    art: str = ""
    """A box's own folder of tiles, if it has one."""
    layout: Layout = field(default=STRETCHED, kw_only=True)


@dataclass(frozen=True)
class Grid(Node):
    """Square cells, as large as fit and centred."""

    rows: range
    columns: range
    _: KW_ONLY
    marks: Marks = field(default_factory=Marks)
    layout: Layout = STRETCHED

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns


@dataclass(frozen=True, kw_only=True)
class Tiles(Grid):
    """A kingdom drawn in the project's art."""

    faces: Mapping[Cell, Face]
    castle: Colour | None = None
    art: str = ""
    dominoes: Collection[Collection[Cell]] = ()
    """The cells of each one whose seams are known, and drawn."""


@dataclass(frozen=True, kw_only=True)
class Painter(Control, Tiles):
    """Tiles that take taps and strokes. It sends the cells of one when the finger lifts."""

    preview: Callable[[Sequence[Cell]], Mapping[Cell, Face]] = field(repr=False, compare=False)
    """The faces to show while a stroke is under way."""


@dataclass(frozen=True, kw_only=True)
class PhotoGrid(Grid):
    """Cells cut from a kingdom's straightened photo."""

    jpeg: bytes = field(repr=False)
    covered: tuple[range, range]
    """The rows and columns that the whole JPEG shows."""


@dataclass(frozen=True)
class SideBySide(Node):
    """Two grids, beside or above each other. The first gives way so that a painter stays usable."""

    first: Grid
    second: Grid
    second_share: float = 0.5
    layout: Layout = field(default=STRETCHED, kw_only=True)

    @property
    def children(self) -> Sequence[Node]:
        return self.first, self.second


def label_size(words: str) -> float:
    """The size of a label's letters, as a share of its square."""
    return 0.4 if len(words) <= 2 else 0.25
