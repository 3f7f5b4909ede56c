"""Games with the expansions, from the set-up to the saved winner."""

from collections.abc import Iterator
from pathlib import Path

from companion import Rules, Square, Terrain
from tools.demo_data import finished_game
from tools.driver import Driver
from ui.state import pages

_WITH_RESOURCES = Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE, Terrain.GRASSLAND
_BOUGHT = "resource", "merchant", "resource", "building-1", "king", "resource", "archer"


def giants_and_queens(app: Driver, pictures: Path) -> Iterator[str]:
    photo, entries = finished_game(Rules(queendomino=True, giants=True), 5)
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


def court(app: Driver, pictures: Path) -> Iterator[str]:
    app.tap("track", "giants", "queendomino", "court")
    _tick_only(app, "blue", "green")
    yield "setup-court"
    app.tap("we-drew", "king:blue", "usual-order", "slot:1", "slot:2", "slot:3", "slot:4")
    yield "tracker-court"
    photo, entries = finished_game(Rules(), 2)
    photo.save(pictures / "court.png", compress_level=1)
    app.tap("more", "score-now")
    app.read(pictures / "court.png")
    _confirm_doubts(app)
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
    _save(app)
    yield "saved-court"


def royal_wedding(app: Driver, pictures: Path) -> Iterator[str]:
    rules = Rules(expansions=("royal_wedding",))
    colours = rules.colours[:6]
    app.tap("track", "court", "royal_wedding")
    _tick_only(app, *colours)
    yield "setup-wedding"
    app.tap("we-drew", *(f"king:{colour}" for colour in colours[:4]))
    yield "first-order-six"
    app.tap(f"king:{colours[4]}", *(f"slot:{slot}" for slot in (8, 1, 6, 3, 5, 2, 4)))
    yield "tracker-wedding"
    photo, _ = finished_game(rules, len(colours))
    photo.save(pictures / "wedding.png", compress_level=1)
    app.tap("more", "score-now")
    app.read(pictures / "wedding.png")
    _confirm_doubts(app)
    for _ in colours:
        app.tap("enter-holdings", "coins:+3", "done")
    yield "results-wedding"
    _save(app)
    yield "saved-wedding"


def _tick_only(app: Driver, *colours: str) -> None:
    settings = app.session.settings.current
    wrong = [c for c in settings.rules.colours if (c in colours) != (c in settings.players)]
    app.tap(*(f"plays:{colour}" for colour in wrong))


def _confirm_doubts(app: Driver) -> None:
    while isinstance(app.session.navigator.page, pages.Doubts):
        app.tap(next(id for id in app.buttons if id == "yes" or id.startswith("face:")))


def _save(app: Driver) -> None:
    app.tap("save")
    if "save-anyway" in app.buttons:
        app.tap("save-anyway")
    if not isinstance(page := app.session.navigator.page, pages.Game):
        raise LookupError(f"The game was not saved: {app.text}")
    (winner, *_) = app.session.autosave.store.games.get(page.game_id).winners
    app.reveal_text(winner.name)
