"""The kings and the lines at one moment of a draft, and the steps that change them.

A player is known by their index in the draft, from 0. Rounds and slots count from 1.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from companion.draft.line import Line, Slot, kings_on, turns_left
from companion.draft.schedule import Schedule
from companion.draft.supply import Supply
from companion.errors import InputError
from companion.messages import Message, msg, plural
from companion.pieces.deck import Deck, Domino
from companion.pieces.terrains import Terrain


@dataclass(frozen=True)
class RoundCount:
    """How a draft knows which round it is."""

    guessed_from: int | None = None
    """The first round whose number is a guess, since rounds may have been missed before it."""
    told: bool = False
    """Whether the players have said so."""
    jumped: bool = False
    """Whether they have changed the round since the last look at the lines."""
    watched: range = field(default=range(0), compare=False)
    """The latest rounds whose lines were seen to follow one another."""


@dataclass(frozen=True)
class Position:
    schedule: Schedule
    decks: tuple[Deck, ...]
    """The lines come from each in turn."""
    order: tuple[int, ...]
    """Whose kings move in this round, first to last. Once finished, who places last."""
    past: tuple[Line, ...] = ()
    """The lines that were picked from. One that was missed may lack some kings, or all."""
    line: Line = ()
    """The line being picked from; empty once finished."""
    removed: tuple[tuple[int, Domino], ...] = ()
    """Dominoes that are known to have been removed before the picks, each with its round."""
    count: RoundCount = field(default_factory=RoundCount)

    @classmethod
    def opening(
        cls, schedule: Schedule, decks: tuple[Deck, ...], order: tuple[int, ...]
    ) -> "Position":
        return replace(cls(schedule, decks, ()).caught_up(1, order), count=RoundCount())

    @property
    def finished(self) -> bool:
        return len(self.past) == self.schedule.rounds

    @property
    def round(self) -> int:
        return min(len(self.past) + 1, self.schedule.rounds)

    @property
    def turn_round(self) -> int:
        """As `round`, but the placing of the last dominoes counts as one more."""
        return len(self.past) + 1

    @property
    def deck(self) -> Deck:
        """The one that this round's line comes from."""
        return self.decks[self._deck_index(self.round)]

    @property
    def moved(self) -> int:
        """How many kings have picked in this round."""
        return len(kings_on(self.line))

    @property
    def turns_left(self) -> list[int]:
        return turns_left(self.order, self.line)

    @property
    def next(self) -> int | None:
        return None if self.finished else self.order[self.turns_left[0]]

    @property
    def lines(self) -> tuple[Line, ...]:
        """The line of each round so far, with the one being picked from."""
        return (*self.past, self.line) if self.line else self.past

    @property
    def forced_slot(self) -> int | None:
        """The only slot that the next king can take, if there is no other."""
        return self.free_slots[0] if len(self.free_slots) == 1 else None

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
        if self.past and kings_on(self.past[-1]) == self.order:
            return self.past[-1]
        return tuple(Slot(king=king) for king in self.order)

    @property
    def in_hand(self) -> Domino | None:
        """The domino that the next player must place first, if it is known."""
        if self.finished:
            return None
        slot = [slot for slot in self.placing if slot.king is not None][self.turns_left[0]]
        return None if slot.is_guess else slot.domino

    @property
    def blank(self) -> Line:
        """A line of which nothing is known."""
        return (Slot(),) * self.schedule.line

    @property
    def slots(self) -> list[Slot]:
        return [slot for line in self.lines for slot in line]

    @property
    def unseen(self) -> list[Domino]:
        """The dominoes that were on no line that is known."""
        supplies = (self._supply_of(deck, len(self.lines)) for deck in range(len(self.decks)))
        return [domino for supply in supplies for domino in supply.left]

    @property
    def supply(self) -> Supply:
        """What the line being picked from was drawn from."""
        return self.supply_after(len(self.past))

    @property
    def left_in_box(self) -> int:
        """How many dominoes are never drawn in this game."""
        return sum(map(len, self.decks)) - self.schedule.dominoes

    @property
    def knows_faces(self) -> bool:
        """Whether a domino's number tells for certain what is on it, in every round."""
        return all(domino.certain for deck in self.decks for domino in deck)

    @property
    def line_has_faces(self) -> bool:
        """Whether that holds for this round's line."""
        return all(domino.certain for domino in self.deck)

    @property
    def unseen_crowns(self) -> Counter[Terrain]:
        halves = (half for domino in self.unseen for half in (domino.first, domino.second))
        return Counter(half.terrain for half in halves for _ in range(half.free_crowns))

    def supply_after(self, rounds: int) -> Supply:
        """What the line after so many rounds is drawn from."""
        return self._supply_of(self._deck_index(rounds + 1), rounds)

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
        claimed = self.line[slot - 1].taken(self.next)
        return self._with_line((*self.line[: slot - 1], claimed, *self.line[slot:]))

    def numbered(self, labels: Sequence[str]) -> "Position":
        """Give the line its dominoes, in any order. They replace any that it already has.

        Where some are removed, it takes all that were drawn, or only those that are left.
        """
        self._check_unfinished()
        drawn = self.schedule.drawn
        if len(labels) not in (len(self.line), drawn):
            raise InputError(_wrong_count(len(labels), len(self.line), drawn))
        dominoes = self.supply.sorted_line(labels)
        places = self.schedule.removed if len(labels) == drawn else ()
        removed = [(self.round, dominoes.pop(place - 1)) for place in reversed(places)]
        pairs = zip(dominoes, self.line, strict=True)
        return replace(
            self,
            line=tuple(replace(slot, domino=domino) for domino, slot in pairs),
            removed=(*self._removed_before(self.round), *removed[::-1]),
        )

    def shown(self, round_: int, lines: Sequence[Line], order: tuple[int, ...]) -> "Position":
        """Go to a round, with these as the latest lines. After the last round, it has no line."""
        schedule, kings = self.schedule, Counter(order)
        last = min(round_, schedule.rounds)
        first = last - len(lines) + 1
        if not 1 <= first <= last <= round_ <= schedule.rounds + 1 or any(
            len(line) != schedule.line or Counter(kings_on(line)) - kings for line in lines
        ):
            raise InputError(msg("those lines do not belong to this game"))
        self._check_order(order)
        past = (*self.lines, *[self.blank] * first)[: first - 1]
        position = replace(self, order=order, past=past, removed=self._removed_before(round_ + 1))
        is_known = list(map(_dominoes, lines)) == list(map(_dominoes, self.lines[first - 1 : last]))
        for line in lines:
            own = line if is_known else _drawn(line, position.supply)
            position = replace(position, past=(*position.past, own))
        if round_ > schedule.rounds:
            return replace(position, line=())
        return replace(position, past=position.past[:-1])._with_line(position.past[-1])

    def with_past_line(self, index: int, line: Line) -> "Position":
        return replace(self, past=(*self.past[:index], line, *self.past[index + 1 :]))

    def renumbered(self, rounds: range, shift: int) -> "Position":
        """Move some rounds' lines by so many rounds. The last of them is being picked from."""
        start = rounds.start + shift
        earlier = (*self.lines[: rounds.start - 1], *[self.blank] * start)[: max(start - 1, 0)]
        moved = self.lines[rounds.start - 1 + max(1 - start, 0) : rounds.stop - 1]
        *past, line = (*earlier, *moved)[: self.schedule.rounds] or (self.blank,)
        return replace(self, past=tuple(past), line=line, removed=self._removed_before(start))

    def caught_up(self, round_: int, order: tuple[int, ...]) -> "Position":
        """Begin a round afresh. One past the last round means that only placing is left."""
        schedule = self.schedule
        if round_ != schedule.rounds + 1:
            self.check_round(round_)
        self._check_order(order)
        known = [*self.past, _without_kings(self.line)] if self.line else [*self.past]
        lines = [*known, *[self.blank] * round_][:round_]
        past = lines[: round_ - 1]
        if past and kings_on(past[-1]) != order:  # So those picks were not tapped as they fell.
            past[-1] = _without_kings(past[-1])
        line = _without_kings(lines[-1]) if round_ <= schedule.rounds else ()
        removed = self._removed_before(round_ + 1)
        count = RoundCount(told=True, jumped=round_ != self.turn_round, watched=self.count.watched)
        return replace(self, order=order, past=tuple(past), line=line, removed=removed, count=count)

    def check_round(self, round_: int) -> None:
        if not 1 <= round_ <= self.schedule.rounds:
            raise InputError(
                msg(
                    "there is no round {round}: the game has {rounds}",
                    round=round_,
                    rounds=self.schedule.rounds,
                )
            )

    def _with_line(self, line: Line) -> "Position":
        """Put this in place of the line being picked from. With all kings on it, the round ends."""
        if len(kings_on(line)) < self.schedule.kings:
            return replace(self, line=line)
        after = replace(self, past=(*self.past, line), order=kings_on(line), line=())
        if after.finished:
            return after
        after = replace(after, line=self.blank)
        is_last_of_its_deck = after.round > self.schedule.rounds - len(self.decks)
        if is_last_of_its_deck and len(left := after.supply.left) == self.schedule.drawn:
            with suppress(InputError):  # Their faces may leave their order open.
                return after.numbered([domino.label for domino in left])
        return after

    def _deck_index(self, round_: int) -> int:
        return (round_ - 1) % len(self.decks)

    def _supply_of(self, deck: int, rounds: int) -> Supply:
        lines = enumerate(self.lines[:rounds], start=1)
        seen = [(at, slot.domino) for at, line in lines for slot in line if slot.domino]
        used = (*seen, *self._removed_before(rounds + 1))
        own = (each for each in used if self._deck_index(each[0]) == deck)
        return Supply(self.decks[deck], tuple(own))

    def _removed_before(self, round_: int) -> tuple[tuple[int, Domino], ...]:
        return tuple(each for each in self.removed if each[0] < round_)

    def _check_order(self, order: Sequence[int]) -> None:
        schedule = self.schedule
        if sorted(order) != sorted([*range(schedule.players)] * schedule.kings_each):
            raise InputError(
                plural(
                    "the order needs all {kings} kings, {count} king for each player",
                    "the order needs all {kings} kings, {count} kings for each player",
                    schedule.kings_each,
                    kings=schedule.kings,
                )
            )

    def _check_unfinished(self) -> None:
        if self.finished:
            raise InputError(msg("the draft is finished: only the last dominoes are left to place"))


def _dominoes(line: Line) -> list[Domino | None]:
    return [slot.domino for slot in line]


def _drawn(line: Line, supply: Supply) -> Line:
    dominoes = [slot.domino for slot in line if slot.domino]
    if any(slot.domino_guessed for slot in line):  # Their order must not narrow their numbers.
        supply.without(dominoes)
        return line
    drawn = iter(supply.laid_out(dominoes))
    return tuple(replace(slot, domino=slot.domino and next(drawn)) for slot in line)


def _without_kings(line: Line) -> Line:
    return tuple(Slot(slot.without_guess().domino) for slot in line)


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
