"""Dynasty: the same players' next three games, added up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from companion.entry import MAX_KINGDOMS
from companion.errors import InputError
from companion.history.game import SavedGame
from companion.messages import Message, all_of, msg, n_points, plural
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
    games: tuple[SavedGame, ...] = ()

    @classmethod
    def of(cls, names: Sequence[str]) -> "Dynasty":
        if not 2 <= len(names) <= MAX_KINGDOMS:
            raise InputError(
                msg(
                    "a dynasty is for 2 to {most} players, not {count}",
                    most=MAX_KINGDOMS,
                    count=len(names),
                )
            )
        tidy = tuple(map(parse_name, names))
        check_distinct(tidy)
        return cls(tidy)

    def over(self, later_games: Iterable[SavedGame]) -> "Dynasty":
        """This dynasty with the first three games that exactly its players played."""
        ours = (game for game in later_games if self.is_between([f.name for f in game.finishes]))
        return Dynasty(self.names, tuple(islice(ours, GAMES)))

    def is_between(self, names: Iterable[str]) -> bool:
        return sorted(map(name_key, names)) == sorted(map(name_key, self.names))

    def counts(self, game_id: int) -> bool:
        return any(game.id == game_id for game in self.games)

    def renamed(self, old: str, new: str) -> "Dynasty":
        """Its players, with one under another name."""
        names = tuple(new if name_key(name) == name_key(old) else name for name in self.names)
        check_distinct(names)
        return Dynasty(names)

    @property
    def finished(self) -> bool:
        return len(self.games) == GAMES

    @property
    def contenders(self) -> list[Contender]:
        """The players and their scores, in the order of the names."""
        finishes = [finish for game in self.games for finish in game.finishes]
        return [
            Contender(name, tuple(f.total for f in finishes if name_key(f.name) == name_key(name)))
            for name in self.names
        ]

    def place(self, contender: Contender) -> int:
        """A player's place. Equal sums share one: the rules give no tiebreak for them."""
        return 1 + sum(other.total > contender.total for other in self.contenders)

    @property
    def leaders(self) -> list[Contender]:
        return [contender for contender in self.contenders if self.place(contender) == 1]

    @property
    def exclusion(self) -> Message:
        """Why a game does not count."""
        return msg(
            "It is not part of the dynasty, which is between {names}.", names=all_of(self.names)
        )

    @property
    def announcement(self) -> Message:
        if not self.games:
            return msg(
                "The next {games} games of {names} count for the dynasty.",
                games=GAMES,
                names=all_of(self.names),
            )
        names = all_of(leader.name for leader in self.leaders)
        points = n_points(self.leaders[0].total)
        if self.finished:
            return plural(
                "{names} wins the dynasty with {points}.",
                "{names} share the dynasty with {points}.",
                len(self.leaders),
                names=names,
                points=points,
            )
        return plural(
            "{names} leads the dynasty with {points} after {played} of {games} games.",
            "{names} lead the dynasty with {points} after {played} of {games} games.",
            len(self.leaders),
            names=names,
            points=points,
            played=len(self.games),
            games=GAMES,
        )
