"""Reads one row of dominoes as a draft line: their faces, their order and their kings."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.colours import Colour
from companion.pieces.deck import Halves
from companion.pieces.terrains import Terrain
from companion.rules.rules import Rules
from vision.geometry import Floats, Homography, inverse, project
from vision.lines.line import DraftLine, LineDomino
from vision.lines.order import decode_order
from vision.lines.poses import even_poses, halves, with_missed
from vision.lines.rows import DominoRow
from vision.reading import ACCEPTED_RISK
from vision.squares.blocks import Block
from vision.squares.detect import Detections
from vision.squares.inspector import Inspector, OwnerOdds

_FILLED_ODDS = 20.0
_MIN_EVIDENCE = 0.1
_CLEAR_KING = 0.9
_MAX_KINGS_EACH = 2


async def read_line(
    row: DominoRow,
    kingdoms: Sequence[Block],
    detections: Detections,
    rules: Rules,
    inspector: Inspector,
) -> DraftLine:
    poses, whole = await with_missed(even_poses(row, detections), kingdoms, inspector)
    if project(poses[0], (0, 0)).sum() > project(poses[-1], (0, 0)).sum():
        poses.reverse()  # From the top left of the photo, until the numbers say otherwise.
    guesses = await inspector.guesses(halves(poses), _FILLED_ODDS)
    odds = [guess.odds for guess in guesses]
    order = decode_order(list(zip(odds[::2], odds[1::2], strict=True)), rules)
    figures = [guess.obstacles[Obstacle.FIGURE] for guess in guesses]
    standing, faces = (
        map(max, figures[::2], figures[1::2]),
        (same[0].halves for same in order.dominoes),
    )
    seen = zip(await inspector.owners(poses), standing, faces, strict=True)
    kings, clear = zip(*(_king(*each, rules) for each in seen), strict=True)
    one_deck = len(rules.decks) == 1  # Else faces do not tell which box a number is from.
    dominoes = [
        LineDomino(same[0].halves, tuple(d.label for d in same if d.certain and one_deck), *king)
        for same, *king in zip(order.dominoes, kings, clear, strict=True)
    ]
    faces_sure = (
        order.confidence > 1 - ACCEPTED_RISK
        and order.evidence > _MIN_EVIDENCE
        and all(guess.obstacles[Obstacle.UNFAMILIAR] < 0.5 for guess in guesses)
    )
    sure = (
        order.rising
        and faces_sure
        and all(domino.numbers for domino in dominoes)
        and all(clear)
        and max(Counter(filter(None, kings)).values(), default=0) <= _MAX_KINGS_EACH
        and whole
        and not rules.flat_tokens
    )
    return DraftLine(
        tuple(dominoes[:: -1 if order.backwards else 1]),
        sure,
        rising=order.rising,
        faces_sure=faces_sure,
        order_sure=order.direction_confidence > 1 - ACCEPTED_RISK,
        whole=whole,
        outline=_outline(poses[0], poses[-1]),
    )


def _outline(first: Homography, last: Homography) -> Floats:
    """Around the two dominoes at a line's ends."""
    outward = -np.sign(project(inverse(first) @ last, (0, 0))[1]) / 2
    near, far = [(-1, outward), (1, outward)], [(1, -outward), (-1, -outward)]
    return np.vstack([project(first, near), project(last, far)])


def _king(
    odds: OwnerOdds, figure: float, faces: Halves, rules: Rules
) -> tuple[Colour | None, bool]:
    """The king's colour, if there is one, and whether that is clear.

    `figure` is how likely the classifier finds it that anything stands on the domino.
    """
    colours = [colour for colour in rules.colours if colour in odds]
    best = max((*colours, None), key=odds.__getitem__)
    foreign = 1 - odds[None] - sum(odds[colour] for colour in colours)
    # Another box's colour is this king in an odd light, or else only the art.
    explained = 0.7 if best else 1 - figure
    is_clear = odds[best] > _CLEAR_KING * (1 - foreign * explained)
    if best is None and all(each.terrain is Terrain.LAKE for each in faces):
        # A blue king on water is only a hint to each network, so their doubts are added up.
        is_clear = is_clear and odds[Colour.BLUE] + figure < 1 - _CLEAR_KING
    return best, is_clear
