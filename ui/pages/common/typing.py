"""The sheet that takes a line of text."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from companion import InputError
from companion.messages import msg, sentence
from companion.players import name_key, parse_name
from ui.session import Session, Sheet, View
from ui.shared import theme
from ui.view.controls import Style, button
from ui.view.nodes import Group, Text, TextField
from ui.view.parts import column, grid, hint, row
from ui.view.scaffolds import sheet

_SUGGESTIONS = 8


class Typed(StrEnum):
    NAME = "name"
    NOTE = "note"
    NUMBER = "number"


_PLACEHOLDERS = {
    Typed.NAME: msg("Name"),
    Typed.NOTE: msg("Note"),
    Typed.NUMBER: msg("Points"),
}


class Typing(Sheet):
    """Asks for a line of text."""

    title: str
    text: str
    """As typed so far, so that it outlives a turn of the screen."""
    accept: Callable[[str], object]
    kind: Typed = Typed.NAME
    refusal: str = ""
    edited: bool = False
    """Until then, typing replaces the whole text."""

    def edit(self, text: str) -> None:
        self.text, self.edited, self.refusal = text, True, ""

    def submit(self) -> bool:
        """Pass the text on. False if it is refused, and so stays to be mended."""
        try:
            self.accept(self.text)
        except InputError as error:
            self.refusal = sentence(error.message)
            return False
        return True

    @property
    def key(self) -> str:
        return f"{super().key} {self.kind} {self.title}"

    def may_leave(self, session: Session) -> bool:
        """Keep a note or points that were typed. Half a name would make another player."""
        return self.kind is Typed.NAME or not self.edited or bool(self.refusal) or self.submit()

    def show(self, view: View) -> Group:
        def submit() -> None:
            if self.submit() and view.navigator.sheet is self:  # It may have led to another.
                view.navigator.close_sheet()

        def suggest(name: str) -> None:
            self.edit(name)
            submit()

        field = TextField(
            id="text",
            action=submit,
            text=self.text,
            placeholder=_PLACEHOLDERS[self.kind],
            keyboard=self.kind.value,
            selected=not self.edited,
            typed=self.edit,
        )
        known = (
            [*view.session.settings.names.values(), *view.session.history.names]
            if self.kind is Typed.NAME
            else []
        )
        distinct: dict[str, str] = {}
        for name in known:
            distinct.setdefault(name_key(name), name)
        others = [name for name in distinct.values() if name != self.text][:_SUGGESTIONS]
        suggestions = (
            button(f"suggestion:{at}", name, partial(suggest, name))
            for at, name in enumerate(others)
        )
        return sheet(
            view,
            self.title,
            row(
                column(field).filled("#ffffff", radius=12, rim=theme.PLUM).share(3),
                button("ok", msg("OK"), submit, style=Style.PRIMARY),
            ),
            bool(self.refusal)
            and column(Text(self.refusal, size=14, colour=theme.FAULT)).announced(),
            bool(others) and hint(msg("Or someone who has played before:")),
            bool(others) and grid(2, suggestions, gap=6),
            top=view.compact,
        )


def naming(title: str, name: str | None, accept: Callable[[str | None], object]) -> Typing:
    """Ask for a name, which may be left empty."""
    return Typing(
        title, name or "", lambda text: accept(parse_name(text) if text.strip() else None)
    )
