"""Games that were saved, and each player's record over them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from companion.entry import Entry
from companion.messages import Message, joined, msg
from companion.players import name_key
from companion.result import Result, judge
from companion.rules import Rules
from companion.squares import Colour


@dataclass(frozen=True)
class SavedGame:
    id: int
    played_at: datetime
    entries: tuple[Entry, ...]
    rules: Rules

    @cached_property
    def result(self) -> Result:
        return judge(self.entries, self.rules)


@dataclass(frozen=True, slots=True)
class Finish:
    """How one kingdom did, as noted when its game was saved."""

    name: str
    anonymous: bool
    """True for "Kingdom 2", who is someone else in every game."""
    colour: Colour | None
    total: int
    place: int


@dataclass(frozen=True, order=True)
class Variant:
    """A kind of game. Different ones score too differently to share records."""

    queendomino: bool
    giants: bool
    size: int

    @property
    def caption(self) -> Message:
        parts = [f"{self.size}×{self.size}"]
        if self.queendomino:
            parts.append(msg("Queendomino"))
        if self.giants:
            parts.append(msg("Giants"))
        return joined(" ", parts)


@dataclass(frozen=True, slots=True)
class Summary:
    """A saved game without its grids, which is all that lists and totals need."""

    id: int
    played_at: datetime
    variant: Variant
    finishes: tuple[Finish, ...]


@dataclass(frozen=True)
class Record:
    name: str
    colour: Colour | None
    """In their latest game."""
    totals: tuple[int, ...]
    """Oldest first."""
    wins: int

    @property
    def games(self) -> int:
        return len(self.totals)

    @property
    def average(self) -> float:
        return sum(self.totals) / len(self.totals)

    @property
    def best(self) -> int:
        return max(self.totals)


def records_by_variant(games: Sequence[Summary]) -> dict[Variant, list[Record]]:
    played = sorted({game.variant for game in games})
    groups = {each: records(game for game in games if game.variant == each) for each in played}
    return {variant: found for variant, found in groups.items() if found}


def records(games: Iterable[Summary]) -> list[Record]:
    """Each named player's record, most wins first. A lone kingdom beats nobody."""
    played: dict[str, list[tuple[Finish, bool]]] = defaultdict(list)
    for game in sorted(games, key=lambda game: game.id):
        for finish in game.finishes:
            if not finish.anonymous:
                won = finish.place == 1 and len(game.finishes) > 1
                played[name_key(finish.name)].append((finish, won))
    found = (
        Record(
            name=own[-1][0].name,
            colour=own[-1][0].colour,
            totals=tuple(finish.total for finish, _ in own),
            wins=sum(won for _, won in own),
        )
        for own in played.values()
    )
    return sorted(found, key=lambda record: (-record.wins, -record.average, record.name))
