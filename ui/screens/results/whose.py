"""Whose a kingdom is. It is shown where it lies, since "Kingdom 3" tells nobody anything."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.history.owners import absent
from companion.messages import msg
from companion.players import name_key
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.shared import theme
from ui.state import sheets
from ui.state.actions.table import name_seat
from ui.state.table.editor import TableEditor
from ui.state.table.seating import coloured, given_to, people, unclaimed
from ui.state.table.table import Seat, Table
from ui.view.boxes import Part, column, grid, row
from ui.view.controls import button
from ui.view.nodes import Box, Button, Node, Picture
from ui.view.pieces import player_chip
from ui.view.scaffolds import sheet
from ui.view.text import heading, hint

_CHIPS_ACROSS = 5


def question(view: View, editor: TableEditor, *, every_name: bool) -> Part:
    """Asks about the first kingdom that is nobody's yet."""
    table = editor.table
    if not (seat := next(iter(unclaimed(table, every_name=every_name)), None)):
        return None
    answers = [
        button(f"owner:{at}", name, partial(editor.change, given_to(table, seat.id, name)))
        for at, name in enumerate(_candidates(table))
    ]
    is_needed = not answers and not seat.colour
    name = partial(name_seat, view.navigator, editor, seat.id)
    return column(
        heading(msg("Whose is {kingdom}?", kingdom=table.title(seat))),
        _where(seat).high(min(190, view.height * 0.4)),
        is_needed and _colours(table, seat, editor.change),
        grid(
            2 if answers else 1, [*answers, button("someone-else", msg("Type a name"), name)], gap=6
        ),
        pad=10,
    ).filled(theme.CARD, radius=14, rim=theme.DOUBT)


def whose(view: View, asked: sheets.Whose) -> Box:
    editor, table = asked.editor, asked.editor.table
    seat = table.seat(asked.seat_id)

    def settle(after: Table) -> None:
        editor.change(after)
        view.navigator.close_sheet()

    name = partial(name_seat, view.navigator, editor, seat.id)
    return sheet(
        view,
        msg("Whose kingdom is this?"),
        _where(seat).high(min(200, view.height * 0.3)),
        people_chips(table, seat, settle),
        button("someone-else", msg("Type a name"), name, "pencil"),
        hint(msg("The colour of its castle:")),
        _colours(table, seat, settle),
    )


def people_chips(table: Table, seat: Seat, change: Callable[[Table], object]) -> Part:
    """One tap gives the kingdom to another player, who hands over theirs."""
    chips = [
        player_chip(
            f"player:{seat.id}:{at}",
            colour,
            name,
            partial(change, given_to(table, seat.id, name)),
            chosen=name == table.given_name(seat),
        )
        for at, (name, colour) in enumerate(people(table).items())
    ]
    return bool(chips) and _in_rows(chips)


def _colours(table: Table, seat: Seat, change: Callable[[Table], object]) -> Box:
    chips = [
        player_chip(
            f"colour:{colour}",
            colour,
            colour.title(),
            partial(change, coloured(table, seat.id, colour)),
            chosen=colour is seat.colour,
        )
        for colour in table.colours
    ]
    return _in_rows(chips)


def _in_rows(chips: list[Button]) -> Box:
    return grid(len(chips) if len(chips) <= _CHIPS_ACROSS else 4, chips, gap=3)


def _candidates(table: Table) -> Iterator[str]:
    """Those without a kingdom: first who is expected, then who else usually plays."""
    seated = {name_key(owner.name) for owner in table.owners.values() if owner.name}
    missed = (p.name for p in absent(list(table.owners.values()), table.expected) if p.is_named)
    names = {name_key(name): name for name in (*missed, *table.names.values())}
    return (name for key, name in names.items() if key not in seated)


def _where(seat: Seat) -> Node:
    tiles = tiles_of(seat.board.trimmed(), seat.colour)
    if not (spot := seat.board.spot):
        return tiles
    return row(Picture(spot.jpeg, spot.corners).share(2.2), tiles, gap=6)
