"""What a game may have besides its scores. It never changes, and so has no versions."""

import sqlite3
from dataclasses import dataclass
from hashlib import sha256
from typing import cast

from companion.draft.log import Draft
from companion.history.versions.version import checksum
from companion.storage.draft_codec import draft_from, draft_text

MAX_PHOTO_BYTES = 1_000_000


@dataclass(frozen=True)
class Extras:
    draft: Draft | None = None
    photo: bytes | None = None
    """A small JPEG of the table."""

    @classmethod
    def of(cls, draft: str | None, photo: object) -> "Extras":
        """Read stored values, as far as they make sense."""
        is_photo = isinstance(photo, bytes) and len(photo) <= MAX_PHOTO_BYTES
        return cls(draft_from(draft) if draft else None, cast(bytes, photo) if is_photo else None)

    def completed_by(self, other: "Extras") -> "Extras":
        return Extras(self.draft or other.draft, self.photo or other.photo)


NO_EXTRAS = Extras()


def read_extras(sql: sqlite3.Connection, identity: str) -> Extras:
    """Read a game's extras, with the names that they were stored with. Damaged ones are none."""
    query = "SELECT draft, photo, checksum FROM game_extras WHERE identity = ?"
    draft, photo, stored = sql.execute(query, [identity]).fetchone() or (None, None, None)
    return Extras.of(draft, photo) if stored and stored == _checksum(draft, photo) else NO_EXTRAS


def complete_extras(sql: sqlite3.Connection, identity: str, extras: Extras) -> None:
    """Give a game whichever of these it lacks."""
    if extras != NO_EXTRAS:
        whole = read_extras(sql, identity).completed_by(extras)
        draft = draft_text(whole.draft) if whole.draft else None
        sql.execute(
            "INSERT OR REPLACE INTO game_extras VALUES (?, ?, ?, ?)",
            [identity, draft, whole.photo, _checksum(draft, whole.photo)],
        )


def _checksum(draft: object, photo: object) -> str:
    return checksum(draft, sha256(photo).hexdigest() if isinstance(photo, bytes) else photo)
