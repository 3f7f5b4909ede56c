"""Brings together the kings that are seen on the lines and those that the draft has noted."""

from collections import Counter
from dataclasses import replace

from companion.draft.log import Draft, Lines
from companion.draft.position import Line, Slot, kings_on, turns_left
from companion.messages import msg
from companion.watching.lines import agreement, known_line, places_in, player_of
from companion.watching.rounds import Match
from companion.watching.sighting import (
    SeenLine,
    Sighting,
    UnsureError,
    WhichRound,
    WhoseKing,
    WhoseTurn,
)


class Picks:
    def __init__(self, draft: Draft, sighting: Sighting, *, live: bool) -> None:
        self._draft, self._sighting, self._live = draft, sighting, live
        self._position, self._schedule = draft.position, draft.position.schedule
        self._kings = Counter(draft.position.order)

    def lines(self, match: Match) -> Lines:
        """The newest line and the one before it, with all that is now known of them."""
        round_, seen = match.round, match.before
        before, line = (
            self._before(match),
            self._merged(match.line, round_, is_newest=True, before=seen),
        )
        is_open = self._missing(self._completed(before))
        if seen and len(seen.slots) == len(line) and not kings_on(line) and is_open:
            # The next line is laid out early, or a king is in someone's hand.
            return self.lines(Match(round_ - 1, seen))
        if round_ == len(self._position.past) < self._schedule.rounds and not self._sighting.round:
            return Lines(round_ + 1, (line, self._position.line), self._order(round_ + 1, line))
        self._ask_about_kings(match.line, line)
        before = self._completed(before)
        order = self._order(round_, before, line, seen)
        line = self._with_skipped_kings(line, match.line, order)
        return Lines(round_, (before, line) if round_ > 1 else (line,), order)

    def _before(self, match: Match) -> Line:
        known, seen = known_line(self._position, match.round - 1), match.before
        if seen and len(seen.slots) == len(known):
            merged = self._merged(seen, match.round - 1, is_newest=not match.line.kings)
            self._ask_about_kings(seen, self._completed(merged))
            return merged
        if seen and len(places := places_in(seen, known)) == 1:
            kings = dict(zip(places[0], self._noted(seen), strict=True))
            rest = tuple(kings.get(at, Slot()) for at in range(len(known)))
            return self._union(known, rest) or known
        return known

    def _merged(
        self, seen: SeenLine, round_: int, *, is_newest: bool, before: SeenLine | None = None
    ) -> Line:
        known, noted = known_line(self._position, round_), self._noted(seen)
        if seen.faces_sure and not seen.kings_only and agreement(seen, known) < len(known):
            is_other = any(slot.domino for slot in known)
            pairs = zip(noted, known, strict=True)
            known = tuple(Slot(new.domino, None if is_other else old.king) for new, old in pairs)
        left = [
            at
            for at, (slot, old) in enumerate(zip(seen.slots, known, strict=True))
            if old.king is not None and slot.king_sure and noted[at].king != old.king
        ]
        arrived = [new.king for new, old in zip(noted, known, strict=True) if new.king != old.king]
        everywhere = Counter(kings_on((*noted, *(self._noted(before) if before else ()))))
        arrived += [king for king in everywhere if everywhere[king] == self._kings[king]]
        has_moved = is_newest and any(known[at].king in arrived for at in left)
        if not has_moved and (union := self._union(known, noted)):
            return union
        if self._sighting.round:
            return tuple(Slot(old.domino, new.king) for old, new in zip(known, noted, strict=True))
        lifted = tuple(Slot(old.domino) if at in left else old for at, old in enumerate(known))
        if self._may_change(known, lifted, round_) and (union := self._union(lifted, noted)):
            return union
        why = msg("the kings do not stand where the draft has them")
        raise UnsureError(WhichRound(why, round_ + (not is_newest)))

    def _may_change(self, known: Line, lifted: Line, round_: int) -> bool:
        """The last to pick may think again, and so may whoever picked too early."""
        position = self._position
        if not self._live or round_ < len(position.picked_lines):
            return False
        if round_ == position.round and not position.finished:
            order, in_turn = position.order, position.turns_left[0]
        else:
            order = self._draft.first_order if round_ == 1 else kings_on(position.past[round_ - 2])
            in_turn = len(kings_on(known))
        return not Counter(order[: max(0, in_turn - 1)]) - Counter(kings_on(lifted))

    def _union(self, known: Line, noted: Line) -> Line | None:
        """A line with the kings of both, if they do not contradict each other."""
        pairs = list(zip(known, noted, strict=True))
        if any(len({old.king, new.king} - {None}) > 1 for old, new in pairs):
            return None
        union = tuple(
            old if new.king is None else replace(old, king=new.king) for old, new in pairs
        )
        return None if Counter(kings_on(union)) - self._kings else union

    def _completed(self, line: Line) -> Line:
        """An old line with its last picks, where those had no choice."""
        missing = self._missing(line)
        if len(missing) != 1 or self._schedule.unclaimed:
            return line
        (king,) = missing
        return tuple(replace(slot, king=king) if slot.king is None else slot for slot in line)

    def _with_skipped_kings(self, line: Line, seen: SeenLine, order: tuple[int, ...]) -> Line:
        """An unclear king is there, if a later one has picked."""
        waiting = turns_left(order, line)
        latest = max(set(range(len(order))).difference(waiting), default=0)
        slots = list(line)
        for king in (order[turn] for turn in waiting if turn < latest):
            colour = self._draft.players[king].colour
            free = [
                at for at, s in enumerate(seen.slots) if slots[at].king is None and s.king is colour
            ]
            if len(free) == 1:
                slots[free[0]] = replace(slots[free[0]], king=king)
        return tuple(slots)

    def _order(
        self, round_: int, before: Line, line: Line = (), seen: SeenLine | None = None
    ) -> tuple[int, ...]:
        if round_ == 1:
            return self._draft.first_order
        if not self._missing(before):
            return kings_on(before)
        if round_ == len(self._position.past) + 1 and not self._sighting.round:
            return self._position.order
        waiting = self._missing(line)
        told = (self._sighting.waiting, seen.kings if seen else ())
        for kings in (
            *([player_of(self._draft, c) for c in each] for each in told),
            kings_on(before),
        ):
            first = [king for king in kings if king in waiting]
            if Counter(first) == waiting:
                return (*kings_on(line), *first)
        first = [player_of(self._draft, colour) for colour in self._sighting.waiting]
        if len(rest := waiting - Counter(first)) > 1:
            why = msg("the photo does not show whose turn it is")
            raise UnsureError(WhoseTurn(why, tuple(self._draft.players[k].colour for k in rest)))
        return (*kings_on(line), *first, *rest.elements())

    def _ask_about_kings(self, seen: SeenLine, merged: Line) -> None:
        if self._live or not self._missing(merged):
            return
        for at, (slot, known) in enumerate(zip(seen.slots, merged, strict=True)):
            if known.king is None and not slot.king_sure:
                why = msg(
                    "it is not clear who has picked domino {number} of the line", number=at + 1
                )
                raise UnsureError(WhoseKing(why, seen, at))

    def _missing(self, line: Line) -> Counter[int]:
        return self._kings - Counter(kings_on(line))

    def _noted(self, seen: SeenLine) -> Line:
        """A line as the draft would note it, with the kings that are certain."""
        return tuple(
            Slot(
                slot.domino,
                player_of(self._draft, slot.king) if slot.king and slot.king_sure else None,
            )
            for slot in seen.slots
        )
