"""Follows the recipe for a box with a terrain and an input of its own. Only its record tells."""

import copy
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from companion import Holdings, InputError, Rules, Square, Terrain, judge, parse_entries
from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.ledger import Count, Ledger
from companion.boxes.records import Box
from companion.coach.review.review import review
from companion.coach.thinking import conclude
from companion.history.store import Store
from companion.legality.moves import touches_nothing
from companion.messages import msg
from companion.pieces.colours import BASE_COLOURS
from companion.pieces.deck import make_deck
from companion.score_row import ScoreRow
from tests.helpers import ROOT, asked

ICE = Terrain(
    "ice",
    noun=msg("ice"),
    caption=msg("Ice"),
    touches_none=msg("This ice touches no other ice."),
    colour="#ddf2ff",
)
TERRAINS = ICE, Terrain.LAKE


@dataclass(frozen=True, kw_only=True)
class Colony(Holdings):
    penguins: int = 0


def penguin_rows(scored):
    if colony := scored.table[scored.player].holdings:
        yield ScoreRow("penguins", 2 * colony.penguins, caption=msg("Penguins"))


POLAR = Box(
    name="polar",
    title=msg("Polar Domino"),
    tag=msg("Polar"),
    summary=msg("Ice and water."),
    decks=(make_deck("polar", range(1, 49), "I0-I0 I1-L0 L1-I0 I2-I0 " * 12, TERRAINS),),
    terrains=TERRAINS,
    colours=BASE_COLOURS,
    ledger=Ledger(
        blank=Colony(),
        inputs=(Count("penguins", msg("Penguins")),),
        title=msg("Penguins"),
        noun=msg("penguins"),
        icon="flag",
        ask=lambda name: msg("How many penguins does {name} have?", name=name),
    ),
    score_rows=penguin_rows,
)
RULES = Rules(box=POLAR, size=5)
TABLE = "Ann: C I1 L0 / I2 I0 .\npenguins: 0\n\nBob: C I0 I0\npenguins: 5"


@pytest.fixture(autouse=True)
def _registered():
    EXPANSIONS.append(POLAR)
    yield
    EXPANSIONS.remove(POLAR)


def test_its_terrain_is_read_scored_and_checked():
    ann = judge(parse_entries(TABLE), RULES).standings[0]
    assert (ann.name, ann.score.total, ann.legal) == ("Ann", 3 * 3, True)
    assert not judge(parse_entries("C W0 W0"), RULES).standings[0].legal
    assert not judge(parse_entries("C I0 I0"), Rules()).standings[0].legal
    assert touches_nothing(Square(ICE), Square(ICE)) == "This ice touches no other ice."
    assert copy.deepcopy(ann.kingdom)[0, 1].terrain is ICE


def test_its_input_is_read_scored_and_asked_for():
    assert judge(parse_entries(TABLE), RULES).announcement == "Bob wins with 10 points."
    assert asked(judge(parse_entries("C I0 I0"), RULES)) == ["holdings"]
    with pytest.raises(InputError, match="penguins count only in Polar Domino"):
        judge(parse_entries(TABLE), Rules())


def test_the_coach_says_that_it_does_not_know_it():
    with pytest.raises(InputError, match="cannot help with Polar Domino"):
        conclude(review(judge(parse_entries(TABLE), RULES)))


def test_the_app_offers_its_terrains_and_its_input_and_keeps_its_games(app):
    app.tap("preferences", "expansions", "polar", "back", "by-hand")
    assert {"brush:ice", "brush:lake"} <= set(app.buttons)
    assert "brush:wheat" not in app.buttons
    app.stroke((2, 2))
    app.stroke((2, 3), (2, 4))
    app.tap("brush:2")
    app.stroke((2, 3))
    app.tap("done")
    assert "How many penguins does" in app.text
    app.tap("enter-holdings", "penguins:more", "done")
    Store().save(app.session.open_game.game.with_rules(size=5))
    (standing,) = Store().games.get(1).result.standings
    assert (standing.entry.holdings, standing.score.total) == (Colony(penguins=1), 2 * 2 + 2)


def test_the_command_line_has_its_option_and_its_columns():
    script = (
        f"from {__name__} import EXPANSIONS, POLAR; EXPANSIONS.append(POLAR);"
        "from ui.cli import main; main()"
    )

    def run(*arguments, stdin=""):
        command = [sys.executable, "-c", script, *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=ROOT).stdout

    scored = json.loads(run("score", "-", "--polar", "--size=5", "--save", "--json", stdin=TABLE))
    assert [each["holdings"]["penguins"] for each in scored["kingdoms"]] == [0, 5]
    assert '"penguins"' in run("history", "--csv").splitlines()[0]
    assert "C  I1 L0" in run("history", "show", "1")
