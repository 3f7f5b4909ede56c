"""Games with the expansions, from the set-up to the saved winner."""

from collections.abc import Iterator
from pathlib import Path

from companion import AGE_OF_GIANTS, QUEENDOMINO, ROYAL_WEDDING, Rules, Square, Terrain
from companion.boxes.queendomino.treasury import TOWN
from tools import backstage
from tools.backstage import NAMES
from tools.demo_data import finished_game
from tools.drivers.driver import Driver
from ui.pages.history.game import SavedGamePage

_WITH_RESOURCES = Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE, Terrain.GRASSLAND
_BOUGHT = "resource", "merchant", "resource", "building-1", "king", "resource", "archer"


def giants_and_queens(app: Driver, pictures: Path) -> Iterator[str]:
    app.set_up(NAMES)
    photo, entries = finished_game(Rules(box=QUEENDOMINO, add_ons=(AGE_OF_GIANTS,)), 5)
    photo.save(pictures / "queens.png", compress_level=1)
    app.read(pictures / "queens.png")
    yield "is-it-queendomino"
    app.tap("back", "track", "expansions", "queendomino", "giants", "plays:brown")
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
    app.confirm_reading()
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
    app.stroke(next(cell for cell in squares if squares[cell].terrain is TOWN))
    app.tap("done", "queen", "done")
    app.confirm_all()
    app.reveal_text("with the queen")
    yield "sheet"
    app.tap(f"edit:{red}")
    app.stroke(most_crowns)
    yield "face-picker-expansions"
    app.tap("close", "paint")
    yield "paint-towns"


def court(app: Driver, pictures: Path) -> Iterator[str]:
    app.set_up(NAMES)
    app.tap("track", "expansions", "court")
    tick_only(app, "blue", "green")
    yield "setup-court"
    app.tap("we-drew", "king:blue", "usual-order", "slot:1", "slot:2", "slot:3", "slot:4")
    yield "tracker-court"
    photo, entries = finished_game(Rules(), 2)
    photo.save(pictures / "court.png", compress_level=1)
    app.tap("more", "score-now")
    app.read(pictures / "court.png")
    app.confirm_reading()
    yield "results-court"
    app.tap("enter-tokens", "done", "enter-tokens", "done", f"court:{app.seat('Ann')}")
    squares = entries[0].kingdom.squares
    bare = [cell for cell, square in squares.items() if square in map(Square, _WITH_RESOURCES)]
    for token, cell in zip(_BOUGHT, bare, strict=False):
        app.tap(f"token:{token}")
        app.stroke(cell)
    yield "court-tokens"
    app.tap("done", f"bonus:{app.seat('Ann')}:merchant")
    app.reveal_text("for each resource around")
    yield "court-sheet"
    save(app)
    yield "saved-court"
    app.tap("picture")
    app.wait(lambda: "Saved as" in app.text or "download" in app.buttons)


def royal_wedding(app: Driver, pictures: Path) -> Iterator[str]:
    rules = Rules(box=ROYAL_WEDDING)
    colours = rules.colours[:6]
    app.set_up(NAMES)
    app.tap("track", "expansions", "royal_wedding")
    tick_only(app, *colours)
    yield "setup-wedding"
    app.tap("we-drew", *(f"king:{colour}" for colour in colours[:4]))
    yield "first-order-six"
    app.tap(f"king:{colours[4]}", *(f"slot:{slot}" for slot in (8, 1, 6, 3, 5, 2, 4)))
    yield "tracker-wedding"
    photo, _ = finished_game(rules, len(colours))
    photo.save(pictures / "wedding.png", compress_level=1)
    app.tap("more", "score-now")
    app.read(pictures / "wedding.png")
    app.confirm_reading()
    for _ in colours:
        app.tap("enter-holdings", "coins:+3", "done")
    yield "results-wedding"
    save(app)
    yield "saved-wedding"


def tick_only(app: Driver, *colours: str) -> None:
    ticked = app.backstage(backstage.ticked)
    wrong = [colour for colour, is_ticked in ticked.items() if is_ticked != (colour in colours)]
    app.tap(*(f"plays:{colour}" for colour in wrong))


def save(app: Driver) -> None:
    app.tap("save")
    if "save-anyway" in app.buttons:
        app.tap("save-anyway")
    if app.backstage(backstage.page_name) != SavedGamePage.__name__:
        raise LookupError(f"The game was not saved: {app.text}")
    app.reveal_text(app.backstage(backstage.last_winner))


def teaching(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("preferences", "my-boxes", "teach")
    app.tap("teach-another")
    yield "which-box"
    app.tap("teach:giants")
    yield "lay-out"
    app.drop(pictures / "giants-swapped.jpg")
    app.wait(lambda: "drop-photo" in app.buttons)
    yield "laid-out"
    app.tap("learn-box")
    app.wait(lambda: "as-seen" in app.buttons)
    yield "misfit"
    app.tap("as-seen", "as-seen")
    yield "glance"
    app.tap("domino:A")
    yield "mend-domino"
    app.tap("ok", "keep-box")
    yield "my-boxes"
    app.tap("forget:1")
    yield "forget-box"
