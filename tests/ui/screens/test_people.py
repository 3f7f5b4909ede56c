"""Whose each kingdom is, what saving points out, and what comes after the result."""

import pytest

from companion import Colour, Entry, Rules
from companion.storage import Store
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import name_kingdom, name_players, rename, sample, save, tap_for
from tools.driver import DESKTOP
from ui.view.grids import Tiles
from ui.view.nodes import Picture


def line_up(app):
    settings = app.session.autosave.settings
    return [(settings.player(colour).name, colour.value) for colour in settings.players]


def saved_players():
    return [(finish.name, finish.colour) for finish in Store().games.all()[0].finishes]


def lose_colour(app, name, colour):
    tap_for(app, name, "whose")
    app.tap(f"colour:{colour}")


def test_a_kingdom_without_a_colour_goes_to_the_only_player_left(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    lose_colour(app, "Zoë", "pink")
    assert "Zoë wins!" in app.text
    app.tap("save")
    assert saved_players() == [("Ann", "blue"), ("Zoë", "pink")]


def test_a_kingdom_that_may_be_several_players_is_shown_on_the_photo(app):
    name_players(app, blue="Ann", green="Bob", yellow="Cy")
    app.read(SAMPLE)
    assert "Pink wins!" in app.text
    assert "Whose is Pink?\nBob\nCy" in app.text
    (photo,) = app.nodes(Picture)
    assert all(0.5 < right < 1 and 0 < down < 1 for right, down in photo.outline)
    app.tap("owner:1")
    assert ("Cy wins!" in app.text, "Whose" in app.text) == (True, False)


def test_two_swap_colours_with_one_tap_and_keep_them_for_the_next_game(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    app.tap(f"player:{app.seat('Zoë')}:0", "save")
    assert saved_players() == [("Zoë", "blue"), ("Ann", "pink")]
    assert line_up(app) == [("Zoë", "blue"), ("Ann", "pink")]
    app.tap("set-up", "swap:blue")
    assert line_up(app) == [("Zoë", "green"), ("Ann", "pink")]


def test_nobody_is_in_a_game_twice(app):
    name_players(app, green="Dad", blue="Ann")
    name_players(app, blue="dad")
    assert line_up(app)[:2] == [("dad", "blue"), ("Ann", "green")]
    app.read(SAMPLE)
    name_kingdom(app, "Ann", "DAD")
    app.tap("save")
    assert saved_players() == [("Ann", "blue"), ("DAD", "pink")]


def test_people_are_remembered_in_another_box(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.tap("track", "plays:green", "plays:yellow", "expansions", "queendomino")
    assert line_up(app) == [("Ann", "red"), ("Zoë", "purple")]
    app.tap("queendomino")
    assert line_up(app) == [("Ann", "blue"), ("Zoë", "pink")]


def test_in_a_saved_game_a_kingdom_given_dads_colour_is_dads(app):
    name_players(app, green="Dad", pink="Zoë")
    Store().games.save([Entry(BLUE), Entry(PINK, colour=Colour.PINK)], Rules())
    app.tap("history")
    app.tap_item(0)
    app.tap("correct", "whose:1", "colour:green")
    assert saved_players() == [("Dad", "green"), ("Pink", "pink")]


def test_saving_first_points_out_what_the_game_lacks(app, photos):
    name_players(app, blue="Ann", green="Bob", yellow="Cy")
    app.read(photos / "hidden.jpg")
    app.tap("later", "save")
    assert "Bob and Cy have no kingdom.\nPink has no name.\nNobody has confirmed" in app.text
    app.tap("mend")
    assert Store().games.all() == []


def test_saving_points_out_the_queens_question(app):
    app.tap("preferences", "expansions", "queendomino", "back", "by-hand")
    app.stroke((0, 0))
    app.tap("done", "enter-holdings", "towers:more", "done", "save")
    assert "There is only one kingdom." in app.text
    assert "Without the queen so far." in app.text


def test_a_first_photo_needs_no_names_and_asks_for_them_only_on_saving(app):
    app.read(SAMPLE)
    assert ("Pink wins!" in app.text, "Whose" in app.text) == (True, False)
    app.tap("save", "mend")
    for name in ("Zoë", "Ann"):
        rename(app, "someone-else", name)
    app.tap("save")
    assert saved_players() == [("Ann", "blue"), ("Zoë", "pink")]


@pytest.mark.parametrize("named", [True, False])
def test_the_next_games_first_pick_is_at_most_three_taps_after_saving(app, named):
    if named:
        name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    app.tap("harmony")
    before = app.taps
    save(app)
    app.tap("play-again", "slot:1")
    assert app.taps - before == (3 if named else 4)  # With the tap on Save, and the pick.
    draft = Store().drafts.current().draft
    assert set(draft.names) == ({"Ann", "Zoë"} if named else {"Blue", "Pink"})
    assert (draft.rules.harmony, draft.position.moved) == (True, 1)


def test_the_result_has_everyones_points_side_by_side_and_new_bests(app):
    Store().games.save([Entry(BLUE, "Zoë"), Entry(PINK, "Ann")], Rules())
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
        standing = f"Zoë leads the dynasty with {38 * game} points after {game} of 3 games."
        assert standing in app.text
        app.tap("save")
        assert (standing in app.text, f"Play game {game + 1}" in app.text) == (True, True)
        app.tap("play-again")
    app.tap("back", "back-to-dynasty", "play-again", "more", "score-now")
    app.read(SAMPLE)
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
    assert ("score" in app.buttons, Store().dynasties.current()) == (True, None)


def test_harmony_is_drawn_on_no_square(app):
    app.resize(DESKTOP)
    sample(app)
    app.tap("rules", "expansions", "giants", "challenges", "challenge:harmony", "done")
    assert "+5" in app.text
    assert not any(tiles.marks.points for tiles in app.nodes(Tiles))
