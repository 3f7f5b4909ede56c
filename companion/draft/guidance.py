"""What the players are told to do: to set up, and in the turn that is due."""

from collections.abc import Iterator
from dataclasses import replace

from companion.boxes.records import Turn
from companion.draft.log import Draft
from companion.draft.schedule import Schedule, schedule_for
from companion.messages import Message, all_of, msg, paragraph, plural
from companion.pieces.deck import Domino
from companion.rules.rules import Edition, Rules

WHICH_EDITION = msg(
    "Your rulebook tells which you have. If three players take 12 dominoes out, and the most"
    " crowns is the last tiebreak, it is the first edition."
)

_ORDINALS = {2: msg("2nd"), 3: msg("3rd"), 4: msg("4th")}


def setup_steps(schedule: Schedule, rules: Rules) -> Iterator[Message]:
    yield _shuffling(schedule, rules)
    if schedule.in_teams:
        yield msg("Each team takes a castle, a start square and 2 kings: one for each member.")
    else:
        yield plural(
            "Everyone takes a castle, a start square and {count} king.",
            "Everyone takes a castle, a start square and {count} kings.",
            schedule.kings_each,
        )
    for part in rules.parts:
        yield from part.setup
    yield _laying_out(schedule, rules)
    if step := removal(schedule):
        yield step
    yield msg(
        "After {rounds} rounds, each kingdom of {side}×{side} has had its {count} dominoes.",
        rounds=schedule.rounds,
        count=rules.dominoes_each,
        side=rules.side,
    )


def removal(schedule: Schedule) -> Message | None:
    """Say which dominoes of each line are taken away, if any are."""
    if not schedule.removed:
        return None
    return msg(
        "Before anyone picks, remove the {places} of the {count} dominoes.",
        places=all_of(_ORDINALS[place] for place in schedule.removed),
        count=schedule.drawn,
    )


def depends_on_edition(schedule: Schedule, rules: Rules) -> bool:
    """Whether the other edition would be set up differently."""
    others = (replace(rules, edition=edition, size=None) for edition in Edition)
    return len({schedule_for(schedule.players, each) for each in others}) > 1


def _shuffling(schedule: Schedule, rules: Rules) -> Message:
    if len(rules.decks) > 1:
        return msg("Shuffle the dominoes of each box, and keep the two stacks apart.")
    if spare := len(rules.deck) - schedule.dominoes:
        return msg(
            "Shuffle the dominoes and use {used}; {spare} stay in the box, unseen.",
            used=schedule.dominoes,
            spare=spare,
        )
    return msg("Shuffle all {count} dominoes.", count=schedule.dominoes)


def _laying_out(schedule: Schedule, rules: Rules) -> Message:
    if any(domino.label.isalpha() for domino in rules.deck):
        step = msg(
            "Each round, lay out {count} dominoes, letters and then the lowest number first,"
            " face up.",
            count=schedule.drawn,
        )
    else:
        step = msg(
            "Each round, lay out {count} dominoes, lowest number first, face up.",
            count=schedule.drawn,
        )
    if schedule.unclaimed:
        left_over = plural(
            "The one that nobody picks is discarded.",
            "The {count} that nobody picks are discarded.",
            schedule.unclaimed,
        )
        return paragraph(step, left_over)
    return step


def task(draft: Draft) -> Message:
    """What the next player does."""
    position = draft.position
    if position.finished:
        return msg("Place the last domino")
    if position.forced_slot:
        return msg("Place, then take the last") if position.past else msg("Take the last domino")
    return msg("Place, then pick") if position.past else msg("Pick a domino")


def reminders(draft: Draft) -> Iterator[Message]:
    """What an expansion adds to the turn."""
    position = draft.position
    is_new = not position.finished and not position.moved
    if is_new and (step := removal(position.schedule)):
        yield step
    is_placing = position.past and position.next not in draft.coaches  # A coach needs no reminder.
    to_place = _to_be_placed(draft) if is_placing else ()
    turn = Turn(position.round, is_new, to_place, len(draft.players))
    for part in draft.rules.parts:
        yield from part.reminders(turn)


def _to_be_placed(draft: Draft) -> list[Domino | None]:
    position = draft.position
    if position.finished:
        return [slot.domino for slot in position.placing if slot.king is not None]
    return [position.in_hand]
