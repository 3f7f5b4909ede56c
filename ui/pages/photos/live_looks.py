"""Adds up what the live view sees as the camera moves, and tells when it has seen enough."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from companion import Game, InputError
from companion.pieces.kingdom import Cell
from ui.session.photo_data import LiveReading

if TYPE_CHECKING:
    from vision.geometry import RgbImage

STEADY_SECONDS = 1.5
"""So long the camera must rest, or it may only be passing one kingdom on its way to the others."""
_STILL = 0.04
"""How far a corner may move in that time, as a share of the picture."""
_MOST_KEPT = 4


@dataclass(frozen=True, eq=False)
class LiveLook:
    frame: RgbImage = field(repr=False)
    reading: LiveReading
    time: float

    def is_still_since(self, other: LiveLook) -> bool:
        own, others = ([p for each, _ in g.reading.outlines for p in each] for g in (self, other))
        return len(own) == len(others) and all(
            min(math.dist(point, each) for each in others) < _STILL for point in own
        )


class LiveLooks:
    def __init__(self) -> None:
        self.useful: list[LiveLook] = []
        """The latest, after any earlier ones that settle what it could not see."""
        self._earlier: list[LiveLook] = []
        self._at_rest: LiveLook | None = None

    def add(self, latest: LiveLook) -> None:
        if not self._at_rest or not latest.is_still_since(self._at_rest):
            self._at_rest = latest
        self.useful = [latest]
        for look in reversed(self._earlier):
            before, after = _together(self.useful), _together([look, *self.useful])
            if len(after.seats) == len(before.seats) and _doubts(after) < _doubts(before):
                self.useful.insert(0, look)
        # One that rests in the same place would soon push out all that were seen elsewhere.
        if latest.reading.looks:
            same = [g for g in self._earlier if g not in self.useful and latest.is_still_since(g)]
            same = [g for g in same if _doubtful_cells(g) == _doubtful_cells(latest)]
            self._earlier = [*(g for g in self._earlier if g not in same), latest][-_MOST_KEPT:]

    @property
    def are_sure(self) -> bool:
        game = _together(self.useful)
        return bool(game.seats) and not _doubts(game)

    def are_enough(self, kingdoms: int) -> bool:
        """Tell whether the camera rests on at least so many kingdoms, all of them sure."""
        if not self._at_rest or not self.are_sure:
            return False
        latest = self.useful[-1]
        has_rested = latest.time - self._at_rest.time >= STEADY_SECONDS
        return has_rested and len(latest.reading.looks) >= kingdoms

    def add_to(self, game: Game) -> bool:
        """Tell whether they show a kingdom that a game lacks, or settle one of its doubts."""
        after = _together(self.useful, game)
        return len(after.seats) > len(game.seats) or _doubts(after) < _doubts(game)


def _together(looks: list[LiveLook], earlier: Game | None = None) -> Game:
    game = earlier or Game()
    with suppress(InputError):  # They show more kingdoms than a game can have.
        for look in looks:
            game = game.with_photo(look.reading.looks)
    return game


def _doubts(game: Game) -> int:
    return sum(len(seat.doubts) + len(seat.strays) + len(seat.concerns) for seat in game.seats)


def _doubtful_cells(look: LiveLook) -> list[list[Cell]]:
    return [sorted(look.doubts) for look in look.reading.looks]
