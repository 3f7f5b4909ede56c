"""The dominoes that a remembered kingdom is made of, and when each can have been placed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from companion.draft.log import Draft
from companion.draft.observed import Stage
from companion.draft.position import Position
from companion.draft.watching import layouts
from companion.draft.watching.layouts import Arrangement
from companion.pieces.deck import Deck, Design
from companion.pieces.kingdom import Cell, Kingdom, Pair, beside
from companion.search.cuts import Cuts, SearchTooLongError
from companion.search.stock import Tally, stock_of

_AFTER_EVERY_ROUND = 99


@dataclass(frozen=True)
class Built:
    """Where twins leave open which of them is meant, it answers for either."""

    stages: Sequence[Stage]
    cut: Sequence[Pair]
    """Of the last stage."""
    kings: int

    @cached_property
    def designs(self) -> Counter[Design]:
        return Counter({design: len(pairs) for design, pairs in self._pairs.items()})

    @property
    def last_round(self) -> int:
        """The last from which it can have a domino."""
        return self.stages[-1].last_round if self.stages[-1].seen else _AFTER_EVERY_ROUND

    def may_be_from(self, design: Design, round_: int) -> bool:
        """Whether the earlier views of the kingdom allow that it was picked in that round."""
        return any(round_ in self._rounds[pair] for pair in self._pairs[design])

    def can_grow_by(self, new: Sequence[Design], earlier: Sequence[Design], round_: int) -> bool:
        """Whether these can be a round's dominoes, each connecting to what was there."""
        there = [pair for design in (*earlier, *new) for pair in self._pairs.get(design, ())]
        so_far = Counter((*earlier, *new))
        return all(
            so_far[design]
            <= sum(self._rounds[pair].start <= round_ for pair in self._pairs[design])
            and self.may_be_from(design, round_)
            and any(self._connects(pair, there) for pair in self._pairs[design])
            for design in new
        )

    def due_by(self, round_: int) -> Counter[Design]:
        """The dominoes that were seen too early to be from any later round."""
        pairs = ((design, pair) for design, own in self._pairs.items() for pair in own)
        return Counter(design for design, pair in pairs if self._rounds[pair].stop <= round_ + 1)

    def part_with(self, picks: Sequence[Design], seen: Arrangement) -> Arrangement:
        """What the kingdom was after these picks, given a view of it from before the last."""
        if layouts.without(seen, self._layout):
            return seen
        pairs = (pair for own in self._pairs.values() for pair in own)
        there = [pair for pair in pairs if all(cell in seen for cell in pair)]
        for design, count in Counter(picks).items():
            for _ in range(count - sum(pair in there for pair in self._pairs.get(design, ()))):
                left = (pair for pair in self._pairs.get(design, ()) if pair not in there)
                there += sorted(left, key=lambda pair: not self._connects(pair, there))[:1]
        return {**seen, **{cell: self._layout[cell] for pair in there for cell in pair}}

    def _connects(self, pair: Pair, there: Sequence[Pair]) -> bool:
        cells = {cell for other in there if other != pair for cell in other}
        return any(
            near == (0, 0) or (near in cells and self._layout[near].terrain is own.terrain)
            for cell in pair
            for own in [self._layout[cell]]
            for near in beside(cell)
        )

    @cached_property
    def _layout(self) -> Arrangement:
        return layouts.layout_of(self.stages[-1].kingdom)

    @cached_property
    def _pairs(self) -> Mapping[Design, list[Pair]]:
        """Counted from the castle."""
        pairs: dict[Design, list[Pair]] = {}
        for cells in self.cut:
            first, second = (layouts.from_castle(self.stages[-1].kingdom, cell) for cell in cells)
            design = frozenset((self._layout[first], self._layout[second]))
            pairs.setdefault(design, []).append((first, second))
        return pairs

    @cached_property
    def _rounds(self) -> Mapping[Pair, range]:
        views = [(stage, layouts.layout_of(stage.kingdom)) for stage in self.stages if stage.seen]

        def rounds(cells: Sequence[Cell]) -> range:
            first, last = 1, _AFTER_EVERY_ROUND
            for stage, layout in views:
                if all(layout.get(cell) == self._layout[cell] for cell in cells):
                    last = min(last, stage.last_round)
                elif not layouts.without(layout, self._layout):
                    first = max(first, stage.dominoes // self.kings + 1)
            return range(first, last + 1)

        return {pair: rounds(pair) for pairs in self._pairs.values() for pair in pairs}


def built_by(draft: Draft, position: Position, player: int) -> Built | None:
    """None if the kingdom was not seen, or it is open which dominoes it has."""
    if not (stages := draft.stages[player]):
        return None
    kingdom, stock = stages[-1].kingdom, stock_of(draft.rules.deck)
    picked = sum(stock.design(*domino.halves) for domino in position.taken_by(player))
    cut = _cut(kingdom, kingdom.dominoes, draft.rules.deck, picked)
    return Built(stages, cut, position.schedule.kings_each) if cut else None


@lru_cache(maxsize=32)
def _cut(kingdom: Kingdom, _seams: object, deck: Deck, picked: Tally) -> Sequence[Pair]:
    """The one that agrees best with the picks. The seams are a part of the cache's key."""
    stock = stock_of(deck)
    try:
        cuts = Cuts(kingdom, stock, limited=True)
    except SearchTooLongError:
        return ()
    strange = {used: stock.beyond(used, picked) for used in cuts.by_dominoes}
    best = [used for used, count in strange.items() if count == min(strange.values())]
    return next(cuts.among(cuts.by_dominoes[best[0]])) if len(best) == 1 else ()
