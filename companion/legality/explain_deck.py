"""Explains why a kingdom cannot be cut into the dominoes of the box."""

from collections.abc import Iterator, Sequence
from itertools import islice

from companion.legality.problems import Problem, ProblemKind
from companion.messages import Message, msg, paragraph, plural
from companion.pieces.deck import BASE_DECK, Domino, domino_name
from companion.pieces.kingdom import Cell, Kingdom, place
from companion.pieces.squares import square_name
from companion.rules.changes import one_expansion_more
from companion.rules.rules import Rules
from companion.search.cuts import Cuts, possible_pairs
from companion.search.stock import Stock, stock_of

_CUTS_TO_COMPARE = 200
_SECOND_BOX_HINT = msg("If you played with two boxes, say so.").about_rule("boxes", 2)


def plain_deck_problems(kingdom: Kingdom, stock: Stock, boxes: int) -> list[Problem]:
    """The faults that show without a search: too many of a square, or one with no partner."""
    return list(_surplus_squares(kingdom, stock, boxes)) or list(_left_over(kingdom, stock))


def overdraft_problems(cuts: Cuts, stock: Stock, boxes: int) -> Iterator[Problem]:
    """The faults of squares that do pair up, but always into too many of some domino."""
    candidates = islice(cuts.among(cuts.every), _CUTS_TO_COMPARE)
    cut = min(candidates, key=lambda cut: stock.overdraft(cuts.dominoes(cut)))
    for design in stock.overdrawn(cuts.dominoes(cut)):
        cells, copies = cuts.cells_of(design, cut), stock.copies[design]
        count = len(cells) // 2
        message = paragraph(
            msg("However the squares are paired up, some domino is used too often."),
            msg(
                "Here there are {count} dominoes of {domino}, but {box_holds}.",
                count=count,
                domino=domino_name(copies[0].first, copies[0].second),
                box_holds=_box_holds(len(copies), boxes),
            ),
            _hint(count, len(copies), boxes),
        )
        yield Problem.at(ProblemKind.DECK, cells, message)


def shortage(count: int, copies: Sequence[Domino], also_short: int, boxes: int) -> Message:
    """Explain that the kingdoms together have `count` of a domino, and the box only `copies`."""
    return paragraph(
        msg(
            "Together the kingdoms need {count} dominoes of {domino}, but {box_holds}.",
            count=count,
            domino=domino_name(copies[0].first, copies[0].second),
            box_holds=_box_holds(len(copies), boxes),
        ),
        msg("Any kingdom that has one could be to blame."),
        plural(
            "{count} other domino is short too.",
            "{count} other dominoes are short too.",
            also_short,
        )
        if also_short
        else None,
        _SECOND_BOX_HINT if boxes == 1 else msg("Two boxes is the most.").about_rule("boxes", 2),
    )


def about_the_deck(kingdom: Kingdom, rules: Rules) -> Message | None:
    """Say if another expansion has a kingdom's squares, or if our list of dominoes may be wrong."""
    printed = {square.as_printed for square in kingdom.squares.values()}

    def holds(other: Rules) -> bool:
        return printed <= stock_of(other.deck).halves.keys()

    if not rules.box.has_base_terrains and not holds(rules) and holds(Rules()):
        return msg("{game} has such squares.", game=Rules().game)
    for expansion, other in () if holds(rules) else one_expansion_more(rules):
        if holds(other):
            return msg("{game} has such squares.", game=expansion.title).about_rule(expansion.name)
    if not set(rules.deck) <= {*BASE_DECK, *rules.own_dominoes}:
        return msg("The list of the expansion's dominoes rests on one source, and may be at fault.")
    return None


def _hint(needed: int, held: int, boxes: int) -> Message | None:
    return _SECOND_BOX_HINT if boxes == 1 and needed <= 2 * held else None


def _surplus_squares(kingdom: Kingdom, stock: Stock, boxes: int) -> Iterator[Problem]:
    for surplus in stock.lacking(kingdom.squares.values()):
        cells = [cell for cell, square in kingdom.squares.items() if square.as_printed == surplus]
        held = stock.halves[surplus]
        message = plural(
            "The kingdom has {count} square of {square}, but {box_holds}.",
            "The kingdom has {count} squares of {square}, but {box_holds}.",
            len(cells),
            square=square_name(surplus),
            box_holds=_box_holds(held, boxes),
        )
        yield Problem.at(
            ProblemKind.DECK, cells, paragraph(message, _hint(len(cells), held, boxes))
        )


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
        message = plural(
            "The {square} at {place} has no neighbour to make a real domino with.",
            "These {count} squares each have no neighbour to make a real domino with.",
            len(lonely),
            square=square_name(kingdom.squares[lonely[0]].as_printed),
            place=place(lonely[0]),
        )
        yield Problem.at(ProblemKind.DECK, lonely, message)
        return
    group = min(groups, key=len)
    message = plural(
        "These {squares} squares have only {count} neighbour to make real dominoes with, so one of"
        " them is left over. Any of them could be to blame.",
        "These {squares} squares have only {count} neighbours to make real dominoes with, so one of"
        " them is left over. Any of them could be to blame.",
        len(group) - 1,
        squares=len(group),
    )
    yield Problem.at(ProblemKind.DECK, group, message)


def _box_holds(held: int, boxes: int) -> Message:
    if not held:
        return plural("the box holds none", "{count} boxes hold none", boxes)
    return plural("the box holds only {held}", "{count} boxes hold only {held}", boxes, held=held)
