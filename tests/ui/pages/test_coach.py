"""Hints and reviews in the app."""

from companion import QUEENDOMINO
from companion.draft.watching.memory import kingdom_so_far
from companion.history.store import Store
from tests.helpers import SAMPLE, draft_of
from tests.ui.cli.shell import run
from tests.ui.steps import name_players, sample, save
from tools.backstage import watched_game
from tools.filming.script import mid_round, start_of
from tools.filming.views import watched
from ui.pages.draft.tracking import Tracking
from ui.pages.scoring.scores import Scores
from ui.view.grids import Tiles

MOMENTS = watched_game()


def join(app, draft):
    Store().drafts.start(draft)
    app.session.shared.poll()
    app.catch_up()
    app.tap("back-to-draft")


def ask(app, control):
    app.tap(control)
    app.wait_for_coach()


def stored():
    return Store().drafts.current().draft


def grids(app):
    return [each for each in app.nodes(Tiles) if len(each.faces) > 2]


def test_a_review_shows_both_kingdoms_and_outlines_what_made_the_difference(app):
    sample(app)
    ask(app, "review")
    assert "Joining your three forests would have added 3 points." in app.text
    app.tap("difference:0")
    (built,) = grids(app)
    app.tap("best:True")
    (best,) = grids(app)
    assert [sum(map(int, each.marks.labels.values())) for each in (built, best)] == [2, 5]
    app.tap("player:1")
    assert "breaks a rule" in app.text
    assert "%" not in app.text
    app.tap("back")
    assert "Green wins!" in app.text


def test_thinking_can_be_called_off(app):
    sample(app)
    with app.reader_held():
        app.tap("review")
        assert "Thinking" in app.text
        app.tap("cancel")
    finished = []
    app.session.jobs.prepare(lambda: finished.append(True))
    app.wait(lambda: finished)
    assert isinstance(app.session.navigator.page, Scores)


def test_the_share_is_on_the_saved_game_and_on_the_players_page(app):
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    save(app)
    assert "Well joined: 77%" in app.text
    app.tap("back", "history", "tab:players")
    app.tap_item(next(at for at, title in enumerate(app.items) if "Ann" in title))
    assert "How well the land was joined\n77%" in app.text


def test_one_photo_of_the_table_gives_a_hint_with_no_question(app, photos):
    truth = mid_round(MOMENTS, 7)
    app.tap("placing", "hint")
    app.read(photos / "mid-round.jpg")
    app.wait_for_coach()
    position, (shown,) = truth.draft.position, grids(app)
    assert shown.castle is truth.draft.players[position.next].colour
    assert {shown.faces[cell] for cell in shown.marks.lit} == position.in_hand.design
    assert "Then pick this one" in app.text
    app.tap("done")
    assert "Yes, it fits" in app.text


def test_without_a_line_in_the_photo_it_asks_whose_kingdom_and_which_domino(app):
    app.tap("placing", "hint")
    app.read(SAMPLE)
    app.tap(f"kingdom:{app.seat('Blue')}", "face:L0", "face:L0")
    app.wait_for_coach()
    assert "This is the only place where it fits." in app.text
    assert "pick" not in app.text


def test_a_hint_that_was_followed_is_noted_in_the_draft(app):
    join(app, before := watched(MOMENTS[0].draft, MOMENTS[: start_of(MOMENTS, 5) + 1]))
    ask(app, "hint")
    found, player = app.session.navigator.page.hint, before.position.next
    app.tap("follow")
    assert isinstance(app.session.navigator.page, Tracking)
    assert stored().position.line[found.slot].king == player
    assert kingdom_so_far(stored(), player) == found.kingdom != kingdom_so_far(before, player)


def test_a_kingdom_that_the_draft_has_not_seen_can_be_shown_to_the_coach(app, photos):
    at = MOMENTS.index(mid_round(MOMENTS, 7))
    join(app, watched(MOMENTS[0].draft, MOMENTS[: at + 1], kingdoms=False))
    ask(app, "hint")
    assert "needs to see your kingdom" in app.text
    app.tap("show-kingdom")
    app.read(photos / "mid-round.jpg")
    app.wait_for_coach()
    assert "Put it on the marked squares" in app.text
    assert "show-kingdom" not in app.buttons


def test_a_hint_closes_when_someone_else_moves_the_draft_on(app):
    join(app, draft_of().number(["1", "2", "3", "48"]))
    ask(app, "hint")
    assert "Pick this one" in app.text
    run("draft", "pick", 1)
    app.session.perform(lambda: None)
    app.catch_up()
    assert isinstance(app.session.navigator.page, Tracking)


def test_a_tracker_that_knows_no_domino_asks_for_one(app):
    join(app, draft_of().pick(1).pick(2).pick(3).pick(4))
    app.tap("hint", "face:F1", "face:W0")
    app.wait_for_coach()
    assert "Put it on the marked squares" in app.text
    assert "cannot say what to pick" in app.text
    app.tap("follow")
    assert len(kingdom_so_far(stored(), 0).squares) == 2
    assert stored().position.moved == 0


def test_in_the_first_round_it_asks_for_the_line(app):
    join(app, draft_of())
    app.tap("hint")
    assert "tap Photo or Dominoes first" in app.text


def test_a_domino_that_cannot_be_there_is_refused_with_the_cause(app):
    app.tap("placing", "hint")
    app.read(SAMPLE)
    app.tap(f"kingdom:{app.seat('Blue')}", "face:M3", "face:M3", "answer:5")
    app.wait_for_coach()
    assert "The box holds no domino of 3-crown mine and 3-crown mine." in app.text
    app.tap("ok")
    assert "another-domino" in app.buttons


def test_with_queendomino_it_says_that_it_cannot_help(app):
    join(app, draft_of(box=QUEENDOMINO))
    app.tap("hint")
    assert "cannot help with Queendomino" in app.text
