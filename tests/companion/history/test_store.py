import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from time import sleep

import pytest

from companion import AGE_OF_GIANTS, QUEENDOMINO, Colour, Entry, Rules, Treasury, parse_kingdom
from companion.history.store import Store
from companion.storage.failures import StorageError
from companion.storage.schema import MIGRATIONS
from tests.helpers import BLUE, FIXTURES, PINK, ROOT, draft_of, save_entries

ENTRIES = Entry(BLUE, "Robert'); DROP TABLE games;--", colour=Colour.BLUE), Entry(PINK, sure=False)


def execute(store, statement):
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def store():
    store = Store()
    save_entries(store, ENTRIES, Rules(harmony=True))
    store.drafts.start(draft_of())
    return store


def test_a_game_comes_back_as_it_was_saved(store):
    apart = Entry(parse_kingdom("C W1 M2g / . . . / T0 . L0"), "王")
    save_entries(store, [apart], Rules(edition=1, size=7, boxes=2))
    newest, oldest = Store().games.all()
    assert (oldest.entries, oldest.rules) == (ENTRIES, Rules(harmony=True, size=5))
    assert (newest.entries, newest.rules) == ((apart,), Rules(edition=1, size=7, boxes=2))


def test_the_stored_form_of_the_rules_is_fixed(store):
    save_entries(
        store,
        ENTRIES,
        Rules(edition=1, size=7, add_ons=(AGE_OF_GIANTS,), challenges=["bleak-king"]),
    )
    ((stored,),) = execute(store, "SELECT body FROM versions WHERE rowid = 2")
    assert json.loads(stored)["rules"] == {
        "edition": 1,
        "size": 7,
        "middle_kingdom": False,
        "harmony": False,
        "boxes": 1,
        "giants": True,
        "challenges": ["bleak-king"],
        "queendomino": False,
        "royal_wedding": False,
        "challenge_tiles": True,
        "court": False,
        "origins": False,
        "totem": False,
        "tribe": False,
    }


def test_reading_writes_nothing(home):
    store = Store()
    assert (store.games.all(), store.drafts.all(), store.dynasties.current()) == ([], [], None)
    assert list(home.iterdir()) == []


def test_a_new_draft_sets_an_unfinished_one_aside(store):
    first = store.drafts.step(lambda draft: draft.pick(2))
    assert store.drafts.start(draft_of("XY")) == first
    store.drafts.resume(first.id)
    assert [stored.draft for stored in store.drafts.all()] == [first.draft, draft_of("XY")]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda store: store.database.path.write_text("my shopping list\n" * 50), "damaged"),
        (lambda store: store.database.path.write_text("x"), "damaged"),
        (lambda store: execute(store, "PRAGMA user_version = 99"), "newer version"),
        (lambda store: execute(store, "PRAGMA application_id = 7"), "another program"),
    ],
    ids=["text", "one byte", "newer", "foreign"],
)
def test_a_bad_file_is_reported_and_never_written(store, spoil, cause):
    spoil(store)
    before, reopened = store.database.path.read_bytes(), Store()
    for use in (
        reopened.games.all,
        lambda: save_entries(reopened, ENTRIES, Rules()),
        lambda: reopened.drafts.start(draft_of()),
    ):
        with pytest.raises(StorageError, match=cause):
            use()
    assert store.database.path.read_bytes() == before


def test_a_draft_that_makes_no_sense_is_damage_and_is_not_replaced(store):
    execute(store, "UPDATE drafts SET json = '{}'")
    with pytest.raises(StorageError, match="damaged"):
        store.drafts.start(draft_of())
    assert execute(store, "SELECT json FROM drafts") == [("{}",)]


@contextmanager
def without_privileges():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no read-only folders")
def test_a_read_only_file_can_still_be_read(store):
    with tempfile.TemporaryDirectory() as name:
        Path(shutil.copy(store.database.path, name)).chmod(0o444)
        Path(name).chmod(0o555)
        with without_privileges():
            assert len(Store(Path(name)).games.all()) == 1
            with pytest.raises(StorageError, match="read-only"):
                save_entries(Store(Path(name)), ENTRIES, Rules())


def test_a_later_format_is_reached_by_migration_or_not_at_all(store, monkeypatch):
    step = "ALTER TABLE saved_games ADD COLUMN place TEXT"
    monkeypatch.setattr("companion.storage.database.MIGRATIONS", [*MIGRATIONS, (step, "no SQL")])
    with pytest.raises(StorageError):
        Store().games.all()
    assert execute(store, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    monkeypatch.setattr("companion.storage.database.MIGRATIONS", [*MIGRATIONS, (step,)])
    assert Store().games.all()[0].entries == ENTRIES
    save_entries(Store(), ENTRIES, Rules())
    assert execute(store, "SELECT place FROM saved_games") == [(None,), (None,)]


def test_an_older_file_is_not_written_to_just_to_read_it(home):
    (home / "data").mkdir()
    file = Path(shutil.copy(FIXTURES / "version-1.sqlite", home / "data" / "kingdomino.sqlite"))
    games = Store().games.all()
    assert (len(games), file.read_bytes()) == (2, (FIXTURES / "version-1.sqlite").read_bytes())
    save_entries(Store(), ENTRIES, Rules())
    assert Store().games.all()[1:] == games


@pytest.mark.parametrize(
    ("version", "players"), [(1, {"=Zoë", "王", "Yellow", "Blue"}), (2, {"Ann"})]
)
def test_an_older_file_has_its_players_and_is_copied_before_it_is_migrated(home, version, players):
    (home / "data").mkdir()
    shutil.copy(fixture := FIXTURES / f"version-{version}.sqlite", Store().database.path)
    assert set(Store().people.names()) == players
    Store().drafts.start(draft_of())
    assert set(Store().people.names()) == players
    assert dump(home / "data" / f"kingdomino.version-{version}.sqlite") == dump(fixture)


def dump(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
        return [*connection.iterdump(), *connection.execute("PRAGMA user_version")]


def test_a_version_2_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-2.sqlite", home / "data" / "kingdomino.sqlite")
    (game,) = Store().games.all()
    assert game.rules == Rules(
        add_ons=(AGE_OF_GIANTS,), challenges=["lost-corner"], box=QUEENDOMINO, edition=2, size=5
    )
    holdings = Treasury(coins=7, knights=1, towers=2, buildings=["church", "safe"], queen=True)
    assert game.entries == (Entry(parse_kingdom("C T1g T0"), "Ann", True, "red", holdings),)
    started = replace(draft_of("ABCDE", add_ons=(AGE_OF_GIANTS,), edition=2), colours_known=False)
    assert Store().drafts.current().draft == started.number("ABCDE").pick(2)


WRITER = """
from tests.helpers import save_entries
import sys
from companion import Rules, parse_entries
from companion.history.store import Store
from companion.storage import database

database._PATIENCE_SECONDS = 120  # SQLite's lock is not fair, and this disk may be slow.
store, entries = Store(), parse_entries("Ann: C W1 F0")
for _ in range(int(sys.argv[1])):
    game = save_entries(store, entries, Rules())
    steps = store.drafts.step(lambda draft: draft.catch_up(2, [0, 1, 2, 3])).draft.events
    print(game, len(steps), flush=True)
"""


def writer(saves):
    command = [sys.executable, "-c", WRITER, str(saves)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_every_acknowledged_step_survives_a_kill(store):
    random = Random(1)
    for _ in range(12):
        with writer(10**6) as process:
            first = process.stdout.readline()
            sleep(random.uniform(0, 0.04))
            process.kill()
            lines = [first, *process.stdout]
        acknowledged = [tuple(map(int, line.split())) for line in lines if line.endswith("\n")]
        after = Store()
        assert {game for game, _ in acknowledged} <= {game.id for game in after.games.all()}
        assert len(after.drafts.current().draft.events) - acknowledged[-1][1] in (0, 1)
        assert (
            execute(after, "SELECT identity FROM saved_games EXCEPT SELECT subject FROM versions")
            == []
        )


def test_programs_that_write_at_once_lose_nothing(store):
    writers = [writer(15) for _ in range(3)]
    assert [len(process.communicate()[0].splitlines()) for process in writers] == [15] * 3
    assert len(store.games.all()) == 1 + 45
    assert len(store.drafts.current().draft.events) == 45
