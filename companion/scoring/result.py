"""The result of one game: each kingdom's score, place and verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from companion.decider import Decider
from companion.entry import Entry, check_holdings, check_kingdom_count, names_of
from companion.errors import InputError
from companion.legality.check import check_kingdoms
from companion.legality.connection import Step
from companion.legality.problems import Problem
from companion.legality.shortcut import plainly_legal
from companion.messages import Message, all_of, msg, n_points, n_squares
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Kingdom
from companion.questions import Question, QuestionKind, Stake
from companion.rules.rules import Rules
from companion.rules.sizes import finished_sizes
from companion.scoring.score import Score, decider, places, score_table

_NOT_ABOUT_POINTS = (
    QuestionKind.LINE_UP,
    QuestionKind.OWNER,
    QuestionKind.MISSING,
    QuestionKind.EDITION,
)


@dataclass(frozen=True)
class Standing:
    """How one kingdom did."""

    entry: Entry
    name: str
    """The player's, or a `StandIn`. It is unique in the game."""
    score: Score
    place: int
    """From 1. Tied kingdoms share it."""
    seat: int
    """Its number in the game, which questions refer to."""
    problems: tuple[Problem, ...] = ()
    """The rules that it breaks, however the open questions are answered."""
    legal: bool | None = True
    """None if it seems to break a rule, but an open question may clear it."""
    steps: tuple[Step, ...] = ()
    """For a legal kingdom, one way to build it."""

    @property
    def kingdom(self) -> Kingdom:
        return self.entry.kingdom

    @property
    def sure(self) -> bool:
        return self.entry.sure

    @property
    def colour(self) -> Colour | None:
        return self.entry.colour


@dataclass(frozen=True)
class Result:
    """What a game comes to. Until it is `final`, its figures rest on the likeliest answers."""

    rules: Rules
    """The rules as applied, so with a size."""
    standings: tuple[Standing, ...]
    """In the order of the entries."""
    decided_by: Decider
    questions: tuple[Question[Any], ...] = ()
    """Those whose answers would change something, the headlines first."""

    @property
    def final(self) -> bool:
        """False while a question could change the places or a verdict."""
        return not any(question.is_headline for question in self.questions)

    @property
    def deciding_question(self) -> Question[Any] | None:
        """The first that could change the places. No game is saved while there is one."""
        return next((each for each in self.questions if each.stake is Stake.PLACES), None)

    @property
    def ranking(self) -> list[Standing]:
        """The standings from the first place to the last."""
        return sorted(self.standings, key=lambda standing: standing.place)

    @property
    def winners(self) -> tuple[Standing, ...]:
        """Those in first place. There is none until the result is final."""
        return tuple(each for each in self.standings if each.place == 1 and self.final)

    def may_change(self, standing: Standing) -> bool:
        """Tell whether an open question could change a kingdom's total."""
        # What the others enter can decide who gets a box's prizes.
        shared = (QuestionKind.HOLDINGS, QuestionKind.TOKENS) if self.rules.box.ledger else ()
        return any(
            question.seat in (standing.seat, None) or question.kind in shared
            for question in self.questions
            if question.kind not in _NOT_ABOUT_POINTS
        )

    @property
    def announcement(self) -> Message:
        """Who won and why, in one sentence, or else the question that decides it."""
        if not self.final:
            return self.questions[0].message
        names, score = all_of(winner.name for winner in self.winners), self.winners[0].score
        points, largest = n_points(score.total), n_squares(score.largest_territory)
        if len(self.standings) == 1:
            return msg("{name} scores {points}.", name=names, points=points)
        match self.decided_by:
            case Decider.POINTS:
                return msg("{name} wins with {points}.", name=names, points=points)
            case Decider.LARGEST_TERRITORY:
                return msg(
                    "{name} wins: level on {points}, but with the largest territory, {largest}.",
                    name=names,
                    points=points,
                    largest=largest,
                )
            case Decider.CROWNS:
                return msg(
                    "{name} wins: level on {points} and a largest territory of {largest},"
                    " but with the most crowns, {crowns}.",
                    name=names,
                    points=points,
                    largest=largest,
                    crowns=score.crowns,
                )
            case Decider.SHARED:
                return msg(
                    "{names} share the win: level on {points} and on every tiebreak.",
                    names=names,
                    points=points,
                )


def checked_briefly(ranked: Result) -> Result:
    """As `checked`, but several times quicker, since it need not give steps."""
    built = [(standing.kingdom, standing.score.territories) for standing in ranked.standings]
    return ranked if plainly_legal(built, ranked.rules) else checked(ranked)


def rank(entries: Sequence[Entry], rules: Rules, seats: Iterable[int] = ()) -> Result:
    """Score and rank the kingdoms of one game as they lie, without checking them."""
    if not entries:
        raise InputError(msg("a game needs at least one kingdom"))
    check_kingdom_count(len(entries))
    check_holdings(entries, rules)
    rules = replace(rules, size=finished_sizes([each.kingdom for each in entries], rules)[0])
    scores = score_table(entries, rules)
    columns = entries, names_of(entries), scores, places(scores, rules), seats or count(1)
    return Result(rules, tuple(map(Standing, *columns)), decider(scores, rules))


def checked(ranked: Result) -> Result:
    """Add each kingdom's verdict to a result."""
    verdicts = check_kingdoms([each.kingdom for each in ranked.standings], ranked.rules)
    standings = (
        replace(each, problems=verdict.problems, legal=not verdict.problems, steps=verdict.steps)
        for each, verdict in zip(ranked.standings, verdicts, strict=True)
    )
    return replace(ranked, standings=tuple(standings))
