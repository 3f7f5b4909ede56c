"""Has the coach think about its own turn, while the page of that game stays in view."""

from abc import abstractmethod

from companion.coach.hint.from_draft import situation_in
from companion.coach.search.situation import Move
from companion.coach.thinking import Thinking
from companion.draft.log import Draft
from companion.draft.watching.memory import player_in_turn
from companion.messages import msg
from companion.players import Level
from ui.pages.common.long_work import think_in
from ui.session import Page, Service, Session
from ui.session.ports import Failure, Job

THINKING = msg("The coach is thinking …")


class CoachedPage(Page):
    """The page of a game in which the coach may have a turn."""

    @abstractmethod
    def draft_for_coach(self, session: Session) -> Draft | None:
        """The draft, if the coach is to move in it now."""

    def take_coachs_move(self, session: Session, move: Move) -> None:
        """Act on it at once. A page that only shows it asks `CoachsTurn` instead."""


class CoachsTurn(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._draft: Draft | None = None
        self._job: Job | None = None
        self._outcome: Move | Failure | None = None

    def outcome_in(self, draft: Draft) -> Move | Failure | None:
        """None while it is thinking."""
        return self._outcome if draft == self._draft else None

    def settle(self) -> None:
        page = self.session.navigator.page
        draft = page.draft_for_coach(self.session) if isinstance(page, CoachedPage) else None
        if draft == self._draft:
            return
        self.close()
        if draft:
            self._draft = draft
            self._job = self.session.jobs.submit(
                lambda job: think_in(job, _choose(draft)), self._arrive
            )

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._draft = self._job = self._outcome = None

    def _arrive(self, outcome: Move | Failure) -> None:
        self._outcome, page = outcome, self.session.navigator.page
        is_wanted = (
            isinstance(page, CoachedPage) and page.draft_for_coach(self.session) == self._draft
        )
        if isinstance(page, CoachedPage) and is_wanted and isinstance(outcome, Move):
            page.take_coachs_move(self.session, outcome)


def _choose(draft: Draft) -> Thinking[Move]:
    from companion.coach.play.levels import choose  # Late, for a quick launch.

    level = draft.players[player_in_turn(draft) or 0].level
    return choose(situation_in(draft), level or Level.MASTER)
