"""The two records that describe a way to play, and what their functions are told."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from companion.boxes.challenges import Challenge
from companion.boxes.flavour import Flavour
from companion.boxes.ledger import Hand, Ledger
from companion.decider import Decider
from companion.messages import Message
from companion.pieces.colours import Colour
from companion.pieces.deck import Deck, Domino
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Token
from companion.pieces.terrains import BASE_TERRAINS, Terrain
from companion.pieces.territories import Territory
from companion.score_row import ScoreRow


@dataclass(frozen=True)
class Scored:
    """One kingdom that is being scored."""

    kingdom: Kingdom
    territories: tuple[Territory, ...]
    side: int
    challenges: Sequence[Challenge]
    table: Sequence[Hand]
    """Everyone's, since some points go to whoever has the most."""
    player: int
    """Which of those is this kingdom's."""


@dataclass(frozen=True)
class Turn:
    """The turn that is due in a draft."""

    round: int
    lays_out_a_line: bool
    """Whether a new line lies there, from which nobody has picked yet."""
    to_place: Sequence[Domino | None]
    """None for a domino that is not known. In the first round, there is nothing to place."""
    players: int


@dataclass(frozen=True)
class LineLayout:
    length: int = 4
    """How many dominoes there are to pick from."""
    removed: tuple[int, ...] = ()
    """The places, from 1, of dominoes that are drawn too, but removed before anyone picks."""


class TokenFault(NamedTuple):
    cells: Sequence[Cell]
    message: Message
    headline: Message
    """The same for a grid on which the cells are marked."""


@dataclass(frozen=True, kw_only=True)
class TokenSet:
    """The tokens of a box or an add-on, and the words that lead a player to tap them in."""

    kinds: tuple[Token, ...]
    title: Message
    noun: Message
    """For the middle of a sentence."""
    icon: str
    how: Message
    hides_squares: bool = False
    """Whether they are flat, so that a photo may show one in place of its square."""
    supplied: Token | None = None
    """The rules put it on every square that can take it, so it is filled in and tapped away."""
    may_be_on: Callable[[Kingdom], bool] = lambda _: True
    """Whether a kingdom can have any other, so that its player is asked."""
    advice: Callable[[Kingdom], Message | None] = lambda _: None
    """What seems to be missing."""
    faults: Callable[[Kingdom], Iterable[TokenFault]] = lambda _: ()
    """How they break rules of their own."""


def _nothing(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Expansion:
    """What a box and an add-on can both bring to a game."""

    name: str
    """It is stored, and is the JSON field and the CSV column. With hyphens, it is the option."""
    title: Message
    tag: Message
    """Its title where there is little room."""
    summary: Message
    known_as: str = ""
    """A pattern for its titles in people's own score sheets, in lower case without accents."""
    includes: tuple["Expansion", ...] = ()
    """Others that are on whenever this one is."""
    colours: tuple[Colour, ...] = ()
    lines: Mapping[int, LineLayout] = field(default_factory=dict)
    """By the number of players, where that is not simply four dominoes."""
    tokens: TokenSet | None = None
    setup: tuple[Message, ...] = ()
    how_to_write: Message | None = None
    """What to add to a kingdom's text, because no photo tells it."""
    score_rows: Callable[[Scored], Iterable[ScoreRow]] = _nothing
    reminders: Callable[[Turn], Iterable[Message]] = _nothing
    effect: Callable[[Domino], Message | None] = lambda _: None
    """What placing a domino sets off."""

    @property
    def printed(self) -> Deck:
        """The dominoes that come in its box and in no other, in rising order."""
        return ()

    def __repr__(self) -> str:
        return f"<{self.name}>"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Box(Expansion):
    """A whole game. Exactly one is played."""

    decks: tuple[Deck, ...]
    """The lines come from each in turn."""
    terrains: tuple[Terrain, ...] = BASE_TERRAINS
    fewest_players: int = 2
    large_for: Sequence[int] = ()
    """The numbers of players who always build 7×7."""
    teams_for: Sequence[int] = ()
    """The numbers of players who may build 7×7 in teams of two."""
    tiebreaks: tuple[Decider, ...] = (Decider.LARGEST_TERRITORY,)
    first_edition: "Box | None" = None
    """The same box by its earlier rules, if it had any."""
    opens_in_pairs: bool = False
    """Whether the first of two players begins the game by picking with both kings."""
    mode: Message | None = None
    """Its name among several ways to play one box. The others include the first."""
    flavour: Flavour = field(default_factory=Flavour)
    ledger: Ledger | None = None
    """What its players enter besides their kingdoms."""
    is_coached: bool = False
    """Whether the coach knows how it is scored."""
    takes_add_ons: bool = True
    territories: Callable[[Scored], tuple[Territory, ...]] = attrgetter("territories")
    """The territories as they count."""
    pad: Callable[[Scored], Iterable[ScoreRow]] = _nothing
    """The rows of a score pad of its own."""

    @property
    def printed(self) -> Deck:
        return () if self.includes else self.decks[0]

    @property
    def game(self) -> "Box":
        """The one whose rules it builds on, or else itself."""
        return next((each for each in self.includes if isinstance(each, Box)), self)

    @property
    def has_base_terrains(self) -> bool:
        """Whether it has all six, which the add-ons and the built-in art need."""
        return set(BASE_TERRAINS) <= set(self.terrains)

    @property
    def throws_tokens(self) -> bool:
        return any(terrain.throws for terrain in self.terrains)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class AddOn(Expansion):
    """Something that is played with a box."""

    dominoes: Deck = ()
    challenges: int = 0
    """How many are drawn. They take the place of the two bonuses."""

    @property
    def printed(self) -> Deck:
        return self.dominoes
