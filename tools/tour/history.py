"""People, and their saved games."""

from collections.abc import Iterator
from pathlib import Path

from tools.demo_data import NOTE, fill_history
from tools.draw_samples import FIXTURES
from tools.driver import Driver


def people(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("track", "plays:green", "plays:yellow", "swap:blue", "swap:pink", "back")
    app.read(pictures / "table.jpg")
    app.tap(f"whose:{app.seat('Bob')}")
    yield "whose"
    app.tap("colour:blue")
    app.reveal_text("Whose is")
    yield "whose-is-it"
    app.tap("back", "preferences", "swap:blue", "swap:pink")


def games(app: Driver, _pictures: Path) -> Iterator[str]:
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
