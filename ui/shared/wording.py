"""Sentences for people, where the engine gives only the facts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion import Challenge, Decider, Edition, ProblemKind, Result, Rules
from companion.expansions import giants
from companion.expansions.queendomino import possible_hosts, queen_host
from companion.messages import counted, listed
from companion.score_row import ScoreRow
from companion.squares import Face, Square, square_name

if TYPE_CHECKING:
    from companion.draft.log import Draft
    from companion.draft.schedule import Schedule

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


_ROW_TITLES = {
    "town": "Towns",
    "territory-buildings": "Territory buildings",
    "towers": "Travelling castles × towers",
    "knights": "Training camps × knights",
    "fixed-values": "Fixed values",
}
_PLACES = {2: "2nd", 3: "3rd", 4: "4th"}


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


def provisos(result: Result) -> Iterator[str]:
    """What could still change the winner."""
    if not all(standing.sure for standing in result.standings):
        yield "If the photo was read right."
    yield from still_missing(result)


def still_missing(result: Result) -> Iterator[str]:
    rules, standings = result.rules, result.standings
    holdings = [standing.entry.holdings for standing in standings]
    missing = {
        "coins": rules.queendomino and not all(holdings),
        "the queen": possible_hosts(holdings) and queen_host(holdings) is None,
        "challenges": rules.giants and not rules.challenges,
        "giants": rules.giants and not giants.count([each.kingdom for each in standings]),
    }
    if lacking := [name for name, is_missing in missing.items() if is_missing]:
        yield f"Without {listed(lacking, 'or')} so far."


def face_name(face: Face) -> str:
    if not isinstance(face, Square):
        return face.name.lower()
    return {"T0": "town", "T1": "queen's tower"}.get(str(face)) or square_name(face)


def describe_rules(rules: Rules) -> str:
    edition = "1st" if rules.edition is Edition.FIRST else "2nd"
    game = "Queendomino" if rules.queendomino else f"{edition} ed."
    extras = ", Giants" * rules.giants + ", 2 boxes" * (rules.boxes > 1)
    return f"{rules.side}×{rules.side}, {game}{extras}"


def describe_challenge(challenge: Challenge) -> str:
    return f"{challenge.caption}. {challenge.explanation}"


def row_title(row: ScoreRow, rules: Rules) -> str:
    if row.name in rules.challenges:
        return Challenge(row.name).caption
    return _ROW_TITLES.get(row.name) or row.name.replace("-", " ").title()


def setup_steps(schedule: Schedule, rules: Rules) -> list[str]:
    spare = len(rules.deck) - schedule.dominoes
    leftover = " The one that nobody picks is discarded." * bool(schedule.unclaimed)
    first = "letters and then the lowest number" if rules.giants else "lowest number"
    return [
        f"Shuffle the dominoes and use {schedule.dominoes}; {spare} stay in the box, unseen."
        if spare
        else f"Shuffle all {schedule.dominoes} dominoes.",
        f"Everyone takes a castle, a start square and {counted(schedule.kings_each, 'king')}.",
        *["Everyone gets 7 coins and 1 knight. Put 6 buildings on sale."] * rules.queendomino,
        f"Each round, lay out {schedule.drawn} dominoes, {first} first, face up.{leftover}",
        *filter(None, [removal(schedule)]),
        f"After {schedule.rounds} rounds, everyone has had {schedule.dominoes_each} dominoes for a"
        f" kingdom of {rules.side}×{rules.side}.",
    ]


def removal(schedule: Schedule) -> str | None:
    if not schedule.removed:
        return None
    which = listed(_PLACES[place] for place in schedule.removed)
    return f"Before anyone picks, remove the {which} of the {schedule.drawn} dominoes."


def task(draft: Draft) -> str:
    """What the next player does."""
    if draft.position.finished:
        return "Place the last domino"
    return "Place, then pick" if draft.position.past else "Pick a domino"


def reminders(draft: Draft) -> list[str]:
    """What an expansion adds to the turn that is due."""
    position, rules = draft.position, draft.rules
    said = [removal(position.schedule) if not position.finished and not position.moved else None]
    if rules.queendomino and position.past:
        said.append("After placing, you may tax, build, and bribe the dragon.")
    if rules.giants and position.past:
        claims = [slot.domino for slot in position.placing if slot.king is not None]
        # After a forced pick, the last domino of the round before is still to be placed.
        due = claims if position.finished else [position.in_hand]
        if draft.forced_pick and position.past[1:]:
            due[:0] = [slot.domino for slot in position.past[-2] if slot.king is not None][-1:]
        said += [giants.effect(domino) if domino else giants.ANY_EFFECT for domino in due]
    return list(dict.fromkeys(filter(None, said)))


def forced_remark(draft: Draft) -> str:
    """The last king's turn needs no tap, so it is announced instead."""
    if not (pick := draft.forced_pick):
        return ""
    past = draft.position.past
    name = draft.names[past[-1][pick.slot - 1].king or 0]
    return f"First, {name} {'places and ' * (len(past) > 1)}takes the last domino."


def stray_question(squares: int) -> str:
    if squares == 1:
        return "Does this square belong to the kingdom?"
    if squares == 2:
        return "Does this domino belong to the kingdom?"
    return "Do these dominoes belong to the kingdom?"
