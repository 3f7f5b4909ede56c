"""A game of which only the totals are known, such as one from a paper score pad."""

from functools import partial

from companion.entry import MAX_KINGDOMS
from companion.history.game import VARIANTS
from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import day
from ui.state import pages, sheets
from ui.state.actions.totals import TotalsActions
from ui.view.boxes import card, row
from ui.view.controls import Style, button, icon_button, menu_item, tappable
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
    variants = tuple(
        sheets.Option(f"variant:{code}", each.caption, partial(navigator.choose, variant=each))
        for code, each in VARIANTS.items()
    )
    ask_variant = partial(navigator.open_sheet, sheets.Ask(msg("Which variant?"), options=variants))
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
        menu_item("variant", here.variant.caption, "", ask_variant, icon("sliders")),
        footer=[button("save", msg("Save the game"), save, "check", Style.PRIMARY)],
    )
