"""Catching up with a game that went on without the tracker, or telling it just the round."""

from collections.abc import Callable
from functools import partial

from companion import Player
from companion.draft.schedule import Schedule
from companion.draft.watching.follow import in_round
from companion.messages import msg
from ui.session import DraftPage, Session, View
from ui.shared.wording import stack_clue
from ui.view.controls import Style, button, stepper
from ui.view.nodes import Action, Button, Group
from ui.view.parts import Part, card, grid, heading, hint
from ui.view.pieces import king_button, kings_in_order
from ui.view.scaffolds import page


class CatchingUp(DraftPage):
    players: tuple[Player, ...]
    round: int
    order: tuple[int, ...] = ()

    def show(self, view: View) -> Group:
        draft = view.session.tracker.require()
        choose, schedule = view.navigator.choose, draft.position.schedule

        def go_to(round_: int) -> Action | None:
            return partial(choose, round=round_) if 1 <= round_ <= schedule.rounds + 1 else None

        def offer(index: int) -> Button:
            player, take = draft.players[index], partial(choose, order=(*self.order, index))
            has_a_king_left = self.order.count(index) < schedule.kings_each
            id = f"{player.colour}-{index}" if schedule.in_teams else ""
            return king_button(player.colour, player.name, take if has_a_king_left else None, id)

        how = msg(
            "Go down the old line from its lowest number. If a king has moved to the new"
            " line already, tap it first."
        )
        start_over = partial(choose, order=()) if self.order else None
        done = view.action(self._carry_on) if len(self.order) == schedule.kings else None
        return page(
            view,
            msg("Set the round"),
            card(*round_stepper(schedule, self.round, go_to)),
            card(
                heading(msg("Tap the kings in turn order")),
                hint(how),
                kings_in_order([draft.players[index] for index in self.order], schedule.kings),
                grid(2, map(offer, range(schedule.players))),
            ),
            footer=[
                button("start-over", msg("Start over"), start_over),
                button("carry-on", msg("Carry on"), done, "check", Style.PRIMARY),
            ],
        )

    def is_stale(self, session: Session) -> bool:
        return not session.tracker.draft or session.tracker.draft.players != self.players

    def _carry_on(self, session: Session) -> None:
        session.tracker.step(lambda draft: draft.catch_up(self.round, self.order))
        session.navigator.back()


class TellingTheRound(DraftPage):
    passing = True
    round: int
    is_round_over: bool = False
    """Whether the draft's newest line is that of the round before, with all kings on it."""

    def show(self, view: View) -> Group:
        schedule = view.session.tracker.require().position.schedule

        def go_to(round_: int) -> Action | None:
            choose = partial(view.navigator.choose, round=round_)
            return choose if 1 + self.is_round_over <= round_ <= schedule.rounds else None

        done = button("carry-on", msg("Carry on"), view.action(self._tell), "check", Style.PRIMARY)
        rounds = card(*round_stepper(schedule, self.round, go_to))
        return page(view, msg("Which round is it?"), rounds, footer=[done])

    def _tell(self, session: Session) -> None:
        session.tracker.step(lambda draft: in_round(draft, self.round - self.is_round_over))
        session.navigator.back()


def round_stepper(
    schedule: Schedule, round_: int, go_to: Callable[[int], Action | None]
) -> list[Part]:
    """Choose a round, with what the stack would then look like."""
    shown: str = msg("End")
    clue = msg("No new line is left: everyone places their last domino.")
    if round_ <= schedule.rounds:
        shown, clue = str(round_), stack_clue(schedule, round_)
    return [stepper("round", msg("Round"), shown, go_to(round_ - 1), go_to(round_ + 1)), hint(clue)]
