"""Commands change what they are told to change, and no more."""

import shutil

import pytest

from companion.history.store import Store
from tests.helpers import BLUE, FIXTURES, PINK, SAMPLE
from tests.ui.cli.shell import run, run_json


def finish_draft(*names, **environment):
    run("draft", "new", *names, **environment)
    for _ in range(6):
        for slot in (1, 2, 3, 4):
            run("draft", "pick", slot, **environment)


def players_of_drafts():
    return [stored.draft.names for stored in Store().drafts.all()]


def totals(game=1):
    return {finish.name: finish.total for finish in Store().games.get(game).finishes}


@pytest.fixture
def saved():
    run("score", FIXTURES / "table.txt", "--name", "Ann", "--name", "Bob", "--save")


def test_a_finished_draft_that_was_never_saved_is_set_aside():
    finish_draft("Ann", "Bob")
    assert "Ann and Bob is set aside" in run("draft", "new", "Cy", "Di").err
    _, resumed = run_json("draft", "resume")
    assert (resumed["finished"], resumed["order"][0]) == (True, "Ann")


def test_a_finished_draft_is_imported_behind_the_one_in_play(home):
    finish_draft("Ann", "Bob", KINGDOMINO_HOME=str(home / "other"))
    run("draft", "new", "Cy", "Di")
    for _ in range(2):
        run("history", "import", home / "other/kingdomino.sqlite")
    assert players_of_drafts() == [["Cy", "Di"], ["Ann", "Bob"]]


def test_an_import_does_not_bring_back_a_draft_whose_game_is_saved(home):
    finish_draft("Ann", "Bob")
    run("history", "backup", home / "before.sqlite")
    run("score", FIXTURES / "table.txt", "--name", "Ann", "--name", "Bob", "--draft", "--save")
    run("draft", "new", "Cy", "Di")
    run("history", "import", home / "before.sqlite")
    assert players_of_drafts() == [["Cy", "Di"]]


def test_editing_one_total_keeps_the_other_players():
    run("history", "add", "Ann=45", "Bob=52", "Cy=38")
    assert run("history", "edit", 1, "ann=54").status == 0
    assert list(totals().values()) == [54, 52, 38]
    assert [finish.place for finish in Store().games.get(1).finishes] == [1, 2, 3]


def test_a_mistyped_name_is_refused_and_a_player_comes_or_goes_only_on_purpose():
    run("history", "add", "Ann=45", "Bob=52")
    done = run("history", "edit", 1, "Anne=54")
    assert (done.status, done.err) == (2, "'Anne' is not in this game of Ann and Bob.\n")
    run("history", "edit", 1, "Ann=45", "Bob=52", "Cy=38")
    run("history", "edit", 1, "--without", "Bob")
    assert totals() == {"Ann": 45, "Cy": 38}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bob: C W1 W0", {"Ann": 37, "Bob": 2}),
        (str(PINK).replace("1", "0", 1), {"Ann": 37}),
        (f"Zoë:\n{BLUE}", {"Zoë": 37, "Bob": 38}),
        ("Cy: C W1 W0", {"Ann": 37, "Bob": 38, "Cy": 2}),
    ],
    ids=["by name", "by its squares", "renamed", "added"],
)
def test_correcting_one_kingdom_keeps_the_others(saved, text, expected):
    assert run("history", "correct", 1, "-", stdin=text).status == 0
    assert totals().items() >= expected.items()
    assert len(totals()) == max(2, len(expected))


def test_correcting_from_a_photo_keeps_the_names(saved):
    assert run("history", "correct", 1, SAMPLE).status == 0
    assert totals() == {"Ann": 37, "Bob": 38}


def test_a_correction_that_fits_nobody_is_refused(saved):
    assert "--name" in run("history", "correct", 1, "-", stdin="C W1 W0").err
    run("history", "add", "Ann=45", "Bob=52")
    assert "for Bob" in run("history", "correct", 2, "-", stdin="Ann: C W1 W0").err
    assert (totals(1), totals(2)) == ({"Ann": 37, "Bob": 38}, {"Ann": 45, "Bob": 52})


def test_a_backup_replaces_an_earlier_one(saved, home):
    run("history", "backup", backup := home / "backup.sqlite")
    run("history", "add", "Ann=45", "Bob=52")
    assert run("history", "backup", backup).status == 0
    assert run_json("history", "import", backup)[1]["known"] == 2


@pytest.mark.parametrize(
    "change",
    [("delete", 1), ("edit", 1, "Ann=1"), ("edit", 1, "--note", "Other")],
    ids=["deleted", "corrected", "another note"],
)
def test_a_backup_that_holds_more_than_the_history_is_kept(home, change):
    run("history", "add", "Ann=45", "Bob=52", "--note", "Rain")
    run("history", "backup", backup := home / "backup.sqlite")
    other = {"KINGDOMINO_HOME": str(home / "other")}
    for command in (("import", backup), change, ("backup", backup)):
        assert run("history", *command, **other).status == 0
    before = backup.read_bytes()
    done = run("history", "backup", backup)
    assert (done.status, backup.read_bytes()) == (2, before)
    assert "would be lost" in done.err


@pytest.mark.parametrize(
    "command",
    [
        ("history", "backup"),
        ("history", "show", 1, "--photo"),
        ("history", "show", 1, "--picture"),
        ("score", FIXTURES / "table.txt", "--picture"),
    ],
)
def test_no_command_writes_over_a_photo(home, command):
    run("score", SAMPLE, "--save")
    photo = shutil.copy(SAMPLE, home / "holiday.jpg")
    assert run(*command, photo).status == 2
    assert photo.read_bytes() == SAMPLE.read_bytes()


def test_a_picture_replaces_an_earlier_one(home):
    command = "score", FIXTURES / "table.txt", "--picture", home / "result.jpg"
    assert [run(*command).status for _ in range(2)] == [0, 0]
