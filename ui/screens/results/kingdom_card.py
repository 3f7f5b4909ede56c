"""One player's card on the results: their kingdom, their sums, and any rulings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import starmap

from companion import Standing
from companion.deck import Domino
from companion.draft.audit import Comparison
from companion.messages import msg, n_crowns, n_squares, paragraph
from companion.scoring.score import not_switched_on
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.screens.results.sums import Sums
from ui.screens.results.tokens import open_tokens
from ui.screens.results.whose import people_chips
from ui.shared import theme
from ui.state import pages, sheets
from ui.state.table import rulings
from ui.state.table.editor import TableEditor
from ui.state.table.seating import people
from ui.state.table.table import Seat
from ui.state.table.tokens import awaits_tokens
from ui.view.boxes import Part, card, column, grid, notice, row
from ui.view.controls import Style, button, tappable, tool
from ui.view.nodes import Box, Text
from ui.view.pieces import domino_picture, king
from ui.view.text import hint, icon


def kingdom_card(
    view: View, here: pages.Results, seat: Seat, standing: Standing, *, roomy: bool
) -> Box:
    editor, table, score = here.editor, here.editor.table, standing.score
    sums = Sums(view.navigator, here, seat, score)
    marks = replace(
        sums.marks(),
        doubts=seat.counted.unconfirmed,
        faults=table.blamed(seat.id) | table.never_taken(seat.id),
        lifted=seat.lifted,
    )
    picture = tappable(
        f"edit:{seat.id}",
        partial(view.navigator.push, pages.EditKingdom(editor, seat.id)),
        tiles_of(seat.board.trimmed(), seat.colour, marks).high(min(260, view.height * 0.55)),
        name=msg("Edit the kingdom of {name}", name=standing.name),
    ).share(1.2)
    territories = column(
        grid(2 if roomy else 3, sums.territories(), gap=4),
        hint(msg("Squares × crowns. Tap a sum to see its squares, or the grid to change it.")),
    )
    tools = list(_expansion_tools(view, editor, seat))
    tiebreaks = msg(
        "Largest territory: {squares}. {crowns} in all.",
        squares=n_squares(score.largest_territory),
        crowns=n_crowns(score.crowns),
    )
    return card(
        _name_and_total(view, editor, seat, standing),
        len(people(table)) > 1 and people_chips(table, seat, editor.change),
        row(picture, territories, gap=12, align="top") if roomy else column(picture, territories),
        *sums.others(),
        bool(tools) and row(*tools, gap=6, align="fill"),
        hint(tiebreaks),
        *_rulings(view, editor, seat, standing),
    )


def _name_and_total(view: View, editor: TableEditor, seat: Seat, standing: Standing) -> Box:
    name = tappable(
        f"whose:{seat.id}",
        partial(view.navigator.open_sheet, sheets.Whose(editor, seat.id)),
        king(standing.colour, 28),
        Text(standing.name, size=20, bold=True, one_line=True),
        icon("pencil", 16, theme.MUTED),
        name=msg("Not {name}? Say whose it is", name=standing.name),
    )
    return row(
        standing.place == 1
        and len(editor.table.entries) > 1
        and icon("crown", 26, theme.DARK_GOLD),
        name,
        Text(str(standing.score.total), size=28, bold=True, centred=True).wide(56),
    )


def _expansion_tools(view: View, editor: TableEditor, seat: Seat) -> Iterator[Part]:
    rules, push = editor.table.rules, view.navigator.push
    if rules.box.has_holdings:
        style = Style.PLAIN if seat.holdings else Style.PRIMARY
        enter = partial(push, pages.EditHoldings(editor, seat.id))
        yield tool(f"holdings:{seat.id}", msg("Coins and buildings"), enter, "coins", style)
    for add_on in (*rules.add_ons, *not_switched_on(filter(None, [seat.board.kingdom]), rules)):
        if tokens := add_on.tokens:
            is_due = tokens.hides_squares and awaits_tokens(seat.board)
            place, style = (
                open_tokens(view, editor, seat.id, tokens),
                Style.PRIMARY if is_due else Style.PLAIN,
            )
            yield tool(f"{add_on.name}:{seat.id}", tokens.title, place, tokens.icon, style)


def _rulings(view: View, editor: TableEditor, seat: Seat, standing: Standing) -> Iterator[Part]:
    if seat.lifted:
        restored = rulings.put_back(editor.table, seat.id)
        words = paragraph(
            msg("The crossed squares are not counted."),
            rulings.outcome(restored, editor.table, seat.id),
        )
        undo = button(f"put-back:{seat.id}", msg("Put them back"), partial(editor.change, restored))
        yield notice("close", words, undo, colour=theme.TABLE)
    if standing.problems and seat.forgiven:
        look = partial(view.navigator.push, pages.Fault(editor, seat.id))
        words = msg("It breaks a rule, and you chose to count it.")
        again = button(f"look-again:{seat.id}", msg("Look again"), look)
        yield notice("warning", words, again, colour=theme.TABLE)
    if comparison := editor.table.comparison(seat.id):
        yield _differences(comparison)


def _differences(comparison: Comparison) -> Box:
    def line(domino: Domino | None, remark: str) -> Box:
        picture = domino and domino_picture(domino.first, domino.second).high(26).wide(52)
        return row(picture or icon("domino"), Text(remark, size=14), gap=10)

    lines = column(*starmap(line, comparison.remarks), gap=4, pad=10)
    return lines.filled(theme.CARD, radius=14, rim=theme.FAULT if comparison.cells else theme.TABLE)
