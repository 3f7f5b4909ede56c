"""Replaces a damaged file with one that holds all that can be read from it."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

from companion.draft.log import Draft
from companion.storage import DamageError, Store
from companion.storage.file.failures import cause_of, failure
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from ui.shared.files import unused_path
from ui.state.saved.autosave import Autosave


def rescue(autosave: Autosave, in_play: Draft | None = None) -> Path:
    """Rescue the saved data, and what was only in memory. Returns where the old file is kept."""
    store, incoming = autosave.store, Incoming()
    with suppress(DamageError):
        list(incoming.read(store))
    if in_play:
        incoming.drafts = [in_play, *(d for d in incoming.drafts if not d.is_same_game(in_play))]
    path = store.database.path
    try:
        kept = unused_path(store.folder, f"kingdomino.damaged-{date.today()}", ".sqlite")
        with TemporaryDirectory(dir=store.folder) as folder:
            list((merge := Merge(fresh := Store(Path(folder)), [incoming])).plan())
            merge.apply()
            autosave.save_to(fresh)
            _copy_durably(path, kept)
            fresh.database.path.replace(path)
    except OSError as error:
        raise failure(path, cause_of(error)) from None
    autosave.start_afresh()
    return kept


def _copy_durably(source: Path, target: Path) -> None:
    with source.open("rb") as original, target.open("xb") as copy:
        copyfileobj(original, copy)
        copy.flush()
        os.fsync(copy.fileno())
