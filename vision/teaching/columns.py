"""Puts the pieces of one photo in order: down each column, and then from left to right."""

import numpy as np

from vision.geometry import QUARTER_TURNS, Floats, inverse, project
from vision.teaching.pieces import Piece

_SAME_COLUMN = 0.45
"""As a share of a domino's extent across the column."""
_FURTHEST = 4.5
"""In squares, so that a column goes on past a gap."""


def orders(pieces: list[Piece]) -> list[list[int]]:
    """The order from each of the four sides of the table, the photo's own first.

    A phone that is held flat cannot tell which way up its photo is.
    """
    if not pieces:
        return [[]]
    middles = np.array([piece.pose[:2, 2] for piece in pieces])
    offsets = np.array([project(inverse(piece.pose), middles) for piece in pieces])
    frame = np.mean([piece.pose[:2, :2] for piece in pieces], axis=0)
    places = middles @ np.linalg.inv(frame).T
    turns = sorted(QUARTER_TURNS, key=lambda turn: -float(np.trace(frame @ turn)))
    return [_in_columns(offsets @ turn, places @ turn, 2 if turn[0, 0] else 1) for turn in turns]


def _in_columns(offsets: Floats, places: Floats, width: int) -> list[int]:
    """Each piece's `offsets` to the others follow the perspective; its place is only rough."""
    across, down = offsets.transpose(2, 0, 1)
    is_above = (np.abs(across) < _SAME_COLUMN * width) & (down < -0.5) & (down > -_FURTHEST)
    columns: list[list[int]] = []
    for at in np.argsort(places[:, 1]).tolist():
        above = [column for column in columns if is_above[at, column[-1]]]
        if above:
            min(above, key=lambda column: abs(across[at, column[-1]])).append(at)
        else:
            columns.append([at])
    return [at for column in sorted(columns, key=lambda c: places[c, 0].mean()) for at in column]
