"""Explains why a kingdom cannot be cut into the dominoes of the box."""

from collections.abc import Iterator, Sequence
from itertools import islice

from companion.deck import Domino, domino_name
from companion.kingdom import Cell, Kingdom, place
from companion.legality.problems import Problem, ProblemKind
from companion.messages import counted
from companion.search.cuts import Cuts, possible_pairs
from companion.search.stock import Stock
from companion.squares import square_name

_CUTS_TO_COMPARE = 200
SECOND_BOX_HINT = " If you played with two boxes, say so (--boxes 2)."


def plain_deck_problems(kingdom: Kingdom, stock: Stock, boxes: int) -> list[Problem]:
    """The faults that show without a search: too many of a square, or one with no partner."""
    return list(_surplus_squares(kingdom, stock, boxes)) or list(_left_over(kingdom, stock))


def overdraft_problems(cuts: Cuts, stock: Stock, boxes: int) -> Iterator[Problem]:
    """For squares that do pair up, but always into too many of some domino."""
    candidates = islice(cuts.among(cuts.every), _CUTS_TO_COMPARE)
    cut = min(candidates, key=lambda cut: stock.overdraft(cuts.dominoes(cut)))
    for design in stock.overdrawn(cuts.dominoes(cut)):
        cells = cuts.cells_of(design, cut)
        message = (
            "However the squares are paired up, some domino is used too often."
            f" Here there are {too_many(len(cells) // 2, stock.copies[design], boxes)}."
        )
        yield Problem.at(
            ProblemKind.DECK,
            cells,
            message + _hint(len(cells) // 2, len(stock.copies[design]), boxes),
        )


def too_many(count: int, copies: Sequence[Domino], boxes: int) -> str:
    name = domino_name(copies[0].first, copies[0].second)
    return f"{count} dominoes of {name}, but {box_holds(len(copies), boxes)}"


def _hint(needed: int, held: int, boxes: int) -> str:
    return SECOND_BOX_HINT if boxes == 1 and needed <= 2 * held else ""


def _surplus_squares(kingdom: Kingdom, stock: Stock, boxes: int) -> Iterator[Problem]:
    for surplus in stock.lacking(kingdom.squares.values()):
        cells = [cell for cell, square in kingdom.squares.items() if square.as_printed == surplus]
        held = stock.halves[surplus]
        message = (
            f"The kingdom has {counted(len(cells), 'square')} of {square_name(surplus)},"
            f" but {box_holds(held, boxes)}.{_hint(len(cells), held, boxes)}"
        )
        yield Problem.at(ProblemKind.DECK, cells, message)


def _left_over(kingdom: Kingdom, stock: Stock) -> Iterator[Problem]:
    """Pair up as many squares as possible, and find the smallest group that is a partner short."""
    partners: dict[Cell, list[Cell]] = {cell: [] for cell in kingdom.squares}
    for first, second in possible_pairs(kingdom, stock):
        partners[first].append(second)
        partners[second].append(first)
    mates: dict[Cell, Cell] = {}

    def find_mate(cell: Cell, rivals: set[Cell]) -> bool:
        """Find a partner, moving others on if need be. On failure, `rivals` holds all who tried."""
        rivals.add(cell)
        for partner in partners[cell]:
            mate = mates.get(partner)
            if mate is None or (mate not in rivals and find_mate(mate, rivals)):
                mates[cell], mates[partner] = partner, cell
                return True
        return False

    groups: list[set[Cell]] = []
    for cell in partners:
        rivals: set[Cell] = set()
        if cell not in mates and not find_mate(cell, rivals):
            groups.append(rivals)
    if not groups:
        return
    if lonely := [cell for cell in partners if not partners[cell]]:
        which = (
            f"The {square_name(kingdom.squares[lonely[0]].as_printed)} at {place(lonely[0])} has"
            if len(lonely) == 1
            else f"These {len(lonely)} squares each have"
        )
        yield Problem.at(
            ProblemKind.DECK, lonely, f"{which} no neighbour to make a real domino with."
        )
        return
    group = min(groups, key=len)
    message = (
        f"These {len(group)} squares have only {counted(len(group) - 1, 'neighbour')} to make real"
        " dominoes with, so one of them is left over. Any of them could be to blame."
    )
    yield Problem.at(ProblemKind.DECK, group, message)


def box_holds(count: int, boxes: int) -> str:
    holder = "the box holds" if boxes == 1 else f"{boxes} boxes hold"
    return f"{holder} only {count}" if count else f"{holder} none"
