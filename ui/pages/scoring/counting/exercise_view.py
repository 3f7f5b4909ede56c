"""Shows an exercise, so that it can be done from its pictures alone."""

from collections.abc import Callable, Iterator
from functools import partial

from companion import Colour, Square
from companion.messages import msg
from companion.pieces.kingdom import Cell
from ui.pages.kingdom.boards import painter_of, tiles_of
from ui.pages.scoring.counting.exercise import Exercise, Task
from ui.session import Sheet, View
from ui.shared import theme
from ui.view.controls import Style, button, key_button
from ui.view.grids import Marks, Tile, Tiles
from ui.view.nodes import Group, Node, Text
from ui.view.parts import Part, column, grid, icon, row
from ui.view.scaffolds import sheet

TO_TAP = "?"
_MOST_DIGITS = 3

Change = Callable[[Exercise], object]


def picture(exercise: Exercise, castle: Colour | None, change: Change) -> Tiles:
    """The kingdom with its territory lit up or, after a wrong answer, its squares in rows."""
    if exercise.needs_help:
        return _in_rows(exercise)
    marks = Marks(lit=exercise.territory.cells, labels=_labels(exercise))
    tiles = tiles_of(exercise.kingdom.filled, castle, marks)
    if exercise.task not in (Task.SQUARES, Task.CROWNS):
        return tiles
    return painter_of(tiles, lambda cells: change(exercise.tapped(cells)), lambda _: tiles.faces)


def controls(view: View, exercise: Exercise, change: Change) -> Iterator[Part]:
    yield _sum(exercise)
    if exercise.task is Task.PRODUCT:
        yield _answers(view, exercise, change)
    symbol = "check" if exercise.task is Task.DONE else "pointer"
    yield row(icon(symbol, 22, theme.GOOD), Text(exercise.prompt, size=14, bold=True)).announced()


def _labels(exercise: Exercise) -> dict[Cell, str]:
    if exercise.task is Task.CROWNS:
        first = exercise.crowns_so_far - len(exercise.crowns) + 1
        counted = {cell: str(number) for number, cell in enumerate(exercise.crowns, start=first)}
        return counted | {c: TO_TAP * left for c, left in exercise.uncounted_crowns.items()}
    counted = {cell: str(number) for number, cell in enumerate(exercise.squares, start=1)}
    return dict.fromkeys(exercise.territory.cells, TO_TAP) | counted


def _in_rows(exercise: Exercise) -> Tiles:
    """A row of squares for each crown. Each ends in the count so far, and the last in a "?"."""
    territory = exercise.territory
    rows, columns = range(territory.crowns), range(territory.size)
    faces = {(r, c): Square(territory.terrain, crowns=int(c == 0)) for r in rows for c in columns}
    labels = {(r, columns[-1]): str((r + 1) * territory.size) for r in rows}
    if len(exercise.answers) == 1:
        labels[rows[-1], columns[-1]] = TO_TAP
    return Tiles(rows, columns, faces=faces, marks=Marks(labels=labels))


def _sum(exercise: Exercise) -> Group:
    """Squares × crowns = points, with a frame around the figure that is due."""
    task, territory = exercise.task, exercise.territory

    def figure(symbol: Node, number: int | None, due: Task) -> Group:
        words = Text(TO_TAP if number is None else str(number), size=24, bold=True, snug=True)
        shown = row(symbol, words, gap=4, pad=(4, 6))
        if task is due:
            return shown.filled(theme.GOLD, radius=12, rim=theme.INK)
        return shown.filled(theme.CARD, radius=12)

    def sign(words: str) -> Text:
        return Text(words, size=22, bold=True, centred=True).wide(16)

    crowns = None if task is Task.SQUARES else exercise.crowns_so_far
    return row(
        figure(Tile(Square(territory.terrain)).square(26), len(exercise.squares), Task.SQUARES),
        sign("×"),
        figure(icon("crown", 26), crowns, Task.CROWNS),
        sign("="),
        figure(icon("star", 22), territory.points if task is Task.DONE else None, Task.PRODUCT),
        gap=2,
    )


def _answers(view: View, exercise: Exercise, change: Change) -> Group:
    def answer(number: int) -> None:
        change(exercise.answered(number))

    choices = (
        button(
            f"product:{each}",
            str(each),
            None if each in exercise.answers else partial(answer, each),
            large=not view.low,
        )
        for each in exercise.choices
    )
    question = f"{exercise.territory.size} × {exercise.territory.crowns} ="
    pad = key_button("pad", msg("Type the answer"), view.opening(Pad(question, answer)), "hash")
    return row(*choices, pad, gap=6, align="fill")


class Pad(Sheet):
    """Takes a number on large keys."""

    question: str
    accept: Callable[[int], object]
    digits: str = ""

    def show(self, view: View) -> Group:
        def typed(digits: str) -> None:
            self.digits = digits[:_MOST_DIGITS]

        def key(digit: str) -> Node:
            return button(f"key:{digit}", digit, lambda: typed(self.digits + digit)).repeating()

        def done() -> None:
            view.navigator.close_sheet()
            self.accept(int(self.digits))

        keys = [
            *map(key, "123456789"),
            button("clear", msg("Clear"), partial(typed, "") if self.digits else None),
            key("0"),
            button("ok", msg("OK"), done if self.digits else None, "check", Style.PRIMARY),
        ]
        shown = column(Text(self.digits or TO_TAP, size=28, bold=True, centred=True)).announced()
        return sheet(view, self.question, shown, grid(4 if view.low else 3, keys, gap=6))
