"""Works out how each domino of a line lies, and finds those that the detector missed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from companion.game.doubts import Obstacle
from vision import geometry
from vision.geometry import QUARTER_TURNS, Homography
from vision.lines.rows import LENGTHS, DominoRow
from vision.squares.blocks import Block
from vision.squares.detect import Detections
from vision.squares.inspector import Inspector

_HALVES = geometry.similarity(-0.5), geometry.similarity(0.5)
_MAX_MISMATCH = 0.2
"""How far a square's edges may differ from the line's usual ones, before they are ignored."""
_OVERLAPPING = 0.7
_SHOWN = 0.4
_FIFTH_FILLED_ODDS = 0.2
"""Four is a whole line in nearly every game."""
_SURELY_FILLED, _SURELY_KING = 0.7, 0.8
_ROOM_FOR_ANOTHER = 1.85
"""A step, in squares, between two dominoes that a third would fit between."""


def halves(poses: Sequence[Homography]) -> list[Homography]:
    """The placings of each domino's two squares."""
    return [pose @ half for pose in poses for half in _HALVES]


def even_poses(row: DominoRow, detections: Detections) -> list[Homography]:
    """Give the dominoes one size, since kings and gaps distort the grids that they lie on."""
    middles = np.array([geometry.project(pair.pose, (0, 0)) for pair in row])
    fitted = np.array([geometry.frame_at(pair.pose, (0, 0)) for pair in row])
    fitted *= np.sign(fitted[:, :, 0] @ fitted[0, :, 0])[:, None, None]
    centres = np.array([[block.centre(cell) for block, cell in pair.halves] for pair in row])
    nearest = np.abs(centres[..., None, :] - detections.centres).max(axis=3).argmin(axis=2)
    turned = detections.frames[nearest][:, :, None] @ QUARTER_TURNS
    best = np.abs(turned - fitted[:, None, None]).sum(axis=(3, 4)).argmin(axis=2)
    seen = np.take_along_axis(turned, best[..., None, None, None], axis=2)[:, :, 0]
    seen[..., 0] = (seen[..., 0] + fitted[:, None, :, 0]) / 2  # The halves' distance counts too.
    usual = np.median(seen.reshape(-1, 2, 2), axis=0)
    odd = np.abs(np.linalg.solve(usual, seen) - np.eye(2)).max(axis=(2, 3)) > _MAX_MISMATCH
    seen[odd] = usual
    poses = np.tile(np.eye(3), (len(row), 1, 1))
    poses[:, :2, :2], poses[:, :2, 2] = (seen.sum(axis=1) + usual) / 3, middles
    return _without_overlaps(list(poses))


async def with_missed(
    poses: list[Homography], kingdoms: Sequence[Block], inspector: Inspector
) -> tuple[list[Homography], bool]:
    """Add dominoes that the detector missed, and say whether the line is then surely whole."""
    whole, short = True, len(poses) <= LENGTHS.start
    for index, slot in _free_slots(poses) if len(poses) < LENGTHS[-1] else ():
        taken = any(_lies_on(slot, kingdom) for kingdom in kingdoms)
        if taken or inspector.shares_shown(halves([slot])).min() < _SHOWN:
            whole &= not short
            continue
        guesses = await inspector.guesses(halves([slot]), 1 if short else _FIFTH_FILLED_ODDS)
        filled = [each.filled > _SURELY_FILLED and not each.is_castle for each in guesses]
        king = short and (await inspector.owners([slot]))[0][None] < 1 - _SURELY_KING
        if all(filled) or (any(filled) and king):
            longer, _ = await with_missed(
                [*poses[:index], slot, *poses[index:]], kingdoms, inspector
            )
            return longer, False
        # The last king of four often leans over the place of a fifth.
        covered = short and any(each.obstacles[Obstacle.HIDDEN] > 0.5 for each in guesses)
        whole &= not king and not covered and all(each.filled < 0.5 for each in guesses)
    return poses, whole


def _without_overlaps(poses: list[Homography]) -> list[Homography]:
    """Drop poses that lie on each other at the true size, as when one forest passes for two."""
    kept = poses[:1]
    for pose in poses[1:]:
        kept.append((kept.pop() + pose) / 2 if abs(_step(kept[-1], pose)) < _OVERLAPPING else pose)
    return kept if len(kept) > 1 else poses


def _step(pose: Homography, other: Homography) -> float:
    """How far one domino lies below another, in squares."""
    return float(geometry.project(geometry.inverse(pose) @ other, (0, 0))[1])


def _free_slots(poses: list[Homography]) -> Iterator[tuple[int, Homography]]:
    """Where a further domino could lie, and its index in the line if it does."""
    steps = [_step(*neighbours) for neighbours in pairwise(poses)]
    pitch = min(map(abs, steps))
    for index, (end, inner) in (0, poses[:2]), (len(poses), poses[:-3:-1]):
        yield index, end @ geometry.similarity(0, -np.sign(_step(end, inner)) * pitch)
    for index, each in enumerate(steps):
        if abs(each) > _ROOM_FOR_ANOTHER:
            yield index + 1, poses[index] @ geometry.similarity(0, each / 2)


def _lies_on(slot: Homography, kingdom: Block) -> bool:
    points = kingdom.on_grid(geometry.project(slot, [(-0.5, 0), (0.5, 0)]))
    return bool(np.abs(points[:, None] - list(kingdom.filled)).max(axis=2).min() < 0.9)
