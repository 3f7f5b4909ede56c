"""Kingdomino Origins in each of its modes, from the set-up to the saved winner."""

from collections.abc import Iterator
from pathlib import Path

from companion import QuestionKind, Rules, box_named, judge, parse_kingdom
from tools.backstage import NAMES
from tools.benchmarks.teaching import lessons
from tools.demo_data import finished_game
from tools.drawing.draw_samples import FlavouredArt
from tools.drivers.driver import Driver
from tools.tour.expansions import save, tick_only

RULES = Rules(box=box_named("origins"))
ART = FlavouredArt(RULES.box)
_BY_PLACE = "Ann", "Zoë", "Bob"
"""Who gets each kingdom, since the questions go through the photo row by row."""
_PAINTED = "C G0 G0 G0 V1", "C D0 G0 G0 L0"
_HUT = 2
"""The row and the column at which it is painted."""


def discovery(app: Driver, pictures: Path) -> Iterator[str]:
    _set_up(app, "origins", "blue", "green", "pink")
    yield "setup-origins"
    app.tap("draw-for-us", "slot:1", "slot:2", "slot:4")
    yield "tracker-origins"
    photo, entries = finished_game(RULES, 3, ART)
    photo.save(pictures / "origins.png", compress_level=1)
    app.tap("more", "score-now")
    app.read(pictures / "origins.png")
    _teach(app, pictures)
    app.confirm_all((QuestionKind.FINISHED, QuestionKind.OWNER))
    yield "which-fires"
    for entry, name in zip(entries, _BY_PLACE, strict=True):
        if not entry.kingdom.with_tokens:
            continue
        app.tap(f"origins:{app.seat(name)}")
        for cell, square in entry.kingdom.with_tokens.items():
            app.tap(f"token:{square.tokens[0].name}")
            app.stroke(cell)
        if name == "Bob":
            yield "fires"
        app.tap("done")
    app.confirm_all()
    winner = judge(entries, RULES).winners[0]
    app.reveal_text(f"{_BY_PLACE[entries.index(winner.entry)]} wins")
    yield "results-origins"
    save(app)


def totem(app: Driver, _pictures: Path) -> Iterator[str]:
    yield from _paint(app, "totem")
    app.tap("enter-tokens")
    app.stroke((_HUT, _HUT + 3))
    app.tap("done")
    app.reveal_text("Mammoth totem: who holds it?")
    yield "totem-tie"
    app.confirm_all()
    app.tap(f"holdings:{app.seat('Ann')}")
    yield "totems"
    app.tap("done")
    save(app)
    yield "saved-totem"


def tribe(app: Driver, _pictures: Path) -> Iterator[str]:
    yield from _paint(app, "tribe")
    app.tap("enter-tokens", "token:natural-resource")
    app.stroke((_HUT, _HUT + 1))
    app.tap("token:hunter")
    app.stroke((_HUT, _HUT + 1))
    yield "cavemen"
    app.tap("done")
    app.confirm_all()
    app.reveal_text("Hunter")
    yield "results-tribe"
    save(app)


def _set_up(app: Driver, mode: str, *colours: str) -> None:
    app.set_up(NAMES)
    app.tap("track", "expansions", "origins", f"mode:{mode}")
    tick_only(app, *colours)


def _teach(app: Driver, pictures: Path) -> None:
    app.tap("teach", "teach:origins")
    for at, photo in enumerate(lessons(RULES, ART)):
        (file := pictures / f"origins-{at}.jpg").write_bytes(photo)
        app.drop(file)
        app.wait(lambda: "drop-photo" in app.buttons)
    app.tap("learn-box")
    app.wait(lambda: "keep-box" in app.buttons)
    app.tap("keep-box")
    app.wait_for_reading()


def _paint(app: Driver, mode: str) -> Iterator[str]:
    """Start a game of two, and then paint its kingdoms."""
    _set_up(app, mode, "blue", "green")
    app.tap("we-drew", "king:blue", "slot:1", "slot:4", "slot:2", "slot:3")
    app.tap("more", "score-now", "by-hand")
    for at, kingdom in enumerate(map(parse_kingdom, _PAINTED)):
        if at:
            app.tap("add", "by-hand")
        app.stroke((_HUT, _HUT))
        for (_, column), square in kingdom.squares.items():
            app.tap(f"brush:{square.terrain}")
            app.stroke((_HUT, _HUT + column))
            if square.crowns:
                app.tap(f"brush:{square.crowns}")
                app.stroke((_HUT, _HUT + column))
        if not at and mode == "totem":
            yield "paint-origins"
        app.tap("done")
    app.confirm_all((QuestionKind.FINISHED, QuestionKind.OWNER))
