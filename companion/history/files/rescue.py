"""Replaces a damaged file with one that holds all that can be read from it."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

from companion.draft.log import Draft
from companion.history.store import Store
from companion.history.tables.log import Presence
from companion.storage.failures import DamageError, cause_of, failure
from companion.storage.paths import unused_path


def rescue(store: Store, save_rest: Callable[[Store], object], in_play: Draft | None) -> Path:
    """Rescue the history and the drafts, and return where the old file is kept.

    `save_rest` writes whatever else belongs into the new file.
    """
    path = store.database.path
    try:
        kept = unused_path(store.folder, f"kingdomino.damaged-{date.today()}", ".sqlite")
        with TemporaryDirectory(dir=store.folder) as folder:
            fresh = Store(Path(folder))
            with suppress(DamageError):
                store.database.copy_to(fresh.database.path)
            _tidy(fresh, in_play)
            save_rest(fresh)
            _copy_durably(path, kept)
            fresh.database.path.replace(path)
    except OSError as error:
        raise failure(path, cause_of(error)) from None
    return kept


def _tidy(store: Store, in_play: Draft | None) -> None:
    """Drop all that makes no sense. A game of which an earlier version is left stays damaged."""
    with store.database.writing() as sql:
        drafts = store.drafts.readable()
        if in_play:
            drafts = [in_play, *(each for each in drafts if not each.is_same_game(in_play))]
        for table in ("drafts", "attachments", "documents"):
            sql.execute(f"DELETE FROM {table}")
        for draft in drafts:
            store.drafts.set_aside(draft)
        sql.execute(
            "DELETE FROM versions WHERE status NOT IN (?, ?)", [Presence.LIVE, Presence.WAITING]
        )
        sql.execute("DELETE FROM saved_games WHERE identity NOT IN (SELECT subject FROM versions)")
        sql.execute("DELETE FROM changes")


def _copy_durably(source: Path, target: Path) -> None:
    with source.open("rb") as original, target.open("xb") as copy:
        copyfileobj(original, copy)
        copy.flush()
        os.fsync(copy.fileno())
