"""The sheets that ask a question, tell something, take a text or a date, or offer a file."""

from calendar import monthrange
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from companion import Colour
from companion.history.game import YEARS
from companion.messages import msg
from companion.players import name_key
from ui.screens.context import View
from ui.shared import theme
from ui.state import sheets
from ui.state.saved.history import HistoryCache
from ui.state.saved.settings import Settings
from ui.view.boxes import column, grid, row
from ui.view.controls import Style, button, option_button, stepper
from ui.view.files import file_button
from ui.view.nodes import Action, Box, Button, Picture, Text, TextField
from ui.view.scaffolds import sheet
from ui.view.text import hint

_SUGGESTIONS = 8
_PLACEHOLDERS = {
    sheets.Typed.NAME: msg("Name"),
    sheets.Typed.NOTE: msg("Note"),
    sheets.Typed.NUMBER: msg("Points"),
}


def ask(view: View, question: sheets.Ask) -> Box:
    def answer(option: sheets.Option) -> None:
        view.navigator.close_sheet()
        option.action()

    def style(option: sheets.Option) -> Style:
        if option.destructive:
            return Style.DESTRUCTIVE
        return Style.PRIMARY if option is options[0] else Style.PLAIN

    def shown(option: sheets.Option) -> Button:
        action = partial(answer, option)
        if option.chosen is not None:
            return option_button(option.id, option.label, action, chosen=option.chosen)
        return button(option.id, option.label, action, option.icon, style(option))

    options = question.options or (sheets.Option("ok", msg("OK"), lambda: None),)
    text = bool(question.text) and column(Text(question.text), pad=(4, 0, 4, 6))
    return sheet(view, question.title, text, *map(shown, options))


def hand_over(view: View, file: sheets.HandOver) -> Box:
    def taken() -> None:
        view.back()
        file.taken()

    download = button("download", msg("Download"), taken, "save")
    share = button("share", msg("Share"), taken, "people", Style.PRIMARY)
    return sheet(
        view,
        msg("Your file is ready"),
        file.name.endswith(".png") and Picture(file.data).high(min(320, view.height * 0.45)),
        hint(file.name, centred=True),
        Text(file.warning, colour=theme.FAULT) if file.warning else None,
        file_button(share, file.name, file.data, shares=True),
        file_button(download, file.name, file.data, shares=False),
    )


def dating(view: View, asked: sheets.Dating) -> Box:
    def step(days: int = 0, months: int = 0) -> Action | None:
        year, month = divmod(asked.day.year * 12 + asked.day.month - 1 + months, 12)
        same_day = date(year, month + 1, min(asked.day.day, monthrange(year, month + 1)[1]))
        chosen = min(same_day + timedelta(days), max(asked.day, date.today()))
        is_possible = chosen != asked.day and chosen.year in YEARS
        return (
            partial(view.navigator.open_sheet, replace(asked, day=chosen)) if is_possible else None
        )

    def accept() -> None:
        asked.accept(asked.day)
        view.navigator.close_sheet()

    shown = Text(msg("{day:%A, %d %b %Y}", day=asked.day), size=18, bold=True, centred=True)
    return sheet(
        view,
        msg("When was it played?"),
        column(shown).announced(),
        stepper("day", msg("Day"), "", step(days=-1), step(days=1)),
        stepper("month", msg("Month"), "", step(months=-1), step(months=1)),
        stepper("year", msg("Year"), "", step(months=-12), step(months=12)),
        button("ok", msg("OK"), accept, style=Style.PRIMARY),
    )


def typing(view: View, asked: sheets.Typing, settings: Settings, cache: HistoryCache) -> Box:
    def submit() -> None:
        if asked.submit() and view.navigator.sheet is asked:  # It may have led to another.
            view.navigator.close_sheet()

    def suggest(name: str) -> None:
        asked.edit(name)
        submit()

    field = TextField(
        id="text",
        action=submit,
        text=asked.text,
        placeholder=_PLACEHOLDERS[asked.kind],
        keyboard=asked.kind.value,
        selected=not asked.edited,
        typed=asked.edit,
    )
    known = [*settings.names.values(), *cache.names] if asked.kind is sheets.Typed.NAME else []
    people = (name for name in dict.fromkeys(known) if name_key(name) not in tuple(Colour))
    others = [name for name in people if name != asked.text][:_SUGGESTIONS]
    suggestions = (
        button(f"suggestion:{at}", name, partial(suggest, name)) for at, name in enumerate(others)
    )
    return sheet(
        view,
        asked.title,
        row(
            column(field).filled("#ffffff", radius=12, rim=theme.PLUM).share(3),
            button("ok", msg("OK"), submit, style=Style.PRIMARY),
        ),
        bool(asked.refusal)
        and column(Text(asked.refusal, size=14, colour=theme.FAULT)).announced(),
        bool(others) and hint(msg("Or someone who has played before:")),
        bool(others) and grid(2, suggestions, gap=6),
        top=view.compact,
    )
