"""Questions, messages, and typing a name."""

from functools import partial

from ui.app.widgets.boxes import Box, column, grid, row
from ui.app.widgets.buttons import Style, button
from ui.app.widgets.text import Text, hint
from ui.shared import theme
from ui.state import pages
from ui.view.scaffolds import View, sheet

_SUGGESTIONS = 6


def ask(view: View, question: pages.Ask) -> Box:
    def answer(option: pages.Option) -> None:
        view.navigator.close_sheet()
        option.action()

    def style(option: pages.Option) -> Style:
        if option.destructive:
            return Style.DESTRUCTIVE
        return Style.PRIMARY if option is options[0] else Style.PLAIN

    options = question.options or (pages.Option("OK", lambda: None),)
    text = bool(question.text) and column(Text(question.text), pad=(4, 0, 4, 6))
    buttons = (button(o.label, partial(answer, o), o.icon, style(o)) for o in options)
    return sheet(view, question.title, text, *buttons)


def naming(view: View, asked: pages.Naming) -> Box:
    from ui.app.widgets.field import Field

    def accept(text: str) -> None:
        asked.text = text
        if asked.submit():
            view.navigator.close_sheet()

    field = Field(asked.text, asked.edit, lambda: accept(asked.text), selected=not asked.edited)
    known = [*view.session.autosave.settings.names.values(), *view.session.saved_games.cache.names]
    others = [name for name in dict.fromkeys(known) if name != asked.text][:_SUGGESTIONS]
    return sheet(
        view,
        asked.title,
        row(
            column(field).filled("#ffffff", radius=12, rim=theme.PLUM).share(3),
            button("OK", lambda: accept(asked.text), style=Style.PRIMARY),
        ),
        bool(asked.refusal) and Text(asked.refusal, size=14, colour=theme.FAULT),
        bool(others) and hint("Or someone who has played before:"),
        bool(others) and grid(2, (button(name, partial(accept, name)) for name in others), gap=6),
        top=view.compact,
    )
