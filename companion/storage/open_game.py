"""The stored form of a game that is still open. It is part of the format: add to it, only."""

from collections.abc import Mapping
from typing import Any

from companion.boxes.catalogue import all_tokens
from companion.game.doubts import Concern, Obstacle
from companion.game.game import Game
from companion.game.looks import Faces, Look
from companion.game.seat import Seat
from companion.notation.faces import parse_face
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Face
from companion.storage import codec, draft_codec
from companion.storage.codec import Json


def encode_open_game(game: Game) -> Json:
    return {
        "rules": codec.encode_rules(game.rules),
        "players": list(map(codec.encode_player, game.players)),
        "last_players": list(map(codec.encode_player, game.last_players)),
        "seats": list(map(_encode_seat, game.seats)),
        "draft": game.draft and draft_codec.encode_draft(game.draft),
        "settled": sorted(game.settled),
    }


def decode_open_game(stored: Json) -> Game:
    return Game(
        codec.decode_rules(stored["rules"]),
        tuple(map(codec.decode_player, stored["players"])),
        tuple(map(codec.decode_player, stored["last_players"])),
        tuple(map(_decode_seat, stored["seats"])),
        stored["draft"] and draft_codec.decode_draft(stored["draft"]),
        frozenset(map(str, stored["settled"])),
    )


def _encode_seat(seat: Seat) -> Json:
    return {
        "id": seat.id,
        "looks": list(map(_encode_look, seat.looks)),
        "said": _encode_faces(seat.said),
        "disputed": _encode_doubts(seat.disputed),
        "removed": list(map(_encode_faces, seat.removed)),
        "excused": list(map(_encode_faces, seat.excused)),
        "vouched": seat.vouched,
        "entered": sorted(seat.entered),
        "holdings": codec.encode_holdings(seat.holdings),
        "name": seat.name,
        "colour": seat.said_colour,
        "left_out": seat.left_out,
        "dominoes": list(map(_encode_faces, seat.said_dominoes)),
        "supplied": seat.supplied and seat.supplied.name,
    }


def _decode_seat(stored: Json) -> Seat:
    return Seat(
        int(stored["id"]),
        tuple(map(decode_look, stored["looks"])),
        _decode_faces(stored["said"]),
        _decode_doubts(stored["disputed"]),
        tuple(map(_decode_faces, stored["removed"])),
        tuple(map(_decode_faces, stored["excused"])),
        bool(stored["vouched"]),
        frozenset(stored["entered"]),
        codec.decode_holdings(stored["holdings"]),
        stored["name"],
        codec.decode_colour(stored["colour"]),
        bool(stored["left_out"]),
        tuple(map(_decode_faces, stored.get("dominoes", ()))),
        next((token for token in all_tokens() if token.name == stored.get("supplied")), None),
    )


def _encode_look(look: Look) -> Json:
    return {
        "faces": _encode_faces(look.faces),
        "colour": look.colour,
        "doubts": _encode_doubts(look.doubts),
        "reasons": [[*cell, obstacle] for cell, obstacle in look.obstacles.items()],
        "strays": list(map(_encode_faces, look.strays)),
        "concerns": [concern.name for concern in look.concerns],
        "in_play": look.in_play,
        "photo": look.photo,
        "dominoes": list(map(_encode_faces, look.dominoes)),
    }


def decode_look(stored: Json) -> Look:
    """Read a look. A concern that is not known still keeps its kingdom in question."""
    return Look(
        _decode_faces(stored["faces"]),
        codec.decode_colour(stored["colour"]),
        _decode_doubts(stored["doubts"]),
        {(row, column): Obstacle(obstacle) for row, column, obstacle in stored["reasons"]},
        tuple(map(_decode_faces, stored["strays"])),
        tuple(Concern.__members__.get(code, Concern.UNSURE) for code in stored["concerns"]),
        bool(stored["in_play"]),
        stored["photo"],
        tuple(map(_decode_faces, stored.get("dominoes", ()))),
    )


def _encode_faces(faces: Faces) -> list[list[Any]]:
    return [[*cell, str(face)] for cell, face in faces.items()]


def _decode_faces(stored: list[list[Any]]) -> Faces:
    return {(row, column): parse_face(face) for row, column, face in stored}


def _encode_doubts(doubts: Mapping[Cell, tuple[Face, ...]]) -> list[list[Any]]:
    return [[*cell, *map(str, faces)] for cell, faces in doubts.items()]


def _decode_doubts(stored: list[list[Any]]) -> dict[Cell, tuple[Face, ...]]:
    return {(row, column): tuple(map(parse_face, faces)) for row, column, *faces in stored}
