"""Games against the coach, their review, and the puzzles that come of it."""

from contextlib import closing
from itertools import count

import pytest

from companion import Colour
from companion.draft.watching.memory import last_seen
from companion.history.store import Store
from companion.players import Level
from tests.helpers import SAMPLE
from tests.ui.steps import name_players, rename, save
from tools import backstage
from tools.drivers.driver import TreeDriver
from tools.tour.coach import move, play
from ui.view.grids import Painter


def start(app, *choices):
    app.set_up({Colour.BLUE: "Ann"})
    app.tap("play-coach", *choices, "start")
    app.backstage(backstage.deal_again, 1)


def game(app):
    return app.session.autosave.screen_game


def laid(app):
    (board,) = app.nodes(Painter)
    return {cell: board.faces[cell] for each in board.marks.territories for cell in each}


@pytest.fixture
def reviewed(app):
    start(app)
    play(app)
    app.tap("review")
    app.wait_for_coach()
    return app


def test_taps_turn_the_domino_through_the_legal_places_and_only_the_pick_makes_the_move(app):
    start(app)
    play(app, turns=2)
    before, pick = game(app), next(id for id in app.buttons if id.startswith("pick:"))
    app.tap(pick)
    assert "First place your domino" in app.text
    app.stroke((1, 1))
    ways = [laid(app)]
    app.stroke((1, 1))
    assert laid(app) not in ways
    assert all((1, 1) in way for way in (*ways, laid(app)))
    app.stroke((2, 2))
    assert "must touch the castle" in app.text
    assert game(app) == before

    app.stroke((0, 1), (0, 2))
    app.tap(pick)
    first, second = before.situation.domino.halves
    assert last_seen(game(app).draft, before.person) == {(0, 1): first, (0, 2): second}
    app.tap("undo")
    assert game(app) == before


def test_a_game_goes_on_after_the_app_was_killed_and_is_not_replaced_unasked(app, home):
    start(app, "game:3", "level:3")
    play(app, turns=3)
    with closing(TreeDriver(home / "data")) as again:
        assert (game(again), game(again).level) == (game(app), Level.STRONG)
        play(again, turns=1)
        again.tap("back", "play-coach", "start")
        assert "A game is still open" in again.text
        again.tap("go-on")
        assert "Round 5" in again.text


def test_a_whole_game_stays_out_of_the_records(reviewed):
    assert (list(Store().games.all()), Store().drafts.all()) == ([], [])
    assert "slips cost about" in reviewed.text


def test_a_review_that_ran_out_of_time_says_so_and_can_be_given_more(app, monkeypatch):
    start(app)
    play(app)
    monkeypatch.setattr("companion.coach.thinking.monotonic", count(step=0.04).__next__)
    app.tap("review")
    app.wait_for_coach()
    assert "moves were judged" in app.text
    app.tap("think-longer")
    app.wait_for_coach()
    assert "moves were judged" not in app.text
    app.tap("back")
    assert "The game is over" in app.text


def test_a_tried_move_gets_the_value_that_the_review_gave_it(reviewed):
    reviewed.tap("first-move", "next-slip")
    page = reviewed.session.navigator.page
    verdict = page.stories[page.shown].reviewed.verdicts[page.step]
    reviewed.tap("try")
    move(reviewed)
    reviewed.wait_for_coach()
    assert reviewed.session.navigator.page.tried.played == verdict.played


def test_a_puzzle_hides_its_answer_until_it_is_solved_or_given_up(reviewed):
    app, (report,) = reviewed, Store().reports.of("Ann")
    app.tap("puzzles")
    move(app)
    app.wait_for_coach()
    assert "There is a better move." in app.text
    assert "plan:1" not in app.buttons
    app.tap("give-up", "next-puzzle")
    move(app, is_good=True)
    app.wait_for_coach()
    assert "Solved!" in app.text
    left = [report.puzzles[0], *report.puzzles[2:]]
    assert Store().reports.of("Ann")[0].open_puzzles == left

    app.tap("back", "back", "review")
    assert "Thinking" not in app.text
    assert Store().reports.of("Ann")[0].open_puzzles == left


def test_a_players_page_has_their_puzzles_under_any_new_name(reviewed):
    app = reviewed
    app.tap("back", "back", "back")
    name_players(app, blue="Ann", pink="Zoë")
    app.read(SAMPLE)
    save(app)
    app.tap("back", "history", "tab:players")
    app.tap_item(next(at for at, title in enumerate(app.items) if "Ann" in title))
    rename(app, "rename", "Anna")
    assert "of the moves were good" in app.text
    app.tap("forget-reports", "forget")
    assert "puzzles" not in app.buttons


def test_at_the_table_it_says_where_its_king_goes_and_brings_its_kingdom_to_the_scores(app):
    app.set_up({Colour.BLUE: "Ann"})
    app.tap("track", "coach", "we-drew", "king:green", "usual-order", "slot:1")
    tracker = app.session.tracker
    assert (tracker.draft.position.moved, "Show the coach the new line" in app.text) == (0, True)
    labels = iter(map(str, range(48, 0, -2)))
    while not (position := tracker.draft.position).finished:
        if not position.line[0].domino:
            line = [next(labels) for _ in range(4)]
            app.session.perform(lambda line=line: tracker.step(lambda draft: draft.number(line)))
            app.catch_up()
        if position.next in tracker.draft.coaches:
            app.wait(lambda: "coach-moved" in app.buttons)
            slot = int(app.text.partition("king on place ")[2][0])
            if other := set(tracker.draft.position.free_slots) - {slot}:
                app.tap(f"slot:{min(other)}", "stay")
            app.tap("coach-moved")
            assert tracker.draft.position.lines[position.round - 1][slot - 1].king == position.next
        else:
            app.tap(f"slot:{position.free_slots[0]}")
    app.tap("score")
    assert not app.session.open_game.game.entries
    app.read(SAMPLE)
    *_, own = app.session.open_game.game.entries.values()
    assert own.colour is Colour.GREEN
    assert len(own.kingdom.squares) >= 20
