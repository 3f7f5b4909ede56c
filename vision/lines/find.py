"""Decides which rows of dominoes are draft lines, and takes their squares out of the blocks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from companion.pieces.kingdom import Cell, bounds, clusters, span
from companion.rules.rules import SMALL, Rules
from vision.lines.line import DraftLine
from vision.lines.order import Order, decode_order
from vision.lines.poses import even_poses, with_missed
from vision.lines.read import read_line
from vision.lines.rows import LENGTHS, DominoRow, Half, is_evenly_spaced, rows_in
from vision.squares.blocks import Block
from vision.squares.detect import Detections
from vision.squares.inspector import Inspector

_MAX_LOOSE_SQUARES = 4 * LENGTHS[-1]
"""Two lines that touch."""
_MAX_LEFT_OVER = 2
_REAL_DOMINOES = 0.01
_AGAINST = 1.2
"""In squares, between centres."""
_MIN_KINGS = 2
"""This many tell a line from the kingdom that it touches."""


async def find_lines(
    blocks: Sequence[Block], detections: Detections, rules: Rules, inspector: Inspector
) -> tuple[list[DraftLine], list[Block]]:
    """The lines, from the left of the photo, and what they leave of the blocks."""
    kingdoms = [block for block in blocks if block.castles and len(block.filled) > 2]
    loose = [block for block in blocks if _is_loose(block)]
    touched = [block for block in kingdoms if _may_touch_a_line(block, rules)]
    rows = _best(_lines_among_loose(loose, kingdoms, rules), rules)
    rows = [row for row in rows if await _is_long_enough(row, kingdoms, detections, inspector)]
    if touched:
        free = [block for block in loose if all(block not in _cells(row) for row in rows)]
        rows += _best(await _lines_on_kingdoms(touched, free, rules, inspector), rules)

    taken = _cells(tuple(pair for row in rows for pair in row))
    rest = [_without(block, taken[block], rules) if block in taken else block for block in blocks]
    rest = [block for block in rest if block.filled]
    rest = [
        replace(block, crowded=True) if any(_may_belong_to(row, block) for row in rows) else block
        for block in rest
    ]
    kingdoms = [block for block in rest if block.castles]
    rows.sort(key=lambda row: fmean(block.centre(cell)[0] for block, cell in _halves(row)))
    lines = []
    for row in rows:
        line = await read_line(row, kingdoms, detections, rules, inspector)
        is_contested = any(_may_belong_to(row, kingdom) for kingdom in kingdoms)
        lines.append(replace(line, sure=False, whole=False) if is_contested else line)
    # Two of a row's dominoes can turn out to be one.
    return [line for line in lines if len(line.dominoes) in LENGTHS], rest


def may_have_missed_a_line(blocks: Sequence[Block]) -> bool:
    """Whether the loose squares that the lines have left are enough for most of another."""
    loose = sum(len(block.clear) for block in blocks if _is_loose(block))
    return 2 * LENGTHS[0] - 1 <= loose <= _MAX_LOOSE_SQUARES


def _is_loose(block: Block) -> bool:
    small = len(block.filled) <= _MAX_LOOSE_SQUARES
    return small and not block.castles and not (block.unfamiliar and len(block.filled) > 2)


async def _is_long_enough(
    row: DominoRow, kingdoms: list[Block], detections: Detections, inspector: Inspector
) -> bool:
    """Whether a row can be a line. Two dominoes will do with a king, if a third shows."""
    if len(row) in LENGTHS:
        return True
    if not _has_king(row):
        return False
    poses, _ = await with_missed(even_poses(row, detections), kingdoms, inspector)
    return len(poses) in LENGTHS


def _may_touch_a_line(block: Block, rules: Rules) -> bool:
    """A quick test, since most kingdoms need no search."""
    beside_full_kingdom = (len(block.filled) - SMALL**2) / 2 in LENGTHS
    outgrown = span(block.filled) > (SMALL if beside_full_kingdom else max(rules.sizes))
    figures = sum(Half(block, cell).has_figure for cell in block.filled)
    return not block.unfamiliar and (outgrown or figures >= _MIN_KINGS)


def _lines_among_loose(
    loose: list[Block], kingdoms: list[Block], rules: Rules
) -> list[tuple[DominoRow, bool]]:
    """Rows that leave little of their blocks, or only a second row."""
    rows = list(rows_in(loose))
    rows = [(row, whole) for row, whole in rows if len(row) in LENGTHS or whole]
    covers = [_cells(row) for row, _ in rows]

    def accounts_for(block: Block, cells: set[Cell]) -> bool:
        rest = block.filled - cells
        little = len(rest & block.clear) <= _MAX_LEFT_OVER
        return little or any(cover.get(block) == rest for cover in covers)

    return [
        (row, whole)
        for (row, whole), cover in zip(rows, covers, strict=True)
        if all(accounts_for(*each) for each in cover.items())
        and not any(_is_knocked_from(row, kingdom, rules) for kingdom in kingdoms)
    ]


def _is_knocked_from(row: DominoRow, kingdom: Block, rules: Rules) -> bool:
    """Whether it has no king, and is more likely a piece of this kingdom than a line."""
    squares = _halves(row)
    if _has_king(row):
        return False
    if _touches(row, kingdom) and not (_order(row, rules).rising and len(row) > LENGTHS[0]):
        return True
    rows, columns = bounds(kingdom.filled)
    cells = (kingdom.on_grid(block.centre(cell)).round() for block, cell in squares)
    inside = sum(row in rows and column in columns for row, column in cells)
    return len(_cells(row)) == 1 and inside > len(squares) / 2


def _touches(row: DominoRow, kingdom: Block) -> bool:
    """Whether it lies against a kingdom that seems to lack it."""
    points = kingdom.on_grid(np.array([block.centre(cell) for block, cell in _halves(row)]))
    nearest = np.abs(points[:, None] - list(kingdom.filled)).max(axis=2).min()
    return bool(nearest < _AGAINST) and not kingdom.looks_finished


def _may_belong_to(row: DominoRow, block: Block) -> bool:
    """Part of a kingdom can rise by chance, so only kings show that a row is not its own."""
    return bool(block.castles) and not _has_king(row) and _touches(row, block)


async def _lines_on_kingdoms(
    kingdoms: list[Block], loose: list[Block], rules: Rules, inspector: Inspector
) -> list[tuple[DominoRow, bool]]:
    """Rows that touch a kingdom, and have kings on them or make it larger than it can be."""

    async def stands_out(row: DominoRow) -> bool:
        cover = _cells(row)
        touched = [block for block in cover if block.castles]
        if len(touched) != 1:
            return False
        whole = touched[0].filled
        if len(list(clusters(rest := whole - cover[touched[0]]))) > 1:
            return False
        before, after = span(whole), span(rest)
        if before > max(rules.sizes) >= after or rules.is_filled_by(rest):
            return True
        marked = [pair.pose for pair in row if _has_king((pair,))]
        if len(marked) < _MIN_KINGS or not _order(row, rules).rising:
            return False
        odds = await inspector.owners(marked)
        return sum(max(each[c] for c in rules.colours) > 0.8 for each in odds) >= _MIN_KINGS

    rows = (row for row, _ in rows_in([*kingdoms, *loose]) if len(row) in LENGTHS)
    return [(row, False) for row in rows if await stands_out(row)]


def _best(rows: list[tuple[DominoRow, bool]], rules: Rules) -> list[DominoRow]:
    """Rows that share no square. A whole one comes first, so a misreading cannot shorten it."""
    orders = {row: _order(row, rules) for row, _ in rows}

    def rank(candidate: tuple[DominoRow, bool]) -> tuple[float, ...]:
        row, whole = candidate
        order = orders[row]
        return (
            len(row) in LENGTHS,
            whole,
            order.rising,
            is_evenly_spaced(row),
            _clear_halves(row),
            len(row),
            order.evidence,
        )

    chosen: list[DominoRow] = []
    for row, whole in sorted(rows, key=rank, reverse=True):
        order, taken = orders[row], _cells(tuple(pair for each in chosen for pair in each))
        # Squares that all touch and do not rise are more likely the corner of a kingdom.
        spaced = len(_cells(row)) > 1 or _has_king(row)
        plausible = order.rising or (whole and (spaced or not order.numbered))
        free = all(cells.isdisjoint(taken.get(block, ())) for block, cells in _cells(row).items())
        vouched = _clear_halves(row) >= len(row)
        if (
            plausible
            and free
            and vouched
            and (order.evidence > _REAL_DOMINOES or len(_cells(row)) > 1)
        ):
            chosen.append(row)
    return chosen


def _order(row: DominoRow, rules: Rules) -> Order:
    halves = (pair.halves for pair in row)
    return decode_order([(first.guess.odds, second.guess.odds) for first, second in halves], rules)


def _without(block: Block, cells: set[Cell], rules: Rules) -> Block:
    rest = block.without(cells)
    guessed = bool(block.castles) and not rules.is_filled_by(rest.filled)
    return replace(rest, crowded=block.crowded or guessed)


def _clear_halves(row: DominoRow) -> int:
    return sum(cell in block.clear for block, cell in _halves(row))


def _has_king(row: DominoRow) -> bool:
    return any(half.has_figure for half in _halves(row))


def _cells(row: DominoRow) -> dict[Block, set[Cell]]:
    cells: dict[Block, set[Cell]] = defaultdict(set)
    for block, cell in _halves(row):
        cells[block].add(cell)
    return dict(cells)


def _halves(row: DominoRow) -> list[Half]:
    return [half for pair in row for half in pair.halves]
