"""How photos, samples and typed kingdoms join a game."""

from functools import partial

import pytest
from PIL import Image

from companion import Rules, parse_entries
from companion.storage import Store
from tests.helpers import BLUE, FIXTURES, PINK, SAMPLE, rotations
from ui.shared.samples import SAMPLES
from ui.state import pages
from ui.state.actions.table import enter_by_hand


def kingdoms(table):
    return [seat.board.kingdom for seat in table.seats]


LEFT, RIGHT = (Image.open(SAMPLE).crop(box) for box in ((0, 0, 780, 1000), (780, 0, 1600, 1000)))


def test_one_photo_for_each_player_makes_one_game(app):
    app.drop(LEFT, RIGHT)
    assert kingdoms(app.table) == [BLUE, PINK]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_second_photo_offers_to_replace_the_first(app, degrees):
    app.drop(LEFT)
    app.drop(Image.open(SAMPLE).rotate(degrees, expand=True))
    (question,) = app.photo_import.questions
    assert (question.twin, len(app.table.seats)) == (1, 2)
    app.perform(partial(app.photo_import.replace, app.game.editor, question.found, question.twin))
    assert kingdoms(app.table)[0] in rotations(BLUE)[1:]
    assert app.table.result.announcement == "Pink wins with 38 points."


def test_a_cut_off_neighbour_waits_to_be_asked_about(app, photos):
    app.drop(photos / "cut-off.jpg")
    assert isinstance(app.navigator.page, pages.Arrival)
    assert kingdoms(app.table) == [BLUE]
    app.perform(app.navigator.back)
    assert kingdoms(app.game.editor.table) == [BLUE]


@pytest.mark.parametrize("order", [1, -1])
def test_the_edge_of_a_neighbour_with_a_photo_of_its_own_is_not_asked_about(app, photos, order):
    app.drop(*[photos / "cut-off.jpg", RIGHT][::order])
    assert isinstance(app.navigator.page, pages.Results)
    assert set(kingdoms(app.table)) == {BLUE, PINK}


def test_a_bad_file_does_not_stop_the_others(app, home):
    app.drop(b"no image", LEFT, home, home / "gone.jpg")
    assert kingdoms(app.table) == [BLUE]
    assert [cause in app.navigator.sheet.text for cause in ("not a JPEG", "folder", "no such")] == [
        True
    ] * 3


def test_a_ninth_kingdom_is_refused(app):
    editor = app.game.editor
    for _ in range(9):
        app.do(enter_by_hand, app.navigator, editor)
    assert len(editor.table.seats) == 8
    assert "limit of 8" in app.navigator.sheet.text


def test_samples_are_read_for_real_and_stay_out_of_everything(app):
    app.autosave.remember(rules=Rules(size=5, harmony=True))
    results = []
    for sample in SAMPLES:
        app.do(app.photos.offer_samples, app.game.editor)
        app.do(app.photos.read_sample, app.navigator.page.editor, sample)
        app.finish_reading()
        results.append(app.table.result)
        typed = parse_entries((FIXTURES / f"{sample.id}.txt").read_bytes())
        assert {(s.name, s.kingdom, s.sure) for s in results[-1].standings} == {
            (e.name, e.kingdom, True) for e in typed
        }
    four, duel = results
    assert (four.decided_by, [s.legal for s in four.standings].count(False)) == (
        "largest-territory",
        1,
    )
    assert duel.rules.size == 7
    assert (app.game.editor.table.seats, Store().games.all()) == ((), [])


def test_an_open_game_is_never_added_to_or_dropped_unasked(app):
    app.drop(LEFT)
    app.go_home()
    app.drop(RIGHT)
    assert kingdoms(app.game.editor.table) == [BLUE]
    app.answer("save-first")
    app.answer("save-anyway")
    assert kingdoms(app.table) == [PINK]
    assert [game.entries[0].kingdom for game in Store().games.all()] == [BLUE]
    app.go_home()
    app.drop(LEFT)
    app.answer("add-to-game")
    assert kingdoms(app.table) == [PINK, BLUE]
