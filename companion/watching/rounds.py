"""Works out which round the lines in view belong to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.draft.log import Draft
from companion.draft.position import Line, kings_on
from companion.errors import InputError
from companion.messages import Message, msg, plural
from companion.watching.lines import (
    agreement,
    all_kings,
    has_faces,
    known_line,
    places_in,
    recognised,
    shared_dominoes,
)
from companion.watching.sighting import SeenLine, Sighting, UnsureError, WhichRound

_LIKELY_DISCARDS = 3
"""For each king. A kingdom that lacks more than that is from an earlier round."""


@dataclass(frozen=True)
class Match:
    round: int
    line: SeenLine
    before: SeenLine | None = None
    """The line of the round before, or what is left of it."""


class Rounds:
    def __init__(
        self, draft: Draft, lines: Sequence[SeenLine], sighting: Sighting, *, live: bool
    ) -> None:
        self._draft, self._sighting, self._live = draft, sighting, live
        self._position, self._schedule = draft.position, draft.position.schedule
        self._now = len(draft.position.past) + 1
        self._whole = [line for line in lines if len(line.slots) == self._schedule.line]
        self._rests = [line for line in lines if line not in self._whole]
        if len(self._whole) > 2:  # Some lay out the next line before the old one is cleared.
            self._whole = [line for line in self._whole if line.kings or self._known_at(line)]

    def match(self) -> Match:
        """The earliest round that fits the draft and the kingdoms, unless that is in doubt."""
        pairs = self._pairs()
        if self._sighting.round:
            line, before = min(pairs, key=self._implausibility)
            return Match(self._sighting.round, line, before if self._sighting.round > 1 else None)
        rounds = range(1, self._schedule.rounds + 1)
        matches = [Match(at, *pair) for pair in pairs for at in rounds if self._fits(at, *pair)]
        if not matches:
            raise self._doubt(msg("the photo does not agree with the draft"), self._now)
        best = min(matches, key=self._rank)
        if any(self._rank(m) == self._rank(best) and m.line is not best.line for m in matches):
            raise _which_is_newer()
        if best.round < self._now - 1:
            raise InputError(
                msg(
                    "the photo shows the line of round {round}, and the draft has gone further",
                    round=best.round,
                )
            )
        if not self._links(best):
            self._check_unlinked(best)
        return best

    def _pairs(self) -> list[tuple[SeenLine, SeenLine | None]]:
        """Each line that can be the newest, with the one before it."""
        if not self._whole:
            raise self._no_line()
        if len(self._whole) == 1:
            pairs = [(self._whole[0], rest) for rest in self._rests]
            return [*pairs, (self._whole[0], None)]
        first, second, *others = self._whole
        pairs = [(a, b) for a, b in ((first, second), (second, first)) if b.kings]
        pairs = pairs or [
            (a, b) for a, b in ((first, second), (second, first)) if self._known_at(b)
        ]
        if others or not pairs:
            raise _which_is_newer()
        return [*pairs, *((b, a) for a, b in pairs if self._known_at(a) and not a.kings)]

    def _fits(self, round_: int, line: SeenLine, before: SeenLine | None) -> bool:
        if before in self._rests:
            return self._can_be(line, round_) and self._can_be_left_of(before, round_ - 1)
        if before:
            return self._can_be(line, round_) and self._can_be(before, round_ - 1)
        is_whole_old_line = len(line.kings) == self._schedule.kings and not self._position.moved
        is_plausible = round_ >= self._now or is_whole_old_line or bool(self._known_at(line))
        return is_plausible and self._can_be(line, round_)

    def _can_be(self, line: SeenLine, round_: int) -> bool:
        if known_at := self._known_at(line):
            return known_at == round_
        known = known_line(self._position, round_)
        if round_ < max(self._earliest, self._now - bool(line.kings)):
            return False
        if has_faces(known) and not self._may_differ(line, known, round_):
            return False
        noted = [None if slot.king is None else self._draft.players[slot.king] for slot in known]
        kings = [
            {player and player.colour, slot.king if slot.king_sure else None} - {None}
            for player, slot in zip(noted, line.slots, strict=True)
        ]
        too_many = Counter(king for each in kings for king in each) - Counter(
            all_kings(self._draft)
        )
        return all(len(each) < 2 for each in kings) and not too_many

    def _may_differ(self, line: SeenLine, known: Line, round_: int) -> bool:
        """A line may be misread, or may have been changed before anyone picked from it."""
        if not line.faces_sure:
            return agreement(line, known) >= len(known) / 2
        is_untouched = round_ == self._now and not self._position.moved and not line.kings
        is_alike = round_ == 1 or shared_dominoes(line, known) >= len(known) / 2
        return self._live and is_untouched and is_alike

    def _can_be_left_of(self, rest: SeenLine | None, round_: int) -> bool:
        known = known_line(self._position, round_)
        if rest is None or round_ < max(1, self._now - 1):
            return False
        if has_faces(known):
            return bool(places_in(rest, known))
        order = iter(self._draft.players[king].colour for king in kings_on(known))
        return round_ >= self._now or all(king in order for king in rest.kings)

    def _rank(self, match: Match) -> tuple[object, ...]:
        implausibility = self._implausibility((match.line, match.before))
        return -self._links(match), match.before is None, match.round, implausibility

    def _implausibility(self, pair: tuple[SeenLine, SeenLine | None]) -> tuple[bool, bool]:
        """Kings leave the old line from its lowest number on."""
        before = pair[1]
        occupied = [slot.king is not None for slot in before.slots] if before else []
        return before is None, occupied != sorted(occupied) and bool(pair[0].kings)

    def _links(self, match: Match) -> int:
        """How many of its lines the draft knows by their dominoes."""
        before = known_line(self._position, match.round - 1)
        is_left = match.before in self._rests and has_faces(before)
        return is_left + sum(
            bool(line and self._known_at(line)) for line in (match.line, match.before)
        )

    def _check_unlinked(self, match: Match) -> None:
        """Raise if only a guess could tie these lines to the draft."""
        position, current = self._position, known_line(self._position, self._now)
        skipped = match.round - (match.before is not None) - self._now
        is_told = match.round - (match.before in self._whole) <= self._earliest
        is_over = has_faces(current) and position.forced_slot and skipped == 1
        if skipped > 0 and not is_told and not is_over:
            is_other = (
                has_faces(current) and shared_dominoes(match.line, current) < len(current) / 2
            )
            why = msg("the photo does not agree with round {round}", round=self._now)
            raise self._doubt(why, match.round - skipped * (not is_other))
        sizes = [each for each, whole in self._sizes() if whole]
        least = (match.round - 2 - _LIKELY_DISCARDS) * self._schedule.kings_each
        if sizes and max(sizes) < least:
            why = msg("the kingdoms are too small for round {round}", round=match.round)
            raise self._doubt(why, self._earliest + (match.before in self._whole))
        if match.round == self._now > 1 and not match.before and self._is_out_of_step(match.line):
            raise self._doubt(msg("the photo does not show which round it is"), match.round)
        if not match.before and self._placed_in(match.round) > len(match.line.kings) + 1:
            why = msg("the kingdoms are too large for round {round}", round=match.round)
            raise self._doubt(why, match.round + 1)

    def _placed_in(self, round_: int) -> int:
        """How many dominoes were placed in this round, at least. A pick follows each at once."""
        earlier = max(0, round_ - 2) * self._schedule.kings_each
        return sum(max(0, dominoes - earlier) for dominoes, _ in self._sizes())

    def _is_out_of_step(self, line: SeenLine) -> bool:
        """Whether a lone line's kings are not the first in turn, or stand as on the old line."""
        position, players = self._position, self._draft.players
        first = [players[king].colour for king in position.order[: len(line.kings)]]
        old = position.past[-1]
        is_as_old = not has_faces(old) and all(
            noted.king is not None and slot.king is players[noted.king].colour
            for slot, noted in zip(line.slots, old, strict=True)
            if slot.king
        )
        is_ambiguous = is_as_old and bool(line.kings) and self._earliest < self._now
        return Counter(first) != Counter(line.kings) or (is_ambiguous and not position.moved)

    @property
    def _earliest(self) -> int:
        """The first round whose line can still be whole beside the kingdoms in view."""
        sizes = [each for each, _ in self._sizes()]
        return -(-max(sizes, default=0) // self._schedule.kings_each) + 1

    def _sizes(self) -> Iterator[tuple[int, bool]]:
        """Each kingdom's dominoes, and whether that is all. A finished one is of another game."""
        most = self._schedule.dominoes_each - self._schedule.kings_each
        for seen in self._sighting.kingdoms:
            if (dominoes := len(seen.kingdom.squares) // 2) <= most:
                yield dominoes, seen.whole

    def _known_at(self, line: SeenLine) -> int | None:
        round_ = recognised(line, self._position)
        is_long_ago = round_ is not None and round_ < self._now - 1
        can_recur = is_long_ago and self._position.supply.holds([s.domino for s in line.slots])
        return None if can_recur else round_

    def _doubt(self, why: Message, likeliest: int) -> UnsureError:
        return UnsureError(WhichRound(why, min(likeliest, self._schedule.rounds)))

    def _no_line(self) -> InputError:
        if not self._sighting.lines:
            return InputError(msg("no draft line is in view"))
        return InputError(
            plural(
                "no whole line of {count} domino is in view",
                "no whole line of {count} dominoes is in view",
                self._schedule.line,
            )
        )


def _which_is_newer() -> InputError:
    return InputError(msg("nothing shows which line is the newest, until a king has moved"))
