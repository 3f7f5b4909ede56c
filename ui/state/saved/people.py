"""Renames a player wherever the saved data has them, for the app and the command line alike."""

from companion import InputError
from companion.messages import msg, quoted
from ui.state.saved.autosave import Autosave, save_documents
from ui.state.table.seating import renamed


def rename_everywhere(autosave: Autosave, old: str, new: str) -> int:
    """Rename or merge, all or nothing. Returns in how many saved games."""
    settings = autosave.settings.renamed(old, new)
    table = autosave.table and renamed(autosave.table, old, new)
    with autosave.writing() as store:
        games = store.people.rename(old, new)
        elsewhere = [store.drafts.rename(old, new), store.dynasties.rename(old, new)]
        if (settings, table) != (autosave.settings, autosave.table):
            save_documents(store, settings, table)
        elif not games and not any(elsewhere):
            raise InputError(msg("nobody is called {name}", name=quoted(old)))
    return games
