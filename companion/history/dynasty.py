"""Dynasty: the same players' next three games, added up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from companion.entry import MAX_KINGDOMS
from companion.errors import InputError
from companion.history.records import Summary
from companion.messages import counted, listed
from companion.players import check_distinct, name_key, parse_name

GAMES = 3


@dataclass(frozen=True)
class Contender:
    name: str
    scores: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.scores)


@dataclass(frozen=True)
class Dynasty:
    names: tuple[str, ...]
    games: tuple[Summary, ...] = ()

    @classmethod
    def of(cls, names: Sequence[str]) -> "Dynasty":
        if not 2 <= len(names) <= MAX_KINGDOMS:
            raise InputError(f"a dynasty is for 2 to {MAX_KINGDOMS} players, not {len(names)}")
        tidy = tuple(map(parse_name, names))
        check_distinct(tidy)
        return cls(tidy)

    def over(self, later_games: Iterable[Summary]) -> "Dynasty":
        """Counts the first three games that exactly these players played."""
        ours = (game for game in later_games if self.is_between([f.name for f in game.finishes]))
        return Dynasty(self.names, tuple(islice(ours, GAMES)))

    def is_between(self, names: Iterable[str]) -> bool:
        return sorted(map(name_key, names)) == sorted(map(name_key, self.names))

    def counts(self, game_id: int) -> bool:
        return any(game.id == game_id for game in self.games)

    @property
    def finished(self) -> bool:
        return len(self.games) == GAMES

    @property
    def contenders(self) -> list[Contender]:
        """In the order of the names."""
        finishes = [finish for game in self.games for finish in game.finishes]
        return [
            Contender(name, tuple(f.total for f in finishes if name_key(f.name) == name_key(name)))
            for name in self.names
        ]

    def place(self, contender: Contender) -> int:
        """Equal sums share a place: the rules give no tiebreak for them."""
        return 1 + sum(other.total > contender.total for other in self.contenders)

    @property
    def leaders(self) -> list[Contender]:
        return [contender for contender in self.contenders if self.place(contender) == 1]

    @property
    def announcement(self) -> str:
        if not self.games:
            return f"The next {GAMES} games of {listed(self.names)} count for the dynasty."
        names, alone = listed(leader.name for leader in self.leaders), len(self.leaders) == 1
        points = counted(self.leaders[0].total, "point")
        if self.finished:
            return f"{names} {'wins' if alone else 'share'} the dynasty with {points}."
        played = f"after {len(self.games)} of {GAMES} games"
        return f"{names} {'leads' if alone else 'lead'} the dynasty with {points} {played}."
