"""Reads one row of dominoes as a draft line: their faces, their order and their kings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from companion.rules import Rules
from companion.squares import Colour
from vision.geometry import Homography, inverse, project, side_at_origin, similarity
from vision.lines.line import DraftLine, LineDomino
from vision.lines.order import decode_order
from vision.lines.rows import LENGTHS, Row
from vision.obstacles import Obstacle
from vision.reading import ACCEPTED_RISK
from vision.squares.blocks import Block
from vision.squares.detect import Detections
from vision.squares.inspector import Inspector, OwnerOdds

_FILLED_ODDS = 20.0
_SURELY_FILLED = 0.8
_SHOWN = 0.4
_MIN_EVIDENCE = 0.1
_CLEAR_KING = 0.9
_MAX_KINGS_EACH = 2
_ROOM_FOR_ANOTHER = 1.85
"""A step, in squares, between two dominoes that a third would fit between."""
_HALVES = similarity(-0.5), similarity(0.5)


def read_line(
    row: Row, kingdoms: Sequence[Block], detections: Detections, rules: Rules, inspector: Inspector
) -> DraftLine:
    poses = _true_to_size([pair.pose for pair in row], detections)
    poses, whole = _with_missed(poses, kingdoms, inspector)
    guesses = inspector.guesses([pose @ half for pose in poses for half in _HALVES], _FILLED_ODDS)
    odds = [guess.odds for guess in guesses]
    order = decode_order(list(zip(odds[::2], odds[1::2], strict=True)), rules)
    kings, clear = zip(*(_king(each, rules) for each in inspector.owners(poses)), strict=True)
    dominoes = [
        LineDomino((same[0].first, same[0].second), tuple(d.label for d in same if d.certain), king)
        for same, king in zip(order.dominoes, kings, strict=True)
    ]
    sure = (
        order.rising
        and order.confidence > 1 - ACCEPTED_RISK
        and order.evidence > _MIN_EVIDENCE
        and all(domino.numbers for domino in dominoes)
        and all(clear)
        and max(Counter(filter(None, kings)).values(), default=0) <= _MAX_KINGS_EACH
        and all(guess.obstacles[Obstacle.UNFAMILIAR] < 0.5 for guess in guesses)
        and whole
    )
    return DraftLine(tuple(dominoes[:: -1 if order.backwards else 1]), sure)


def _true_to_size(poses: list[Homography], detections: Detections) -> list[Homography]:
    """Undo the stretch of a grid that was fitted across the gaps between the dominoes."""
    middles = np.array([project(pose @ half, (0, 0)) for pose in poses for half in _HALVES])
    nearest = np.abs(detections.centres[:, None] - middles).max(axis=2).argmin(axis=0)
    fitted = np.repeat([side_at_origin(pose) for pose in poses], len(_HALVES))
    depth = np.clip(np.median(detections.sides[nearest] / fitted) ** 2, 0.75, 1)
    return [pose @ np.diag([1, depth, 1]) for pose in poses]


def _king(odds: OwnerOdds, rules: Rules) -> tuple[Colour | None, bool]:
    """The king's colour, if there is one, and whether that is clear."""
    best = max((*rules.colours, None), key=odds.__getitem__)
    foreign = 1 - odds[None] - sum(odds[colour] for colour in rules.colours)
    # Another box's colour is more likely this king in an odd light than no king at all.
    return best, odds[best] > _CLEAR_KING * (1 - foreign * (0.7 if best else 0))


def _with_missed(
    poses: list[Homography], kingdoms: Sequence[Block], inspector: Inspector
) -> tuple[list[Homography], bool]:
    """Add dominoes that the detector missed, and say whether the line is then surely whole."""
    whole = True
    for index, slot in _free_slots(poses) if len(poses) < LENGTHS[-1] else ():
        halves = [slot @ half for half in _HALVES]
        taken = any(_lies_on(slot, kingdom) for kingdom in kingdoms)
        if taken or inspector.shares_shown(halves).min() < _SHOWN:
            # Four is a whole line in nearly every game, so anything may come right after it.
            whole &= len(poses) > LENGTHS.start
            continue
        guesses = inspector.guesses(halves)
        if all(guess.filled > _SURELY_FILLED and not guess.is_castle for guess in guesses):
            return _with_missed([*poses[:index], slot, *poses[index:]], kingdoms, inspector)[
                0
            ], False
        whole &= all(max(each.filled, each.obstacles[Obstacle.HIDDEN]) < 0.5 for each in guesses)
    return poses, whole


def _free_slots(poses: list[Homography]) -> Iterator[tuple[int, Homography]]:
    """Where a further domino could lie, and its index in the line if it does."""

    def step(pose: Homography, other: Homography) -> float:
        return float(project(inverse(pose) @ other, (0, 0))[1])

    steps = [step(*neighbours) for neighbours in pairwise(poses)]
    pitch = min(map(abs, steps))
    for index, (end, inner) in (0, poses[:2]), (len(poses), poses[:-3:-1]):
        yield index, end @ similarity(0, -np.sign(step(end, inner)) * pitch)
    for index, each in enumerate(steps):
        if abs(each) > _ROOM_FOR_ANOTHER:
            yield index + 1, poses[index] @ similarity(0, each / 2)


def _lies_on(slot: Homography, kingdom: Block) -> bool:
    points = kingdom.on_grid(project(slot, [(-0.5, 0), (0.5, 0)]))
    return bool(np.abs(points[:, None] - list(kingdom.filled)).max(axis=2).min() < 0.9)
