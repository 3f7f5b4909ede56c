"""The sheets that ask a question, tell something, take a name or offer a file."""

from functools import partial

from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.state import pages
from ui.state.saved.history import SavedGames
from ui.state.saved.settings import Settings
from ui.view.boxes import column, grid, row
from ui.view.controls import Style, button
from ui.view.files import file_button
from ui.view.nodes import Box, Picture, Text, TextField
from ui.view.scaffolds import sheet
from ui.view.text import hint

_SUGGESTIONS = 6


def ask(view: View, question: pages.Ask) -> Box:
    def answer(option: pages.Option) -> None:
        view.navigator.close_sheet()
        option.action()

    def style(option: pages.Option) -> Style:
        if option.destructive:
            return Style.DESTRUCTIVE
        return Style.PRIMARY if option is options[0] else Style.PLAIN

    options = question.options or (pages.Option("ok", msg("OK"), lambda: None),)
    text = bool(question.text) and column(Text(question.text), pad=(4, 0, 4, 6))
    buttons = (button(o.id, o.label, partial(answer, o), o.icon, style(o)) for o in options)
    return sheet(view, question.title, text, *buttons)


def hand_over(view: View, file: pages.HandOver) -> Box:
    download = button("download", msg("Download"), view.back, "save")
    share = button("share", msg("Share"), view.back, "people", Style.PRIMARY)
    return sheet(
        view,
        msg("Your file is ready"),
        file.name.endswith(".png") and Picture(file.data).high(min(320, view.height * 0.45)),
        hint(file.name, centred=True),
        file_button(share, file.name, file.data, shares=True),
        file_button(download, file.name, file.data, shares=False),
    )


def naming(view: View, asked: pages.Naming, settings: Settings, saved: SavedGames) -> Box:
    def submit() -> None:
        if asked.submit():
            view.navigator.close_sheet()

    def suggest(name: str) -> None:
        asked.edit(name)
        submit()

    field = TextField(
        id="name",
        action=submit,
        text=asked.text,
        placeholder=msg("Name"),
        selected=not asked.edited,
        typed=asked.edit,
    )
    known = dict.fromkeys([*settings.names.values(), *saved.cache.names])
    others = [name for name in known if name != asked.text][:_SUGGESTIONS]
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
