"""The stored forms of the game's values. They are part of the format: add to them, only.

Those of the rules and the holdings are also the ones in exports.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby, starmap
from typing import Any, TypeAlias

from companion.boxes.catalogue import EXPANSIONS, all_ledgers
from companion.boxes.ledger import Holdings
from companion.errors import InputError
from companion.messages import msg
from companion.notation.faces import parse_face
from companion.pieces.colours import Colour
from companion.pieces.deck import Deck, Domino, make_deck, terrains_in
from companion.pieces.kingdom import MAX_SIDE, Kingdom
from companion.players import Level, Player, StandIn, name_key, reads_as_stand_in, stand_in
from companion.rules.rules import Edition, Rules
from companion.taught import with_set

Json: TypeAlias = dict[str, Any]

NONSENSE = ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError
"""What decoding raises for a stored value that makes no sense. `InputError` is among them."""

_decode_face = cache(parse_face)


def encode_rules(rules: Rules) -> Json:
    return {
        "edition": rules.edition,
        "size": rules.size,
        "middle_kingdom": rules.middle_kingdom,
        "harmony": rules.harmony,
        "boxes": rules.boxes,
        "challenges": rules.challenges,
        **switches(rules),
        **({"own_dominoes": own} if (own := _encode_own_dominoes(rules)) else {}),
    }


def _encode_own_dominoes(rules: Rules) -> dict[str, str]:
    """Only those of the boxes that are played with."""
    sets = {domino.set for domino in rules.deck} if rules.own_dominoes else ()
    by_set = groupby(rules.own_dominoes, lambda domino: domino.set)
    return {name: encode_faces(dominoes) for name, dominoes in by_set if name in sets}


def encode_faces(dominoes: Iterable[Domino]) -> str:
    return " ".join(f"{domino.first}-{domino.second}" for domino in dominoes)


def decode_faces(set: str, faces: str) -> Deck:
    """Read all the dominoes of one box, in rising order."""
    listed = with_set(set).printed
    return make_deck(set, (domino.label for domino in listed), faces, terrains_in(listed))


def switches(rules: Rules) -> dict[str, bool]:
    """For every box and add-on, by its name, whether it is on."""
    in_force = rules.in_force
    return {each.name: each in in_force for each in EXPANSIONS}


def decode_rules(stored: Json) -> Rules:
    """Read rules of any format. An expansion that one did not know is off."""
    return Rules.of(
        (each for each in EXPANSIONS if stored.get(each.name)),
        edition=None if stored["edition"] is None else Edition(stored["edition"]),
        size=None if stored["size"] is None else int(stored["size"]),
        middle_kingdom=bool(stored["middle_kingdom"]),
        harmony=bool(stored["harmony"]),
        boxes=int(stored["boxes"]),
        challenges=stored.get("challenges", ()),
        own_dominoes=sum(starmap(decode_faces, stored.get("own_dominoes", {}).items()), ()),
    )


def encode_holdings(holdings: Holdings | None) -> Json | None:
    return None if holdings is None else dict(vars(holdings))


def decode_holdings(stored: Json | None) -> Holdings | None:
    """Read a player's holdings. Their fields tell which box they are of."""
    if stored is None:
        return None
    (ledger,) = (each for each in all_ledgers() if vars(each.blank).keys() <= stored.keys())
    return ledger.filled(stored)


def decode_colour(stored: str | None) -> Colour | None:
    return Colour(stored) if stored else None


def decode_kingdom(stored: str, dominoes: Iterable[Any] = ()) -> Kingdom:
    rows = [row.split() for row in stored.splitlines()]
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise InputError(msg("a grid is over the limit of {side}×{side}", side=MAX_SIDE))
    pairs = frozenset(((int(r1), int(c1)), (int(r2), int(c2))) for (r1, c1), (r2, c2) in dominoes)
    return Kingdom(tuple(tuple(map(_decode_face, row)) for row in rows), pairs)


def encode_name(name: str) -> object:
    """A name as it is, or for a stand-in the colour that it goes by."""
    return {"colour": name_key(name)} if isinstance(name, StandIn) else name


def decode_name(stored: Any) -> str:
    return stored if isinstance(stored, str) else stand_in(Colour(stored["colour"]))


def encode_player(player: Player) -> Json:
    level = {"level": player.level} if player.level else {}
    return {"called": encode_name(player.name), "colour": player.colour, **level}


def decode_player(stored: Json) -> Player:
    colour = Colour(stored["colour"])
    if "called" in stored:
        level = Level(stored["level"]) if "level" in stored else None
        return Player(decode_name(stored["called"]), colour, level)
    # Before format 9, a player without a name had the English name of their colour.
    name = stored["name"]
    return Player.unnamed(colour) if reads_as_stand_in(name, colour) else Player(name, colour)
