"""How to set up the table for a game."""

from collections.abc import Iterator

from companion.draft.schedule import Schedule
from companion.messages import Message, all_of, msg, paragraph, plural
from companion.rules import Rules

WHICH_EDITION = msg(
    "Your rulebook tells which you have. If three players take 12 dominoes out, and the most"
    " crowns is the last tiebreak, it is the first edition."
)

_ORDINALS = {2: msg("2nd"), 3: msg("3rd"), 4: msg("4th")}


def setup_steps(schedule: Schedule, rules: Rules) -> Iterator[Message]:
    if spare := len(rules.deck) - schedule.dominoes:
        yield msg(
            "Shuffle the dominoes and use {used}; {spare} stay in the box, unseen.",
            used=schedule.dominoes,
            spare=spare,
        )
    else:
        yield msg("Shuffle all {count} dominoes.", count=schedule.dominoes)
    yield plural(
        "Everyone takes a castle, a start square and {count} king.",
        "Everyone takes a castle, a start square and {count} kings.",
        schedule.kings_each,
    )
    if rules.queendomino:
        yield msg("Everyone gets 7 coins and 1 knight. Put 6 buildings on sale.")
    yield _laying_out(schedule, rules)
    if step := removal(schedule):
        yield step
    yield msg(
        "After {rounds} rounds, everyone has had {count} dominoes for a kingdom of {side}×{side}.",
        rounds=schedule.rounds,
        count=schedule.dominoes_each,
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
    return schedule.players == 3 and not (rules.giants or rules.queendomino)


def _laying_out(schedule: Schedule, rules: Rules) -> Message:
    if rules.giants:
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
        return paragraph(step, msg("The one that nobody picks is discarded."))
    return step
