"""Where the user can be: pages, and the sheets that open over them. Each holds its own choices."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import ClassVar, TypeAlias

from companion import Colour, InputError, Rules, Square
from companion.kingdom import Cell
from companion.players import parse_name
from companion.words import sentence
from ui.state.board import Brush
from ui.state.desk import Desk
from ui.state.finds import Picture, Point

Action: TypeAlias = Callable[[], object]


@dataclass(frozen=True)
class Page:
    passing: ClassVar[bool] = False
    """A step on the way to another page, to which Back does not return."""

    def is_same_place(self, other: "Page") -> bool:
        """Whatever has been chosen on either."""
        return type(self) is type(other)


@dataclass(frozen=True)
class Home(Page):
    pass


@dataclass(frozen=True)
class Preferences(Page):
    pass


@dataclass(frozen=True)
class Reminders(Page):
    pass


@dataclass(frozen=True)
class AtDesk(Page):
    desk: Desk

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, type(self)) and other.desk is self.desk


@dataclass(frozen=True)
class AtSeat(AtDesk):
    seat_id: int


@dataclass(frozen=True)
class Viewfinder(AtDesk):
    passing = True


@dataclass(frozen=True)
class Files(AtDesk):
    passing = True
    folder: Path


@dataclass(frozen=True)
class Samples(AtDesk):
    passing = True


@dataclass(frozen=True)
class Reading(AtDesk):
    passing = True


@dataclass(frozen=True)
class Arrival(AtDesk):
    """Asks the first of the questions that reading left."""

    passing = True


@dataclass(frozen=True)
class Corners(AtDesk):
    passing = True
    picture: Picture
    shape: tuple[int, int]
    points: tuple[Point, ...] = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))


@dataclass(frozen=True)
class Doubts(AtDesk):
    passing = True


@dataclass(frozen=True)
class Editor(AtSeat):
    passing = True
    painting: bool = False
    brush: Brush | None = None
    """With none, a tap on a square asks what it shows."""


@dataclass(frozen=True)
class Results(AtDesk):
    pass


@dataclass(frozen=True)
class Fault(AtSeat):
    read_right: bool = False
    suspect: int = 0


@dataclass(frozen=True)
class Placing(AtDesk):
    halves: tuple[Square, ...] = ()
    move: int | None = None
    """Which placement is shown, once asked for."""


@dataclass(frozen=True)
class Setup(Page):
    passing = True
    large: bool = False


@dataclass(frozen=True)
class FirstOrder(Page):
    passing = True
    rules: Rules
    drawn: tuple[Colour, ...] = ()


@dataclass(frozen=True)
class Tracking(Page):
    pass


@dataclass(frozen=True)
class Numbering(Page):
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class CatchingUp(Page):
    round: int
    order: tuple[int, ...] = ()


@dataclass(frozen=True)
class Dominoes(Page):
    pass


class Tab(Enum):
    GAMES = auto()
    PLAYERS = auto()
    DYNASTY = auto()


@dataclass(frozen=True)
class History(Page):
    tab: Tab = Tab.GAMES
    size: int | None = None


@dataclass(frozen=True)
class NewDynasty(Page):
    passing = True


class Sheet:
    """Covers the page until it is answered or dismissed."""


@dataclass(frozen=True)
class Option:
    label: str
    action: Action
    icon: str | None = None
    destructive: bool = False


@dataclass(frozen=True)
class Ask(Sheet):
    """With no options, it only tells."""

    title: str
    text: str = ""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class FacePicker(Sheet):
    desk: Desk
    seat_id: int
    cell: Cell


@dataclass(frozen=True)
class Resizing(Sheet):
    desk: Desk
    seat_id: int


@dataclass(frozen=True)
class RulesInForce(Sheet):
    desk: Desk


@dataclass
class Naming(Sheet):
    title: str
    text: str
    """As typed so far, so that it outlives a turn of the screen."""
    accept: Callable[[str | None], object]
    refusal: str = ""

    def submit(self) -> bool:
        """A name that is refused stays in its field, to be mended. No name at all is fine."""
        try:
            self.accept(parse_name(self.text) if self.text.strip() else None)
        except InputError as error:
            self.refusal = sentence(str(error))
            return False
        return True
