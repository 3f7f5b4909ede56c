"""The faces on offer wherever a person chooses one."""

from companion import Rules, Square, Terrain
from companion.expansions.tokens import all_placings, placings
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
    """What a square may be changed to: any other, or itself with tokens.

    A token that has a terrain to itself is always on offer, as if it were a face.
    """
    squares = squares_on_offer(rules)
    at_home = (token for token in rules.tokens if len(token.terrains) == 1)
    homes = [each for token in at_home for square in squares for each in placings(token, square)]
    bare = current.as_printed if isinstance(current, Square) else current
    return list(dict.fromkeys([*squares, *homes, *all_placings(rules.tokens, bare)]))


def terrains_on_offer(rules: Rules) -> list[Terrain]:
    return list(dict.fromkeys(square.terrain for square in squares_on_offer(rules)))


def is_printed(square: Square, rules: Rules) -> bool:
    return square in stock_of(rules.deck).halves
