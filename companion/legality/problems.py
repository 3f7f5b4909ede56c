"""What can be wrong with a kingdom, and the two faults that need no search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from companion.messages import Message, msg, n_columns, n_rows, paragraph
from companion.pieces.kingdom import Cell, Kingdom


class ProblemKind(StrEnum):
    """Which rule a kingdom breaks."""

    CASTLE = "castle"
    SIZE = "size"
    DECK = "deck"
    CONNECTION = "connection"
    TOKEN = "token"


@dataclass(frozen=True)
class Problem:
    """One way in which a kingdom is illegal."""

    kind: ProblemKind
    squares: tuple[Cell, ...]
    """A small set of squares that explains it, in reading order."""
    message: Message
    removals: tuple[tuple[Cell, ...], ...] = ()
    """For a misplacement, each way to take it back: the squares of the dominoes to lift off."""
    headline: Message | None = field(default=None, compare=False)
    """For a misplacement, the rule that it breaks, for a grid on which its squares are marked."""

    @classmethod
    def at(cls, kind: ProblemKind, squares: Iterable[Cell], message: Message) -> "Problem":
        return cls(kind, tuple(sorted(set(squares))), message)


def castle_problems(kingdom: Kingdom) -> Iterator[Problem]:
    count = len(kingdom.castles)
    if count != 1:
        if count:
            message = msg(
                "A kingdom needs exactly one castle, and this one has {count} castles.", count=count
            )
        else:
            message = msg("A kingdom needs exactly one castle, and this one has no castle.")
        yield Problem.at(ProblemKind.CASTLE, kingdom.castles, message)


def fits(kingdom: Kingdom, side: int) -> bool:
    return max(kingdom.height, kingdom.width) <= side


def size_problems(kingdom: Kingdom, side: int) -> Iterator[Problem]:
    """Blames the squares that stick out of the frame that holds the castle and the most others."""
    if fits(kingdom, side):
        return

    def outside(top: int, left: int) -> list[Cell]:
        rows, columns = range(top, top + side), range(left, left + side)
        return [cell for cell in kingdom.filled if cell[0] not in rows or cell[1] not in columns]

    def harm(cells: list[Cell]) -> tuple[int, int]:
        return sum(castle in cells for castle in kingdom.castles), len(cells)

    tops, lefts = (range(max(1, span - side + 1)) for span in (kingdom.height, kingdom.width))
    best, *others = sorted((outside(top, left) for top in tops for left in lefts), key=harm)
    message = msg(
        "The kingdom has {rows} and {columns}, but it must fit in {side} of each.",
        rows=n_rows(kingdom.height),
        columns=n_columns(kingdom.width),
        side=side,
    )
    if harm(others[0]) == harm(best):
        message = paragraph(
            message, msg("The marked squares stick out, or those on the other side do.")
        )
    yield Problem.at(ProblemKind.SIZE, best, message)
