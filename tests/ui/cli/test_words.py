"""Flags in messages, and names on their way through a terminal and a file."""

import pytest

from companion import Entry, Rules
from companion.history.store import Store
from tests.helpers import BLUE, PINK, SAMPLE, save_entries
from tests.ui.cli.shell import run, run_process


@pytest.mark.parametrize(
    ("command", "text", "ending"),
    [
        ("check -", "M3 W0 C W0 M3", "two boxes, say so (--boxes 2)."),
        ("check -", "C W2 F1", "Age of Giants has such squares (--giants)."),
        ("check -", "C T0 T0", "Queendomino has such squares (--queendomino)."),
        ("score - --giants", "C", "Give each with --challenge"),
        ("moves - --domino 3", "C F0 F0 F0 F0", "Add --size 5 or --size 7."),
    ],
)
@pytest.mark.parametrize("form", ["", " --json"])
def test_a_ruling_names_the_flag_that_would_change_it(command, text, ending, form):
    done = run(*(command + form).split(), stdin=text)
    assert ending in (str(done.json) if form else done.out)


@pytest.mark.parametrize(
    ("command", "text", "sentence"),
    [
        ("score -", "C\ncoins: 3", "count only in Queendomino (--queendomino)"),
        ("score -", "C\nchallenge: harmony", "hold for the whole game (--challenge)"),
        ("score - --giants --harmony", "C", "drawn as a challenge (--challenge harmony)"),
        ("score - --challenge x", "C", "`kingdomino challenges` lists them"),
        ("draft new A B C D E", "", "so many need Age of Giants (--giants)"),
        ("draft show", "", "start one with: draft new NAME..."),
    ],
)
def test_a_refusal_names_the_way_around_it(command, text, sentence):
    done = run(*command.split(), stdin=text)
    assert done.status == 2
    assert sentence in done.err


def test_a_files_name_keeps_its_case_and_other_sentences_get_a_capital():
    assert run("score", "nowhere.txt").err == "nowhere.txt: there is no such file.\n"
    assert run("history", "show", "1").err.startswith("There is no")


def saved_names():
    return [entry.name for entry in Store().games.get(1).entries]


@pytest.mark.parametrize("name", ["#1 Dad", "Mum #one", 'Al "C" W0', "coins", "W1 F0", "a, b; c"])
def test_a_name_survives_show_and_correct(name):
    save_entries(Store(), [Entry(BLUE, name), Entry(PINK, "Bob")], Rules())
    assert run("history", "correct", 1, "-", stdin=run("history", "show", 1).out).status == 0
    assert saved_names() == [name, "Bob"]


def test_a_pipe_gets_utf_8_whatever_the_systems_encoding():
    save_entries(Store(), [Entry(BLUE, "Łucja")], Rules())
    shown = run_process("history", "show", 1, PYTHONIOENCODING="cp1252").out
    run("history", "correct", 1, "-", stdin=shown)
    assert saved_names() == ["Łucja"]


def test_a_name_cannot_reverse_a_line():
    save_entries(Store(), [Entry(BLUE, "Ann\u202e")], Rules())
    for command in (["score", SAMPLE, "--name", "\u202eA", "--name", "B\u202e"], ["history"]):
        done = run(*command)
        assert done.status == 0
        assert "\u202e" not in done.out


def test_a_name_over_the_limit_is_refused_before_it_is_saved():
    done = run("score", "-", "--save", stdin=f"{'x' * 1900}:\nC W1 W0")
    assert (done.status, Store().games.all()) == (2, [])
    assert "limit of 40" in done.err
