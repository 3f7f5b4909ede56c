"""Says why, in words that a child can follow."""

from collections.abc import Sequence

from companion.coach.bits import BitKingdom, Patch
from companion.coach.drawbacks import drawback
from companion.coach.search.plans import Plan
from companion.coach.search.situation import Situation
from companion.legality.moves import why_nowhere
from companion.messages import Message, msg, n_points, paragraph, spelt_out
from companion.pieces.deck import Halves

_WORTH_SAYING = 0.3
"""In expected points."""


def why_there(kingdom: BitKingdom, domino: Halves, plan: Plan, situation: Situation) -> Message:
    placed, outcomes = plan.placed, kingdom.outcomes(domino)
    if not plan.move.spot:
        own = situation.own.kingdom
        why = why_nowhere(own, situation.rules.side) if own else None
        return paragraph(why, msg("It fits nowhere, so it is discarded. That costs no points."))
    if len(outcomes) == 1:
        return msg("This is the only place where it fits.")
    greediest, trap = max(outcomes, key=lambda each: each.base), None
    if greediest.base > placed.base:
        coming = situation.coming_to(situation.player, plan.owners)
        fault = drawback(greediest, placed, situation.rules, next(iter(coming), None))
        trap = msg("Another place scores more now, but {fault}.", fault=fault)
    return paragraph(_benefit(kingdom, placed, plan, situation), trap)


def _benefit(before: BitKingdom, after: BitKingdom, plan: Plan, situation: Situation) -> Message:
    rules, gain = situation.rules, after.base - before.base
    if (spot := plan.move.spot) and spot[2:]:
        hit = next(patch for patch in after.patches if patch.cells & spot[2])
        return msg(
            "Its token then lands in your {territory}. In all, the move scores {points}.",
            territory=hit.terrain.territory,
            points=n_points(gain),
        )
    if grown := _most_grown(before, after):
        territory, points = grown.terrain.territory, n_points(gain)
        parts = len(_within(grown, before))
        if parts > 1:
            return msg(
                "Here it joins {number} {territories}, and scores {points}.",
                number=spelt_out(parts),
                territories=grown.terrain.territories,
                points=points,
            )
        if parts:
            return msg(
                "Here it adds to your {territory}, and scores {points}.",
                territory=territory,
                points=points,
            )
        return msg(
            "Here it starts a new {territory}, and scores {points}.",
            territory=territory,
            points=points,
        )
    is_last = not situation.left and not situation.coming_to(situation.player, plan.owners)
    if is_last and after.total(rules) > before.total(rules):
        return msg("Here it earns you a bonus.")
    if is_last:
        return msg("It scores nothing, but it fits, so it must be placed.")
    if plan.built.kingdom.base > after.base:
        return msg("It scores nothing yet, but it leaves a good place for your next domino.")
    return msg("It scores nothing yet, but it leaves your kingdom room to grow.")


def why_that(plan: Plan, slot: int, plans: Sequence[Plan], situation: Situation) -> Message:
    """What a pick does for the kingdom, and what else speaks for it."""
    if len(situation.pickable_slots) == 1:
        return msg("It is the only one left.")
    alike = (other for other in plans if other.placed is plan.placed)
    richest = max(alike, key=lambda other: other.built.value)
    use = _use(situation.line[slot].halves, plan.placed, situation)
    return paragraph(use, _over(richest, plan, slot, situation))


def _over(richest: Plan, plan: Plan, slot: int, situation: Situation) -> Message | None:
    """Why a pick is better than the one that would do most for the kingdom itself."""
    sooner, spite = plan.order_value - richest.order_value, richest.threat - plan.threat
    rival = situation.builders[richest.owners.get(slot, situation.player)]
    is_known = rival is not situation.own and (rival.kingdom or rival.placed)
    if is_known and spite > max(sooner, _WORTH_SAYING):
        return msg("It would help {name}, who now cannot have it.", name=rival.name)
    if sooner <= _WORTH_SAYING:
        return None
    if slot == 0:
        return msg("It also lets you pick first in the next round.")
    return msg("It also lets you pick sooner in the next round.")


def _use(domino: Halves, kingdom: BitKingdom, situation: Situation) -> Message:
    best = max(kingdom.outcomes(domino), key=lambda each: each.base)
    grown, throw = _most_grown(kingdom, best), domino[0].throw or domino[1].throw
    if grown and throw:
        return msg("It brings {token}, for a territory of your choice.", token=throw.token.noun)
    if grown and situation.own.kingdom and grown.cells & kingdom.filled:
        return msg(
            "It goes with your {territory}, and can score {points}.",
            territory=grown.terrain.territory,
            points=n_points(best.base - kingdom.base),
        )
    if grown and grown.cells & kingdom.filled:
        return msg("It goes with the {territory} that you have.", territory=grown.terrain.territory)
    if grown:
        return msg("It has crowns to start a {territory}.", territory=grown.terrain.territory)
    if best is kingdom:
        return msg("It may not fit, but a discard costs no points.")
    touched = (each for after in kingdom.outcomes(domino) for each in after.patches)
    extended = [each for each in touched if each.cells & kingdom.filled != each.cells]
    largest = max(extended, key=lambda each: each.size * each.terrain.scores)
    territory = largest.terrain.territory
    if largest.cells & kingdom.filled:
        return msg("It makes your {territory} larger, for crowns to come.", territory=territory)
    return msg("It starts a {territory}, for crowns to come.", territory=territory)


def _most_grown(before: BitKingdom, after: BitKingdom) -> Patch | None:
    """The territory that has gained most points, if any has."""

    def gain(patch: Patch) -> int:
        return patch.points - sum(part.points for part in _within(patch, before))

    return max(after.patches, key=gain) if after.base > before.base else None


def _within(patch: Patch, earlier: BitKingdom) -> list[Patch]:
    """The territories from which it has grown."""
    return [part for part in earlier.patches if part.cells & patch.cells]
