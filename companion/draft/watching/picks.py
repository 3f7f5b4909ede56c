"""Lays the lines in view over those that the draft has noted. Where they differ, the table wins."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from companion.draft.line import Basis, Line, Slot, kings_on, turns_left
from companion.draft.log import Draft, Lines
from companion.draft.position import Position
from companion.draft.watching.guesses import without_guesses
from companion.draft.watching.lines import LinesInView, known_line, player_of, slots_in
from companion.draft.watching.rounds import Match
from companion.draft.watching.sighting import (
    SeenLine,
    SeenSlot,
    Sighting,
    UnsureError,
    WhoseKing,
    WhoseTurn,
)
from companion.messages import msg


class Picks:
    """The picks of the rounds in view, with all that is known of them after a look."""

    def __init__(self, draft: Draft, match: Match, sighting: Sighting, *, live: bool) -> None:
        self._draft, self._sighting, self._live = draft, sighting, live
        self._schedule, self._kings = draft.position.schedule, Counter(draft.position.order)
        self.record = _renumbered(without_guesses(draft.position), match)
        """The position that they are laid over."""
        self._merge(match.round, match.lines)
        old = match.lines.old
        self._is_laid_early = bool(
            old
            and len(old.slots) == self._schedule.line
            and not kings_on(self._newest)
            and self._missing(self._old)
            and not self._is_past(match.round - 1)
        )
        if old and self._is_laid_early:
            self._merge(match.round - 1, LinesInView(old))

    def lines(self) -> Lines:
        """Raises `UnsureError` if nothing tells whose turn it is."""
        if self._view.old or not self._is_past(self._round):
            lines = (self._old, self._newest) if self._round > 1 else (self._newest,)
            return Lines(self._round, lines, self._order())
        # The round is over, and the next line is out of view or not laid out yet.
        order = self.record.order
        if not self._missing(self._newest) and self._newest != self._noted(self._round):
            order = kings_on(self._newest)
        if self._round == self._schedule.rounds:
            return Lines(self._round + 1, (self._newest,), order)
        following = self._without_surplus(self._noted(self._round + 1), {}, self._standing)
        return Lines(self._round + 1, (self._newest, following), order)

    def question(self) -> WhoseKing | None:
        """Ask about the first slot on which a king may have been overlooked."""
        for line, at in self._suspects():
            if not line.slots[at].told:
                why = msg(
                    "it is not clear who has picked domino {number} of the line", number=at + 1
                )
                return WhoseKing(why, line, at)
        return None

    def _merge(self, round_: int, view: LinesInView) -> None:
        self._round, self._view = round_, view
        waiting = self._players(view.old)
        self._standing = waiting + self._players(view.newest)
        self._old = self._noted(round_ - 1)
        if view.old:
            self._old = self._merged(self._old, view.old, Basis.SETTLED, Counter())
        self._old = self._completed(self._old)
        is_full = len(view.newest.kings) == self._schedule.line
        basis = Basis.SETTLED if is_full else Basis.SEEN
        self._newest = self._merged(self._noted(round_), view.newest, basis, waiting)
        self._newest = self._with_unclear_kings(self._newest)
        if self._is_past(round_) and not view.old:
            self._newest = self._completed(self._newest)

    def _merged(self, known: Line, seen: SeenLine, basis: Basis, waiting: Counter[int]) -> Line:
        """`waiting` are the kings that stand on an earlier line, and so not on this one."""
        in_view = slots_in(seen, known, self.record)
        if seen.faces_sure and not seen.kings_only:
            known = _with_dominoes(known, in_view)
        slots = list(known)
        for at, slot in in_view.items():
            if slot.king and slot.king_sure:
                player = player_of(self._draft, slot.king)
                if (slots[at].king, slots[at].basis) != (player, Basis.SETTLED):
                    slots[at] = slots[at].taken(player, basis)
            elif slot.told and seen is self._view.newest and not self._is_past(self._round):
                slots[at] = slots[at].taken(None)
        if seen is self._view.newest:
            # A king that has left one slot and stands on another is the same king.
            arrived = Counter(
                new.king for old, new in zip(known, slots, strict=True) if new.king != old.king
            )
            for at in _vacated(known, in_view):
                if known[at].king is not None and arrived[known[at].king] > 0:
                    arrived[known[at].king] -= 1
                    slots[at] = slots[at].taken(None)
        return self._without_surplus(tuple(slots), in_view, waiting)

    def _without_surplus(
        self, line: Line, in_view: Mapping[int, SeenSlot], waiting: Counter[int]
    ) -> Line:
        """Take back picks that a player has too many: first those that are seen not to be there."""

        def weight(at: int) -> tuple[bool, bool, int]:
            seen = in_view.get(at)
            is_there = bool(seen and seen.king and seen.king_sure)
            return is_there, not (seen and seen.king_sure), -at

        slots = list(line)
        for player, count in (Counter(kings_on(line)) - (self._kings - waiting)).items():
            own = (at for at, slot in enumerate(line) if slot.king == player)
            for at in sorted(own, key=weight)[:count]:
                slots[at] = slots[at].taken(None)
        return tuple(slots)

    def _completed(self, line: Line) -> Line:
        """Add the picks of an old line that had no choice."""
        missing = self._missing(line)
        if len(missing) != 1 or self._schedule.unclaimed:
            return line
        (king,) = missing
        return tuple(s.taken(king, Basis.INFERRED) if s.king is None else s for s in line)

    def _with_unclear_kings(self, line: Line) -> Line:
        """A king that was read without certainty is there, if a later one has picked."""
        slots, seen = list(line), self._view.newest.slots
        for king in self._skipped(line):
            colour = self._draft.players[king].colour
            free = [at for at, s in enumerate(seen) if slots[at].king is None and s.king is colour]
            if len(free) == 1:
                slots[free[0]] = slots[free[0]].taken(king, Basis.INFERRED)
        return tuple(slots)

    def _skipped(self, line: Line) -> list[int]:
        """The kings that are on neither line, although a later one has picked."""
        order = self._known_order() or ()
        waiting = turns_left(order, line)
        latest = max(set(range(len(order))).difference(waiting), default=0)
        skipped = Counter(order[turn] for turn in waiting if turn < latest)
        unseen = self._kings - Counter(kings_on(line)) - self._players(self._view.old)
        return list((skipped & unseen).elements())

    def _suspects(self) -> Iterator[tuple[SeenLine, int]]:
        """A live view soon gets another look, so it asks only if the turn is in doubt."""
        newest, old = self._view.newest, self._view.old
        is_old_whole = old and len(old.slots) == self._schedule.line
        if old and is_old_whole and self._missing(self._old) and not self._live:
            for at, slot in enumerate(old.slots):
                if self._old[at].king is None and not slot.king_sure:
                    yield old, at
        free = [at for at, slot in enumerate(self._newest) if slot.king is None]
        if self._missing(self._newest) and not self._live:
            yield from ((newest, at) for at in free if not newest.slots[at].king_sure)
        if self._skipped(self._newest) or self._is_laid_early:
            yield from ((newest, at) for at in free)
        if not self._live and not self._is_past(self._round):
            for at in _vacated(self._newest, dict(enumerate(newest.slots))):
                if self._newest[at].basis is Basis.TAPPED:
                    yield newest, at

    def _known_order(self) -> tuple[int, ...] | None:
        """The order of the newest line's round, if the old line or the draft has all of it."""
        if self._round == 1:
            return self._draft.first_order
        is_current = self._round == self._draft.position.turn_round
        is_unchanged = kings_on(self._old) == kings_on(self._noted(self._round - 1))
        noted, old = iter(self.record.order), self._view.old
        agrees = all(player_of(self._draft, king) in noted for king in (old.kings if old else ()))
        if is_current and is_unchanged and agrees and not self._sighting.waiting:
            return self.record.order
        in_line = iter(kings_on(self._old))
        agrees = all(player_of(self._draft, king) in in_line for king in (old.kings if old else ()))
        return kings_on(self._old) if agrees and not self._missing(self._old) else None

    def _order(self) -> tuple[int, ...]:
        """Where it is not known, those who have picked come first, in no particular order."""
        order = self._known_order()
        is_certain = self._round == 1 or all(
            slot.basis is not Basis.TAPPED for slot in self._old if slot.king is not None
        )
        is_refuted = not is_certain and self._skipped(self._newest) and not self.question()
        if order and not is_refuted:
            return order
        waiting, old = self._missing(self._newest), self._view.old
        first = [player_of(self._draft, colour) for colour in self._sighting.waiting]
        first = [
            king for at, king in enumerate(first) if first[: at + 1].count(king) <= waiting[king]
        ]
        last = [player_of(self._draft, colour) for colour in (old.kings if old else ())]
        if Counter(first) + Counter(last) - waiting:
            last = []
        between = waiting - Counter(first) - Counter(last)
        # A king that is on neither line is busy placing, unless it is overlooked further down.
        is_free = [not slot.king for slot in (old.slots if old else ())]
        if between and last and not first and is_free != sorted(is_free, reverse=True):
            between += Counter(last[:1])
        if len(between) > 1:
            why = msg("the photo does not show whose turn it is")
            colours = tuple(self._draft.players[king].colour for king in between)
            raise UnsureError(WhoseTurn(why, colours))
        rest = waiting - Counter(first) - Counter(last)
        return (*kings_on(self._newest), *first, *rest.elements(), *last)

    def _is_past(self, round_: int) -> bool:
        """Whether the draft has gone on from a round, and the players have not gone back to it."""
        return (
            round_ == len(self.record.past)
            and self._sighting.round != round_
            and not (self._sighting.round and self._view.old is None)
        )

    def _noted(self, round_: int) -> Line:
        return known_line(self.record, round_)

    def _missing(self, line: Line) -> Counter[int]:
        return self._kings - Counter(kings_on(line))

    def _players(self, line: SeenLine | None) -> Counter[int]:
        return Counter(player_of(self._draft, king) for king in (line.kings if line else ()))


def _renumbered(position: Position, match: Match) -> Position:
    if not match.shift:
        return position
    watched = match.count.watched
    rounds = range(watched.start - match.shift, watched.stop - match.shift)
    return position.renumbered(rounds, match.shift)


def _with_dominoes(known: Line, in_view: Mapping[int, SeenSlot]) -> Line:
    """Put in the dominoes that are seen. One that was noted keeps its number and its king."""
    slots = list(known)
    for at, seen in in_view.items():
        if not (noted := known[at].domino) or noted.design != seen.domino.design:
            slots[at] = replace(known[at], domino=seen.domino)
    was_sorted = Counter(map(_design, slots)) == Counter(map(_design, known))
    if not was_sorted or all(map(lambda a, b: _design(a) == _design(b), slots, known)):
        return tuple(slots)
    left = list(known)
    return tuple(left.pop(list(map(_design, left)).index(_design(slot))) for slot in slots)


def _design(slot: Slot) -> object:
    return slot.domino and slot.domino.design


def _vacated(line: Line, in_view: Mapping[int, SeenSlot]) -> list[int]:
    """The slots that have a pick, and are seen to have no king."""
    return [
        at
        for at, seen in in_view.items()
        if line[at].king is not None and seen.king_sure and not seen.king
    ]
