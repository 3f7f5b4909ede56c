"""Sentences for people, where the engine gives only the facts."""

from companion import Decider, Edition, ProblemKind, Result, Rules
from companion.draft import Draft
from companion.position import Position
from companion.schedule import Schedule
from companion.words import counted, listed

WHICH_EDITION = (
    "Your rulebook tells which you have. If three players take 12 dominoes out, and the most"
    " crowns is the last tiebreak, it is the first edition."
)
FAULTS = {
    ProblemKind.CASTLE: "A kingdom needs exactly one castle.",
    ProblemKind.SIZE: "The kingdom has grown a little too large.",
    ProblemKind.DECK: "These squares do not add up to dominoes from the box.",
    ProblemKind.CONNECTION: "A domino seems to have lost its way to the castle.",
}


def verdict(result: Result) -> tuple[str, str]:
    """A headline, and the reason."""
    names, score = listed(winner.name for winner in result.winners), result.winners[0].score
    points = counted(score.total, "point")
    if len(result.standings) == 1:
        return points, names
    if result.decided_by is Decider.SHARED:
        return f"{names} share the win!", f"Level on {points}, and on every tiebreak."
    largest = counted(score.largest_territory, "square")
    return f"{names} wins!", {
        Decider.POINTS: f"With {points}.",
        Decider.LARGEST_TERRITORY: f"Level on {points}, but with the largest territory: {largest}.",
        Decider.CROWNS: (
            f"Level on {points} and on the largest territory, but with the most crowns:"
            f" {score.crowns}."
        ),
    }[result.decided_by]


def describe_rules(rules: Rules) -> str:
    edition = "1st" if rules.edition is Edition.FIRST else "2nd"
    return f"{rules.side}×{rules.side}, {edition} ed.{', 2 boxes' * (rules.boxes > 1)}"


def setup_steps(schedule: Schedule, rules: Rules) -> list[str]:
    spare = len(rules.deck) - schedule.dominoes
    leftover = " The one that nobody picks is discarded." * bool(schedule.unclaimed)
    return [
        f"Shuffle the dominoes and use {schedule.dominoes}; {spare} stay in the box, unseen."
        if spare
        else f"Shuffle all {schedule.dominoes} dominoes.",
        f"Everyone takes a castle, a start square and {counted(schedule.kings_each, 'king')}.",
        f"Each round, lay out {schedule.line} dominoes, lowest number first, face up.{leftover}",
        f"After {schedule.rounds} rounds, everyone has had {schedule.dominoes_each} dominoes for a"
        f" kingdom of {rules.side}×{rules.side}.",
    ]


def task(position: Position) -> str:
    """What the next player does."""
    if position.finished:
        return "Place the last domino"
    return "Place, then pick" if position.past else "Pick a domino"


def forced_remark(draft: Draft) -> str:
    """The last king's turn needs no tap, so it is announced instead."""
    if not (pick := draft.forced_pick):
        return ""
    past = draft.position.past
    name = draft.names[past[-1][pick.slot - 1].king or 0]
    return f"First, {name} {'places and ' * (len(past) > 1)}takes the last domino."
