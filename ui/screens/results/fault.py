"""An illegal placement. It is usually a child's, and the reading may be what is wrong."""

from functools import partial

from companion.messages import Message, msg, paragraph
from ui.screens.boards import beside_photo, tiles_of
from ui.screens.context import View
from ui.shared.wording import FAULTS
from ui.state import pages
from ui.state.table import rulings
from ui.state.table.table import Table
from ui.view.controls import Style, button
from ui.view.grids import Marks
from ui.view.nodes import Box, Text
from ui.view.scaffolds import staged
from ui.view.text import heading, hint


def fault(view: View, here: pages.Fault) -> Box:
    return _ruling(view, here) if here.read_right else _read_right(view, here)


def _read_right(view: View, here: pages.Fault) -> Box:
    editor, table, navigator = here.editor, here.editor.table, view.navigator
    seat, blamed = table.seat(here.seat_id), table.blamed(here.seat_id)

    def confirm() -> None:
        editor.edit(seat.id, seat.board.confirmed(blamed))
        navigator.choose(read_right=True)

    board, kind = seat.counted.trimmed(), table.problems(seat.id)[0].kind
    change = partial(navigator.replace_page, pages.EditKingdom(editor, seat.id))
    return staged(
        view,
        table.title(seat),
        beside_photo(board, tiles_of(board, seat.colour, Marks(faults=blamed))),
        heading(_question(marked=bool(blamed), photographed=bool(board.image))),
        Text(paragraph(FAULTS[kind], msg("Compare with the table first."))),
        footer=[
            button("no", msg("No, change them"), change),
            button("yes", msg("Yes, they are right"), confirm, style=Style.PRIMARY),
        ],
    )


def _question(*, marked: bool, photographed: bool) -> Message:
    if marked and photographed:
        return msg("Were the marked squares read right?")
    if marked:
        return msg("Were the marked squares entered right?")
    if photographed:
        return msg("Were the squares read right?")
    return msg("Were the squares entered right?")


def _ruling(view: View, here: pages.Fault) -> Box:
    editor, table, navigator = here.editor, here.editor.table, view.navigator
    seat, liftings = table.seat(here.seat_id), rulings.liftings(table, here.seat_id)

    def rule(after: Table, remark: str | None = None) -> None:
        editor.change(after)
        navigator.back()
        navigator.toast(remark)

    title, words = msg("The rules cannot explain this one"), msg("You can count it as it lies.")
    marked, remove = table.blamed(seat.id), None
    if liftings:
        lifting = liftings[here.suspect % len(liftings)]
        title, marked = msg("That is easily done"), lifting.cells
        if len(marked) == 2:
            words = msg("Without this domino, {outcome}", outcome=lifting.outcome)
            label = msg("Remove this domino")
        else:
            words = msg("Without these dominoes, {outcome}", outcome=lifting.outcome)
            label = msg("Remove these dominoes")
        remove = button("remove", label, partial(rule, lifting.table, lifting.outcome))
    another = button(
        "another-suspect",
        msg("Show another of {count} suspects", count=len(liftings)),
        partial(navigator.choose, suspect=here.suspect + 1),
        "swap",
    )
    count = partial(rule, rulings.forgiven(table, seat.id))
    return staged(
        view,
        table.title(seat),
        tiles_of(seat.counted.trimmed(), seat.colour, Marks(faults=marked)),
        heading(title),
        Text(words),
        len(liftings) > 1 and another,
        *(hint(problem.message) for problem in table.problems(seat.id)),
        footer=[remove, button("count", msg("Count it anyway"), count, style=Style.PRIMARY)],
    )
