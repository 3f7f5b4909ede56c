"""Every box and add-on that can be switched on, in the order that they are offered."""

import copyreg

from companion.boxes.court import COURT
from companion.boxes.giants import AGE_OF_GIANTS, CHALLENGE_TILES
from companion.boxes.kingdomino import KINGDOMINO
from companion.boxes.ledger import Holdings, Ledger
from companion.boxes.origins.modes import DISCOVERY, TOTEM, TRIBE
from companion.boxes.queendomino.box import QUEENDOMINO
from companion.boxes.records import AddOn, Box, Expansion
from companion.boxes.royal_wedding import ROYAL_WEDDING
from companion.errors import InputError
from companion.messages import msg, quoted
from companion.pieces.squares import Token
from companion.pieces.terrains import Terrain

BASE_GAME = KINGDOMINO
"""It is played unless another box is switched on."""
EXPANSIONS: list[Expansion] = [
    *(QUEENDOMINO, ROYAL_WEDDING, AGE_OF_GIANTS, CHALLENGE_TILES, COURT),
    *(DISCOVERY, TOTEM, TRIBE),
]
KNOWN_BY_SIGHT = KINGDOMINO, QUEENDOMINO
"""The reader needs no teaching for these. It tells them apart by the towns of the second."""


def expansion_named(name: str) -> Expansion:
    return next(each for each in (KINGDOMINO, *EXPANSIONS) if each.name == name)


def all_boxes() -> list[Box]:
    return [each for each in (BASE_GAME, *EXPANSIONS) if isinstance(each, Box)]


def box_named(name: str) -> Box:
    """Find a box by its name, which is its option without the hyphens in front."""
    if box := next((each for each in all_boxes() if each.name == name.replace("-", "_")), None):
        return box
    raise InputError(msg("no box is called {name}", name=quoted(name)))


def modes_of(box: Box) -> list[Box]:
    """The ways to play a box, if it has several."""
    return [each for each in all_boxes() if each.mode and each.game is box.game]


def all_ledgers() -> dict[Ledger, Box]:
    """Each with the first box that has it."""
    first: dict[Ledger, Box] = {}
    for box in all_boxes():
        if box.ledger:
            first.setdefault(box.ledger, box)
    return first


def ledger_of(holdings: Holdings) -> Ledger:
    return next(ledger for ledger in all_ledgers() if ledger.owns(holdings))


def all_terrains() -> list[Terrain]:
    """Those of every box, whatever the rules."""
    return list(dict.fromkeys(terrain for box in all_boxes() for terrain in box.terrains))


def terrain_named(name: str) -> Terrain:
    return next(terrain for terrain in all_terrains() if terrain == name)


def all_tokens() -> list[Token]:
    """Every kind of token, whatever the rules."""
    sets = (each.tokens for each in EXPANSIONS if each.tokens)
    return list(dict.fromkeys(token for each in sets for token in each.kinds))


# There is only one of each, so a copy or another process gets it by its name.
for _kind in (Box, AddOn):
    copyreg.pickle(_kind, lambda expansion: (expansion_named, (expansion.name,)))
copyreg.pickle(Terrain, lambda terrain: (terrain_named, (str(terrain),)))
