"""Players and rules: for the games to come, or for the one in view."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion import Challenge, Colour, Edition, Rules
from companion.draft.setup import WHICH_EDITION
from companion.messages import msg
from companion.rules import SIZES
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS
from ui.screens.context import View
from ui.screens.settings.challenges import challenges_item
from ui.shared import theme
from ui.state import pages
from ui.state.actions.settings import SettingsActions
from ui.state.table.editor import TableEditor
from ui.view.boxes import Part, card, masonry, row
from ui.view.controls import choice, icon_button, tappable, toggle
from ui.view.nodes import Box, Button, Text
from ui.view.pieces import king
from ui.view.scaffolds import page, sheet
from ui.view.text import heading, hint, icon

_EDITIONS = {Edition.FIRST: msg("First edition"), Edition.SECOND: msg("Second edition")}
_SIZES: dict[int | None, str] = {
    None: msg("Automatic"),
    **{size: f"{size}×{size}" for size in SIZES},
}


def preferences(view: View, settings: SettingsActions) -> Box:
    def name_line(colour: Colour) -> Button:
        return tappable(
            f"name:{colour}",
            partial(settings.ask_name, colour),
            king(colour),
            Text(settings.current.player(colour).name, size=17, bold=True, one_line=True),
            icon("pencil", 18, theme.MUTED),
            gap=12,
        )

    rules = settings.current.rules
    players = card(
        heading(msg("Players")),
        hint(msg("A kingdom gets the name that goes with its castle's colour.")),
        *map(name_line, rules.colours),
        gap=4,
    )
    cards = players, card(heading(msg("Rules")), *_all_rules(view, rules, settings.set_rules))
    return page(view, msg("Players and rules"), masonry(view.card_columns, cards), widest=900)


def rules_in_force(view: View, asked: pages.RulesInForce) -> Box:
    editor = asked.editor
    controls = _all_rules(view, editor.table.rules, editor.set_rules, editor)
    return sheet(view, msg("Rules in force"), *controls)


def player_toggles(settings: SettingsActions) -> Iterator[Part]:
    """A tick box for each colour, and a button to name its player."""
    yield heading(msg("Who is playing?"))
    for colour in settings.current.rules.colours:
        name, flip = settings.current.player(colour).name, partial(settings.toggle_player, colour)
        plays = colour in settings.current.playing
        label, rename = msg("Rename {name}", name=name), partial(settings.ask_name, colour)
        yield row(
            toggle(f"plays:{colour}", name, "", flip, king(colour), on=plays),
            icon_button(f"name:{colour}", label, rename, "pencil", ink=theme.MUTED),
            gap=0,
        )


def variant_toggles(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None = None
) -> Iterator[Part]:
    yield toggle(
        "queendomino",
        msg("Queendomino"),
        msg("Its own dominoes, with towns, buildings and coins."),
        partial(change, replace(rules, queendomino=not rules.queendomino)),
        on=rules.queendomino,
    )
    yield toggle(
        "giants",
        msg("Age of Giants"),
        msg("Giants, a fifth player, and challenges instead of the bonuses."),
        partial(change, rules.with_giants(not rules.giants)),
        on=rules.giants,
    )
    if rules.giants:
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

    if not rules.queendomino:
        yield choice("edition", _EDITIONS, rules.edition, set_edition)
        yield hint(WHICH_EDITION)


def _all_rules(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None = None
) -> Iterator[Part]:
    yield from variant_toggles(view, rules, change, editor)
    two_boxes = rules.boxes == 2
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
