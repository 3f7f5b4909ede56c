"""Turns what the reader has found into what the tracker follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from companion.draft.watching.sighting import SeenKingdom, SeenLine, SeenSlot, Sighting
from companion.game.doubts import Concern
from companion.pieces.deck import with_faces
from companion.rules.rules import Rules
from companion.taught import TaughtBox
from vision.geometry import UNIT_CORNERS, RgbImage
from vision.lines.line import DraftLine
from vision.photo import Photo
from vision.pipeline import Pipeline, Study
from vision.reading import Reading
from vision.stillness import Stillness

_MAY_BE_MORE = {Concern.CUT_OFF, Concern.COVERED, Concern.EDGE}
_EVERYWHERE = UNIT_CORNERS + 0.5


@dataclass(frozen=True)
class LiveView:
    sighting: Sighting
    outlines: tuple[tuple[tuple[float, float], ...], ...]
    """Of the lines and kingdoms, from 0 to 1 across the picture."""


class Watch:
    """Reads a camera's frames, but only those in which a change has come to rest."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._stillness = pipeline, Stillness()

    async def look(
        self, frame: RgbImage, second: float, rules: Rules, boxes: Sequence[TaughtBox] = ()
    ) -> LiveView | None:
        if not (moving := self._stillness.look(frame, second)):
            return None
        size = frame.shape[1], frame.shape[0]
        study = await self._pipeline.study(Photo(frame, size), rules, boxes=boxes)
        outlines = *(line.outline for line in study.lines), *(r.corners for r in study.readings)
        if moving.touches(*[line.outline / size for line in study.lines] or [_EVERYWHERE]):
            return None  # It is read again once that has come to rest.
        still = [each for each in study.readings if not moving.touches(each.corners / size)]
        sighting = sighting_of(replace(study, readings=still), rules)
        shares = ((outline / size).tolist() for outline in outlines)
        return LiveView(sighting, tuple(tuple((x, y) for x, y in each) for each in shares))


def sighting_of(study: Study, rules: Rules) -> Sighting:
    readings = (each for each in study.readings if _concerns(each) <= _MAY_BE_MORE)
    lines = (seen_line(line, rules) for line in study.lines)
    return Sighting(
        tuple(lines),
        tuple(map(_kingdom, readings)),
        bare_castles=0 if study.readings else study.bare_castles,
    )


def seen_line(line: DraftLine, rules: Rules) -> SeenLine:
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
    return SeenKingdom(reading.kingdom, reading.colour, doubtful, whole=not _concerns(reading))


def _concerns(reading: Reading) -> set[Concern]:
    """The tracker knows what each player picked, so it can judge a misfit by itself."""
    only_misfits = all(stray.is_misfit for stray in reading.strays)
    return set(reading.concerns) - ({Concern.STRAY} if only_misfits else set())
