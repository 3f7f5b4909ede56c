"""The two records that describe a way to play, and what their functions are told."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from companion.colours import Colour
from companion.decider import Decider
from companion.deck import Deck, Domino
from companion.expansions.challenges import Challenge
from companion.expansions.holdings import Holdings
from companion.kingdom import Kingdom
from companion.messages import Message
from companion.score_row import ScoreRow
from companion.squares import Token
from companion.territories import Territory


@dataclass(frozen=True)
class Scored:
    """One kingdom that is being scored."""

    kingdom: Kingdom
    territories: tuple[Territory, ...]
    side: int
    challenges: Sequence[Challenge]
    holdings: Sequence[Holdings | None]
    """Everyone's."""
    player: int
    """Which of those are this kingdom's."""


@dataclass(frozen=True)
class Finished:
    """All that was handed in for one game, by player."""

    names: Sequence[str]
    kingdoms: Sequence[Kingdom]
    holdings: Sequence[Holdings | None]
    challenges: Sequence[Challenge]
    boxes: int

    def count(self, tokens: Iterable[Token]) -> int:
        """How many of these tokens are on the table."""
        wanted = set(tokens)
        squares = (square for each in self.kingdoms for square in each.with_tokens.values())
        return sum(token in wanted for square in squares for token in square.tokens)


@dataclass(frozen=True)
class Turn:
    """The turn that is due in a draft."""

    round: int
    lays_out_a_line: bool
    """Whether a new line lies there, from which nobody has picked yet."""
    to_place: Sequence[Domino | None]
    """None for a domino that is not known. In the first round, there is nothing to place."""


@dataclass(frozen=True)
class LineLayout:
    length: int = 4
    """How many dominoes there are to pick from."""
    removed: tuple[int, ...] = ()
    """The places, from 1, of dominoes that are drawn too, but removed before anyone picks."""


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


def _nothing(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Expansion:
    """What a box and an add-on can both bring to a game."""

    name: str
    """It is stored, and is the JSON field and the CSV column. With hyphens, it is the option."""
    title: Message
    tag: Message
    """Its title where there is little room."""
    summary: Message
    has_option: bool = True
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
    missing: Callable[[Finished], Iterable[Message]] = _nothing
    """Names what counts, and has not been given yet."""
    notes: Callable[[Finished], Iterable[Message]] = _nothing
    reminders: Callable[[Turn], Iterable[Message]] = _nothing


@dataclass(frozen=True, kw_only=True, eq=False)
class Box(Expansion):
    """A whole game. Exactly one is played."""

    decks: tuple[Deck, ...]
    """The lines come from each in turn."""
    fewest_players: int = 2
    large_for: Sequence[int] = ()
    """The numbers of players who always build 7×7."""
    teams_for: Sequence[int] = ()
    """The numbers of players who may build 7×7 in teams of two."""
    tiebreaks: tuple[Decider, ...] = (Decider.LARGEST_TERRITORY,)
    has_holdings: bool = False
    takes_add_ons: bool = True
    territories: Callable[[Scored], tuple[Territory, ...]] = attrgetter("territories")
    """The territories as they count."""
    pad: Callable[[Scored], Iterable[ScoreRow]] = _nothing
    """The rows of a score pad of its own."""


@dataclass(frozen=True, kw_only=True, eq=False)
class AddOn(Expansion):
    """Something that is played with a box."""

    dominoes: Deck = ()
    effect: Callable[[Domino], Message | None] = lambda _: None
    """What placing a domino sets off."""
    challenges: int = 0
    """How many are drawn. They take the place of the two bonuses."""
