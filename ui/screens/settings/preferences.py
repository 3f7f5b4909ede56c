"""Players and rules: for the games to come, or for the one in view."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion import Colour, Edition, Rules
from companion.rules import SIZES
from companion.score_row import HARMONY_POINTS, MIDDLE_KINGDOM_POINTS
from ui.app.widgets.boxes import Box, Part, card, masonry
from ui.app.widgets.buttons import Tappable, choice, toggle
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import king
from ui.app.widgets.text import Text, heading, hint
from ui.screens.settings.challenges import challenges_entry
from ui.shared import theme
from ui.shared.wording import WHICH_EDITION
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.table.editor import TableEditor
from ui.view.scaffolds import View, page, sheet

_EDITIONS = {"First edition": Edition.FIRST, "Second edition": Edition.SECOND}


def preferences(view: View, _here: pages.Preferences) -> Box:
    session = view.session
    players = card(
        heading("Players"),
        hint("A kingdom gets the name that goes with its castle's colour."),
        *(name_line(view, colour) for colour in session.autosave.settings.rules.colours),
        gap=4,
    )
    rules = card(
        heading("Rules"),
        *_rule_controls(view, session.autosave.settings.rules, session.game.set_rules),
    )
    return page(
        view,
        "Players and rules",
        masonry(2 if view.width > 700 else 1, [players, rules]),
        widest=900,
    )


def name_line(view: View, colour: Colour) -> Tappable:
    name = Text(
        view.session.autosave.settings.player(colour).name, size=17, bold=True, one_line=True
    )
    rename = partial(errands.rename_colour, view.session, colour)
    return Tappable(
        f"Name {colour}", rename, king(colour), name, icon("pencil", 18, theme.MUTED), gap=12
    )


def rules_in_force(view: View, asked: pages.RulesInForce) -> Box:
    return sheet(
        view,
        "Rules in force",
        *_rule_controls(view, asked.editor.table.rules, asked.editor.set_rules, asked.editor),
    )


def variant_toggles(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None = None
) -> Iterator[Part]:
    yield toggle(
        "Queendomino",
        "Its own dominoes, with towns, buildings and coins.",
        rules.queendomino,
        partial(change, replace(rules, queendomino=not rules.queendomino)),
    )
    yield toggle(
        "Age of Giants",
        "Giants, a fifth player, and challenges instead of the bonuses.",
        rules.giants,
        partial(change, rules.with_giants(not rules.giants)),
    )
    if rules.giants:
        yield challenges_entry(view, rules, change, editor)
        return
    yield toggle(
        "Middle Kingdom",
        f"{MIDDLE_KINGDOM_POINTS} points if the castle is in the centre.",
        rules.middle_kingdom,
        partial(change, replace(rules, middle_kingdom=not rules.middle_kingdom)),
    )
    yield toggle(
        "Harmony",
        f"{HARMONY_POINTS} points for a full grid, with nothing discarded.",
        rules.harmony,
        partial(change, replace(rules, harmony=not rules.harmony)),
    )


def _rule_controls(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None = None
) -> Iterator[Part]:
    yield from variant_toggles(view, rules, change, editor)
    yield toggle(
        "Two boxes",
        "The dominoes of two games are mixed.",
        rules.boxes == 2,
        partial(change, replace(rules, boxes=3 - rules.boxes)),
    )
    sizes = {"Automatic": None} | {f"{size}×{size}": size for size in SIZES}
    yield choice(sizes, rules.size, lambda size: change(replace(rules, size=size)))
    yield hint("7×7 is Mighty Duel. Automatic takes it when a kingdom has over 25 squares.")
    yield from edition_choice(rules, change)


def edition_choice(rules: Rules, change: Callable[[Rules], object]) -> Iterator[Part]:
    if not rules.queendomino:
        yield choice(
            _EDITIONS, rules.edition, lambda chosen: change(replace(rules, edition=chosen))
        )
        yield hint(WHICH_EDITION)
