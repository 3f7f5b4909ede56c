"""Plays a whole game, and notes how the table looks after every touch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import TypeAlias

from companion import Colour, Kingdom, Rules
from companion.draft.log import Draft
from companion.draft.watching.layouts import from_castle, kingdom_of, layout_of, places_for
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell
from companion.players import Player
from tools.play import choose_move

Placed: TypeAlias = tuple[Domino, Cell, Cell]
"""With the cells of its first and second half, counted from the castle."""


@dataclass(frozen=True)
class Lying:
    domino: Domino
    king: Colour | None = None


@dataclass(frozen=True)
class Moment:
    draft: Draft
    """The truth so far."""
    lines: tuple[tuple[Lying | None, ...], ...]
    """The two places for a line, which take turns."""
    kingdoms: tuple[tuple[Placed, ...], ...]
    touched: tuple[int, int] | int = 0
    """Where a hand has just been: at a line's place and slot, or at a player's kingdom."""
    seconds: float = 2
    """How long the table then stays as it is."""

    def kingdom(self, player: int) -> Kingdom:
        placed = self.kingdoms[player]
        layout = {c: h for d, a, b in placed for c, h in ((a, d.first), (b, d.second))}
        return kingdom_of(layout, [cells for _, *cells in placed])

    @property
    def begins_round(self) -> bool:
        """Whether the new line is laid out, and nobody has touched the old one."""
        position = self.draft.position
        new, old = (self.lines[(len(position.past) + step) % 2] for step in (0, 1))
        is_laid = not any(new) if position.finished else all(new)
        is_untouched = sum(bool(lying and lying.king) for lying in old) == len(position.order)
        return is_laid and not position.moved and (is_untouched or not position.past)

    def with_kingdom(self, player: int, placed: Sequence[Placed]) -> "Moment":
        kingdoms = (*self.kingdoms[:player], tuple(placed), *self.kingdoms[player + 1 :])
        return replace(self, kingdoms=kingdoms, touched=player)

    def with_slot(self, place: int, slot: int, lying: Lying | None) -> "Moment":
        line = (*self.lines[place][:slot], lying, *self.lines[place][slot + 1 :])
        lines = (line, self.lines[1]) if place == 0 else (self.lines[0], line)
        return replace(self, lines=lines, touched=(place, slot))


def new_draft(players: int, rules: Rules) -> Draft:
    return Draft.start([Player.unnamed(colour) for colour in rules.colours[:players]], rules)


def play(draft: Draft, random: Random, *, take_backs: float = 0) -> list[Moment]:
    """A game by the rules, from the empty table to the last placement.

    `take_backs` is the chance that, after a pick, the player before moves to another domino.
    """
    *moments, last = _Game(draft, random, take_backs).moments()
    return [*moments, replace(last, seconds=4)]


def start_of(moments: Sequence[Moment], round_: int) -> int:
    """The index of the moment at which a round's line has been laid out."""
    return next(
        at
        for at, moment in enumerate(moments)
        if len(moment.draft.position.past) + 1 == round_ and moment.begins_round
    )


def mid_round(moments: Sequence[Moment], round_: int) -> Moment:
    """The moment in a round when the first king has placed and picked, and the second is next."""
    return next(
        before
        for before, after in pairwise(moments[start_of(moments, round_) :])
        if before.draft.position.moved == 1 and after.touched == ((round_ % 2), 1)
    )


def misplaced(moments: Sequence[Moment], earliest: int = 0) -> tuple[int, Moment]:
    """The first placement that is illegal with its domino turned round: its index, and that."""
    for at, moment in list(enumerate(moments))[max(1, earliest) :]:
        player = moment.touched
        if isinstance(player, int) and moment.kingdoms != moments[at - 1].kingdoms:
            *others, (domino, first, second) = moment.kingdoms[player]
            halves, before = (domino.first, domino.second), moments[at - 1].kingdom(player)
            legal = places_for(halves, layout_of(before), moment.draft.rules.side)
            if {second: domino.first, first: domino.second} not in legal:
                return at, moment.with_kingdom(player, (*others, (domino, second, first)))
    raise LookupError("Every domino fits both ways round")


class _Game:
    def __init__(self, draft: Draft, random: Random, take_backs: float) -> None:
        self._random, self._schedule = random, draft.position.schedule
        self._take_backs = take_backs
        empty = (None,) * self._schedule.line
        self._now = Moment(draft, (empty, empty), ((),) * len(draft.players))
        self._stack = random.sample(draft.rules.deck, self._schedule.dominoes)

    def moments(self) -> Iterator[Moment]:
        yield self._now
        for round_ in range(1, self._schedule.rounds + 2):
            if round_ <= self._schedule.rounds:
                yield from self._lay_out((round_ - 1) % 2)
            position = self._now.draft.position
            slots = [at for at, slot in enumerate(position.placing) if slot.king is not None]
            for player, slot in zip(position.order, slots, strict=True):
                yield from self._turn(player, slot, round_)
            for slot, lying in enumerate(self._now.lines[round_ % 2]):
                if lying:
                    yield self._then(self._now.with_slot(round_ % 2, slot, None), 0.5)

    def _lay_out(self, place: int) -> Iterator[Moment]:
        drawn = [self._stack.pop().label for _ in range(self._schedule.drawn)]
        self._now = replace(self._now, draft=self._now.draft.number(drawn))
        line, pause = self._now.draft.position.line, self._random.choice((0, 0, 2))
        for at, slot in enumerate(line):
            assert slot.domino
            seconds = 3 if at == len(line) - 1 else pause if at == len(line) - 2 else 0
            yield self._then(self._now.with_slot(place, at, Lying(slot.domino)), seconds)

    def _turn(self, player: int, slot: int, round_: int) -> Iterator[Moment]:
        old, random = round_ % 2, self._random
        lying = self._now.lines[old][slot]
        picks = round_ <= self._schedule.rounds
        if lying and picks and random.random() < 0.1:
            yield self._then(self._now.with_slot(old, slot, Lying(lying.domino)), 1.5)
            yield self._then(self._now.with_slot(old, slot, lying), 1.5)
        if picks and (not lying or random.random() < 0.3):
            if lying:
                self._now = self._now.with_slot(old, slot, Lying(lying.domino))
            yield from self._pick(player, 1 - old)
            picks = False
        if lying:
            yield self._then(self._now.with_slot(old, slot, None), random.choice((0, 1.5)))
            yield from self._place(player, lying.domino)
        if picks:
            yield from self._pick(player, 1 - old)

    def _pick(self, player: int, place: int) -> Iterator[Moment]:
        draft = self._now.draft
        slot = self._random.choice(draft.position.free_slots)
        lying = self._now.lines[place][slot - 1]
        assert lying
        claimed = Lying(lying.domino, draft.players[player].colour)
        after = replace(self._now.with_slot(place, slot - 1, claimed), draft=draft.pick(slot))
        yield self._then(after, self._random.uniform(1.5, 3))
        if self._random.random() < 0.1:
            yield self._then(self._now.with_slot(place, slot - 1, lying), 1.5)
            yield self._then(self._now.with_slot(place, slot - 1, claimed), 1.5)
        elif self._random.random() < 0.15:
            yield self._then(self._now, 1.5)  # A hand passes.
        others = [each for each in draft.position.free_slots if each != slot]
        may_change = self._take_backs and draft.position.moved and others
        if may_change and self._random.random() < self._take_backs:
            yield self._take_back(draft, slot, self._random.choice(others), place)

    def _take_back(self, before: Draft, latest: int, other: int, place: int) -> Moment:
        """Move the king that picked before the latest one. `before` has only the first pick."""
        earlier = before.undo()
        (left,) = set(earlier.position.free_slots) - set(before.position.free_slots)
        old, new = (self._now.lines[place][slot - 1] for slot in (left, other))
        assert old
        assert new
        moved = self._now.with_slot(place, left - 1, Lying(old.domino))
        moved = moved.with_slot(place, other - 1, Lying(new.domino, old.king))
        return self._then(replace(moved, draft=earlier.pick(other).pick(latest)), 2)

    def _place(self, player: int, domino: Domino) -> Iterator[Moment]:
        kingdom, placed = self._now.kingdom(player), self._now.kingdoms[player]
        if move := choose_move(kingdom, domino, self._now.draft.rules.side, self._random):
            first, second = (from_castle(kingdom, cell) for cell, _ in move.placement)
            after = self._now.with_kingdom(player, (*placed, (domino, first, second)))
            yield self._then(after, self._random.uniform(1.5, 2.5))

    def _then(self, moment: Moment, seconds: float) -> Moment:
        self._now = replace(moment, seconds=seconds)
        return self._now
