"""Long work, such as an export or a review, behind a page that shows how far it is."""

from collections.abc import Callable, Iterable
from functools import partial
from time import monotonic
from typing import TypeVar

from companion.coach.thinking import Thinking, steps_to
from companion.messages import msg, sentence
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.ports import Failure, Job, Jobs, Work

Value = TypeVar("Value")

_SECONDS_BETWEEN_REPORTS = 0.1
_HISTORY = msg("History")


class LongWork:
    def __init__(self, navigator: Navigator, jobs: Jobs) -> None:
        self._navigator, self.jobs = navigator, jobs
        self._job: Job | None = None
        self._reported_at = 0.0
        self.fraction = 0.0

    def start(
        self,
        doing: str,
        work: Work[Value],
        done: Callable[[Value], object],
        refusal: str,
        title: str = _HISTORY,
    ) -> None:
        """Begin, in place of any such work. Leaving the page calls it off."""

        def finish(outcome: Value | Failure) -> None:
            self._navigator.return_from(pages.Working)
            if isinstance(outcome, Failure):
                self._navigator.open_sheet(sheets.Ask(refusal, sentence(outcome.message)))
            else:
                done(outcome)

        self.cancel()
        self._navigator.return_from(pages.Working)
        self._navigator.push(pages.Working(title, doing))
        self._job, self.fraction = self.jobs.submit(work, finish), 0

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    async def go_through(self, steps: Iterable[float], job: Job) -> None:
        """Take the steps of some work, each of which says how far it is. Jobs call this."""
        for fraction in steps:
            if self.report(job, fraction):
                await job.pause()

    async def conclude(self, thinking: Thinking[Value], job: Job) -> Value:
        """The same for a search, whose answer it returns."""
        answers: list[Value] = []
        await self.go_through(steps_to(answers.append, thinking), job)
        return answers[0]

    def report(self, job: Job, fraction: float) -> bool:
        """Show how far a job is, or end it if it was called off. False if that is not due yet."""
        job.check()
        if is_due := monotonic() - self._reported_at > _SECONDS_BETWEEN_REPORTS:
            self._reported_at = monotonic()
            job.report(partial(setattr, self, "fraction", fraction))
        return is_due
