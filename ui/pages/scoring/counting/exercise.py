"""One territory as an exercise: count its squares, count its crowns, and multiply."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion import Kingdom
from companion.messages import Message, msg
from companion.pieces.kingdom import Cell
from companion.pieces.territories import Territory


class Task(Enum):
    SQUARES = auto()
    CROWNS = auto()
    PRODUCT = auto()
    DONE = auto()


@dataclass(frozen=True)
class Exercise:
    kingdom: Kingdom
    territory: Territory
    squares: tuple[Cell, ...] = ()
    """Those that were tapped, in turn."""
    crowns: tuple[Cell, ...] = ()
    """A square for each crown that was tapped."""
    answers: tuple[int, ...] = ()
    has_missed: bool = False
    """Whether the latest tap found nothing to count."""

    @property
    def task(self) -> Task:
        if len(self.squares) < self.territory.size:
            return Task.SQUARES
        if self.uncounted_crowns:
            return Task.CROWNS
        return Task.DONE if self.territory.points in self.answers else Task.PRODUCT

    @property
    def uncounted_crowns(self) -> Counter[Cell]:
        squares = self.kingdom.squares
        crowns = Counter({cell: squares[cell].free_crowns for cell in sorted(self.territory.cells)})
        return crowns - Counter(self.crowns)

    @property
    def crowns_so_far(self) -> int:
        """With any that are not printed, such as the queen."""
        return self.territory.crowns - self.uncounted_crowns.total()

    @property
    def needs_help(self) -> bool:
        return self.task is Task.PRODUCT and bool(self.answers)

    @property
    def choices(self) -> list[int]:
        """The product, and two that a child may come to. It is not always in the same place."""
        size, crowns, points = self.territory.size, self.territory.crowns, self.territory.points
        slips = [size + crowns, points + size, points - size, points + 1, points + 2]
        wrong = [each for each in dict.fromkeys(slips) if each > 0 and each != points]
        choices = sorted([points, *wrong[:2]])
        turn = (size + crowns) % len(choices)
        return choices[turn:] + choices[:turn]

    @property
    def prompt(self) -> Message:
        size, crowns = self.territory.size, self.territory.crowns
        match self.task:
            case Task.SQUARES | Task.CROWNS if self.has_missed:
                return msg("Not that one. Tap a square with a question mark.")
            case Task.SQUARES:
                return msg("Tap each marked square, and count.")
            case Task.CROWNS:
                return msg("Now tap once for each crown, and count.")
            case Task.PRODUCT if self.needs_help:
                return msg("Not yet. Each crown gives one row. Count all the squares.")
            case Task.PRODUCT:
                return msg("How much is {squares} times {crowns}?", squares=size, crowns=crowns)
        return msg(
            "Yes! {squares} times {crowns} is {points}.",
            squares=size,
            crowns=crowns,
            points=self.territory.points,
        )

    @property
    def spoken(self) -> str:
        """While something is being counted, just its number."""
        if self.has_missed:
            return self.prompt
        if self.task is Task.SQUARES and self.squares:
            return str(len(self.squares))
        if self.task is Task.CROWNS and self.crowns:
            return str(self.crowns_so_far)
        return self.prompt

    def tapped(self, cells: Iterable[Cell]) -> "Exercise":
        """Count what a tap or a stroke has touched. One that ends the squares counts no crown."""
        touched = dict.fromkeys(cell for cell in cells if cell in self.territory.cells)
        if self.task is Task.SQUARES:
            new = [cell for cell in touched if cell not in self.squares]
            return replace(self, squares=(*self.squares, *new), has_missed=not new)
        new = [cell for cell in touched if self.uncounted_crowns[cell]]
        return replace(self, crowns=(*self.crowns, *new), has_missed=not new)

    def all_counted(self) -> "Exercise":
        squares = tuple(dict.fromkeys((*self.squares, *sorted(self.territory.cells))))
        return replace(
            self,
            squares=squares,
            crowns=(*self.crowns, *self.uncounted_crowns.elements()),
            has_missed=False,
        )

    def answered(self, number: int) -> "Exercise":
        return replace(self, answers=(*self.answers, number))
