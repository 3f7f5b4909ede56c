"""The stored settings and table. Their forms are part of the format: add to them, only."""

from collections.abc import Mapping
from typing import Any

from companion import Colour
from companion.expansions.queendomino import QUEENDOMINO
from companion.kingdom import Cell
from companion.notation.faces import parse_face
from companion.squares import Face
from companion.storage.codec import (
    Json,
    decode_colour,
    decode_draft,
    decode_holdings,
    decode_player,
    decode_rules,
    encode_draft,
    encode_holdings,
    encode_player,
    encode_rules,
)
from ui.state.saved.doubt_codes import decode_concern, decode_reason
from ui.state.saved.settings import Awaited, Settings
from ui.state.table.board import Board, KingdomImage, TableSpot, photo_id
from ui.state.table.table import Seat, Table


def encode_settings(settings: Settings) -> Json:
    return {
        "rules": encode_rules(settings.rules),
        "names": settings.names,
        "playing": settings.playing,
        "camera": settings.camera,
        "folder": settings.folder,
        "busy_with": settings.busy_with,
        "awaited": settings.awaited and _encode_awaited(settings.awaited),
        "backed_up": settings.backed_up,
        "rulings": settings.rulings,
        "chime": settings.chime,
        "language": settings.language,
    }


def decode_settings(stored: Json, _files: Mapping[str, bytes]) -> Settings:
    # Settings from before the expansions say nothing of their players.
    untold = () if "giants" in stored["rules"] else QUEENDOMINO.colours
    return Settings(
        rules=decode_rules(stored["rules"]),
        names=_decode_names(stored["names"]),
        playing=(*map(Colour, stored["playing"]), *untold),
        camera=int(stored["camera"]),
        folder=stored["folder"],
        busy_with=stored["busy_with"],
        awaited=_decode_awaited(stored["awaited"]) if stored.get("awaited") else None,
        backed_up=int(stored.get("backed_up", 0)),
        rulings=bool(stored.get("rulings", True)),
        chime=bool(stored.get("chime", False)),
        language=str(stored["language"]) if stored.get("language") else None,
    )


def encode_table(table: Table) -> tuple[Json, dict[str, bytes]]:
    """The document, and the photos that it names."""
    photos = [each for seat in table.seats for each in (seat.board.image, seat.board.spot)]
    document = {
        "rules": encode_rules(table.rules),
        "names": table.names,
        "players": list(map(encode_player, table.players)),
        "draft": table.draft and encode_draft(table.draft),
        "seats": [
            {
                "id": seat.id,
                "board": _encode_board(seat.board),
                "colour": seat.colour,
                "name": seat.name,
                "lifted": sorted(seat.lifted),
                "forgiven": seat.forgiven,
                "holdings": encode_holdings(seat.holdings),
            }
            for seat in table.seats
        ],
    }
    return document, {_file_name(each.jpeg): each.jpeg for each in photos if each}


def decode_table(stored: Json, files: Mapping[str, bytes]) -> Table:
    seats = (
        Seat(
            seat["id"],
            _decode_board(seat["board"], files),
            decode_colour(seat["colour"]),
            seat["name"],
            frozenset((row, column) for row, column in seat["lifted"]),
            seat["forgiven"],
            decode_holdings(seat.get("holdings")),
        )
        for seat in stored["seats"]
    )
    draft = stored["draft"] and decode_draft(stored["draft"])
    rules, names = decode_rules(stored["rules"]), _decode_names(stored["names"])
    # Before format 5, only a draft knew who was playing.
    players = map(
        decode_player, (stored if "players" in stored else stored["draft"] or {}).get("players", ())
    )
    return Table(rules, names, tuple(seats), draft, tuple(players))


def _encode_awaited(awaited: Awaited) -> Json:
    return {"uri": awaited.uri, "purpose": awaited.purpose, "saved_game": awaited.saved_game}


def _decode_awaited(stored: Json) -> Awaited:
    return Awaited(stored["uri"], stored["purpose"], stored["saved_game"])


def _decode_names(stored: Json) -> dict[Colour, str]:
    return {Colour(colour): name for colour, name in stored.items()}


def _encode_board(board: Board) -> Json:
    photo, spot = board.image, board.spot
    return {
        **_encode_frame(board),
        "faces": _encode_faces(board.faces),
        "doubts": [[*cell, *map(str, faces)] for cell, faces in board.doubts.items()],
        "concerns": [concern.name for concern in board.concerns],
        "reasons": [[*cell, reason.value] for cell, reason in board.reasons.items()],
        "strays": [_encode_faces(stray) for stray in board.strays],
        "photo": photo and {"file": _file_name(photo.jpeg), **_encode_frame(photo)},
        "spot": spot and {"file": _file_name(spot.jpeg), "corners": spot.corners},
    }


def _decode_board(stored: Json, files: Mapping[str, bytes]) -> Board:
    photo, spot = stored["photo"], stored.get("spot")
    return Board(
        *_decode_frame(stored),
        faces=_decode_faces(stored["faces"]),
        doubts={(r, c): tuple(map(parse_face, faces)) for r, c, *faces in stored["doubts"]},
        concerns=tuple(map(decode_concern, stored["concerns"])),
        image=photo and KingdomImage(files[photo["file"]], *_decode_frame(photo)),
        reasons={(r, c): decode_reason(reason) for r, c, reason in stored.get("reasons", ())},
        strays=tuple(map(_decode_faces, stored.get("strays", ()))),
        spot=spot and TableSpot(files[spot["file"]], tuple((x, y) for x, y in spot["corners"])),
    )


def _encode_faces(faces: Mapping[Cell, Face]) -> list[list[Any]]:
    return [[*cell, str(face)] for cell, face in faces.items()]


def _decode_faces(stored: list[list[Any]]) -> dict[Cell, Face]:
    return {(row, column): parse_face(face) for row, column, face in stored}


def _encode_frame(framed: Board | KingdomImage) -> Json:
    rows, columns = framed.rows, framed.columns
    return {"rows": [rows.start, rows.stop], "columns": [columns.start, columns.stop]}


def _decode_frame(stored: Json) -> tuple[range, range]:
    return range(*stored["rows"]), range(*stored["columns"])


def _file_name(jpeg: bytes) -> str:
    return f"{photo_id(jpeg)}.jpg"
