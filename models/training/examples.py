"""Turns a scene into what the networks learn from: a view, crops of cells, and claims."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.game.doubts import Obstacle
from companion.pieces.squares import Mark, Square
from companion.pieces.terrains import Terrain
from models.training.scenes.laying import Scene, Spot
from models.training.scenes.random import SceneRandom
from vision.crops import CLAIM_PIXELS, CROP_PIXELS, OUTSIDE, Cropper, shrink
from vision.geometry import Homography, frame_at, project, resizing, similarity
from vision.networks import HALVES, KINDS, OBSTACLES, OWNERS

VIEW_PIXELS = 224
UNLABELLED = -1
_MAX_SQUARES = 160
_CROPS_PER_SCENE = 32
_RARE = Terrain.SWAMP, Terrain.MINE

Example: TypeAlias = tuple[Any, ...]
"""One row of an array, with the fields of its type."""

VIEW = np.dtype(
    [
        ("image", "u1", (VIEW_PIXELS, VIEW_PIXELS, 3)),
        ("count", "i4"),
        ("centres", "f4", (_MAX_SQUARES, 2)),
        ("frames", "f4", (_MAX_SQUARES, 2, 2)),
        ("well_aligned", "?"),
    ]
)
"""For the detector: a small picture, and the first `count` squares' places in it."""

CROP = np.dtype(
    [("image", "u1", (CROP_PIXELS, CROP_PIXELS, 3)), ("labels", "i1", 2 + len(OBSTACLES))]
)
"""For the classifier. The labels are kind, crowns, and 0 or 1 for each obstacle."""

CLAIM = np.dtype([("image", "u1", (CLAIM_PIXELS, CLAIM_PIXELS, 3)), ("owner", "i1")])

HALF = np.dtype([("image", "u1", (CROP_PIXELS, CROP_PIXELS, 3)), ("half", "i1")])
"""For the network for halves: a square whose domino goes on to its right."""

_SHARES = {
    Obstacle.HIDDEN: (0.3, 0.5),
    Obstacle.FIGURE: (0.01, 0.035),
    Obstacle.GLARE: (0.15, 0.35),
}
"""Below the first share of a square an obstacle is absent, and above the second it is there."""
_SAMPLE_POINTS = np.mgrid[-0.44:0.44:9j, -0.44:0.44:9j].reshape(2, -1).T
_SLIVER = 0.2
"""The share of a cell that must be in the frame for the classifier to be asked about it."""


def view_of(scene: Scene, *, rescaled: bool = True) -> Example:
    """Mostly at a scale that the detector should answer to; at times far too large or small."""
    random, image = scene.random, scene.stage.image
    scales = 0.5, random.uniform(0.8, 2), random.uniform(0.22, 0.45)
    scale = random.choices(scales, (84, 12, 4))[0] if rescaled else 0.5
    resized = shrink(image, scale) if scale < 1 else cv2.resize(image, None, fx=scale, fy=scale)
    shift = (VIEW_PIXELS - len(resized)) // 2
    placing, size = similarity(shift, shift), (VIEW_PIXELS, VIEW_PIXELS)
    to_view = placing @ resizing(image.shape, resized.shape) @ scene.stage.table_to_image
    squares = [
        to_view @ spot.pose
        for spot in scene.spots
        if spot.face is not Mark.EMPTY and _share_in_frame(scene, spot.pose) > 0.4
        if spot.face is Mark.CASTLE or share_of(scene, spot, Obstacle.HIDDEN) < 0.9
    ]
    centres, frames = np.zeros((_MAX_SQUARES, 2)), np.zeros((_MAX_SQUARES, 2, 2))
    for index, square in enumerate(squares):
        centres[index], frames[index] = project(square, (0, 0)), frame_at(square, (0, 0))
    view = cv2.warpAffine(resized, placing[:2], size, borderValue=OUTSIDE)
    return view, len(squares), centres, frames, scene.well_aligned


def interesting_spots(scene: Scene, count: int) -> list[Spot]:
    """Some of the cells in view, and more often those that are hard to read."""
    shown = {spot: _share_in_frame(scene, spot.pose) for spot in scene.spots}
    spots = [spot for spot, share in shown.items() if share > _SLIVER]
    castles = [spot.pose[:2, 2] for spot in spots if spot.face is Mark.CASTLE]

    def interest(spot: Spot) -> float:
        by_castle = any(np.abs(spot.pose[:2, 2] - castle).max() < 1.3 for castle in castles)
        covered = any(share_of(scene, spot, o) > 0.03 for o in (Obstacle.HIDDEN, Obstacle.FIGURE))
        weight = 2.5 if spot.face is Mark.CASTLE else 0.5 if spot.face is Mark.EMPTY else 1
        weight *= 2 if isinstance(spot.face, Square) and spot.face.terrain in _RARE else 1
        weight *= 3 if spot.obstacle is Obstacle.BUILDING else 1
        weight *= 1 if shown[spot] > 0.7 else 0.25
        return weight * (1.8 if covered else 1.4 if by_castle else 1)

    return scene.random.choices(spots, list(map(interest, spots)), k=count) if spots else []


def crops_of(scene: Scene) -> Iterator[Example]:
    random, cropper = scene.random, Cropper(scene.stage.image)
    for spot in interesting_spots(scene, min(_CROPS_PER_SCENE, len(scene.spots))):
        askew = misfit(random, 1 if scene.well_aligned else 0.5)
        quarter = similarity(turn=random.randrange(4) * np.pi / 2)
        labels = *_labels(spot), *(obstacle_label(scene, spot, each) for each in OBSTACLES)
        yield cropper.crop(scene.stage.table_to_image @ spot.pose @ askew @ quarter), labels


def halves_of(scene: Scene, *, is_real_art: bool) -> Iterator[Example]:
    cropper = Cropper(scene.stage.image)
    for spot in scene.spots:
        is_seen = _share_in_frame(scene, spot.pose) > 0.5
        if spot.partner and is_seen and share_of(scene, spot, Obstacle.HIDDEN) < 0.85:
            facing = similarity(turn=np.pi * (spot.partner < 0))
            pose = spot.pose @ facing @ misfit(scene.random, 0.8)
            unnumbered = UNLABELLED if is_real_art else HALVES
            yield (
                cropper.crop(scene.stage.table_to_image @ pose),
                unnumbered if spot.half is None else spot.half,
            )


def claims_of(scene: Scene, *, turned: bool) -> Iterator[Example]:
    """A castle may be `turned` any way, whereas a domino lies along the x axis."""
    cropper = Cropper(scene.stage.image)
    for claim in scene.claims:
        if _share_in_frame(scene, claim.pose) > 0.7:
            for turns in range(1 + turned):
                pose = claim.pose @ misfit(scene.random, 0.8) @ similarity(turn=turns * np.pi / 2)
                crop = cropper.crop_claim(scene.stage.table_to_image @ pose)
                yield crop, OWNERS.index(claim.colour)


def misfit(random: SceneRandom, strength: float) -> Homography:
    """The fitted grid is never exact."""
    error = random.choice((0.02, 0.04, 0.08)) * strength
    x, y, scale, turn = random.arrays.normal(0, error, 4).clip(-0.2, 0.2)
    askew = similarity(x, y, scale=1 + scale, turn=turn * 0.8)
    askew[:2, :2] += random.arrays.normal(0, error / 3, (2, 2))
    return askew


def _labels(spot: Spot) -> tuple[int, int]:
    if isinstance(spot.face, Square):
        return KINDS.index(spot.face.terrain), spot.face.crowns
    return KINDS.index(spot.face), UNLABELLED


def obstacle_label(scene: Scene, spot: Spot, obstacle: Obstacle) -> int:
    if spot.obstacle is obstacle:
        return 1
    if obstacle not in _SHARES:
        return 0
    # A castle is expected to stand on its square, and real crops bring glare of their own.
    if spot.face is Mark.CASTLE or (obstacle is Obstacle.GLARE and not scene.well_aligned):
        return UNLABELLED
    if spot.face is Mark.EMPTY and obstacle is not Obstacle.HIDDEN:
        return UNLABELLED
    share, (absent, present) = share_of(scene, spot, obstacle), _SHARES[obstacle]
    return 0 if share < absent else 1 if share > present else UNLABELLED


def share_of(scene: Scene, spot: Spot, obstacle: Obstacle) -> float:
    traced = _mean_over(scene, spot.pose, scene.stage.traces[obstacle])
    return traced + (spot.gloss if obstacle is Obstacle.GLARE else 0)


def _share_in_frame(scene: Scene, pose: Homography) -> float:
    in_front = scene.stage.depth((*pose[:2, 2], 0)) > 2
    return _mean_over(scene, pose, scene.stage.framed) if in_front else 0


def _mean_over(scene: Scene, pose: Homography, plane: NDArray[Any]) -> float:
    """Over a cell, counting 0 beyond the picture."""
    points = project(scene.stage.table_to_image @ pose, _SAMPLE_POINTS).round().astype(int)
    x, y = points[((points >= 0) & (points < len(plane))).all(axis=1)].T
    return float(plane[y, x].sum() / len(points))
