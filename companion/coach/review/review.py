"""The review of one game, which runs all of its searches by turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.coach.review.any_order import in_any_order
from companion.coach.review.best import Best, BestSoFar
from companion.coach.review.in_order import in_order
from companion.coach.review.slips import Slip
from companion.coach.review.tracked import tracked
from companion.coach.scope import as_coached, left_out, without_tokens
from companion.coach.thinking import REVIEW_SECONDS, Thinking, Timer
from companion.deck import Halves
from companion.draft.log import Draft
from companion.kingdom import Kingdom
from companion.messages import Message
from companion.rules import Rules
from companion.scoring.bound import share_of_bound
from companion.scoring.result import Result, Standing, unsure_notes
from companion.scoring.score import score_kingdom

_MOST_SLIPS = 3


@dataclass(frozen=True)
class KingdomReview:
    standing: Standing
    kingdom: Kingdom
    """As the coach counts it."""
    total: int
    share: float | None = None
    """Of the bound of its own squares, without bonuses."""
    best: Best | None = None
    """In any order. None for an illegal kingdom."""
    best_in_order: Best | None = None
    """Where every pick was tracked."""
    running: Sequence[int | None] = ()
    """For each round, the points of its territories with that round's dominoes, if known."""
    slips: Sequence[Slip] | None = None
    """The costliest first. None if no placement is known."""


@dataclass(frozen=True)
class Review:
    rules: Rules
    kingdoms: tuple[KingdomReview, ...]
    """In the order of the result's standings."""
    notes: tuple[Message, ...]


def review(
    result: Result, draft: Draft | None = None, seconds: float | None = None
) -> Thinking[Review]:
    """Review a finished game, in at most `seconds` for all of its kingdoms together."""
    rules = as_coached(result.rules)
    timer = Timer(seconds or REVIEW_SECONDS[rules.side] * len(result.standings))
    studies = [_Study(standing, draft, rules) for standing in result.standings]
    running = [search for study in studies for search in study.searches]
    while running and not timer.is_up:
        search = running.pop(0)
        if next(search, False):
            running.append(search)
        yield timer.used
    notes = *unsure_notes(result), *left_out(result.rules)
    return Review(rules, tuple(study.so_far() for study in studies), notes)


class _Study:
    """The searches for one kingdom, and what they have found."""

    def __init__(self, standing: Standing, draft: Draft | None, rules: Rules) -> None:
        self._standing, self._rules = standing, rules
        self._kingdom = kingdom = without_tokens(standing.kingdom)
        self._played = tracked(standing, draft, rules)
        self._any_order = self._in_order = None
        self._judged: list[Slip | None] = []
        self.searches: list[Iterator[bool]] = []
        """Each yields True after a little work, until it is done."""
        if not standing.legal:
            return
        dominoes = self._played.dominoes or _dominoes_in(kingdom, standing)
        self._any_order = BestSoFar(kingdom, dominoes, rules)
        self.searches.append(self._any_order.improve(in_any_order(dominoes, rules)))
        if self._played.dominoes:
            self._in_order = BestSoFar(kingdom, dominoes, rules)
            self.searches.append(self._in_order.improve(in_order(dominoes, rules)))
        self.searches.append(self._judge())

    def so_far(self) -> KingdomReview:
        if self._any_order and self._in_order:
            self._any_order.offer(self._in_order.kingdom)
        slips = sorted(filter(None, self._judged), key=lambda slip: -slip.cost)[:_MOST_SLIPS]
        return KingdomReview(
            self._standing,
            self._kingdom,
            score_kingdom(self._kingdom, self._rules).total,
            share_of_bound(self._standing.kingdom),
            self._any_order.best() if self._any_order else None,
            self._in_order.best() if self._in_order else None,
            self._played.running,
            slips if self._judged else None,
        )

    def _judge(self) -> Iterator[bool]:
        for verdict in self._played.verdicts:
            self._judged.append(verdict)
            yield True


def _dominoes_in(kingdom: Kingdom, standing: Standing) -> list[Halves]:
    """By the cut that the referee found, which one box allows beside the other kingdoms."""
    squares = kingdom.squares
    return [(squares[step.cells[0]], squares[step.cells[1]]) for step in standing.steps]
