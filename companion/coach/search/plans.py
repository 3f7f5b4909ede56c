"""Plans: each move of a turn, with how the rest of its line is expected to go."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.coach.bits import BitKingdom, Spot
from companion.coach.search.picking import Picking, order_values
from companion.coach.search.prospects import CasualProspect, Prospect
from companion.coach.search.situation import Move, Situation
from companion.coach.value.features import Outlook
from companion.coach.value.valuer import ValuedPlacement, Valuer

_BUILDS = 3
"""How many ways to place the coming dominoes are kept open."""


@dataclass(frozen=True, eq=False)
class Plan:
    move: Move
    placed: BitKingdom
    """The player's kingdom after the move."""
    owners: Mapping[int, int]
    """Of the line's slots, once everyone has picked."""
    prospects: Mapping[int, Prospect]
    """Everyone's, with all the dominoes that they then have."""
    built: ValuedPlacement
    """The likeliest of the player's."""
    order_value: float
    threat: float

    @property
    def score(self) -> float:
        """The player's, as expected at the end of the game."""
        return self.built.value + self.order_value

    @property
    def lead(self) -> float:
        return self.score - self.threat


class _Start(NamedTuple):
    placed: BitKingdom
    prospects: Mapping[int, Prospect]
    """With the dominoes that everyone has before the player picks."""


class Planner:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._player = situation, situation.player
        self.valuer = Valuer(Outlook([each.halves for each in situation.unseen], situation.rules))
        self.kingdoms = [each.as_bits(situation.rules) for each in situation.builders]
        self.kingdom = self.kingdoms[self._player]
        kind, keep = (Prospect, _BUILDS) if len(self.kingdoms) == 2 else (CasualProspect, 1)
        self._rivals = {
            at: self._with_coming(at, kind.of(kingdom, situation.left_for(at), self.valuer, keep))
            for at, kingdom in enumerate(self.kingdoms)
            if at != self._player
        }
        self._starts: dict[Spot | None, _Start] = {}
        self._plans: dict[Move, Plan] = {}

    def spots(self) -> list[Spot | None]:
        """Where the domino in hand can go, the likeliest first. None if it is not placed."""
        situation = self._situation
        if not (domino := situation.domino):
            return [None]
        options = self.valuer.options(self.kingdom, domino.halves, situation.left_for(self._player))
        if situation.left:  # Those of equal value are mirror images, as around a bare castle.
            options = list({round(option.value, 6): option for option in options}.values())
        return [option.spot for option in options]

    def plans_with(self, spot: Spot | None) -> Iterator[Plan]:
        slots: Sequence[int | None] = self._situation.pickable_slots
        return (self.plan(Move(spot, slot)) for slot in slots or [None])

    def plan(self, move: Move) -> Plan:
        if move not in self._plans:
            self._plans[move] = self._plan(move)
        return self._plans[move]

    def _plan(self, move: Move) -> Plan:
        situation, (placed, before) = self._situation, self._start(move.spot)
        line, left = situation.line, situation.left
        kings = len(situation.owners) + len(situation.kings)
        picking = Picking(
            self._player, before, order_values(self.valuer, len(line), kings, left), left
        )
        free = {slot: line[slot].halves for slot in situation.free_slots}
        picks = sorted(picking.ending(situation.kings, free, move.slot).owners)
        prospects = {
            at: own.after_all(free[slot] for slot, king in picks if king == at)
            for at, own in before.items()
        }
        owners = dict(sorted([*situation.owners.items(), *picks]))
        order = dict.fromkeys(prospects, 0.0)
        for turn, king in enumerate(owners.values()):
            order[king] += self.valuer.order_value(len(line) - turn, left)
        threat = picking.threat({at: own.expected + order[at] for at, own in prospects.items()})
        built = prospects[self._player].builds[0]
        return Plan(move, placed, owners, prospects, built, order[self._player], threat)

    def _start(self, spot: Spot | None) -> _Start:
        if spot not in self._starts:
            domino, left = self._situation.domino, self._situation.left_for(self._player)
            placed = self.kingdom.placed(domino.halves, spot) if domino and spot else self.kingdom
            own = self._with_coming(self._player, Prospect.of(placed, left, self.valuer, _BUILDS))
            self._starts[spot] = _Start(placed, {**self._rivals, self._player: own})
        return self._starts[spot]

    def _with_coming(self, player: int, prospect: Prospect) -> Prospect:
        return prospect.after_all(self._situation.coming_to(player, self._situation.owners))
