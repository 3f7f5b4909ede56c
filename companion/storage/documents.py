"""Named JSON documents with attached files: the app's settings, and the table being scored."""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from companion.storage.codec import Json
from companion.storage.database import Database

Value = TypeVar("Value")


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, name: str, decode: Callable[[Json, Mapping[str, bytes]], Value]) -> Value | None:
        with self._database.reading() as sql, self._database.decoding():
            row = sql.execute("SELECT json FROM documents WHERE name = ?", [name]).fetchone()
            files = sql.execute("SELECT name, data FROM attachments WHERE document = ?", [name])
            return decode(json.loads(row[0]), dict(files)) if row else None

    def save(self, name: str, document: Json, files: Mapping[str, bytes] | None = None) -> None:
        """Replace a document. A file is written once, so its name must change with its contents."""
        files = files or {}
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO documents VALUES (?, ?)"
                " ON CONFLICT (name) DO UPDATE SET json = excluded.json",
                [name, json.dumps(document)],
            )
            rows = sql.execute("SELECT name FROM attachments WHERE document = ?", [name])
            stored = {file for (file,) in rows}
            sql.executemany(
                "DELETE FROM attachments WHERE document = ? AND name = ?",
                [(name, file) for file in stored - files.keys()],
            )
            sql.executemany(
                "INSERT INTO attachments VALUES (?, ?, ?)",
                [(name, file, files[file]) for file in files.keys() - stored],
            )
