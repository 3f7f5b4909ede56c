"""What a kingdom is expected to score, and what each further domino would make of it."""

from collections.abc import Iterable, Sequence
from typing import Self

from companion.coach.bits import BitKingdom
from companion.coach.value.space import hastily_placed
from companion.coach.value.valuer import ValuedPlacement, Valuer
from companion.pieces.deck import Halves

_FORESIGHT = 0.2
"""How much a casual player counts a domino's later points when picking, beside those of now."""
_SKILL = 0.8
"""How much of the points that the coach expects they go on to make."""


class Prospect:
    """The kingdom of someone who plans, with `left` more dominoes coming.

    A picked domino is placed only once the next line shows, so it may yet become any of several
    `builds`. The likeliest comes first. After a further domino, the best `keep` remain.
    """

    def __init__(
        self, builds: Sequence[ValuedPlacement], left: int, valuer: Valuer, keep: int = 1
    ) -> None:
        self.builds, self.left, self._valuer, self._keep = builds, left, valuer, keep
        self.expected = self.appeal = builds[0].value
        self._after: dict[Halves, Self] = {}

    @classmethod
    def of(cls, kingdom: BitKingdom, left: int, valuer: Valuer, keep: int = 1) -> Self:
        return cls([ValuedPlacement(valuer.value(kingdom, left), kingdom)], left, valuer, keep)

    def after(self, domino: Halves) -> Self:
        if domino not in self._after:
            left = max(self.left - 1, 0)
            builds = self._grown(domino, left)
            self._after[domino] = type(self)(builds, left, self._valuer, self._keep)
        return self._after[domino]

    def after_all(self, dominoes: Iterable[Halves]) -> Self:
        prospect = self
        for domino in dominoes:
            prospect = prospect.after(domino)
        return prospect

    def narrowed(self, builds: int) -> Self:
        """A cheaper one with only its best few builds, and only the best from then on."""
        return type(self)(self.builds[:builds], self.left, self._valuer)

    def _grown(self, domino: Halves, left: int) -> Sequence[ValuedPlacement]:
        kingdoms = (build.kingdom for build in self.builds)
        return self._valuer.grown(kingdoms, domino, left, self._keep)


class CasualProspect(Prospect):
    """That of one of several rivals. They look less far ahead than the coach, and score less."""

    def __init__(
        self, builds: Sequence[ValuedPlacement], left: int, valuer: Valuer, keep: int = 1
    ) -> None:
        super().__init__(builds, left, valuer, keep)
        if left:
            base = builds[0].kingdom.base
            self.appeal = base + _FORESIGHT * (self.expected - base)
            self.expected = base + _SKILL * (self.expected - base)

    def _grown(self, domino: Halves, left: int) -> Sequence[ValuedPlacement]:
        kingdom = hastily_placed(self.builds[0].kingdom, domino, self._valuer.outlook.rules)
        return [ValuedPlacement(self._valuer.value(kingdom, left), kingdom)]
