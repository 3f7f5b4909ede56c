"""Where the user can be: pages, and the sheets that open over them. Each holds its own choices."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import ClassVar, TypeAlias

from companion import Colour, InputError, Rules, Square
from companion.expansions.tokens import Token
from companion.history.records import Variant
from companion.kingdom import Cell
from companion.messages import sentence
from companion.players import Player, parse_name
from ui.shared.score_sheet import PointsLine, TerritoryLine
from ui.state.photo_data import LoadedPhoto, Point
from ui.state.table.board import Brush
from ui.state.table.editor import Purpose, TableEditor

Action: TypeAlias = Callable[[], object]


@dataclass(frozen=True, eq=False)
class Page:
    """What fills the window."""

    passing: ClassVar[bool] = False
    """A step on the way to another page, to which Back does not return."""

    def is_same_place(self, other: "Page") -> bool:
        """Whether the other is this page, whatever has been chosen on either."""
        return type(self) is type(other)


class Home(Page):
    pass


class Preferences(Page):
    pass


class EasyToForget(Page):
    pass


@dataclass(frozen=True, eq=False)
class TablePage(Page):
    """A page about one table."""

    editor: TableEditor

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, type(self)) and other.editor is self.editor


@dataclass(frozen=True, eq=False)
class SeatPage(TablePage):
    """A page about one kingdom on a table."""

    seat_id: int


class TakePhoto(TablePage):
    passing = True


@dataclass(frozen=True, eq=False)
class ChoosePhoto(TablePage):
    passing = True
    folder: Path


class Phone(TablePage):
    """The QR code. It gives way to the scores when a phone changes them."""

    passing = True


class Samples(TablePage):
    passing = True


class Progress(TablePage):
    """Photos are being read."""

    passing = True


class Arrival(TablePage):
    """Asks the first of the questions that reading left."""

    passing = True


@dataclass(frozen=True, eq=False)
class Corners(TablePage):
    passing = True
    photo: LoadedPhoto
    shape: tuple[int, int]
    points: tuple[Point, ...] = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))


class Doubts(TablePage):
    passing = True


@dataclass(frozen=True, eq=False)
class EditKingdom(SeatPage):
    passing = True
    painting: bool = False
    brush: Brush | None = None
    """With none, a tap on a square asks what it shows."""


@dataclass(frozen=True, eq=False)
class Results(TablePage):
    lit: Mapping[int, TerritoryLine | PointsLine | None] = field(default_factory=dict)
    """By seat, the sum whose squares are shown."""


class EditHoldings(SeatPage):
    """Coins, knights, towers and buildings."""


@dataclass(frozen=True, eq=False)
class EditTokens(SeatPage):
    token: Token


@dataclass(frozen=True, eq=False)
class Challenges(Page):
    change: Callable[[Rules], object]
    editor: TableEditor | None
    """With none, it shows the rules of the games to come."""


@dataclass(frozen=True, eq=False)
class Fault(SeatPage):
    read_right: bool = False
    suspect: int = 0


@dataclass(frozen=True, eq=False)
class Placing(TablePage):
    halves: tuple[Square, ...] = ()
    move: int | None = None
    """Which placement is shown, once asked for."""


@dataclass(frozen=True, eq=False)
class Setup(Page):
    passing = True
    large: bool = False


@dataclass(frozen=True, eq=False)
class FirstOrder(Page):
    passing = True
    rules: Rules
    players: tuple[Colour, ...]
    drawn: tuple[Colour, ...] = ()


class Tracking(Page):
    pass


@dataclass(frozen=True, eq=False)
class Numbering(Page):
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class CatchingUp(Page):
    players: tuple[Player, ...]
    round: int
    order: tuple[int, ...] = ()


class Dominoes(Page):
    pass


class Tab(StrEnum):
    GAMES = auto()
    PLAYERS = auto()
    DYNASTY = auto()


@dataclass(frozen=True, eq=False)
class History(Page):
    tab: Tab = Tab.GAMES
    variant: Variant | None = None


class NewDynasty(Page):
    passing = True


def overview(editor: TableEditor) -> Page:
    """The page that a table is for, to which the work on it returns."""
    return Placing(editor) if editor.purpose is Purpose.PLACING else Results(editor)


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


@dataclass(frozen=True, eq=False)
class PickPhoto(Sheet):
    """Waits while a browser's own camera or picker is open."""

    editor: TableEditor
    camera: bool


@dataclass(frozen=True, eq=False)
class HandOver(Sheet):
    """Offers a file that is ready, for a browser to share or download."""

    name: str
    data: bytes = field(repr=False)


@dataclass(eq=False)
class Naming(Sheet):
    """Asks for a name."""

    title: str
    text: str
    """As typed so far, so that it outlives a turn of the screen."""
    accept: Callable[[str | None], object]
    refusal: str = ""
    edited: bool = False
    """Until then, typing replaces the whole name."""

    def edit(self, text: str) -> None:
        self.text, self.edited = text, True

    def submit(self) -> bool:
        """Pass the name on, or none. False if it is refused, and so stays to be mended."""
        try:
            self.accept(parse_name(self.text) if self.text.strip() else None)
        except InputError as error:
            self.refusal = sentence(error.message)
            return False
        return True
