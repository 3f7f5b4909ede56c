"""The scores, entry by hand, and whether a domino fits."""

from collections.abc import Iterator
from pathlib import Path

from companion import Colour
from tools.backstage import NAMES
from tools.drivers.driver import Driver


def scoring(app: Driver, _pictures: Path) -> Iterator[str]:
    app.tap("samples")
    yield "samples"
    app.tap("sample:four-players")
    app.wait_for_reading()
    yield "results"
    app.reveal_text("crowns in all")
    yield "territories"
    app.tap("review")
    app.wait_for_coach()
    yield "could-have-scored"
    app.tap("back")
    app.tap(f"look:{app.seat('Green')}")
    yield "fault"
    app.tap("yes")
    yield "ruling"
    app.tap("remove")
    yield "rescored"
    app.tap("rules")
    yield "rules-in-force"
    app.tap("close", "back", "samples", "sample:mighty-duel")
    app.wait_for_reading()
    app.tap(f"edit:{app.seat('Blue')}")
    yield "review-7"
    app.tap("paint")
    yield "paint-7"


def by_hand(app: Driver, _pictures: Path) -> Iterator[str]:
    app.tap("menu")
    yield "menu"
    app.tap("preferences", "language")
    yield "language"
    app.tap("language:None")
    for colour, name in NAMES.items():
        app.tap(f"name:{colour}")
        app.write(name)
        if colour is Colour.PINK:
            yield "naming"
        app.tap("ok")
    yield "players-and-rules"
    app.tap("back", "by-hand")
    app.stroke((2, 2))
    app.tap("brush:forest")
    app.stroke((2, 1), (1, 1), (1, 2), (1, 3))
    app.tap("brush:lake")
    app.stroke((2, 3), (3, 3), (3, 4), (2, 4))
    app.tap("brush:1")
    app.stroke((2, 3))
    yield "by-hand"
    app.tap("done")
    yield "whose-by-hand"
    app.tap("add")
    yield "add"
    app.tap("close", "back", "score")
    yield "still-open"


def placing(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("placing")
    yield "placing-start"
    app.read(pictures / "table.jpg")
    yield "placing-whose"
    app.tap("kingdom:1", "face:W0")
    yield "placing-domino"
    app.tap("face:W0")
    yield "placing-size"
    app.tap("answer:5")
    yield "placing-nowhere"
    app.tap("another-domino", "face:L1", "face:F0")
    yield "placing-answer"
    app.tap("show-where")
    yield "placing-where"
    app.tap("back", "placing", "hint")
    yield "hint-start"
    app.read(pictures / "mid-round.jpg")
    app.wait_for_coach()
    yield "hint"
