"""Solves the last two rounds, in which nothing is hidden. Everyone plays for the greatest lead."""

from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from companion.coach.bits import BitKingdom
from companion.coach.search.situation import Situation
from companion.pieces.deck import Halves

Totals: TypeAlias = tuple[int, ...]
"""Everyone's final score."""


class _Hand(NamedTuple):
    kingdom: BitKingdom
    waiting: tuple[Halves, ...] = ()
    """Its dominoes whose places are chosen with all of its later ones in view."""


def lead_in(totals: Totals, player: int) -> int:
    return totals[player] - max(totals[:player] + totals[player + 1 :], default=0)


class Endgame:
    """Its searches yield now and then, and return their answer."""

    def __init__(self, situation: Situation, kingdoms: Sequence[BitKingdom]) -> None:
        self._situation, self._kingdoms = situation, kingdoms
        self._best: dict[_Hand, int] = {}

    def totals_after(self, placed: BitKingdom, slot: int | None) -> Generator[None, None, Totals]:
        """How the game ends after the player has built this kingdom, and has taken this slot."""
        player, owners = self._situation.player, self._situation.owners
        hands = [_Hand(placed if at == player else own) for at, own in enumerate(self._kingdoms)]
        return self._totals(0, hands, owners if slot is None else {**owners, slot: player})

    def _totals(
        self, turn: int, hands: Sequence[_Hand], owners: Mapping[int, int]
    ) -> Generator[None, None, Totals]:
        later, line = self._situation.later, self._situation.line
        if turn == len(later):
            finals = []
            for player, (kingdom, waiting) in enumerate(hands):
                picked = (line[slot].halves for slot in sorted(owners) if owners[slot] == player)
                finals.append((yield from self._best_total(_Hand(kingdom, (*waiting, *picked)))))
            return tuple(finals)

        player, endings = later[turn].player, []
        picks = [{**owners, slot: player} for slot in range(len(line)) if slot not in owners]
        if not turn:
            yield None
        for hand in self._choices(turn, hands[player]):
            changed = [*hands[:player], hand, *hands[player + 1 :]]
            for picked_from in picks or [dict(owners)]:
                endings.append((yield from self._totals(turn + 1, changed, picked_from)))
        return max(endings, key=lambda totals: (lead_in(totals, player), totals[player]))

    def _choices(self, turn: int, hand: _Hand) -> list[_Hand]:
        """A place must be chosen now only if a rival picks before the player's other king does."""
        (player, domino), *rest = self._situation.later[turn:]
        if not domino:
            return [hand]
        others = [king.player for king in rest]
        if self._situation.line and player in others[1:]:
            return list(map(_Hand, hand.kingdom.outcomes(domino.halves)))
        return [_Hand(hand.kingdom, (*hand.waiting, domino.halves))]

    def _best_total(self, hand: _Hand) -> Generator[None, None, int]:
        kingdom, waiting = hand
        if not waiting:
            return kingdom.total(self._situation.rules)
        if hand not in self._best:
            totals = []
            for after in kingdom.outcomes(waiting[0]):
                totals.append((yield from self._best_total(_Hand(after, waiting[1:]))))
            self._best[hand] = max(totals)
            if waiting[2:]:
                yield None
        return self._best[hand]
