"""What the tracker shows of a coach that plays along: its move, and its kingdom."""

from collections.abc import Iterator

from companion.coach.hint.from_draft import situation_in
from companion.coach.play.moving import with_move
from companion.coach.play.seat import is_coachs_turn, waits_for_line
from companion.coach.search.situation import Move
from companion.draft.log import Draft
from companion.draft.watching.memory import as_built
from companion.messages import msg, sentence
from ui.pages.coach.moving import board
from ui.pages.coach.playing.turns import THINKING, CoachsTurn
from ui.pages.draft.numbering import begin_numbering
from ui.session import Ask, Option, Session, View
from ui.session.ports import Failure
from ui.view.controls import Style, button
from ui.view.nodes import Text
from ui.view.parts import Part, card, column, hint, notice, row

_NEEDS_LINE = msg("Show the coach the new line: take a photo, or enter its dominoes.")


def coachs_task(session: Session, draft: Draft) -> str | None:
    """What the people at the table are to do for it, in its turn."""
    if not is_coachs_turn(draft):
        return None
    if waits_for_line(draft):
        return msg("The coach needs the line")
    if slot := coachs_slot(session, draft):
        return msg("Put the coach's king on place {slot}", slot=slot)
    return THINKING


def coachs_slot(session: Session, draft: Draft) -> int | None:
    """The one that it has chosen, from 1."""
    move = _move(session, draft)
    return move.slot + 1 if move and move.slot is not None else None


def coachs_turn(view: View, draft: Draft) -> Iterator[Part]:
    outcome = CoachsTurn.of(view.session).outcome_in(draft)
    if waits_for_line(draft):
        enter = button(
            "coachs-line", msg("Enter the new line"), view.action(begin_numbering), "hash"
        )
        yield notice("question", _NEEDS_LINE, enter)
    elif isinstance(outcome, Failure):
        yield notice("warning", sentence(outcome.message))
    elif slot := coachs_slot(view.session, draft):
        done = view.action(pick_for_coach, slot)
        yield button("coach-moved", msg("Done"), done, "check", Style.PRIMARY)


def coachs_kingdoms(view: View, draft: Draft) -> Iterator[Part]:
    for player in draft.coaches:
        move, colour = _move(view.session, draft), draft.players[player].colour
        new = None
        if move and player == draft.position.next:
            situation = situation_in(draft)
            new = {**situation.laid(move), **situation.thrown(move)}
        words = column(
            Text(msg("The coach plays {colour}", colour=colour), bold=True),
            hint(msg("Its kingdom grows here. Put its dominoes aside.")),
            gap=2,
        )
        yield card(row(board(as_built(draft, player), colour, new).high(130), words))


def pick_for_coach(session: Session, slot: int) -> None:
    """Move its king, and place its domino. Another slot than it chose is asked about first."""
    draft, navigator = session.tracker.require(), session.navigator
    move, chosen = _move(session, draft) or Move(), coachs_slot(session, draft)

    def make() -> None:
        session.tracker.step(
            lambda now: with_move(now, situation_in(now), move._replace(slot=slot - 1))
        )

    if isinstance(CoachsTurn.of(session).outcome_in(draft), Failure):
        session.tracker.step(lambda now: now.pick(slot))
    elif not chosen:
        navigator.toast(_NEEDS_LINE if waits_for_line(draft) else THINKING)
    elif slot == chosen:
        make()
    else:
        options = (
            Option("stay", msg("OK"), lambda: None),
            Option("overrule", msg("Put it on place {slot} all the same", slot=slot), make),
        )
        navigator.open(Ask(msg("The coach has chosen place {slot}", slot=chosen), options=options))


def _move(session: Session, draft: Draft) -> Move | None:
    outcome = CoachsTurn.of(session).outcome_in(draft)
    return outcome if isinstance(outcome, Move) else None
