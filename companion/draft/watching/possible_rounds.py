"""Tries every round on the lines in view, and gives each a strain.

A strain is how unlikely the slips and coincidences are that the round needs, in powers of ten.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from math import comb, log10

from companion.draft.line import Line, kings_on
from companion.draft.log import Draft
from companion.draft.watching.guesses import without_guesses
from companion.draft.watching.lines import (
    LinesInView,
    keeps_the_order,
    known_line,
    no_line,
    not_on,
    player_of,
    recognised,
    slots_in,
    which_is_newer,
)
from companion.draft.watching.sighting import SeenLine
from companion.pieces.deck import Design

KNOWN = 3
"""The lead over every other round that makes one certain."""
_WRONG_PICK = 1
_PICKS_OF_ONE_SLIP = 2
"""One wrong tap changes the order, and so can spoil a whole line. No more than these count."""
_NEW_PICK = 0.35
"""A king has about two slots to choose from."""
OVERLOOKED_KING = 0.5
_WRONG_DOMINO, _MISREAD_DOMINO = 2, 0.5
"""For one that the draft has noted otherwise, if it was read with certainty and if not."""
_ROUNDS_MISSED, _EACH_MISSED_ROUND = 1, 0.15
_ODD_LINES = 2
"""For lines that lie as they seldom do, such as an old one without kings."""
_STRAY_LINE = 4
"""For some dominoes with kings that are not the old line."""


@dataclass(frozen=True)
class PossibleRound:
    """One way to take the lines in view."""

    round: int
    lines: LinesInView
    strain: float
    """Of the lines alone."""
    oddness: float
    """The part of the strain that comes from how the old line lies."""
    wrong_picks: int
    undone_picks: int
    """Those that the draft has noted, and that would not have been made yet."""
    link: int | None
    """The earliest round in view whose line the draft knows by its dominoes."""
    shift: int = 0


def possible_rounds(draft: Draft, lines: Sequence[SeenLine]) -> list[PossibleRound]:
    """Raises `InputError` if no line is whole, or too many could be the newest."""
    return list(_Strains(draft).options(lines))


class _Strains:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._position = position = without_guesses(draft.position)
        self._schedule, self._now, self._count = position.schedule, position.round, position.count
        self._unseen = Counter(domino.design for domino in position.unseen)

    def options(self, lines: Sequence[SeenLine]) -> Iterator[PossibleRound]:
        whole = [line for line in lines if len(line.slots) == self._schedule.line]
        rests = [line for line in lines if line not in whole]
        if len(whole) > 2:  # Some lay out the next line before the old one is cleared.
            whole = [line for line in whole if line.kings or recognised(line, self._position)]
        if len(whole) > 2:
            raise which_is_newer()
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

    def _option(self, round_: int, lines: LinesInView) -> PossibleRound:
        oddness = self._oddness(lines)
        strain = oddness + self._missed_rounds(round_, lines)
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
        strain += OVERLOOKED_KING * self._kings_gone(round_, lines.newest)
        return PossibleRound(
            round_, lines, strain, oddness, wrong_picks, undone, min(links, default=None)
        )

    def _oddness(self, lines: LinesInView) -> float:
        """Kings leave the old line from its lowest number on, and its dominoes soon after."""
        if not lines.old:
            return 0
        occupied = [slot.king is not None for slot in lines.old.slots]
        has_gaps = occupied != sorted(occupied) and not self._schedule.unclaimed
        left_behind = len(lines.old.slots) - self._schedule.unclaimed - len(lines.old.kings)
        return OVERLOOKED_KING * has_gaps + _ODD_LINES * max(left_behind - 1, 0) / 2

    def _missed_rounds(self, round_: int, lines: LinesInView) -> float:
        first_in_view, _ = lines.by_round(round_)[0]
        if first_in_view < self._now - 1:
            return KNOWN
        if first_in_view <= self._now:
            return 0
        strain = _ROUNDS_MISSED + _EACH_MISSED_ROUND * (first_in_view - self._now)
        is_first_line = self._now == 1 and not self._position.moved
        if is_first_line and not lines.old and not lines.newest.kings:
            strain += KNOWN  # Later on, the kings would stand on a line beside it.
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
            return 0, 0 if keeps_the_order(self._draft, seen) else 2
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


def _is_same_line(seen: SeenLine, known: Line, *, was_seen: bool) -> bool:
    """Twins can make two lines alike in part. One domino may be misread or mistyped."""
    shared = len(seen.slots) - not_on(seen, known).total()
    comparable = min(len(seen.slots), sum(bool(slot.domino) for slot in known))
    needed = comparable if was_seen and seen.faces_sure else comparable - 1
    return not seen.kings_only and shared >= max(2, needed)
