"""Renders scenes into the arrays that the two networks learn from."""

import multiprocessing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.squares import Mark, Square
from models.training.scenes.compose import SCENE_PIXELS, any_scene
from models.training.scenes.laying import Scene, Spot
from models.training.scenes.materials import load_materials
from models.training.scenes.random import SceneRandom
from vision.crops import CROP_PIXELS, OUTSIDE, Cropper, shrink
from vision.geometry import frame_at, project, resizing, similarity
from vision.networks import COLOURS, KINDS, OBSTACLES
from vision.obstacles import Obstacle

VIEW_PIXELS = 224
CROPS_PER_SCENE = 28
MAX_SQUARES = 96
UNLABELLED = -1

CROP = np.dtype(
    [("image", "u1", (CROP_PIXELS, CROP_PIXELS, 3)), ("labels", "i1", 3 + len(OBSTACLES))]
)
"""For the classifier. The labels are kind, crowns, castle colour, and 0 or 1 for each obstacle."""

VIEW = np.dtype(
    [
        ("image", "u1", (VIEW_PIXELS, VIEW_PIXELS, 3)),
        ("count", "i4"),
        ("centres", "f4", (MAX_SQUARES, 2)),
        ("frames", "f4", (MAX_SQUARES, 2, 2)),
        ("well_aligned", "?"),
    ]
)
"""For the detector: a small picture, and the first `count` squares' places in it."""

_WORKERS = 2
_SHARES = {
    Obstacle.HIDDEN: (0.3, 0.5),
    Obstacle.FIGURE: (0.01, 0.035),
    Obstacle.GLARE: (0.15, 0.35),
}
"""Below the first share of a square an obstacle is absent, and above the second it is there."""
_SAMPLE_POINTS = np.mgrid[-0.44:0.44:9j, -0.44:0.44:9j].reshape(2, -1).T


@dataclass(frozen=True)
class Dataset:
    """Two arrays on disk, one row per scene."""

    folder: Path

    @property
    def is_rendered(self) -> bool:
        return (self.folder / "rendered").exists()

    def views(self) -> NDArray[Any]:
        views: NDArray[Any] = np.load(self.folder / "views.npy", mmap_mode="r+")
        return views

    def crops(self) -> NDArray[Any]:
        crops: NDArray[Any] = np.load(self.folder / "crops.npy", mmap_mode="r+")
        return crops

    def render(self, photos: Path, scenes: int, seed: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        create = np.lib.format.open_memmap
        create(self.folder / "views.npy", "w+", VIEW, (scenes,))
        create(self.folder / "crops.npy", "w+", CROP, (scenes, CROPS_PER_SCENE))
        shares = [(photos, range(first, scenes, _WORKERS), seed) for first in range(_WORKERS)]
        with multiprocessing.get_context("spawn").Pool(_WORKERS) as pool:
            pool.starmap(self._render_share, shares)
        (self.folder / "rendered").touch()

    def _render_share(self, photos: Path, numbers: range, seed: str) -> None:
        cv2.setNumThreads(1)
        materials, views, crops = load_materials(photos), self.views(), self.crops()
        for number in numbers:
            random = SceneRandom(f"{seed}/{number}")
            scene = any_scene(materials, random)
            while not _visible(scene):
                scene = any_scene(materials, random)
            _store_view(scene, views[number])
            _store_crops(scene, crops[number])


def _visible(scene: Scene, beyond: float = 0) -> list[Spot]:
    """The spots whose centre is in the picture, or at most `beyond` pixels outside it."""
    centres = np.array([(*spot.pose[:2, 2], 0) for spot in scene.spots]).reshape(-1, 3)
    offsets = np.abs(scene.stage.pixels(centres) - SCENE_PIXELS / 2).max(axis=1)
    seen = (offsets < SCENE_PIXELS / 2 + beyond) & (scene.stage.depth(centres) > 2)
    return [spot for spot, shows in zip(scene.spots, seen, strict=True) if shows]


def _store_view(scene: Scene, view: NDArray[Any]) -> None:
    """Mostly at a scale that the detector should answer to; at times far too large or small."""
    random, image = scene.random, scene.stage.image
    scale = random.choices((0.5, random.uniform(0.8, 2), random.uniform(0.22, 0.45)), (82, 13, 5))[
        0
    ]
    resized = shrink(image, scale) if scale < 1 else cv2.resize(image, None, fx=scale, fy=scale)
    shift = (VIEW_PIXELS - len(resized)) // 2
    placing = similarity(shift, shift)
    size = VIEW_PIXELS, VIEW_PIXELS
    view["image"] = cv2.warpAffine(resized, placing[:2], size, borderValue=OUTSIDE)
    to_view = placing @ resizing(image.shape, resized.shape) @ scene.stage.table_to_image
    squares = [
        spot
        for spot in _visible(scene, beyond=4)
        if spot.face is Mark.CASTLE
        or (spot.face is not Mark.EMPTY and _share(scene, spot, Obstacle.HIDDEN) < 0.9)
    ]
    view["count"], view["well_aligned"] = len(squares), scene.well_aligned
    for index, spot in enumerate(squares):
        view["centres"][index] = project(to_view @ spot.pose, (0, 0))
        view["frames"][index] = frame_at(to_view @ spot.pose, (0, 0))


def _store_crops(scene: Scene, crops: NDArray[Any]) -> None:
    random, spots, cropper = scene.random, _visible(scene), Cropper(scene.stage.image)
    castles = [spot.pose[:2, 2] for spot in spots if spot.face is Mark.CASTLE]

    def interest(spot: Spot) -> float:
        by_castle = any(np.abs(spot.pose[:2, 2] - castle).max() < 1.3 for castle in castles)
        covered = any(_share(scene, spot, o) > 0.03 for o in (Obstacle.HIDDEN, Obstacle.FIGURE))
        weight = 4 if spot.face is Mark.CASTLE else 0.55 if spot.face is Mark.EMPTY else 1
        weight *= 3 if spot.obstacle is Obstacle.BUILDING else 1
        return weight * (1.8 if covered else 1.3 if by_castle else 1)

    chosen = random.choices(spots, [interest(spot) for spot in spots], k=len(crops))
    for crop, spot in zip(crops, chosen, strict=True):
        # The fitted grid is never exact.
        error = random.choice((0.02, 0.04, 0.08)) * (1 if scene.well_aligned else 0.5)
        x, y, scale, turn = random.arrays.normal(0, error, 4).clip(-0.2, 0.2)
        misfit = similarity(x, y, scale=1 + scale, turn=turn * 0.8)
        misfit[:2, :2] += random.arrays.normal(0, error / 3, (2, 2))
        quarter = similarity(turn=random.randrange(4) * np.pi / 2)
        crop["image"] = cropper.crop(scene.stage.table_to_image @ spot.pose @ misfit @ quarter)
        crop["labels"] = *_labels(spot), *(_obstacle_label(scene, spot, each) for each in OBSTACLES)


def _labels(spot: Spot) -> tuple[int, int, int]:
    if isinstance(spot.face, Square):
        return KINDS.index(spot.face.terrain), spot.face.crowns, UNLABELLED
    return (
        KINDS.index(spot.face),
        UNLABELLED,
        COLOURS.index(spot.colour) if spot.colour else UNLABELLED,
    )


def _obstacle_label(scene: Scene, spot: Spot, obstacle: Obstacle) -> int:
    if spot.obstacle is obstacle:
        return 1
    if obstacle not in _SHARES:
        return 0
    # A castle is expected to stand on its square, and real crops bring glare of their own.
    if spot.face is Mark.CASTLE or (obstacle is Obstacle.GLARE and not scene.well_aligned):
        return UNLABELLED
    if spot.face is Mark.EMPTY and obstacle is not Obstacle.HIDDEN:
        return UNLABELLED
    share, (absent, present) = _share(scene, spot, obstacle), _SHARES[obstacle]
    return 0 if share < absent else 1 if share > present else UNLABELLED


def _share(scene: Scene, spot: Spot, obstacle: Obstacle) -> float:
    points = project(scene.stage.table_to_image @ spot.pose, _SAMPLE_POINTS)
    x, y = points.round().astype(int).clip(0, SCENE_PIXELS - 1).T
    traced = float(scene.stage.traces[obstacle][y, x].mean())
    return traced + (spot.gloss if obstacle is Obstacle.GLARE else 0)
