"""People, and their saved games."""

from collections.abc import Iterator
from pathlib import Path

from companion import Colour
from tools import backstage
from tools.backstage import NAMES
from tools.demo_data import NOTE
from tools.drawing.draw_samples import FIXTURES
from tools.drivers.driver import Driver


def people(app: Driver, pictures: Path) -> Iterator[str]:
    app.set_up({colour: NAMES[colour] for colour in (Colour.BLUE, Colour.GREEN, Colour.YELLOW)})
    app.read(pictures / "table.jpg")
    yield "whose-is-it"
    app.tap("answer:green", "answer:sat-out", f"whose:{app.seat('Ann')}")
    yield "whose"
    app.tap("close", "save", "back")
    app.read(pictures / "table.jpg")
    yield "same-players"
    app.tap("answer:others", "save")
    yield "saved-without-names"
    app.tap("correct")
    app.tap(f"edit:{app.seat('Blue')}")
    yield "correcting-by-the-photo"
    app.tap("photo")
    yield "table-photo"


def games(app: Driver, _pictures: Path) -> Iterator[str]:
    app.set_up(NAMES)
    app.backstage(backstage.add_games, 14)
    app.catch_up()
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
    app.tap("versions")
    yield "versions"
    app.tap("back", "send")
    yield "send"
    app.tap("close")
    app.tap("bgstats")
    yield "bgstats"
    app.tap("close", "back")
    yield "history"
    app.tap_item(1)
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
    app.wait(lambda: "Saved as" in app.text or "download" in app.buttons)
    app.tap(*{"close"}.intersection(app.buttons), "import")
    yield "choose-backup"
    app.drop(FIXTURES / "version-1.sqlite")
    app.wait(lambda: "add-them" in app.buttons)
    yield "import"
    app.tap("close", "back", "tab:games", "by-player", "player:0")
    app.tap_item(1)
    app.tap("delete", "delete-it", "undo")
    yield "undo"
    app.tap("close", "bin")
    yield "bin"
    app.tap("back", "tab:dynasties")
    yield "dynasties"
    app.tap("new-dynasty")
    yield "new-dynasty"
    app.tap("back", "back", "back-to-dynasty")
    yield "dynasty"


def own_scores(app: Driver, pictures: Path) -> Iterator[str]:
    (sheet := pictures / "scores.csv").write_text("Ann;Bob")
    app.drop(sheet)
    app.wait(lambda: "ok" in app.buttons)
    yield "sheet-refused"
    sheet.write_text("Date,Ann,Bob\n1/2/2026,45,52\n3/4/2026,61,61\n")
    app.tap("ok")
    app.drop(sheet)
    app.wait(lambda: "answer:day-first" in app.buttons)
    yield "sheet-question"
    app.tap("answer:day-first")
    app.wait(lambda: "add-them" in app.buttons)
    yield "sheet-preview"
    app.tap("add-them")
    app.wait(lambda: "tab:games" in app.buttons)
    app.tap_item(0)
    app.tap("correct", "winner:1")
    yield "tie"
