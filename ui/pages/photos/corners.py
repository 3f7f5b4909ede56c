"""Marking the corners of a kingdom that the reader did not find."""

from collections.abc import Callable
from functools import partial

from companion.messages import msg
from companion.pieces.kingdom import MAX_SIDE
from ui.session import GamePage, View
from ui.session.photo_data import LoadedPhoto, PhotoPoint
from ui.view.controls import Style, button, stepper
from ui.view.nodes import Action, Group
from ui.view.parts import hint
from ui.view.photos import CornerMarker
from ui.view.scaffolds import staged


class Corners(GamePage):
    passing = True
    photo: LoadedPhoto
    shape: tuple[int, int]
    read: Callable[["Corners"], object]
    points: tuple[PhotoPoint, ...] = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))

    def show(self, view: View) -> Group:
        choose, (rows, columns) = view.navigator.choose, self.shape

        def resize(*shape: int) -> Action | None:
            return (
                partial(choose, shape=shape) if min(shape) >= 1 and max(shape) <= MAX_SIDE else None
            )

        marker = CornerMarker(
            id="corners",
            action=lambda points: choose(points=points),
            jpeg=self.photo.jpeg,
            points=self.points,
            shape=self.shape,
        )
        how = msg(
            "Drag the rings to the kingdom's corners, or to where they would be without gaps."
        )
        shorter, taller = resize(rows - 1, columns), resize(rows + 1, columns)
        narrower, wider = resize(rows, columns - 1), resize(rows, columns + 1)
        read = partial(self.read, self)
        return staged(
            view,
            msg("Mark the corners"),
            marker,
            hint(how),
            stepper("rows", msg("Rows"), str(rows), shorter, taller),
            stepper("columns", msg("Columns"), str(columns), narrower, wider),
            footer=[button("read", msg("Read it"), read, "check", Style.PRIMARY)],
        )
