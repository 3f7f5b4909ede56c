"""Whose each kingdom is, what saving points out, and what comes after the result."""

import pytest

from companion import Colour, Entry, Rules
from companion.history.store import Store
from tests.helpers import BLUE, PINK, SAMPLE, save_entries
from tests.ui.steps import name_kingdom, name_players, sample, save, tap_for
from tools.drivers.driver import DESKTOP
from ui.view.grids import Tiles
from ui.view.nodes import Picture


def line_up(app):
    settings = app.session.autosave.settings
    return [(settings.player(colour).name, colour.value) for colour in settings.players]


def saved_players():
    return [(finish.name, finish.colour) for finish in Store().games.all()[0].finishes]


def test_a_kingdom_without_a_colour_goes_to_the_only_player_left(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    tap_for(app, "Zoë", "edit")
    app.tap("delete", "add-missing", "by-hand")
    app.stroke((2, 2))
    app.tap("done", "save")
    assert saved_players() == [("Ann", "blue"), ("Zoë", "pink")]


def test_a_kingdom_that_may_be_several_players_is_shown_on_the_photo(app):
    name_players(app, blue="Ann", green="Bob", yellow="Cy")
    app.read(SAMPLE)
    assert "wins" not in app.text
    assert "Who built “Pink”?\nBob\nCy" in app.text
    (photo,) = app.nodes(Picture)
    assert all(0.5 < right < 1 and 0 < down < 1 for right, down in photo.outline)
    app.tap("answer:yellow")
    assert "Where is the kingdom of Bob?" in app.text
    app.tap("answer:sat-out")
    assert ("Cy wins!" in app.text, "Whose" in app.text) == (True, False)


def test_two_swap_colours_and_keep_them_for_the_next_game(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    app.tap(f"whose:{app.seat('Zoë')}", f"player:{app.seat('Zoë')}:0", "save")
    assert saved_players() == [("Zoë", "blue"), ("Ann", "pink")]
    assert line_up(app) == [("Zoë", "blue"), ("Ann", "pink")]
    app.tap("set-up", "swap:blue")
    assert line_up(app) == [("Zoë", "green"), ("Ann", "pink")]


def test_nobody_is_in_a_game_twice(app):
    name_players(app, green="Dad", blue="Ann")
    name_players(app, blue="dad")
    assert line_up(app)[:2] == [("dad", "blue"), ("Ann", "green")]
    app.read(SAMPLE)
    app.tap("answer:green")
    name_kingdom(app, "Ann", "DAD")
    app.tap("save")
    assert saved_players() == [("Ann", "blue"), ("DAD", "pink")]


def test_people_are_remembered_in_another_box(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.tap("track", "plays:green", "plays:yellow", "expansions", "queendomino")
    assert line_up(app) == [("Ann", "red"), ("Zoë", "purple")]
    app.tap("queendomino")
    assert line_up(app) == [("Ann", "blue"), ("Zoë", "pink")]


def test_the_next_games_names_do_not_get_into_a_saved_game(app):
    name_players(app, green="Dad", pink="Zoë")
    save_entries(Store(), [Entry(BLUE), Entry(PINK, colour=Colour.PINK)], Rules())
    app.tap("history")
    app.tap_item(0)
    app.tap("correct", "whose:1", "colour:green")
    assert saved_players() == [("Green", "green"), ("Pink", "pink")]


def test_no_game_is_saved_while_a_question_could_change_the_places(app, photos):
    app.read(photos / "hidden.jpg")
    app.tap("save")
    assert "Before you save\nWhat does Blue have at row 1, column 3?" in app.text
    assert "save-anyway" not in app.buttons
    app.tap("mend")
    assert Store().games.all() == []


def test_saving_points_out_a_question_that_changes_only_the_points(app):
    app.tap("preferences", "expansions", "queendomino", "back", "by-hand")
    app.stroke((0, 0))
    app.tap("done", "save")
    assert "Before you save\nWhich coins and buildings does Kingdom 1 have?" in app.text
    app.tap("save-anyway")
    assert len(Store().games.all()) == 1


def test_a_first_photo_needs_no_names_and_they_can_be_given_after_saving(app):
    app.read(SAMPLE)
    assert ("Pink wins!" in app.text, "Whose" in app.text) == (True, False)
    app.tap("save")
    assert "add-names" in app.buttons
    assert Store().people.names() == []
    app.tap("correct")
    name_kingdom(app, "Pink", "Zoë")
    name_kingdom(app, "Blue", "Ann")
    assert saved_players() == [("Ann", "blue"), ("Zoë", "pink")]


def test_adding_the_names_asks_for_one_after_another(app):
    app.read(SAMPLE)
    app.tap("save", "add-names")
    names = {"Pink": "Zoë", "Blue": "Ann"}
    for _ in names:
        app.write(next(name for colour, name in names.items() if f"“{colour}”" in app.text))
        app.tap("ok")
    assert saved_players() == [("Ann", "blue"), ("Zoë", "pink")]
    assert "add-names" not in app.buttons


@pytest.mark.parametrize("named", [True, False])
def test_after_a_tracked_game_the_next_first_pick_is_three_taps_away(app, named):
    if named:
        name_players(app, blue="Ann", pink="Zoë")
    app.tap("track", *(() if named else ("plays:green", "plays:yellow")), "draw-for-us")
    app.tap("more", "score-now")
    app.read(SAMPLE)
    app.confirm_all()
    app.tap("harmony")
    before = app.taps
    save(app)
    app.tap("play-again", "slot:1")
    assert app.taps - before == 3  # With the tap on Save, and the pick.
    draft = Store().drafts.current().draft
    assert set(draft.names) == ({"Ann", "Zoë"} if named else {"Blue", "Pink"})
    assert (draft.rules.harmony, draft.position.moved) == (True, 1)


def test_the_result_has_everyones_points_side_by_side_and_new_bests(app):
    save_entries(Store(), [Entry(BLUE, "Zoë"), Entry(PINK, "Ann")], Rules())
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    table = "Points\nZoë\nAnn\nWheat\n6\n4\nForest\n19\n0"
    assert table in app.text
    app.tap("harmony")
    assert "Harmony\n5\n0\nTotal\n43\n37" in app.text
    app.tap("save")
    assert table in app.text
    assert "A new best for Zoë: 43 points, up from 37." in app.text
    assert "best for Ann" not in app.text


def test_a_dynasty_begins_at_set_up_and_leads_from_game_to_game(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.tap("track", "plays:green", "plays:yellow", "dynasty", "draw-for-us")
    for game in (1, 2):
        app.tap("more", "score-now")
        app.read(SAMPLE)
        app.confirm_reading()
        standing = f"Zoë leads the dynasty with {38 * game} points after {game} of 3 games."
        assert standing in app.text
        app.tap("save")
        assert (standing in app.text, f"Play game {game + 1}" in app.text) == (True, True)
        # The same kingdoms twice within an hour would be one game.
        app.tap("date", "day:less", "ok", "play-again")
    app.tap("back", "back-to-dynasty", "play-again", "more", "score-now")
    app.read(SAMPLE)
    app.confirm_reading()
    app.tap("save")
    assert "Zoë wins the dynasty with 114 points." in app.text
    app.tap("back")
    assert "back-to-dynasty" not in app.buttons


def test_a_dynasty_can_begin_with_the_game_just_saved_and_be_ended(app):
    app.read(SAMPLE)
    save(app)
    app.tap("begin-dynasty")
    assert "Pink leads the dynasty with 38 points after 1 of 3 games." in app.text
    app.tap("back", "back-to-dynasty", "end", "end-for-good")
    assert "This dynasty ended after 1 of 3 games." in app.text
    app.tap("back")
    assert ("back-to-dynasty" in app.buttons, Store().dynasties.current()) == (False, None)


def test_harmony_is_drawn_on_no_square(app):
    app.resize(DESKTOP)
    sample(app)
    app.tap("rules", "expansions", "giants", "challenges", "challenge:harmony", "done")
    assert "+5" in app.text
    assert not any(tiles.marks.points for tiles in app.nodes(Tiles))
