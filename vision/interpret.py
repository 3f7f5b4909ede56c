"""Decides whether a block of squares is a kingdom, and how far to trust its reading."""

from collections.abc import Iterator

import numpy as np

from companion.deck import Deck
from companion.kingdom import Cell, Kingdom, beside, bounds
from companion.rules import SIZES
from companion.squares import Colour, Mark
from vision.decode import Decoded, decode
from vision.geometry import Homography, frame_at, similarity
from vision.reading import SURE_ENOUGH, Concern, Reading
from vision.survey import Block

_CLEAR_COLOUR = 0.9
_MIN_SQUARES = 3
_MIN_SQUARES_WITHOUT_CASTLE = 9
"""A smaller block that has no castle is just loose dominoes."""


def interpret(block: Block, deck: Deck, to_full_size: Homography) -> Reading | None:
    if len(block.clear) < _MIN_SQUARES - 1:
        return None
    block = _upright(block)
    decoded = decode({cell: guess.odds for cell, guess in block.guesses.items()}, deck)
    filled = decoded.filled
    clear_castle = any(block.guesses[cell].odds[Mark.CASTLE] > 0.5 for cell in decoded.castles)
    if len(filled) < _MIN_SQUARES or (
        not clear_castle and len(block.clear) < _MIN_SQUARES_WITHOUT_CASTLE
    ):
        return None
    if not decoded.fits_deck and len(block.clear) < len(filled) / 2:  # A pattern on the tablecloth.
        return None
    return _reading(block, decoded, to_full_size)


def interpret_marked(block: Block, deck: Deck, to_full_size: Homography) -> Reading | None:
    """A person has said that this is a kingdom, so it needs no castle and no clear squares."""
    decoded = decode({cell: guess.odds for cell, guess in block.guesses.items()}, deck)
    return _reading(block, decoded, to_full_size) if len(decoded.filled) >= _MIN_SQUARES else None


def _reading(block: Block, decoded: Decoded, to_full_size: Homography) -> Reading:
    filled = decoded.filled
    rows, columns = bounds(filled)
    return Reading(
        kingdom=Kingdom.from_cells(filled),
        odds={
            (row - rows.start, column - columns.start): odds
            for (row, column), odds in decoded.odds.items()
            if row in rows and column in columns
        },
        homography=to_full_size @ block.homography @ similarity(columns.start, rows.start),
        colour=_colour(block, decoded.castles),
        concerns=tuple(_concerns(block, decoded, set(filled))),
    )


def _upright(block: Block) -> Block:
    """Turn the grid by quarters until its rows run across the photo, as the user sees them."""
    frame = frame_at(block.homography, (0, 0))
    quarters = [similarity(turn=turns * np.pi / 2).round() for turns in range(4)]
    turn = max(quarters, key=lambda quarter: float(np.trace(frame @ quarter[:2, :2])))

    def turned(cell: Cell) -> Cell:
        column, row = turn[:2, :2].T @ cell[::-1]
        return int(row), int(column)

    return Block(
        {turned(cell): guess for cell, guess in block.guesses.items()},
        frozenset(map(turned, block.unseen)),
        block.homography @ turn,
        frozenset(map(turned, block.clear)),
        block.crowded,
    )


def _colour(block: Block, castles: list[Cell]) -> Colour | None:
    if len(castles) != 1:
        return None
    colours = block.guesses[castles[0]].colours
    return next((colour for colour, chance in colours.items() if chance > _CLEAR_COLOUR), None)


def _concerns(block: Block, decoded: Decoded, filled: set[Cell]) -> Iterator[Concern]:
    if Mark.CASTLE not in decoded.faces.values():
        yield Concern.NO_CASTLE
    elif not decoded.fits_deck:
        yield Concern.NOT_IN_BOX
    if block.crowded:
        yield Concern.CROWDED

    rows, columns = bounds(filled)
    # A kingdom that already spans its full size cannot go on, however tight the crop.
    full_size = next((size for size in SIZES if size >= max(len(rows), len(columns))), None)
    if any(
        (row in rows or len(rows) != full_size) and (column in columns or len(columns) != full_size)
        for cell in filled
        for row, column in block.unseen.intersection(beside(cell))
    ):
        yield Concern.CUT_OFF
    if any(
        odds[Mark.EMPTY] < SURE_ENOUGH
        for (row, column), odds in decoded.odds.items()
        if row not in rows or column not in columns
    ):
        yield Concern.EDGE
