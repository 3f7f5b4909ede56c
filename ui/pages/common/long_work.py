"""Long work, such as an export or a review, behind a page that shows how far it is."""

from collections.abc import Callable, Iterable
from functools import partial
from time import monotonic
from typing import TypeVar

from companion import Colour, Mark
from companion.coach.thinking import Thinking, steps_to
from companion.messages import msg, sentence
from ui.session import Ask, Page, Service, Session, View
from ui.session.ports import Failure, Job, Work
from ui.view.controls import button
from ui.view.grids import Tile
from ui.view.nodes import Group, Meter
from ui.view.parts import column, heading, spacer
from ui.view.scaffolds import bar

Value = TypeVar("Value")


_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_BETWEEN_PAUSES = 0.015
"""A browser needs several pauses to store a move and to show it."""
_HISTORY = msg("History")


class Working(Page):
    """A file of the history is being read or written, or the coach is thinking."""

    passing = True
    title: str
    doing: str

    def show(self, view: View) -> Group:
        doing = msg("{step} …", step=self.doing)
        return waiting(view, self.title, LongWork.of(view.session).fraction, doing)

    def is_stale(self, session: Session) -> bool:
        return self is not session.navigator.page


class LongWork(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._navigator = session.navigator
        self._job: Job | None = None
        self._reported_at = 0.0
        self.fraction = 0.0

    @property
    def is_under_way(self) -> bool:
        return isinstance(self._navigator.page, Working)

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
            self._navigator.return_from(Working)
            if isinstance(outcome, Failure):
                self._navigator.open(Ask(refusal, sentence(outcome.message)))
            else:
                done(outcome)

        self.close()
        self._navigator.return_from(Working)
        self._navigator.open(Working(title, doing))
        self._job, self.fraction = self.session.jobs.submit(work, finish), 0

    def think(
        self, title: str, start: Callable[[], Thinking[Value]], show: Callable[[Value], object]
    ) -> None:
        """The same for a search of the coach."""

        async def work(job: Job) -> Value:
            found: list[Value] = []
            await self.go_through(steps_to(found.append, start()), job)
            return found[0]

        self.start(msg("Thinking"), work, show, msg("The coach is stuck"), title=title)

    def settle(self) -> None:
        if not isinstance(self._navigator.page, Working):
            self.close()

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    async def go_through(self, steps: Iterable[float], job: Job) -> None:
        """Take the steps of some work, each of which says how far it is. Jobs call this."""
        for fraction in steps:
            if self.report(job, fraction):
                await job.pause()

    def report(self, job: Job, fraction: float) -> bool:
        """Show how far a job is, or end it if it was called off. False if that is not due yet."""
        job.check()
        if is_due := monotonic() - self._reported_at > _SECONDS_BETWEEN_REPORTS:
            self._reported_at = monotonic()
            job.report(partial(setattr, self, "fraction", fraction))
        return is_due


async def think_in(job: Job, thinking: Thinking[Value]) -> Value:
    """Run a search whose progress nobody is shown, and let taps through now and then."""
    found: list[Value] = []
    paused_at = monotonic()
    for _ in steps_to(found.append, thinking):
        if monotonic() - paused_at > _SECONDS_BETWEEN_PAUSES:
            await job.pause()
            paused_at = monotonic()
    return found[0]


def waiting(view: View, title: str, fraction: float, words: str) -> Group:
    middle = column(
        Tile(Mark.CASTLE, Colour.BLUE).square(88),
        column(heading(words, centred=True)).announced(),
        Meter(fraction),
        button("cancel", msg("Cancel"), view.back, "close"),
        gap=16,
    )
    return column(bar(view, title), spacer(), middle.wide(280), spacer())
