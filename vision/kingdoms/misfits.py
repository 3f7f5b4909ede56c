"""Finds dominoes that lie on a kingdom's grid, but that the players may never have placed there.

A spare domino, or a draft line without kings, can be pushed right against a kingdom. Only the
rules then tell it from a placed one. It is still read as it lies, and the players are asked.
"""

from collections.abc import Collection, Iterator
from itertools import count, pairwise, takewhile

from companion.legality.connection import Connections
from companion.legality.problems import size_problems
from companion.pieces.kingdom import Cell, Kingdom, Pair, bounds, clusters, span
from companion.rules.rules import Rules
from companion.search.cuts import Cuts
from companion.search.stock import stock_of
from vision.kingdoms.candidates import FacesRead
from vision.kingdoms.decode import Decoded
from vision.lines.rows import LENGTHS

_PIECE_SIZES = range(2, 2 * LENGTHS[-1] + 1, 2)
"""From one domino to a whole line."""


def misfits(decoded: Decoded, rules: Rules, *, looks_finished: bool) -> Iterator[list[Cell]]:
    """The squares of each domino or line at the rim that cannot have been placed there."""
    if len(decoded.castles) != 1 or not decoded.fits_deck:
        return
    wrong = set(sticking_out(decoded.filled, max(rules.sizes)))
    if not looks_finished:  # In a finished one it fills a place, so it was placed by mistake.
        wrong |= _cut_off_from_the_castle(decoded, rules)
    for pair in [pair for pair in decoded.numbers if wrong.intersection(pair)]:
        wrong.update(*_line_through(pair, decoded, rules))
    for piece in clusters(wrong):
        if len(piece) in _PIECE_SIZES and _is_at_the_rim(piece, decoded.filled):
            yield sorted(piece)


def sticking_out(filled: FacesRead, side: int) -> list[Cell]:
    """The squares that keep a kingdom from fitting a size."""
    if span(filled) <= side:
        return []
    rows, columns = bounds(filled)
    problems = size_problems(Kingdom.from_cells(filled), side)
    return [(r + rows.start, c + columns.start) for each in problems for r, c in each.squares]


def _cut_off_from_the_castle(decoded: Decoded, rules: Rules) -> set[Cell]:
    kingdom = Kingdom.from_cells(decoded.filled, decoded.numbers)
    found = Connections(kingdom, Cuts(kingdom, stock_of(rules.deck)))
    rows, columns = bounds(decoded.filled)
    return {
        (row + rows.start, column + columns.start)
        for (row, column), territory in found.bits.items()
        if not found.reached[territory]
    }


def _is_at_the_rim(cells: Collection[Cell], filled: FacesRead) -> bool:
    return len(list(clusters(filled.keys() - set(cells)))) == 1


def _line_through(pair: Pair, decoded: Decoded, rules: Rules) -> list[Pair]:
    """The longest row of dominoes in rising order that has this one, or else this one alone."""
    (top, left), (bottom, right) = pair
    down, across = right - left, bottom - top

    def beyond(way: int) -> list[Pair]:
        steps = ((step * down, step * across) for step in count(way, way))
        pairs = (((top + r, left + c), (bottom + r, right + c)) for r, c in steps)
        return list(takewhile(decoded.numbers.__contains__, pairs))

    labels = [domino.label for domino in rules.deck]

    def rises(row: list[Pair]) -> bool:
        ranks = ([labels.index(label) for label in decoded.numbers[each]] for each in row)
        return all(min(one) < max(other) for one, other in pairwise(ranks))

    stack = [*reversed(beyond(-1)), pair, *beyond(1)]
    rows = (
        stack[at : at + size] for size in reversed(LENGTHS) for at in range(len(stack) - size + 1)
    )
    return next((row for row in rows if pair in row and (rises(row) or rises(row[::-1]))), [pair])
