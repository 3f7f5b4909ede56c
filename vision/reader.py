"""The whole way from a photo to its kingdoms."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import islice
from threading import Lock

import cv2
import numpy as np
from numpy.typing import ArrayLike

from companion.rules import Rules
from vision.crops import Cropper
from vision.flaws import Flaw, find_flaws
from vision.geometry import RgbImage, inverse, resizing
from vision.kingdoms.divide import divide
from vision.kingdoms.interpret import interpret, interpret_marked
from vision.networks import Network
from vision.photo import Photo
from vision.reading import Reading
from vision.squares.detect import detect_squares
from vision.squares.lattice import find_lattices
from vision.squares.marking import grid_between
from vision.squares.survey import survey, survey_marked

_MAX_LATTICES = 24
_ENOUGH_PIXELS = 36
"""With fewer across a square, crowns are hard to count."""
_LIGHT = 220
_MAX_GAIN = 4


@dataclass(frozen=True)
class Study:
    readings: list[Reading]
    flaws: tuple[Flaw, ...]
    """Why a kingdom is not sure, or none was found, as far as that can be told."""


class Reader:
    """Holds the two networks, so make one and keep it. Threads that share it take turns."""

    def __init__(self) -> None:
        self._detector = Network("detector")
        self._classifier = Network("classifier")
        self._busy = Lock()

    def read(self, photo: Photo, rules: Rules | None = None) -> list[Reading]:
        """Every kingdom in the photo, row by row from the top left.

        The rules say which dominoes and castles can occur.
        """
        return self.study(photo, rules).readings

    def study(
        self,
        photo: Photo,
        rules: Rules | None = None,
        *,
        stage: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> Study:
        """As `read`, and also says what is wrong with the photo.

        Each step runs inside `stage(name)`, for callers that time or report them.
        """
        with self._busy:
            with stage("detect"):
                cropper = Cropper(_brightened(photo))
                detections = detect_squares(cropper, self._detector)
                if (detections.clear_sides < _ENOUGH_PIXELS).sum() > 2 and photo.jpeg:
                    zoom = resizing(photo.pixels.shape, photo.sharper.pixels.shape)
                    photo, detections = photo.sharper, detections.mapped(zoom)
                    cropper = Cropper(_brightened(photo))
            with stage("fit and classify"):
                blocks = [
                    block
                    for lattice in islice(find_lattices(detections), _MAX_LATTICES)
                    for block in survey(lattice, cropper, self._classifier)
                ]
        with stage("decode"):
            parts = (part for block in blocks for part in divide(block))
            readings = _in_reading_order(interpret(parts, rules or Rules(), photo.to_full_size))
            return Study(readings, find_flaws(photo, readings, detections, cropper))

    def read_marked(
        self, photo: Photo, corners: ArrayLike, shape: tuple[int, int], rules: Rules | None = None
    ) -> Reading | None:
        """Read a grid of `shape` rows and columns, for a kingdom that `read` does not find.

        Its four corners run clockwise, in pixels of the upright, full-size photo.
        """
        photo = photo.sharper
        to_pixels = inverse(photo.to_full_size) @ grid_between(corners, shape)
        with self._busy:
            cropper = Cropper(_brightened(photo))
            block = survey_marked(to_pixels, shape, cropper, self._classifier)
        return interpret_marked(block, rules or Rules(), photo.to_full_size)


def _brightened(photo: Photo) -> RgbImage:
    """Lift a dim photo until its brightest parts are light."""
    pixels, gain = photo.pixels, min(_MAX_GAIN, _LIGHT / max(1, photo.brightest))
    return np.asarray(cv2.convertScaleAbs(pixels, alpha=gain), np.uint8) if gain > 1.1 else pixels


def _in_reading_order(readings: list[Reading]) -> list[Reading]:
    ordered: list[Reading] = []
    waiting = sorted(readings, key=lambda reading: reading.corners[:, 0].mean())
    while waiting:
        bottom = min(reading.corners[:, 1].max() for reading in waiting)
        ordered += [reading for reading in waiting if reading.corners[:, 1].mean() <= bottom]
        waiting = [reading for reading in waiting if reading not in ordered]
    return ordered
