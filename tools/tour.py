"""A walk through every screen of the app, stopping at each."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from companion import Colour, Rules, Terrain
from tools.demo_data import NAMES, NOTE, fill_history, film, finished_game, watched_game
from tools.draw_samples import APP_SAMPLES, FIXTURES
from tools.driver import Driver
from tools.filming.script import Moment, misplaced, start_of
from tools.filming.views import watched
from ui.shared import theme
from ui.state import sheets


def tour(app: Driver, pictures: Path) -> Iterator[str]:
    """Yield the name of each stop. The app's data must be new.

    `pictures` is the user's folder of pictures, which `make_photos` has filled.
    """
    game, navigator = app.session.game, app.session.navigator
    yield "home"
    for part in (
        _capture,
        _review,
        _scoring,
        _by_hand,
        _placing,
        _watching,
        _draft,
        _people,
        _history,
        _expansions,
    ):
        yield from part(app, pictures)
        app.session.perform(lambda: game.editor.reset(game.fresh_table()))
        app.catch_up()
        while navigator.pages[1:] or navigator.sheet:
            app.press_back()


def _capture(app: Driver, pictures: Path) -> Iterator[str]:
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


def _review(app: Driver, pictures: Path) -> Iterator[str]:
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


def _scoring(app: Driver, _pictures: Path) -> Iterator[str]:
    app.tap("samples")
    yield "samples"
    app.tap("sample:four-players")
    app.wait_for_reading()
    yield "results"
    app.tap(next(id for id in app.buttons if id.startswith("territory:")))
    yield "territory"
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


def _by_hand(app: Driver, _pictures: Path) -> Iterator[str]:
    app.tap("how-to-play")
    yield "how-to-play"
    app.tap("back", "preferences")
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
    app.tap("done", "add")
    yield "add"
    app.tap("close", "back", "score")
    yield "still-open"


def _placing(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("placing")
    yield "placing-start"
    app.read(pictures / "table.jpg")
    yield "placing-whose"
    app.tap(f"kingdom:{app.seat('Ann')}", "face:L1")
    yield "placing-domino"
    app.tap("face:F0")
    yield "placing-answer"
    app.tap("show-where")
    yield "placing-where"


def _watching(app: Driver, pictures: Path) -> Iterator[str]:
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
    app.tap("result", "save", "draft", *["next"] * 6)
    yield "replay"
    app.tap("back", "delete", "delete-for-good")


def _draft(app: Driver, pictures: Path) -> Iterator[str]:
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


def _people(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("track", "plays:green", "plays:yellow", "swap:blue", "swap:pink", "back")
    app.read(pictures / "table.jpg")
    app.tap(f"whose:{app.seat('Bob')}")
    yield "whose"
    app.tap("colour:blue")
    app.reveal_text("Whose is")
    yield "whose-is-it"
    app.tap("back", "preferences", "swap:blue", "swap:pink")


def _history(app: Driver, _pictures: Path) -> Iterator[str]:
    fill_history(app.session.autosave.store, 14)
    app.tap("history", "add-totals")
    for at, total in enumerate((31, 78, 44, 29)):
        app.tap(f"total:{at}")
        app.write(str(total))
        app.tap("ok")
    yield "totals"
    app.tap("date", "day:less")
    yield "date"
    app.tap("ok", "save", "note")
    app.write(NOTE)
    app.tap("ok")
    yield "game-saved"
    app.tap("bgstats")
    yield "bgstats"
    app.tap("close", "back")
    yield "history"
    app.tap_item(0)
    yield "saved-game"
    app.tap("correct")
    yield "correcting"
    app.tap("done", "back", "by-player")
    yield "filter"
    app.tap("player:1", "tab:players")
    yield "players"
    app.tap_item(0)
    yield "player"
    app.tap("back", "transfer")
    yield "transfer"
    with app.reader_held():
        app.tap("csv")
        yield "exporting"
    app.wait(lambda: "Saved as" in app.text)
    app.tap("import")
    yield "choose-backup"
    app.drop(FIXTURES / "version-1.sqlite")
    app.wait(lambda: "add-them" in app.buttons)
    yield "import"
    app.tap("close", "back", "tab:games", "by-player", "player:0")
    app.tap_item(1)
    app.tap("delete", "delete-for-good", "back", "back-to-dynasty")
    yield "dynasty"


def _expansions(app: Driver, pictures: Path) -> Iterator[str]:
    photo, entries = finished_game(Rules(queendomino=True, giants=True), 5)
    photo.save(pictures / "queens.png", compress_level=1)
    app.read(pictures / "queens.png")
    yield "is-it-queendomino"
    app.tap("back", "track", "queendomino", "giants", "plays:brown")
    yield "setup-five"
    app.tap("challenges", "challenge:local-business-wheat", "challenge:folie-des-grandeurs")
    yield "challenges"
    app.tap("done", "we-drew", "king:red", "king:orange", "king:purple")
    yield "first-order-five"
    app.tap("king:white", "slot:2", "slot:5", "slot:1", "slot:4", "slot:3")
    yield "tracker-five"
    app.tap("numbers")
    yield "numbers-giants"
    app.tap("back", "more", "score-now")
    app.read(pictures / "queens.png")
    if "later" in app.buttons:
        app.tap("later")
    yield "results-expansions"
    red, squares = app.seat("Ann"), entries[0].kingdom.squares
    most_crowns = max(squares, key=lambda cell: squares[cell].crowns)
    app.tap(f"giants:{red}")
    app.stroke(most_crowns)
    yield "giants"
    app.tap("done", f"holdings:{red}", "coins:+9", "towers:more")
    app.tap("building:church", "building:statue", "building:statue")
    yield "coins"
    app.tap("building:queens-tower")
    app.stroke(next(cell for cell in squares if squares[cell].terrain is Terrain.TOWN))
    app.tap("done", "queen", "done")
    app.reveal_text("with the queen")
    yield "sheet"
    app.tap(f"edit:{red}")
    app.stroke(most_crowns)
    yield "face-picker-expansions"
    app.tap("close", "paint")
    yield "paint-towns"
