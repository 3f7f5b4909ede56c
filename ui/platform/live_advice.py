"""What to tell someone who is aiming the camera."""

import numpy as np

from companion.game.doubts import Obstacle
from companion.messages import Message, msg, plural
from companion.pieces.kingdom import Cell, around
from vision import Flaw, Reading
from vision.geometry import project
from vision.pipeline import Study

_TOWARD = {
    (1, 0): msg("A square is hidden. Uncover it, or move the camera to the right."),
    (-1, 0): msg("A square is hidden. Uncover it, or move the camera to the left."),
    (0, -1): msg("A square is hidden. Uncover it, or move the camera forward, over the table."),
    (0, 1): msg("A square is hidden. Uncover it, or move the camera back toward you."),
}
_AGAINST = {
    Obstacle.HIDDEN: msg("Something covers a square. Take it away."),
    Obstacle.GLARE: msg("Light is reflected in a square. Move the camera a little to one side."),
}


def advice_on_lines(study: Study) -> Message:
    if not study.lines:
        return msg("No line of dominoes is in view.")
    if all(line.sure for line in study.lines):
        return msg("The line is in view. Ready!")
    return msg("The line is in view. You may be asked about it.")


def advice_on_kingdoms(study: Study) -> Message:
    readings = study.readings
    ways_out = (_way_to_see(each, cell) for each in readings for cell in each.doubtful)
    way_out = next(filter(None, ways_out), None)
    if study.flaws:
        return way_out if way_out and study.flaws[0] is Flaw.HIDDEN else study.flaws[0].value
    if not readings:
        return msg("No kingdom in view.")
    if all(reading.sure for reading in readings):
        return plural(
            "{count} kingdom in view. Ready!", "{count} kingdoms in view. Ready!", len(readings)
        )
    return way_out or plural(
        "{count} kingdom in view. You may be asked about a square.",
        "{count} kingdoms in view. You may be asked about a square.",
        len(readings),
    )


def _way_to_see(reading: Reading, cell: Cell) -> Message | None:
    if not (obstacle := reading.obstacles.get(cell)):
        return None
    castle = next((each for each in reading.kingdom.castles if each in around(cell)), None)
    if obstacle is not Obstacle.HIDDEN or not castle:
        return _AGAINST.get(obstacle)
    start, end = project(reading.homography, [castle[::-1], cell[::-1]])
    return _TOWARD[max(_TOWARD, key=lambda direction: float(np.dot(direction, end - start)))]
