"""The review of a game: one large kingdom, a move at a time, and then its ending."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import field
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from companion import Colour, Result, Rules
from companion.boxes.records import Box
from companion.coach.progress import Report
from companion.coach.scope import can_coach
from companion.coach.search.situation import Move
from companion.draft.line import Slot, kings_on
from companion.draft.log import Draft
from companion.history.game import SavedGame, now
from companion.messages import msg, plural
from ui.pages.coach.analysis.chart import standing_chart
from ui.pages.coach.analysis.ending import Ending
from ui.pages.coach.analysis.puzzles import open_puzzles
from ui.pages.coach.analysis.trying import TRY_A_MOVE, Trying
from ui.pages.coach.analysis.values import judgement, moves_with_values
from ui.pages.coach.moving import board
from ui.pages.common.long_work import LongWork
from ui.session import Page, Service, Session, View
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.shared.wording import NOT_TRACKED, WORKED_OUT, round_of
from ui.view.controls import Style, button, key_button
from ui.view.nodes import Action, Button, Group, Node, Text
from ui.view.parts import Part, card, column, grid, hint, icon, notice, row
from ui.view.pieces import domino_picture, king, player_chip
from ui.view.scaffolds import staged

if TYPE_CHECKING:
    from companion.coach.review.review import KingdomReview, Review
    from companion.coach.review.turns import PastTurn


class Story(NamedTuple):
    """One player's game."""

    name: str
    colour: Colour | None
    turns: Sequence[PastTurn]
    reviewed: KingdomReview | None = None
    """None where the coach cannot judge."""

    @property
    def last_step(self) -> int:
        """The ending comes after the turns."""
        return len(self.turns) if self.reviewed else max(len(self.turns) - 1, 0)


class Analysis(Page):
    stories: Sequence[Story] = field(repr=False)
    rules: Rules
    draft: Draft | None
    shown: int
    """The index of a story."""
    step: int
    notes: Sequence[str] = ()
    think_longer: Action | None = None
    """Set if the time ran out."""
    previewed: Move | None = None
    ending: Ending = Ending()

    def show(self, view: View) -> Group:
        story = self.stories[self.shown]
        own, step = story.reviewed, min(self.step, story.last_step)
        stage: Node
        if own and step == story.last_step:
            stage, where = self.ending.board(own), msg("The end")
            longer = button(
                "think-longer", msg("Let it think for longer"), self.think_longer, "clock"
            )
            parts = [*self._summary(view, own), *self.ending.parts(view, own)]
            parts += [longer] if self.think_longer else []
        elif self.draft and story.turns:
            turn, rounds = story.turns[step], self.draft.position.schedule.rounds
            laid = (
                turn.situation.laid(self.previewed) if turn.situation and self.previewed else None
            )
            stage = board(turn.before or {}, story.colour, laid or turn.laid)
            where = round_of(turn.round, rounds) if turn.round <= rounds else msg("Last dominoes")
            parts = [*self._turn(view, story, step), _line(self.draft, turn)]
        else:
            stage, where, parts = board({}, story.colour), msg("The end"), [hint(NOT_TRACKED)]
        reviewed = [each.reviewed for each in self.stories if each.reviewed]
        steps = [
            key_button(
                "previous", msg("Previous move"), self._going_to(view, step - 1), "previous"
            ),
            column(Text(where, size=16, bold=True, centred=True)).announced(),
            key_button("next", msg("Next move"), self._going_to(view, step + 1), "next"),
        ]
        return staged(
            view,
            msg("Review") if reviewed else msg("Replay"),
            stage,
            *(notice("question", note) for note in self.notes),
            *parts,
            standing_chart(reviewed, own) if own else None,
            header=self._chips(view, step) if len(self.stories) > 1 else None,
            footer=steps if story.turns else (),
            least=max(160, min(view.width - 16, view.height * 0.38)),
        )

    def game_box(self, session: Session) -> Box:
        return self.rules.box

    def _going_to(self, view: View, step: int) -> Action | None:
        is_there = 0 <= step <= self.stories[self.shown].last_step
        return partial(view.navigator.choose, step=step, previewed=None) if is_there else None

    def _chips(self, view: View, step: int) -> Group:
        is_at_the_end = step == self.stories[self.shown].last_step

        def chip(at: int, story: Story) -> Button:
            own_step = story.last_step if is_at_the_end else step
            show = partial(
                view.navigator.choose, shown=at, step=own_step, previewed=None, ending=Ending()
            )
            return player_chip(
                f"player:{at}", story.colour, story.name, show, chosen=at == self.shown
            )

        chips = [chip(*each) for each in enumerate(self.stories)]
        return grid(min(len(chips), 6), chips, gap=4)

    def _summary(self, view: View, own: KingdomReview) -> Iterator[Part]:
        if not (summary := words.about_moves(own)):
            return
        report = Report.on(own, now())
        of_player = open_puzzles(view.session, report.name) if report else []
        puzzles = [each for each in of_player if report and each.report.identity == report.identity]
        label = plural("Solve {count} puzzle", "Solve {count} puzzles", len(puzzles))
        yield card(
            Text(summary, bold=True),
            row(
                button("first-move", msg("Move by move"), self._going_to(view, 0)),
                bool(puzzles)
                and button("puzzles", label, view.opening(puzzles[0]), style=Style.PRIMARY),
                align="fill",
            ),
        )

    def _turn(self, view: View, story: Story, step: int) -> Iterator[Part]:
        own, turn = story.reviewed, story.turns[step]
        if turn.before is None:
            yield hint(msg("The app did not see this kingdom at the time."))
        if not own or not (verdict := own.verdicts.get(step)):
            if own:
                yield hint(words.OUT_OF_TIME if turn.situation else words.NOT_JUDGED)
            return

        def preview(move: Move) -> None:
            view.navigator.choose(previewed=move)

        yield judgement(verdict, self.previewed)
        if turn.domino and not turn.laid:
            picture = domino_picture(*turn.domino.halves).high(24).wide(48)
            yield row(picture, hint(msg("It fits nowhere, so it is discarded.")))
        yield from moves_with_values(verdict, self.previewed, preview, msg("Played"))
        later = next((at for at in own.slips if at > step), None)
        trying = Trying(verdict.situation, own.softening, verdict.is_close)
        yield row(
            button("try", TRY_A_MOVE, view.opening(trying)),
            later is not None
            and button("next-slip", msg("Next slip"), self._going_to(view, later)),
            align="fill",
        )


class _LatestReview(Service):
    """Spares the wait, and any other finding, when a review is opened again."""

    of_game: tuple[Result, Draft | None] | None = None
    found: Review | None = None
    patience = 1


def review_button(
    view: View, result: Result, draft: Draft | None, played_at: datetime | None = None
) -> Button:
    ask = view.action(_review, result, draft, played_at)
    return button("review", msg("What could we have scored?"), ask, "bulb")


def replay(session: Session, game: SavedGame, draft: Draft) -> None:
    """Begin at the first move. A game that the coach cannot review shows just the moves."""
    from companion.coach.review.turns import Replay  # Late, for a quick launch.

    if game.entries and can_coach(game.rules):
        _review(session, game.result, draft, game.played_at, from_the_start=True)
        return
    replayed = Replay(draft, {})
    stories = [Story(p.name, p.colour, replayed.turns_of(at)) for at, p in enumerate(draft.players)]
    session.navigator.open(Analysis(stories, draft.rules, draft, shown=0, step=0))


def _review(
    session: Session,
    result: Result,
    draft: Draft | None,
    played_at: datetime | None,
    *,
    from_the_start: bool = False,
    patience: int = 1,
) -> None:
    from companion.coach.review.review import review  # Late, for a quick launch.

    latest = _LatestReview.of(session)

    def show(found: Review) -> None:
        kingdoms = found.kingdoms
        if reports := [*filter(None, (Report.on(own, played_at or now()) for own in kingdoms))]:
            session.autosave.write(lambda store: store.reports.keep(*reports))
        stories = [
            Story(own.standing.name, own.standing.colour, own.turns, own) for own in kingdoms
        ]
        first = min(kingdoms, key=lambda own: (own.is_coach, not own.best, own.standing.place))
        at = kingdoms.index(first)
        step = 0 if from_the_start else stories[at].last_step
        longer = partial(_review, session, result, draft, played_at, patience=4 * latest.patience)
        think_longer = longer if found.is_cut_short else None
        session.navigator.return_from(Analysis)
        session.navigator.open(
            Analysis(stories, found.rules, draft, at, step, found.notes, think_longer)
        )

    def keep(found: Review) -> None:
        latest.of_game, latest.found, latest.patience = (result, draft), found, patience
        show(found)

    if latest.found and latest.of_game == (result, draft) and latest.patience >= patience:
        show(latest.found)
    else:
        LongWork.of(session).think(
            msg("Review"), partial(review, result, draft, patience=patience), keep
        )


def _line(draft: Draft, turn: PastTurn) -> Part:
    if not kings_on(turn.line):
        return None
    slots = (_slot(draft, slot, is_own=at == turn.slot) for at, slot in enumerate(turn.line))
    caption = msg("Who took which domino, from the lowest number on.")
    is_guessed = any(slot.is_guess for slot in turn.line)
    return card(hint(WORKED_OUT if is_guessed else caption), row(*slots, gap=2, align="top"), gap=4)


def _slot(draft: Draft, slot: Slot, *, is_own: bool) -> Group:
    player, domino = None if slot.king is None else draft.players[slot.king], slot.domino
    shown = column(
        domino_picture(*domino.halves).high(30) if domino and domino.certain else None,
        king(player.colour, 24) if player else icon("minus", 24, theme.MUTED),
        Text(player.name if player else msg("Nobody"), size=12, centred=True, one_line=True),
        gap=2,
        pad=2,
    )
    return shown.filled(theme.PAGE, radius=8, rim=theme.INK) if is_own else shown
