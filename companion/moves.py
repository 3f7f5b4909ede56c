"""Where a domino may go, or the ruling that it must be discarded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from companion.deck import domino_name, labels_of
from companion.entry import Entry, check_holdings
from companion.kingdom import Cell, Kingdom, beside, bounds
from companion.legality.check import check_kingdoms
from companion.messages import Message, msg, paragraph, plural
from companion.rules import LARGE, SMALL, Rules
from companion.scoring.caveats import ASSUMED_LARGE
from companion.scoring.ranking import rank_key
from companion.scoring.score import Score, score_kingdom
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of
from companion.squares import Mark, Square

UNSURE_KINGDOM = msg("The photo was not read with certainty, so compare the grid with the table.")

Placement: TypeAlias = tuple[tuple[Cell, Square], tuple[Cell, Square]]
"""Where each half goes. A cell may lie outside the kingdom's rows, at -1 for instance."""


@dataclass(frozen=True)
class Move:
    placement: Placement
    kingdom: Kingdom
    """Afterwards."""
    score: Score


@dataclass(frozen=True)
class Choices:
    rules: Rules
    """As applied, so with a size."""
    moves: tuple[Move, ...]
    """Best first."""
    notes: tuple[Message, ...]

    @property
    def must_discard(self) -> bool:
        return not self.moves


def find_moves(
    entry: Entry,
    domino: tuple[Square, Square],
    rules: Rules | None = None,
    *,
    table: Sequence[Entry] = (),
) -> Choices:
    """Every legal placement. "Best" is by the score straight afterwards, then by the tiebreaks.

    The other kingdoms on the `table` help to tell the size, and who hosts the queen.
    """
    asked, kingdom = rules or Rules(), entry.kingdom
    everyone = table if entry in table else (entry, *table)
    sized = asked.sized_for([each.kingdom for each in everyone])
    check_holdings([entry], asked)
    moves, holdings, player = [], [each.holdings for each in everyone], everyone.index(entry)
    for placement in sorted(placements(kingdom, domino, sized.side), key=_position):
        after = Kingdom.from_cells({**kingdom.filled, **dict(placement)})
        moves.append(Move(placement, after, score_kingdom(after, sized, holdings, player)))
    moves.sort(key=lambda move: rank_key(move.score, sized))
    notes = [] if asked.size else list(_size_notes(kingdom, domino, sized, len(moves)))
    return Choices(sized, tuple(moves), (*notes, *_warnings(entry, domino, moves, sized)))


def _position(placement: Placement) -> tuple[Cell, Cell]:
    return placement[0][0], placement[1][0]


def placements(kingdom: Kingdom, domino: tuple[Square, Square], side: int) -> set[Placement]:
    """Every legal place for a domino, in a kingdom that may span `side` rows and columns."""
    first, second = domino
    corners = (0, 0), (kingdom.height - 1, kingdom.width - 1)

    def connects(cell: Cell, half: Square) -> bool:
        return any(
            face is Mark.CASTLE or (isinstance(face, Square) and face.terrain is half.terrain)
            for face in map(kingdom.__getitem__, beside(cell))
        )

    edge = {cell for filled in kingdom.filled for cell in beside(filled)} - kingdom.filled.keys()
    spots = {
        (cell, other) for cell in edge for other in beside(cell) if other not in kingdom.filled
    }
    return {
        ((a, first), (b, second))
        for spot in spots
        for a, b in (spot, spot[::-1])
        if (first != second or a < b)  # Equal halves look the same both ways round.
        and (connects(a, first) or connects(b, second))
        and max(map(len, bounds((*corners, a, b)))) <= side
    }


def _size_notes(
    kingdom: Kingdom, domino: tuple[Square, Square], assumed: Rules, count: int
) -> Iterator[Message]:
    if assumed.size != SMALL:
        yield ASSUMED_LARGE
    elif (in_large := len(placements(kingdom, domino, LARGE))) != count:
        yield plural(
            "A 5×5 game is assumed; in a 7×7 one the domino would fit in {count} way.",
            "A 5×5 game is assumed; in a 7×7 one the domino would fit in {count} ways.",
            in_large,
        ).about_rule("size", LARGE)


def _warnings(
    entry: Entry, domino: tuple[Square, Square], moves: list[Move], rules: Rules
) -> Iterator[Message]:
    problems = check_kingdoms([entry.kingdom], rules)[0].problems
    if not labels_of(*domino, rules.deck):
        yield msg("The box holds no domino of {domino}.", domino=domino_name(*domino))
    elif moves and not problems and not domino_sets(moves[0].kingdom, stock_of(rules.deck)):
        yield msg("The kingdom already has every such domino that the box holds.")
    yield from _effects(domino, rules) if moves else ()
    if not entry.sure:
        yield UNSURE_KINGDOM
    for problem in problems:
        yield paragraph(msg("The kingdom is already illegal."), problem.message)


def _effects(domino: tuple[Square, Square], rules: Rules) -> Iterator[Message]:
    """Say what placing a domino with these faces sets off, or may."""
    alike = [each for each in rules.deck if each.design == set(domino)]
    for add_on in rules.add_ons:
        if effects := list(filter(None, map(add_on.effect, alike))):
            perhaps = msg("This may be a domino of {add_on}.", add_on=add_on.title)
            yield paragraph(
                perhaps if len(effects) < len(alike) else None,
                effects[0],
                msg("The totals are from before that."),
            )
