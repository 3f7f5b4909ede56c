"""Works out which round the lines in view belong to.

Every round is tried, and gets a strain: how unlikely the slips and coincidences are that it needs,
in powers of ten. A round is known once every other is a thousand times less likely.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, takewhile
from math import comb, log10
from operator import attrgetter

from companion.deck import Design
from companion.draft.line import Line, kings_on
from companion.draft.log import Draft
from companion.draft.position import RoundCount
from companion.draft.watching.lines import (
    LinesInView,
    has_faces,
    known_line,
    not_on,
    player_of,
    recognised,
    slots_in,
)
from companion.draft.watching.sighting import SeenLine, Sighting, UnsureError, WhichRound
from companion.draft.watching.sizes import Sizes
from companion.errors import InputError
from companion.messages import Message, msg, plural

_KNOWN = 3
"""The lead over every other round that makes one certain."""
_WRONG_PICK = 1
_PICKS_OF_ONE_SLIP = 2
"""One wrong tap changes the order, and so can spoil a whole line. No more than these count."""
_NEW_PICK = 0.35
"""A king has about two slots to choose from."""
_OVERLOOKED_KING = 0.5
_WRONG_DOMINO, _MISREAD_DOMINO = 2, 0.5
"""For one that the draft has noted otherwise, if it was read with certainty and if not."""
_ROUNDS_MISSED, _EACH_MISSED_ROUND = 1, 0.15
_ODD_LINES = 2
"""For lines that lie as they seldom do, such as an old one without kings."""
_STRAY_LINE = 4
"""For some dominoes with kings that are not the old line."""


@dataclass(frozen=True)
class Match:
    """What the lines in view are."""

    round: int
    """That of the newest."""
    lines: LinesInView
    count: RoundCount
    shift: int = 0
    """By how many rounds the draft has to renumber its watched lines."""


@dataclass(frozen=True)
class _Option:
    round: int
    lines: LinesInView
    strain: float
    """Of the lines alone."""
    wrong_picks: int
    undone_picks: int
    """Those that the draft has noted, and that would not have been made yet."""
    link: int | None
    """The earliest round in view whose line the draft knows by its dominoes."""
    shift: int = 0


def match_round(draft: Draft, lines: Sequence[SeenLine], sighting: Sighting, live: bool) -> Match:
    """Raises `UnsureError` if the players have to tell the round."""
    return _Rounds(draft, sighting, live).match(lines)


class _Rounds:
    def __init__(self, draft: Draft, sighting: Sighting, live: bool) -> None:
        self._draft, self._told, self._live = draft, sighting.round, live
        self._position = position = draft.position.without_guesses()
        self._schedule, self._now, self._count = position.schedule, position.round, position.count
        self._sizes = Sizes(draft, sighting)
        self._unseen = Counter(domino.design for domino in position.unseen)

    def match(self, lines: Sequence[SeenLine]) -> Match:
        options = list(self._options(lines))
        by_lines = min(options, key=lambda option: option.strain)
        if self._told:
            return self._as_told(by_lines, options, self._told)
        best = by_lines if by_lines.link else min(options, key=self._strain)
        self._check_which_is_newer(best, options)
        return self._linked(best) if best.link else self._unlinked(best, options)

    def _as_told(self, by_lines: _Option, options: Sequence[_Option], round_: int) -> Match:
        chosen = by_lines
        if not by_lines.link:  # The earlier rounds' picks would mislead about which line is newer.
            chosen = replace(min(options, key=lambda each: self._oddness(each.lines)), link=None)
        lines = chosen.lines if round_ > 1 else LinesInView(chosen.lines.newest)
        shift = round_ - chosen.round if chosen.link else 0
        return self._chosen(replace(chosen, round=round_, lines=lines, shift=shift), told=True)

    def _linked(self, same: _Option) -> Match:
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
        is_known = all(self._lead(best, other) >= _KNOWN for other in others)
        if self._lead(best, same) >= _KNOWN or most < 0:
            return self._chosen(best, guessed=not is_known)
        return self._chosen(same, guessed=is_guessed and not is_known)

    def _after_catching_up(self, same: _Option) -> Match:
        """The lines that were there before the players changed the round are there still."""
        if same.lines.old and not self._keeps_the_order(same.lines.old):
            raise self._not_this_round(self._now)
        if not same.lines.old and len(same.lines.newest.kings) == self._schedule.kings:
            round_ = self._now - 1 if self._keeps_the_order(same.lines.newest) else self._now
        else:
            round_ = self._now
        round_ = max(round_, len(same.lines.by_round(round_)))
        return self._chosen(replace(same, round=round_, shift=round_ - same.round), told=True)

    def _unlinked(self, best: _Option, options: Sequence[_Option]) -> Match:
        """No line in view is known, so any number of rounds may have been missed."""
        rivals = (option for option in options if option.round != best.round)
        is_known = all(self._lead(best, rival) >= _KNOWN for rival in rivals)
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

    def _chosen(self, option: _Option, *, told: bool = False, guessed: bool = False) -> Match:
        first = max(self._first_watched(option) + option.shift, 1)
        guessed_from = min(self._count.guessed_from or first, first) if guessed else None
        count = RoundCount(guessed_from, told, watched=range(first, option.round + 1))
        return Match(option.round, option.lines, count, option.shift)

    def _first_watched(self, option: _Option) -> int:
        """The round from which on the lines were seen to follow one another, before any shift."""
        first_in_view, _ = option.lines.by_round(option.round - option.shift)[0]
        watched = self._count.watched
        is_watched = option.link and option.round - option.shift >= watched.start
        if is_watched and first_in_view < watched.stop:
            return min(watched.start, first_in_view)
        return first_in_view

    def _check_not_behind(self, option: _Option) -> None:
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

    def _check_which_is_newer(self, best: _Option, options: Sequence[_Option]) -> None:
        swapped = (option for option in options if option.lines.newest is not best.lines.newest)
        strain = attrgetter("strain") if best.link else self._strain
        if any(strain(option) - strain(best) < _OVERLOOKED_KING for option in swapped):
            raise _which_is_newer()

    def _not_this_round(self, likeliest: int) -> UnsureError:
        why: Message = msg("the photo does not agree with round {round}", round=self._now)
        return UnsureError(WhichRound(why, likeliest))

    def _lead(self, option: _Option, rival: _Option) -> float:
        return self._strain(rival) - self._strain(option)

    def _strain(self, option: _Option) -> float:
        return option.strain + self._sizes.strain(option.round, option.lines)

    def _options(self, lines: Sequence[SeenLine]) -> Iterator[_Option]:
        whole = [line for line in lines if len(line.slots) == self._schedule.line]
        rests = [line for line in lines if line not in whole]
        if len(whole) > 2:  # Some lay out the next line before the old one is cleared.
            whole = [line for line in whole if line.kings or recognised(line, self._position)]
        if len(whole) > 2:
            raise _which_is_newer()
        if not whole:
            raise no_line(bool(lines), self._schedule.line)
        if len(whole) == 2:
            ways = [LinesInView(newest, old) for newest, old in permutations(whole)]
        else:
            ways = [LinesInView(whole[0], rest) for rest in (*rests, None)]
        # A guess that was too high shows when a line follows the one that was taken for the last.
        last = self._schedule.rounds + 1 if self._count.guessed_from else self._schedule.rounds
        for way in ways:
            unexplained = sum(
                _STRAY_LINE + self._drawing(rest.designs, _WRONG_DOMINO)
                for rest in rests
                if rest is not way.old
            )
            for round_ in range(2 if way.old else 1, last + 1):
                option = self._option(round_, way)
                if round_ <= self._schedule.rounds or option.link:
                    yield replace(option, strain=option.strain + unexplained)

    def _option(self, round_: int, lines: LinesInView) -> _Option:
        strain = self._oddness(lines) + self._missed_rounds(round_, lines)
        wrong_picks, links = 0, []
        for at, seen in lines.by_round(round_):
            known = known_line(self._position, at)
            new_picks, wrong = self._picks_against(seen, at)
            strain += self._dominoes_against(seen, known) + _NEW_PICK * new_picks
            wrong_picks += min(wrong, _PICKS_OF_ONE_SLIP)
            if _is_same_line(seen, known, was_seen=at in self._count.watched):
                links.append(at)
        if round_ == self._now and not lines.old and not self._are_first_in_turn(lines.newest):
            wrong_picks += 1
        undone = self._undone_picks(round_, lines)
        strain += _WRONG_PICK * (wrong_picks + undone)
        strain += _OVERLOOKED_KING * self._kings_gone(round_, lines.newest)
        return _Option(round_, lines, strain, wrong_picks, undone, min(links, default=None))

    def _oddness(self, lines: LinesInView) -> float:
        """Kings leave the old line from its lowest number on, and its dominoes soon after."""
        if not lines.old:
            return 0
        occupied = [slot.king is not None for slot in lines.old.slots]
        has_gaps = occupied != sorted(occupied) and not self._schedule.unclaimed
        left_behind = len(lines.old.slots) - self._schedule.unclaimed - len(lines.old.kings)
        return _OVERLOOKED_KING * has_gaps + _ODD_LINES * max(left_behind - 1, 0) / 2

    def _missed_rounds(self, round_: int, lines: LinesInView) -> float:
        first_in_view, _ = lines.by_round(round_)[0]
        if first_in_view < self._now - 1:
            return _KNOWN
        if first_in_view <= self._now:
            return 0
        strain = _ROUNDS_MISSED + _EACH_MISSED_ROUND * (first_in_view - self._now)
        is_first_line = self._now == 1 and not self._position.moved
        if is_first_line and not lines.old and not lines.newest.kings:
            strain += _KNOWN  # Later on, the kings would stand on a line beside it.
        return strain

    def _dominoes_against(self, seen: SeenLine, known: Line) -> float:
        if seen.kings_only:
            return 0
        new = not_on(seen, known)
        noted_otherwise = max(new.total() - sum(not slot.domino for slot in known), 0)
        each = _WRONG_DOMINO if seen.faces_sure else _MISREAD_DOMINO
        # A first line that nobody has picked from is soon shuffled back and laid out again.
        is_untouched = self._now == 1 and not kings_on(self._position.line) and not seen.kings
        return self._drawing(new, each) + (
            1 if is_untouched and noted_otherwise else each * noted_otherwise
        )

    def _drawing(self, designs: Counter[Design], each_gone: float) -> float:
        """The strain of just these dominoes coming out of the box."""
        left = designs & self._unseen
        ways = sum(log10(comb(self._unseen[design], count)) for design, count in left.items())
        gone = designs.total() - left.total()
        return log10(comb(self._unseen.total(), left.total())) - ways + gone * (each_gone + 2)

    def _picks_against(self, seen: SeenLine, round_: int) -> tuple[int, int]:
        """How many kings in view the draft has not noted yet, and how many it has elsewhere."""
        known = known_line(self._position, round_)
        slots = slots_in(seen, known, self._position)
        is_last_picked = round_ == len(self._position.past)
        if is_last_picked and (not slots or kings_on(known) != self._position.order):
            return 0, 0 if self._keeps_the_order(seen) else 2
        noted, new, wrong = Counter(kings_on(known)), 0, 0
        for at, slot in slots.items():
            if not slot.king or not slot.king_sure:
                continue
            player = player_of(self._draft, slot.king)
            if known[at].king is None and noted[player] < self._schedule.kings_each:
                new += 1
            elif known[at].king != player:
                wrong += 1
        return (new, wrong) if slots else (len(seen.kings), 0)

    def _undone_picks(self, round_: int, lines: LinesInView) -> int:
        """A king that stands on a line has not picked from a later one."""
        undone, standing = 0, Counter[int]()
        in_view = dict(lines.by_round(round_))
        for at in range(min(in_view), self._now + 1):
            picks = Counter(kings_on(known_line(self._position, at)))
            if at > round_ + 1:
                undone += picks.total()
            else:
                undone += (picks - (Counter(self._position.order) - standing)).total()
            if seen := in_view.get(at):
                standing.update(player_of(self._draft, colour) for colour in seen.kings)
        return undone

    def _kings_gone(self, round_: int, newest: SeenLine) -> int:
        noted = kings_on(known_line(self._position, round_))
        return max(len(noted) - sum(bool(s.king) or not s.king_sure for s in newest.slots), 0)

    def _are_first_in_turn(self, line: SeenLine) -> bool:
        """One more king may have picked, and have been overlooked."""
        first = self._position.order[: len(line.kings) + 1]
        return not Counter(player_of(self._draft, king) for king in line.kings) - Counter(first)

    def _keeps_the_order(self, old: SeenLine) -> bool:
        order = iter(self._position.order)
        return all(player_of(self._draft, king) in order for king in old.kings)


def no_line(has_part_of_one: bool, length: int) -> InputError:
    if not has_part_of_one:
        return InputError(msg("no line of dominoes is in view"))
    return InputError(
        plural(
            "no whole line of {count} domino is in view",
            "no whole line of {count} dominoes is in view",
            length,
        )
    )


def _is_same_line(seen: SeenLine, known: Line, *, was_seen: bool) -> bool:
    """Twins can make two lines alike in part. One domino may be misread or mistyped."""
    shared = len(seen.slots) - not_on(seen, known).total()
    comparable = min(len(seen.slots), sum(bool(slot.domino) for slot in known))
    needed = comparable if was_seen and seen.faces_sure else comparable - 1
    return not seen.kings_only and shared >= max(2, needed)


def _which_is_newer() -> InputError:
    return InputError(msg("nothing shows which line is the newest, until a king has moved"))
