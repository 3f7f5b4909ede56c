"""Knows sums, averages and the like by their numbers, where no word names them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise
from statistics import fmean, median
from typing import TypeAlias

Points: TypeAlias = Sequence[float | None]
"""The numbers of a row or a column, with None where it is blank."""

_ROUNDING = 0.51
_MOST_COLUMNS_PAIRED = 12
_SPREADS: list[Callable[[list[float]], float]] = [
    lambda numbers: max(numbers) - min(numbers),
    lambda numbers: max(numbers) - sorted(numbers)[-2:][0],
]
_FIGURES: list[Callable[[list[float]], float]] = [fmean, max, min, len, *_SPREADS]


@dataclass
class Sums:
    """The sum of each player's points in some games."""

    games: int = 0
    points: dict[int, float] = field(default_factory=dict)

    def add(self, game: Points) -> None:
        self.games += 1
        for at, points in enumerate(game):
            self.points[at] = self.points.get(at, 0) + (points or 0)

    def match(self, row: Points) -> bool:
        return self.games > 0 and all(
            points is None or points == self.points.get(at) for at, points in enumerate(row)
        )


def sums_up(row: Points, games: Sequence[Points]) -> bool:
    """Tell whether a row has each player's sum, average, best, worst, games or wins."""
    if len(games) < 2:
        return False
    shown = [(at, points) for at, points in enumerate(row) if points is not None]
    played = {at: given([game[at] for game in games]) for at, _ in shown}
    bests = [max(given(game)) for game in games]

    def wins(at: int) -> int:
        return sum(game[at] == best for game, best in zip(games, bests, strict=True))

    figures: list[Callable[[list[float]], float]] = [sum, median, *_FIGURES]
    return all(points == wins(at) for at, points in shown) or any(
        all(
            abs(points - (figure(played[at]) if played[at] else 0)) < _ROUNDING
            for at, points in shown
        )
        for figure in figures
    )


def is_out_of_scale(row: Points, games: Sequence[Points]) -> bool:
    """Tell whether a row's numbers are far above or below the points of every game."""
    if len(games) < 2:
        return False
    before = [points for game in games for points in given(game)]
    numbers = given(row)
    is_high = fmean(numbers) > max(1.5 * max(before), 2.5 * fmean(before))
    return is_high or max(numbers) < min(before) / 3


def adds_up(column: Points, others: Sequence[Points]) -> bool:
    """Tell whether a column has the sum of some others, in every row."""
    return _follows_from(column, others, sum)


def is_figure_of(column: Points, others: Sequence[Points]) -> bool:
    """Tell whether a column has the average, best, margin or running sum of some others."""
    running = (list(accumulate(points or 0 for points in other)) for other in others)
    return any(_follows_from(column, others, figure) for figure in _FIGURES) or any(
        len(given(column)) > 1 and all(a in (None, b) for a, b in zip(column, sums, strict=True))
        for sums in running
    )


def is_spread_of(column: Points, others: Sequence[Points]) -> bool:
    """Tell whether a column has the winner's lead over the second or the last."""
    return any(_follows_from(column, others, spread) for spread in _SPREADS)


def is_margin(column: Points, before: Sequence[Points], after: Sequence[Points]) -> bool | None:
    """Tell whether a column has the differences between others, with or without a sign.

    None if it may as well be a player's: 52, 45 and 7 are also a sum and its parts.
    """
    sizes = [None if each is None else abs(each) for each in column]
    if not any(sizes):
        return False
    size, others = _mean(sizes), [*before, *after]
    larger = [at for at, other in enumerate(others) if _mean(other) > size]
    for pair in combinations(larger[:_MOST_COLUMNS_PAIRED], 2):
        low, high = sorted(pair, key=lambda at: _mean(others[at]))
        if not is_spread_of(sizes, [others[low], others[high]]):
            continue
        if not adds_up(others[high], [others[low], sizes]):  # The lead changes sides.
            return True
        is_sum_last = high > low and high >= len(before)
        return None if size < _mean(others[low]) / 2 and not is_sum_last else False
    if is_spread_of(sizes, [others[at] for at in larger]):
        return len(given(column)) > 1 or None
    return False


def are_places(games: Iterable[Points]) -> bool:
    """Tell whether the numbers of every game are places, such as 2, 1, 3 or 1, 1, 3."""
    has_rivals = False
    for game in games:
        places = sorted(given(game))
        for count, (before, place) in enumerate(pairwise([0, *places]), start=1):
            if place < 1 or place not in (before, before + 1, count):
                return False
        has_rivals |= len(set(places)) > 1
    return has_rivals


def counts_on(column: Points) -> bool:
    """Tell whether a column's numbers go up or down in ones, as those of games do."""
    numbers = given(column)
    steps = {after - before for before, after in pairwise(numbers)}
    return steps in ({1}, {-1}, set()) and (any(each <= 1 for each in numbers) or len(numbers) > 3)


def given(points: Points) -> list[float]:
    return [each for each in points if each is not None]


def _mean(points: Points) -> float:
    return fmean(given(points) or [0])


def _follows_from(
    column: Points, others: Sequence[Points], figure: Callable[[list[float]], float]
) -> bool:
    if len(others) < 2:
        return False
    return all(
        abs(own - (figure(numbers) if (numbers := given(row)) else 0)) < _ROUNDING
        for own, *row in zip(column, *others, strict=True)
        if own is not None
    )
