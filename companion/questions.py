"""What is not known, as a question with its answers, and the one test of whether it matters."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Generic, TypeVar

from companion.messages import Message
from companion.pieces.kingdom import Cell

State = TypeVar("State")

_MOST_COMBINATIONS = 100
"""Of answers. A question that would take them past this is asked without being tried."""


class QuestionKind(StrEnum):
    """What a question is about."""

    KINGDOM = "kingdom"
    """Whether some squares without a castle are a kingdom."""
    STRAY = "stray"
    """Whether a domino belongs to a kingdom."""
    SQUARE = "square"
    READING = "reading"
    """Whether a kingdom was read whole and right."""
    BOXES = "boxes"
    """Why photographed kingdoms have dominoes that the box does not hold."""
    FINISHED = "finished"
    SIZE = "size"
    LINE_UP = "line-up"
    """Whether the players of the last game are playing again."""
    OWNER = "owner"
    MISSING = "missing"
    """Where a player's kingdom is."""
    CHALLENGES = "challenges"
    TOKENS = "tokens"
    HOLDINGS = "holdings"
    HOLDER = "holder"
    """Who has a prize that several could have."""
    EDITION = "edition"


class Stake(IntEnum):
    """The most that the answer to a question can change."""

    NOTHING = 0
    DETAILS = 1
    """Some points, or where a domino may go."""
    VERDICT = 2
    """Whether a kingdom is legal, or whether a domino must be discarded."""
    PLACES = 3


@dataclass(frozen=True)
class Answer(Generic[State]):
    """One thing that the players may say."""

    id: str
    label: str
    apply: Callable[[State], State]


@dataclass(frozen=True)
class Question(Generic[State]):
    """Something that only the players can tell."""

    kind: QuestionKind
    message: Message
    answers: tuple[Answer[State], ...]
    """The likeliest comes first."""
    seat: int | None = None
    """The kingdom that it is about, as in `Standing.seat`."""
    cells: tuple[Cell, ...] = ()
    stake: Stake = Stake.NOTHING
    """It is set from the start where the players can also say something that is not listed."""
    written: str = ""
    """A line of the notation that answers it."""

    @property
    def is_headline(self) -> bool:
        """Whether no winner is named, and no ruling given, until it is answered."""
        return self.stake >= Stake.VERDICT

    def answer(self, id: str) -> Answer[State]:
        return next(each for each in self.answers if each.id == id)


def weighed(
    state: State,
    questions: Iterable[Question[State]],
    outcome: Callable[[State], Mapping[Stake, Hashable]],
) -> list[Question[State]]:
    """Give each question its stake, by the outcomes of its answers with any answers to the others.

    An outcome has, for each stake, the value that must differ for it.
    """
    questions, tried = list(questions), []
    ways: dict[tuple[int, ...], State] = {(): state}
    for at, question in reversed(list(enumerate(questions))):  # Those on the rules come last.
        if question.stake:
            continue
        if len(ways) * len(question.answers) > _MOST_COMBINATIONS:
            questions[at] = replace(question, stake=Stake.PLACES)
            continue
        tried.append(at)
        ways = {
            (*picks, pick): answer.apply(before)
            for picks, before in ways.items()
            for pick, answer in enumerate(question.answers)
        }

    outcomes = {picks: outcome(after) for picks, after in ways.items()} if tried else {}
    for turn, at in enumerate(tried):
        values = defaultdict(set)
        for picks, found in outcomes.items():
            for stake, value in found.items():
                values[stake, picks[:turn], picks[turn + 1 :]].add(value)
        changed = (stake for (stake, *_), seen in values.items() if len(seen) > 1)
        questions[at] = replace(questions[at], stake=max(changed, default=Stake.NOTHING))
    return questions


def worth_asking(questions: Iterable[Question[State]]) -> tuple[Question[State], ...]:
    """Drop the questions that change nothing, and put the headlines first."""
    asked = (question for question in questions if question.stake)
    return tuple(sorted(asked, key=lambda question: not question.is_headline))
