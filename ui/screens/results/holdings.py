"""What a photo cannot tell: a Queendomino player's coins and buildings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from companion import Building
from companion.expansions.holdings import MAX_COUNT
from companion.expansions.queendomino import TOWER_TOKENS, free_sites, n_town_squares, queens_towers
from companion.messages import msg, n_crowns
from ui.screens.boards import points_and_name, table_undo
from ui.screens.context import View
from ui.screens.results.buildings import building_picture, queens_tower_picture
from ui.screens.results.tokens import open_tokens
from ui.shared import theme
from ui.state import pages
from ui.state.table.holdings import (
    holdings_of,
    with_building,
    with_holdings,
    with_queen,
)
from ui.view.boxes import Part, card, grid, masonry, row
from ui.view.controls import Style, button, stepper, tappable, toggle
from ui.view.nodes import Action, Box, Button, Text
from ui.view.scaffolds import page
from ui.view.text import heading, hint

_LARGER_COINS = 3, 9


def edit_holdings(view: View, here: pages.EditHoldings) -> Box:
    editor, table = here.editor, here.editor.table

    def done() -> None:
        """Leave, and take a page left untouched to mean that the player has nothing."""
        editor.change(with_holdings(table, here.seat_id, holdings_of(table.seat(here.seat_id))))
        view.back()

    cards = card(*_counts(here)), card(heading(msg("Buildings")), *_buildings(view, here))
    return page(
        view,
        points_and_name(table, here.seat_id),
        masonry(view.card_columns, cards),
        footer=[button("done", msg("Done"), done, "check", Style.PRIMARY)],
        actions=[table_undo(editor)],
        widest=1000,
    )


def _counts(here: pages.EditHoldings) -> Iterator[Part]:
    editor, table = here.editor, here.editor.table
    own, standing = holdings_of(table.seat(here.seat_id)), table.standing(here.seat_id)

    def step(field: str, by: int) -> Action | None:
        change: dict[str, Any] = {field: getattr(own, field) + by}
        if not 0 <= change[field] <= MAX_COUNT:
            return None
        return partial(editor.change, with_holdings(table, here.seat_id, replace(own, **change)))

    def counter(field: str, label: str) -> Box:
        return stepper(field, label, str(getattr(own, field)), step(field, -1), step(field, 1))

    yield counter("coins", msg("Coins"))
    coins = (
        button(f"coins:+{n}", f"+{n}", step("coins", n), "coins").repeating() for n in _LARGER_COINS
    )
    yield row(*coins, gap=6)
    yield counter("knights", msg("Knights"))
    yield counter("towers", msg("Towers"))
    hosts = bool(standing and standing.score.has_queen)
    yield toggle(
        "queen",
        msg("Hosts the queen"),
        msg("She goes to the most towers by herself."),
        partial(editor.change, with_queen(table, here.seat_id, hosted=not hosts)),
        on=hosts,
    )


def _buildings(view: View, here: pages.EditHoldings) -> Iterator[Part]:
    editor, table = here.editor, here.editor.table
    seat = table.seat(here.seat_id)
    owned, kingdom = holdings_of(seat).buildings, seat.counted.kingdom

    def offer(id: str, name: str, worth: str, picture: Box, count: int, action: Action) -> Button:
        fill, ink = (Style.CHOSEN if count else Style.PLAIN).value
        title = msg("{building} ×{count}", building=name, count=count) if count > 1 else name
        return (
            tappable(
                f"building:{id}",
                action,
                picture,
                Text(title, size=14, bold=True, colour=ink, centred=True),
                Text(worth, size=12, colour=ink if count else theme.MUTED, centred=True),
                vertical=True,
                gap=1,
                pad=(5, 5, 5, 7),
                chosen=count > 0,
            )
            .filled(fill, radius=12, lip=3)
            .repeating()
        )

    def build(building: Building) -> Button:
        add = partial(editor.change, with_building(table, seat.id, building))
        looks = building.caption, building.explanation, building_picture(building)
        return offer(building, *looks, owned.count(building), add)

    yield hint(
        msg(
            "{count} on {sites}. Another tap adds a copy, or takes them off.",
            count=len(owned),
            sites=n_town_squares(free_sites(kingdom) if kingdom else 0),
        )
    )
    place = open_tokens(view, editor, seat.id, TOWER_TOKENS)
    towers = queens_towers(kingdom) if kingdom else 0
    tower = offer(
        "queens-tower", msg("Queen's tower"), n_crowns(1), queens_tower_picture(), towers, place
    )
    yield grid(2, [*map(build, Building), tower], gap=6)
