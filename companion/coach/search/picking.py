"""Who will take what from a line, and what that does to the player's lead."""

from collections.abc import Mapping, Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from companion.coach.search.prospects import Prospect
from companion.coach.value.valuer import Valuer
from companion.pieces.deck import Halves

_LUCK = 2.7
"""About how far one more domino can swing a score."""


class Ending(NamedTuple):
    """How the picks from a line turn out."""

    lead: float
    threat: float
    """What the rivals' scores take off that lead."""
    owners: tuple[tuple[int, int], ...]
    """Each slot that is picked, with its player."""


class Picking:
    """The picks from one line. After it, the player has `left` more dominoes coming.

    The player picks for the greatest lead, and so does a sole rival, who thus denies as well.
    Each of several rivals takes what appeals most, since spite would mostly help the others.
    """

    def __init__(
        self,
        player: int,
        prospects: Mapping[int, Prospect],
        order_values: Sequence[float],
        left: int,
    ) -> None:
        self._player, self._prospects, self._order_values = player, prospects, order_values
        self._swing = _LUCK * sqrt(left + 0.1)
        self._scores = {each: prospect.expected for each, prospect in prospects.items()}

    def ending(
        self, kings: Sequence[int], line: Mapping[int, Halves], first: int | None = None
    ) -> Ending:
        """`line` has the free slots. `first` is the one that the first king takes, if that is set.

        A player with two kings is taken to gain from each domino what it would bring alone.
        """
        gains, appeals = {}, {}
        for king in set(kings):
            prospect = self._prospects[king]
            for slot, domino in line.items():
                after = prospect.after(domino)
                gains[king, slot] = after.expected - prospect.expected + self._order_values[slot]
                appeals[king, slot] = after.appeal

        def taking(slot: int, turn: int, free: list[int], scores: Mapping[int, float]) -> Ending:
            king = kings[turn]
            scores = {**scores, king: scores[king] + gains[king, slot]}
            lead, threat, owners = best(turn + 1, [each for each in free if each != slot], scores)
            return Ending(lead, threat, ((slot, king), *owners))

        def best(turn: int, free: list[int], scores: Mapping[int, float]) -> Ending:
            if turn == len(kings):
                threat = self.threat(scores)
                return Ending(scores[self._player] - threat, threat, ())
            if (king := kings[turn]) != self._player and len(scores) > 2:
                return taking(max(free, key=lambda slot: appeals[king, slot]), turn, free, scores)
            endings = (taking(slot, turn, free, scores) for slot in free)
            return max(endings) if king == self._player else min(endings)

        if first is None:
            return best(0, list(line), self._scores)
        return taking(first, 0, list(line), self._scores)

    def threat(self, scores: Mapping[int, float]) -> float:
        """The best of the rivals' scores, softened, since any of them may yet come first."""
        rivals = [score for each, score in scores.items() if each != self._player]
        if len(rivals) < 2:
            return sum(rivals)
        best = max(rivals)
        return best + self._swing * log(sum(exp((own - best) / self._swing) for own in rivals))


def order_values(valuer: Valuer, slots: int, kings: int, left: int) -> list[float]:
    """For each slot, the worth of the turn that it is likely to bring in the next round."""
    turns_apart = (kings - 1) / max(slots - 1, 1)
    return [valuer.order_value(slots - slot * turns_apart, left) for slot in range(slots)]
