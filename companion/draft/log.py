"""A draft is its players and rules, and a log of steps that is replayed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TypeAlias

from companion.colours import Colour
from companion.draft.position import Line, Position
from companion.draft.rulings import Ruling
from companion.draft.schedule import check_player_count, schedule_for, usual_side
from companion.draft.stages import Growth, Stage, stages_after
from companion.draft.teams import builders_of, teamed
from companion.errors import InputError
from companion.messages import msg, quoted
from companion.players import Player, check_distinct, name_key, parse_name
from companion.rules import Rules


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
    """A round's line as it lay on the table, perhaps after that of the round before."""

    round: int
    lines: tuple[Line, ...]
    order: tuple[int, ...]


@dataclass(frozen=True)
class Seen:
    """All that one look at the table has changed."""

    lines: Lines | None = None
    growth: tuple[Growth, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    """All that stand afterwards."""


Event: TypeAlias = Pick | Numbers | CatchUp | Seen


@dataclass(frozen=True)
class Draft:
    """A draft so far. Every step gives a new one, or raises `InputError` if it breaks a rule."""

    players: tuple[Player, ...]
    first_order: tuple[int, ...]
    rules: Rules
    events: tuple[Event, ...] = ()
    position: Position = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_distinct(self.names)
        schedule = schedule_for(len(self.players), self.rules)
        sharing = set(Counter(player.colour for player in self.players).values())
        if schedule.in_teams and sharing != {2}:
            raise InputError(msg("each team of two needs a colour of its own"))
        if not schedule.in_teams and sharing != {1}:
            raise InputError(msg("each player needs a colour of their own"))
        position = Position.opening(schedule, self.rules.decks, self.first_order)
        for event in self.events:
            match event:
                case Pick(slot):
                    position = position.picked(slot, self.names)
                case Numbers(labels):
                    position = position.numbered(labels)
                case CatchUp(round_, order):
                    position = position.caught_up(round_, order)
                case Seen(Lines(round_, lines, order)):
                    position = position.shown(round_, lines, order)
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
        growth = [each for look in self._looks for each in look.growth]
        return [stages_after(g for g in growth if g.player == p) for p in range(len(self.players))]

    @property
    def rulings(self) -> list[Ruling]:
        """Those that stand. Each lapses after a round, when it is too late to mend."""
        latest = self._looks[-1].rulings if self._looks else ()
        return [ruling for ruling in latest if len(self.position.past) <= ruling.round]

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
            replace(player, name=new) if name_key(player.name) == name_key(old) else player
            for player in self.players
        )
        return replace(self, players=tuple(players))

    def is_same_game(self, other: "Draft") -> bool:
        """Whether one of the two is the other, perhaps some steps on, or with someone renamed."""
        start, other_start = ((each.first_order, each.rules) for each in (self, other))
        steps = zip(self.events, other.events, strict=False)
        shares_a_name = not set(self.names).isdisjoint(other.names)
        return shares_a_name and start == other_start and all(own == its for own, its in steps)

    @property
    def _looks(self) -> list[Seen]:
        return [event for event in self.events if isinstance(event, Seen)]

    def _then(self, event: Event) -> "Draft":
        return replace(self, events=(*self.events, event))


def players_named(
    names: Sequence[str], colours: Sequence[Colour] = (), rules: Rules | None = None
) -> list[Player]:
    """A player for each name. Without colours, "Pink" plays pink, and the rest what is left."""
    rules = rules or Rules()
    tidy = [parse_name(name) for name in names]
    spelt = {name_key(name): name for name in reversed(tidy)}
    keys = list(dict.fromkeys(map(name_key, tidy)))
    if len(keys) > len(rules.colours):
        check_player_count(len(keys), rules)
    if colours and len(colours) != len(keys):
        raise InputError(msg("give a colour for every player, or for none"))
    spare = (colour for colour in rules.colours if colour not in keys)
    colours = colours or [Colour(key) if key in rules.colours else next(spare) for key in keys]
    return [Player(spelt[name_key(name)], colours[keys.index(name_key(name))]) for name in tidy]
