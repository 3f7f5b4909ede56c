"""Teaching a box through the screens."""

from contextlib import closing

from companion import AGE_OF_GIANTS, judge, parse_entries
from tools.drivers.driver import TreeDriver


def lay_out(app, *photos):
    app.drop(*photos)
    app.wait(lambda: "drop-photo" in app.buttons)


def learn(app):
    app.tap("learn-box")
    app.wait_for_coach()


def test_unknown_art_offers_teaching_and_is_then_scored(app, home, mosaic_photos):
    app.read(mosaic_photos / "game.jpg")
    app.tap("teach", "teach:kingdomino")
    lay_out(app, *sorted(mosaic_photos.glob("teach-*")))
    assert "48 of 48 dominoes" in app.text
    learn(app)
    app.tap("keep-box")
    assert "The app now knows Kingdomino" in app.text
    right = judge(parse_entries((mosaic_photos / "game.txt").read_text()))
    app.wait(lambda: f"With {right.winners[0].score.total} points" in app.text)
    with closing(TreeDriver(home / "data")) as again:
        assert len(again.session.autosave.boxes) == 1


def test_an_expansion_that_is_taught_for_a_photo_is_played_with(app, mosaic_photos, photos):
    app.read(mosaic_photos / "game.jpg")
    app.tap("teach", "teach-another", "teach:giants")
    lay_out(app, photos / "giants-swapped.jpg")
    learn(app)
    app.tap("as-seen", "as-seen", "keep-box")
    assert AGE_OF_GIANTS in app.session.open_game.game.rules.add_ons


def test_a_photo_counts_once_and_back_asks_before_losing_it(app, mosaic_photos):
    app.tap("preferences", "my-boxes", "teach", "teach:kingdomino")
    first, second = sorted(mosaic_photos.glob("teach-*"))
    lay_out(app, first, first)
    assert "24 of 48" in app.text
    app.tap("back", "stay")
    lay_out(app, second)
    learn(app)
    assert "keep-box" in app.buttons


def test_a_box_is_kept_only_once_each_misfit_is_decided(app, photos):
    app.tap("preferences", "my-boxes", "teach", "teach-another", "teach:giants")
    lay_out(app, photos / "giants-swapped.jpg")
    learn(app)
    app.tap("as-seen")
    assert "keep-box" not in app.buttons
    app.tap("as-listed", "domino:49", "half-0:M2", "half-1:S0", "swap-halves", "ok", "keep-box")
    own = {each.label: str(each) for each in app.session.settings.rules.own_dominoes}
    assert (sorted(own["D"].split()), own["49"]) == (["F2", "L1"], "S0 M2")

    app.tap("rename:1")
    app.write("<Ours>")
    app.tap("ok")
    assert "<Ours>" in app.text
    app.tap("forget:1", "forget-box")
    assert (app.session.autosave.boxes, app.session.settings.rules.own_dominoes) == ((), ())
