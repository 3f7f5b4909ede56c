"""Places and the winner."""

from collections.abc import Sequence

from companion.decider import Decider
from companion.rules import Rules
from companion.scoring.score import Score


def merits(score: Score, rules: Rules) -> dict[Decider, int]:
    """What is compared, in order."""
    compared = {Decider.POINTS: score.total, Decider.LARGEST_TERRITORY: score.largest_territory}
    if Decider.CROWNS in rules.box.tiebreaks:
        compared[Decider.CROWNS] = score.crowns
    return compared


def rank_key(score: Score, rules: Rules) -> tuple[int, ...]:
    """A key that sorts the best score first."""
    return tuple(-value for value in merits(score, rules).values())


def places(scores: Sequence[Score], rules: Rules) -> list[int]:
    """The place of each score. Tied ones share a place, and the next is skipped: 1, 1, 3."""
    keys = [rank_key(score, rules) for score in scores]
    return [1 + sum(other < key for other in keys) for key in keys]


def decider(scores: Sequence[Score], rules: Rules) -> Decider:
    if len(scores) == 1:
        return Decider.POINTS
    ranked = sorted(scores, key=lambda score: rank_key(score, rules))
    first, second = (merits(score, rules) for score in ranked[:2])
    return next((step for step in first if first[step] != second[step]), Decider.SHARED)
