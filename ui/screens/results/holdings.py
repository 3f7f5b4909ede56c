"""What a photo cannot tell: a Queendomino player's coins and buildings, and figures on squares."""

from collections.abc import Iterator
from functools import partial

from companion import Building
from companion.expansions.holdings import MAX_COUNT
from companion.expansions.queendomino import free_sites, queens_towers
from companion.kingdom import Cell
from companion.messages import counted
from companion.rules import LARGE
from ui.app.widgets.boxes import Box, Part, card, grid, masonry, row
from ui.app.widgets.buttons import TOUCH, Style, Tappable, button, stepper, toggle
from ui.app.widgets.grids import EditableTiles, Marks, beside_photo
from ui.app.widgets.text import Text, heading, hint
from ui.shared import theme
from ui.state import pages
from ui.state.table import holdings as belongings
from ui.state.table.holdings import Token
from ui.view.scaffolds import View, page, staged, undo_button

_LARGER_COINS = 3, 9
_HOW = {
    Token.GIANT: "Tap a crown to put a giant on it. Another tap adds one, or takes them off.",
    Token.QUEENS_TOWER: "Tap the town square that it stands on. It counts as a crown there.",
}


def coins_and_buildings(view: View, here: pages.EditHoldings) -> Box:
    editor, table = here.editor, here.editor.table

    def done() -> None:
        editor.change(belongings.changed(table, here.seat_id))
        view.navigator.back()

    cards = card(*_counts(here)), card(heading("Buildings"), *_buildings(view, here))
    return page(
        view,
        _title(here),
        masonry(2 if view.width > 700 else 1, cards),
        footer=[button("Done", done, "check", Style.PRIMARY)],
        actions=[undo_button(editor)],
        widest=1000,
    )


def _title(here: pages.SeatPage) -> str:
    table = here.editor.table
    standing = table.standing(here.seat_id)
    points = counted(standing.score.total if standing else 0, "point")
    return f"{points} · {table.title(table.seat(here.seat_id))}"


def _counts(here: pages.EditHoldings) -> Iterator[Part]:
    editor, table = here.editor, here.editor.table
    own, standing = belongings.holdings_of(table.seat(here.seat_id)), table.standing(here.seat_id)

    def step(name: str, by: int) -> pages.Action | None:
        count = getattr(own, name) + by
        if not 0 <= count <= MAX_COUNT:
            return None
        return partial(editor.change, belongings.changed(table, here.seat_id, **{name: count}))

    def counter(name: str) -> Box:
        return stepper(name.title(), str(getattr(own, name)), step(name, -1), step(name, 1))

    yield counter("coins")
    yield row(*(button(f"+{coin}", step("coins", coin), "coins") for coin in _LARGER_COINS), gap=6)
    yield counter("knights")
    yield counter("towers")
    hosts = bool(standing and standing.score.has_queen)
    flip = partial(editor.change, belongings.with_queen(table, here.seat_id, hosted=not hosts))
    yield toggle("Hosts the queen", "She goes to the most towers by herself.", hosts, flip)


def _buildings(view: View, here: pages.EditHoldings) -> Iterator[Part]:
    editor, table = here.editor, here.editor.table
    seat = table.seat(here.seat_id)
    owned, kingdom = belongings.holdings_of(seat).buildings, seat.counted.kingdom

    def offer(name: str, worth: str, count: int, action: pages.Action) -> Tappable:
        fill, ink = (Style.CHOSEN if count else Style.PLAIN).value
        parts = (
            Text(name + f" ×{count}" * (count > 1), size=14, bold=True, colour=ink, centred=True),
            Text(worth, size=12, colour=ink if count else theme.MUTED, centred=True),
        )
        shown = Tappable(name, action, *parts, vertical=True, gap=0, pad=(2, 4, 2, 7))
        return shown.filled(fill, radius=12, lip=3)

    def build(building: Building) -> Tappable:
        add = partial(editor.change, belongings.with_building(table, seat.id, building))
        return offer(building.caption, building.explanation, owned.count(building), add)

    site = partial(view.navigator.push, pages.EditTokens(editor, seat.id, Token.QUEENS_TOWER))
    tower = offer("Queen's tower", "1 crown", queens_towers(kingdom) if kingdom else 0, site)
    sites = counted(free_sites(kingdom) if kingdom else 0, "town square")
    yield hint(f"{len(owned)} on {sites}. Another tap adds a copy, or takes them off.")
    yield grid(2, [*map(build, Building), tower], gap=6)


def figures(view: View, here: pages.EditTokens) -> Box:
    editor, seat = here.editor, here.editor.table.seat(here.seat_id)
    board = seat.board

    def on_stroke(stroke: list[Cell]) -> None:
        editor.edit(seat.id, belongings.with_figure(board, stroke[-1], here.figure))

    tiles = EditableTiles(board, Marks(board.unconfirmed), seat.colour, on_stroke, lambda _: board)
    return staged(
        view,
        _title(here),
        beside_photo(tiles),
        heading(here.figure.value, centred=True),
        hint(_HOW[here.figure], centred=True),
        footer=[button("Done", view.navigator.back, "check", Style.PRIMARY)],
        actions=[undo_button(editor)],
        least=TOUCH * min(LARGE, len(board.columns if view.low else board.rows)),
    )
