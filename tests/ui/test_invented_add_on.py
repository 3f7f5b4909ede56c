"""Follows the recipe for a new add-on: one module, a line in the catalogue, and a picture.

Its option comes from its record. Nothing else is told of it.
"""

import json
import subprocess
import sys

import pytest
from PIL import Image

from companion import Terrain
from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.records import AddOn, TokenSet
from companion.messages import msg, plural
from companion.pieces.deck import make_deck
from companion.pieces.kingdom import beside
from companion.pieces.squares import Token
from companion.score_row import ScoreRow
from tests.helpers import BLUE, ROOT, SAMPLE
from tests.ui.steps import tap_for
from ui.shared import theme
from ui.view.grids import Tiles

BOAT = Token(
    "boat",
    mark="[boat]",
    title=msg("Boat"),
    noun=plural("a boat", "{count} boats", 1),
    explanation=msg("7 points for each lake square beside it."),
    terrains=(Terrain.LAKE,),
    copies=1,
)


def boat_rows(scored):
    squares = scored.kingdom.squares
    shores = (near for cell in squares if BOAT in squares[cell].tokens for near in beside(cell))
    if lakes := [c for c in shores if c in squares and squares[c].terrain is Terrain.LAKE]:
        yield ScoreRow.of_token(BOAT, [(cell, 7) for cell in lakes])


HARBOUR = AddOn(
    name="old_harbour",
    title=msg("Old Harbour"),
    tag=msg("Harbour"),
    summary=msg("Boats on the lakes."),
    dominoes=make_deck("harbour", [49], "L3-L0"),
    tokens=TokenSet(
        kinds=(BOAT,), title=msg("Boats"), noun=msg("boats"), icon="flag", how=msg("Tap a lake.")
    ),
    setup=(msg("Put the boat in reach."),),
    score_rows=boat_rows,
    reminders=lambda turn: [msg("You may launch the boat.")],
)


@pytest.fixture
def _registered(home):
    (home / "art" / "tokens").mkdir(parents=True)
    Image.new("RGBA", (8, 8), "red").save(home / "art" / "tokens" / "boat.png")
    EXPANSIONS.append(HARBOUR)
    yield
    EXPANSIONS.remove(HARBOUR)


@pytest.mark.usefixtures("_registered")
def test_the_app_plays_it_from_the_set_up_to_the_history(app, home, monkeypatch):
    app.tap("track", "expansions", "old_harbour")
    assert "Put the boat in reach." in app.text
    app.tap("draw-for-us")
    assert "You may launch the boat." in app.text
    app.tap("more", "score-now")
    app.read(SAMPLE)
    app.tap("answer:as-it-is", "answer:sat-out")
    assert "Which boats does Blue have?" in app.text

    lake = next(c for c, square in BLUE.squares.items() if str(square) == "L0")
    shore = [c for c in beside(lake) if c in BLUE.squares and BLUE[c].terrain is Terrain.LAKE]
    seat = app.seat("Blue")
    before = app.session.open_game.game.standing(seat).score.total
    tap_for(app, "Blue", "old_harbour")
    app.stroke(lake)
    (painter,) = app.nodes(Tiles)
    with monkeypatch.context() as patch:
        patch.setattr(theme, "ART", home / "art")
        assert [art.exists() for art, _, _ in theme.tokens_on(painter.faces[lake])] == [True]
    app.tap("done", f"bonus:{seat}:boat")
    assert set(shore) in [set(each.marks.lit) for each in app.nodes(Tiles)]

    app.tap("answer:complete", "save")
    (saved,) = app.session.autosave.store.games.all()
    assert saved.variant.code == "5x5-old-harbour"
    assert saved.result.standings[0].score.total == before + 7 * len(shore) > before


def test_the_command_line_has_its_option_notation_and_faults():
    script = (
        f"from {__name__} import EXPANSIONS, HARBOUR; EXPANSIONS.append(HARBOUR);"
        "from ui.cli import main; main()"
    )

    def run(*arguments, stdin=""):
        command = [sys.executable, "-c", script, *arguments, "--json"]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=ROOT)
        return json.loads(done.stdout)

    rows = "Ann: C L0[boat] L3\nBob: C W0[boat] W0"
    ann, bob = run("score", "-", "--old-harbour", "--save", stdin=rows)["kingdoms"]
    assert (ann["legal"], ann["total"], ann["bonuses"]) == (True, 2 * 3 + 7, {"boat": 7})
    assert "a boat can only be on lake" in bob["problems"][0]["message"]
    (game,) = run("history", "--variant", "old-harbour")["games"]
    assert game["rules"]["old_harbour"] is True
