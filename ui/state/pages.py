"""Where the user can be: pages, and the sheets that open over them. Each holds its own choices."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from companion import Colour, Rules, Square
from companion.draft.log import Draft
from companion.expansions.records import TokenSet
from companion.history.variant import Variant
from companion.players import Player
from companion.squares import Token
from ui.shared.score_sheet import PointsLine, TerritoryLine
from ui.state.photo_data import LoadedPhoto, Point
from ui.state.table.board import Brush
from ui.state.table.editor import TableEditor
from ui.state.table.placing_editor import PlacingEditor

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint
    from companion.coach.review.review import Review

Action: TypeAlias = Callable[[], object]


@dataclass(frozen=True, eq=False)
class Page:
    """What fills the window."""

    passing: ClassVar[bool] = False
    """A step on the way to another page, to which Back does not return."""

    def is_same_place(self, other: Page) -> bool:
        """Whether the other is this page, whatever has been chosen on either."""
        return type(self) is type(other)


class Home(Page):
    pass


@dataclass(frozen=True, eq=False)
class Preferences(Page):
    unfolded: bool = False


class HowToPlay(Page):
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
    checks: int = 0
    """How often saving was put off to mend the game. From then on, every name is asked for."""


class EditHoldings(SeatPage):
    """Coins, knights, towers and buildings."""


@dataclass(frozen=True, eq=False)
class EditTokens(SeatPage):
    tokens: TokenSet
    token: Token
    """The one that a tap puts on a square."""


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
    editor: PlacingEditor
    halves: tuple[Square, ...] = ()
    move: int | None = None
    """Which placement is shown, once asked for."""
    player: int | None = None
    """Whose turn it was in the draft, which is to remember their kingdom."""
    warning: str | None = None
    """About the kingdom as it was remembered."""
    for_hint: bool = False
    """Whether a hint is to follow as soon as enough is known."""


@dataclass(frozen=True, eq=False)
class Hinted(Page):
    passing = True
    hint: Hint
    draft: Draft | None
    """The one whose next turn it is about, if any."""


@dataclass(frozen=True, eq=False)
class Reviewed(Page):
    review: Review
    shown: int
    """The index of a kingdom."""
    in_order: bool = False
    lit: int | None = 0
    """The index of the difference whose squares are shown."""


@dataclass(frozen=True, eq=False)
class Setup(Page):
    passing = True
    large: bool = False
    dynasty: bool = False
    """Whether one is to begin with this game."""
    unfolded: bool = False
    """Whether the expansions that are off are shown."""


@dataclass(frozen=True, eq=False)
class FirstOrder(Page):
    passing = True
    rules: Rules
    players: tuple[Colour, ...]
    dynasty: bool
    drawn: tuple[Colour, ...] = ()


class DraftPage(Page):
    """A page about the draft in play."""


class Tracking(DraftPage):
    pass


class Unsure(DraftPage):
    """Asks what a look at the table has left open."""

    passing = True


@dataclass(frozen=True, eq=False)
class Numbering(DraftPage):
    labels: tuple[str, ...] = ()
    keypad: bool = False
    digits: str = ""


@dataclass(frozen=True, eq=False)
class CatchingUp(DraftPage):
    players: tuple[Player, ...]
    round: int
    order: tuple[int, ...] = ()


class Dominoes(DraftPage):
    pass


class Tab(StrEnum):
    GAMES = auto()
    PLAYERS = auto()


class HistoryPage(Page):
    """A page that shows saved games."""


@dataclass(frozen=True, eq=False)
class History(HistoryPage):
    tab: Tab = Tab.GAMES
    variant: Variant | None = None
    player: str | None = None


@dataclass(frozen=True, eq=False)
class Game(HistoryPage):
    game_id: int
    just_saved: bool = False

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, Game) and other.game_id == self.game_id


@dataclass(frozen=True, eq=False)
class GameDraft(HistoryPage):
    game_id: int
    round: int = 1


@dataclass(frozen=True, eq=False)
class PlayerProfile(HistoryPage):
    name: str
    variant: Variant | None = None
    games_back: int = 0
    """How many games lie after those on the chart."""


class DynastyStandings(HistoryPage):
    pass


@dataclass(frozen=True, eq=False)
class EditTotals(Page):
    """A game of which only the totals are known."""

    passing = True
    totals: tuple[tuple[str, int | None], ...]
    variant: Variant
    day: date
    game_id: int | None = None
    """None for a new one."""
    unfolded: bool = False


class Transfer(Page):
    """Backups, imports and exports."""


@dataclass(frozen=True, eq=False)
class ChooseHistory(Page):
    passing = True
    folder: Path


@dataclass(frozen=True, eq=False)
class Working(Page):
    """A file of the history is being read or written, or the coach is thinking."""

    passing = True
    title: str
    doing: str


def overview(editor: TableEditor) -> Page:
    """The page that a table is for, to which the work on it returns."""
    return Placing(editor) if isinstance(editor, PlacingEditor) else Results(editor)
