"""The best kingdom that a search has found, beside the player's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.coach.review.differences import Difference, differences
from companion.draft.watching.layouts import kingdom_of, layout_with_tokens, turned_like
from companion.pieces.deck import Halves
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import Rules
from companion.scoring.bound import total_bound
from companion.scoring.score import score_kingdom


@dataclass(frozen=True)
class Best:
    kingdom: Kingdom
    """The player's own, if none is better."""
    total: int
    proven: bool
    """Whether it reaches the bound, so that no kingdom can score more."""
    differences: tuple[Difference, ...]
    is_cut_short: bool
    """Whether the time ran out before the search was over."""


class BestSoFar:
    def __init__(self, own: Kingdom, dominoes: Sequence[Halves], rules: Rules) -> None:
        self._own, self._rules, self._bound = own, rules, total_bound(dominoes, rules)
        self.kingdom, self._total = own, score_kingdom(own, rules).total
        self._is_searched = False

    @property
    def is_proven(self) -> bool:
        return self._total >= self._bound

    def offer(self, kingdom: Kingdom) -> None:
        if (total := score_kingdom(kingdom, self._rules).total) > self._total:
            self.kingdom, self._total = kingdom, total

    def improve(self, search: Iterator[Kingdom | None]) -> Iterator[bool]:
        """Follow a search until it ends, or has reached the bound."""
        if self.is_proven:
            return
        for found in search:
            if found:
                self.offer(found)
            if self.is_proven:
                return
            yield True
        self._is_searched = True

    def best(self) -> Best:
        alike = kingdom_of(turned_like(*map(layout_with_tokens, (self.kingdom, self._own))))
        told = differences(self._own, alike, self._rules)
        is_over = self._is_searched or self.is_proven
        return Best(alike, self._total, self.is_proven, told, is_cut_short=not is_over)
