"""What a result rests on, each with the way to settle it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Challenge, Result, Rules
from companion.messages import all_of, msg, n_squares, paragraph, plural
from companion.scoring.caveats import lacks_holdings
from ui.screens.context import View
from ui.screens.photo.phone import phone_notice
from ui.screens.results.tokens import open_tokens
from ui.shared import theme
from ui.shared.wording import FAULTS, about, describe_rules
from ui.state import pages, sheets
from ui.state.actions.photos import PhotoActions
from ui.state.table.editor import TableEditor
from ui.state.table.holdings import queen_rivals, with_queen
from ui.state.table.tokens import awaits_tokens
from ui.view.boxes import Part, column, notice, row
from ui.view.controls import Style, button, switch_tool, tool
from ui.view.nodes import Box, Button
from ui.view.text import hint


def caveats(view: View, editor: TableEditor, result: Result, photos: PhotoActions) -> Box:
    return column(
        editor.table.questions > 0 and _open_questions(view, editor),
        *_concerns_and_faults(view, editor),
        *_untracked_dominoes(editor),
        _tokens_to_enter(view, editor) or _still_to_enter(view, editor),
        phone_notice(photos, editor),
        *map(hint, result.notes),
        _rules_bar(view, editor, result),
    )


def _open_questions(view: View, editor: TableEditor) -> Box:
    table, unconfirmed = editor.table, []
    if table.strays:
        unconfirmed.append(
            plural("{count} stray domino", "{count} stray dominoes", len(table.strays))
        )
    if table.doubts:
        unconfirmed.append(n_squares(len(table.doubts)))
    words = msg("This result rests on {what} that nobody has confirmed.", what=all_of(unconfirmed))
    check = partial(view.navigator.push, pages.Doubts(editor))
    return notice("question", words, button("check", msg("Check now"), check, style=Style.PRIMARY))


def _concerns_and_faults(view: View, editor: TableEditor) -> Iterator[Box]:
    """A notice for each kingdom that has no question left, but is not yet sure or not legal."""
    push = view.navigator.push
    for seat, standing in editor.table.ranking:
        if seat.counted.questions:
            continue
        is_asked_below = editor.table.rules.flat_tokens and awaits_tokens(seat.board)
        if seat.board.concerns[1:] if is_asked_below else seat.board.concerns:
            words = paragraph(*(concern.value for concern in seat.board.concerns))
            edit = partial(push, pages.EditKingdom(editor, seat.id))
            compare = button(f"compare:{seat.id}", msg("Compare with the table"), edit)
            yield notice("question", about(standing.name, words), compare)
        elif standing.problems and not seat.forgiven:
            words = paragraph(FAULTS[standing.problems[0].kind], msg("It counts for now."))
            show = partial(push, pages.Fault(editor, seat.id))
            look = button(f"look:{seat.id}", msg("Have a look"), show)
            yield notice("warning", about(standing.name, words), look, colour=theme.FAULT)


def _untracked_dominoes(editor: TableEditor) -> Iterator[Box]:
    for seat, standing in editor.table.ranking:
        if (comparison := editor.table.comparison(seat.id)) and comparison.never_taken:
            words = msg(
                "{name} has a domino that was not among their tracked picks. It is marked on"
                " their grid.",
                name=standing.name,
            )
            yield notice("domino", words)


def _tokens_to_enter(view: View, editor: TableEditor) -> Part:
    flat = editor.table.rules.flat_tokens
    for seat, standing in editor.table.ranking:
        if flat and awaits_tokens(seat.board):
            enter = open_tokens(view, editor, seat.id, flat)
            label = msg("Tap them in for {name}", name=standing.name)
            words = msg("The app cannot read {tokens} from a photo.", tokens=flat.noun)
            return notice(
                flat.icon, words, button("enter-tokens", label, enter, style=Style.PRIMARY)
            )
    return None


def _still_to_enter(view: View, editor: TableEditor) -> Part:
    table = editor.table
    for seat, standing in table.ranking:
        if lacks_holdings(standing.entry, table.rules):
            enter = partial(view.navigator.push, pages.EditHoldings(editor, seat.id))
            label = msg("Enter them for {name}", name=standing.name)
            words = msg("A photo does not show coins, or which buildings these are.")
            return notice(
                "coins", words, button("enter-holdings", label, enter, style=Style.PRIMARY)
            )
    answers = [
        button(
            f"queen:{seat.id}",
            table.title(seat),
            partial(editor.change, with_queen(table, seat.id, hosted=True)),
        )
        for seat in queen_rivals(table)
    ]
    question = msg("The towers do not tell: who hosts the queen?")
    return bool(answers) and notice("crown", question, *answers)


def _rules_bar(view: View, editor: TableEditor, result: Result) -> Box:
    rules = editor.table.rules

    def bonus(which: Challenge, flipped: Rules, *, on: bool) -> Button:
        flip = partial(editor.set_rules, flipped)
        return switch_tool(which, which.caption, flip, "check" if on else "plus", on=on)

    if rules.challenges_drawn:
        style = Style.PLAIN if len(rules.challenges) == rules.challenges_drawn else Style.PRIMARY
        choose = partial(view.navigator.push, pages.Challenges(editor.set_rules, editor))
        tools = [tool("challenges", msg("Challenges"), choose, "flag", style)]
    else:
        middle, harmony = rules.middle_kingdom, rules.harmony
        tools = [
            bonus(Challenge.MIDDLE_KINGDOM, replace(rules, middle_kingdom=not middle), on=middle),
            bonus(Challenge.HARMONY, replace(rules, harmony=not harmony), on=harmony),
        ]
    more = partial(view.navigator.open_sheet, sheets.RulesInForce(editor))
    in_force = tool("rules", describe_rules(result.rules), more, "sliders")
    return row(*tools, in_force, gap=6, align="fill")
