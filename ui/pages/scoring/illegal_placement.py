"""An illegal placement. It is usually a child's, and the reading may be what is wrong."""

from collections.abc import Callable
from functools import partial

from companion import Game
from companion.game import removals
from companion.legality.moves import MUST_TOUCH
from companion.messages import msg, paragraph
from ui.pages.kingdom.boards import beside_photo, game_undo, seat_tiles
from ui.pages.kingdom.editing import EditKingdom
from ui.session import SeatPage, Session, View
from ui.shared import theme
from ui.shared.wording import broken_rule
from ui.view.controls import Style, button
from ui.view.grids import Marks
from ui.view.nodes import Group, Text
from ui.view.parts import heading, hint, notice, row
from ui.view.scaffolds import staged


class IllegalPlacement(SeatPage):
    read_right: bool = False
    suspect: int = 0

    def show(self, view: View) -> Group:
        return _ruling(view, self) if self.read_right else _read_right(view, self)

    def is_stale(self, session: Session) -> bool:
        return super().is_stale(session) or not removals.undecided(self.editor.game, self.seat_id)


def _read_right(view: View, here: IllegalPlacement) -> Group:
    editor, game, navigator = here.editor, here.editor.game, view.navigator
    seat, problems = game.seat(here.seat_id), removals.undecided(game, here.seat_id)
    blamed = seat.locate(cell for problem in problems for cell in problem.squares)
    image = editor.snapshot(seat).image
    change = partial(navigator.replace_page, EditKingdom(editor, seat.id))
    confirm = partial(navigator.choose, read_right=True)
    return staged(
        view,
        game.title(seat.id),
        beside_photo(image, seat_tiles(game, seat, Marks(faults=blamed, lifted=seat.lifted))),
        heading(msg("Are the marked squares right?") if blamed else msg("Are the squares right?")),
        Text(paragraph(broken_rule(problems[0]), msg("Compare with the table first."))),
        footer=[
            button("no", msg("No, change them"), change),
            button("yes", msg("Yes, they are right"), confirm, style=Style.PRIMARY),
        ],
    )


def _ruling(view: View, here: IllegalPlacement) -> Group:
    """Offer to rule on one problem. The page stays until each has its ruling."""
    editor, game, navigator = here.editor, here.editor.game, view.navigator
    seat, problems = game.seat(here.seat_id), removals.undecided(game, here.seat_id)
    problem, suspects = problems[0], problems[0].removals

    def rule(after: Game) -> None:
        editor.change(after)
        navigator.choose(suspect=0)
        if not removals.undecided(after, seat.id) and after.seat(seat.id).lifted:
            navigator.toast(
                removals.effect(removals.without_rulings(after, seat.id), after, seat.id)
            )

    words, marked, remove = msg("You can count it just as it is."), problem.squares, None
    are_more = len(problems) > 1
    if suspects:
        marked = suspects[here.suspect % len(suspects)]
        without = removals.removing(game, seat.id, marked)
        are_more = bool(removals.undecided(without, seat.id))
        outcome = removals.effect(game, without, seat.id, on_winner=not are_more)
        if len(marked) == 2:
            words, label = (
                msg("Without this domino, {outcome}", outcome=outcome),
                msg("Remove this domino"),
            )
        else:
            words, label = (
                msg("Without these dominoes, {outcome}", outcome=outcome),
                msg("Remove these dominoes"),
            )
        remove = button("remove", label, partial(rule, without))
    another = button(
        "another-suspect",
        msg("It may be one of {count}: show another", count=len(suspects)),
        partial(navigator.choose, suspect=here.suspect + 1),
        "swap",
    )
    count = partial(rule, removals.excusing(game, seat.id, [problem]))
    return staged(
        view,
        game.title(seat.id),
        seat_tiles(game, seat, Marks(faults=seat.locate(marked), lifted=seat.lifted)),
        heading(broken_rule(problem)),
        Text(words),
        len(suspects) > 1 and another,
        are_more and _all_at_once(game, seat.id, rule),
        hint(MUST_TOUCH if problem.headline else problem.message),
        footer=[remove, button("count", msg("Count it anyway"), count, style=Style.PRIMARY)],
        actions=[game_undo(editor)],
    )


def _all_at_once(game: Game, seat_id: int, rule: Callable[[Game], None]) -> Group:
    without, problems = removals.removing_all(game, seat_id), removals.undecided(game, seat_id)
    remove = button("remove-all", msg("Remove them all"), partial(rule, without))
    count = button(
        "count-all",
        msg("Count them all"),
        partial(rule, removals.excusing(game, seat_id, problems)),
    )
    words = removals.effect_of_removing(game, without, seat_id)
    answers = row(bool(words) and remove, len(problems) > 1 and count, align="fill")
    return notice("warning", words or msg("It breaks several rules."), answers, colour=theme.TABLE)
