"""What a photo showed of one kingdom, as plain values, and how several such looks add up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from companion.draft.log import Draft
from companion.draft.watching.memory import is_up_to_date
from companion.game.aligning import Alignment
from companion.game.doubts import Concern, Obstacle
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, Kingdom, clusters, span
from companion.pieces.squares import Face, Mark, as_printed
from companion.rules.rules import SIZES

Faces: TypeAlias = Mapping[Cell, Face]

_ASKED_BY_THEMSELVES = Concern.STRAY, Concern.TOKENS, Concern.OVERDRAWN
"""The game has better questions for these than whether the kingdom was read right."""


@dataclass(frozen=True)
class Look:
    """One kingdom, as one photo shows it."""

    faces: Faces
    """Empty cells are left out."""
    colour: Colour | None = None
    doubts: Mapping[Cell, tuple[Face, ...]] = field(default_factory=dict)
    """The cells that may be misread, each with what else it may show."""
    obstacles: Mapping[Cell, Obstacle] = field(default_factory=dict)
    strays: tuple[Faces, ...] = ()
    """Dominoes that may not belong to it. One counts for now if it is among the faces."""
    concerns: tuple[Concern, ...] = ()
    in_play: bool = False
    """Whether the photo also shows a draft line."""
    photo: str = ""
    """A name by which whoever took the look can find its picture."""
    dominoes: tuple[Faces, ...] = ()
    """Those whose seams are certain."""

    @property
    def open_concerns(self) -> list[Concern]:
        """Those that only a comparison with the table can settle."""
        return [each for each in self.concerns if each not in _ASKED_BY_THEMSELVES]

    @property
    def is_partial(self) -> bool:
        """Whether it may be just the edge of a neighbour, or some spare dominoes."""
        return Concern.CUT_OFF in self.concerns or Mark.CASTLE not in self.faces.values()

    @property
    def may_have_unknown_art(self) -> bool:
        is_unread = not {Concern.UNFAMILIAR, Concern.NOT_IN_BOX}.isdisjoint(self.concerns)
        return is_unread or Obstacle.UNFAMILIAR in self.obstacles.values()

    def clear_face(self, cell: Cell) -> Face | None:
        """What a cell shows beyond doubt, if it does."""
        if cell in self.doubts or any(cell in stray for stray in self.strays):
            return None
        return self.faces.get(cell, None if self.open_concerns else Mark.EMPTY)

    def improves_on(self, other: "Look") -> bool:
        """Tell whether to go by this look from now on, and not by an earlier one."""
        if not self.open_concerns or len(self.faces) > len(other.faces):
            return True
        return bool(other.open_concerns) and len(self.faces) == len(other.faces)

    def moved(self, alignment: Alignment) -> "Look":
        return replace(
            self,
            faces=alignment.moved(self.faces),
            doubts=alignment.moved(self.doubts),
            obstacles=alignment.moved(self.obstacles),
            strays=tuple(map(alignment.moved, self.strays)),
            dominoes=tuple(map(alignment.moved, self.dominoes)),
        )


def added_up(looks: Sequence[Look]) -> Look:
    """Combine aligned looks. The last one counts; the others settle its doubts, or raise some."""
    *others, main = looks or [Look({})]
    others.reverse()
    faces, doubts, strays = dict(main.faces), dict(main.doubts), list(main.strays)
    for cell, alternatives in main.doubts.items():
        seen = next(filter(None, (other.clear_face(cell) for other in others)), None)
        if seen and seen in (faces.get(cell, Mark.EMPTY), *alternatives):
            faces[cell] = seen
            del doubts[cell]

    concerns = main.concerns
    if Concern.COVERED in concerns:
        for other in others:
            for cell in _uncovered(main, other):
                faces[cell] = other.faces[cell]
                doubts.pop(cell, None)
        if not doubts and _fills_its_square(faces):
            concerns = tuple(each for each in concerns if each is not Concern.COVERED)

    # A kingdom may have grown since, but no square of it changes or goes by itself.
    if witness := next((other for other in others if not other.open_concerns), None):
        gone = {}
        for cell, before in witness.faces.items():
            now = main.clear_face(cell)
            if not witness.clear_face(cell) or now in (None, before):
                continue
            if now is Mark.EMPTY:
                gone[cell] = before
            else:
                doubts[cell] = (before,)
        strays += ({cell: gone[cell] for cell in sorted(piece)} for piece in clusters(gone))

    colour = next(filter(None, (look.colour for look in reversed(looks))), None)
    filled = {cell: face for cell, face in faces.items() if face is not Mark.EMPTY}
    combined = replace(main, faces=filled, colour=colour, doubts=doubts, strays=tuple(strays))
    dominoes = undisputed(each for look in looks for each in look.dominoes)
    return replace(combined, concerns=concerns, dominoes=dominoes)


def _uncovered(covered: Look, other: Look) -> list[Cell]:
    """The cells that one look shows clearly, and that may be under the cover in another."""
    if not {Concern.COVERED}.issuperset(other.open_concerns):
        return []
    hidden = (cell for cell in other.faces if cell not in covered.faces or cell in covered.doubts)
    return [cell for cell in hidden if other.clear_face(cell)]


def _fills_its_square(faces: Faces) -> bool:
    cells = [cell for cell, face in faces.items() if face is not Mark.EMPTY]
    return span(cells) in SIZES and len(cells) == span(cells) ** 2


def undisputed(dominoes: Iterable[Faces]) -> tuple[Faces, ...]:
    """Keep each domino once, and none that shares a square with another."""
    distinct = {frozenset(each): each for each in dominoes}
    uses = Counter(cell for cells in distinct for cell in cells)
    return tuple(each for each in distinct.values() if all(uses[cell] == 1 for cell in each))


def final_looks(draft: Draft) -> list[Look]:
    """Everyone's finished kingdom, once all have been seen. Until then there is none."""
    everyone = range(len(draft.players))
    if not draft.position.finished or not all(is_up_to_date(draft, each) for each in everyone):
        return []
    seen = zip(draft.players, draft.stages, strict=True)
    return [Look(stages[-1].kingdom.filled, player.colour) for player, stages in seen]


def dominoes_of(kingdom: Kingdom) -> tuple[Faces, ...]:
    """A kingdom's known dominoes, each with its squares as they are printed."""
    pairs = sorted(kingdom.dominoes)
    return tuple({cell: as_printed(kingdom[cell]) for cell in pair} for pair in pairs)
