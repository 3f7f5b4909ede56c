"""Tells whose each kingdom in view is, and what has been built since it was last seen."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from companion.draft.log import Draft
from companion.draft.observed import Growth, Stage, with_growth
from companion.draft.watching import layouts
from companion.draft.watching.layouts import Arrangement
from companion.draft.watching.memory import can_be_from, known, last_seen, settled, taken_by
from companion.draft.watching.rounds import Match
from companion.draft.watching.sighting import SeenKingdom
from companion.pieces.kingdom import Cell, Kingdom, beside, turned

_SPARE_PICKS = 2
"""For each king: how many recent dominoes may be discarded, or still be in hand."""
_RECOGNISABLE_SQUARES = 4


@dataclass(frozen=True)
class Change:
    player: int
    before: Arrangement
    after: Arrangement
    shown: Kingdom
    """As it lies in the picture, with its seams."""
    replaces: bool = False
    """Whether `before` is the last stage but one, since the player has thought again."""
    certain: bool = True
    """Whether a ruling may rest on it."""


def changes(draft: Draft, kingdoms: Sequence[SeenKingdom]) -> list[Change]:
    """One for each kingdom that can be relied on, even if nothing is new in it."""
    found = (_change(draft, player, seen) for player, seen in owners(draft, kingdoms).items())
    return [change for change in found if change]


def growth_seen(draft: Draft, change: Change, match: Match | None, *, live: bool) -> Growth | None:
    """What there is to remember of a change, if anything."""
    position, stages = draft.position, draft.stages[change.player]
    earlier = stages[-1] if stages else None
    is_same = change.after == last_seen(draft, change.player)
    in_view = dict(match.lines.by_round(match.round)) if match else {}
    old = in_view.get(position.turn_round - 1)
    between_rounds = old is not None and len(old.slots) == position.schedule.line
    # What is left of the game's last line is made whole, with slots that cannot be seen.
    between_rounds &= not position.finished or bool(old and len(old.kings) == len(position.order))

    turns = max(len(change.after) // 2, earlier.turns if earlier else 0)
    if change.certain:
        # The last to pick may not have placed yet, so a round is over once the next is laid out.
        in_play = min(match.round, position.turn_round) if match else position.turn_round
        turns = max(turns, position.schedule.turns_before(in_play))
    is_settled = between_rounds and not live and position.turn_round in in_view
    if earlier and is_same:
        is_settled |= earlier.settled or _is_too_late(draft, earlier)
    stage = Stage(
        _with_seams(change, earlier.kingdom if earlier else None),
        position.turn_round,
        turns,
        seen=change.certain,
        settled=is_settled and change.certain,
        between_rounds=between_rounds,
    )
    growth = Growth(change.player, stage, change.replaces)
    return None if with_growth(stages, growth) == stages else growth


def growth_entered(draft: Draft, player: int, kingdom: Kingdom, turns: int) -> Growth:
    """A kingdom that a person has given, and that accounts for so many of its player's turns."""
    before, stages = last_seen(draft, player), draft.stages[player]
    change = Change(
        player, before, layouts.turned_like(layouts.layout_of(kingdom), before), kingdom
    )
    own = _with_seams(change, stages[-1].kingdom if stages else None)
    if draft.rules.box.throws_tokens:
        own = _with_tokens_of(kingdom, own)
    turns = max(turns, len(change.after) // 2)
    return Growth(player, Stage(own, draft.position.turn_round, turns, seen=False))


def owners(draft: Draft, kingdoms: Sequence[SeenKingdom]) -> dict[int, SeenKingdom]:
    """Tell whose each kingdom is, by one clue after another. Taps may be wrong, so come last."""
    clues: list[Callable[[int, SeenKingdom], bool]] = [
        lambda player, seen: can_be_from(_clear(seen), settled(taken_by(draft, player))),
        lambda player, seen: has_grown_from(last_seen(draft, player), seen),
        lambda player, seen: draft.players[player].colour is seen.colour,
        lambda player, seen: can_be_from(_clear(seen), taken_by(draft, player)),
    ]
    left = [seen for seen in kingdoms if len(seen.kingdom.castles) == 1]
    # The coach's kingdom is on the screen only.
    players = [at for at in range(len(draft.players)) if at not in draft.coaches]
    found = dict[int, SeenKingdom]()
    for clue in clues:
        fitting = [(seen, [p for p in players if clue(p, seen)]) for seen in left]
        for seen, own in fitting:
            if len(own) == 1 and [others for _, others in fitting].count(own) == 1:
                found[own[0]] = seen
                left.remove(seen)
                players.remove(own[0])
    if len(left) == len(players) == 1 and not left[0].colour:
        found[players[0]] = left[0]
    return found


def has_grown_from(before: Arrangement, seen: SeenKingdom) -> bool:
    is_recognisable = len(before) >= _RECOGNISABLE_SQUARES
    return is_recognisable and not layouts.without(before, _laid_over(seen, before)[0])


def _clear(seen: SeenKingdom) -> Arrangement:
    squares = seen.kingdom.squares.items()
    return {cell: own.as_printed for cell, own in squares if cell not in seen.doubtful}


def _with_seams(change: Change, earlier: Kingdom | None) -> Kingdom:
    """The kingdom with the seams that show, that were known, or that a single new domino has."""
    after, shown = change.after, change.shown
    turn = layouts.best_turn(layouts.layout_of(shown), after)
    pairs = [[turned(layouts.from_castle(shown, c), turn) for c in p] for p in shown.dominoes]
    if earlier and not layouts.without(layouts.layout_of(earlier), after):
        pairs += ([layouts.from_castle(earlier, cell) for cell in p] for p in earlier.dominoes)
    added = list(layouts.without(after, change.before))
    if len(added) == 2 == len(after) - len(change.before) and added[0] in beside(added[1]):
        pairs.append(added)
    free, kept = set(after), []
    for pair in pairs:
        if free.issuperset(pair):
            free.difference_update(pair)
            kept.append(pair)
    return layouts.kingdom_of(after, kept)


def _with_tokens_of(given: Kingdom, printed: Kingdom) -> Kingdom:
    """Put a kingdom's tokens onto the same one as it is remembered, which may be turned."""
    turn = layouts.best_turn(layouts.layout_of(given), layouts.layout_of(printed))
    ((top, left),), faces = printed.castles, dict(printed.filled)
    for cell, square in given.with_tokens.items():
        row, column = turned(layouts.from_castle(given, cell), turn)
        faces[top + row, left + column] = square
    return Kingdom.from_cells(faces, printed.dominoes)


def _laid_over(seen: SeenKingdom, before: Arrangement) -> tuple[Arrangement, set[Cell]]:
    """A kingdom turned as it was before, and its doubtful cells. Memory settles those it has."""
    layout = layouts.layout_of(seen.kingdom)
    turn = layouts.best_turn(layout, before)
    doubtful = {turned(layouts.from_castle(seen.kingdom, cell), turn) for cell in seen.doubtful}
    settled = {cell: before[cell] for cell in doubtful & before.keys()}
    return {turned(c, turn): own for c, own in layout.items()} | settled, doubtful - before.keys()


def _change(draft: Draft, player: int, seen: SeenKingdom) -> Change | None:
    before, stages = last_seen(draft, player), draft.stages[player]
    after, doubtful = _laid_over(seen, before)
    change = Change(player, before, after, seen.kingdom, certain=seen.whole and not doubtful)
    if not layouts.without(before, after):
        if change.certain:
            return change
        added = _as_picked(draft, player, layouts.without(after, before), doubtful)
        return replace(change, after={**before, **added}) if added else None
    if not change.certain:
        return None
    earlier = layouts.layout_of(stages[-2].kingdom) if stages[1:] else {}
    is_smaller = len(after) < len(before)
    may_differ = _may_think_again(draft, player) or not (stages[-1].settled or is_smaller)
    if may_differ and not layouts.without(earlier, after):
        return replace(change, before=earlier, replaces=True)
    return None if is_smaller and stages[-1].seen else change


def _as_picked(
    draft: Draft, player: int, added: Arrangement, doubtful: set[Cell]
) -> Arrangement | None:
    """New squares that were not read with certainty, if the player's latest picks confirm them."""
    count, unclear = len(added) // 2, [cell for cell in added if cell in doubtful]
    spare = _SPARE_PICKS * draft.position.schedule.kings_each
    recent = known(taken_by(draft, player)[-count - spare :])
    unplaced = layouts.halves_of(known(taken_by(draft, player))) - Counter(
        last_seen(draft, player).values()
    )
    options = [
        halves
        for each in combinations(recent, count)
        if not (halves := layouts.halves_of(each)) - unplaced
    ]
    if Counter(added.values()) in options:
        return added
    clear = Counter(square for cell, square in added.items() if cell not in doubtful)
    rests = {square for halves in options if not clear - halves for square in halves - clear}
    if len(unclear) == len(rests) == 1 and len(added) == 2 * count:
        return {**added, unclear[0]: rests.pop()}
    return None


def _may_think_again(draft: Draft, player: int) -> bool:
    """A domino may be moved until the next round is under way, or to mend a fault."""
    stage = draft.stages[player][-1]
    mends = any(each.player == player and each.fault.is_in_kingdom for each in draft.rulings)
    return mends or not stage.seen or not _is_too_late(draft, stage)


def _is_too_late(draft: Draft, stage: Stage) -> bool:
    rounds_since = draft.position.turn_round - stage.round
    return rounds_since > 1 or (rounds_since == 1 and bool(draft.position.moved))
