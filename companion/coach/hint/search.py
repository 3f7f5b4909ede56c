"""Weighs each placement with each pick, and then tries the best few against the next line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.coach.bits import BitKingdom
from companion.coach.hint.next_line import NextLine
from companion.coach.hint.picking import Ending, Picking, Prospect, Rival, order_values
from companion.coach.hint.situation import Builder, Situation
from companion.coach.thinking import Thinking, Timer
from companion.coach.value.hasty import hastily_placed
from companion.coach.value.outlook import Outlook
from companion.coach.value.valuer import Option, Valuer

_PLACEMENTS = 6
"""How many are tried with each pick."""
_TRUST_IN_NEXT_LINE = 0.8


class _Heat(NamedTuple):
    """One pass over the best plans so far, against the next line."""

    plans: int
    behind: float
    """How many points a plan may be behind the best."""
    builds: int
    """How many places are kept open for the domino that it picks."""


_HEATS = _Heat(plans=10, behind=3.5, builds=1), _Heat(plans=3, behind=1, builds=3)


@dataclass(frozen=True)
class Plan:
    placement: Option
    slot: int | None
    owners: Mapping[int, int]
    """Of the line's slots, once everyone has picked."""
    builds: Sequence[Option]
    """The best few kingdoms with all the dominoes that the player then has."""
    order_value: float
    threat: float

    @property
    def built(self) -> Option:
        return self.builds[0]

    @property
    def lead(self) -> float:
        return self.built.value + self.order_value - self.threat


class Search:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._player = situation, situation.player
        self._valuer = Valuer(Outlook([each.halves for each in situation.unseen], situation.rules))
        self.kingdom = self._kingdom_of(situation.own)
        self.plans: list[Plan] = []
        """All that were weighed."""

    def best(self, timer: Timer) -> Thinking[Plan]:
        """However short its time, it weighs the likeliest placement with every pick."""
        placements, rivals = self._placements(), self._rivals()
        endings = self._endings(placements[0], rivals)
        for placement in placements[:_PLACEMENTS]:
            for slot, ending in endings.items():
                if placement is placements[0] or not timer.is_up:
                    self.plans.append(self._plan(placement, slot, ending))
                    yield timer.used

        leads = _ranked((plan.lead, plan) for plan in self.plans)
        for heat in _HEATS if self._situation.left and self._situation.unseen else ():
            close = [plan for lead, plan in leads[: heat.plans] if lead > leads[0][0] - heat.behind]
            if len(close) > 1:
                looked = yield from self._look_ahead(close, heat.builds, rivals, timer)
                leads = _ranked(looked) or leads
        return leads[0][1]

    def _look_ahead(
        self, plans: Sequence[Plan], builds: int, rivals: Mapping[int, Prospect], timer: Timer
    ) -> Thinking[list[tuple[float, Plan]]]:
        """A better estimate of each plan's lead, for as many as the time allows."""
        next_line, leads = NextLine(self._situation, self._valuer), []
        for plan in plans:
            after = self._after(rivals, plan)
            lead = yield from next_line.lead(plan.builds[:builds], plan.owners, after, timer)
            if lead is None:
                break
            leads.append((plan.lead + _TRUST_IN_NEXT_LINE * (lead - plan.lead), plan))
        return leads

    def _placements(self) -> list[Option]:
        if not (domino := self._situation.domino):
            return [Option(0, self.kingdom)]
        options = self._valuer.options(self.kingdom, domino.halves, self._left(self._player))
        # Those of equal value are mirror images, as around a bare castle.
        return list({round(option.value, 6): option for option in options}.values())

    def _rivals(self) -> dict[int, Prospect]:
        """Each with the dominoes that they have already."""
        situation = self._situation
        return {
            at: Rival([self._kingdom_of(builder)], self._left(at), self._valuer).after_all(
                situation.coming_to(at, situation.owners)
            )
            for at, builder in enumerate(situation.builders)
            if at != self._player and situation.line
        }

    def _endings(
        self, placement: Option, rivals: Mapping[int, Prospect]
    ) -> dict[int | None, Ending]:
        """For each free slot, how the rest of the line goes if the player takes it."""
        situation, left = self._situation, self._left(self._player)
        if not situation.free_slots:
            return {None: Ending(0, 0, ())}
        coming = situation.coming_to(self._player, situation.owners)
        built, *_ = self._valuer.after(placement.kingdom, coming, left)
        own = Prospect([built.kingdom], left - len(coming), self._valuer)
        kings = len(situation.owners) + len(situation.kings)
        picking = Picking(
            self._player,
            {**rivals, self._player: own},
            [situation.line[slot].halves for slot in situation.free_slots],
            order_values(self._valuer, len(situation.line), kings, situation.left),
            situation.left,
        )
        line = {slot: index for index, slot in enumerate(situation.free_slots)}
        return {slot: picking.ending_with(slot, situation.kings, line) for slot in line}

    def _plan(self, placement: Option, slot: int | None, ending: Ending) -> Plan:
        situation, valuer = self._situation, self._valuer
        owners = dict(sorted([*situation.owners.items(), *ending.owners]))
        coming = situation.coming_to(self._player, owners)
        builds = valuer.after(placement.kingdom, coming, self._left(self._player))
        turns = (turn for turn, king in enumerate(owners.values()) if king == self._player)
        order = sum(valuer.order_value(len(situation.line) - at, situation.left) for at in turns)
        return Plan(placement, slot, owners, builds, order, ending.threat)

    def _after(self, rivals: Mapping[int, Prospect], plan: Plan) -> dict[int, Prospect]:
        """The rivals with what they pick if the player follows a plan."""
        line, free = self._situation.line, self._situation.free_slots
        return {
            at: rival.after_all([line[s].halves for s in free if plan.owners.get(s) == at])
            for at, rival in rivals.items()
        }

    def _left(self, player: int) -> int:
        """How many dominoes a player has coming, apart from the one to be placed now."""
        situation = self._situation
        coming = situation.coming_to(player, situation.owners)
        return situation.left + len(coming) + situation.kings.count(player)

    def _kingdom_of(self, builder: Builder) -> BitKingdom:
        rules = self._situation.rules
        if builder.kingdom:
            return BitKingdom.of(builder.kingdom, rules.side)
        supposed = BitKingdom.bare(rules.side)
        for domino in builder.placed:
            supposed = hastily_placed(supposed, domino.halves, rules)
        return supposed


def _ranked(leads: Iterable[tuple[float, Plan]]) -> list[tuple[float, Plan]]:
    return sorted(leads, key=lambda each: -each[0])
