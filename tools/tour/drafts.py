"""The tracker, by camera and by hand."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.demo_data import NAMES, film, watched_game
from tools.driver import Driver
from tools.filming.script import Moment, misplaced, start_of
from tools.filming.views import watched


def watching(app: Driver, pictures: Path) -> Iterator[str]:
    moments, tracker = watched_game(), app.session.tracker

    def play_on(played: Sequence[Moment]) -> None:
        app.session.perform(lambda: tracker.step(lambda draft: watched(draft, played)))
        app.catch_up()

    app.tap("track", "we-drew", "king:blue", "king:green", "king:pink")
    app.read(pictures / "round-2.jpg")
    yield "which-dominoes"
    app.tap("as-read")
    yield "followed"
    app.tap("more", "catch-up", *["round:more"] * 8, *(f"king:{c}" for c in NAMES), "carry-on")
    app.read(pictures / "round-5.jpg")
    yield "not-sure"
    app.tap("leave", "undo")
    slip = misplaced(moments, start_of(moments, 6))[0]
    play_on(moments[start_of(moments, 2) : slip])
    os.environ["KINGDOMINO_CAMERA"] = str(film(pictures / "misplaced.jpg", pictures / "slip.avi"))
    app.tap("hands-free")
    app.wait(lambda: "have another look" in app.text)
    yield "ruling-in-play"
    app.tap("no-rulings", "more")
    yield "tracker-menu"
    app.tap("close")
    app.reveal_text("Watching the table")
    yield "hands-free"
    app.tap("hands-free", "more", "rulings", "close")
    play_on(moments[slip : start_of(moments, 9)])
    app.tap("placing", "show-where")
    yield "remembered"
    app.tap("back")
    play_on(moments[start_of(moments, 9) :])
    yield "watched-to-the-end"
    app.tap("result", "save", "review")
    app.wait_for_coach()
    app.tap("in-order:True")
    yield "as-taken"
    app.reveal_text("without bonuses")
    yield "running-scores"
    app.reveal_text("could be known")
    yield "slips"
    app.tap("back", "draft", *["next"] * 6)
    yield "replay"
    app.tap("back", "delete", "delete-for-good")


def draft(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("track", "plays:yellow")
    yield "setup"
    app.tap("we-drew", "king:pink")
    yield "first-order"
    app.tap("king:blue")
    yield "first-round"
    app.tap("numbers", "faces:7", "faces:19", "faces:30", "faces:44")
    app.tap("slot:4", "slot:1", "slot:3")
    app.tap("numbers", "faces:3", "faces:24")
    yield "faces"
    app.tap("keypad:True", "key:3", "key:6", "key:4")
    yield "numbers"
    app.tap("key:8", "slot:4")
    yield "tracker"
    app.tap("hint")
    app.wait_for_coach()
    yield "hint-pick"
    app.tap("done")
    app.tap("more", "taken")
    yield "taken"
    app.tap("back", "more", "catch-up", "king:green")
    yield "catch-up"
    app.tap(*["round:more"] * 11, "king:blue", "king:pink", "carry-on")
    yield "last-round"
    app.tap("score")
    app.read(pictures / "table.jpg")
    app.reveal_text("Taken, but not placed")
    yield "compared"
    app.tap("save")
    yield "before-you-save"
    app.tap("save-anyway", "draft")
    yield "saved-draft"
