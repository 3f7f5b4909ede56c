"""The winner first, then whatever the result rests on, then each kingdom."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Result, Rules
from companion.expansions.challenges import IN_PLAY
from companion.messages import counted, listed, without_flags
from ui.app.widgets.boxes import Box, Part, column, masonry, notice, row
from ui.app.widgets.buttons import Style, button, icon_button, tool
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import king
from ui.app.widgets.text import Text, hint
from ui.screens.home import storage_warning
from ui.screens.results.kingdom_card import kingdom_card
from ui.shared import theme
from ui.shared.wording import FAULTS, describe_rules, provisos, verdict
from ui.state import pages
from ui.state.actions import export as saving
from ui.state.actions import history as looking_back
from ui.state.actions import photos as errands
from ui.state.saved.history import SavedGameEditor
from ui.state.table import holdings as belongings
from ui.state.table.editor import Purpose, TableEditor
from ui.view.scaffolds import View, page, undo_button

_CARD_WIDTH = 320


def results(view: View, here: pages.Results) -> Box:
    editor, result = here.editor, here.editor.table.result
    title = {Purpose.SAMPLE: "Sample"}.get(editor.purpose, "Scores")
    if isinstance(editor, SavedGameEditor):
        title = f"{editor.game.played_at:%d %b %Y}"
    if result is None:
        empty = hint("No kingdom is left. Add one, or undo.", centred=True)
        return page(view, title, empty, footer=[_add(view, editor)], actions=[undo_button(editor)])

    count = len(result.standings)
    columns = max(1, min(count, int(view.width // _CARD_WIDTH), 4))
    columns = 2 if (count, columns) == (4, 3) else columns
    summary: list[Part] = [_winner(editor, result), column(*_caveats(view, editor, result))]
    view.scrolls.about([seat.id for seat, standing in editor.table.ranking if standing.place == 1])
    widest = max(2, columns) * (500 if columns == 2 else 400) if count > 1 else 760
    roomy = (min(view.width, widest) - 24) / columns >= 470
    add = partial(errands.offer_ways_in, view.session, editor)
    save = partial(saving.save_picture, view.session, editor)
    return page(
        view,
        title,
        storage_warning(view),
        masonry(2 if view.width >= 2 * _CARD_WIDTH else 1, summary),
        masonry(
            columns,
            (kingdom_card(view, here, *ranked, roomy=roomy) for ranked in editor.table.ranking),
        ),
        footer=list(_footer(view, editor)),
        actions=[
            isinstance(editor, SavedGameEditor)
            and icon_button("plus", "Add a kingdom", add, ink=theme.CREAM),
            icon_button("picture", "Save as a picture", save, ink=theme.CREAM),
            undo_button(editor),
        ],
        widest=widest,
    )


def _winner(editor: TableEditor, result: Result) -> Box:
    headline, reason = verdict(result)
    places = (
        row(
            Text(f"{standing.place}", colour=theme.CREAM, bold=True).wide(16),
            king(standing.colour, 24),
            Text(standing.name, colour=theme.CREAM, one_line=True),
            Text(str(standing.score.total), colour=theme.GOLD, bold=True, centred=True).wide(44),
        )
        for _, standing in editor.table.ranking
    )
    return column(
        row(
            icon("crown", 48, theme.GOLD),
            column(
                Text(headline, size=26, bold=True, colour=theme.GOLD),
                Text(reason, colour=theme.CREAM),
                *(Text(each, colour=theme.DOUBT, bold=True) for each in provisos(result)),
                gap=2,
            ),
            gap=14,
        ),
        len(result.standings) > 1 and column(*places, gap=4),
        gap=10,
        pad=(16, 12, 12, 16),
    ).filled(theme.PLUM, radius=18, lip=3)


def _caveats(view: View, editor: TableEditor, result: Result) -> Iterator[Part]:
    table, go = editor.table, view.navigator.push
    if table.questions:
        open_ones = (
            (len(table.strays), "stray domino", "stray dominoes"),
            (len(table.doubts), "square"),
        )
        squares = listed(counted(*each) for each in open_ones if each[0])
        check = button("Check now", partial(go, pages.Doubts(editor)), style=Style.PRIMARY)
        yield notice(
            "question", f"This result rests on {squares} that nobody has confirmed.", check
        )
    for seat, standing in table.ranking:
        if seat.board.concerns and not seat.counted.questions:
            look = partial(go, pages.EditKingdom(editor, seat.id))
            compare = button("Compare with the table", look, name=f"Compare {standing.name}")
            yield notice("question", f"{standing.name}: {' '.join(seat.board.concerns)}", compare)
        elif standing.problems and not seat.forgiven and not seat.counted.questions:
            look = partial(go, pages.Fault(editor, seat.id))
            words = f"{standing.name}: {FAULTS[standing.problems[0].kind]} It counts for now."
            have_a_look = button("Have a look", look, name=f"Look at {standing.name}")
            yield notice("warning", words, have_a_look, colour=theme.FAULT)
    for seat, standing in table.ranking:
        if (comparison := table.comparison(seat.id)) and comparison.never_taken:
            words = f"{standing.name} has a domino that was not among their tracked picks."
            yield notice("domino", f"{words} Their sheet below says which.")
    yield from _still_to_enter(view, editor)
    if view.session.phone.server:
        stop = button("Stop", view.session.phone.stop, name="Stop the phone")
        yield notice("phone", "The phone can send more photos.", stop, colour=theme.TABLE)
    yield from (hint(without_flags(note)) for note in result.notes)

    yield _rules_bar(view, editor, result)


def _rules_bar(view: View, editor: TableEditor, result: Result) -> Box:
    rules, go = editor.table.rules, view.navigator.push

    def bonus(label: str, on: bool, flipped: Rules) -> Part:
        flip = partial(editor.set_rules, flipped)
        return tool(label, flip, "check" if on else "plus", Style.CHOSEN if on else Style.PLAIN)

    more = partial(view.navigator.open_sheet, pages.RulesInForce(editor))
    in_force = tool(describe_rules(result.rules), more, "sliders").named("Rules in force")
    if rules.giants:
        style = Style.PLAIN if len(rules.challenges) == IN_PLAY else Style.PRIMARY
        choose = tool(
            "Challenges", partial(go, pages.Challenges(editor.set_rules, editor)), "flag", style
        )
        return row(choose, in_force, gap=6, align="fill")
    return row(
        bonus(
            "Middle Kingdom",
            rules.middle_kingdom,
            replace(rules, middle_kingdom=not rules.middle_kingdom),
        ),
        bonus("Harmony", rules.harmony, replace(rules, harmony=not rules.harmony)),
        in_force,
        gap=6,
        align="fill",
    )


def _still_to_enter(view: View, editor: TableEditor) -> Iterator[Part]:
    table = editor.table
    missing = [seat for seat, _ in table.ranking if not seat.holdings]
    if table.rules.queendomino and missing:
        enter = partial(view.navigator.push, pages.EditHoldings(editor, missing[0].id))
        label = f"Enter them for {table.title(missing[0])}"
        words = "A photo does not show coins, or which buildings these are."
        yield notice("coins", words, button(label, enter, style=Style.PRIMARY))
    elif rivals := belongings.queen_rivals(table):
        answers = (
            button(
                table.title(seat),
                partial(editor.change, belongings.with_queen(table, seat.id, hosted=True)),
                name=f"{table.title(seat)} has the queen",
            )
            for seat in rivals
        )
        yield notice("crown", "The towers do not tell: who hosts the queen?", *answers)


def _add(view: View, editor: TableEditor) -> Part:
    return button("Add a kingdom", partial(errands.offer_ways_in, view.session, editor), "plus")


def _footer(view: View, editor: TableEditor) -> Iterator[Part]:
    session = view.session
    if isinstance(editor, SavedGameEditor):
        yield button(
            "Delete", partial(looking_back.delete_game, session, editor), "trash", Style.DESTRUCTIVE
        )
        yield button(
            "Rematch", partial(looking_back.rematch, session, editor.table), "swap", Style.PRIMARY
        )
    elif editor.purpose is Purpose.GAME:
        yield _add(view, editor)
        yield button("Save the game", session.game.finish, "check", Style.PRIMARY)
