"""A game of which only the totals are known, such as one from a paper score pad."""

from dataclasses import replace
from functools import partial

from companion import Rules
from companion.entry import MAX_KINGDOMS
from companion.history.variant import Variant
from companion.messages import msg
from companion.rules import SIZES
from ui.screens.context import View
from ui.screens.settings.expansions import expansion_toggles
from ui.shared import theme
from ui.shared.wording import day
from ui.state import pages, sheets
from ui.state.actions.totals import TotalsActions
from ui.view.boxes import card, row
from ui.view.controls import Style, button, choice, icon_button, menu_item, tappable
from ui.view.nodes import Box, Text
from ui.view.scaffolds import page
from ui.view.text import heading, icon


def edit_totals(view: View, here: pages.EditTotals, actions: TotalsActions) -> Box:
    navigator = view.navigator

    def line(at: int) -> Box:
        name, total = here.totals[at]
        words = Text(name, size=17, bold=True, one_line=True)
        label, style = (
            (msg("Points"), Style.PRIMARY) if total is None else (str(total), Style.PLAIN)
        )
        remove = partial(actions.remove, here, at)
        return row(
            tappable(f"name:{at}", partial(actions.ask_name, here, at), words),
            button(f"total:{at}", label, partial(actions.ask_total, here, at), style=style).wide(
                92
            ),
            icon_button(
                f"remove:{at}", msg("Remove {name}", name=name), remove, "close", ink=theme.MUTED
            ),
            gap=4,
        )

    count = len(here.totals)
    add = partial(actions.ask_name, here, count) if count < MAX_KINGDOMS else None
    dating = sheets.Dating(here.day, lambda chosen: navigator.choose(day=chosen))
    is_complete = count and all(total is not None for _, total in here.totals)
    save = partial(actions.save, here) if is_complete else None
    return page(
        view,
        msg("Totals only"),
        card(
            heading(msg("Who played?")),
            *map(line, range(count)),
            button("add-player", msg("Add a player"), add, "plus"),
            gap=6,
        ),
        menu_item("date", day(here.day), "", partial(navigator.open_sheet, dating), icon("clock")),
        _variant(view, here),
        footer=[button("save", msg("Save the game"), save, "check", Style.PRIMARY)],
    )


def _variant(view: View, here: pages.EditTotals) -> Box:
    def change(changed: Rules) -> None:
        view.navigator.choose(variant=Variant.of(changed))

    rules, sizes = here.variant.rules, {size: f"{size}×{size}" for size in SIZES}
    unfold = partial(view.navigator.choose, unfolded=True)
    return card(
        heading(msg("Which game?")),
        choice("size", sizes, rules.side, lambda size: change(replace(rules, size=size))),
        *expansion_toggles(rules, change, unfold, unfolded=here.unfolded),
        gap=6,
    )
