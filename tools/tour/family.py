"""Counting together, and learning to play."""

from collections.abc import Iterator
from pathlib import Path

from companion import Colour
from tools import backstage
from tools.backstage import NAMES
from tools.drivers.driver import Driver


def counting(app: Driver, pictures: Path) -> Iterator[str]:
    app.set_up({colour: NAMES[colour] for colour in (Colour.BLUE, Colour.PINK)})
    app.tap("counting")
    app.read(pictures / "table.jpg")
    app.confirm_all()
    app.tap(f"counts:{app.seat('Zoë')}")
    yield "count-invitation"
    app.tap("count")
    while (exercise := app.backstage(backstage.exercise))["size"] < 4:
        app.tap("counted", f"product:{exercise['points']}", "next")
    first, second, *others = (tuple(cell) for cell in exercise["cells"])
    app.stroke(first)
    app.stroke(second)
    yield "count-squares"
    for cell in others:
        app.stroke(cell)
    yield "count-crowns"
    app.tap("counted")
    yield "count-product"
    app.tap("pad", "key:9", "key:9")
    yield "count-pad"
    app.tap("ok")
    yield "count-help"
    app.tap(f"product:{exercise['points']}")
    yield "count-right"
    app.tap("next")
    while "counted" in app.buttons:
        app.tap("counted", f"product:{app.backstage(backstage.exercise)['points']}", "next")
    yield "count-total"
    app.tap("next", "next")
    yield "count-last-place"
    app.tap("next")
    yield "count-winner"


def lesson(app: Driver, _pictures: Path) -> Iterator[str]:
    app.tap("how-to-play")
    yield "how-to-play"
    app.tap("learn")
    app.stroke((0, 1))
    yield "lesson-goal"
    app.tap("next", "back:7", "back:45")
    yield "lesson-line"
    app.tap("next", "domino:7")
    yield "lesson-turn"
    app.tap("domino:24", "next")
    app.stroke((0, 1))
    yield "lesson-half"
    app.tap("next")
    app.stroke((3, 1))
    app.stroke((3, 2))
    yield "lesson-refused"
    app.tap("next", "discard")
    yield "lesson-too-wide"
    app.tap("next", "discard")
    yield "lesson-discard"
    app.tap("next")
    yield "lesson-count"
