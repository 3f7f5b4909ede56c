"""A draft is its players and rules, and a log of steps that is replayed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import InitVar, dataclass, field, replace
from functools import cached_property
from itertools import accumulate, takewhile
from random import Random
from typing import TypeAlias

from companion.draft.line import Line
from companion.draft.observed import Growth, Ruling, Stage, with_growth
from companion.draft.position import Position, RoundCount
from companion.draft.schedule import check_player_count, schedule_for, usual_side
from companion.draft.teams import builders_of, teamed
from companion.errors import InputError
from companion.messages import msg, quoted
from companion.pieces.colours import Colour
from companion.players import Player, check_distinct, is_called, name_key, parse_name
from companion.rules.rules import Rules


@dataclass(frozen=True)
class Pick:
    slot: int


@dataclass(frozen=True)
class Numbers:
    labels: tuple[str, ...]


@dataclass(frozen=True)
class CatchUp:
    round: int
    order: tuple[int, ...]


@dataclass(frozen=True)
class Lines:
    """The lines up to a round's, from the first that a look at the table has changed."""

    round: int
    lines: tuple[Line, ...]
    order: tuple[int, ...]
    count: RoundCount = field(default_factory=RoundCount)
    shift: int = 0
    """By how many rounds the watched lines were renumbered."""

    @classmethod
    def between(cls, old: Position, new: Position, shift: int = 0) -> "Lines":
        def in_full(line: Line) -> list[object]:
            return [(slot, slot.basis) for slot in line]

        pairs = zip(old.lines, new.lines[:-1], strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: in_full(pair[0]) == in_full(pair[1]), pairs))
        return cls(new.turn_round, new.lines[kept:], new.order, new.count, shift)


@dataclass(frozen=True)
class Seen:
    """All that one look at the table has changed."""

    lines: Lines | None = None
    growth: tuple[Growth, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    """All that stand afterwards."""


SingleEvent: TypeAlias = Pick | Numbers | CatchUp | Seen


@dataclass(frozen=True)
class Together:
    """Several changes that one tap has made, and that are undone as one."""

    events: tuple[SingleEvent, ...]


Event: TypeAlias = SingleEvent | Together


@dataclass(frozen=True)
class Draft:
    """A draft so far. Every step gives a new one, or raises `InputError` if it breaks a rule."""

    players: tuple[Player, ...]
    first_order: tuple[int, ...]
    rules: Rules
    events: tuple[Event, ...] = ()
    colours_known: bool = True
    """False if they were only handed out, so that a castle's colour tells no owner."""
    position: Position = field(init=False, compare=False, repr=False)
    before_last: InitVar[Position | None] = None
    """The position before the last event, which spares replaying the others."""

    def __post_init__(self, before_last: Position | None) -> None:
        check_distinct(self.names)
        schedule = schedule_for(len(self.players), self.rules)
        sharing = set(Counter(player.colour for player in self.players).values())
        if schedule.in_teams and sharing != {2}:
            raise InputError(msg("each team of two needs a colour of its own"))
        if not schedule.in_teams and sharing != {1}:
            raise InputError(msg("each player needs a colour of their own"))
        position = before_last or Position.opening(schedule, self.rules.decks, self.first_order)
        for event in _singly(self.events[-1:] if before_last else self.events):
            position = self._after(position, event)
        object.__setattr__(self, "position", position)

    @classmethod
    def start(
        cls,
        drawn: Sequence[Player],
        rules: Rules | None = None,
        *,
        shuffle: Random | None = None,
    ) -> "Draft":
        """Begin with the players as their kings were drawn. Two may be given once or twice."""
        rules = rules or Rules()
        players = tuple(dict.fromkeys(drawn))
        if len(drawn) > len(players) and (len(players), len(drawn)) != (2, 4):
            check_distinct([player.name for player in drawn])
        order = list(map(players.index, drawn))
        if shuffle:
            shuffle.shuffle(order)
        schedule = schedule_for(len(players), rules)
        first = schedule.first_order(tuple(order)) if len(order) == len(players) else tuple(order)
        if schedule.in_teams:
            players = tuple(teamed(players, rules))
        return cls(
            players, first, replace(rules, size=rules.size or usual_side(len(players), rules))
        )

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def builders(self) -> tuple[Player, ...]:
        """Who has each kingdom: the players, or their teams."""
        return builders_of(self.players)

    @cached_property
    def stages(self) -> list[list[Stage]]:
        """For each player, their kingdom each time that it was seen to have changed."""
        stages: list[list[Stage]] = [[] for _ in self.players]
        for look in self._looks:
            if look.lines and look.lines.shift:
                stages = [_renumbered(own, look.lines) for own in stages]
            for growth in look.growth:
                stages[growth.player] = with_growth(stages[growth.player], growth)
        return stages

    @property
    def rulings(self) -> list[Ruling]:
        """Those that stand. Each lapses after a round, when it is too late to mend."""
        latest = self._looks[-1].rulings if self._looks else ()
        return [ruling for ruling in latest if len(self.position.past) <= ruling.round]

    @property
    def coaches(self) -> list[int]:
        """The players whose moves the coach makes."""
        return [at for at, player in enumerate(self.players) if player.level]

    def positions(self) -> Iterator[Position]:
        """All that it has been in, from the opening on."""
        opening = Position.opening(self.position.schedule, self.rules.decks, self.first_order)
        return accumulate(_singly(self.events), self._after, initial=opening)

    def pick(self, slot: int) -> "Draft":
        """Put the next king on a slot. Slot 1 is the lowest number."""
        return self._then(Pick(slot))

    def number(self, labels: Sequence[str]) -> "Draft":
        """Give the dominoes on the line now being picked from, by their labels."""
        return self._then(Numbers(tuple(labels)))

    def catch_up(self, round_: int, order: Sequence[int]) -> "Draft":
        """Jump to the start of a round, with the kings in this order."""
        return self._then(CatchUp(round_, tuple(order)))

    def seeing(self, seen: Seen) -> "Draft":
        return self._then(seen)

    def in_one_step(self, later: "Draft") -> "Draft":
        """Take all the steps by which a later draft is ahead, so that one undo takes them back."""
        if len(events := later.events[len(self.events) :]) < 2:
            return later
        return self._then(Together(tuple(_singly(events))))

    def undo(self) -> "Draft":
        if not self.events:
            raise InputError(msg("there is nothing to undo: the draft is at its start"))
        return replace(self, events=self.events[:-1])

    def player_called(self, name: str) -> int:
        keys = [name_key(own) for own in self.names]
        if (key := name_key(parse_name(name))) not in keys:
            raise InputError(msg("nobody in this draft is called {name}", name=quoted(name)))
        return keys.index(key)

    def renamed(self, old: str, new: str) -> "Draft":
        players = (
            replace(player, name=new) if is_called(player.name, old) else player
            for player in self.players
        )
        return replace(self, players=tuple(players))

    def is_same_game(self, other: "Draft") -> bool:
        """Whether one of the two is the other, perhaps some steps on, or with someone renamed."""
        start, other_start = ((each.first_order, each.rules) for each in (self, other))
        steps = zip(self.events, other.events, strict=False)
        shares_a_name = not set(self.names).isdisjoint(other.names)
        return shares_a_name and start == other_start and all(own == its for own, its in steps)

    @cached_property
    def _looks(self) -> list[Seen]:
        return [event for event in _singly(self.events) if isinstance(event, Seen)]

    def _after(self, position: Position, event: SingleEvent) -> Position:
        match event:
            case Pick(slot):
                return position.picked(slot, self.names)
            case Numbers(labels):
                return position.numbered(labels)
            case CatchUp(round_, order):
                return position.caught_up(round_, order)
            case Seen(Lines(round_, lines, order, count)):
                return replace(position.shown(round_, lines, order), count=count)
        return position

    def _then(self, event: Event) -> "Draft":
        return replace(self, events=(*self.events, event), before_last=self.position)


def _singly(events: Sequence[Event]) -> Iterator[SingleEvent]:
    for event in events:
        yield from event.events if isinstance(event, Together) else (event,)


def _renumbered(stages: Sequence[Stage], lines: Lines) -> list[Stage]:
    first = lines.count.watched.start - lines.shift
    return [
        replace(stage, round=max(stage.round + lines.shift, 1), turns=stage.dominoes)
        if stage.round >= first
        else stage
        for stage in stages
    ]


def players_named(
    names: Sequence[str], colours: Sequence[Colour] = (), rules: Rules | None = None
) -> list[Player]:
    """A player for each name. Without colours, "Pink" stands in for whoever plays pink."""
    rules = rules or Rules()
    tidy = [parse_name(name) for name in names]
    spelt = {name_key(name): name for name in reversed(tidy)}
    keys = list(dict.fromkeys(map(name_key, tidy)))
    if len(keys) > len(rules.colours):
        check_player_count(len(keys), rules)
    if colours and len(colours) != len(keys):
        raise InputError(msg("give a colour for every player, or for none"))
    spare = (colour for colour in rules.colours if colour not in keys)
    players = {
        key: Player(spelt[key], colour) for key, colour in zip(keys, colours, strict=False)
    } or {
        key: Player.unnamed(Colour(key))
        if key in rules.colours
        else Player(spelt[key], next(spare))
        for key in keys
    }
    return [players[name_key(name)] for name in tidy]
