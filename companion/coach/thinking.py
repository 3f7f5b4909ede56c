"""Searches that can be shown, paused and called off.

Each is a generator that yields after every few milliseconds of work, and returns its answer.
"""

from collections.abc import Callable, Generator, Iterator
from time import monotonic
from typing import TypeAlias, TypeVar

from companion.rules.rules import LARGE, SMALL

HINT_SECONDS = 1.5
MOVE_SECONDS = 1.0
"""For a move of its own, at its best level."""
REVIEW_SECONDS = {SMALL: 2, LARGE: 5}
"""For each kingdom, by its size."""
JUDGING_SECONDS = {SMALL: 5, LARGE: 12}
"""For each kingdom whose moves are known, on top of that."""

Finding = TypeVar("Finding")
Step = TypeVar("Step")

Thinking: TypeAlias = Generator[float, None, Finding]
"""It yields how far it is, from 0 to 1."""


class Timer:
    """The time that a search has, from now on."""

    def __init__(self, seconds: float) -> None:
        self._started, self._seconds = monotonic(), seconds

    @property
    def used(self) -> float:
        """From 0 to 1."""
        return min((monotonic() - self._started) / self._seconds, 1) if self._seconds > 0 else 1

    def limit(self, work: Iterator[object]) -> Iterator[float]:
        """Go on with some work until the time is up or it is done, and yield how much is used."""
        while (used := self.used) < 1 and next(work, self) is not self:
            yield used


def unhurried(search: Generator[None, None, Finding]) -> Thinking[Finding]:
    """A short search that has no time limit, and cannot tell how far it is."""
    answers: list[Finding] = []
    for _ in steps_to(answers.append, search):
        yield 0.5
    return answers[0]


def conclude(
    thinking: Thinking[Finding], report: Callable[[float], object] = lambda _: None
) -> Finding:
    """Run a search to its end."""
    answers: list[Finding] = []
    for fraction in steps_to(answers.append, thinking):
        report(fraction)
    return answers[0]


def steps_to(
    take: Callable[[Finding], object], thinking: Generator[Step, None, Finding]
) -> Iterator[Step]:
    """A search's steps, for a plain loop. After the last, its answer is taken."""
    take((yield from thinking))
