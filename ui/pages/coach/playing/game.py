"""A game against the coach, on the screen."""

from collections.abc import Iterator
from functools import partial
from random import Random

from companion.coach.bits import Spot
from companion.coach.play.screen_game import ScreenGame
from companion.coach.search.situation import Move
from companion.draft.log import Draft
from companion.draft.watching.layouts import layout_of, without
from companion.draft.watching.memory import due_from, known, taken_by
from companion.messages import about, msg, sentence
from companion.scoring.score import score_kingdom
from ui.pages.coach.analysis.page import review_button
from ui.pages.coach.moving import Moving, board, line_to_pick
from ui.pages.coach.playing.turns import THINKING, CoachedPage, CoachsTurn
from ui.pages.common.storage_warning import storage_warning
from ui.session import Session, View
from ui.session.ports import Failure
from ui.session.saved.settings import Activity
from ui.shared.wording import round_of
from ui.view.controls import Style, button
from ui.view.nodes import Button, Group, Node, Text
from ui.view.parts import Part, column, heading, hint, notice, row
from ui.view.pieces import domino_picture, player_chip
from ui.view.scaffolds import staged, undo_button


class Playing(CoachedPage):
    keeps_awake = True
    spot: Spot | None = None
    watched: int | None = None
    """The rival whose kingdom is shown."""

    def show(self, view: View) -> Group:
        game = view.session.autosave.screen_game
        assert game, "Without one, the page is stale."
        position, shown = game.draft.position, game.person if self.watched is None else self.watched
        stage: Node = _kingdom(game, shown)
        parts: Iterator[Part]
        footer, room = list[Part](), 240.0
        if game.in_turn is None:
            title, parts = msg("The game is over"), _ending(view, game)
            footer = [review_button(view, game.result, game.draft)]
        else:
            title = round_of(position.round, position.schedule.rounds)
            title = msg("Last dominoes") if position.finished else title
            parts = _waiting(view, game, shown)
            if game.in_turn == game.person == shown:
                moving = Moving(view, game.situation, self.spot, partial(_move, view.session, game))
                stage, parts, room = moving.board(), moving.controls(), moving.room
        can_undo = len(game.draft.events) > position.schedule.kings or game.undone()
        return staged(
            view,
            title,
            stage,
            storage_warning(view),
            *parts,
            header=row(
                *(self._chip(view, game, at, shown) for at in range(len(game.draft.players)))
            ),
            footer=footer,
            actions=[undo_button(view.action(_undo, game) if can_undo else None)],
            least=room,
        )

    def draft_for_coach(self, session: Session) -> Draft | None:
        game = session.autosave.screen_game
        return game.draft if game and game.in_turn in game.draft.coaches else None

    def take_coachs_move(self, session: Session, move: Move) -> None:
        if game := session.autosave.screen_game:
            session.autosave.keep_screen_game(game.after(move))

    def is_stale(self, session: Session) -> bool:
        return session.autosave.screen_game is None

    def subject(self, session: Session) -> object:
        return session.autosave.screen_game

    def activity(self, session: Session) -> Activity:
        return "coach"

    def _chip(self, view: View, game: ScreenGame, at: int, shown: int) -> Button:
        player, score = game.draft.players[at], score_kingdom(game.kingdom(at), game.draft.rules)
        points = score.total if game.in_turn is None else score.base
        name = player.name if player.level or player.is_named else msg("You")
        watch = partial(view.navigator.choose, watched=None if at == game.person else at)
        label = about(name, str(points))
        return player_chip(f"player:{at}", player.colour, label, watch, chosen=at == shown)


def begin(session: Session, game: ScreenGame) -> None:
    session.autosave.keep_screen_game(game)
    session.navigator.return_to(Playing())
    session.navigator.replace_page(Playing())


def _move(session: Session, game: ScreenGame, move: Move) -> None:
    begin(session, game.after(move))


def _undo(session: Session, game: ScreenGame) -> None:
    begin(session, game.undone() or game)


def _play_again(session: Session, game: ScreenGame) -> None:
    begin(session, game.again(Random()))


def _kingdom(game: ScreenGame, player: int) -> Node:
    """With its latest domino outlined."""
    kingdoms = None, None, *(stage.kingdom for stage in game.draft.stages[player])
    before, now = map(layout_of, kingdoms[-2:])
    latest = without(now, before) if game.in_turn is not None else {}
    return board(now, game.draft.players[player].colour, latest)


def _waiting(view: View, game: ScreenGame, shown: int) -> Iterator[Part]:
    if isinstance(failure := CoachsTurn.of(view.session).outcome_in(game.draft), Failure):
        yield notice("warning", sentence(failure.message))
    elif game.in_turn == game.person:
        back = partial(view.navigator.choose, watched=None)
        yield button("own-kingdom", msg("It is your turn"), back, "king", Style.PRIMARY)
    else:
        yield column(Text(THINKING, bold=True, centred=True)).announced()
    if game.situation.line:
        yield line_to_pick(game.situation, None)
    for each in known(taken_by(game.draft, shown)[len(due_from(game.draft, shown)) :]):
        if not game.draft.position.finished:
            yield row(
                domino_picture(*each.halves).high(24).wide(48), hint(msg("Still to be placed"))
            )


def _ending(view: View, game: ScreenGame) -> Iterator[Part]:
    result = game.result
    has_won = game.draft.players[game.person].colour in [each.colour for each in result.winners]
    headline = msg("You win!") if has_won else msg("The coach wins.")
    words = heading(headline, centred=True), Text(result.announcement, centred=True)
    yield column(*words, gap=0).announced()
    yield button("play-again", msg("Play again"), view.action(_play_again, game), "dice")
    yield hint(msg("Games on the screen stay out of the history."), centred=True)
