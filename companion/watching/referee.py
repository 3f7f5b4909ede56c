"""Finds the faults that a look at the table really shows. In doubt, it says nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.draft.log import Draft
from companion.draft.rulings import Fault, Ruling
from companion.kingdom import MAX_SIDE, beside, span
from companion.legality.check import check_kingdoms
from companion.legality.problems import ProblemKind
from companion.watching.growth import Change
from companion.watching.layouts import (
    Layout,
    halves_of,
    in_kingdom,
    kingdom_of,
    places_for,
    shows,
    without,
)
from companion.watching.memory import Taken, known, last_seen, taken_by
from companion.watching.rounds import Match

_FAULTS = {ProblemKind.CONNECTION: Fault.UNCONNECTED, ProblemKind.SIZE: Fault.TOO_WIDE}
_MOST_MOVED_SQUARES = 4


def line_rulings(draft: Draft, match: Match) -> Iterator[Ruling]:
    """For a draft that has already followed the lines."""
    position, line = draft.position, match.line
    if match.round != len(position.past) + 1:
        return
    if line.faces_sure and not line.rising:
        yield Ruling(Fault.OUT_OF_ORDER, match.round)
    if position.next is not None and position.turns_left[0] < position.moved:
        # A king that is nowhere to be seen may have been overlooked, so it has to show.
        waiting = [position.order[turn] for turn in position.turns_left].count(position.next)
        colour = draft.players[position.next].colour
        shows_it = match.before is not None and match.before.kings.count(colour) == waiting
        if shows_it or any(each.fault is Fault.OUT_OF_TURN for each in draft.rulings):
            yield Ruling(Fault.OUT_OF_TURN, match.round, position.next)


def kingdom_rulings(draft: Draft, changes: Sequence[Change]) -> Iterator[Ruling]:
    """For a draft that has followed the lines, but not yet these changes."""
    changed = {each.player for each in changes if each.after != last_seen(draft, each.player)}
    judged = {each.player for each in changes if each.certain}
    for ruling in draft.rulings:
        lapsed = changed | judged if ruling.fault is Fault.THROWN_AWAY else changed
        if ruling.fault.is_in_kingdom and ruling.player not in lapsed:
            yield ruling
    for change in (each for each in changes if each.certain):
        if change.player in changed:
            rule = _moved if without(change.before, change.after) else _misplaced
            yield from rule(draft, change)
        yield from _thrown_away(draft, change)


def _misplaced(draft: Draft, change: Change) -> Iterator[Ruling]:
    added, side = without(change.after, change.before), draft.rules.side
    taken, round_ = taken_by(draft, change.player), len(draft.position.past) + 1
    if not added or not _can_be_from(added, taken) or span([(0, 0), *change.before]) > side:
        return
    if len(added) == 2:
        (cell, first), (other, second) = added.items()
        if other not in beside(cell):
            return
        cells = in_kingdom(change.after, added)
        if added not in places_for((first, second), change.before, MAX_SIDE):
            yield Ruling(Fault.UNCONNECTED, round_, change.player, cells)
        elif span([(0, 0), *change.after]) > side:
            yield Ruling(Fault.TOO_WIDE, round_, change.player, cells)
        return
    before, after = (
        check_kingdoms([kingdom_of(each)], draft.rules)[0].problems
        for each in (change.before, change.after)
    )
    if after and not before and after[0].kind in _FAULTS:
        yield Ruling(_FAULTS[after[0].kind], round_, change.player, after[0].squares)


def _moved(draft: Draft, change: Change) -> Iterator[Ruling]:
    gone, come = without(change.before, change.after), without(change.after, change.before)
    # One square that merely reads otherwise is a misreading.
    is_plain = len(gone) > 1 or gone.keys().isdisjoint(come)
    are_all_there = not Counter(gone.values()) - Counter(come.values())
    if is_plain and are_all_there and len(gone) <= _MOST_MOVED_SQUARES:
        cells = in_kingdom(change.after, (cell for cell in come if come[cell] in gone.values()))
        yield Ruling(Fault.MOVED, len(draft.position.past) + 1, change.player, cells)


def _thrown_away(draft: Draft, change: Change) -> Iterator[Ruling]:
    """A missing domino, with a place that was legal at its turn and is free still."""
    player, position, side = change.player, draft.position, draft.rules.side
    taken = taken_by(draft, player)
    for at, (round_, domino) in enumerate(taken):
        if not domino or round_ < len(position.past) - 2:
            continue
        since = without(change.after, last_seen(draft, player, round_))
        if shows(since, domino) or not _can_be_from(since, taken):
            continue
        # The first of two dominoes may have fitted only once the second was placed.
        has_sibling = any(other.round == round_ for other in taken[at + 1 :])
        then = last_seen(draft, player, round_ + (not has_sibling))
        if without(then, change.after) or not _has_played_on(draft, change, round_):
            continue
        for place in places_for((domino.first, domino.second), then, side):
            if (
                place.keys().isdisjoint(change.after)
                and span([(0, 0), *change.after, *place]) <= side
            ):
                cells = in_kingdom(change.after, place)
                yield Ruling(Fault.THROWN_AWAY, round_ + 2, player, cells, domino)
                break


def _has_played_on(draft: Draft, change: Change, round_: int) -> bool:
    """Whether a player cannot just be slow with a round's domino: they have had a later turn."""
    lines, player = draft.position.lines, change.player
    if any(slot.king == player for line in lines[round_ + 1 :] for slot in line):
        return True
    so_far = [each for each in taken_by(draft, player) if each.round <= round_]
    return not _can_be_from(change.after, so_far)


def _can_be_from(squares: Layout, taken: Sequence[Taken]) -> bool:
    """Squares that the player never picked are misread, or the picks are wrong."""
    unexplained = Counter(squares.values()) - halves_of(known(taken))
    return unexplained.total() <= 2 * (len(taken) - len(known(taken)))
