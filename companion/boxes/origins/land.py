"""The terrains of Origins, its dominoes, and the fires that its volcanoes throw."""

from collections.abc import Iterator

from companion.boxes.records import TokenFault
from companion.messages import Message, all_of, msg, plural
from companion.pieces.deck import Domino, make_deck
from companion.pieces.kingdom import Cell, Kingdom, place, steps
from companion.pieces.squares import Token
from companion.pieces.terrains import Terrain, Throw
from companion.pieces.tokens import misplacement

DESERT = Terrain(
    "desert",
    noun=msg("desert"),
    caption=msg("Desert"),
    touches_none=msg("This desert touches no other desert."),
    territory=(msg("desert"), msg("deserts")),
    colour="#f0c987",
)
JUNGLE = Terrain(
    "jungle",
    noun=msg("jungle"),
    caption=msg("Jungle"),
    touches_none=msg("This jungle touches no other jungle."),
    territory=(msg("jungle"), msg("jungles")),
    colour="#17643a",
    is_dark=True,
)
QUARRY = Terrain(
    "quarry",
    noun=msg("quarry"),
    caption=msg("Quarry"),
    touches_none=msg("This quarry touches no other quarry."),
    territory=(msg("quarry"), msg("quarries")),
    colour="#b4b8c4",
)
GRASSLAND, LAKE = Terrain.GRASSLAND, Terrain.LAKE
_SCORING = DESERT, GRASSLAND, LAKE, JUNGLE, QUARRY


def _throw(fires: int, *, reach: int, copies: int, noun: Message) -> Throw:
    token = Token(
        f"fire-{fires}",
        mark=f"+{fires}",
        title=plural("{count} fire", "{count} fires", fires),
        noun=noun,
        explanation=plural(
            "From a volcano with {craters}, {count} square away.",
            "From a volcano with {craters}, up to {count} squares away.",
            reach,
            craters=plural("{count} crater", "{count} craters", fires),
        ),
        crowns=fires,
        terrains=_SCORING,
        copies=copies,
        shows_crowns=True,
    )
    return Throw(token, reach)


_THROWS = {
    1: _throw(1, reach=3, copies=5, noun=plural("a 1-fire token", "{count} 1-fire tokens", 1)),
    2: _throw(2, reach=2, copies=4, noun=plural("a 2-fire token", "{count} 2-fire tokens", 1)),
    3: _throw(3, reach=1, copies=1, noun=plural("a 3-fire token", "{count} 3-fire tokens", 1)),
}
"""By the craters."""
FIRES = tuple(throw.token for throw in _THROWS.values())
VOLCANO = Terrain(
    "volcano",
    noun=msg("volcano"),
    caption=msg("Volcano"),
    touches_none=msg("This volcano touches no other volcano."),
    territory=(msg("volcano"), msg("volcanoes")),
    colour="#6b3a3a",
    is_dark=True,
    marked=plural("volcano with {count} crater", "volcano with {count} craters", 1),
    throws=_THROWS,
)
TERRAINS = *_SCORING, VOLCANO

_NEEDS_A_VOLCANO = msg("A fire token needs a volcano of its own in reach, with as many craters.")

_FACES = """
    D0-D0 D0-D0 D0-D0 D0-G0 D0-G0 D0-L0 D0-L0 D0-J0 D0-J0 D0-Q0 D0-Q0 G0-G0
    G0-G0 G0-G0 L0-L0 L0-L0 J0-J0 J0-J0 G0-L0 L0-J0 G0-Q0 G0-Q0 J0-Q0 D0-G1
    D0-L1 D0-J1 D0-Q1 D0-V1 D0-V1 D1-G0 D1-L0 G1-L0 G1-J0 G0-L1 L1-Q0 G0-J1
    Q0-Q1 G0-V1 G0-V1 L0-V1 L0-Q2 L0-V2 J0-V2 J0-V2 Q0-V2 L1-J2 J1-Q2 Q0-V3
"""
DECK = make_deck("origins", range(1, 49), _FACES, TERRAINS)


def volcanoes(kingdom: Kingdom) -> dict[Cell, Throw]:
    return {cell: square.throw for cell, square in kingdom.squares.items() if square.throw}


def eruption(domino: Domino) -> Message | None:
    """Say what placing a domino sets off."""
    if not (throw := domino.first.throw or domino.second.throw):
        return None
    return plural(
        "Once this volcano is placed, throw {token} onto a square next to it that has no fire.",
        "Once this volcano is placed, throw {token} onto a square with no fire, up to {count}"
        " squares away.",
        throw.reach,
        token=throw.token.noun,
    )


def unthrown(kingdom: Kingdom) -> Message | None:
    """Say how many volcanoes have no token. One is lost only if no square can take it."""
    thrown = sum(token in FIRES for each in kingdom.with_tokens.values() for token in each.tokens)
    if (count := len(volcanoes(kingdom)) - thrown) <= 0:
        return None
    return plural(
        "The fire of {count} volcano is not marked.",
        "The fires of {count} volcanoes are not marked.",
        count,
    )


def stray_fires(kingdom: Kingdom) -> Iterator[TokenFault]:
    """Find the tokens that cannot each have come from a volcano of their own within reach."""
    for throw in _THROWS.values():
        origins = [cell for cell, own in volcanoes(kingdom).items() if own is throw]
        sources = {
            cell: [origin for origin in origins if steps(origin, cell) <= throw.reach]
            for cell, square in kingdom.with_tokens.items()
            if throw.token in square.tokens and not misplacement(square)
        }
        for rivals in _left_without_a_source(sources):
            yield TokenFault(rivals, _accusation(rivals, throw), _NEEDS_A_VOLCANO)


def _left_without_a_source(sources: dict[Cell, list[Cell]]) -> Iterator[list[Cell]]:
    """Give each token a volcano. For one that gets none, yield all that vie for the same ones."""
    thrown_to: dict[Cell, Cell] = {}

    def find_source(token: Cell, rivals: set[Cell]) -> bool:
        rivals.add(token)
        for volcano in sources[token]:
            rival = thrown_to.get(volcano)
            if rival is None or (rival not in rivals and find_source(rival, rivals)):
                thrown_to[volcano] = token
                return True
        return False

    for token in sources:
        if not find_source(token, rivals := set[Cell]()):
            yield sorted(rivals)


def _accusation(cells: list[Cell], throw: Throw) -> Message:
    if len(cells) == 1:
        return msg(
            "At {place}, there is {token}, but no volcano within reach could have thrown it.",
            place=place(cells[0]),
            token=throw.token.noun,
        )
    return msg(
        "Each volcano throws once, so one of these fires has none within reach: {places}.",
        places=all_of(msg("({place})", place=place(cell)) for cell in cells),
    )
