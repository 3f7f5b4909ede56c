"""The boxes that a family has taught."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import InputError
from companion.messages import msg, quoted
from companion.players import is_called
from companion.storage.codec import NONSENSE, Json, decode_faces, encode_faces
from companion.storage.database import Database
from companion.taught import LONGEST_NAME, MOST_STARTS, TaughtBox

MOST_BOXES = 12
MOST_BYTES = 1_000_000
"""Of one box's pictures."""

_ALL = "SELECT json, pictures FROM taught_boxes ORDER BY rowid"


class Boxes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[TaughtBox]:
        """In the order in which they were taught. One that fails its checksum is left out."""
        with self._database.reading() as sql:
            return _sound(sql.execute(_ALL))

    def named(self, name: str) -> TaughtBox:
        if box := next((each for each in self.all() if is_called(each.name, name)), None):
            return box
        raise InputError(msg("no box is called {name}", name=quoted(name)))

    def add(self, box: TaughtBox) -> TaughtBox:
        """Keep a box. If another has its name, it gets a number too."""
        with self._database.writing() as sql:
            others = [each for each in self.all() if each.identity != box.identity]
            if len(others) >= MOST_BOXES:
                raise InputError(
                    msg("{most} boxes are taught, so forget one first", most=MOST_BOXES)
                )
            numbered = (f"{box.name[: LONGEST_NAME - 3]} {n}" for n in range(2, MOST_BOXES + 2))
            box = box.renamed(next(n for n in (box.name, *numbered) if not _has(others, n)))
            row = box.identity, json.dumps(encode_box(box)), box.pictures
            sql.execute("INSERT OR REPLACE INTO taught_boxes VALUES (?, ?, ?)", row)
        return box

    def rename(self, box: TaughtBox, name: str) -> TaughtBox:
        box = box.renamed(name)
        with self._database.writing() as sql:
            if _has((each for each in self.all() if each.identity != box.identity), box.name):
                raise InputError(msg("another box is called {name}", name=quoted(box.name)))
            row = json.dumps(encode_box(box)), box.identity
            sql.execute("UPDATE taught_boxes SET json = ? WHERE identity = ?", row)
        return box

    def forget(self, box: TaughtBox) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM taught_boxes WHERE identity = ?", [box.identity])


def boxes_at(path: Path) -> list[TaughtBox]:
    """Read just the boxes, without the check of the whole file that a `Database` begins with."""
    with (
        suppress(sqlite3.Error),  # There is no file, or it is from before boxes were taught.
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as sql,
    ):
        return _sound(sql.execute(_ALL))
    return []


def encode_box(box: TaughtBox) -> Json:
    return {
        "name": box.name,
        "set": box.set,
        "faces": encode_faces(box.dominoes),
        "starts": box.starts,
        "is_built_in": box.is_built_in,
        "checksum": box.identity,
    }


def decode_box(stored: Json, pictures: bytes) -> TaughtBox:
    dominoes, starts = decode_faces(stored["set"], stored["faces"]), int(stored["starts"])
    box = TaughtBox("", dominoes, starts, pictures, bool(stored["is_built_in"]))
    is_in_bounds = 0 <= starts <= MOST_STARTS and len(pictures) <= MOST_BYTES
    if not is_in_bounds or box.identity != stored["checksum"]:
        raise ValueError(stored["checksum"])
    return box.renamed(stored["name"])


def _sound(rows: Iterable[tuple[str, bytes]]) -> list[TaughtBox]:
    boxes = []
    for stored, pictures in rows:
        with suppress(*NONSENSE):
            boxes.append(decode_box(json.loads(stored), pictures))
    return boxes


def _has(boxes: Iterable[TaughtBox], name: str) -> bool:
    return any(is_called(box.name, name) for box in boxes)
