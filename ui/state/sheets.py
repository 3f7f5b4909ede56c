"""The sheets that open over a page. Each holds what was chosen or typed on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from companion import InputError
from companion.kingdom import Cell
from companion.messages import sentence
from companion.players import parse_name
from ui.state.pages import Action
from ui.state.table.editor import TableEditor


class Sheet:
    """Covers the page until it is answered or dismissed."""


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


@dataclass(frozen=True, eq=False)
class Ask(Sheet):
    """A question. With no options, it only tells."""

    title: str
    text: str = ""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, eq=False)
class FacePicker(Sheet):
    editor: TableEditor
    seat_id: int
    cell: Cell


@dataclass(frozen=True, eq=False)
class Resizing(Sheet):
    editor: TableEditor
    seat_id: int


@dataclass(frozen=True, eq=False)
class RulesInForce(Sheet):
    editor: TableEditor
    unfolded: bool = False


@dataclass(frozen=True, eq=False)
class PickPhoto(Sheet):
    """Waits while a browser's own camera or picker is open."""

    editor: TableEditor
    camera: bool


class TrackerMenu(Sheet):
    """What the tracker needs less often."""


class PickHistory(Sheet):
    """Waits while a browser's own picker is open, for a backup or an export."""


@dataclass(frozen=True, eq=False)
class HandOver(Sheet):
    """Offers a file that is ready, for a browser to share or download."""

    name: str
    data: bytes = field(repr=False)
    taken: Action = field(default=lambda: None)
    warning: str | None = None


@dataclass(frozen=True, eq=False)
class SendGame(Sheet):
    """Asks before a game's link is opened in BG Stats."""

    link: str


@dataclass(frozen=True, eq=False)
class Whose(Sheet):
    editor: TableEditor
    seat_id: int


@dataclass(frozen=True, eq=False)
class Dating(Sheet):
    """Asks on which day a game was played."""

    day: date
    accept: Callable[[date], object]


class Typed(StrEnum):
    NAME = "name"
    NOTE = "note"
    NUMBER = "number"


@dataclass(eq=False)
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
        self.text, self.edited = text, True

    def submit(self) -> bool:
        """Pass the text on. False if it is refused, and so stays to be mended."""
        try:
            self.accept(self.text)
        except InputError as error:
            self.refusal = sentence(error.message)
            return False
        return True


def naming(title: str, name: str | None, accept: Callable[[str | None], object]) -> Typing:
    """Ask for a name, which may be left empty."""
    return Typing(
        title, name or "", lambda text: accept(parse_name(text) if text.strip() else None)
    )
