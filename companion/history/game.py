"""One game of the history: its kingdoms, or only its totals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cached_property

from companion.colours import Colour
from companion.entry import Entry, check_kingdom_count
from companion.errors import InputError
from companion.history.variant import Variant
from companion.messages import Message, all_of, msg, n_points, plural, quoted
from companion.players import check_distinct, name_key, tidy_name
from companion.rules import Rules
from companion.scoring.result import Result, judge, rank

MAX_NOTE_LENGTH = 500
MAX_TOTAL = 9999
YEARS = range(1971, 3000)


@dataclass(frozen=True, slots=True)
class Finish:
    """How one player did, as noted when the game was saved."""

    name: str
    anonymous: bool
    """True for "Kingdom 2", who is someone else in every game."""
    colour: Colour | None
    total: int
    place: int


@dataclass(frozen=True)
class SavedGame:
    played_at: datetime
    rules: Rules
    """As they were asked for, so perhaps without a size."""
    size: int
    finishes: tuple[Finish, ...]
    entries: tuple[Entry, ...] = ()
    """One for each finish, or none if only the totals are known."""
    note: str = ""
    id: int = 0
    """Its number in one history; 0 until it is saved."""
    identity: str = ""
    """What it is known by in every history and export, however it is corrected later."""

    @classmethod
    def of(cls, entries: Sequence[Entry], rules: Rules, played_at: datetime) -> "SavedGame":
        result = rank(entries, rules)
        return cls(played_at, rules, result.rules.side, finishes_of(result), tuple(entries))

    @classmethod
    def of_totals(
        cls, totals: Sequence[tuple[str, int]], rules: Rules, played_at: datetime
    ) -> "SavedGame":
        """A game without kingdoms. Equal totals share a place, since no tiebreak is known."""
        if not totals:
            raise InputError(msg("a game needs at least one player"))
        check_kingdom_count(len(totals))
        check_distinct([name for name, _ in totals])
        finishes = (
            Finish(name, False, None, total, 1 + sum(other > total for _, other in totals))
            for name, total in totals
        )
        return cls(played_at, rules, rules.side, tuple(finishes))

    @cached_property
    def result(self) -> Result:
        """The full ruling on a game that has kingdoms."""
        return judge(self.entries, self.rules)

    @property
    def variant(self) -> Variant:
        return Variant.of(self.rules, self.size)

    @property
    def ranking(self) -> list[Finish]:
        return sorted(self.finishes, key=lambda finish: finish.place)

    @property
    def winners(self) -> list[Finish]:
        return [finish for finish in self.finishes if finish.place == 1]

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
        return any(name_key(finish.name) == name_key(name) for finish in self.finishes)

    def corrected(self, scores: "SavedGame") -> "SavedGame":
        """This game with the rules and scores of another."""
        kept = replace(scores, played_at=self.played_at, note=self.note)
        return replace(kept, id=self.id, identity=self.identity)

    def on(self, day: date) -> "SavedGame":
        """This game at the same time of another day."""
        return replace(self, played_at=datetime.combine(day, self.played_at.timetz()))


def finishes_of(result: Result) -> tuple[Finish, ...]:
    return tuple(
        Finish(
            each.name,
            not (each.entry.name or each.colour),
            each.colour,
            each.score.total,
            each.place,
        )
        for each in result.standings
    )


def has_won(finish: Finish, finishes: Sequence[Finish]) -> bool:
    """A shared win counts, but a lone kingdom beats nobody."""
    return finish.place == 1 and len(finishes) > 1


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def moment_on(day: date) -> datetime:
    """When a game was played of which only the day is known."""
    return now() if day == date.today() else datetime.combine(day, time(12)).astimezone()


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
