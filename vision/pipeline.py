"""The whole way from a photo to its kingdoms and draft lines."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice

from numpy.typing import ArrayLike

from companion.rules import Rules
from vision.crops import Cropper, brightened
from vision.flaws import Flaw, find_flaws
from vision.geometry import inverse, project
from vision.kingdoms.divide import divide
from vision.kingdoms.interpret import read_kingdoms, read_marked_kingdom
from vision.lines.find import find_lines
from vision.lines.line import DraftLine
from vision.networks import Network
from vision.photo import Photo, sharpened
from vision.reading import Reading
from vision.squares.blocks import distinct
from vision.squares.inspector import Inspector
from vision.squares.lattice import find_lattices
from vision.squares.marking import grid_between
from vision.squares.search import find_squares
from vision.squares.survey import survey, survey_marked

_MAX_LATTICES = 40


@dataclass(frozen=True)
class Study:
    readings: list[Reading]
    flaws: tuple[Flaw, ...]
    """Why a kingdom is not sure or was not read, as far as that can be told."""
    lines: tuple[DraftLine, ...] = ()
    """The draft lines that lie face up, from the left of the photo."""


class Pipeline:
    """The three networks, and the order of the steps. `Reader` says what its methods do."""

    def __init__(self) -> None:
        self._detector = Network("detector")
        self._classifier = Network("classifier")
        self._owner = Network("owner")

    async def study(
        self,
        photo: Photo,
        rules: Rules,
        stage: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> Study:
        with stage("detect"):
            inspector = self._inspector(photo)
            found = await find_squares(photo, inspector.cropper, self._detector)
        with stage("fit and classify"):
            lattices = islice(find_lattices(found.squares), _MAX_LATTICES)
            blocks = [block for each in lattices for block in await survey(each, inspector)]
            blocks = [part for block in distinct(blocks) for part in divide(block)]
            lines, blocks = await find_lines(blocks, found.squares, rules, inspector)
        with stage("decode"):
            readings = [_full_size(r, photo) for r in await read_kingdoms(blocks, rules, inspector)]
            flaws = find_flaws(photo, readings, found, blocks, inspector.cropper)
            lines = [replace(x, outline=project(photo.to_full_size, x.outline)) for x in lines]
            return Study(_in_reading_order(readings), flaws, tuple(lines))

    async def read_marked(
        self, photo: Photo, corners: ArrayLike, shape: tuple[int, int], rules: Rules
    ) -> Reading | None:
        photo = await sharpened(photo)
        to_pixels = inverse(photo.to_full_size) @ grid_between(corners, shape)
        inspector = self._inspector(photo)
        block = await survey_marked(to_pixels, shape, inspector)
        reading = await read_marked_kingdom(block, rules, inspector)
        return reading and _full_size(reading, photo)

    def _inspector(self, photo: Photo) -> Inspector:
        return Inspector(Cropper(brightened(photo.pixels)), self._classifier, self._owner)


def _full_size(reading: Reading, photo: Photo) -> Reading:
    return replace(reading, homography=photo.to_full_size @ reading.homography)


def _in_reading_order(readings: list[Reading]) -> list[Reading]:
    ordered: list[Reading] = []
    waiting = sorted(readings, key=lambda reading: reading.corners[:, 0].mean())
    while waiting:
        bottom = min(reading.corners[:, 1].max() for reading in waiting)
        ordered += [reading for reading in waiting if reading.corners[:, 1].mean() <= bottom]
        waiting = [reading for reading in waiting if reading not in ordered]
    return ordered
