"""Brings a draft up to what one look at the table shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from companion.draft.line import kings_on
from companion.draft.log import Draft, Lines, Seen
from companion.draft.position import Position, RoundCount
from companion.draft.watching.growth import (
    changes,
    growth_entered,
    growth_seen,
    has_grown_from,
    owners,
)
from companion.draft.watching.guesses import with_earlier_guesses, without_guesses
from companion.draft.watching.lines import lines_of, no_line
from companion.draft.watching.memory import due_from, lacking, last_seen
from companion.draft.watching.picks import Picks
from companion.draft.watching.referee import kingdom_rulings, line_rulings
from companion.draft.watching.rounds import Match, match_round
from companion.draft.watching.sighting import (
    SeenLine,
    Sighting,
    Unclear,
    UnsureError,
    WhichDominoes,
    WhichRound,
)
from companion.draft.watching.sizes import show_the_last_turn
from companion.draft.watching.telling import told_by_kingdoms
from companion.errors import InputError
from companion.messages import msg
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import Rules


class Followed(NamedTuple):
    draft: Draft
    question: Unclear | None = None
    """After a photo, the draft is unchanged until it is answered."""


def follow(draft: Draft, sighting: Sighting, *, live: bool = False) -> Followed:
    """Add one step, or none if nothing is new. It raises `InputError` if no answer would help.

    A `live` view is one of many, so it passes over what is unclear, and follows what it can.
    """
    check_watchable(draft.rules)
    try:
        lines = lines_of(draft, sighting.lines, live=live)
        has_whole_line = any(len(line.slots) == draft.position.schedule.line for line in lines)
        if not has_whole_line:
            return Followed(_with_kingdoms(draft, _ended(draft, sighting, live=live), sighting))
        match = match_round(draft, lines, sighting, live)
        picks = Picks(draft, match, sighting, live=live)
        if (question := picks.question()) and not live:
            return Followed(draft, question)
        position = _with_picks(picks, match)
    except UnsureError as unsure:
        return Followed(draft, unsure.question)
    return Followed(_with_kingdoms(draft, position, sighting, match, live=live), question)


def in_round(draft: Draft, round_: int) -> Draft:
    """Take the players' word for the round. The lines that were watched move with it."""
    position = without_guesses(draft.position)
    position.check_round(round_)
    shift = round_ - position.round
    watched = position.count.watched
    first = watched.start if watched.stop >= position.round else position.round
    moved = position
    if shift:
        moved = position.renumbered(range(first, position.round + 1), shift)
        order = moved.order if round_ > 1 else draft.first_order
        moved = moved.shown(round_, (moved.line,), order)
    count = RoundCount(told=True, watched=range(max(first + shift, 1), round_ + 1))
    return _told(draft, replace(moved, count=count), Seen(), shift)


def with_kingdom(draft: Draft, player: int, kingdom: Kingdom) -> Draft:
    """Remember a kingdom that a person has given as it is now."""
    return _with_entered(draft, player, kingdom, len(due_from(draft, player)))


def with_placement(draft: Draft, player: int, kingdom: Kingdom) -> Draft:
    """Remember a kingdom as it is once the domino in hand has been placed or discarded."""
    stages, turns = draft.stages[player], len(due_from(draft, player))
    if draft.position.finished and stages:  # No pick marks the end of the first of two last turns.
        turns = max(turns, stages[-1].turns)
    return _with_entered(draft, player, kingdom, turns + 1)


def with_part_of_kingdom(draft: Draft, player: int, kingdom: Kingdom) -> Draft:
    """As `with_kingdom`, for one that nobody has said to be whole."""
    stages = draft.stages[player]
    discards = max(stages[-1].turns - stages[-1].dominoes, 0) if stages else 0
    return _with_entered(draft, player, kingdom, len(kingdom.squares) // 2 + discards)


def completed(draft: Draft, kingdoms: Mapping[int, Kingdom]) -> Draft:
    """Fill in the rounds that nobody has tracked, from the kingdoms with which the game ended."""
    position = draft.position
    is_whole = position.finished and all(
        slot.domino for slot in position.slots if slot.king is not None
    )
    has_every_pick = all(len(kings_on(line)) == len(position.order) for line in position.past)
    if (is_whole and has_every_pick) or not position.knows_faces or position.schedule.in_teams:
        return draft
    ended = draft.seeing(Seen(Lines.between(position, _at_the_end(position))))
    growth = tuple(
        growth_entered(ended, player, kingdom, position.schedule.dominoes_each)
        for player, kingdom in kingdoms.items()
        if len(kingdom.castles) == 1
    )
    told = told_by_kingdoms(ended.seeing(Seen(growth=growth)), mend=False)
    if told.past == ended.position.past:
        return draft
    return draft.seeing(Seen(Lines.between(position, told), growth))


def is_watchable(rules: Rules) -> bool:
    return all(domino.certain for domino in rules.deck) and not rules.flat_tokens


def check_watchable(rules: Rules) -> None:
    if rules.flat_tokens:
        raise InputError(
            msg("a camera cannot follow {game}: its tokens can pass for kings", game=rules.game)
        )
    if not is_watchable(rules):
        raise InputError(
            msg(
                "a camera cannot follow {game} until its box is taught, since our list of its"
                " numbers is not certain",
                game=rules.game,
            )
        )


def _with_entered(draft: Draft, player: int, kingdom: Kingdom, turns: int) -> Draft:
    if len(kingdom.castles) != 1:
        return draft
    growth, stages = growth_entered(draft, player, kingdom, turns), draft.stages[player]
    if stages and stages[-1].kingdom == growth.stage.kingdom and stages[-1].turns >= turns:
        return draft
    if not stages and not kingdom.squares and not turns:
        return draft
    is_known = stages and stages[-1].kingdom == growth.stage.kingdom and not lacking(draft, player)
    if is_known and turns <= len(due_from(draft, player)):
        return draft
    others = (r for r in draft.rulings if r.player != player or not r.fault.is_in_kingdom)
    return draft.seeing(Seen(None, (growth,), tuple(others)))


def _with_picks(picks: Picks, match: Match) -> Position:
    shown = picks.lines()
    try:
        position = picks.record.shown(shown.round, shown.lines, shown.order)
    except InputError as error:
        line = _impossible(picks.record, match)
        raise UnsureError(WhichDominoes(error.message, line, possible=False)) from None
    return replace(position, count=match.count)


def _impossible(position: Position, match: Match) -> SeenLine:
    """The line in view that has a domino which is gone already."""
    (first, _), *_ = in_view = match.lines.by_round(match.round)
    supply, lines = position.supply_after(first - 1), [line for _, line in in_view]
    doubted = [line for line in lines if line.faces_sure and not line.kings_only] or lines
    return next((x for x in doubted if not supply.holds([s.domino for s in x.slots])), doubted[-1])


def _ended(draft: Draft, sighting: Sighting, *, live: bool) -> Position:
    """The position at the end, for a look without a line. Its kingdoms have to show the end."""
    position, end = without_guesses(draft.position), draft.position.schedule.rounds + 1
    if position.finished:
        return position
    if sighting.round == end:
        return _at_the_end(position)
    found = owners(draft, sighting.kingdoms)
    is_this_game = any(has_grown_from(last_seen(draft, p), seen) for p, seen in found.items())
    is_last_turn = show_the_last_turn(draft, list(found.values()))
    if is_last_turn and is_this_game:
        return _at_the_end(position)
    nearly_full = position.schedule.turns_before(end - 2)
    are_all_large = len(found) == len(draft.players) and all(
        len(seen.kingdom.squares) // 2 >= nearly_full for seen in found.values()
    )
    if are_all_large and not sighting.lines and not live:
        raise UnsureError(WhichRound(msg("no line of dominoes is in view"), end))
    raise no_line(bool(sighting.lines), position.schedule.line)


def _at_the_end(position: Position) -> Position:
    """Skip the picks that are left, and keep those that were made."""
    past = (*position.lines, *[position.blank] * position.schedule.rounds)
    return replace(position, past=past[: position.schedule.rounds], line=(), count=RoundCount())


def _with_kingdoms(
    draft: Draft,
    position: Position,
    sighting: Sighting,
    match: Match | None = None,
    *,
    live: bool = False,
) -> Draft:
    """Take one step: to the position that the lines show, with what the kingdoms add to it."""
    shift = match.shift if match else 0
    position = position if shift else with_earlier_guesses(position, draft.position)
    lines = Lines.between(draft.position, position, shift)
    followed = draft.seeing(Seen(lines, rulings=tuple(draft.rulings)))
    found = changes(followed, sighting.kingdoms)
    growth = (growth_seen(followed, each, match, live=live) for each in found)
    rulings = *(line_rulings(followed, match) if match else ()), *kingdom_rulings(followed, found)
    after = _told(draft, position, Seen(None, tuple(filter(None, growth)), rulings), shift)
    return after if _is_news(draft, after) else draft


def _told(draft: Draft, position: Position, seen: Seen, shift: int) -> Draft:
    """Go to a position, and have the kingdoms tell what it lacks."""

    def step(to: Position) -> Draft:
        return draft.seeing(replace(seen, lines=Lines.between(draft.position, to, shift)))

    after = step(position)
    told = told_by_kingdoms(after)
    return after if told == after.position else step(told)


def _is_news(before: Draft, after: Draft) -> bool:
    """What only confirms the draft is no step, which an undo would take back unseen."""

    def remembered(draft: Draft) -> list[object]:
        return [own and (own[-1].kingdom, own[-1].turns) for own in draft.stages]

    is_same_count = before.position.count.guessed_from == after.position.count.guessed_from
    return not (
        is_same_count
        and replace(after.position, count=before.position.count) == before.position
        and remembered(after) == remembered(before)
        and set(after.rulings) == set(before.rulings)
    )
