"""Asking the coach for a hint or a review, and following a hint."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from companion import Result
from companion.coach.hint.situation import Situation
from companion.coach.thinking import Thinking
from companion.draft.log import Draft
from companion.messages import msg
from companion.watching.follow import with_kingdom
from ui.state import pages
from ui.state.actions.long_work import LongWork
from ui.state.navigator import Navigator
from ui.state.ports import Job
from ui.state.saved.tracker import Tracker

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint
    from companion.coach.review.review import Review

Answer = TypeVar("Answer")


class CoachActions:
    def __init__(self, navigator: Navigator, tracker: Tracker, work: LongWork) -> None:
        self._navigator, self._tracker, self._work = navigator, tracker, work

    def review(self, result: Result, draft: Draft | None) -> None:
        from companion.coach.review.review import review  # Late, for a quick launch.

        def show(found: Review) -> None:
            first = min(found.kingdoms, key=lambda own: (not own.best, own.standing.place))
            self._navigator.push(pages.Reviewed(found, found.kingdoms.index(first)))

        self._think(msg("Review"), partial(review, result, draft), show)

    def hint(self, situation: Callable[[], Situation], draft: Draft | None = None) -> None:
        """`draft` is the one whose next turn it is about, if any."""

        from companion.coach.hint.hint import hint  # Late, for a quick launch.

        def show(found: Hint) -> None:
            self._navigator.push(pages.Hinted(found, draft))

        self._think(msg("Hint"), lambda: hint(situation()), show)

    def follow(self, found: Hint) -> None:
        """Note in the draft that the player has done as a hint says."""

        def step(draft: Draft) -> Draft:
            if found.kingdom:
                draft = with_kingdom(draft, found.situation.player, found.kingdom)
            return draft if found.slot is None else draft.pick(found.slot + 1)

        self._tracker.step(step)
        self._navigator.return_to(pages.Tracking())

    def _think(
        self, title: str, start: Callable[[], Thinking[Answer]], show: Callable[[Answer], object]
    ) -> None:
        async def work(job: Job) -> Answer:
            return await self._work.conclude(start(), job)

        self._work.start(msg("Thinking"), work, show, msg("The coach is stuck"), title=title)
