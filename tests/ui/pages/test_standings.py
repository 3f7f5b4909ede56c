"""The list of games, the standings and the dynasties."""

from dataclasses import replace
from datetime import timedelta

from PIL import Image

from companion import Entry, Rules
from companion.history.game import now
from companion.history.store import Store
from tests.companion.history.devices import game_of
from tests.helpers import BLUE, PINK, add_totals, save_entries
from tests.ui.steps import name_players
from ui.view.nodes import LongList


def items(app):
    (listed,) = app.nodes(LongList)
    return [listed.item(at) for at in range(listed.count)]


def test_games_are_grouped_by_day_with_the_winners_kingdom_the_time_and_the_note(app):
    for note in ("", "Rain"):
        Store().games.add(replace(game_of(Ann=3, Bob=len(note)), note=note))
    save_entries(Store(), [Entry(BLUE, "Ann"), Entry(PINK, "Bob")], Rules())
    app.tap("history")
    latest, rainy, first = items(app)
    assert (latest.title, latest.front.faces) == ("Bob wins", PINK.filled)
    assert (rainy.group, first.group) == (("14", "Mar 2025"), ("", ""))
    assert rainy.remark == "19:00 · 5×5 · Rain"


def test_standings_are_ranked_for_an_evening_or_all_time_and_make_a_picture(app, home):
    for days in (400, 401):
        Store().games.add(replace(game_of(Ann=49, Bob=1), played_at=now() - timedelta(days)))
    add_totals(Ann=49, Bob=50, Cy=50)
    add_totals(Ann=50, Bob=60, Cy=60)
    app.tap("history", "tab:players")
    assert [(each.group[0], each.title) for each in items(app)] == [
        ("1", "Cy"),
        ("2", "Ann"),
        ("3", "Bob"),
    ]
    assert (items(app)[1].detail, items(app)[1].remark) == (
        "2 wins in 4 games",
        "197 points, 49.3 on average",
    )
    app.tap("by-period", "period:0", "picture")
    assert [(each.group[0], each.title) for each in items(app)] == [
        ("1", "Bob"),
        ("1", "Cy"),
        ("3", "Ann"),
    ]
    app.wait(lambda: "Saved as" in app.text)
    with Image.open(next(home.rglob("*.png"))) as picture:
        assert picture.width == 1000


def test_a_dynasty_is_started_without_a_draft_and_leaves_a_game_out(app):
    name_players(app, blue="Ann", green="Bob")
    app.tap("history", "tab:dynasties", "new-dynasty", "plays:pink", "plays:yellow", "start")
    assert "The next 3 games of Ann and Bob count" in app.text
    for total in (10, 20):
        add_totals(Ann=total, Bob=1)
    app.session.shared.poll()
    app.catch_up()
    app.tap("game:1", "leave-out")
    assert Store().dynasties.current().announcement.startswith("Ann leads the dynasty with 20")
    app.tap("count-it", "back")
    assert "with 30 points after 2 of 3 games" in app.text
    assert Store().drafts.current() is None
