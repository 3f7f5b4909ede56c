"""Searches that can be shown, paused and called off.

Each is a generator that yields after every few milliseconds of work, and returns its answer.
"""

from collections.abc import Callable, Generator, Iterator
from time import monotonic
from typing import TypeAlias, TypeVar

from companion.rules import LARGE, SMALL

HINT_SECONDS = 1.5
REVIEW_SECONDS = {SMALL: 2, LARGE: 5}
"""For each kingdom, by its size."""

Answer = TypeVar("Answer")

Thinking: TypeAlias = Generator[float, None, Answer]
"""It yields how far it is, from 0 to 1."""


class Timer:
    """The time that a search has, from now on."""

    def __init__(self, seconds: float) -> None:
        self._started, self._seconds = monotonic(), seconds

    @property
    def used(self) -> float:
        """From 0 to 1."""
        return min((monotonic() - self._started) / self._seconds, 1) if self._seconds > 0 else 1

    @property
    def is_up(self) -> bool:
        return self.used == 1


def conclude(
    thinking: Thinking[Answer], report: Callable[[float], object] = lambda _: None
) -> Answer:
    """Run a search to its end."""
    answers: list[Answer] = []
    for fraction in steps_to(answers.append, thinking):
        report(fraction)
    return answers[0]


def steps_to(take: Callable[[Answer], object], thinking: Thinking[Answer]) -> Iterator[float]:
    """A search's steps, for a plain loop. After the last, its answer is taken."""
    take((yield from thinking))
