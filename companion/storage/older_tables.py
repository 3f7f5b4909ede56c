"""Reads an open table of formats 1 to 8, which held boards with no looks and no decisions."""

from dataclasses import replace

from companion.game.doubts import Concern
from companion.game.game import Game
from companion.game.seat import Seat
from companion.pieces.squares import Square, as_printed
from companion.players import Player
from companion.rules.rules import Rules
from companion.storage import codec, draft_codec
from companion.storage.codec import Json
from companion.storage.open_game import decode_look

_CONCERNS_BEFORE_FORMAT_4 = {
    "The reader does not know the art on these tiles. Enter the kingdom by hand.": "UNFAMILIAR",
    "This kingdom has towns, so the game seems to be Queendomino.": "TOWNS",
    "These dominoes fit Kingdomino's box, so the game seems not to be Queendomino.": "NO_TOWNS",
    "No castle was found.": "NO_CASTLE",
    "These squares do not pair up into the dominoes of the box.": "NOT_IN_BOX",
    "The kingdom may go on beyond the edge of the photo.": "CUT_OFF",
    "Something beside the kingdom may cover a domino of it.": "COVERED",
    "Something lies on the kingdom or against it, and may cover a domino.": "COVERED",
    "The kingdom touches another, so where it ends is a guess.": "CROWDED",
    "The kingdom touches another or the draft line, so where it ends is a guess.": "CROWDED",
    "A domino sticks out of the kingdom. It may be a spare one that lies beside it.": "STRAY",
    "A square may be missing at the kingdom's edge.": "EDGE",
    "The kingdom comes out in pieces or out of line, so a domino may be in the wrong place.": (
        "BROKEN"
    ),
    "The kingdom comes out too large, so something beside it may have been counted.": "OVERSIZE",
}


_REASONS_BEFORE_FORMAT_4 = {
    "It is hidden, so it is worked out from the other dominoes.": "hidden",
    "A figure seems to stand on it.": "figure",
    "A building seems to lie on it.": "building",
    "The reader does not know its picture.": "unfamiliar",
    "Light is reflected in it.": "glare",
}


def decode_table(stored: Json) -> Game:
    """Read a table as a game. The name of each look's picture is the id of its seat."""
    rules, draft = (
        codec.decode_rules(stored["rules"]),
        stored["draft"] and draft_codec.decode_draft(stored["draft"]),
    )
    seats = tuple(_decode_seat(seat, rules) for seat in stored["seats"])
    # Before format 5, only a draft knew who was playing.
    expected = (stored if "players" in stored else stored["draft"] or {}).get("players", ())
    players = {p.colour: p for p in map(codec.decode_player, expected) if p.is_named or draft}
    for colour in (seat.colour for seat in seats if seat.name is None):
        if colour and colour in stored["names"]:
            players[colour] = Player(stored["names"][colour], colour)
    return Game(
        rules, tuple(players.values()), (), seats, draft and replace(draft, colours_known=True)
    )


def _decode_seat(stored: Json, rules: Rules) -> Seat:
    board = stored["board"]
    look = decode_look(
        board
        | {
            "colour": None,
            "reasons": [
                [*cell, _REASONS_BEFORE_FORMAT_4.get(why, why)]
                for *cell, why in board.get("reasons", ())
            ],
            "strays": board.get("strays", ()),
            "concerns": [_CONCERNS_BEFORE_FORMAT_4.get(each, each) for each in board["concerns"]],
            "in_play": False,
            "photo": str(stored["id"]),
        }
    )
    printed = {cell: as_printed(face) for cell, face in look.faces.items()}
    is_typed = not (board["photo"] or look.doubts or look.concerns)
    tokens = {t for face in look.faces.values() if isinstance(face, Square) for t in face.tokens}
    entered = (
        add_on.name
        for add_on in rules.add_ons
        if add_on.tokens and Concern.TOKENS not in look.concerns
        if add_on.tokens.hides_squares or tokens & set(add_on.tokens.kinds)
    )
    lifted = {(row, column): printed[row, column] for row, column in stored["lifted"]}
    return Seat(
        stored["id"],
        looks=() if is_typed else (replace(look, faces=printed),),
        said={c: face for c, face in look.faces.items() if is_typed or face != printed[c]},
        removed=(lifted,) if lifted else (),
        excused=(printed,) if stored["forgiven"] else (),
        vouched=stored["forgiven"],
        entered=frozenset(entered),
        holdings=codec.decode_holdings(stored.get("holdings")),
        name=stored["name"],
        said_colour=codec.decode_colour(stored["colour"]),
    )
