"""A whole game against the coach with its review and a puzzle, and the coach at the real table."""

from collections.abc import Iterator
from pathlib import Path

from tools import backstage
from tools.backstage import NAMES
from tools.drivers.driver import Driver


def on_the_screen(app: Driver, _pictures: Path) -> Iterator[str]:
    app.set_up(NAMES)
    app.tap("play-coach")
    yield "play-the-coach"
    app.tap("game:duel", "start")
    app.backstage(backstage.deal_again, 1)
    play(app, turns=4)
    yield "duel"
    app.tap("back", "game:2", "start", "throw-away")
    app.backstage(backstage.deal_again, 1)
    play(app, turns=6)
    app.tap("next-place")
    yield "your-turn"
    app.tap("player:1")
    yield "coachs-kingdom"
    app.tap("own-kingdom")
    play(app)
    yield "game-over"
    app.tap("review")
    app.wait_for_coach()
    yield "review-ending"
    app.tap("first-move", "next-slip")
    yield "slip"
    app.reveal_text("Ann: ")
    yield "who-stands-better"
    app.tap("try")
    move(app)
    app.wait(lambda: "try-again" in app.buttons)
    yield "tried"
    app.tap("back", "back", "back", "puzzles")
    yield "puzzle"
    move(app, is_good=True)
    app.wait(lambda: "Solved!" in app.text)
    yield "puzzle-solved"


def at_the_table(app: Driver, _pictures: Path) -> Iterator[str]:
    app.set_up(dict(list(NAMES.items())[:1]))
    app.tap("track", "coach")
    yield "coach-joins"
    app.tap("we-drew", "king:green", "usual-order")
    yield "coach-needs-line"
    app.tap("coachs-line", "faces:7", "faces:19", "faces:30", "faces:44")
    app.wait(lambda: "coach-moved" in app.buttons)
    yield "coachs-move"


def play(app: Driver, turns: int = 99) -> None:
    """Make poor moves, until the game is over or the person has had so many turns."""
    for turn in range(turns + 1):
        app.wait(lambda: app.backstage(backstage.in_turn) != "coach")
        app.catch_up()
        if turn == turns or not app.backstage(backstage.in_turn):
            return
        move(app)


def move(app: Driver, *, is_good: bool = False) -> None:
    chosen = app.backstage(backstage.move_to_make, is_good)
    if cells := [(row, column) for row, column in chosen["cells"]]:
        app.stroke(*cells)
    app.tap(chosen["button"])
