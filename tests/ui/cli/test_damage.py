"""Damage stays small, and a kill loses nothing."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from companion.history.store import Store
from companion.storage.schema import MIGRATIONS
from tests.helpers import FIXTURES, ROOT
from tests.ui.cli.shell import run, run_json
from tools.backstage import fill_history

GAMES, PAGE = 60, 4096
DAMAGED = FIXTURES / "damaged"


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    fill_history(store := Store(tmp_path_factory.mktemp("sound")), GAMES)
    return store.database.path


@pytest.fixture
def file(home, sound_file):
    (home / "data").mkdir()
    return shutil.copy(sound_file, Store().database.path)


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def exported(**environment):
    return run_json("history", **environment)[1]["games"]


def unnumbered(games):
    return sorted((game | {"id": 0} for game in games), key=lambda game: game["identity"])


@pytest.mark.parametrize(
    "spoil",
    ["replace(body, 'W', 'F')", "CAST(x'ff' AS TEXT)", "CAST(body AS BLOB)", "'{'"],
)
def test_one_bad_row_hides_only_its_game_and_a_backup_brings_that_back(file, sound_file, spoil):
    game = "SELECT identity FROM saved_games WHERE id = 7"
    execute(file, f"UPDATE versions SET body = {spoil} WHERE subject = ({game})")
    for form in ([], ["--csv"], ["--bgstats"]):
        done = run("history", *form)
        assert (done.status, done.err.partition(" Importing")[0]) == (
            0,
            "Game 7 is damaged, and is left out.",
        )
    assert len(exported()) == GAMES - 1
    assert "is damaged" in run("history", "show", 7).err
    assert run_json("history", "players")[1]["players"][0]["games"] == GAMES - 1
    assert "is whole again" in run("history", "import", sound_file).out
    assert (len(exported()), run("history").err) == (GAMES, "")


def flip_a_bit_of_the_index(file, data):
    ((page,),) = execute(
        file, "SELECT rootpage FROM sqlite_master WHERE name = 'saved_games_by_dispute'"
    )
    data[page * PAGE - 1] ^= 1


def wipe_a_page_of_kingdoms(file, data):
    ((body,),) = execute(file, "SELECT body FROM versions WHERE rowid = 30")
    start = data.rindex(body.encode()) // PAGE * PAGE
    data[start : start + PAGE] = bytes(PAGE)


def cut_off_the_end(_file, data):
    del data[-3 * PAGE - 100 :]


@pytest.mark.parametrize(
    ("spoil", "least"),
    [(flip_a_bit_of_the_index, GAMES), (wipe_a_page_of_kingdoms, 48), (cut_off_the_end, 40)],
)
def test_a_damaged_file_is_read_never_written_and_rescued(file, home, spoil, least):
    sound = exported()
    spoil(file, data := bytearray(file.read_bytes()))
    file.write_bytes(data)
    readable = exported()
    assert len(readable) >= least
    assert all(game in unnumbered(sound) for game in unnumbered(readable))
    assert "is damaged" in run("history").err
    done = run("score", FIXTURES / "table.txt", "--save")
    assert (done.status, "history rescue" in done.err, "wins" in done.out) == (2, True, True)

    other = {"KINGDOMINO_HOME": str(home / "other")}
    warnings = run("history", "import", file, **other).err
    assert "games may be missing" in warnings or len(readable) == GAMES
    assert exported(**other) == readable
    assert file.read_bytes() == data

    assert f"Rescued: {len(readable)} games" in run("history", "rescue").out
    assert next(file.parent.glob("*.damaged-*")).read_bytes() == data
    assert (exported(), run("history", "add", "Ann=1").status) == (readable, 0)
    assert "needs no rescue" in run("history", "rescue").err


def test_no_flipped_bits_crash_a_command(file, home):
    random, sound = Random(1), file.read_bytes()
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(25):
        data = bytearray(sound)
        for at in random.sample(used, 8):
            data[at] ^= 1 << random.randrange(8)
        file.write_bytes(data)
        for command in (["--csv"], ["player", "Ann"], ["import", file, "--dry-run"]):
            assert run("history", *command).status in (0, 2)


@pytest.mark.parametrize("first", [[], ["rescue"]])
def test_a_game_that_is_cut_in_two_is_left_out_until_a_backup_mends_it(home, first):
    (home / "data").mkdir()
    shutil.copy(DAMAGED / "cut-off.sqlite", Store().database.path)
    run("history", *first)
    assert 16 not in [game["id"] for game in exported()]
    run("history", "import", DAMAGED / "cut-off-good-backup.sqlite")
    run(
        "history", "import", DAMAGED / "cut-off-good-backup.sqlite", KINGDOMINO_HOME=str(home / "b")
    )
    assert unnumbered(exported()) == unnumbered(exported(KINGDOMINO_HOME=str(home / "b")))
    assert run("history").err == ""


def test_a_flipped_crown_in_an_older_format_names_no_winner(home):
    (home / "data").mkdir()
    shutil.copy(DAMAGED / "one-bit.sqlite", Store().database.path)
    assert (exported(), run("history", "show", 1).status) == ([], 2)
    assert "Game 1 is damaged" in run("history", "players").err


# It counts SQLite's own steps, so the kill comes at the same point on any machine.
KILLED = """
import os, sqlite3, sys
from ui.cli import main

left, connect = int(sys.argv.pop(1)), sqlite3.connect

def step(statement):
    global left
    if (left := left - 1) == 0:
        os._exit(9)

def traced(path, **options):
    connection = connect(path, **options)
    if str(path).startswith(os.environ["KINGDOMINO_HOME"]):
        connection.execute("PRAGMA cache_size = 1")  # So that a transaction spills into the file.
        connection.set_trace_callback(step)
    return connection

sqlite3.connect = traced
main()
"""


def is_killed_after(statements, *command):
    arguments = [sys.executable, "-c", KILLED, str(statements), "history", *map(str, command)]
    status = subprocess.run(arguments, cwd=ROOT, stdout=subprocess.DEVNULL).returncode
    assert status in (0, 9)
    return status == 9


def test_a_kill_during_an_import_adds_all_or_nothing(sound_file):
    run("history", "add", "Ann=1")
    before, statements = exported(), 20
    while is_killed_after(statements, "import", sound_file):
        assert (exported(), run("history").err) == (before, "")
        statements += 90
    assert statements > 500
    assert len(exported()) == GAMES + 1


def test_a_kill_during_a_migration_loses_nothing(home):
    (home / "data").mkdir()
    file = shutil.copy(FIXTURES / "version-1.sqlite", Store().database.path)
    before, statements = exported(), 5
    while is_killed_after(statements, "edit", 1, "--note", ""):
        assert (exported(), run("history").err) == (before, "")
        statements += 6
    assert statements > 40
    assert (exported(), execute(file, "PRAGMA user_version")) == (before, [(len(MIGRATIONS),)])
