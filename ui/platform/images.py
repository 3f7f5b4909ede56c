"""All that the app does to pixels. Importing this module imports the reader, which is slow."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace

import numpy as np

from companion import InputError, Look, Result, Rules
from companion.boxes.records import Expansion
from companion.errors import system_cause
from companion.history.standings import Standings
from companion.messages import msg
from companion.pieces.kingdom import bounds
from companion.taught import TaughtBox
from ui.platform.live_advice import advice_on_kingdoms, advice_on_lines
from ui.session.photo_data import (
    FileInput,
    KingdomImage,
    LiveReading,
    LoadedPhoto,
    PhotoPoint,
    PhotoResult,
    ReadingStep,
    Snapshot,
    TableSpot,
    photo_id,
)
from ui.shared.language import Language
from ui.shared.picture.result import Lettering, Panel, draw_result
from ui.shared.picture.shapes import Rasteriser
from ui.shared.picture.standings import draw_standings
from vision import Flaw
from vision.art.sheet import squares_of
from vision.backends import backend
from vision.crops import Cropper
from vision.geometry import RgbImage, inverse
from vision.photo import MAX_BYTES, Photo, decode_photo, sharpened
from vision.pipeline import Pipeline, Study
from vision.sightings import Watch, sighting_of
from vision.teaching.pieces import LaidOut
from vision.teaching.proposal import Proposal

_PREVIEW_PIXELS = 1200
_THUMBNAIL_PIXELS = 160
_SEEN_AROUND = {Flaw.GLARE, Flaw.HIDDEN}
"""Flaws that a look from elsewhere makes up for."""
_STEPS = {
    "detect": ReadingStep.DETECT,
    "fit and classify": ReadingStep.CLASSIFY,
    "decode": ReadingStep.DECODE,
}


class ReaderImages:
    """`Images`. Making one loads the networks."""

    def __init__(self, rasteriser: Rasteriser) -> None:
        self._pipeline, self._rasteriser = Pipeline(), rasteriser

    async def read(
        self,
        photo: FileInput,
        rules: Rules,
        boxes: Sequence[TaughtBox] = (),
        begin: Callable[[ReadingStep], None] = lambda _: None,
    ) -> PhotoResult:
        def stage(name: str) -> nullcontext[None]:
            begin(_STEPS[name])
            return nullcontext()

        loaded = await _load(photo)
        study = await self._pipeline.study(loaded, rules, stage, boxes)
        sharp = await sharpened(loaded)
        shown = LoadedPhoto(sharp, await encode_jpeg(loaded.pixels, _PREVIEW_PIXELS))
        return PhotoResult(
            shown,
            *await with_snapshots(shown, study),
            advice=tuple(flaw.value for flaw in study.flaws),
            unfamiliar=Flaw.UNFAMILIAR in study.flaws,
            file=photo,
            other_box=await self._pipeline.other_box(loaded, study, rules, boxes),
            missed=Flaw.TOO_SMALL.value if Flaw.TOO_SMALL in study.flaws else None,
            sighting=sighting_of(study, rules),
        )

    async def read_marked(
        self,
        photo: LoadedPhoto,
        corners: Sequence[PhotoPoint],
        shape: tuple[int, int],
        rules: Rules,
        boxes: Sequence[TaughtBox],
    ) -> PhotoResult:
        pixels = np.array(corners) * photo.photo.full_size
        reading = await self._pipeline.read_marked(photo.photo, pixels, shape, rules, boxes)
        if reading is None:
            raise InputError(
                msg("no squares were found between the marks, so move them and try again")
            )
        return PhotoResult(photo, *await with_snapshots(photo, Study([reading], ())))

    async def read_live(
        self, frame: RgbImage, rules: Rules, boxes: Sequence[TaughtBox] = (), *, lines: bool
    ) -> LiveReading:
        """Read a live picture just as the photo would be, so that "ready" can be relied on."""
        size = frame.shape[1], frame.shape[0]
        study = await self._pipeline.study(Photo(frame, size), rules, boxes=boxes)
        found = [(reading.corners, reading.sure) for reading in study.readings]
        found += [(line.outline, line.sure) for line in study.lines if lines]
        outlines = tuple((tuple((x, y) for x, y in (at / size).tolist()), ok) for at, ok in found)
        if lines:
            is_ready = bool(study.lines) and all(line.sure for line in study.lines)
            return LiveReading(advice_on_lines(study), outlines, is_ready)
        is_ready = bool(found) and not study.flaws and all(sure for _, sure in found)
        looks = () if set(study.flaws) - _SEEN_AROUND else tuple(study.looks)
        return LiveReading(advice_on_kingdoms(study), outlines, is_ready, looks)

    async def lay_out(self, photo: FileInput) -> LaidOut:
        return await self._pipeline.lay_out(await _load(photo))

    async def propose(
        self, photos: Sequence[LaidOut], expansion: Expansion
    ) -> tuple[Proposal, list[bytes]]:
        proposal = await self._pipeline.propose(photos, expansion)
        halves = (await squares_of(proposal.box))[: 2 * len(proposal.box.dominoes)]
        dominoes = np.concatenate([halves[::2], halves[1::2]], axis=2)
        return proposal, [await encode_jpeg(each) for each in dominoes]

    def watch(self) -> Watch:
        return Watch(self._pipeline)

    async def to_jpeg(self, frame: RgbImage) -> bytes:
        return await encode_jpeg(frame, quality=95)

    async def thumbnail(self, photo: FileInput) -> bytes:
        return await encode_jpeg((await _load(photo)).pixels, _THUMBNAIL_PIXELS)

    async def draw(self, result: Result, language: Language) -> bytes:
        panels = [Panel([standing]) for standing in result.ranking]
        lettering = Lettering(language, self._rasteriser.text_width)
        return await self._rasteriser.png(draw_result(result, panels, lettering))

    async def draw_standings(self, standings: Standings, language: Language) -> bytes:
        lettering = Lettering(language, self._rasteriser.text_width)
        return await self._rasteriser.png(draw_standings(standings, lettering))


async def _load(photo: FileInput) -> Photo:
    try:
        with await photo.open() as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            msg("the file cannot be read: {cause}", cause=system_cause(error))
        ) from None
    return await decode_photo(data)


_CELL_PIXELS = 112
_KEPT_PIXELS = 720
_MARGIN = 2
"""Cells of table kept around a kingdom, so that a row that was missed is in the picture."""


async def with_snapshots(
    loaded: LoadedPhoto, study: Study
) -> tuple[tuple[Look, ...], dict[str, Snapshot]]:
    """A photo's looks, and the pictures that they name."""
    photo = loaded.photo
    cropper, looks, snapshots = Cropper(photo.pixels), [], {}
    whole = await keepable_jpeg(photo) if study.readings else b""
    for reading, look in zip(study.readings, study.looks, strict=True):
        frame = bounds(set(look.faces).union(*look.strays))
        rows, columns = (range(lines.start - _MARGIN, lines.stop + _MARGIN) for lines in frame)
        grid = inverse(photo.to_full_size) @ reading.homography
        jpeg = await encode_jpeg(cropper.straighten(grid, rows, columns, _CELL_PIXELS))
        corners = tuple((x, y) for x, y in (reading.corners / photo.full_size).round(4).tolist())
        looks.append(replace(look, photo=photo_id(jpeg)))
        snapshots[photo_id(jpeg)] = Snapshot(
            KingdomImage(jpeg, rows, columns), TableSpot(whole, corners), loaded.jpeg
        )
    return tuple(looks), snapshots


async def keepable_jpeg(photo: Photo) -> bytes:
    """A photo, small enough for the history to hold one for every game."""
    return await encode_jpeg(photo.pixels, _KEPT_PIXELS, quality=70)


async def encode_jpeg(pixels: RgbImage, longest: int | None = None, quality: int = 85) -> bytes:
    return await backend.encode_jpeg(pixels, longest or max(pixels.shape), quality)
