"""A kingdom while it is being checked or entered."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import TypeAlias

from companion.kingdom import MAX_SIDE, Cell, Kingdom, bounds
from companion.messages import msg
from companion.squares import Face, Mark, Square, Terrain
from vision import Concern, Obstacle

Brush: TypeAlias = Terrain | Mark | int
"""A number paints that many crowns."""

StrayFaces: TypeAlias = Mapping[Cell, Face]
"""A domino that may or may not belong to a kingdom, at the cells that it would fill."""


class Edge(StrEnum):
    TOP = auto()
    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()


class SavedConcern(Enum):
    """A concern of which the saved data kept no more than that there was one."""

    UNSURE = msg("The photo was not read with certainty when this game was saved.")


@dataclass(frozen=True)
class KingdomImage:
    """The photo of a kingdom and its surroundings, straightened so that it covers these cells."""

    jpeg: bytes = field(repr=False)
    rows: range
    columns: range

    @property
    def id(self) -> str:
        return photo_id(self.jpeg)


@dataclass(frozen=True)
class TableSpot:
    """Where a kingdom lies in the photo of the whole table."""

    jpeg: bytes = field(repr=False)
    """Small enough to keep with the game."""
    corners: tuple[tuple[float, float], ...]
    """Each is right and down, from 0 to 1 across the photo."""


@dataclass(frozen=True)
class Board:
    """A kingdom's faces and doubts. Its cells keep their coordinates when a row is added above."""

    rows: range
    columns: range
    faces: Mapping[Cell, Face] = field(default_factory=dict)
    """Empty cells are left out."""
    doubts: Mapping[Cell, tuple[Face, ...]] = field(default_factory=dict)
    """The cells that nobody has confirmed yet, each with what else it may show."""
    concerns: tuple[Concern | SavedConcern, ...] = ()
    image: KingdomImage | None = None
    reasons: Mapping[Cell, Obstacle] = field(default_factory=dict)
    """Why a cell is doubtful, where the reader can tell."""
    strays: tuple[StrayFaces, ...] = ()
    """The strays that nobody has ruled on. Meanwhile each counts only if it is among the faces."""
    spot: TableSpot | None = None

    @classmethod
    def blank(cls, side: int) -> "Board":
        return cls(range(side), range(side))

    @classmethod
    def of(cls, kingdom: Kingdom) -> "Board":
        return cls(range(kingdom.height), range(kingdom.width), kingdom.filled)

    @cached_property
    def kingdom(self) -> Kingdom | None:
        return Kingdom.from_cells(self.faces) if self.faces else None

    @property
    def as_printed(self) -> dict[Cell, Face]:
        return {c: f.as_printed if isinstance(f, Square) else f for c, f in self.faces.items()}

    @property
    def sure(self) -> bool:
        return not self.questions and not self.concerns

    @property
    def questions(self) -> int:
        return len(self.doubts) + len(self.strays)

    @property
    def unconfirmed(self) -> set[Cell]:
        """The cells that the questions are about."""
        return set(self.doubts).union(*self.strays)

    def __getitem__(self, cell: Cell) -> Face:
        return self.faces.get(cell, Mark.EMPTY)

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def locate(self, kingdom_cells: Iterable[Cell]) -> frozenset[Cell]:
        """Where cells of the kingdom, which counts from its own corner, lie on the board."""
        rows, columns = bounds(self.faces)
        return frozenset((rows.start + r, columns.start + c) for r, c in kingdom_cells)

    def trimmed(self) -> "Board":
        rows, columns = bounds([*self.faces, *self.unconfirmed])
        return replace(self, rows=rows, columns=columns)

    def with_face(self, cell: Cell, face: Face) -> "Board":
        """Set a cell, which confirms it. A castle that is put somewhere new leaves its old cell."""
        faces, doubts = dict(self.faces), dict(self.doubts)
        if face is Mark.CASTLE and self[cell] is not Mark.CASTLE:
            for old in [old for old, shown in faces.items() if shown is Mark.CASTLE]:
                del faces[old]
                if self.image:  # The photo shows something there, and it is no castle.
                    doubts[old] = tuple(f for f in doubts.get(old, ()) if f is not Mark.EMPTY)
        faces[cell] = face
        if face is Mark.EMPTY:
            del faces[cell]
        doubts.pop(cell, None)
        strays = tuple(stray for stray in self.strays if cell not in stray)
        return replace(self, faces=faces, doubts=doubts, strays=strays)

    def with_stray(self, stray: StrayFaces, *, belongs: bool) -> "Board":
        """Rule on a stray. If it belongs, a doubt about one of its faces is still to be asked."""
        board = replace(self, strays=tuple(other for other in self.strays if other != stray))
        if belongs:
            return replace(board, faces={**stray, **self.faces})
        board = board.without(stray)
        return board.trimmed() if board.faces else board

    def painted(self, stroke: Sequence[Cell], brush: Brush) -> "Board":
        """Paint a stroke. A castle goes to its end, and dragged terrain flows around a castle."""
        board, cells = self, list(dict.fromkeys(stroke))
        if brush is Mark.CASTLE:
            cells = list(stroke[-1:])
        elif isinstance(brush, Terrain) and len(cells) > 1:
            cells = [cell for cell in cells if self[cell] is not Mark.CASTLE]
        for cell in cells:
            if face := _brushed(self[cell], brush):
                board = board.with_face(cell, face)
        return board

    def without(self, cells: Iterable[Cell]) -> "Board":
        return self.painted(list(cells), Mark.EMPTY)

    def confirmed(self, cells: Iterable[Cell] | None = None) -> "Board":
        """Vouch for some cells, or for the whole kingdom."""
        if cells is None:
            return replace(self, doubts={}, concerns=(), strays=())
        vouched = set(cells)
        return replace(self, doubts={c: d for c, d in self.doubts.items() if c not in vouched})

    def can_resize(self, edge: Edge, by: int) -> bool:
        span = self.rows if edge in (Edge.TOP, Edge.BOTTOM) else self.columns
        return 1 <= len(span) + by <= MAX_SIDE

    def resized(self, edge: Edge, by: int) -> "Board":
        """Add a row or column at one edge or, with -1, remove it and its squares."""
        if not self.can_resize(edge, by):
            return self
        top, bottom, left, right = (by * (edge is side) for side in Edge)
        frame = replace(
            self,
            rows=range(self.rows.start - top, self.rows.stop + bottom),
            columns=range(self.columns.start - left, self.columns.stop + right),
        )
        return frame.without(cell for cell in (*self.faces, *self.unconfirmed) if cell not in frame)


@lru_cache(maxsize=16)
def photo_id(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()[:16]


def _brushed(face: Face, brush: Brush) -> Face | None:
    """A face once painted. Terrain keeps the crowns, and the same crowns again take them off."""
    match brush:
        case Mark():
            return brush
        case Terrain():
            return replace(face, terrain=brush) if isinstance(face, Square) else Square(brush)
        case _ if isinstance(face, Square):
            return Square(face.terrain, 0 if face.crowns == brush else brush)
        case _:
            return None
