"""Brings a draft up to what one look at the table shows."""

from collections.abc import Iterator, Sequence

from companion.draft.log import Draft, Lines, Seen
from companion.draft.position import kings_on
from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.messages import Message, all_of, msg, plural
from companion.rules import Rules
from companion.watching.growth import changes, entered
from companion.watching.lines import lines_of
from companion.watching.memory import last_seen
from companion.watching.picks import Picks
from companion.watching.referee import kingdom_rulings, line_rulings
from companion.watching.rounds import Match, Rounds
from companion.watching.sighting import SeenLine, Sighting, UnsureError, WhichDominoes


def follow(draft: Draft, sighting: Sighting, *, live: bool = False) -> Draft:
    """Add one step, or none if nothing is new.

    It raises `UnsureError` with a question, or `InputError` if no answer would help. A `live`
    view is one of many, so it passes over what is unclear, and lets the last king think again.
    """
    check_watchable(draft.rules)
    position, lines = draft.position, lines_of(draft, sighting.lines, live=live)
    shown, match = None, None
    if not position.finished or any(len(line.slots) == position.schedule.line for line in lines):
        match = Rounds(draft, lines, sighting, live=live).match()
        shown = Picks(draft, sighting, live=live).lines(match)
    followed = _with_lines(draft, shown, match)
    found = changes(followed, sighting.kingdoms)
    round_ = len(followed.position.past) + 1
    seen = Seen(
        shown if followed.position != position else None,
        tuple(each.growth(round_) for each in found if each.after != last_seen(draft, each.player)),
        (*(line_rulings(followed, match) if match else ()), *kingdom_rulings(followed, found)),
    )
    is_new = seen.lines or seen.growth or set(seen.rulings) != set(draft.rulings)
    return draft.seeing(seen) if is_new else draft


def with_kingdom(draft: Draft, player: int, kingdom: Kingdom) -> Draft:
    """Remember a kingdom that a person has entered or confirmed."""
    change = entered(draft, player, kingdom)
    if change.after == change.before or len(kingdom.castles) != 1:
        return draft
    others = (r for r in draft.rulings if r.player != player or not r.fault.is_in_kingdom)
    return draft.seeing(Seen(None, (change.growth(len(draft.position.past) + 1),), tuple(others)))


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
                "a camera cannot follow {game}: its numbers are not known, so nothing shows which"
                " end of a line is first",
                game=rules.game,
            )
        )


def is_another_turn(before: Draft, after: Draft) -> bool:
    old, new = before.position, after.position
    return (len(old.past), old.turns_left[:1]) != (len(new.past), new.turns_left[:1])


def news(before: Draft, after: Draft) -> Iterator[Message]:
    """Say what a look at the table has added."""
    if after == before:
        yield msg("Nothing has changed.")
        return
    old, new = before.position, after.position
    if (picks := _picks(after) - _picks(before)) > 0:
        yield plural("{count} new pick.", "{count} new picks.", picks)
    if missed := [
        line for line in new.past[len(old.past) :] if len(kings_on(line)) < len(new.order)
    ]:
        yield plural("{count} round was missed.", "{count} rounds were missed.", len(missed))
    if _dominoes(after) > _dominoes(before):
        yield msg("The dominoes are noted.")
    pairs = zip(after.names, before.stages, after.stages, strict=True)
    if grown := [name for name, earlier, later in pairs if earlier != later]:
        yield plural(
            "The kingdom of {names} is noted.",
            "The kingdoms of {names} are noted.",
            len(grown),
            names=all_of(grown),
        )


def _with_lines(draft: Draft, shown: Lines | None, match: Match | None) -> Draft:
    if not shown or not match:
        return draft
    try:
        return draft.seeing(Seen(shown, rulings=tuple(draft.rulings)))
    except InputError as error:
        line = _impossible(draft, shown, [each for each in (match.before, match.line) if each])
        raise UnsureError(WhichDominoes(error.message, line, possible=False)) from None


def _impossible(draft: Draft, shown: Lines, lines: Sequence[SeenLine]) -> SeenLine:
    """The line in view that has a domino which is gone already."""
    supply = draft.position.supply_after(shown.round - len(lines))
    doubted = [line for line in lines if line.faces_sure and not line.kings_only] or lines
    return next((x for x in doubted if not supply.holds([s.domino for s in x.slots])), doubted[-1])


def _picks(draft: Draft) -> int:
    return sum(slot.king is not None for slot in draft.position.slots)


def _dominoes(draft: Draft) -> int:
    return sum(slot.domino is not None for slot in draft.position.slots)
