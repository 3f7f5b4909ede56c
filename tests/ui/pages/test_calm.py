"""Few controls, few taps, and nothing that alarms without a reason."""

from companion import Colour
from tests.helpers import SAMPLE, draft_of
from tests.ui.steps import sample, save
from tools.drivers.driver import PHONE
from ui.shared import theme
from ui.view.grids import Tiles
from ui.view.nodes import Icon, Text


def test_the_first_screen_has_at_most_seven_controls_whatever_is_under_way(app):
    counts = [len(app.buttons)]
    app.session.tracker.start(draft_of())
    app.resize(PHONE)
    counts.append(len(app.buttons))
    app.read(SAMPLE)
    app.tap("back")
    assert {"back-to-scores", "back-to-draft"} <= set(app.buttons)
    assert max(*counts, len(app.buttons)) <= 7


def test_notices_move_other_controls_of_the_first_screen_into_its_menu(app):
    usual = set(app.buttons)
    app.session.autosave.device_problem = "the disk is full"
    app.tap("use-phone", "back")
    first = set(app.buttons)
    assert ({"hand-over", "stop-phone"} <= first, len(first)) == (True, 7)
    app.tap("menu")
    assert usual <= first | set(app.buttons)


def test_four_players_are_named_in_six_taps(app):
    app.tap("menu", "name-all")
    for name in ("Ann", "Bob", "Cy", "Di"):
        app.write(name)
        app.tap("ok")
    assert app.taps == 6
    assert {app.session.settings.names.get(each) for each in Colour} >= {"Ann", "Bob", "Cy", "Di"}


def test_each_territory_that_scores_is_outlined_with_its_sum(app):
    sample(app)
    ranking = app.session.navigator.page.editor.game.result.ranking
    for standing, tiles in zip(ranking, app.nodes(Tiles), strict=True):
        scoring = [each for each in standing.score.territories if each.points]
        sums = sorted(f"{each.size}×{each.crowns}={each.points}" for each in scoring)
        assert sorted(tiles.marks.labels.values()) == sums
        assert sorted(map(len, tiles.marks.territories)) == sorted(each.size for each in scoring)


def test_a_slip_that_changes_no_place_gets_a_quiet_line_that_names_nobody(app):
    sample(app)
    assert ("Green: A domino touches" in app.text, "Pink: " in app.text) == (True, False)
    assert app.text.count("changes no ranking") == 1


def test_a_family_that_only_takes_photos_plays_again_without_the_tracker(app):
    app.read(SAMPLE)
    save(app)
    app.tap("play-again")
    assert ("score" in app.buttons, app.session.tracker.draft) == (True, None)


def test_a_box_that_is_not_ticked_has_no_tick_in_any_colour(app):
    def ticks():
        return sum(icon.name == "check" for icon in app.nodes(Icon))

    app.tap("preferences")
    before = ticks()
    app.tap("harmony")
    assert ticks() == before + 1


def test_dark_mode_changes_the_inks_and_no_word(app):
    app.read(SAMPLE)
    light = app.text
    app.session.is_dark = True
    app.resize(PHONE)
    assert app.text == light
    assert theme.DARK_INKS[theme.INK] in {each.colour for each in app.nodes(Text)}
