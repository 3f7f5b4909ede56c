"""The faces that a person can choose from, and changing a kingdom by strokes."""

from collections.abc import Sequence
from typing import TypeAlias

from companion import Mark, Rules, Square, Terrain
from companion.game.seat import Seat
from companion.notation.faces import as_written, parse_face
from companion.pieces.kingdom import Cell
from companion.pieces.squares import MAX_CROWNS, Face, Token
from companion.pieces.tokens import all_placings, as_laid, placings, tapped, without
from companion.search.stock import stock_of

Brush: TypeAlias = Terrain | Mark | int
"""A number paints that many crowns."""


def painted(seat: Seat, stroke: Sequence[Cell], brush: Brush) -> Seat:
    """Paint a stroke. A castle goes to its end, and dragged terrain flows around a castle."""
    cells = list(dict.fromkeys(stroke))
    if brush is Mark.CASTLE:
        cells = list(stroke[-1:])
    elif isinstance(brush, Terrain) and len(cells) > 1:
        cells = [cell for cell in cells if seat[cell] is not Mark.CASTLE]
    for cell in cells:
        if face := _brushed(without(seat.supplied, seat[cell]), brush):
            seat = seat.with_face(cell, as_laid(face, seat.supplied))
    return seat


def with_tokens_tapped(seat: Seat, stroke: Sequence[Cell], token: Token) -> Seat:
    """Tap a token on or off where a stroke ends. One of which there are many flows along it."""

    def tap(face: Face) -> Face:
        """A token that is taken off again gives back the one that it had pushed out."""
        return as_laid(tapped(token, face), None if token == seat.supplied else seat.supplied)

    *before, last = dict.fromkeys(stroke)
    if not before or token.copies:
        return seat.with_tokens(stroke[-1], tap)
    for cell in (cell for cell in (*before, last) if placings(token, seat[cell])):
        seat = seat.with_tokens(cell, tap)
    return seat


def _brushed(face: Face, brush: Brush) -> Face | None:
    """A face once painted. Terrain keeps the crowns, and the same crowns again take them off."""
    match brush:
        case Mark():
            return brush
        case Terrain() if isinstance(face, Square) and face.terrain.scores and brush.scores:
            return parse_face(brush.letter + str(face).removeprefix(face.terrain.letter))
        case Terrain():
            return plainest(brush)
        case _ if isinstance(face, Square) and not face.terrain.scores:
            return Square(face.terrain, brush)
        case _ if isinstance(face, Square):
            return as_written(Square(face.terrain, 0 if face.all_crowns == brush else brush))
        case _:
            return None


def plainest(terrain: Terrain) -> Square:
    """A terrain whose digit counts no crowns has at least one of whatever it does count."""
    return Square(terrain, 0 if terrain.scores else 1)


def crowned_terrains(rules: Rules) -> list[Terrain]:
    return [terrain for terrain in rules.box.terrains if terrain.has_crowns]


def squares_on_offer(rules: Rules) -> list[Square]:
    """A row of the terrains with crowns for each number of crowns, then the box's other squares.

    Some are in no box, since any grid can be scored: see `is_printed`.
    """
    rows = [
        Square(terrain, crowns)
        for crowns in range(MAX_CROWNS + 1)
        for terrain in crowned_terrains(rules)
    ]
    return rows + [square for square in stock_of(rules.deck).halves if square not in rows]


def faces_on_offer(current: Face, rules: Rules) -> list[Face]:
    """What a square may be changed to: any other, or itself with tokens.

    A token that has a terrain to itself is always on offer, as if it were a face.
    """
    squares = squares_on_offer(rules)
    at_home = (token for token in rules.tokens if len(token.terrains) == 1)
    homes = [each for token in at_home for square in squares for each in placings(token, square)]
    bare = current.as_printed if isinstance(current, Square) else current
    laid = (as_laid(square, rules.supplied) for square in squares)
    itself = [bare] if bare in squares else []
    return list(dict.fromkeys([*laid, *homes, *itself, *all_placings(rules.tokens, bare)]))


def terrains_on_offer(rules: Rules) -> list[Terrain]:
    return list(dict.fromkeys(square.terrain for square in squares_on_offer(rules)))


def is_printed(square: Square, rules: Rules) -> bool:
    return square in stock_of(rules.deck).halves
