"""What a draft knows of a player's dominoes and kingdom, now or after any round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

from companion.draft.line import Basis, Slot
from companion.draft.log import Draft
from companion.draft.watching import layouts
from companion.draft.watching.built import built_by
from companion.draft.watching.layouts import Arrangement
from companion.messages import Message, plural
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, Kingdom
from companion.scoring.score import score_kingdom


class Taken(NamedTuple):
    round: int
    domino: Domino | None
    """None if its faces are not known, or it is only a guess that it is this round's."""
    basis: Basis = Basis.TAPPED


def taken_by(draft: Draft, player: int) -> list[Taken]:
    """A player's dominoes from the rounds that are over, in the order in which they are placed."""
    position, taken = draft.position, []
    for round_, line in enumerate(position.past, start=1):
        own = [slot for slot in line if slot.king == player]
        own += [Slot()] * (position.schedule.kings_each - len(own))
        for slot in own:
            is_known = slot.domino and slot.domino.certain and not slot.is_guess
            taken.append(Taken(round_, slot.domino if is_known else None, slot.basis))
    return taken


def known(taken: Sequence[Taken]) -> list[Domino]:
    return [each.domino for each in taken if each.domino]


def settled(taken: Sequence[Taken]) -> list[Taken]:
    """The same turns, with only those dominoes that a ruling may rest on."""
    return [each if each.basis is Basis.SETTLED else Taken(each.round, None) for each in taken]


def can_be_from(squares: Arrangement, taken: Sequence[Taken]) -> bool:
    """Whether these picks can explain some squares. An unknown pick can explain any two."""
    unexplained = Counter(squares.values()) - layouts.halves_of(known(taken))
    return unexplained.total() <= 2 * (len(taken) - len(known(taken)))


def last_seen(draft: Draft, player: int, by_round: int | None = None) -> Arrangement:
    stages = [s for s in draft.stages[player] if by_round is None or s.round <= by_round]
    return layouts.layout_of(stages[-1].kingdom) if stages else {}


def as_built(draft: Draft, player: int) -> Arrangement:
    """As it was last seen, with any tokens that were thrown onto it."""
    stages = draft.stages[player]
    return layouts.layout_with_tokens(stages[-1].kingdom) if stages else {}


def kingdom_so_far(draft: Draft, player: int) -> Kingdom | None:
    """As it was last seen. Before a player's first placement, it is known to be a bare castle."""
    if draft.position.schedule.in_teams:  # Two build it, and this memory is kept by player.
        return None
    is_known = draft.stages[player] or not due_from(draft, player)
    return layouts.kingdom_of(as_built(draft, player)) if is_known else None


def whole_kingdom(draft: Draft, player: int) -> Kingdom | None:
    """As it is now, if that is known."""
    return None if lacking(draft, player) else kingdom_so_far(draft, player)


def yet_to_place(draft: Draft) -> list[int]:
    """The players who may still have a domino of this round in hand, in turn."""
    position = draft.position
    players = dict.fromkeys(position.order[turn] for turn in position.turns_left)
    return [each for each in players if not position.finished or _open_turns(draft, each)]


def player_in_turn(draft: Draft) -> int | None:
    """Who picks next or, once the picks are over, who is the first to have a domino left."""
    return next(iter(yet_to_place(draft)), None)


def domino_to_place(draft: Draft, player: int) -> Domino | None:
    """The one that a player has in hand, unless it is unknown or was seen in their kingdom."""
    due, taken = due_from(draft, player), taken_by(draft, player)
    if draft.position.finished:
        return next(iter(last_in_hand(draft, player)), None)
    if len(due) == len(taken) or not (domino := taken[len(due)].domino):
        return None
    stages = draft.stages[player]
    if stages and stages[-1].turns > len(due):
        return None
    if len(known(due)) < len(due):
        return domino
    unexplained = Counter(last_seen(draft, player).values()) - layouts.halves_of(known(due))
    return domino if layouts.halves_of([domino]) - unexplained else None


def last_in_hand(draft: Draft, player: int) -> list[Domino | None]:
    """Once the picks are over, those of a player's last dominoes that are not placed yet."""
    last = taken_by(draft, player)[len(due_from(draft, player)) :]
    return [each.domino for each in _open_turns(draft, player) if each in last]


def lacking(draft: Draft, player: int) -> int:
    """How many dominoes a player may have placed that their remembered kingdom does not have."""
    return _lacking_of(draft, player, due_from(draft, player))


def is_up_to_date(draft: Draft, player: int) -> bool:
    """Whether a kingdom lacks nothing. Once the picks are over, that includes its last dominoes."""
    turns = taken_by(draft, player) if draft.position.finished else due_from(draft, player)
    is_remembered = bool(draft.stages[player]) or not turns
    return is_remembered and not _lacking_of(draft, player, turns)


def staleness(draft: Draft, player: int) -> Message | None:
    """Say how far a remembered kingdom is behind, if it is."""
    if not draft.stages[player] or not (count := lacking(draft, player)):
        return None
    return plural(
        "{name} has had {count} more domino since this kingdom was last seen.",
        "{name} has had {count} more dominoes since this kingdom was last seen.",
        count,
        name=draft.names[player],
    )


def running_scores(draft: Draft) -> list[int | None]:
    """Each player's points for their territories, if their kingdom has been seen."""
    return [
        score_kingdom(stages[-1].kingdom, draft.rules).base if stages else None
        for stages in draft.stages
    ]


def due_from(draft: Draft, player: int) -> list[Taken]:
    """A player's dominoes whose turn to be placed is over. The last turn is never known to be."""
    position, taken = draft.position, taken_by(draft, player)
    in_hand = [position.order[turn] for turn in position.turns_left]
    return taken[: len(taken) - in_hand.count(player)]


def _open_turns(draft: Draft, player: int, turns: Sequence[Taken] | None = None) -> list[Taken]:
    """Those of some turns, or of all, whose domino the remembered kingdom does not account for."""
    turns = taken_by(draft, player) if turns is None else turns
    if not (stages := draft.stages[player]):
        return list(turns)
    later = turns[stages[-1].turns :]
    missing = [each for each in later if not each.domino or _is_missing(draft, player, each, turns)]
    return missing[max(len(missing) + stages[-1].dominoes - len(turns), 0) :]


def _lacking_of(draft: Draft, player: int, turns: Sequence[Taken]) -> int:
    """A domino that fits nowhere was discarded, unless an earlier one has made room for it."""
    layout, side = last_seen(draft, player), draft.rules.side

    def was_discarded(taken: Taken) -> bool:
        return bool(taken.domino and not layouts.places_for(taken.domino.halves, layout, side))

    return sum(1 for _ in dropwhile(was_discarded, _open_turns(draft, player, turns)))


def _is_missing(draft: Draft, player: int, taken: Taken, turns: Sequence[Taken]) -> bool:
    """Whether a kingdom lacks a domino, both as a whole and in what it has gained since."""
    layout, stage = last_seen(draft, player), draft.stages[player][-1]
    if stage.seen and taken.round > stage.last_round:
        return True
    if len(known(turns)) < len(turns):
        lines = draft.position.past[: turns[-1].round]
        picked = layouts.halves_of(
            s.domino for x in lines for s in x if s.domino and s.king == player
        )
        squares = Counter(layout.values())
        return bool(squares - picked) or not layouts.halves_of(known([taken])) - (picked - squares)
    seen_in = max((s.round for s in draft.stages[player] if s.round <= taken.round), default=0)
    gained = layouts.without(layout, last_seen(draft, player, taken.round))
    return not any(
        layouts.halves_of(known([taken]))
        - (layouts.halves_of(known(dominoes)) - Counter(squares.values()))
        for dominoes, squares in (
            (turns, layout),
            ([each for each in turns if each.round >= seen_in - 1], gained),
        )
    )


@dataclass(frozen=True)
class KingdomInRound:
    player: int
    kingdom: Kingdom
    new: tuple[Cell, ...]
    """The squares that it did not have a round earlier."""
    points: int


def steps_of(draft: Draft, round_: int) -> list[KingdomInRound | None]:
    """Each kingdom with the dominoes that were taken up to a round, if it was seen by then."""
    return [_step(draft, player, round_) for player in range(len(draft.players))]


def _step(draft: Draft, player: int, round_: int) -> KingdomInRound | None:
    if (kingdom := _kingdom_after(draft, player, round_)) is None:
        return None
    layout, before = (
        layouts.layout_of(kingdom),
        layouts.layout_of(_kingdom_after(draft, player, round_ - 1)),
    )
    new = layouts.in_kingdom(layout, layouts.without(layout, before))
    return KingdomInRound(player, kingdom, new, score_kingdom(kingdom, draft.rules).base)


def _kingdom_after(draft: Draft, player: int, round_: int) -> Kingdom | None:
    """A round's dominoes are placed in the next, and may be seen only in the one after that.

    Those that were not seen by then are taken from the latest view.
    """
    most = round_ * draft.position.schedule.kings_each
    stages = [s for s in draft.stages[player] if s.round <= round_ + 2 and s.dominoes <= most]
    seen = stages[-1].kingdom if stages else None
    is_whole = stages and stages[-1].dominoes == most
    if not round_ or is_whole or not (built := built_by(draft, draft.position, player)):
        return seen
    slots = (slot for line in draft.position.past[:round_] for slot in line)
    picks = [slot.domino.design for slot in slots if slot.domino and slot.king == player]
    layout = built.part_with(picks, layouts.layout_of(seen))
    return layouts.kingdom_of(layout) if layout else seen
