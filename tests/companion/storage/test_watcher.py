"""Noticing saves, without disturbing them."""

import subprocess
import sys

from companion import Entry, Rules
from companion.history.store import Store
from companion.storage.watcher import Watcher
from tests.helpers import BLUE, save_entries

TRY_TO_WRITE = """
import sqlite3, sys
sqlite3.connect(sys.argv[1], timeout=0).execute("BEGIN IMMEDIATE")
"""


def test_the_stamp_changes_with_every_save_and_only_then():
    store = Store()
    watcher = Watcher(store.database.path)
    stamps = [watcher.stamp()]
    for _ in range(3):
        save_entries(store, [Entry(BLUE)], Rules())
        stamps.append(watcher.stamp())
    store.games.all()
    assert len(set(stamps)) == 4
    assert watcher.stamp() == stamps[-1]
    watcher.close()


def test_a_look_during_a_save_leaves_the_file_locked():
    store = Store()
    save_entries(store, [Entry(BLUE)], Rules())
    watcher = Watcher(store.database.path)
    with store.database.writing():
        save_entries(store, [Entry(BLUE)], Rules())
        watcher.stamp()
        watcher.close()
        command = [sys.executable, "-c", TRY_TO_WRITE, store.database.path]
        other = subprocess.run(command, capture_output=True, text=True)
    assert "database is locked" in other.stderr
