"""A walk through every screen of the app, stopping at each."""

import os
from collections.abc import Iterator
from pathlib import Path

from companion import Colour, Rules, Terrain
from tools.demo_data import NAMES, fill_history, film, finished_game, make_photos
from tools.draw_samples import APP_SAMPLES
from tools.robot import ESCAPE, Robot
from ui.app.widgets.text import Text
from ui.platform.desktop.webcam import Feed


def tour(robot: Robot, home: Path) -> Iterator[str]:
    """Needs `HOME` set to `home`, and a robot whose data is new."""
    make_photos(home / "Pictures")
    game = robot.session.game
    yield "home"
    for part in (_capture, _scoring, _by_hand, _placing, _draft, _history, _expansions):
        yield from part(robot, home / "Pictures")
        robot.session.perform(lambda: game.editor.reset(game.fresh_table()))
        robot.frames()
        while robot.session.navigator.pages[1:] or robot.session.navigator.sheet:
            robot.press(ESCAPE)


def _read(robot: Robot, photo: Path) -> None:
    robot.drop(photo)
    robot.wait_for_reading()


def _capture(robot: Robot, pictures: Path) -> Iterator[str]:
    os.environ["KINGDOMINO_CAMERA"] = ""
    robot.tap("Score the table")
    robot.wait(lambda: robot.session.camera.feed is Feed.MISSING)
    yield "no-camera"
    video = str(film(APP_SAMPLES / "four-players.jpg", pictures / "table.avi"))
    os.environ["KINGDOMINO_CAMERA"] = os.pathsep.join([video, video])
    robot.tap("Look for a camera again")
    robot.wait(lambda: robot.session.camera.feed is Feed.LIVE)
    robot.wait(lambda: "Ready" in robot.text)
    yield "camera"
    os.environ["KINGDOMINO_HOST"] = "127.0.0.1"
    robot.tap("Use my phone")
    yield "phone"
    robot.tap("Stop")
    robot.tap("Score the table")
    robot.tap("Open a photo")
    yield "files"
    with robot.reader_held():
        robot.tap("bare.jpg")
        yield "reading"
    robot.wait_for_reading()
    yield "nothing-found"
    robot.tap("Mark the corners")
    yield "corners"
    _read(robot, pictures / "table.avi")
    yield "bad-file"
    robot.tap("OK")
    _read(robot, pictures / "unknown.jpg")
    yield "unknown-tiles"
    _read(robot, pictures / "blurred.jpg")
    yield "hard-to-read"
    _read(robot, pictures / "cut-off.jpg")
    yield "cut-off"
    robot.tap("Leave it out")
    _read(robot, pictures / "hidden.jpg")
    yield "seen-before"
    robot.tap("Replace it")
    yield "doubt"
    robot.tap("Later")
    yield "unsure-results"
    robot.tap("Edit Blue")
    yield "review"
    robot.stroke((1, 2))
    yield "face-picker"
    robot.tap("Close")
    robot.tap("Rows")
    yield "rows"
    robot.tap("Close")
    robot.tap("Done")
    _read(robot, pictures / "stray.jpg")
    yield "stray"
    robot.tap("Later")
    yield "stray-results"
    _read(robot, pictures / "far.jpg")
    robot.tap("Replace it")
    robot.tap("Replace it")
    yield "kingdom-missing"


def _scoring(robot: Robot, _pictures: Path) -> Iterator[str]:
    robot.tap("Try a sample")
    yield "samples"
    robot.tap("Four players")
    robot.wait_for_reading()
    yield "results"
    robot.tap("lake 8×4 = 32")
    yield "territory"
    robot.tap("Look at Green")
    yield "fault"
    robot.tap("Yes, they are right")
    yield "ruling"
    robot.tap("Remove this domino")
    yield "rescored"
    robot.tap("Rules in force")
    yield "rules-in-force"
    robot.tap("Close")
    robot.press(ESCAPE)
    robot.tap("Try a sample")
    robot.tap("Mighty Duel")
    robot.wait_for_reading()
    robot.tap("Edit Blue")
    yield "review-7"
    robot.tap("Paint")
    yield "paint-7"


def _by_hand(robot: Robot, _pictures: Path) -> Iterator[str]:
    robot.tap("Easy to forget")
    yield "reminders"
    robot.tap("Back")
    robot.tap("Players and rules")
    for colour, name in NAMES.items():
        robot.tap(f"Name {colour}")
        robot.write(name)
        if colour is Colour.PINK:
            yield "naming"
        robot.tap("OK")
    yield "players-and-rules"
    robot.tap("Back")
    robot.tap("Enter by hand")
    robot.stroke((2, 2))
    robot.tap("forest")
    robot.stroke((2, 1), (1, 1), (1, 3))
    robot.tap("lake")
    robot.stroke((2, 3), (3, 3), (3, 4), (2, 4))
    robot.tap("1 crown")
    robot.stroke((2, 3))
    yield "by-hand"
    robot.tap("Done")
    robot.tap("Add a kingdom")
    yield "add"
    robot.tap("Close")
    robot.tap("Back")
    robot.tap("Score the table")
    yield "still-open"


def _placing(robot: Robot, pictures: Path) -> Iterator[str]:
    robot.tap("Can I place this?")
    yield "placing-start"
    _read(robot, pictures / "table.jpg")
    yield "placing-whose"
    robot.tap("Ann")
    robot.tap("1-crown lake")
    yield "placing-domino"
    robot.tap("plain forest")
    yield "placing-answer"
    robot.tap("Show where")
    yield "placing-where"


def _draft(robot: Robot, pictures: Path) -> Iterator[str]:
    robot.tap("Track a draft")
    robot.tap("yellow plays")
    yield "setup"
    robot.tap("We drew the kings")
    robot.tap("Zoë")
    yield "first-order"
    robot.tap("Ann")
    yield "first-round"
    for labels in (("7", "19", "31", "44"), ("3", "24", "36", "48")):
        robot.tap("Numbers")
        for label in labels[:3]:
            robot.tap(label)
        if "3" in labels:
            yield "numbers"
        robot.tap(labels[3])
        for slot in (4,) if "3" in labels else (4, 1, 3):
            robot.tap(f"Slot {slot}")
    yield "tracker"
    robot.tap("Taken")
    yield "taken"
    robot.tap("Back")
    robot.tap("Catch up")
    robot.tap("Bob")
    yield "catch-up"
    for _ in range(11):
        robot.tap("Round plus")
    for name in ("Ann", "Zoë", "Carry on"):
        robot.tap(name)
    yield "last-round"
    robot.tap("Score the table")
    _read(robot, pictures / "table.jpg")
    robot.reveal(next(text for text in robot.widgets(Text) if "never taken" in text.words))
    yield "compared"


def _history(robot: Robot, _pictures: Path) -> Iterator[str]:
    fill_history(robot.session.autosave.store, 14)
    robot.tap("History")
    yield "history"
    robot.tap(next(name for name in robot.buttons if "2026" in name))
    yield "saved-game"
    robot.tap("Back")
    robot.tap("Players")
    yield "players"
    robot.tap("Dynasty")
    yield "dynasty"
    robot.tap("Start a new dynasty")
    yield "new-dynasty"


def _expansions(robot: Robot, pictures: Path) -> Iterator[str]:
    photo, entries = finished_game(Rules(queendomino=True, giants=True), 5)
    photo.save(pictures / "queens.png")
    _read(robot, pictures / "queens.png")
    yield "is-it-queendomino"
    robot.tap("Back")
    for name in ("Track a draft", "Queendomino", "Age of Giants", "brown plays"):
        robot.tap(name)
    yield "setup-five"
    for name in ("Challenges", "Local Business: wheat", "Folie des Grandeurs"):
        robot.tap(name)
    yield "challenges"
    for name in ("Done", "We drew the kings", "Red", "Orange", "Purple"):
        robot.tap(name)
    yield "first-order-five"
    for name in ("White", "Slot 2", "Slot 5", "Slot 1", "Slot 4", "Slot 3"):
        robot.tap(name)
    yield "tracker-five"
    robot.tap("Numbers")
    yield "numbers-giants"
    robot.tap("Back")
    robot.tap("Score now")
    _read(robot, pictures / "queens.png")
    if "Later" in robot.buttons:
        robot.tap("Later")
    yield "results-expansions"
    robot.tap("Giants of Red")
    squares = entries[0].kingdom.squares
    robot.stroke(max(squares, key=lambda cell: squares[cell].crowns))
    yield "giants"
    for name in ("Done", "Coins of Red", "+9", "Towers plus", "Church", "Statue", "Statue"):
        robot.tap(name)
    yield "coins"
    robot.tap("Queen's tower")
    robot.stroke(next(cell for cell in squares if squares[cell].terrain is Terrain.TOWN))
    for name in ("Done", "Hosts the queen", "Done"):
        robot.tap(name)
    robot.reveal(next(text for text in robot.widgets(Text) if "with the queen" in text.words))
    yield "sheet"
    robot.tap("Edit Red")
    robot.stroke(max(squares, key=lambda cell: squares[cell].crowns))
    yield "face-picker-expansions"
    robot.tap("Close")
    robot.tap("Paint")
    yield "paint-towns"
