"""Who will take what from a line, and what that does to the player's lead."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp, log, sqrt
from typing import NamedTuple

from companion.coach.bits import BitKingdom
from companion.coach.value.hasty import hastily_placed
from companion.coach.value.valuer import Valuer
from companion.deck import Halves

_FORESIGHT = 0.12
"""How much people count a domino's later points when they pick, beside those of now."""
_SKILL = 0.8
"""How much of the points that the coach expects they go on to make."""
_SPITE = 0.9
"""What a point less for the best rival is worth, beside a point more for the player."""
_LUCK = 2.7
"""About how far one more domino can swing a score."""


class Prospect:
    """The player's kingdom, which has `left` more dominoes coming.

    A picked domino is placed only once the next line shows, so it may yet become any of several.
    """

    def __init__(self, kingdoms: Sequence[BitKingdom], left: int, valuer: Valuer) -> None:
        """The likeliest kingdom comes first."""
        self._kingdoms, self._left, self._valuer = kingdoms, left, valuer
        self.expected = self.appeal = valuer.value(kingdoms[0], left)
        self.after = cache(self._after)

    def after_all(self, dominoes: Iterable[Halves]) -> "Prospect":
        prospect = self
        for domino in dominoes:
            prospect = prospect.after(domino)
        return prospect

    def _after(self, domino: Halves) -> "Prospect":
        return type(self)([self._placed(domino)], max(self._left - 1, 0), self._valuer)

    def _placed(self, domino: Halves) -> BitKingdom:
        return self._valuer.grown(self._kingdoms, domino, self._left - 1)[0].kingdom


class Rival(Prospect):
    """Another player's. People look less far ahead than the coach, and score less."""

    def __init__(self, kingdoms: Sequence[BitKingdom], left: int, valuer: Valuer) -> None:
        super().__init__(kingdoms, left, valuer)
        if left:
            base = kingdoms[0].base
            self.appeal = base + _FORESIGHT * (self.expected - base)
            self.expected = base + _SKILL * (self.expected - base)

    def _placed(self, domino: Halves) -> BitKingdom:
        return hastily_placed(self._kingdoms[0], domino, self._valuer.outlook.rules)


class Ending(NamedTuple):
    """How the picks from a line turn out."""

    lead: float
    threat: float
    """What the rivals' scores take off that lead."""
    owners: tuple[tuple[int, int], ...]
    """Each slot that is picked, with its player."""


class Picking:
    """The picks from lines of some dominoes. A line has the index of a domino for each slot.

    A player with two kings is taken to gain from each domino what it would bring alone.
    """

    def __init__(
        self,
        player: int,
        prospects: Mapping[int, Prospect],
        dominoes: Sequence[Halves],
        order_values: Sequence[float],
        left: int,
    ) -> None:
        """After a line, the player has `left` more dominoes coming."""
        self._player, self._order_values = player, order_values
        self._swing = _LUCK * sqrt(left + 0.1)
        self._scores = {each: prospect.expected for each, prospect in prospects.items()}
        self._appeals, self._gains = {}, {}
        for each, prospect in prospects.items():
            outcomes = [prospect.after(domino) for domino in dominoes]
            self._appeals[each] = [after.appeal for after in outcomes]
            self._gains[each] = [after.expected - prospect.expected for after in outcomes]

    def ending(self, kings: Sequence[int], line: Mapping[int, int]) -> Ending:
        """The player picks for the greatest lead, and each rival takes what appeals most."""
        return self._ending(kings, line, self._scores)

    def ending_with(self, slot: int, kings: Sequence[int], line: Mapping[int, int]) -> Ending:
        """The same, if the first king takes a slot."""
        return self._taking(slot, kings, line, self._scores)

    def _ending(
        self, kings: Sequence[int], line: Mapping[int, int], scores: Mapping[int, float]
    ) -> Ending:
        if not kings:
            threat = self._threat([own for each, own in scores.items() if each != self._player])
            return Ending(scores[self._player] - threat, threat, ())
        if kings[0] == self._player:
            return max(self._taking(slot, kings, line, scores) for slot in line)
        appeals = self._appeals[kings[0]]
        liked = max(line, key=lambda slot: appeals[line[slot]])
        return self._taking(liked, kings, line, scores)

    def _taking(
        self, slot: int, kings: Sequence[int], line: Mapping[int, int], scores: Mapping[int, float]
    ) -> Ending:
        king, rest = kings[0], dict(line)
        score = scores[king] + self._gains[king][rest.pop(slot)] + self._order_values[slot]
        lead, threat, owners = self._ending(kings[1:], rest, {**scores, king: score})
        return Ending(lead, threat, ((slot, king), *owners))

    def _threat(self, scores: Sequence[float]) -> float:
        """The best of the rivals' scores, softened, since any of them may yet come first."""
        if not scores:
            return 0
        best = max(scores)
        others = log(sum(exp((score - best) / self._swing) for score in scores))
        return _SPITE * (best + self._swing * others)


def order_values(valuer: Valuer, slots: int, kings: int, left: int) -> list[float]:
    """For each slot, the worth of the turn that it is likely to bring in the next round."""
    turns_apart = (kings - 1) / max(slots - 1, 1)
    return [valuer.order_value(slots - slot * turns_apart, left) for slot in range(slots)]
