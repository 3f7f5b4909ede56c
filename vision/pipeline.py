"""The reader: the order of its steps, and the way in which other programs call it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, TypeAlias

from numpy.typing import ArrayLike

from companion.boxes.catalogue import BASE_GAME, KNOWN_BY_SIGHT
from companion.boxes.records import Box, Expansion
from companion.coroutines import at_once
from companion.game.doubts import Concern
from companion.game.looks import Look
from companion.rules.rules import Rules
from companion.taught import TaughtBox, game_of
from vision.art.ways import Way, Ways
from vision.crops import Cropper, brightened
from vision.flaws import Flaw, find_flaws
from vision.geometry import RgbImage, inverse, project
from vision.kingdoms.divide import divide
from vision.kingdoms.interpret import read_kingdoms, read_marked_kingdom
from vision.lines.find import find_lines, may_have_missed_a_line
from vision.lines.line import DraftLine
from vision.networks import Network
from vision.photo import Photo, sharpened
from vision.reading import Reading
from vision.squares.blocks import Block, distinct
from vision.squares.detect import Detections, detect_in, detect_turned
from vision.squares.inspector import Inspector
from vision.squares.lattice import find_lattices, grid_between
from vision.squares.search import Found, find_squares
from vision.squares.survey import survey, survey_marked
from vision.teaching.pieces import LaidOut, find_pieces
from vision.teaching.proposal import Proposal, propose

_MAX_LATTICES = 40
_FEWEST_TO_TELL = 6
"""So many squares must be read as another box's."""

Stage: TypeAlias = Callable[[str], AbstractContextManager[object]]
_Detector: TypeAlias = Callable[[RgbImage, Network], Awaitable[tuple[Detections, Detections]]]


class _Finds(NamedTuple):
    found: Found
    lines: list[DraftLine]
    blocks: list[Block]
    """What the lines leave."""
    inspector: Inspector


@dataclass(frozen=True)
class Study:
    """All that was found in one photo."""

    readings: list[Reading]
    flaws: tuple[Flaw, ...]
    """Why a kingdom is not sure or was not read, as far as that can be told."""
    lines: tuple[DraftLine, ...] = ()
    """The draft lines that lie face up, from the left of the photo."""
    bare_castles: int = 0
    """How many start squares lie alone, as they do before the first domino is placed."""

    @property
    def is_sure(self) -> bool:
        """Whether something was found, and none of it is in doubt."""
        sure = [each.sure for each in self.readings] + [line.faces_sure for line in self.lines]
        return bool(sure) and all(sure)

    @property
    def looks(self) -> list[Look]:
        """Its kingdoms, for `Game.with_photo`."""
        return [reading.look(in_play=bool(self.lines)) for reading in self.readings]


class Pipeline:
    """Runs the steps that read a photo, as coroutines. `Reader` runs them without waiting."""

    def __init__(self) -> None:
        self._owner, self._ways = Network("owner"), Ways()

    async def study(
        self,
        photo: Photo,
        rules: Rules,
        stage: Stage = nullcontext,
        boxes: Sequence[TaughtBox] = (),
    ) -> Study:
        """Read it in each art that it may be in, until one gives a sure result."""
        studies, study = [], Study([], (Flaw.UNFAMILIAR,))
        async for way in self._ways.for_game(rules, boxes):
            study = await self._study(photo, rules, way, stage)
            # The detector for any art finds tiles in many things, which then match no picture.
            if way.art.is_built_in or study.lines or not all(r.unfamiliar for r in study.readings):
                studies.append(study)
            if study.is_sure:
                break
        return max(studies, key=_merit, default=study)

    async def other_box(
        self, photo: Photo, study: Study, rules: Rules, boxes: Sequence[TaughtBox]
    ) -> Box | None:
        """The box that a photo seems to be of, if that is not the one that it was studied as."""
        concerns = {concern for reading in study.readings for concern in reading.concerns}
        for concern, known in zip((Concern.NO_TOWNS, Concern.TOWNS), KNOWN_BY_SIGHT, strict=True):
            if concern in concerns:
                return known
        if study.readings and concerns.isdisjoint({Concern.UNFAMILIAR, Concern.NOT_IN_BOX}):
            return None
        owned = dict.fromkeys((BASE_GAME, *(game_of(box.expansion) for box in boxes)))
        for box in (each for each in owned if each is not rules.box.game):
            if not (box.has_base_terrains and rules.box.has_base_terrains):
                as_other = await self.study(photo, rules.in_box(box), boxes=boxes)
                if _merit(as_other) > max(2 * _merit(study), _FEWEST_TO_TELL):
                    return box
        return None

    async def _study(self, photo: Photo, rules: Rules, way: Way, stage: Stage) -> Study:
        found, lines, blocks, inspector = await self._find(photo, rules, way, detect_in, stage)
        if may_have_missed_a_line(blocks):
            again = await self._find(photo, rules, way, detect_turned, stage)
            if _dominoes_in(again.lines) > _dominoes_in(lines):
                found, lines, blocks, inspector = again
        with stage("decode"):
            readings = [_full_size(r, photo) for r in await read_kingdoms(blocks, rules, inspector)]
            flaws = find_flaws(photo, readings, found, blocks, inspector.cropper)
            if Flaw.SLANTED in flaws and readings and all(map(_is_nonsense, readings)):
                readings, flaws = [], (Flaw.SLANTED,)
            lines = [replace(x, outline=project(photo.to_full_size, x.outline)) for x in lines]
            bare = sum(len(block.filled) == 1 and block.filled == block.castles for block in blocks)
            return Study(_in_reading_order(readings), flaws, tuple(lines), bare)

    async def read_marked(
        self,
        photo: Photo,
        corners: ArrayLike,
        shape: tuple[int, int],
        rules: Rules,
        boxes: Sequence[TaughtBox] = (),
    ) -> Reading | None:
        """Read a grid of `shape` rows and columns, for a kingdom that `study` does not find.

        Its four corners run clockwise, in pixels of the upright, full-size photo.
        """
        photo = await sharpened(photo)
        to_pixels = inverse(photo.to_full_size) @ grid_between(corners, shape)
        readings = []
        async for way in self._ways.for_game(rules, boxes):
            inspector = self._inspector(photo, way)
            block = await survey_marked(to_pixels, shape, inspector)
            if reading := await read_marked_kingdom(block, rules, inspector):
                readings.append(_full_size(reading, photo))
        return max(readings, key=_squares_read, default=None)

    async def lay_out(self, photo: Photo) -> LaidOut:
        """Find the dominoes in a photo that is to teach a box."""
        return await find_pieces(photo, self._ways.any_detector, self._ways.matcher)

    async def propose(self, photos: Sequence[LaidOut], expansion: Expansion) -> Proposal:
        """Work out which domino each of those is, or raise `InputError`."""
        return await propose(photos, expansion, self._ways.matcher, self._ways.built_in)

    async def _find(
        self, photo: Photo, rules: Rules, way: Way, detect: _Detector, stage: Stage
    ) -> _Finds:
        async def with_each_detector(view: RgbImage) -> tuple[Detections, Detections]:
            squares, tiny = zip(*[await detect(view, each) for each in way.detectors], strict=True)
            return Detections.joined(squares), tiny[0]

        with stage("detect"):
            inspector = self._inspector(photo, way)
            found = await find_squares(photo, inspector.cropper, with_each_detector)
        with stage("fit and classify"):
            lattices = islice(find_lattices(found.squares), _MAX_LATTICES)
            blocks = [block for each in lattices for block in await survey(each, inspector)]
            blocks = [part for block in distinct(blocks) for part in divide(block)]
            lines, blocks = await find_lines(blocks, found.squares, rules, inspector)
        return _Finds(found, lines, blocks, inspector)

    def _inspector(self, photo: Photo, way: Way) -> Inspector:
        return Inspector(Cropper(brightened(photo.pixels)), way.art, self._owner)


def _merit(study: Study) -> float:
    """About how many squares it has really read."""
    in_lines = sum(2 * len(line.dominoes) for line in study.lines if line.faces_sure)
    return sum(map(_squares_read, study.readings)) + in_lines


def _squares_read(reading: Reading) -> float:
    """Those of a kingdom that no box could have made count for little."""
    clear = max(1, len(reading.kingdom.filled) - len(reading.doubtful) - len(reading.concerns))
    return (
        0.1 if reading.unfamiliar else clear / (4 if Concern.NOT_IN_BOX in reading.concerns else 1)
    )


def _dominoes_in(lines: list[DraftLine]) -> int:
    return sum(len(line.dominoes) for line in lines)


def _is_nonsense(reading: Reading) -> bool:
    """Whether it is no kingdom, and too doubtful to be mended into one square by square."""
    is_broken = not {Concern.NOT_IN_BOX, Concern.NO_CASTLE}.isdisjoint(reading.concerns)
    return is_broken and len(reading.doubtful) > len(reading.kingdom.filled) / 2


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


class Reader:
    """Reads photos. It holds the networks, so make one and keep it. Threads may share it."""

    def __init__(self) -> None:
        self._pipeline = Pipeline()

    def read(self, photo: Photo, rules: Rules | None = None) -> list[Reading]:
        """Read every kingdom in the photo, row by row from the top left.

        The rules say which dominoes and castles can occur.
        """
        return self.study(photo, rules).readings

    def study(
        self,
        photo: Photo,
        rules: Rules | None = None,
        *,
        stage: Stage = nullcontext,
        boxes: Sequence[TaughtBox] = (),
    ) -> Study:
        """Read a photo's kingdoms and its draft lines, and say what is wrong with it.

        Each step runs inside `stage(name)`, for callers that time or report them. The art of
        any taught `boxes` is read as well as the built-in printings.
        """
        return at_once(self._pipeline.study(photo, rules or Rules(), stage, boxes))
