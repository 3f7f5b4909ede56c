"""Taking a photo, and the questions about it."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.demo_data import film
from tools.draw_samples import APP_SAMPLES
from tools.driver import Driver
from ui.shared import theme
from ui.state import sheets


def capture(app: Driver, pictures: Path) -> Iterator[str]:
    os.environ["KINGDOMINO_CAMERA"] = ""
    app.tap("score")
    app.wait(lambda: "retry" in app.buttons)
    yield "no-camera"
    video = str(film(APP_SAMPLES / "four-players.jpg", pictures / "table.avi"))
    os.environ["KINGDOMINO_CAMERA"] = os.pathsep.join([video, video])
    app.tap("retry")
    app.wait(lambda: "Ready" in app.text)
    yield "camera"
    os.environ["KINGDOMINO_HOST"] = "127.0.0.1"
    app.tap("use-phone")
    yield "phone"
    app.tap("back", "back")
    yield "phones-can-join"
    app.tap("stop-phone")
    yield from _in_browsers_only(app)
    app.tap("score", "open-photo")
    yield "files"
    with app.reader_held():
        app.tap_item(app.items.index("bare.jpg"))
        yield "reading"
    app.wait_for_reading()
    yield "nothing-found"
    app.tap("mark-corners")
    yield "corners"
    app.read(pictures / "table.avi")
    yield "bad-file"
    app.tap("ok")
    app.read(pictures / "unknown.jpg")
    yield "unknown-tiles"
    app.read(pictures / "blurred.jpg")
    yield "hard-to-read"


def _in_browsers_only(app: Driver) -> Iterator[str]:
    shown = {
        "pick-photo": sheets.PickPhoto(app.session.game.editor, camera=True),
        "pick-history": sheets.PickHistory(),
        "hand-over": sheets.HandOver("kingdomino.png", (theme.ART / "emblem.png").read_bytes()),
    }
    for stop, sheet in shown.items():
        app.session.perform(partial(app.session.navigator.open_sheet, sheet))
        app.catch_up()
        yield stop
        app.tap("close")


def review(app: Driver, pictures: Path) -> Iterator[str]:
    app.read(pictures / "cut-off.jpg")
    yield "cut-off"
    app.tap("skip")
    app.read(pictures / "hidden.jpg")
    yield "seen-before"
    app.tap("replace")
    yield "doubt"
    app.tap("later")
    yield "unsure-results"
    app.tap(f"edit:{app.seat('Blue')}")
    yield "review"
    app.stroke((1, 2))
    yield "face-picker"
    app.tap("close", "rows")
    yield "rows"
    app.tap("close", "done")
    app.read(pictures / "stray.jpg")
    yield "stray"
    app.tap("later")
    yield "stray-results"
    app.read(pictures / "far.jpg")
    app.tap("replace", "replace")
    yield "kingdom-missing"
