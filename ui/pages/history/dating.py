"""The sheet that asks on which day a game was played."""

from calendar import monthrange
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from companion.history.game import YEARS
from companion.messages import msg
from ui.session import Sheet, View
from ui.view.controls import Style, button, stepper
from ui.view.nodes import Action, Group, Text
from ui.view.parts import column
from ui.view.scaffolds import sheet


class Dating(Sheet):
    """Asks on which day a game was played."""

    day: date
    accept: Callable[[date], object]

    def show(self, view: View) -> Group:
        def step(days: int = 0, months: int = 0) -> Action | None:
            year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
            same_day = date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1]))
            chosen = min(same_day + timedelta(days), max(self.day, date.today()))
            is_possible = chosen != self.day and chosen.year in YEARS
            return view.opening(replace(self, day=chosen)) if is_possible else None

        def accept() -> None:
            self.accept(self.day)
            view.navigator.close_sheet()

        shown = Text(msg("{day:%A, %d %b %Y}", day=self.day), size=18, bold=True, centred=True)
        return sheet(
            view,
            msg("When was it played?"),
            column(shown).announced(),
            stepper("day", msg("Day"), "", step(days=-1), step(days=1)),
            stepper("month", msg("Month"), "", step(months=-1), step(months=1)),
            stepper("year", msg("Year"), "", step(months=-12), step(months=12)),
            button("ok", msg("OK"), accept, style=Style.PRIMARY),
        )
