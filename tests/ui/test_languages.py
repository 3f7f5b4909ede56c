"""The catalogues, and which language each interface speaks."""

import re
from datetime import datetime

import pytest
from babel.messages.catalog import Catalog
from PIL import Image

from companion import Colour, Terrain
from companion.messages import all_of, day, msg, n_points, plural
from companion.players import stand_in
from tests.helpers import BLUE, FIXTURES, PINK, SAMPLE
from tests.ui.cli.shell import run
from tests.ui.steps import name_players, save
from tools.catalogues import faults, read, source_messages
from tools.drivers.driver import TreeDriver
from ui.shared.language import FOLDER, codes, language_for
from ui.shared.wording import day_and_time, one_decimal, percent
from ui.view.nodes import Button

TRANSLATED = codes()[1:]
GAME = FIXTURES / "four-players.txt"
NAMES = "Blue|Green|Pink|Yellow"
"""In that file, these are typed names, which no language changes."""
COMMANDS = (
    ("scan", SAMPLE, "--court"),
    ("score", SAMPLE, "--harmony", "--name", "Blue", "--name", "Pink", "--save"),
    ("score", GAME, "--queendomino", "--challenge", "lost-corner"),
    ("score", GAME, "--queendomino", "--challenge", "lost-corner", "--as-read", "--save"),
    ("check", GAME, "--explain"),
    ("moves", GAME, "--kingdom", "1", "--domino", "19", "--size", "7"),
    ("draft", "new", "Blue", "Pink", "Green", "--giants"),
    ("draft", "line", "A", "2", "19", "40", "49"),
    ("draft", "pick", "2"),
    ("draft", "show"),
    ("dynasty", "new", "Blue", "Pink"),
    ("history",),
    ("history", "players"),
    ("history", "player", "Blue"),
    ("history", "show", "1"),
)


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(code, source):
    assert list(faults(read(FOLDER / f"{code}.po"), source)) == []


@pytest.mark.parametrize(
    ("id", "translation", "fault"),
    [
        ("{name} wins!", "", "is not translated"),
        ("{name} wins!", "{nom} gagne", "has other placeholders"),
        ("{name} wins!", "Gagné", "has other placeholders"),
        ("{name} wins!", "{name gagne", "has other placeholders"),
        (("{count} game", "{count} games"), ("une partie", ""), "is not translated"),
    ],
)
def test_a_faulty_catalogue_is_found_out(id, translation, fault):
    source, catalogue = Catalog(), Catalog("nl")
    source.add(id)
    assert [each.endswith("is not translated") for each in faults(catalogue, source)] == [True]
    catalogue.add(id, translation)
    assert [each.endswith(fault) for each in faults(catalogue, source)] == [True]


@pytest.mark.parametrize(
    ("code", "message", "words"),
    [
        ("fr", n_points(0), "0 point"),
        ("de", n_points(0), "0 Punkte"),
        ("es", all_of(["Ann", stand_in(Colour.BLUE), "Green"]), "Ann, Azul y Green"),
        ("nl", msg("Who plays {colour}?", colour=Colour.PINK), "Wie speelt met roze?"),
        ("de", msg("plain {terrain}", terrain=Terrain.LAKE), "See ohne Krone"),
        ("de", one_decimal(37.25), "37,3"),
        ("fr", percent(0.85), "85\xa0%"),
        ("fr", day(datetime(2026, 2, 1, 19, 30)), "1er févr. 2026"),
        ("de", day_and_time(datetime(2026, 2, 1, 19, 30)), "01.02.2026, 19:30"),
        ("fr", plural("{names} wins!", "{names} share the win!", 1, names="{0}"), "{0} gagne\xa0!"),
        ("fr", "Score the table", "Score the table"),
    ],
)
def test_plurals_lists_numbers_and_dates_follow_the_language(code, message, words):
    assert language_for(code).words(message) == words


@pytest.mark.parametrize(
    ("environment", "options", "ending"),
    [
        ({"LANGUAGE": "", "LC_ALL": "de_CH.UTF-8"}, (), "Rosa gewinnt: 38 Punkte."),
        ({"LANGUAGE": "it:es:fr"}, (), "Rosa gana con 38 puntos."),
        ({"LANGUAGE": "", "LC_ALL": "C.UTF-8"}, (), "Pink wins with 38 points."),
        ({"LANGUAGE": "de"}, ("--lang", "FR-ca"), "Rose gagne avec 38 points."),
        ({"LANGUAGE": "de"}, ("--lang", "en"), "Pink wins with 38 points."),
    ],
)
def test_a_command_follows_the_system_or_its_option(environment, options, ending):
    kingdoms = f"(Blue):\n{BLUE}\n(Pink):\n{PINK}"
    assert run(*options, "score", "-", stdin=kingdoms, **environment).out.endswith(f"{ending}\n")


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        (["--lang", "xx", "rules"], "There is no language 'xx': use en, de, es, fr or nl."),
        (["rules", "--lang", "de"], "Put --lang before the command."),
        (["--lang", "de", "score", "none.txt"], "none.txt: diese Datei gibt es nicht."),
        (["--lang", "de", "score", "--sise"], "Es gibt keine Option --sise; --help sagt mehr."),
        (
            ["--lang", "nl", "score", "-", "--size", "6"],
            "'--size' kan 5 of 7 zijn; --help zegt meer.",
        ),
        (["--lang", "es", "check"], "Falta 'INPUT...'; --help dice más."),
        (["--lang", "de", "draft", "new", *"ABCDE"], "„Zeitalter der Giganten“ (--giants)."),
    ],
)
def test_refusals_are_in_the_language(arguments, refusal):
    done = run(*arguments)
    assert (done.status, done.err.endswith(f"{refusal}\n")) == (2, True), done.err


def test_json_csv_and_stored_games_are_the_same_in_every_language(home):
    def outputs(code):
        folder = {"KINGDOMINO_HOME": str(home / code)}
        printed = [run("--lang", code, *each, "--json", **folder).out for each in COMMANDS]
        printed.append(run("--lang", code, "history", "--csv", **folder).out)
        return [re.sub(r"\d{4}-?\d\d-?\d\dT[\d:+-]+", "", each) for each in printed]

    english = outputs("en")
    assert all(english)
    assert all(outputs(code) == english for code in TRANSLATED)


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_notation_reads_back_from_any_language(code):
    scanned = run("--lang", code, "scan", SAMPLE, "--giants").out
    assert "Pink wins with 38 points." in run("score", "-", "--save", stdin=scanned).out
    shown = run("--lang", code, "history", "show", "1").out
    assert run("score", "-", stdin=shown).out.endswith("Pink wins with 38 points.\n")


def test_no_english_is_left_in_the_reports(pseudo_language):
    others = (
        ("rules",),
        ("review", GAME, "--seconds", "0.1"),
        ("hint", GAME, "--kingdom=1", "--line=1,48"),
    )
    printed = "".join(run("--lang", pseudo_language, *each).out for each in (*COMMANDS, *others))
    # The notation, with its name lines, and options stay as they are.
    rest = re.sub(
        rf"(?m)^\(?\w+\)?:( \d+)?$|{NAMES}|scan|--[a-z-]+|\b[A-Z]\d?\b|{re.escape(str(SAMPLE))}",
        "",
        printed,
    )
    assert (len(printed) > 10_000, re.findall(".*[A-Za-z].*", rest)) == (True, [])


def test_the_picture_is_in_the_language(home):
    for code in ("en", "fr"):
        run("--lang", code, "score", GAME, "--picture", home / f"{code}.png")
    english, french = (Image.open(home / f"{code}.png") for code in ("en", "fr"))
    assert (english.size == french.size, english.tobytes() == french.tobytes()) == (True, False)


def test_the_app_follows_the_system_until_a_language_is_chosen(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    app = TreeDriver(home / "data")
    assert "Photographier la table" in app.text
    name_players(app, blue="Ann")
    app.tap("preferences", "language", "language:de", "back")
    app.read(SAMPLE)
    assert "Rosa gewinnt!" in app.text
    save(app)
    app.close()

    app = TreeDriver(home / "data")
    (game,) = app.session.autosave.store.games.all()
    assert [finish.name for finish in game.finishes] == ["Ann", "Pink"]
    assert "Tisch fotografieren" in app.text
    app.tap("preferences", "language")
    marked = [each.id for each in app.nodes(Button) if each.chosen]
    assert [id for id in marked if id.startswith("language:")] == ["language:de"]
    app.tap("language:None")
    assert "Joueurs et règles" in app.text
    app.close()
