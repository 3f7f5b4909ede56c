"""Tells whose each kingdom in view is, and what has been built since it was last seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from companion.draft.log import Draft
from companion.draft.stages import Growth, Stage
from companion.kingdom import Cell, Kingdom
from companion.watching.layouts import (
    Layout,
    best_turn,
    from_castle,
    halves_of,
    kingdom_of,
    layout_of,
    turned,
    turned_like,
    without,
)
from companion.watching.memory import known, last_seen, taken_by
from companion.watching.sighting import SeenKingdom

_SPARE_PICKS = 2
"""For each king: how many recent dominoes may be discarded, or still be in hand."""
_RECOGNISABLE_SQUARES = 4


@dataclass(frozen=True)
class Change:
    player: int
    before: Layout
    after: Layout
    replaces: bool = False
    """Whether `before` is the last stage but one, since the player has thought again."""
    certain: bool = True
    """Whether a ruling may rest on it."""

    def growth(self, round_: int) -> Growth:
        return Growth(self.player, Stage(kingdom_of(self.after), round_), self.replaces)


def changes(draft: Draft, kingdoms: Sequence[SeenKingdom]) -> list[Change]:
    """One for each kingdom that can be relied on, even if nothing is new in it."""
    usable = [seen for seen in kingdoms if len(seen.kingdom.castles) == 1]
    found = (_change(draft, player, seen) for player, seen in _owners(draft, usable).items())
    return [change for change in found if change]


def entered(draft: Draft, player: int, kingdom: Kingdom) -> Change:
    """A kingdom that a person has vouched for."""
    before = last_seen(draft, player)
    return Change(player, before, turned_like(layout_of(kingdom), before))


def _owners(draft: Draft, kingdoms: Sequence[SeenKingdom]) -> dict[int, SeenKingdom]:
    """By their dominoes, else by their castles, else the only one left."""
    everyone, owners = range(len(draft.players)), dict[int, SeenKingdom]()
    by_dominoes = [[p for p in everyone if _could_have_built(draft, p, k)] for k in kingdoms]
    by_castle = [[p for p in everyone if draft.players[p].colour is k.colour] for k in kingdoms]
    left = list(range(len(kingdoms)))
    for clues in (by_dominoes, by_castle, by_dominoes):
        free = {at: [p for p in clues[at] if p not in owners] for at in left}
        for at, players in free.items():
            if len(players) == 1 and list(free.values()).count(players) == 1:
                owners[players[0]] = kingdoms[at]
                left.remove(at)
    if len(left) == 1 and len(kingdoms) == len(everyone) and not kingdoms[left[0]].colour:
        owners[next(p for p in everyone if p not in owners)] = kingdoms[left[0]]
    return owners


def _could_have_built(draft: Draft, player: int, seen: SeenKingdom) -> bool:
    taken, before = taken_by(draft, player), last_seen(draft, player)
    if len(known(taken)) == len(taken):
        squares = (own for cell, own in seen.kingdom.squares.items() if cell not in seen.doubtful)
        return not Counter(squares) - halves_of(known(taken))
    return len(before) >= _RECOGNISABLE_SQUARES and not without(before, _laid_over(seen, before)[0])


def _laid_over(seen: SeenKingdom, before: Layout) -> tuple[Layout, set[Cell]]:
    """A kingdom turned as it was before, and its doubtful cells. Memory settles those it has."""
    layout = layout_of(seen.kingdom)
    turn = best_turn(layout, before)
    doubtful = {turned(from_castle(seen.kingdom, cell), turn) for cell in seen.doubtful}
    settled = {cell: before[cell] for cell in doubtful & before.keys()}
    return {turned(c, turn): own for c, own in layout.items()} | settled, doubtful - before.keys()


def _change(draft: Draft, player: int, seen: SeenKingdom) -> Change | None:
    before = last_seen(draft, player)
    after, doubtful = _laid_over(seen, before)
    is_certain = seen.whole and not doubtful
    if not without(before, after):
        if is_certain:
            return Change(player, before, after)
        added = _as_picked(draft, player, without(after, before), doubtful)
        return Change(player, before, {**before, **added}, certain=False) if added else None
    if not is_certain:
        return None
    earlier = layout_of(draft.stages[player][-2].kingdom) if draft.stages[player][1:] else {}
    if not without(earlier, after) and _may_think_again(draft, player, after):
        return Change(player, earlier, after, replaces=True)
    return Change(player, before, after) if len(after) >= len(before) else None


def _as_picked(draft: Draft, player: int, added: Layout, doubtful: set[Cell]) -> Layout | None:
    """New squares that were not read with certainty, if the player's latest picks confirm them."""
    count, unclear = len(added) // 2, [cell for cell in added if cell in doubtful]
    spare = _SPARE_PICKS * draft.position.schedule.kings_each
    recent = known(taken_by(draft, player)[-count - spare :])
    unplaced = halves_of(known(taken_by(draft, player))) - Counter(
        last_seen(draft, player).values()
    )
    options = [
        halves for each in combinations(recent, count) if not (halves := halves_of(each)) - unplaced
    ]
    if Counter(added.values()) in options:
        return added
    clear = Counter(square for cell, square in added.items() if cell not in doubtful)
    rests = {square for halves in options if not clear - halves for square in halves - clear}
    if len(unclear) == len(rests) == 1 and len(added) == 2 * count:
        return {**added, unclear[0]: rests.pop()}
    return None


def _may_think_again(draft: Draft, player: int, after: Layout) -> bool:
    """A domino may be moved until the next round is under way, or to mend a fault."""
    position, stage = draft.position, draft.stages[player][-1]
    rounds_since = len(position.past) + 1 - stage.round
    is_same_turn = rounds_since == 1 and not position.moved and len(after) <= 2 * stage.dominoes
    mends = any(each.player == player and each.fault.is_in_kingdom for each in draft.rulings)
    return rounds_since < 1 or is_same_turn or mends
