"""Chooses which round the lines in view belong to, or asks the players.

A round is known once every other is a thousand times less likely.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import attrgetter

from companion.draft.log import Draft
from companion.draft.position import RoundCount
from companion.draft.watching.guesses import without_guesses
from companion.draft.watching.lines import (
    LinesInView,
    has_faces,
    keeps_the_order,
    which_is_newer,
)
from companion.draft.watching.possible_rounds import (
    KNOWN,
    OVERLOOKED_KING,
    PossibleRound,
    possible_rounds,
)
from companion.draft.watching.sighting import SeenLine, Sighting, UnsureError, WhichRound
from companion.draft.watching.sizes import Sizes
from companion.errors import InputError
from companion.messages import Message, msg


@dataclass(frozen=True)
class Match:
    """What the lines in view are."""

    round: int
    """That of the newest."""
    lines: LinesInView
    count: RoundCount
    shift: int = 0
    """By how many rounds the draft has to renumber its watched lines."""


def match_round(draft: Draft, lines: Sequence[SeenLine], sighting: Sighting, live: bool) -> Match:
    """Raises `UnsureError` if the players have to tell the round."""
    return _Rounds(draft, sighting, live).match(lines)


class _Rounds:
    def __init__(self, draft: Draft, sighting: Sighting, live: bool) -> None:
        self._draft, self._told, self._live = draft, sighting.round, live
        self._position = position = without_guesses(draft.position)
        self._schedule, self._now, self._count = position.schedule, position.round, position.count
        self._sizes = Sizes(draft, sighting)

    def match(self, lines: Sequence[SeenLine]) -> Match:
        options = possible_rounds(self._draft, lines)
        by_lines = min(options, key=lambda option: option.strain)
        if self._told:
            return self._as_told(by_lines, options, self._told)
        best = by_lines if by_lines.link else min(options, key=self._strain)
        self._check_which_is_newer(best, options)
        return self._linked(best) if best.link else self._unlinked(best, options)

    def _as_told(
        self, by_lines: PossibleRound, options: Sequence[PossibleRound], round_: int
    ) -> Match:
        chosen = by_lines
        if not by_lines.link:  # The earlier rounds' picks would mislead about which line is newer.
            chosen = replace(min(options, key=lambda each: each.oddness), link=None)
        lines = chosen.lines if round_ > 1 else LinesInView(chosen.lines.newest)
        shift = round_ - chosen.round if chosen.link else 0
        return self._chosen(replace(chosen, round=round_, lines=lines, shift=shift), told=True)

    def _linked(self, same: PossibleRound) -> Match:
        """The draft knows a line in view, so only its count of the rounds can be wrong."""
        is_watched = same.link in self._count.watched
        if self._count.jumped and is_watched and not self._position.moved:
            return self._after_catching_up(same)
        self._check_not_behind(same)
        guessed_from = self._count.guessed_from
        is_guessed = guessed_from is not None and (same.link or 0) >= guessed_from
        if self._count.told and is_watched:
            return self._chosen(same, told=True)
        if not is_guessed and not self._sizes.excess(same.round, same.lines):
            return self._chosen(same)

        first = self._first_watched(same)
        earlier = reversed(self._position.past[: first - 1])
        untracked = sum(1 for _ in takewhile(lambda line: not has_faces(line), earlier))
        most = self._schedule.rounds - same.round
        shifts = range(min(-untracked if is_guessed else 0, most), most + 1)
        best, *others = sorted(
            (replace(same, round=same.round + shift, shift=shift) for shift in shifts),
            key=self._strain,
        )
        is_known = all(self._lead(best, other) >= KNOWN for other in others)
        if self._lead(best, same) >= KNOWN or most < 0:
            return self._chosen(best, guessed=not is_known)
        return self._chosen(same, guessed=is_guessed and not is_known)

    def _after_catching_up(self, same: PossibleRound) -> Match:
        """The lines that were there before the players changed the round are there still."""
        if same.lines.old and not keeps_the_order(self._draft, same.lines.old):
            raise self._not_this_round(self._now)
        if not same.lines.old and len(same.lines.newest.kings) == self._schedule.kings:
            round_ = self._now - 1 if keeps_the_order(self._draft, same.lines.newest) else self._now
        else:
            round_ = self._now
        round_ = max(round_, len(same.lines.by_round(round_)))
        return self._chosen(replace(same, round=round_, shift=round_ - same.round), told=True)

    def _unlinked(self, best: PossibleRound, options: Sequence[PossibleRound]) -> Match:
        """No line in view is known, so any number of rounds may have been missed."""
        rivals = (option for option in options if option.round != best.round)
        is_known = all(self._lead(best, rival) >= KNOWN for rival in rivals)
        contradicts = bool(best.wrong_picks or best.undone_picks)
        goes_back = best.round < self._now - 1 or (best.round < self._now and best.lines.old)
        if goes_back:
            raise self._not_this_round(best.round)
        self._check_not_behind(best)
        is_as_counted = best.round <= self._now and not contradicts
        if is_as_counted and self._count.jumped:
            return self._chosen(best, told=True)
        if is_known:
            return self._chosen(best)
        if is_as_counted or (self._live and not contradicts):
            return self._chosen(best, guessed=True)
        raise UnsureError(WhichRound(msg("the photo does not show which round it is"), best.round))

    def _chosen(self, option: PossibleRound, *, told: bool = False, guessed: bool = False) -> Match:
        first = max(self._first_watched(option) + option.shift, 1)
        guessed_from = min(self._count.guessed_from or first, first) if guessed else None
        count = RoundCount(guessed_from, told, watched=range(first, option.round + 1))
        return Match(option.round, option.lines, count, option.shift)

    def _first_watched(self, option: PossibleRound) -> int:
        """The round from which on the lines were seen to follow one another, before any shift."""
        first_in_view, _ = option.lines.by_round(option.round - option.shift)[0]
        watched = self._count.watched
        is_watched = option.link and option.round - option.shift >= watched.start
        if is_watched and first_in_view < watched.stop:
            return min(watched.start, first_in_view)
        return first_in_view

    def _check_not_behind(self, option: PossibleRound) -> None:
        if option.round < self._now - 1:
            raise InputError(
                msg(
                    "the photo shows the line of round {round}, and the game has gone further",
                    round=option.round,
                )
            )
        if option.undone_picks > 1 and not self._live:
            why = msg("some picks are noted that the photo does not show yet")
            raise UnsureError(WhichRound(why, option.round))

    def _check_which_is_newer(self, best: PossibleRound, options: Sequence[PossibleRound]) -> None:
        swapped = (option for option in options if option.lines.newest is not best.lines.newest)
        strain = attrgetter("strain") if best.link else self._strain
        if any(strain(option) - strain(best) < OVERLOOKED_KING for option in swapped):
            raise which_is_newer()

    def _not_this_round(self, likeliest: int) -> UnsureError:
        why: Message = msg("the photo does not agree with round {round}", round=self._now)
        return UnsureError(WhichRound(why, likeliest))

    def _lead(self, option: PossibleRound, rival: PossibleRound) -> float:
        return self._strain(rival) - self._strain(option)

    def _strain(self, option: PossibleRound) -> float:
        return option.strain + self._sizes.strain(option.round, option.lines)
