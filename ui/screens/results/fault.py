"""An illegal placement. It is usually a child's, and the reading may be what is wrong."""

from functools import partial

from companion.messages import counted, without_flags
from ui.app.widgets.boxes import Box
from ui.app.widgets.buttons import Style, button
from ui.app.widgets.grids import Marks, Tiles, beside_photo
from ui.app.widgets.text import Text, heading, hint
from ui.shared.wording import FAULTS
from ui.state import pages
from ui.state.table import rulings
from ui.state.table.table import Table
from ui.view.scaffolds import View, staged


def fault(view: View, here: pages.Fault) -> Box:
    return _ruling(view, here) if here.read_right else _read_right(view, here)


def _read_right(view: View, here: pages.Fault) -> Box:
    editor, table, navigator = here.editor, here.editor.table, view.navigator
    seat, blamed = table.seat(here.seat_id), table.blamed(here.seat_id)

    def confirm() -> None:
        editor.edit(seat.id, seat.board.confirmed(blamed))
        navigator.choose(read_right=True)

    what = "the marked squares" if blamed else "the squares"
    how = "read" if seat.board.image else "entered"
    return staged(
        view,
        table.title(seat),
        beside_photo(Tiles(seat.counted.trimmed(), Marks(faults=blamed), seat.colour)),
        heading(f"Were {what} {how} right?"),
        Text(f"{FAULTS[table.problems(seat.id)[0].kind]} Compare with the table first."),
        footer=[
            button(
                "No, change them",
                partial(navigator.replace_page, pages.EditKingdom(editor, seat.id)),
            ),
            button("Yes, they are right", confirm, style=Style.PRIMARY),
        ],
    )


def _ruling(view: View, here: pages.Fault) -> Box:
    editor, table, navigator = here.editor, here.editor.table, view.navigator
    seat, liftings = table.seat(here.seat_id), rulings.liftings(table, here.seat_id)
    lifting = liftings[here.suspect % len(liftings)] if liftings else None
    problems = table.problems(seat.id)

    def rule(after: Table, remark: str | None = None) -> None:
        editor.change(after)
        navigator.back()
        navigator.message = remark

    count = partial(rule, rulings.forgiven(table, seat.id))
    marks = Marks(faults=lifting.cells if lifting else table.blamed(seat.id))
    dominoes = "this domino" if lifting and len(lifting.cells) == 2 else "these dominoes"
    other = partial(navigator.choose, suspect=here.suspect + 1)
    return staged(
        view,
        table.title(seat),
        Tiles(seat.counted.trimmed(), marks, seat.colour),
        heading("That is easily done" if lifting else "The rules cannot explain this one"),
        Text(
            f"Without {dominoes}, {lifting.outcome}" if lifting else "You can count it as it lies."
        ),
        len(liftings) > 1
        and button(
            f"Show another of {counted(len(liftings), 'suspect')}",
            other,
            "swap",
            name="Another suspect",
        ),
        *(hint(without_flags(problem.message)) for problem in problems),
        footer=[
            lifting is not None
            and button(f"Remove {dominoes}", partial(rule, lifting.table, lifting.outcome)),
            button("Count it anyway", count, style=Style.PRIMARY),
        ],
    )
