"""The stored settings and open game. Their forms are part of the format: add to them, only."""

from collections.abc import Mapping
from dataclasses import replace

from companion import Colour, Edition, Game
from companion.coach.play.screen_game import ScreenGame
from companion.pieces.colours import BASE_COLOURS
from companion.storage import older_tables
from companion.storage.codec import (
    Json,
    decode_rules,
    encode_rules,
)
from companion.storage.draft_codec import decode_draft_text, draft_text
from companion.storage.open_game import decode_open_game, encode_open_game
from ui.session.editor import Counted
from ui.session.photo_data import KingdomImage, Snapshot, TableSpot, photo_id
from ui.session.saved.settings import Awaited, Settings


def encode_settings(settings: Settings) -> Json:
    return {
        "rules": encode_rules(settings.rules),
        "names": settings.names,
        "playing": settings.playing,
        "set_up": settings.set_up,
        "camera": settings.camera,
        "folder": settings.folder,
        "busy_with": settings.busy_with,
        "awaited": settings.awaited and _encode_awaited(settings.awaited),
        "backed_up": settings.backed_up,
        "rulings": settings.rulings,
        "chime": settings.chime,
        "counting": settings.counting,
        "reads_aloud": settings.reads_aloud,
        "language": settings.language,
    }


def decode_settings(stored: Json, _files: Mapping[str, bytes]) -> Settings:
    # Settings from before the expansions say nothing of their players.
    untold = [
        c for c in Settings().playing if "giants" not in stored["rules"] and c not in BASE_COLOURS
    ]
    rules = replace(decode_rules(stored["rules"]), size=None)
    if "set_up" not in stored and rules.edition is Edition.SECOND:  # It was only the default.
        rules = replace(rules, edition=None)
    return Settings(
        rules=rules,
        set_up=bool(stored.get("set_up", False)),
        names=_decode_names(stored["names"]),
        playing=(*map(Colour, stored["playing"]), *untold),
        camera=int(stored["camera"]),
        folder=stored["folder"],
        busy_with=stored["busy_with"],
        awaited=_decode_awaited(stored["awaited"]) if stored.get("awaited") else None,
        backed_up=int(stored.get("backed_up", 0)),
        rulings=bool(stored.get("rulings", True)),
        chime=bool(stored.get("chime", False)),
        counting=bool(stored.get("counting", False)),
        reads_aloud=bool(stored.get("reads_aloud", False)),
        language=str(stored["language"]) if stored.get("language") else None,
    )


def encode_table(game: Game, snapshots: Mapping[str, Snapshot]) -> tuple[Json, dict[str, bytes]]:
    """The document, and the photos that it names."""
    used = {name: snapshots[name] for s in game.seats if (name := s.seen.photo) in snapshots}
    pictures = {name: _encode_snapshot(snapshot) for name, snapshot in used.items()}
    photos = (each for snapshot in used.values() for each in (snapshot.image, snapshot.spot))
    files = {_file_name(each.jpeg): each.jpeg for each in photos if each}
    return encode_open_game(game) | {"snapshots": pictures}, files


def decode_table(stored: Json, files: Mapping[str, bytes]) -> tuple[Game, dict[str, Snapshot]]:
    if "snapshots" in stored:
        game, pictures = decode_open_game(stored), stored["snapshots"]
    else:
        game = older_tables.decode_table(stored)
        pictures = {str(seat["id"]): seat["board"] for seat in stored["seats"]}
    return game, {name: _decode_snapshot(each, files) for name, each in pictures.items()}


def encode_counted(counted: Counted) -> Json:
    return {
        "territories": list(counted.territories.items()),
        "is_revealed": counted.is_revealed,
        "resting": sorted(counted.resting),
    }


def decode_counted(stored: Json, _files: Mapping[str, bytes]) -> Counted:
    return Counted(
        dict(stored["territories"]), bool(stored["is_revealed"]), frozenset(stored["resting"])
    )


def encode_screen_game(game: ScreenGame | None) -> Json:
    return {"draft": draft_text(game.draft), "stack": game.stack} if game else {}


def decode_screen_game(stored: Json, _files: Mapping[str, bytes]) -> ScreenGame | None:
    return (
        ScreenGame(decode_draft_text(stored["draft"]), tuple(stored["stack"])) if stored else None
    )


def _encode_awaited(awaited: Awaited) -> Json:
    return {"uri": awaited.uri, "purpose": awaited.purpose, "saved_game": awaited.saved_game}


def _decode_awaited(stored: Json) -> Awaited:
    return Awaited(stored["uri"], stored["purpose"], stored["saved_game"])


def _decode_names(stored: Json) -> dict[Colour, str]:
    return {Colour(colour): name for colour, name in stored.items()}


def _encode_snapshot(snapshot: Snapshot) -> Json:
    image, spot = snapshot.image, snapshot.spot
    return {
        "photo": image
        and {
            "file": _file_name(image.jpeg),
            "rows": [image.rows.start, image.rows.stop],
            "columns": [image.columns.start, image.columns.stop],
        },
        "spot": spot and {"file": _file_name(spot.jpeg), "corners": spot.corners},
    }


def _decode_snapshot(stored: Json, files: Mapping[str, bytes]) -> Snapshot:
    image, spot = stored["photo"], stored.get("spot")
    return Snapshot(
        image
        and KingdomImage(files[image["file"]], range(*image["rows"]), range(*image["columns"])),
        spot and TableSpot(files[spot["file"]], tuple((x, y) for x, y in spot["corners"])),
    )


def _file_name(jpeg: bytes) -> str:
    return f"{photo_id(jpeg)}.jpg"
