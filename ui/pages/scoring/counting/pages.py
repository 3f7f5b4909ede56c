"""Each player counts their kingdom, and then the places are revealed from the last to the first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion import Game, Standing
from companion.messages import Message, about, msg, n_points, paragraph
from companion.pieces.territories import Territory
from companion.score_row import ScoreRow
from ui.pages.kingdom.boards import painter_side, tiles_of
from ui.pages.scoring.counting import exercise_view
from ui.pages.scoring.counting.exercise import Exercise, Task
from ui.session import GameEditor, GamePage, Session, View
from ui.session.editor import Counted
from ui.shared import theme
from ui.shared.score_sheet import place_for_sum
from ui.shared.wording import verdict
from ui.view.controls import Style, button
from ui.view.grids import Marks
from ui.view.nodes import Action, Button, Cheer, Group, Node, Text
from ui.view.parts import column, hint, icon, row
from ui.view.pieces import king
from ui.view.scaffolds import page, staged


class _AboutOneResult(GamePage):
    passing = True
    game: Game
    """As it was when the counting began."""

    def is_stale(self, session: Session) -> bool:
        return self.editor.game != self.game or self.editor.counted.is_revealed


class Counting(_AboutOneResult):
    keeps_awake = True
    seats: Sequence[int]
    """Those that are still to be counted. The first is in view."""
    done: int = 0
    """How many of its territories are counted."""
    exercise: Exercise | None = None
    """None once all of them are."""

    @classmethod
    def of(cls, editor: GameEditor, seats: Sequence[int]) -> "Counting":
        own = _standing(editor.game, seats[0])
        done = editor.counted.territories.get(own.seat, 0)
        left = _territories(own)[done:]
        exercise = Exercise(own.kingdom, left[0]) if left else None
        return cls(editor, editor.game, seats, done, exercise)

    def show(self, view: View) -> Group:
        own, exercise = _standing(self.game, self.seats[0]), self.exercise
        skip = skip_button(view, self.editor)
        if not exercise:
            go_on = view.action(_count_next, self.editor, self.seats[1:])
            return staged(
                view, own.name, _with_sums(own), *_adding_up(own), footer=[skip, next_button(go_on)]
            )

        def change(exercise: Exercise) -> None:
            view.navigator.choose(exercise=exercise)

        # Next keeps its place while it is off, or a second tap there would show the winner.
        is_done, forward = exercise.task is Task.DONE, next_button(None)
        if is_done:
            forward = next_button(view.action(self._go_on))
        elif exercise.task is not Task.PRODUCT:
            forward = button(
                "counted", msg("Count for me"), partial(change, exercise.all_counted())
            )
        counted = _territories(own)[: self.done + is_done]
        return staged(
            view,
            own.name,
            exercise_view.picture(exercise, own.colour, change),
            *exercise_view.controls(view, exercise, change),
            bool(counted) and _running_sum([each.points for each in counted]),
            footer=[skip, forward],
            least=painter_side(view, tiles_of(own.kingdom.filled, None)),
        )

    def spoken(self, session: Session) -> str | None:
        own = _standing(self.game, self.seats[0])
        if not self.exercise:
            return _total(own)
        is_first = not self.done and not self.exercise.squares
        return about(own.name, self.exercise.prompt) if is_first else self.exercise.spoken

    def _go_on(self, session: Session) -> None:
        counted = self.editor.counted
        done = {**counted.territories, self.seats[0]: self.done + 1}
        self.editor.counted = replace(counted, territories=done)
        session.navigator.replace_page(Counting.of(self.editor, self.seats))


class Revealing(_AboutOneResult):
    shown: int = 0
    """How many places are revealed, from the last. Those who share one come together."""

    @property
    def _places(self) -> list[int]:
        return sorted({each.place for each in self.game.result.standings}, reverse=True)

    def show(self, view: View) -> Group:
        result, revealed = self.game.result, self._places[: self.shown]
        is_over = 1 in revealed
        if is_over:
            see = view.action(_reveal, self.editor)
            footer = [button("scores", msg("See the scores"), see, "crown", Style.PRIMARY)]
        else:
            more = partial(view.navigator.choose, shown=self.shown + 1)
            footer = [skip_button(view, self.editor), next_button(more)]
        return page(
            view,
            msg("Who has won?"),
            is_over and _celebration(*verdict(result)),
            column(
                *(_place(each, is_revealed=each.place in revealed) for each in result.ranking)
            ).announced(),
            not is_over
            and hint(msg("Tap Next to uncover the places, from the last."), centred=True),
            footer=footer,
        )

    def spoken(self, session: Session) -> str | None:
        if not self.shown:
            return msg("Who has won?")
        result, place = self.game.result, self._places[self.shown - 1]
        if place == 1:
            return result.announcement
        return paragraph(*(_total(each) for each in result.ranking if each.place == place))


def begin_counting(session: Session, editor: GameEditor, seats: Sequence[int]) -> None:
    first = Counting.of(editor, seats) if seats else Revealing(editor, editor.game)
    session.navigator.open(first)


def skip_button(view: View, editor: GameEditor) -> Button:
    return button("skip", msg("Show the winner"), view.action(_reveal, editor))


def next_button(action: Action | None) -> Button:
    return button("next", msg("Next"), action, "next", Style.PRIMARY)


def _count_next(session: Session, editor: GameEditor, seats: Sequence[int]) -> None:
    session.navigator.back()
    begin_counting(session, editor, seats)


def _reveal(session: Session, editor: GameEditor) -> None:
    editor.counted = Counted(is_revealed=True)
    session.return_to_overview(editor)


def _standing(game: Game, seat: int) -> Standing:
    return next(each for each in game.result.standings if each.seat == seat)


def _territories(own: Standing) -> list[Territory]:
    """Those that score, the easiest first."""
    return [each for each in reversed(own.score.territories) if each.points]


def _total(own: Standing) -> Message:
    return msg("{name} scores {points}.", name=own.name, points=n_points(own.score.total))


def _running_sum(points: Sequence[int]) -> Group:
    words = " + ".join(map(str, points)) + (f" = {sum(points)}" if points[1:] else "")
    return row(icon("star", 20), Text(words, size=17, bold=True, snug=True), gap=6)


def _with_sums(own: Standing) -> Node:
    territories = _territories(own)
    labels = {place_for_sum(each, own.kingdom): str(each.points) for each in territories}
    marks = Marks(territories=[each.cells for each in territories], labels=labels)
    return tiles_of(own.kingdom.filled, own.colour, marks)


def _adding_up(own: Standing) -> list[Node]:
    def bonus(line: ScoreRow) -> Group:
        return row(
            icon("flag", 20), Text(line.caption), Text(f"+{line.points}", bold=True).wide(44)
        )

    points = [each.points for each in _territories(own)] + [b.points for b in own.score.bonuses]
    total = row(king(own.colour), Text(_total(own), size=18, bold=True)).announced()
    adding = _running_sum(points) if points else hint(msg("No crowns, so no points."))
    return [total, adding, *map(bonus, own.score.bonuses)]


def _place(own: Standing, *, is_revealed: bool) -> Group:
    if not is_revealed:
        return row(icon("question", 32, theme.MUTED), pad=12).filled(theme.TABLE, radius=16)
    return row(
        Text(str(own.place), size=22, bold=True, centred=True).wide(24),
        king(own.colour),
        Text(own.name, size=20, bold=True, one_line=True),
        own.place == 1 and icon("crown", 28, theme.DARK_GOLD),
        Text(str(own.score.total), size=24, bold=True, centred=True).wide(52),
        pad=12,
    ).filled(theme.CARD, radius=16, lip=2)


def _celebration(headline: str, reason: str) -> Group:
    symbols = "star", "star", "crown", "star", "star"
    parts = tuple(icon(name, 56 if name == "crown" else 32, theme.GOLD) for name in symbols)
    stars = Cheer(parts, padding=(0, 8, 0, 0))  # They hop into that room.
    return column(
        stars,
        Text(headline, size=26, bold=True, colour=theme.GOLD, centred=True, level=2),
        Text(reason, colour=theme.CREAM, centred=True),
        pad=16,
    ).filled(theme.PLUM, radius=18, lip=3)
