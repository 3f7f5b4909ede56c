"""Noticing saves, without disturbing them."""

import subprocess
import sys

from companion import Entry, Rules
from companion.storage import Store
from companion.storage.file.watcher import Watcher
from tests.helpers import BLUE

TRY_TO_WRITE = """
import sqlite3, sys
sqlite3.connect(sys.argv[1], timeout=0).execute("BEGIN IMMEDIATE")
"""


def test_the_stamp_changes_with_every_save_and_only_then():
    store = Store()
    watcher = Watcher(store.database.path)
    stamps = [watcher.stamp()]
    for _ in range(3):
        store.games.save([Entry(BLUE)], Rules())
        stamps.append(watcher.stamp())
    store.games.all()
    assert len(set(stamps)) == 4
    assert watcher.stamp() == stamps[-1]
    watcher.close()


def test_a_look_during_a_save_leaves_the_file_locked():
    store = Store()
    store.games.save([Entry(BLUE)], Rules())
    watcher = Watcher(store.database.path)
    with store.database.writing():
        store.games.save([Entry(BLUE)], Rules())
        watcher.stamp()
        watcher.close()
        command = [sys.executable, "-c", TRY_TO_WRITE, store.database.path]
        other = subprocess.run(command, capture_output=True, text=True)
    assert "database is locked" in other.stderr
