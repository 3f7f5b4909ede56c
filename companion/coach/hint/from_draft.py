"""Makes a situation of what the tracker knows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.coach.hint.box import unseen
from companion.coach.hint.from_table import buildable, check_buildable
from companion.coach.hint.situation import Builder, Situation, Waiting
from companion.coach.scope import as_coached, left_out
from companion.deck import Domino
from companion.draft.log import Draft
from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.messages import msg
from companion.watching.memory import domino_to_place, due_from, kingdom_so_far, known, staleness


def can_advise(draft: Draft) -> bool:
    """Whether the draft alone knows of a line to pick from, or of a domino and its kingdom."""
    if (player := draft.position.next) is None:
        return False
    return bool(line_of(draft) or (kingdom_so_far(draft, player) and domino_to_place(draft)))


def line_of(draft: Draft) -> tuple[Domino, ...]:
    """The dominoes of the line being picked from, if all are known."""
    line = tuple(slot.domino for slot in draft.position.line if slot.domino)
    return line if len(line) == len(draft.position.line) else ()


def situation_in(
    draft: Draft, kingdom: Kingdom | None = None, domino: Domino | None = None
) -> Situation:
    """The next player's. A kingdom or a domino that is given overrules what the draft remembers."""
    rules, position = as_coached(draft.rules), draft.position
    if (player := position.next) is None:
        raise InputError(msg("the draft is finished, so it cannot tell whose turn it is"))
    kingdoms = [kingdom_so_far(draft, each) for each in range(len(draft.players))]
    warning = staleness(draft, player) if kingdom in (None, kingdoms[player]) else None
    if own := kingdom or kingdoms[player]:
        check_buildable(own, rules)
        kingdoms[player] = own
    builders = tuple(
        Builder(own.name, own.colour, buildable(kingdoms[at], rules), known(due_from(draft, at)))
        for at, own in enumerate(draft.players)
    )

    later = tuple(_waiting(draft, builders))[1:]
    line = line_of(draft)
    owners = {at: slot.king for at, slot in enumerate(position.line) if slot.king is not None}
    domino = domino or domino_to_place(draft)
    in_play = [each for each in (domino, *line, *(king.domino for king in later)) if each]
    box = unseen(rules.deck, in_play, _gone(draft, in_play), [each for each in kingdoms if each])
    notes = (*filter(None, [warning]), *left_out(rules))
    situation = Situation(rules, builders, player, domino, line, owners if line else {}, later, box)
    is_behind = position.past and not domino  # It is placed already, or is not known.
    had = max(len(due_from(draft, player)) + bool(is_behind), builders[player].dominoes)
    return replace(situation.after_having(had), notes=notes)


def _waiting(draft: Draft, builders: Sequence[Builder]) -> Iterator[Waiting]:
    """The kings that have yet to pick. A domino that was placed ahead of its turn is left out."""
    position = draft.position
    claimed = [slot.domino for slot in position.placing if slot.king is not None]
    ahead = [own.dominoes - len(due_from(draft, at)) for at, own in enumerate(builders)]
    for turn in position.turns_left:
        ahead[player := position.order[turn]] -= 1
        yield Waiting(player, claimed[turn] if ahead[player] < 0 else None)


def _gone(draft: Draft, in_play: list[Domino]) -> list[Domino]:
    gone = [domino for _, domino in draft.position.supply_after(len(draft.position.lines)).used]
    for domino in in_play:
        if alike := [each for each in reversed(gone) if each.design == domino.design]:
            gone.remove(domino if domino in alike else alike[0])
    return gone
