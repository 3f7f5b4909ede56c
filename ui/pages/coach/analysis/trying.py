"""Lets a player make a past turn's move afresh, and has the coach value it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from companion.coach.bits import Spot
from companion.coach.search.situation import Move, Situation
from companion.coach.thinking import Thinking, unhurried
from companion.draft.watching.layouts import layout_of
from companion.messages import msg
from ui.pages.coach.analysis.values import judgement, moves_with_values
from ui.pages.coach.moving import Moving, board
from ui.pages.common.long_work import LongWork
from ui.session import Page, Session, View
from ui.view.controls import button
from ui.view.nodes import Group, Node
from ui.view.parts import Part, grid
from ui.view.pieces import player_chip
from ui.view.scaffolds import staged

if TYPE_CHECKING:
    from companion.coach.review.verdict import Verdict

TRY_A_MOVE = msg("Try a move")


class Trying(Page):
    situation: Situation
    softening: float
    closely: bool = True
    """These two are as in the review that it is from, so that their values agree."""
    spot: Spot | None = None
    tried: Verdict | None = None
    previewed: Move | None = None
    watched: int | None = None
    """The rival whose kingdom is shown."""

    def show(self, view: View) -> Group:
        situation = self.situation
        if not self.tried:
            moving = Moving(view, situation, self.spot, partial(self._judge, view.session))
            stage, parts = self._rivals_kingdom() or moving.board(), moving.controls()
            rivals, footer = self._rivals(view), self.ways_on(view, None)
            return staged(
                view, self.title(), stage, *parts, *rivals, footer=footer, least=moving.room
            )
        laid = situation.laid(self.previewed or self.tried.move)
        stage = board(layout_of(situation.own.kingdom), situation.own.colour, laid)
        parts, footer = self.answer(view, self.tried), self.ways_on(view, self.tried)
        return staged(view, self.title(), stage, *parts, footer=footer, least=240)

    def title(self) -> str:
        return TRY_A_MOVE

    def answer(self, view: View, verdict: Verdict) -> Iterator[Part]:
        def preview(move: Move) -> None:
            view.navigator.choose(previewed=move)

        yield judgement(verdict, self.previewed)
        yield from moves_with_values(verdict, self.previewed, preview, msg("Yours"))

    def ways_on(self, view: View, verdict: Verdict | None) -> list[Part]:
        again = partial(view.navigator.choose, tried=None, previewed=None)
        return [button("try-again", msg("Try again"), again, "undo")] if verdict else []

    def take(self, session: Session, verdict: Verdict) -> None:
        session.navigator.choose(tried=verdict, watched=None)

    def _judge(self, session: Session, move: Move) -> None:
        from companion.coach.review.verdict import judge_move  # Late, for a quick launch.

        def think() -> Thinking[Verdict]:
            return unhurried(judge_move(self.situation, move, closely=self.closely))

        def take(verdict: Verdict) -> None:
            self.take(session, verdict.softened(self.softening))

        LongWork.of(session).think(self.title(), think, take)

    def _rivals_kingdom(self) -> Node | None:
        rival = None if self.watched is None else self.situation.builders[self.watched]
        return board(layout_of(rival.kingdom), rival.colour) if rival else None

    def _rivals(self, view: View) -> Iterator[Part]:
        """Their kingdoms tell what a pick would keep from them."""
        own = self.situation.player
        chips = [
            player_chip(
                f"player:{at}",
                each.colour,
                each.name or "",
                partial(view.navigator.choose, watched=None if at == own else at),
                chosen=at == (own if self.watched is None else self.watched),
            )
            for at, each in enumerate(self.situation.builders)
            if each.kingdom
        ]
        if len(chips) > 1:
            yield grid(len(chips), chips, gap=6)
