"""One player's score sheet."""

from collections.abc import Iterator
from functools import partial

from companion import Standing
from companion.expansions import giants
from companion.messages import counted
from ui.app.widgets.boxes import Box, Part, card, column, grid, notice, row
from ui.app.widgets.buttons import Style, Tappable, button, tool
from ui.app.widgets.grids import Marks, Tiles
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import player_chip
from ui.app.widgets.text import Text, hint
from ui.screens.results.sums import Spotlight, other_sums, territory_sums
from ui.shared import theme
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.table import rulings
from ui.state.table.editor import TableEditor
from ui.state.table.holdings import Token
from ui.state.table.table import Seat
from ui.view.scaffolds import View


def kingdom_card(
    view: View, here: pages.Results, seat: Seat, standing: Standing, *, roomy: bool
) -> Box:
    editor, table, score = here.editor, here.editor.table, standing.score
    rename = partial(errands.rename_seat, view.session, editor, seat.id)
    name = Text(standing.name, size=20, bold=True, one_line=True)
    edit = partial(view.navigator.push, pages.EditKingdom(editor, seat.id))
    lifted = {cell: seat.board[cell] for cell in seat.lifted}
    marks = Marks(seat.counted.unconfirmed, table.blamed(seat.id), lifted=lifted)
    tiles = Tiles(seat.board.trimmed(), marks, seat.colour)
    chips = (
        player_chip(
            colour,
            table.player(colour),
            partial(editor.change, table.coloured(seat.id, colour)),
            chosen=colour is seat.colour,
        ).named(f"Give {standing.name} to {colour}")
        for colour in table.colours
    )
    tiles.high(min(260, view.height * 0.55))
    picture = Tappable(f"Edit {standing.name}", edit, tiles).share(1.2)
    spotlight = Spotlight(tiles, seat, score, here)
    belongings = list(_belongings(view, editor, seat, standing.name))
    sums = column(
        grid(2 if roomy else 3, territory_sums(score, spotlight), gap=4),
        hint("Squares × crowns. Tap a sum to see its squares, or the grid to change it."),
    )
    further_sums = list(other_sums(score, table.rules, spotlight))
    spotlight.show()
    return card(
        row(
            standing.place == 1 and len(table.entries) > 1 and icon("crown", 26, "#d9a400"),
            Tappable(f"Rename {standing.name}", rename, name, icon("pencil", 16, theme.MUTED)),
            Text(str(score.total), size=28, bold=True, centred=True).wide(56),
        ),
        row(*chips, gap=3, align="fill"),
        row(picture, sums, gap=12, align="top") if roomy else column(picture, sums),
        *further_sums,
        bool(belongings) and row(*belongings, gap=6, align="fill"),
        hint(
            f"Largest territory: {counted(score.largest_territory, 'square')}."
            f" {counted(score.crowns, 'crown')} in all."
        ),
        *_rulings(view, editor, seat, standing),
    )


def _belongings(view: View, editor: TableEditor, seat: Seat, name: str) -> Iterator[Part]:
    rules, go = editor.table.rules, view.navigator.push
    if rules.queendomino:
        style = Style.PLAIN if seat.holdings else Style.PRIMARY
        enter = partial(go, pages.EditHoldings(editor, seat.id))
        yield tool("Coins and buildings", enter, "coins", style).named(f"Coins of {name}")
    if rules.giants or giants.count([seat.board.kingdom] if seat.board.kingdom else []):
        place = partial(go, pages.EditTokens(editor, seat.id, Token.GIANT))
        yield tool("Giants", place, "giant").named(f"Giants of {name}")


def _rulings(view: View, editor: TableEditor, seat: Seat, standing: Standing) -> Iterator[Part]:
    if seat.lifted:
        restored = rulings.put_back(editor.table, seat.id)
        words = f"The crossed squares are not counted. {rulings.outcome(restored, editor.table, seat.id)}"
        yield notice(
            "close",
            words,
            button("Put them back", partial(editor.change, restored)),
            colour=theme.TABLE,
        )
    if standing.problems and seat.forgiven:
        again = button("Look again", partial(view.navigator.push, pages.Fault(editor, seat.id)))
        yield notice(
            "warning", "It breaks a rule, and you chose to count it.", again, colour=theme.TABLE
        )
    if comparison := editor.table.comparison(seat.id):
        colour = theme.DOUBT if comparison.never_taken else theme.TABLE
        yield notice("domino", " ".join(comparison.remarks), colour=colour)
