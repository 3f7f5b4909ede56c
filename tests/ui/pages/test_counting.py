"""Counting together: the players multiply, and the winner stays a secret until they have."""

from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.pieces.territories import find_territories
from tests.helpers import SAMPLE, draft_of
from tests.ui.steps import save
from tools import backstage
from tools.drivers.driver import PHONE, TreeDriver
from tools.play import play_game
from ui.pages.scoring.counting.exercise import Exercise, Task
from ui.platform.desktop import desktop
from ui.view.grids import Tiles


class Listener:
    """A voice for English alone."""

    def __init__(self):
        self.heard = []

    def speaks(self, language):
        return language == "en"

    def say(self, words, language):
        self.heard.append(words)


@pytest.fixture
def speaking(home):
    voice = Listener()
    with closing(TreeDriver(home / "data", platform=replace(desktop(), voice=voice))) as app:
        yield app, voice.heard


def invited(app):
    app.tap("counting")
    app.read(SAMPLE)
    return app


def exercise(app):
    return app.backstage(backstage.exercise)


def count_a_kingdom(app):
    """Give every product, and return them."""
    products = []
    while "counted" in app.buttons:
        products.append(exercise(app)["points"])
        app.tap("counted", f"product:{products[-1]}", "next")
    return products


def test_without_counting_a_photo_shows_the_winner_at_once(app):
    app.read(SAMPLE)
    assert ("Pink wins!" in app.text, app.taps) == (True, 0)


def test_the_sums_add_up_and_the_places_come_from_last_to_first(app):
    invited(app).tap("count")
    totals = {each.name: each.score.total for each in app.session.open_game.game.result.standings}
    for name, total in totals.items():
        products = count_a_kingdom(app)
        assert f"{' + '.join(map(str, products))} = {total}" in app.text
        assert f"{name} scores {total} points." in app.text
        app.tap("next")
    assert not {"Blue", "Pink"} & set(app.text.split())
    app.tap("next")
    assert ("Blue" in app.text, "Pink" in app.text) == (True, False)
    app.tap("next")
    assert "Pink wins!" in app.text
    app.tap("scores")
    assert "save" in app.buttons


def test_no_page_gives_the_result_away_before_it_is_counted(app):
    totals = [str(each.score.total) for each in invited(app).session.open_game.game.result.ranking]
    for taps in ([], ["edit:1"], ["back", "back"], ["score"]):
        app.tap(*taps)
        assert not [each for each in ("wins", *totals) if each in app.text], taps


def test_a_child_counts_squares_and_crowns_and_gets_help_after_a_wrong_answer(app):
    invited(app).tap("count")
    while not 1 < (due := exercise(app))["size"] < due["points"]:
        app.tap("counted", f"product:{due['points']}", "next")
    cells, crowns = due["cells"], due["points"] // due["size"]
    for cell in (cells[0], *cells):  # A square that is tapped twice counts once.
        assert "once for each crown" not in app.text
        app.stroke(cell)
    assert "once for each crown" in app.text
    for cell in cells * 3:
        if "counted" in app.buttons:
            app.stroke(cell)
    assert f"How much is {len(cells)} times {crowns}?" in app.text
    app.tap("pad", "key:9", "key:9", "ok")
    (rows,) = app.nodes(Tiles)
    assert (len(rows.rows), len(rows.columns), "next" in app.buttons) == (crowns, len(cells), False)
    app.tap("pad", *(f"key:{digit}" for digit in str(due["points"])), "ok")
    assert "Yes!" in app.text


def test_only_those_who_want_to_count_and_anyone_may_skip(app):
    invited(app).tap(f"counts:{app.seat('Blue')}", "count")
    assert app.text.startswith("Pink")
    app.tap("skip")
    assert "Pink wins!" in app.text


def test_the_bonuses_are_chosen_before_counting(app):
    invited(app).tap("middle-kingdom", "counts:1", "counts:2", "count", "next", "next")
    assert "Blue wins!\nWith 47 points." in app.text


def test_a_doubt_about_the_points_is_settled_before_anyone_counts(app, photos):
    app.tap("counting")
    app.read(photos / "stray.jpg")
    assert "count" not in app.buttons
    app.tap("answer:no", "count")
    assert "No crowns, so no points." in app.text


def test_back_loses_no_territory_that_was_counted(app):
    invited(app).tap("count")
    app.tap("counted", f"product:{exercise(app)['points']}", "next")
    second = exercise(app)
    app.tap("back", "count")
    assert exercise(app) == second


def test_a_restart_loses_no_territory_that_was_counted_and_hides_no_winner_again(app, home):
    invited(app).tap("counts:1", "count")
    app.tap("counted", f"product:{exercise(app)['points']}", "next")
    with closing(TreeDriver(home / "data")) as again:
        again.tap("count")
        assert exercise(again) == exercise(app)
        again.tap("skip")
    with closing(TreeDriver(home / "data")) as again:
        again.tap("back-to-scores")
        assert "Pink wins!" in again.text


def test_a_tap_that_counts_nothing_says_where_to_tap(app):
    invited(app).tap("count")
    (square, *_) = app.session.navigator.page.exercise.territory.cells
    app.stroke(app.session.navigator.page.exercise.kingdom.castles[0])
    assert "Not that one." in app.text
    app.stroke(square)
    assert "Not that one." not in app.text


def test_counting_is_remembered_for_the_next_game_and_the_next_start(app, home):
    invited(app).tap("skip")
    save(app)
    app.close()
    with closing(TreeDriver(home / "data")) as again:
        again.read(SAMPLE)
        assert ("count" in again.buttons, "wins" in again.text) == (True, False)


def test_a_correction_on_another_phone_ends_the_counting(app, home):
    invited(app).tap("count")
    other = TreeDriver(home / "data", shared=app.session.shared)
    other.tap("edit:1")
    other.stroke((0, 0))
    other.tap("face:M3")
    app.catch_up()
    assert "counted" not in app.buttons


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_every_territory_can_be_counted_by_taps_and_has_its_product_among_three_choices(random):
    (kingdom,) = play_game(1, 5, random)
    for territory in (each for each in find_territories(kingdom) if each.points):
        counting = Exercise(kingdom, territory)
        for cell in sorted(territory.cells) * 4:
            counting = counting.tapped([cell])
        assert (counting.task, counting.crowns_so_far) == (Task.PRODUCT, territory.crowns)
        assert (len(set(counting.choices)), territory.points in counting.choices) == (3, True)


def test_the_counting_and_the_winner_are_spoken_once_that_is_asked_for(speaking):
    app, heard = speaking
    invited(app).tap("count", "back")
    assert heard == []
    app.tap("read-aloud", "count")
    app.stroke(exercise(app)["cells"][0])
    app.tap("skip")
    assert heard[0] == "Blue: Tap each marked square, and count."
    assert (len(heard), heard[-1].startswith("Pink wins")) == (3, True)


def test_each_turn_is_spoken_once(speaking):
    app, heard = speaking
    app.session.tracker.start(draft_of(["Ann", "Bob"]))
    app.resize(PHONE)
    app.tap("back-to-draft", "more", "read-aloud", "close", "slot:1")
    assert heard == ["Ann, it is your turn.", "Bob, it is your turn."]


def test_speech_is_not_offered_without_a_voice_for_the_language(speaking):
    app, _ = speaking
    assert "read-aloud" in invited(app).buttons
    app.speak("fr")
    assert "read-aloud" not in app.buttons
