"""Origins in the app, for players who mistap and change their minds. The tour has whole games."""

import pytest

from companion import Game, Rules, box_named, parse_entries, parse_kingdom
from companion.draft.watching.follow import with_kingdom
from tests.helpers import draft_of, look_at, save_entries
from tests.ui.steps import on_table, tap_for
from tools.benchmarks.teaching import lessons
from tools.demo_data import finished_game
from tools.tour.origins import ART, RULES
from ui.pages.scoring.scores import Scores
from ui.view.nodes import Button

TOTEM = Rules(box=box_named("totem"))


def score(app, text):
    editor = app.session.open_game
    editor.change(Game.of(parse_entries(text), TOTEM))
    app.session.perform(lambda: app.session.navigator.open(Scores(editor)))
    app.catch_up()


def totems(app):
    standings = app.session.open_game.game.result.standings
    return [[row.name for row in each.score.offered if "totem" in row.name] for each in standings]


def test_a_holder_who_drops_out_of_a_tie_hands_the_totem_on(app):
    score(app, "A: C L0* L0*\n\nB: C L0* L0*\n\nCy: C L0* L0*")
    app.tap("answer:3")
    tap_for(app, "Cy", "totem")
    app.tap("token:natural-resource")
    app.stroke((0, 1))
    app.tap("done")
    assert "Fish totem: who holds it?" in app.text
    app.tap("answer:2")
    assert totems(app) == [[], ["fish-totem"], []]
    assert not app.session.open_game.game.result.questions


def test_only_a_tied_totem_can_be_tapped(app):
    score(app, "A: C L0* L0* / . G0* G0*\n\nB: C L0* L0* / . J0* Q0*")
    app.tap("answer:2", "holdings:1")
    offers = {each.id: each for each in app.nodes(Button) if each.id.startswith("totem:")}
    assert [id for id, each in offers.items() if each.chosen] == ["totem:mammoth"]
    assert [id for id, each in offers.items() if each.enabled] == ["totem:fish"]


def test_a_volcano_whose_fire_was_left_out_is_pointed_out(app):
    score(app, "A: C V1 D0\n\nB: C V1 D0+1")
    assert app.text.count("The fire of 1 volcano is not marked.") == 1


def test_a_saved_game_cannot_become_one_of_a_box_without_its_terrains(app):
    store = app.session.autosave.store
    save_entries(store, parse_entries("A: C D1 D0\n\nB: C J1 J0"), RULES)
    app.tap("history")
    app.tap_item(0)
    app.tap("correct", "rules", "origins")
    assert "saved with deserts and jungles, so it has to stay Kingdomino Origins" in app.text
    assert store.games.get(1).rules.box is RULES.box


def test_a_hint_waits_for_the_fires_that_lie_in_the_kingdom(app):
    app.tap("preferences", "expansions", "origins", "back", "placing", "hint")
    editor, looks = app.session.navigator.page.editor, [look_at("C V1 D0"), look_at("C J0 V2")]
    app.session.perform(lambda: editor.change(editor.game.with_photo(looks)))
    app.catch_up()
    app.tap("kingdom:1", "face:D0", "face:D0")
    assert "hint" not in app.buttons
    app.tap("enter-tokens")
    app.stroke((0, 2))
    app.tap("done")
    app.wait_for_coach()
    assert str(app.session.navigator.page.hint.situation.own.kingdom).split()[-1] == "D0+1"
    assert "Kingdom 2: The fire of 1 volcano is not marked." in app.text


def test_a_hint_from_the_tracker_asks_for_the_fires_too(app):
    draft = draft_of("ABCD", box=RULES.box).number(["28", "1", "2", "3"])
    for line in (["4", "5", "6", "7"], ["8", "9", "10", "11"]):
        draft = draft.pick(4).pick(1).pick(2).pick(3).number(line)
    draft = draft.pick(1).pick(2).pick(3)
    app.session.tracker.start(with_kingdom(draft, draft.position.next, parse_kingdom("C D0 V1")))
    app.session.perform(lambda: app.session.navigator.open(app.session.landmarks.tracker))
    app.catch_up()
    app.tap("hint")
    assert "enter-tokens" in app.buttons


@pytest.fixture
def totem_photo(home):
    photo, entries = finished_game(TOTEM, 3, ART, seed=3)
    photo.save(file := home / "table.jpg", quality=92)
    return file, entries


def teach_origins(app, home):
    app.tap("teach", "teach:origins")
    for at, photo in enumerate(lessons(RULES, ART)):
        (file := home / f"box-{at}.jpg").write_bytes(photo)
        app.drop(file)
        app.wait_for_coach()
    app.tap("learn-box")
    app.wait(lambda: "keep-box" in app.buttons)
    app.tap("keep-box")
    app.wait_for_reading()


def test_a_table_photographed_before_the_box_and_the_mode_were_chosen(app, home, totem_photo):
    file, entries = totem_photo
    app.read(file)
    app.tap("rules", "expansions", "origins", "close")
    teach_origins(app, home)
    assert len(on_table(app)) == len(entries)

    def doubts():
        return sum(len(seat.doubts) for seat in app.session.open_game.game.seats)

    assert doubts() > 20  # In Discovery mode, nothing explains the resources.
    app.tap("rules", "mode:totem", "close")
    assert doubts() <= 5
