"""The draft in play, and the unfinished ones that were set aside for it."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.draft.log import Draft
from companion.errors import InputError
from companion.messages import msg
from companion.storage.codec import decode_draft_text, draft_from, draft_text
from companion.storage.file.database import Database

_LATEST = "(SELECT coalesce(max(recency), 0) + 1 FROM drafts)"
_OLDEST = "(SELECT coalesce(min(recency), 0) - 1 FROM drafts)"


class NoDraftError(InputError):
    """No draft has been started."""


@dataclass(frozen=True)
class StoredDraft:
    id: int
    draft: Draft


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, limit: int = -1) -> list[StoredDraft]:
        """The draft in play, then those set aside, latest first."""
        with self._database.reading() as sql, self._database.decoding():
            rows = sql.execute("SELECT id, json FROM drafts ORDER BY recency DESC LIMIT ?", [limit])
            return [StoredDraft(id_, decode_draft_text(text)) for id_, text in rows]

    def current(self) -> StoredDraft | None:
        return next(iter(self.all(limit=1)), None)

    def require_current(self) -> StoredDraft:
        if stored := self.current():
            return stored
        raise NoDraftError(msg("there is no draft yet"))

    def start(self, draft: Draft) -> StoredDraft | None:
        """Put a draft in play, and return the unfinished one that it sets aside, if any."""
        with self._database.writing() as sql:
            aside = self.current()
            if aside and aside.draft.position.finished:
                self.delete(aside.id)
                aside = None
            sql.execute(
                f"INSERT INTO drafts (recency, json) VALUES ({_LATEST}, ?)", [draft_text(draft)]
            )
            return aside

    def step(self, change: Callable[[Draft], Draft]) -> StoredDraft:
        """Read, change and write as one, so that two programs cannot lose each other's picks."""
        self.require_current()  # Before writing would create the file.
        with self._database.writing() as sql:
            stored = self.require_current()
            draft = change(stored.draft)
            sql.execute("UPDATE drafts SET json = ? WHERE id = ?", [draft_text(draft), stored.id])
            return StoredDraft(stored.id, draft)

    def set_aside(self, draft: Draft) -> None:
        """Keep a draft behind all others."""
        with self._database.writing() as sql:
            sql.execute(
                f"INSERT INTO drafts (recency, json) VALUES ({_OLDEST}, ?)", [draft_text(draft)]
            )

    def rename(self, old: str, new: str) -> bool:
        """Rename a player in every draft. False if they are in none."""
        with self._database.writing() as sql:
            pairs = ((stored, stored.draft.renamed(old, new)) for stored in self.all())
            changes = [
                (draft_text(draft), stored.id) for stored, draft in pairs if draft != stored.draft
            ]
            sql.executemany("UPDATE drafts SET json = ? WHERE id = ?", changes)
            return bool(changes)

    def readable(self, limit: int = -1) -> list[Draft]:
        """As `all`, but without those that make no sense."""
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT json FROM drafts ORDER BY recency DESC LIMIT ?", [limit]
            ).fetchall()
        return [draft for (text,) in rows if (draft := draft_from(text))]

    def resume(self, draft_id: int) -> None:
        with self._database.writing() as sql:
            sql.execute(f"UPDATE drafts SET recency = {_LATEST} WHERE id = ?", [draft_id])

    def delete(self, draft_id: int) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM drafts WHERE id = ?", [draft_id])
