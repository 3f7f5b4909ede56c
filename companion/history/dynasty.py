"""Dynasty: three games of the same players, added up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice

from companion.entry import MAX_KINGDOMS
from companion.errors import InputError
from companion.history.game import Finish, SavedGame
from companion.messages import Message, all_of, msg, n_points, plural
from companion.pieces.colours import Colour
from companion.players import StandIn, check_distinct, is_called, name_key, parse_name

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
    identity: str = ""
    """What it is known by on every device; empty until it is started."""
    started: datetime | None = None
    ended: bool = False
    """Whether the players have ended it, or begun another. It keeps its games."""
    colours: tuple[Colour | None, ...] = ()
    """For each player who began without a name, the colour by which they are known."""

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
        if not all(map(can_contend, names)):
            raise InputError(msg("each player of a dynasty needs a name or a colour"))
        tidy = tuple(name if isinstance(name, StandIn) else parse_name(name) for name in names)
        check_distinct(tidy)
        colours = (Colour(name_key(each)) if isinstance(each, StandIn) else None for each in tidy)
        return cls(tidy, colours=tuple(colours))

    def over(self, played_for_it: Iterable[SavedGame]) -> "Dynasty":
        """This dynasty with more games, up to three, that have exactly its players.

        A player who has had no name so far gets the one that their colour has in a game.
        """
        dynasty = self
        for game in played_for_it:
            if finishes := dynasty._finishes_in(game):
                pairs = zip(dynasty.names, finishes, strict=True)
                names = (each.name if isinstance(name, StandIn) else name for name, each in pairs)
                dynasty = replace(dynasty, names=tuple(names), games=(*dynasty.games, game))
            if dynasty.finished:
                break
        return dynasty

    def fits(self, game: SavedGame) -> bool:
        return bool(self._finishes_in(game))

    def expects(self, game: SavedGame) -> bool:
        """Tell whether a game that is saved now was played for it. One from before it was not."""
        is_earlier = self.started and game.played_at.date() < self.started.date()
        return self.is_under_way and self.fits(game) and not is_earlier

    @property
    def is_under_way(self) -> bool:
        return not self.ended and not self.finished

    def is_between(self, names: Iterable[str]) -> bool:
        return sorted(map(name_key, names)) == sorted(map(name_key, self.names))

    def counts(self, game_id: int) -> bool:
        return any(game.id == game_id for game in self.games)

    @property
    def finished(self) -> bool:
        return len(self.games) == GAMES

    @property
    def contenders(self) -> list[Contender]:
        """The players and their scores, in the order of the names."""
        by_game = list(map(self._finishes_in, self.games))
        return [
            Contender(name, tuple(finishes[at].total for finishes in by_game if finishes))
            for at, name in enumerate(self.names)
        ]

    def place(self, contender: Contender) -> int:
        """A player's place. Equal sums share one: the rules give no tiebreak for them."""
        return 1 + sum(other.total > contender.total for other in self.contenders)

    @property
    def leaders(self) -> list[Contender]:
        return [contender for contender in self.contenders if self.place(contender) == 1]

    def exclusion(self, game: SavedGame) -> Message:
        """Say why a game that was just saved does not count."""
        if self.fits(game):
            return msg("It is not part of the dynasty, which began after it.")
        return msg(
            "It is not part of the dynasty, which is between {names}.", names=all_of(self.names)
        )

    @property
    def announcement(self) -> Message:
        if self.ended and not self.finished:
            return msg(
                "This dynasty ended after {played} of {games} games.",
                played=len(self.games),
                games=GAMES,
            )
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

    def _finishes_in(self, game: SavedGame) -> list[Finish]:
        """Find each player's finish, in the order of the names. None at all in others' games."""
        found: list[Finish] = []
        for name, colour in zip(self.names, self.colours, strict=True):
            by_name = (each for each in game.finishes if is_called(each.name, name))
            by_colour = (
                each
                for each in game.finishes
                if colour
                and each.colour is colour
                and (isinstance(name, StandIn) or not each.is_named)
            )
            found += islice(chain(by_name, by_colour), 1)
        return found if len(self.names) == len(set(found)) == len(game.finishes) else []


def can_contend(name: str) -> bool:
    """Tell whether a name means the same player in the next game: "Kingdom 2" does not."""
    return not isinstance(name, StandIn) or name_key(name) in tuple(Colour)
