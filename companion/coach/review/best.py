"""The best kingdom that a search has found, beside the player's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.coach.review.differences import Difference, differences
from companion.deck import Halves
from companion.kingdom import Kingdom
from companion.rules import Rules
from companion.scoring.bound import total_bound
from companion.scoring.score import score_kingdom
from companion.watching.layouts import kingdom_of, layout_of, turned_like


@dataclass(frozen=True)
class Best:
    kingdom: Kingdom
    """The player's own, if none is better."""
    total: int
    proven: bool
    """Whether it reaches the bound, so that no kingdom can score more."""
    differences: tuple[Difference, ...]


class BestSoFar:
    def __init__(self, own: Kingdom, dominoes: Sequence[Halves], rules: Rules) -> None:
        self._own, self._rules, self._bound = own, rules, total_bound(dominoes, rules)
        self.kingdom, self._total = own, score_kingdom(own, rules).total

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

    def best(self) -> Best:
        alike = kingdom_of(turned_like(layout_of(self.kingdom), layout_of(self._own)))
        return Best(alike, self._total, self.is_proven, differences(self._own, alike, self._rules))
