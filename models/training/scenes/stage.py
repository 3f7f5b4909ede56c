"""A table seen through a pinhole camera, on which cardboard is laid.

Table coordinates count squares: x to the right, y toward the player, z up.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import ArrayLike

from companion.game.doubts import Obstacle
from vision.crops import shrink
from vision.geometry import (
    UNIT_CORNERS,
    Floats,
    Homography,
    RgbImage,
    project,
    side_of,
    similarity,
)

Piece: TypeAlias = tuple[RgbImage, Floats]
"""Flat cardboard: its art, and its corners on the table."""

_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Camera:
    """Looks at `target` from `distance` squares away; a square there is `square` pixels wide."""

    size: tuple[int, int]
    square: float
    distance: float
    target: tuple[float, float] = (0, 0)
    tilt: float = 0
    turn: float = 0
    roll: float = 0

    @property
    def axes(self) -> Floats:
        """As rows: the directions to its right, down and ahead, before it is rolled."""
        cos, sin = np.cos(self.tilt), np.sin(self.tilt)
        tilting = np.array([[1, 0, 0], [0, cos, -sin], [0, -sin, -cos]])
        axes: Floats = tilting @ similarity(turn=self.turn)
        return axes

    @property
    def matrix(self) -> Floats:
        """3 × 4, from table coordinates to pixels."""
        rotation = self.axes
        shift = (0, 0, self.distance) - rotation @ (*self.target, 0)
        width, height = self.size
        lens = similarity(width / 2, height / 2, scale=self.square * self.distance, turn=self.roll)
        matrix: Floats = lens @ np.column_stack([rotation, shift])
        return matrix


class Stage:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.matrix = camera.matrix
        self.table_to_image: Homography = self.matrix[:, [0, 1, 3]]
        self.eye: Floats = np.array((*camera.target, 0)) - camera.axes[2] * camera.distance
        self.image: RgbImage = np.zeros((*camera.size[::-1], 3), np.uint8)
        self.traces = {
            obstacle: np.zeros(camera.size[::-1], np.float32)
            for obstacle in (Obstacle.HIDDEN, Obstacle.FIGURE, Obstacle.GLARE)
        }
        """How much of each obstacle lies on each pixel, from 0 to 1."""
        self.framed = np.ones(camera.size[::-1], bool)
        """The pixels that are left after cropping."""

    @contextmanager
    def tracing(self, *obstacles: Obstacle) -> Iterator[None]:
        """Whatever is painted meanwhile counts as these obstacles, and covers any others."""
        before = self.image.copy()
        yield
        changed = cv2.cvtColor(cv2.absdiff(self.image, before), cv2.COLOR_RGB2GRAY) > 0
        for obstacle, trace in self.traces.items():
            trace[changed] = obstacle in obstacles

    def cover(self, texture: RgbImage, texture_to_table: Homography) -> None:
        """Spread a texture over the whole table."""
        cv2.warpPerspective(
            texture,
            self.table_to_image @ texture_to_table,
            self.camera.size,
            self.image,
            borderMode=cv2.BORDER_REFLECT,
        )

    def depth(self, points: ArrayLike) -> Floats:
        """How far points of shape (..., 3) lie in front of the camera."""
        depth: Floats = np.asarray(points) @ self.matrix[2, :3] + self.matrix[2, 3]
        return depth

    def pixels(self, points: ArrayLike) -> Floats:
        """Where points of shape (..., 3) appear."""
        seen = np.asarray(points) @ self.matrix[:2, :3].T + self.matrix[:2, 3]
        pixels: Floats = seen / self.depth(points)[..., None]
        return pixels

    def lifted(self, pose: Homography, height: float) -> Homography:
        """The pose on the table that looks the same as this one does at a height."""
        raised = self.table_to_image + np.outer(self.matrix[:, 2], (0, 0, height))
        seeming: Homography = np.linalg.solve(self.table_to_image, raised @ pose)
        return seeming / float(seeming[2, 2])

    def fill(self, outline: ArrayLike, colour: ArrayLike, canvas: RgbImage | None = None) -> None:
        """Paint a polygon of table points."""
        if self.depth(outline).min() > 1:
            points = (self.pixels(outline) * 2**_SUBPIXEL_BITS).astype(np.int32)
            ink = np.asarray(colour, float).tolist()
            target = self.image if canvas is None else canvas
            cv2.fillPoly(target, [points], ink, cv2.LINE_AA, _SUBPIXEL_BITS)

    def cast_shadows(self, outlines: list[Floats], softness: float, darkness: float) -> None:
        light = np.full_like(self.image, 255)
        for outline in outlines:
            self.fill(outline, (255 * (1 - darkness),) * 3, light)
        width = 1 + 2 * round(softness * self.camera.square)
        cv2.multiply(self.image, cv2.blur(light, (width, width)), self.image, scale=1 / 255)

    def paste(self, art: RgbImage, corners: Floats) -> None:
        """Stretch RGB or RGBA art between four table points, clockwise from its top left."""
        if self.depth(corners).min() <= 1:
            return
        quad = self.pixels(corners)
        low = np.maximum(np.floor(quad.min(axis=0)).astype(int) - 1, 0)
        high = np.minimum(np.ceil(quad.max(axis=0)).astype(int) + 2, self.camera.size)
        scale = float(side_of(quad[[1, 3]] - quad[0]) / np.sqrt(art.shape[0] * art.shape[1]))
        if (high <= low).any() or scale < 0.02:
            return
        if scale < 0.6:
            art = shrink(art, min(0.5, scale * 1.5))
        source = (UNIT_CORNERS + 0.5) * art.shape[1::-1] - 0.5
        to_window = cv2.getPerspectiveTransform(source.astype("f4"), (quad - low).astype("f4"))
        size = (high - low).tolist()
        alpha = art[..., 3] / np.float32(255) if art.shape[2] == 4 else np.ones(art.shape[:2], "f4")
        cover = cv2.warpPerspective(alpha, to_window, size)
        colours = cv2.warpPerspective(
            art[..., :3], to_window, size, borderMode=cv2.BORDER_REPLICATE
        )
        window = self.image[low[1] : high[1], low[0] : high[0]]
        window[:] = cv2.blendLinear(colours, window, cover, 1 - cover)

    def lay(self, pieces: list[Piece], thickness: float, edge: ArrayLike) -> None:
        for _, corners in pieces:
            for depth in (thickness, thickness / 2):
                self.fill(corners - (0, 0, depth), edge)
        for art, corners in pieces:
            self.paste(art, corners)


def rectangle(pose: Homography, width: float, height: float) -> Floats:
    """The corners of a rectangle that lies on the table, centred on the pose's origin."""
    return np.column_stack([project(pose, UNIT_CORNERS * (width, height)), np.zeros(4)])
