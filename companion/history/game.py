"""One game of the history: its kingdoms, or only its totals."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cached_property

from companion.entry import Entry, check_kingdom_count
from companion.errors import InputError
from companion.game.aligning import align
from companion.history.variant import Variant
from companion.messages import Message, all_of, day, joined, msg, n_points, plural, quoted
from companion.pieces.colours import Colour
from companion.players import StandIn, check_distinct, is_called, tidy_name
from companion.rules.rules import Rules
from companion.scoring.result import Result, checked, rank

MAX_NOTE_LENGTH = 500
MAX_TOTAL = 9999
YEARS = range(1971, 3000)

_NO_TIME = time(12)


@dataclass(frozen=True, slots=True)
class Finish:
    """How one player did, as noted when the game was saved."""

    name: str
    colour: Colour | None
    total: int
    place: int

    @property
    def is_named(self) -> bool:
        """False for a stand-in, who is someone else in every game."""
        return not isinstance(self.name, StandIn)


@dataclass(frozen=True)
class SavedGame:
    played_at: datetime
    rules: Rules
    """With a size."""
    finishes: tuple[Finish, ...]
    entries: tuple[Entry, ...] = ()
    """One for each finish, or none if only the totals are known."""
    note: str = ""
    id: int = 0
    """Its number in one history; 0 until it is saved."""
    identity: str = ""
    """What it is known by in every history and export, however it is corrected later."""

    def __post_init__(self) -> None:
        if self.rules.box.tokens:
            object.__setattr__(self, "entries", tuple(e.under(self.rules) for e in self.entries))

    @classmethod
    def of(cls, entries: Sequence[Entry], rules: Rules, played_at: datetime) -> "SavedGame":
        result = rank([entry.under(rules) for entry in entries], rules)
        return cls(played_at, result.rules, finishes_of(result), tuple(entries))

    @classmethod
    def of_totals(
        cls,
        totals: Sequence[tuple[str, int]],
        rules: Rules,
        played_at: datetime,
        winners: Collection[str] = (),
    ) -> "SavedGame":
        """Make a game without kingdoms. Equal totals share a place, unless `winners` are given."""
        if not totals:
            raise InputError(msg("a game needs at least one player"))
        check_kingdom_count(len(totals))
        check_distinct([name for name, _ in totals])
        for winner in winners:
            if not any(is_called(name, winner) for name in with_most_points(totals)):
                raise InputError(
                    msg("{name} cannot have won without the most points", name=quoted(winner))
                )
        merits = [(total, any(is_called(name, each) for each in winners)) for name, total in totals]
        finishes = (
            Finish(name, None, total, 1 + sum(other > merit for other in merits))
            for (name, total), merit in zip(totals, merits, strict=True)
        )
        return cls(played_at, replace(rules, size=rules.side), tuple(finishes))

    @cached_property
    def result(self) -> Result:
        """The full ruling on a game that has kingdoms."""
        return checked(rank(self.entries, self.rules))

    @property
    def variant(self) -> Variant:
        return Variant.of(self.rules)

    @property
    def ranking(self) -> list[Finish]:
        return sorted(self.finishes, key=lambda finish: finish.place)

    @property
    def winners(self) -> list[Finish]:
        return [finish for finish in self.finishes if finish.place == 1]

    @property
    def totals(self) -> list[tuple[str, int]]:
        return [(finish.name, finish.total) for finish in self.finishes]

    @property
    def tie_winners(self) -> list[str]:
        """Those who won although another has as many points. Else nobody."""
        names = [finish.name for finish in self.winners]
        return names if len(names) < len(with_most_points(self.totals)) else []

    @property
    def has_a_time(self) -> bool:
        """False for a game of which only the day is known."""
        return self.played_at.time() != _NO_TIME

    @property
    def scores(self) -> Message:
        """Everyone's name and total, from the first place down."""
        return joined(", ", (joined(" ", [each.name, str(each.total)]) for each in self.ranking))

    @property
    def summary(self) -> Message:
        """What tells it from other games, on any device."""
        return joined(" · ", [day(self.played_at), self.scores])

    @property
    def announcement(self) -> Message:
        if self.entries:
            return rank(self.entries, self.rules).announcement
        names, points = all_of(each.name for each in self.winners), n_points(self.winners[0].total)
        if len(self.finishes) == 1:
            return msg("{name} scores {points}.", name=names, points=points)
        return plural(
            "{names} wins with {points}.",
            "{names} share the win with {points}.",
            len(self.winners),
            names=names,
            points=points,
        )

    def has_player(self, name: str) -> bool:
        return any(each.is_named and is_called(each.name, name) for each in self.finishes)

    def repeats(self, other: "SavedGame") -> bool:
        """Tell whether two games have the same rules, kingdoms and names."""

        def is_same(first: Entry, second: Entry) -> bool:
            alignment, _ = align(first.kingdom.filled, second.kingdom.filled)
            same_owner = (
                is_called(first.name, second.name or "") and first.holdings == second.holdings
            )
            return same_owner and alignment.moved(first.kingdom.filled) == second.kingdom.filled

        edition = self.rules.edition or other.rules.edition
        rules, other_rules = (
            replace(g.rules, edition=g.rules.edition or edition) for g in (self, other)
        )
        if rules != other_rules or len(self.entries) != len(other.entries):
            return False
        return all(any(is_same(own, its) for its in other.entries) for own in self.entries)

    def corrected(self, scores: "SavedGame") -> "SavedGame":
        """This game with the rules and scores of another."""
        kept = replace(scores, played_at=self.played_at, note=self.note)
        return replace(kept, id=self.id, identity=self.identity)

    def on(self, day: date) -> "SavedGame":
        """This game at the same time of another day."""
        return replace(self, played_at=datetime.combine(day, self.played_at.timetz()))


def finishes_of(result: Result) -> tuple[Finish, ...]:
    return tuple(Finish(s.name, s.colour, s.score.total, s.place) for s in result.standings)


def with_most_points(totals: Sequence[tuple[str, int]]) -> list[str]:
    most = max((total for _, total in totals), default=0)
    return [name for name, total in totals if total == most]


def has_won(finish: Finish, finishes: Sequence[Finish]) -> bool:
    """A shared win counts, but a lone kingdom beats nobody."""
    return finish.place == 1 and len(finishes) > 1


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def moment_on(day: date) -> datetime:
    """When a game was played of which only the day is known."""
    return now() if day == date.today() else datetime.combine(day, _NO_TIME).astimezone()


def parse_moment(text: str) -> datetime:
    """Read a date with the year first, and perhaps a time. Without a zone, it is local."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        moment = None
    if moment is None or moment.year not in YEARS:
        raise InputError(msg("{text} is not a date such as 2026-01-31", text=quoted(text)))
    return (moment if moment.tzinfo else moment.astimezone()).replace(microsecond=0)


def parse_total(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()) or int(text) > MAX_TOTAL:
        raise InputError(
            msg("{text} is not a total from 0 to {most}", text=quoted(text), most=MAX_TOTAL)
        )
    return int(text)


def parse_note(text: str) -> str:
    if len(note := tidy_name(text)) > MAX_NOTE_LENGTH:
        raise InputError(msg("the note is over the limit of {most} letters", most=MAX_NOTE_LENGTH))
    return note
