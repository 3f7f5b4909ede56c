"""The kings and the lines at one moment of a draft, and the steps that change them.

A player is known by their index in the draft, from 0. Rounds and slots count from 1.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from companion.deck import Deck, Domino, find_domino
from companion.draft.schedule import Schedule
from companion.errors import InputError
from companion.messages import Message, msg, plural
from companion.squares import Terrain


@dataclass(frozen=True)
class Slot:
    domino: Domino | None = None
    """Known only if the line's numbers were given."""
    king: int | None = None


Line: TypeAlias = tuple[Slot, ...]
"""From the lowest number to the highest."""


def kings_on(line: Line) -> tuple[int, ...]:
    return tuple(slot.king for slot in line if slot.king is not None)


@dataclass(frozen=True)
class Position:
    schedule: Schedule
    deck: Deck
    order: tuple[int, ...]
    """Whose kings move in this round, first to last. Once finished, who places last."""
    past: tuple[Line, ...] = ()
    """The lines that were picked from. One that was skipped to catch up has no kings."""
    line: Line = ()
    """The line being picked from; empty once finished."""
    removed: tuple[tuple[int, Domino], ...] = ()
    """Dominoes that are known to have been removed before the picks, each with its round."""

    @classmethod
    def opening(cls, schedule: Schedule, deck: Deck, order: tuple[int, ...]) -> "Position":
        return cls(schedule, deck, ()).caught_up(1, order)

    @property
    def finished(self) -> bool:
        return len(self.past) == self.schedule.rounds

    @property
    def round(self) -> int:
        return min(len(self.past) + 1, self.schedule.rounds)

    @property
    def moved(self) -> int:
        """How many kings have picked in this round."""
        return len(kings_on(self.line))

    @property
    def next(self) -> int | None:
        return None if self.finished else self.order[self.moved]

    @property
    def free_slots(self) -> list[int]:
        return [at for at, slot in enumerate(self.line, start=1) if slot.king is None]

    @property
    def picked_lines(self) -> tuple[Line, ...]:
        """The line of each round so far, with this one's if a king is on it."""
        return (*self.past, self.line) if self.moved else self.past

    @property
    def placing(self) -> Line:
        """The line whose dominoes are placed in this round, with the kings as they began it."""
        if self.past and kings_on(self.past[-1]):
            return self.past[-1]
        return tuple(Slot(king=king) for king in self.order)

    @property
    def in_hand(self) -> Domino | None:
        """The domino that the next player must place first, if it is known."""
        claimed = [slot.domino for slot in self.placing if slot.king is not None]
        return None if self.finished else claimed[self.moved]

    @property
    def slots(self) -> list[Slot]:
        return [slot for line in (*self.past, self.line) for slot in line]

    @property
    def unseen(self) -> list[Domino]:
        """The dominoes that were on no line whose numbers were given."""
        seen = Counter(slot.domino for slot in self.slots if slot.domino)
        seen.update(domino for _, domino in self.removed)
        return list((Counter(self.deck) - seen).elements())

    @property
    def left_in_box(self) -> int:
        """How many dominoes are never drawn in this game."""
        return len(self.deck) - self.schedule.dominoes

    @property
    def knows_faces(self) -> bool:
        """Whether a domino's number tells for certain what is on it."""
        return all(domino.certain for domino in self.deck)

    @property
    def unseen_crowns(self) -> Counter[Terrain]:
        halves = (half for domino in self.unseen for half in (domino.first, domino.second))
        return Counter(half.terrain for half in halves for _ in range(half.crowns))

    def taken_by(self, player: int) -> list[Domino]:
        return [slot.domino for slot in self.slots if slot.domino and slot.king == player]

    def picked(self, slot: int, names: Sequence[str]) -> "Position":
        self._check_unfinished()
        if not 1 <= slot <= len(self.line):
            raise InputError(
                msg(
                    "there is no slot {slot}: the line has slots 1 to {last}",
                    slot=slot,
                    last=len(self.line),
                )
            )
        if (owner := self.line[slot - 1].king) is not None:
            raise InputError(
                msg("slot {slot} is already taken by {name}", slot=slot, name=names[owner])
            )
        claimed = replace(self.line[slot - 1], king=self.next)
        line = (*self.line[: slot - 1], claimed, *self.line[slot:])
        if len(kings_on(line)) < self.schedule.kings:
            return replace(self, line=line)
        after = replace(self, past=(*self.past, line), order=kings_on(line), line=())
        return after if after.finished else replace(after, line=self._blank)

    def numbered(self, labels: Sequence[str]) -> "Position":
        """Give the line its numbers, in any order. They replace any that it already has.

        Where some dominoes are removed, it takes all that were drawn, or only those that are left.
        """
        self._check_unfinished()
        drawn = self.schedule.drawn
        if len(labels) not in (len(self.line), drawn):
            raise InputError(_wrong_count(len(labels), len(self.line), drawn))
        dominoes: list[Domino] = []
        for label in labels:
            dominoes.append(self.unused_domino(label, beside=dominoes))
        dominoes.sort(key=self.deck.index)
        places = self.schedule.removed if len(labels) == drawn else ()
        removed = [(self.round, dominoes.pop(place - 1)) for place in reversed(places)]
        pairs = zip(dominoes, self.line, strict=True)
        return replace(
            self,
            line=tuple(Slot(domino, slot.king) for domino, slot in pairs),
            removed=(*self._removed_before(self.round), *removed[::-1]),
        )

    def unused_domino(self, label: str, beside: Sequence[Domino] = ()) -> Domino:
        """The domino with this number, if it can lie on the present line beside those others."""
        domino = find_domino(label, self.deck)
        rounds = [at for at, line in enumerate(self.past, 1) for s in line if s.domino == domino]
        rounds += [at for at, other in self._removed_before(self.round) if other == domino]
        if len(rounds) >= self.deck.count(domino):
            raise InputError(
                msg(
                    "domino {label} was already used in round {round}",
                    label=domino.label,
                    round=rounds[-1],
                )
            )
        if len(rounds) + beside.count(domino) >= self.deck.count(domino):
            raise InputError(msg("domino {label} is given more than once", label=domino.label))
        return domino

    def caught_up(self, round_: int, order: tuple[int, ...]) -> "Position":
        """Begin a round afresh. One past the last round means that only placing is left."""
        schedule = self.schedule
        if not 1 <= round_ <= schedule.rounds + 1:
            raise InputError(
                msg(
                    "there is no round {round}: the game has {rounds}",
                    round=round_,
                    rounds=schedule.rounds,
                )
            )
        if sorted(order) != sorted([*range(schedule.players)] * schedule.kings_each):
            raise InputError(
                plural(
                    "the order needs all {kings} kings, {count} king for each player",
                    "the order needs all {kings} kings, {count} kings for each player",
                    schedule.kings_each,
                    kings=schedule.kings,
                )
            )
        known = [*self.past, _without_kings(self.line)] if self.line else [*self.past]
        lines = [*known, *[self._blank] * round_][:round_]
        past = lines[: round_ - 1]
        if past and kings_on(past[-1]) != order:  # So those picks were not tapped as they fell.
            past[-1] = _without_kings(past[-1])
        line = _without_kings(lines[-1]) if round_ <= schedule.rounds else ()
        removed = self._removed_before(round_ + 1)
        return replace(self, order=order, past=tuple(past), line=line, removed=removed)

    def _removed_before(self, round_: int) -> tuple[tuple[int, Domino], ...]:
        return tuple(each for each in self.removed if each[0] < round_)

    @property
    def _blank(self) -> Line:
        return (Slot(),) * self.schedule.line

    def _check_unfinished(self) -> None:
        if self.finished:
            raise InputError(msg("the draft is finished: only the last dominoes are left to place"))


def _without_kings(line: Line) -> Line:
    return tuple(Slot(slot.domino) for slot in line)


def _wrong_count(given: int, line: int, drawn: int) -> Message:
    numbers = plural("{count} number", "{count} numbers", given)
    if drawn == line:
        return msg("a line has {line} dominoes, but got {numbers}", line=line, numbers=numbers)
    return msg(
        "a line has {line} dominoes, or {drawn} before any is removed, but got {numbers}",
        line=line,
        drawn=drawn,
        numbers=numbers,
    )
