"""Finds the faults that a look at the table really shows. In doubt, it says nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from companion.draft.line import Basis
from companion.draft.log import Draft
from companion.draft.observed import Fault, Ruling
from companion.draft.watching import layouts
from companion.draft.watching.growth import Change
from companion.draft.watching.layouts import Arrangement
from companion.draft.watching.memory import can_be_from, last_seen, settled, taken_by
from companion.draft.watching.rounds import Match
from companion.legality.check import check_kingdoms
from companion.legality.problems import ProblemKind
from companion.pieces.kingdom import MAX_SIDE, beside, span

_FAULTS = {ProblemKind.CONNECTION: Fault.UNCONNECTED, ProblemKind.SIZE: Fault.TOO_WIDE}
_MOST_MOVED_SQUARES = 4


def line_rulings(draft: Draft, match: Match) -> Iterator[Ruling]:
    """For a draft that has already followed the lines."""
    position, newest, old = draft.position, match.lines.newest, match.lines.old
    if match.round != position.turn_round:
        return
    if newest.faces_sure and not newest.rising:
        yield Ruling(Fault.OUT_OF_ORDER, match.round)
    if position.next is None or position.turns_left[0] >= len(newest.kings):
        return
    # A king that is nowhere to be seen may have been overlooked, so it has to show.
    waiting = [position.order[turn] for turn in position.turns_left].count(position.next)
    shows_it = old is not None and old.kings.count(draft.players[position.next].colour) == waiting
    has_clean_order = all(s.basis is Basis.SETTLED for s in position.placing if s.king is not None)
    ruling = Ruling(Fault.OUT_OF_TURN, match.round, position.next)
    if (shows_it and has_clean_order) or ruling in draft.rulings:
        yield ruling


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
            rule = _moved if layouts.without(change.before, change.after) else _misplaced
            yield from rule(draft, change)
        yield from _thrown_away(draft, change, changes)


def _misplaced(draft: Draft, change: Change) -> Iterator[Ruling]:
    added, side = layouts.without(change.after, change.before), draft.rules.side
    taken, round_ = taken_by(draft, change.player), draft.position.turn_round
    if not added or not can_be_from(added, settled(taken)) or span([(0, 0), *change.before]) > side:
        return
    if len(added) == 2:
        (cell, first), (other, second) = added.items()
        if other not in beside(cell):
            return
        cells = layouts.in_kingdom(change.after, added)
        if added not in layouts.places_for((first, second), change.before, MAX_SIDE):
            yield Ruling(Fault.UNCONNECTED, round_, change.player, cells)
        elif span([(0, 0), *change.after]) > side:
            yield Ruling(Fault.TOO_WIDE, round_, change.player, cells)
        return
    before, after = (
        check_kingdoms([layouts.kingdom_of(each)], draft.rules)[0].problems
        for each in (change.before, change.after)
    )
    if after and not before and after[0].kind in _FAULTS:
        yield Ruling(_FAULTS[after[0].kind], round_, change.player, after[0].squares)


def _moved(draft: Draft, change: Change) -> Iterator[Ruling]:
    gone, come = (
        layouts.without(change.before, change.after),
        layouts.without(change.after, change.before),
    )
    # One square that merely reads otherwise is a misreading.
    is_plain = len(gone) > 1 or gone.keys().isdisjoint(come)
    are_all_there = not Counter(gone.values()) - Counter(come.values())
    stages = draft.stages[change.player]
    were_seen = stages[-1].seen and (stages[-1].settled or all(each.seen for each in stages[-2:]))
    if is_plain and are_all_there and were_seen and len(gone) <= _MOST_MOVED_SQUARES:
        cells = layouts.in_kingdom(
            change.after, (cell for cell in come if come[cell] in gone.values())
        )
        yield Ruling(Fault.MOVED, draft.position.turn_round, change.player, cells)


def _thrown_away(draft: Draft, change: Change, others: Sequence[Change]) -> Iterator[Ruling]:
    """A missing domino, with a place that was legal at its turn and is free still."""
    player, position, side = change.player, draft.position, draft.rules.side
    taken = settled(taken_by(draft, player))
    if position.count.guessed_from:
        return
    for at, (round_, domino, _) in enumerate(taken):
        if not domino or round_ < len(position.past) - 2:
            continue
        since = layouts.without(change.after, _last_in_view(draft, player, round_))
        if layouts.shows(since, domino) or not can_be_from(since, taken):
            continue
        # The first of two dominoes may have fitted only once the second was placed.
        has_sibling = any(other.round == round_ for other in taken[at + 1 :])
        then = _last_in_view(draft, player, round_ if has_sibling else round_ + 1)
        if layouts.without(then, change.after):
            continue
        if not _has_played_on(draft, change, round_) and not _is_overtaken(
            draft, player, at, others
        ):
            continue
        for place in layouts.places_for((domino.first, domino.second), then, side):
            if (
                place.keys().isdisjoint(change.after)
                and span([(0, 0), *change.after, *place]) <= side
            ):
                cells = layouts.in_kingdom(change.after, place)
                yield Ruling(Fault.THROWN_AWAY, round_ + 2, player, cells, domino)
                break


def _last_in_view(draft: Draft, player: int, by_round: int) -> Arrangement:
    """As `last_seen`, but never a kingdom that was entered, whose round may be wrong."""
    stages = [each for each in draft.stages[player] if each.seen and each.round <= by_round]
    return layouts.layout_of(stages[-1].kingdom) if stages else {}


def _has_played_on(draft: Draft, change: Change, round_: int) -> bool:
    """Whether a player cannot just be slow with a round's domino: they have had a later turn."""
    later = (slot for line in draft.position.lines[round_ + 1 :] for slot in line)
    if any(s.king == change.player and s.basis in (Basis.SEEN, Basis.SETTLED) for s in later):
        return True
    so_far = [each for each in settled(taken_by(draft, change.player)) if each.round <= round_]
    return not can_be_from(change.after, so_far)


def _is_overtaken(draft: Draft, player: int, turn: int, changes: Sequence[Change]) -> bool:
    """Whether it is a player's very last turn, and someone who comes after them has finished."""
    position = draft.position
    if not position.finished or turn != position.schedule.dominoes_each - 1:
        return False
    if any(s.basis is not Basis.SETTLED for s in position.placing if s.king is not None):
        return False
    later = set(takewhile(player.__ne__, reversed(position.order)))
    return any(
        change.certain
        and not can_be_from(change.after, settled(taken_by(draft, change.player))[:-1])
        for change in changes
        if change.player in later
    )
