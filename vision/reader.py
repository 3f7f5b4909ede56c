"""The whole way from a photo to its kingdoms."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from threading import Lock

import cv2
import numpy as np
from numpy.typing import ArrayLike

from companion.rules import Rules
from vision.crops import Cropper
from vision.detect import detect_squares
from vision.divide import divide
from vision.geometry import RgbImage, inverse
from vision.interpret import interpret, interpret_marked
from vision.lattice import find_lattices
from vision.marking import grid_between
from vision.networks import Network
from vision.photo import Photo
from vision.reading import Reading
from vision.survey import survey, survey_marked

_MAX_LATTICES = 24
_LIGHT = 220
_MAX_GAIN = 4


class Reader:
    """Holds the two networks, so make one and keep it. Threads that share it take turns."""

    def __init__(self) -> None:
        self._detector = Network("detector")
        self._classifier = Network("classifier")
        self._busy = Lock()

    def read(
        self,
        photo: Photo,
        rules: Rules | None = None,
        *,
        stage: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> list[Reading]:
        """Every kingdom in the photo, row by row from the top left.

        The rules say which dominoes can occur. Each step runs inside `stage(name)`, for callers
        that time or report them.
        """
        with self._busy:
            with stage("detect"):
                pixels = _brightened(photo.pixels)
                detections = detect_squares(pixels, self._detector)
            with stage("fit and classify"):
                cropper = Cropper(pixels)
                blocks = [
                    block
                    for lattice in islice(find_lattices(detections), _MAX_LATTICES)
                    for block in survey(lattice, cropper, self._classifier)
                ]
        with stage("decode"):
            deck = (rules or Rules()).deck
            parts = (part for block in blocks for part in divide(block))
            readings = [interpret(part, deck, photo.to_full_size) for part in parts]
            return _in_reading_order(_distinct([reading for reading in readings if reading]))

    def read_marked(
        self, photo: Photo, corners: ArrayLike, shape: tuple[int, int], rules: Rules | None = None
    ) -> Reading | None:
        """Read a grid of `shape` rows and columns, for a kingdom that `read` does not find.

        Its four corners run clockwise, in pixels of the upright, full-size photo.
        """
        to_pixels = inverse(photo.to_full_size) @ grid_between(corners, shape)
        with self._busy:
            cropper = Cropper(_brightened(photo.pixels))
            block = survey_marked(to_pixels, shape, cropper, self._classifier)
        return interpret_marked(block, (rules or Rules()).deck, photo.to_full_size)


def _brightened(pixels: RgbImage) -> RgbImage:
    """Lift a dim photo until its brightest parts are light."""
    brightest = np.percentile(pixels[::16, ::16].max(axis=2), 99.5)
    gain = min(_MAX_GAIN, _LIGHT / max(1, brightest))
    return np.asarray(cv2.convertScaleAbs(pixels, alpha=gain), np.uint8) if gain > 1.1 else pixels


def _distinct(readings: list[Reading]) -> list[Reading]:
    """Two lattices can settle on the same kingdom; keep the better reading of it."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda r: (not r.sure, -len(r.kingdom.filled))):
        if not any(_overlap(reading, other) > 0.5 for other in kept):
            kept.append(reading)
    return kept


def _overlap(first: Reading, second: Reading) -> float:
    """How much of the first lies within the second."""
    outlines = [reading.corners.astype(np.float32) for reading in (first, second)]
    shared, _ = cv2.intersectConvexConvex(outlines[0], outlines[1])
    return shared / max(1, cv2.contourArea(outlines[0]))


def _in_reading_order(readings: list[Reading]) -> list[Reading]:
    ordered: list[Reading] = []
    waiting = sorted(readings, key=lambda reading: reading.corners[:, 0].mean())
    while waiting:
        bottom = min(reading.corners[:, 1].max() for reading in waiting)
        ordered += [reading for reading in waiting if reading.corners[:, 1].mean() <= bottom]
        waiting = [reading for reading in waiting if reading not in ordered]
    return ordered
