"""Turns what the reader has found into what the tracker follows."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from companion.deck import with_faces
from companion.rules import Rules
from companion.watching.sighting import SeenKingdom, SeenLine, SeenSlot, Sighting
from vision.concerns import Concern
from vision.geometry import Floats, RgbImage
from vision.lines.line import DraftLine
from vision.photo import Photo
from vision.pipeline import Pipeline, Study
from vision.reading import Reading
from vision.stillness import Stillness

_MAY_BE_MORE = {Concern.CUT_OFF, Concern.COVERED, Concern.EDGE}


@dataclass(frozen=True)
class LiveView:
    sighting: Sighting
    outlines: tuple[tuple[tuple[float, float], ...], ...]
    """Of the lines and kingdoms, from 0 to 1 across the picture."""


class Watch:
    """Reads a camera's frames, but only those in which a change has come to rest."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._stillness = pipeline, Stillness()

    async def look(self, frame: RgbImage, second: float, rules: Rules) -> LiveView | None:
        if not (moving := self._stillness.look(frame, second)):
            return None
        size = frame.shape[1], frame.shape[0]
        study = await self._pipeline.study(Photo(frame, size), rules)
        outlines = *(line.outline for line in study.lines), *(r.corners for r in study.readings)
        sighting = sighting_of(study, rules, lambda outline: moving.touches(outline / size))
        shares = ((outline / size).tolist() for outline in outlines)
        return LiveView(sighting, tuple(tuple((x, y) for x, y in each) for each in shares))


def sighting_of(
    study: Study, rules: Rules, is_moving: Callable[[Floats], bool] = lambda _: False
) -> Sighting:
    """`is_moving` gets each outline, in pixels. If a line moves, neither line is to be trusted."""
    are_still = not any(is_moving(line.outline) for line in study.lines)
    readings = (each for each in study.readings if _MAY_BE_MORE.issuperset(each.concerns))
    return Sighting(
        tuple(_line(line, rules) for line in study.lines if are_still),
        tuple(_kingdom(reading) for reading in readings if not is_moving(reading.corners)),
    )


def _line(line: DraftLine, rules: Rules) -> SeenLine:
    slots = [
        SeenSlot(domino, each.king, each.king_sure)
        for each in line.dominoes
        if (domino := with_faces(*each.faces, rules.deck))
    ]
    if line.rising:
        return SeenLine(tuple(slots), line.faces_sure, line.whole and line.order_sure)
    # One domino in the wrong place leaves most pairs rising, which tells the first end.
    labels = [domino.label for domino in rules.deck]
    ranks = [labels.index(slot.domino.numbers[0]) for slot in slots]
    lead = sum((a < b) - (a > b) for a, b in combinations(ranks, 2))
    is_sure = line.whole and line.faces_sure and lead != 0
    return SeenLine(tuple(slots[:: -1 if lead < 0 else 1]), line.faces_sure, is_sure, rising=False)


def _kingdom(reading: Reading) -> SeenKingdom:
    doubtful = frozenset(reading.doubtful)
    return SeenKingdom(reading.kingdom, reading.colour, doubtful, whole=not reading.concerns)
