"""Makes a situation of what the tracker knows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.coach.hint.from_table import buildable, check_buildable
from companion.coach.scope import as_coached, left_out, unmarked
from companion.coach.search.situation import Builder, Situation, Waiting, unseen
from companion.draft.log import Draft
from companion.draft.watching import memory
from companion.errors import InputError
from companion.messages import msg
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Kingdom


def can_advise(draft: Draft, player: int) -> bool:
    """Whether the draft alone knows of a line to pick from, or of a domino and its kingdom."""
    knows_placing = memory.whole_kingdom(draft, player) and memory.domino_to_place(draft, player)
    return bool(line_of(draft) or knows_placing)


def line_of(draft: Draft) -> tuple[Domino, ...]:
    """The dominoes of the line being picked from, if all are known."""
    line = tuple(slot.domino for slot in draft.position.line if slot.domino)
    return line if len(line) == len(draft.position.line) else ()


def situation_in(
    draft: Draft,
    kingdom: Kingdom | None = None,
    domino: Domino | None = None,
    player: int | None = None,
) -> Situation:
    """That of the player in turn or, once the picks are over, of any player.

    A kingdom or a domino that is given overrules what the draft remembers.
    """
    rules, position = as_coached(draft.rules), draft.position
    if (player := memory.player_in_turn(draft) if player is None else player) is None:
        raise InputError(msg("every domino has been placed"))
    kingdoms = [memory.kingdom_so_far(draft, each) for each in range(len(draft.players))]
    kingdoms[player] = memory.whole_kingdom(draft, player)
    warning = None if kingdom else memory.staleness(draft, player)
    if own := kingdom or kingdoms[player]:
        check_buildable(own, rules)
        kingdoms[player] = own
    builders = tuple(
        Builder(
            own.name,
            own.colour,
            buildable(kingdoms[at], rules),
            memory.known(memory.due_from(draft, at)),
        )
        for at, own in enumerate(draft.players)
    )

    later = _later(draft, builders, player)
    line = line_of(draft)
    owners = {at: slot.king for at, slot in enumerate(position.line) if slot.king is not None}
    domino = domino or memory.domino_to_place(draft, player)
    in_play = [each for each in (domino, *line, *(king.domino for king in later)) if each]
    box = unseen(rules.deck, in_play, _gone(draft, in_play), [each for each in kingdoms if each])
    lacking = unmarked(rules, zip(draft.names, kingdoms, strict=True))
    notes = (*filter(None, [warning]), *left_out(rules), *lacking)
    situation = Situation(rules, builders, player, domino, line, owners if line else {}, later, box)
    is_behind = position.past and not domino  # It is placed already, or is not known.
    had = max(len(memory.due_from(draft, player)) + bool(is_behind), builders[player].dominoes)
    forced = position.schedule.slot_paired_with(position.round, situation.owners)
    return replace(situation.after_having(had), notes=notes, forced_slot=forced)


def _later(draft: Draft, builders: Sequence[Builder], player: int) -> tuple[Waiting, ...]:
    """The kings after this one. In the last turn, the players place in any order."""
    waiting = list(_waiting(draft, builders))
    if draft.position.finished:
        held = (k for k in waiting if k.domino and k.domino in memory.last_in_hand(draft, k.player))
        waiting = sorted(held, key=lambda king: king.player != player)
        if waiting and waiting[0].player != player:
            return tuple(waiting)
    return tuple(waiting[1:])


def _waiting(draft: Draft, builders: Sequence[Builder]) -> Iterator[Waiting]:
    """The kings that have yet to pick. A domino that was placed ahead of its turn is left out."""
    position = draft.position
    claimed = [None if s.is_guess else s.domino for s in position.placing if s.king is not None]
    ahead = [own.dominoes - len(memory.due_from(draft, at)) for at, own in enumerate(builders)]
    for turn in position.turns_left:
        ahead[player := position.order[turn]] -= 1
        yield Waiting(player, claimed[turn] if ahead[player] < 0 else None)


def _gone(draft: Draft, in_play: list[Domino]) -> list[Domino]:
    gone = [domino for _, domino in draft.position.supply_after(len(draft.position.lines)).used]
    for domino in in_play:
        if alike := [each for each in reversed(gone) if each.design == domino.design]:
            gone.remove(domino if domino in alike else alike[0])
    return gone
