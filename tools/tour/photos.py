"""Taking a photo, and the questions about it."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.drivers.driver import Driver, LocalDriver
from ui.pages.common.saving import HandOver
from ui.pages.history.importing import PickHistory
from ui.pages.photos.picker import PickPhoto
from ui.shared import theme


def capture(app: Driver, pictures: Path) -> Iterator[str]:
    yield "home"
    app.point_camera_at(None)
    app.tap("score")
    app.wait(lambda: "retry" in app.buttons)
    yield "no-camera"
    app.point_camera_at(pictures / "hidden.jpg")
    app.tap("retry")
    app.wait(lambda: "covers a square" in app.text)
    yield "camera"
    if isinstance(app, LocalDriver):
        yield from _on_a_computer(app)
    else:
        app.tap("open-photo")
        yield "pick-photo"
    with app.reader_held():
        app.drop(pictures / "bare.jpg")
        yield "reading"
    app.wait_for_reading()
    yield "nothing-found"
    app.tap("mark-corners")
    yield "corners"
    (pictures / "notes.pdf").write_text("This is no photo.")
    app.read(pictures / "notes.pdf")
    yield "bad-file"
    app.tap("ok")
    app.read(pictures / "unknown.jpg")
    yield "unknown-tiles"
    app.read(pictures / "blurred.jpg")
    yield "hard-to-read"


def _on_a_computer(app: LocalDriver) -> Iterator[str]:
    os.environ["KINGDOMINO_HOST"] = "127.0.0.1"
    app.tap("use-phone")
    yield "phone"
    app.tap("back", "back")
    yield "phones-can-join"
    app.tap("stop-phone")
    yield from _in_browsers_only(app)
    app.tap("score", "open-photo")
    yield "files"


def _in_browsers_only(app: LocalDriver) -> Iterator[str]:
    """Open these sheets by force, so that their layout is checked too."""
    shown = {
        "pick-photo": PickPhoto(app.session.open_game, camera=True),
        "pick-history": PickHistory(),
        "hand-over": HandOver("kingdomino.png", (theme.ART / "emblem.png").read_bytes()),
    }
    for stop, sheet in shown.items():
        app.session.perform(partial(app.session.navigator.open, sheet))
        app.catch_up()
        yield stop
        app.tap("close")


def review(app: Driver, pictures: Path) -> Iterator[str]:
    app.read(pictures / "cut-off.jpg")
    yield "cut-off"
    app.tap("answer:leave-out", "back")
    app.read(pictures / "hidden.jpg")
    app.tap("throw-away")
    app.wait_for_reading()
    yield "doubt"
    app.tap(f"edit:{app.seat('Blue')}")
    yield "review"
    app.stroke((1, 2))
    yield "face-picker"
    app.tap("close", "rows")
    yield "rows"
    app.tap("close", "done")
    app.confirm_reading()
    app.read(pictures / "stray.jpg")
    yield "stray"
    app.read(pictures / "far.jpg")
    yield "kingdom-missing"


def device(app: Driver, pictures: Path) -> Iterator[str]:
    app.point_camera_at(pictures / "table.jpg")
    app.tap("preferences", "check-device")
    yield "check-device"
    app.tap("check")
    app.wait(lambda: "Trying" not in app.text)
    yield "device-checked"
