"""Each game has its own rules, players and decisions, and is asked what it does not know."""

import pytest
from PIL import Image

from companion import parse_entries
from companion.history.store import Store
from tests.helpers import HARD, SAMPLE
from tests.ui.steps import name_players, on_table, save, tap_for
from tools.drawing.draw_samples import APP_SAMPLES
from ui.view.nodes import Text, TextField

DUEL, FOUR = APP_SAMPLES / "mighty-duel.jpg", APP_SAMPLES / "four-players.jpg"


def type_in(app, text):
    """Open a game of these kingdoms, as if they had been painted."""
    game = app.session.settings.new_game().with_entries(parse_entries(text))
    app.session.perform(lambda: app.session.open_game.reset(game))
    app.catch_up()
    app.tap("back-to-scores")


def test_a_ruling_outlasts_a_turned_retake(app, home):
    app.read(FOUR)
    tap_for(app, "Green", "look")
    app.tap("yes", "remove")
    Image.open(FOUR).rotate(270, expand=True).save(home / "turned.bmp")
    app.read(home / "turned.bmp")
    assert ("Yellow wins!" in app.text, len(on_table(app))) == (True, 4)


def test_the_next_games_set_up_changes_neither_the_open_game_nor_is_lost_to_it(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    app.tap("back", "preferences", "middle-kingdom", "back")
    name_players(app, blue="Cy", pink="Di")
    app.tap("back-to-scores")
    assert "Zoë wins!\nWith 38 points." in app.text
    app.tap("save", "back")
    app.read(SAMPLE)
    assert "Cy wins!\nWith 47 points." in app.text
    assert Store().games.get(1).announcement == "Zoë wins with 38 points."


def test_the_edition_is_asked_once_and_kept_for_the_box(app):
    for number in range(2):
        type_in(app, (HARD / "edition-tie.txt").read_text().replace("Ann", f"Ann {number}"))
        if not number:
            assert ("Which edition" in app.text, "wins" in app.text) == (True, False)
            app.tap("answer:1")
        assert "Bob wins!" in app.text
        save(app)
        app.tap("back")


def test_a_size_holds_for_its_own_game_only(app):
    app.read(DUEL)
    app.tap("harmony", "rules", "size:7", "close", "save", "back")
    app.read(SAMPLE)
    assert "With 43 points." in app.text
    app.tap("rules", "size:5", "close", "save", "back")
    app.read(DUEL)
    assert (app.question, app.session.open_game.game.result.rules.size) == (None, 7)


def test_another_groups_names_are_not_used_unasked(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    app.tap("save", "back")
    app.read(SAMPLE)
    assert "Pink wins!" in app.text
    assert "Are the players the same as last time: Ann (blue) and Zoë (pink)?" in app.text
    app.tap("answer:same")
    assert "Zoë wins!" in app.text


@pytest.mark.parametrize("pair", ["overlap", "neighbour"])
def test_two_photos_that_share_a_kingdom_give_two_players(app, pair):
    app.read(HARD / f"{pair}-1.jpg", HARD / f"{pair}-2.jpg")
    assert ("Pink wins!" in app.text, len(on_table(app))) == (True, 2)


def test_a_game_in_progress_has_no_winner(app):
    app.read(HARD / "round-6.jpg")
    assert ("Is the game over?" in app.text, "wins" in app.text) == (True, False)


@pytest.mark.parametrize("before", ["nothing", "four names", "a draft of four"])
def test_a_hint_for_a_duel_places_the_domino(app, before):
    if before == "four names":
        name_players(app, blue="Ann", green="Bob", pink="Zoë", yellow="Cy")
    elif before == "a draft of four":
        app.tap("track", "draw-for-us", "back")
    app.tap("placing", "hint")
    app.read(HARD / "duel.jpg")
    app.wait_for_coach()
    assert ("Hint" in app.text, "iscard" in app.text, "stuck" in app.text) == (True, False, False)
    assert "done" in app.buttons


def test_those_who_sat_out_need_no_kingdom(app):
    name_players(app, blue="Ann", green="Bob", pink="Zoë", yellow="Cy")
    app.read(SAMPLE)
    assert "Where are the kingdoms of Bob and Cy?" in app.text
    app.tap("answer:sat-out", "save")
    assert Store().games.get(1).announcement == "Zoë wins with 38 points."


def test_a_stand_in_is_no_name_and_a_name_is_never_translated(app):
    app.read(SAMPLE)
    tap_for(app, "Blue", "whose")
    app.tap("someone-else")
    assert app.nodes(TextField)[0].text == ""
    app.write("Green")
    app.tap("ok")
    app.speak("de")
    words = [app.screen.language.words(text.words) for text in app.nodes(Text)]
    assert {"Green", "Rosa"} <= set(words)


def test_try_another_photo_opens_the_picker(app, photos):
    app.tap("open-photo")
    app.tap_item(app.items.index("bare.jpg"))
    app.wait_for_reading()
    app.tap("try-another")
    assert "table.jpg" in app.items


def test_a_photo_without_a_kingdom_does_not_hide_those_that_came_with_it(app, photos):
    app.read(photos / "table.jpg", photos / "bare.jpg")
    assert "other photos have been added" in app.text
    app.press_back()
    assert "Pink wins!" in app.text
