"""What the tour needs of the app beyond its screens. This also runs inside the static site.

So it imports no library, and each function takes the session and plain values, as JSON has them.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from random import Random
from typing import Any, TypeVar

from companion import Colour, Entry, Game, Question, QuestionKind, Rules
from companion.coach.play.screen_game import ScreenGame
from companion.coach.review.verdict import judge_move
from companion.coach.search.situation import Move
from companion.coach.thinking import conclude, unhurried
from companion.draft.log import Draft
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.history.store import Store
from companion.players import Player
from tools.filming.script import Moment, play
from tools.filming.views import watched
from tools.play import play_game
from ui.pages.coach.analysis.trying import Trying
from ui.pages.coach.playing.game import begin
from ui.pages.scoring.counting.pages import Counting
from ui.pages.scoring.scores import Scores
from ui.session import GamePage, Session
from ui.session.presenter import Presenter, Screen
from ui.view.grids import Painter
from ui.view.nodes import LongList, Modal, Node
from ui.view.photos import Viewfinder
from ui.web.encoding import all_cells

NAMES = {Colour.BLUE: "Ann", Colour.GREEN: "Bob", Colour.PINK: "Zoë", Colour.YELLOW: "Grandpa"}

Kind = TypeVar("Kind", bound=Node)


def page_name(session: Session) -> str:
    return type(session.navigator.page).__name__


def seat(session: Session, name: str) -> int:
    if not isinstance(page := session.navigator.page, GamePage):
        raise LookupError(f"{page} shows no table")
    return {each.name: each.seat for each in page.editor.game.result.standings}[name]


def likeliest_answer(session: Session, kinds: Sequence[str]) -> str | None:
    """The id of its button, if the scores in view are asking a question of one of these kinds."""
    if not (question := question_in_view(session)) or question.kind not in kinds:
        return None
    control = "face" if question.kind is QuestionKind.SQUARE else "answer"
    return f"{control}:{question.answers[0].id}"


def exercise(session: Session) -> dict[str, Any]:
    """The territory that is being counted."""
    page = session.navigator.page
    if not isinstance(page, Counting) or not page.exercise:
        raise LookupError(f"{page} shows no exercise")
    territory = page.exercise.territory
    return {"size": territory.size, "points": territory.points, "cells": sorted(territory.cells)}


def ticked(session: Session) -> dict[str, bool]:
    return {each: each in session.settings.players for each in session.settings.rules.colours}


def last_winner(session: Session) -> str:
    return max(session.autosave.store.games.all(), key=lambda game: game.id).winners[0].name


def cell_ids(session: Session, cells: Sequence[Sequence[int]]) -> list[str]:
    """What the page calls some cells of the grid in view."""
    (painter,) = nodes_of(Presenter(session).present(360, 640), Painter)
    return [f"{painter.id}:{all_cells(painter).index((row, column))}" for row, column in cells]


def list_in_view(session: Session) -> tuple[str, int]:
    """The id and the length of the long list."""
    (listed,) = nodes_of(Presenter(session).present(360, 640), LongList)
    return listed.id, listed.count


def set_up(session: Session, names: Mapping[str, str]) -> None:
    players = {Colour(colour): name for colour, name in names.items()}
    remember = session.autosave.remember
    session.perform(lambda: remember(names=players, playing=(*players,), set_up=True))


def play_on(session: Session, start: int, stop: int, kingdoms: bool) -> None:
    """Have the tracker see some moments of the `watched_game`."""
    moments = watched_game()[start:stop]
    session.perform(
        lambda: session.tracker.step(partial(watched, moments=moments, kingdoms=kingdoms))
    )


def deal_again(session: Session, seed: int) -> None:
    """Give the game on the screen a deal that is known."""
    game = _screen_game(session)
    session.perform(lambda: begin(session, game.again(Random(seed))))


def in_turn(session: Session) -> str | None:
    """Who is to move on the screen: "person" or "coach"."""
    game = _screen_game(session)
    return None if game.in_turn is None else "person" if game.in_turn == game.person else "coach"


def move_to_make(session: Session, is_good: bool) -> dict[str, Any]:
    """For the turn in view: the cells to stroke, and the button to tap then."""
    page = session.navigator.page
    situation = page.situation if isinstance(page, Trying) else _screen_game(session).situation
    move = Move(next(iter(situation.spots), None), next(iter(situation.free_slots), None))
    if is_good:
        move = conclude(unhurried(judge_move(situation, move))).options[0].move
    button = "place" if move.slot is None else f"pick:{move.slot + 1}"
    return {"cells": list(situation.laid(move)), "button": button}


def _screen_game(session: Session) -> ScreenGame:
    if not (game := session.autosave.screen_game):
        raise LookupError("no game is on the screen")
    return game


def add_games(session: Session, count: int) -> None:
    session.perform(lambda: fill_history(session.autosave.store, count))


def question_in_view(session: Session) -> Question[Game] | None:
    page = session.navigator.page
    game = page.editor.game if isinstance(page, Scores) else None
    return next(iter(game.result.questions), None) if game and game.entries else None


def nodes_of(screen: Screen, kind: type[Kind]) -> list[Kind]:
    layers = list(screen.layers.values())
    reachable = [layer for layer in layers if isinstance(layer, Modal)] or layers
    nodes = [node for layer in reachable for node in layer.walk()]
    captions = [node.overlay().caption for node in nodes if isinstance(node, Viewfinder)]
    nodes += (node for caption in captions for node in caption.walk())
    return [node for node in nodes if isinstance(node, kind)]


@cache
def watched_game() -> list[Moment]:
    """A game of the four players, whose lines and kingdoms `make_photos` shows."""
    return play(Draft.start([Player(name, colour) for colour, name in NAMES.items()]), Random(3))


def fill_history(store: Store, games: int) -> None:
    random, start = Random(3), datetime(2026, 3, 1, 19).astimezone()
    tables = [play_game(4, 5, random) for _ in range(min(games, 8 if games < 1000 else 100))]
    with store.database.writing():
        for number in range(games):
            seats = zip(random.sample(random.choice(tables), 4), NAMES.items(), strict=True)
            entries = [Entry(kingdom, name, colour=colour) for kingdom, (colour, name) in seats]
            store.games.add(SavedGame.of(entries, Rules(), start + timedelta(days=number)))
        if games > 1:
            latest = store.games.select().part(0, 2)
            store.dynasties.start(Dynasty.of(list(NAMES.values())), list(latest)[::-1])
