"""The examples on disk. Each round adds files of its own, and learns from all that are there."""

import multiprocessing
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from models.training.any_art import EPISODE, any_art
from models.training.examples import (
    CLAIM,
    CROP,
    HALF,
    VIEW,
    Example,
    claims_of,
    crops_of,
    halves_of,
    view_of,
)
from models.training.scenes import compose
from models.training.scenes.materials import Materials, load_materials
from models.training.scenes.random import SceneRandom

WORKERS = 2

_SCENES_PER_FILE = 1000
_TYPES = {
    "views": VIEW,
    "crops": CROP,
    "claims": CLAIM,
    "halves": HALF,
    "any-views": VIEW,
    "episodes": EPISODE,
}


class Examples:
    """Those of one type, from all of its files."""

    def __init__(self, files: list[Path]) -> None:
        self._arrays = [np.load(file, mmap_mode="r") for file in files]

    def sample(self, count: int, random: SceneRandom) -> NDArray[Any]:
        arrays = random.choices(self._arrays, list(map(len, self._arrays)), k=count)
        return np.array([array[random.randrange(len(array))] for array in arrays], arrays[0].dtype)


@dataclass(frozen=True)
class Dataset:
    folder: Path

    def examples(self, name: str) -> Examples:
        return Examples(sorted(self.folder.glob(f"*.{name}.npy")))

    def render(self, subject: str, photos: Path, scenes: int, seed: str) -> None:
        """Add scenes of one of the `SUBJECTS`, apart from those that are there already."""
        self.folder.mkdir(parents=True, exist_ok=True)
        stems = [f"{subject}-{seed}-{part}" for part in range(-(-scenes // _SCENES_PER_FILE))]
        missing = [stem for stem in stems if not (self.folder / f"{stem}.done").exists()]
        with multiprocessing.get_context("spawn").Pool(WORKERS) as pool:
            pool.starmap(self.render_part, [(subject, photos, stem) for stem in missing], 1)

    def render_part(self, subject: str, photos: Path, stem: str) -> None:
        cv2.setNumThreads(1)
        materials, random = load_materials(photos), SceneRandom(stem)
        rows: dict[str, list[Example]] = defaultdict(list)
        for _ in range(_SCENES_PER_FILE):
            for name, example in SUBJECTS[subject](materials, random):
                rows[name].append(example)
        for name, examples in rows.items():
            # Under another name at first, since a round that is under way looks for new files.
            np.save(part := self.folder / f"{stem}.part.npy", np.array(examples, _TYPES[name]))
            part.replace(self.folder / f"{stem}.{name}.npy")
        (self.folder / f"{stem}.done").touch()


def _squares(materials: Materials, random: SceneRandom) -> Iterator[tuple[str, Example]]:
    if random.one_in(10):
        yield "views", view_of(compose.distant_scene(materials, random), rescaled=False)
        return
    if random.one_in(3.5):
        scene = compose.line_scene(materials, random, close=False)
    else:
        scene = compose.kingdom_scene(materials, random)
    yield "views", view_of(scene)
    yield from (("crops", crop) for crop in crops_of(scene))


def _claims(materials: Materials, random: SceneRandom) -> Iterator[tuple[str, Example]]:
    castle = not random.one_in(4)
    if castle:
        scene = compose.castle_scene(materials, random)
    else:
        scene = compose.line_scene(materials, random, close=True)
    yield from (("claims", claim) for claim in claims_of(scene, turned=castle))


def _halves(materials: Materials, random: SceneRandom) -> Iterator[tuple[str, Example]]:
    style = random.weighted(compose.WHOLE_DOMINO_STYLES)
    scene, is_real_art = (
        compose.kingdom_scene(materials, random, style),
        style in ("flat", "redrawn"),
    )
    yield from (("halves", half) for half in halves_of(scene, is_real_art=is_real_art))


SUBJECTS: dict[str, Callable[[Materials, SceneRandom], Iterator[tuple[str, Example]]]] = {
    "squares": _squares,
    "claims": _claims,
    "halves": _halves,
    "any-art": any_art,
}
