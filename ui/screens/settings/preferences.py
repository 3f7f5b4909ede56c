"""Players and rules: for the games to come, or for the one in view."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion import Challenge, Edition, Rules
from companion.draft.setup import WHICH_EDITION
from companion.messages import msg
from companion.rules import SIZES
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS
from ui.screens.context import View
from ui.screens.settings.challenges import challenges_item
from ui.screens.settings.expansions import expansion_toggles
from ui.screens.settings.language import language_item
from ui.screens.settings.line_up import line_up
from ui.state import pages, sheets
from ui.state.actions.settings import SettingsActions
from ui.state.table.editor import TableEditor
from ui.view.boxes import Part, card, column, masonry
from ui.view.controls import choice, toggle
from ui.view.nodes import Box
from ui.view.scaffolds import MARGIN, page, sheet
from ui.view.text import heading, hint

_EDITIONS = {Edition.FIRST: msg("First edition"), Edition.SECOND: msg("Second edition")}
_SIZES: dict[int | None, str] = {
    None: msg("Automatic"),
    **{size: f"{size}×{size}" for size in SIZES},
}


def preferences(view: View, here: pages.Preferences, settings: SettingsActions) -> Box:
    rules, change = settings.current.rules, settings.set_rules
    unfold = partial(view.navigator.choose, unfolded=True)
    controls = (
        *expansion_toggles(rules, change, unfold, unfolded=here.unfolded),
        *bonus_controls(view, rules, change),
        *_box_controls(rules, change),
    )
    cards = (
        column(language_item(view, settings), line_up(settings), gap=MARGIN),
        card(heading(msg("Rules")), *controls),
    )
    return page(view, msg("Players and rules"), masonry(view.card_columns, cards), widest=900)


def rules_in_force(view: View, asked: sheets.RulesInForce) -> Box:
    editor = asked.editor
    rules, change = editor.table.rules, editor.set_rules
    unfold = partial(view.navigator.open_sheet, replace(asked, unfolded=True))
    return sheet(
        view,
        msg("Rules in force"),
        *expansion_toggles(rules, change, unfold, unfolded=asked.unfolded),
        *bonus_controls(view, rules, change, editor),
        *_box_controls(rules, change),
    )


def bonus_controls(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None = None
) -> Iterator[Part]:
    """The two bonuses, or the challenges that take their place."""
    if rules.challenges_drawn:
        yield challenges_item(view, rules, pages.Challenges(change, editor))
        return
    yield toggle(
        Challenge.MIDDLE_KINGDOM,
        Challenge.MIDDLE_KINGDOM.caption,
        msg("{points} points if the castle is in the centre.", points=MIDDLE_KINGDOM_POINTS),
        partial(change, replace(rules, middle_kingdom=not rules.middle_kingdom)),
        on=rules.middle_kingdom,
    )
    yield toggle(
        Challenge.HARMONY,
        Challenge.HARMONY.caption,
        msg("{points} points for a full grid, with nothing discarded.", points=HARMONY_POINTS),
        partial(change, replace(rules, harmony=not rules.harmony)),
        on=rules.harmony,
    )


def edition_choice(rules: Rules, change: Callable[[Rules], object]) -> Iterator[Part]:
    def set_edition(edition: Edition) -> None:
        change(replace(rules, edition=edition))

    if rules.has_editions:
        yield choice("edition", _EDITIONS, rules.edition, set_edition)
        yield hint(WHICH_EDITION)


def _box_controls(rules: Rules, change: Callable[[Rules], object]) -> Iterator[Part]:
    two_boxes = rules.boxes == 2
    if len(rules.decks) == 1:
        yield toggle(
            "two-boxes",
            msg("Two boxes"),
            msg("The dominoes of two games are mixed."),
            partial(change, replace(rules, boxes=1 if two_boxes else 2)),
            on=two_boxes,
        )
    yield choice("size", _SIZES, rules.size, lambda size: change(replace(rules, size=size)))
    yield hint(msg("7×7 is Mighty Duel. Automatic takes it when a kingdom has over 25 squares."))
    yield from edition_choice(rules, change)
