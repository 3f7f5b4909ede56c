"""Where the user can be: pages, and the sheets that open over them. Each holds its own choices."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeAlias, TypeVar, dataclass_transform

from companion import Colour, InputError, Rules, Square
from companion.kingdom import Cell
from companion.messages import sentence
from companion.players import parse_name
from ui.state.photo_data import LoadedPhoto, Point
from ui.state.table.board import Brush
from ui.state.table.editor import TableEditor

if TYPE_CHECKING:
    from companion.history.records import Variant
    from ui.state.table.holdings import Token

Action: TypeAlias = Callable[[], object]
Sum: TypeAlias = tuple[str, frozenset[Cell]]
"""A line of a score sheet: its name, and the squares that it counts."""
Value = TypeVar("Value")


@dataclass_transform(frozen_default=True)
def _choices(cls: type[Value]) -> type[Value]:
    """Frozen for the type checker only. Generating more than `__init__` slows the launch."""
    return dataclass(eq=False, repr=False)(cls)


@_choices
class Page:
    passing: ClassVar[bool] = False
    """A step on the way to another page, to which Back does not return."""

    def is_same_place(self, other: "Page") -> bool:
        """Whatever has been chosen on either."""
        return type(self) is type(other)


class Home(Page):
    pass


class Preferences(Page):
    pass


class Reminders(Page):
    pass


@_choices
class TablePage(Page):
    editor: TableEditor

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, type(self)) and other.editor is self.editor


@_choices
class SeatPage(TablePage):
    seat_id: int


class Viewfinder(TablePage):
    passing = True


@_choices
class Files(TablePage):
    passing = True
    folder: Path


class Phone(TablePage):
    """Phones can send photos while it is open, even with other pages over it."""


class Samples(TablePage):
    passing = True


class Progress(TablePage):
    passing = True


class Arrival(TablePage):
    """Asks the first of the questions that reading left."""

    passing = True


@_choices
class Corners(TablePage):
    passing = True
    picture: LoadedPhoto
    shape: tuple[int, int]
    points: tuple[Point, ...] = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))


class Doubts(TablePage):
    passing = True


@_choices
class EditKingdom(SeatPage):
    passing = True
    painting: bool = False
    brush: Brush | None = None
    """With none, a tap on a square asks what it shows."""


@_choices
class Results(TablePage):
    lit: dict[int, Sum | None] = field(default_factory=dict)
    """By seat, the sum whose squares are shown."""


class EditHoldings(SeatPage):
    """Coins, knights, towers and buildings."""


@_choices
class EditTokens(SeatPage):
    figure: "Token"


@_choices
class Challenges(Page):
    change: Callable[[Rules], object]
    editor: TableEditor | None
    """With none, it shows the rules of the games to come."""


@_choices
class Fault(SeatPage):
    read_right: bool = False
    suspect: int = 0


@_choices
class Placing(TablePage):
    halves: tuple[Square, ...] = ()
    move: int | None = None
    """Which placement is shown, once asked for."""


@_choices
class Setup(Page):
    passing = True
    large: bool = False


@_choices
class FirstOrder(Page):
    passing = True
    rules: Rules
    drawn: tuple[Colour, ...] = ()


class Tracking(Page):
    pass


@_choices
class Numbering(Page):
    labels: tuple[str, ...] = ()


@_choices
class CatchingUp(Page):
    round: int
    order: tuple[int, ...] = ()


class Dominoes(Page):
    pass


class Tab(Enum):
    GAMES = auto()
    PLAYERS = auto()
    DYNASTY = auto()


@_choices
class History(Page):
    tab: Tab = Tab.GAMES
    variant: "Variant | None" = None


class NewDynasty(Page):
    passing = True


class Sheet:
    """Covers the page until it is answered or dismissed."""


@_choices
class Option:
    label: str
    action: Action
    icon: str | None = None
    destructive: bool = False


@_choices
class Ask(Sheet):
    """With no options, it only tells."""

    title: str
    text: str = ""
    options: tuple[Option, ...] = ()


@_choices
class FacePicker(Sheet):
    editor: TableEditor
    seat_id: int
    cell: Cell


@_choices
class Resizing(Sheet):
    editor: TableEditor
    seat_id: int


@_choices
class RulesInForce(Sheet):
    editor: TableEditor


@dataclass
class Naming(Sheet):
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
        """A name that is refused stays in its field, to be mended. No name at all is fine."""
        try:
            self.accept(parse_name(self.text) if self.text.strip() else None)
        except InputError as error:
            self.refusal = sentence(str(error))
            return False
        return True
