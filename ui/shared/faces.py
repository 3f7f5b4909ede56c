"""The faces on offer wherever a person chooses one."""

from companion import Rules, Square, Terrain
from companion.expansions.tokens import Token, placings
from companion.rules import tokens_in
from companion.search.stock import stock_of
from companion.squares import MAX_CROWNS, Face

BASE_TERRAINS = [terrain for terrain in Terrain if terrain is not Terrain.TOWN]


def squares_on_offer(rules: Rules) -> list[Square]:
    """A row of the base terrains for each number of crowns, then the box's other squares.

    Some are in no box, since any grid can be scored: see `is_printed`.
    """
    rows = [
        Square(terrain, crowns) for crowns in range(MAX_CROWNS + 1) for terrain in BASE_TERRAINS
    ]
    return rows + [square for square in stock_of(rules.deck).halves if square not in rows]


def faces_on_offer(current: Face, rules: Rules) -> list[Square]:
    """What a square may be changed to: any other, the queen's tower, or itself with tokens."""
    squares = squares_on_offer(rules)
    towers = [tower for square in squares for tower in placings(Token.QUEENS_TOWER, square)]
    return list(dict.fromkeys([*squares, *towers, *with_tokens(current, rules)]))


def terrains_on_offer(rules: Rules) -> list[Terrain]:
    return list(dict.fromkeys(square.terrain for square in squares_on_offer(rules)))


def is_printed(square: Square, rules: Rules) -> bool:
    return square in stock_of(rules.deck).halves


def with_tokens(face: Face, rules: Rules) -> list[Square]:
    """A face with each choice of the tokens in this game on it."""
    faces = [face]
    for token in tokens_in(rules):
        faces += [square for each in faces for square in placings(token, each)]
    return [each for each in faces[1:] if isinstance(each, Square)]
