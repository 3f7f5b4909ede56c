"""The tracker, by camera and by hand."""

from collections.abc import Iterator
from pathlib import Path

from tools import backstage
from tools.backstage import NAMES, watched_game
from tools.drivers.driver import Driver
from tools.filming.script import misplaced, start_of


def watching(app: Driver, pictures: Path) -> Iterator[str]:
    moments = watched_game()

    def play_on(start: int, stop: int, *, kingdoms: bool = True) -> None:
        app.backstage(backstage.play_on, start, stop, kingdoms)
        app.catch_up()

    app.set_up(NAMES)
    app.tap("track", "we-drew", "king:blue", "king:green", "king:pink")
    app.read(pictures / "round-2.jpg")
    yield "which-dominoes"
    app.tap("as-read")
    yield "followed"
    app.tap("more", "catch-up", *["round:more"] * 8, *(f"king:{c}" for c in NAMES), "carry-on")
    app.read(pictures / "round-5.jpg")
    yield "not-sure"
    app.tap("leave", "undo")
    play_on(start_of(moments, 6), start_of(moments, 6) + 1, kingdoms=False)
    yield "guessed-round"
    app.tap("round-is-wrong")
    yield "which-round"
    app.tap("back", "undo")
    slip = misplaced(moments, start_of(moments, 6))[0]
    play_on(start_of(moments, 2), slip)
    app.point_camera_at(pictures / "misplaced.jpg")
    app.tap("hands-free")
    app.wait(lambda: "have another look" in app.text)
    yield "ruling-in-play"
    app.tap("no-rulings", "more")
    yield "tracker-menu"
    app.tap("close")
    app.reveal_text("Watching the table")
    yield "hands-free"
    app.tap("hands-free", "more", "rulings", "close")
    play_on(slip, start_of(moments, 9))
    app.tap("placing", "show-where")
    yield "remembered"
    app.tap("back")
    play_on(start_of(moments, 9), len(moments))
    yield "watched-to-the-end"
    app.tap("result", "save", "review")
    app.wait_for_coach()
    app.tap("in-order:True")
    yield "as-taken"
    app.tap("best:True", "difference:0")
    yield "best-kingdom"
    app.tap(*["previous"] * 6)
    yield "replay"


def draft(app: Driver, pictures: Path) -> Iterator[str]:
    app.set_up(NAMES)
    app.tap("track", "plays:yellow")
    yield "setup"
    app.tap("we-drew", "king:pink")
    yield "first-order"
    app.tap("king:blue")
    yield "edition"
    app.tap("edition:2")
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
    yield "player-missing"
    app.tap("save")
    yield "before-you-save"
    app.tap("mend", "answer:sat-out")
    app.reveal_text("Taken, but not placed")
    yield "compared"
    app.tap("save", "draft")
    yield "saved-draft"
