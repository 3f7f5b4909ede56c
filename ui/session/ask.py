"""The sheet that asks a question with a few answers, or tells something."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from companion import Game
from companion.messages import msg
from ui.session.places import Sheet, View
from ui.view.controls import Style, button, option_button
from ui.view.nodes import Action, Button, Group, Text
from ui.view.parts import column
from ui.view.scaffolds import sheet

if TYPE_CHECKING:
    from ui.session.session import Session


@dataclass(frozen=True, eq=False)
class Option:
    """One answer to an `Ask`."""

    id: str
    label: str
    action: Action
    icon: str | None = None
    destructive: bool = False
    chosen: bool | None = None
    """Whether it is in force, where the options are the values of a setting."""


class Ask(Sheet):
    """A question. With no options, it only tells."""

    title: str
    text: str = ""
    options: tuple[Option, ...] = ()
    about: Game | None = None
    """The open game, if the question lapses when someone else changes or saves that."""

    def is_stale(self, session: Session) -> bool:
        return self.about is not None and self.about != session.open_game.game

    def show(self, view: View) -> Group:
        def answer(option: Option) -> None:
            view.navigator.close_sheet()
            option.action()

        def style(option: Option) -> Style:
            if option.destructive:
                return Style.DESTRUCTIVE
            return Style.PRIMARY if option is options[0] else Style.PLAIN

        def shown(option: Option) -> Button:
            action = partial(answer, option)
            if option.chosen is not None:
                return option_button(option.id, option.label, action, chosen=option.chosen)
            return button(option.id, option.label, action, option.icon, style(option))

        options = self.options or (Option("ok", msg("OK"), lambda: None),)
        text = bool(self.text) and column(Text(self.text), pad=(4, 0, 4, 6))
        return sheet(view, self.title, text, *map(shown, options))


def ask_before_leaving(session: Session, take_back: Action = lambda: None) -> None:
    """Ask whether to lose what has been entered on the page in view."""

    def leave() -> None:
        take_back()
        session.navigator.back()

    options = (
        Option("stay", msg("Go on with it"), lambda: None, "pencil"),
        Option("throw-away", msg("Throw it away"), leave, "trash", destructive=True),
    )
    session.navigator.open(Ask(msg("This is not saved yet"), options=options))
