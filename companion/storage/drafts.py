"""The draft in play, and those that were set aside for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.draft.log import Draft
from companion.errors import InputError
from companion.messages import msg
from companion.storage.database import Database
from companion.storage.draft_codec import decode_draft_text, draft_from, draft_text

_LATEST = "(SELECT coalesce(max(recency), 0) + 1 FROM drafts)"
_OLDEST = "(SELECT coalesce(min(recency), 0) - 1 FROM drafts)"


class NoDraftError(InputError):
    """No draft has been started."""


@dataclass(frozen=True)
class StoredDraft:
    id: int
    draft: Draft
    is_aside: bool = False
    """Whether it stays out of play even if it is the latest."""


def split(drafts: Sequence[StoredDraft]) -> tuple[StoredDraft | None, list[StoredDraft]]:
    """Tell the draft in play from the others."""
    if drafts and not drafts[0].is_aside:
        return drafts[0], list(drafts[1:])
    return None, list(drafts)


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, limit: int = -1) -> list[StoredDraft]:
        """The draft in play, then those set aside, latest first."""
        with self._database.reading() as sql, self._database.decoding():
            rows = sql.execute(
                "SELECT id, json, is_aside FROM drafts ORDER BY recency DESC LIMIT ?", [limit]
            )
            return [StoredDraft(id_, decode_draft_text(t), bool(aside)) for id_, t, aside in rows]

    def current(self) -> StoredDraft | None:
        return next((each for each in self.all(limit=1) if not each.is_aside), None)

    def aside(self) -> list[StoredDraft]:
        """Those that are not in play, latest first."""
        return split(self.all())[1]

    def require_current(self) -> StoredDraft:
        if stored := self.current():
            return stored
        raise NoDraftError(msg("there is no draft yet"))

    def start(self, draft: Draft) -> StoredDraft | None:
        """Put a draft in play, and return the one that it sets aside, if any."""
        with self._database.writing() as sql:
            aside = self.current()
            if aside and self.is_saved(aside.draft):
                self.delete(aside.id)
                aside = None
            sql.execute(
                f"INSERT INTO drafts (recency, json) VALUES ({_LATEST}, ?)", [draft_text(draft)]
            )
            return aside

    def is_saved(self, draft: Draft) -> bool:
        """Tell whether a draft is finished, and a game of the history holds all of it.

        The saved one may be longer, since saving fills in the rounds that were not tracked.
        """
        if not draft.position.finished:
            return False
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT draft FROM game_extras WHERE json_valid(draft)"
                " AND json_extract(draft, '$.events[0]') = json_extract(:draft, '$.events[0]')"
                " AND json_array_length(draft, '$.events')"
                " >= json_array_length(:draft, '$.events')",
                {"draft": draft_text(draft)},
            ).fetchall()
        return any(saved.is_same_game(draft) for (text,) in rows if (saved := draft_from(text)))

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
            sql.execute(
                f"UPDATE drafts SET recency = {_LATEST}, is_aside = 0 WHERE id = ?", [draft_id]
            )

    def delete(self, draft_id: int) -> None:
        """Forget a draft. No older one comes into play for it."""
        with self._database.writing() as sql:
            sql.execute(
                "UPDATE drafts SET is_aside = 1"
                " WHERE recency < (SELECT recency FROM drafts WHERE id = ?)",
                [draft_id],
            )
            sql.execute("DELETE FROM drafts WHERE id = ?", [draft_id])
