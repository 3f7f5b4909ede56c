"""All that the app does to pixels. Importing this module imports the reader, which is slow."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

import numpy as np

from companion import InputError, Result, Rules
from companion.errors import system_cause
from companion.messages import msg, plural
from ui.platform.readings import encode_jpeg, found_kingdoms
from ui.shared.language import Language
from ui.shared.picture.result import Lettering, Panel, draw_result
from ui.shared.picture.shapes import Painter
from ui.state.file_input import FileInput
from ui.state.photo_data import (
    LiveReading,
    LoadedPhoto,
    PhotoResult,
    Point,
    ReadingStep,
)
from vision import Concern, Flaw, Photo
from vision.geometry import RgbImage
from vision.photo import MAX_BYTES, decode_photo, sharpened
from vision.pipeline import Pipeline
from vision.sightings import Watch, sighting_of

_PREVIEW_PIXELS = 1200
_THUMBNAIL_PIXELS = 160
_STEPS = {
    "detect": ReadingStep.DETECT,
    "fit and classify": ReadingStep.CLASSIFY,
    "decode": ReadingStep.DECODE,
}


class ReaderImages:
    """`Images`. Making one loads the networks."""

    def __init__(self, painter: Painter) -> None:
        self._pipeline, self._painter = Pipeline(), painter

    async def read(
        self, photo: FileInput, rules: Rules, begin: Callable[[ReadingStep], None] = lambda _: None
    ) -> PhotoResult:
        def stage(name: str) -> nullcontext[None]:
            begin(_STEPS[name])
            return nullcontext()

        loaded = await _load(photo)
        study = await self._pipeline.study(loaded, rules, stage)
        sharp = await sharpened(loaded)
        concerns = {concern for reading in study.readings for concern in reading.concerns}
        return PhotoResult(
            LoadedPhoto(sharp, await encode_jpeg(loaded.pixels, _PREVIEW_PIXELS)),
            await found_kingdoms(sharp, study.readings, rules),
            advice=tuple(flaw.value for flaw in study.flaws),
            unfamiliar=Flaw.UNFAMILIAR in study.flaws,
            of_other_game=photo if concerns & {Concern.TOWNS, Concern.NO_TOWNS} else None,
            missed=Flaw.TOO_SMALL.value if Flaw.TOO_SMALL in study.flaws else None,
            sighting=sighting_of(study, rules),
        )

    async def read_marked(
        self, photo: LoadedPhoto, corners: Sequence[Point], shape: tuple[int, int], rules: Rules
    ) -> PhotoResult:
        pixels = np.array(corners) * photo.photo.full_size
        reading = await self._pipeline.read_marked(photo.photo, pixels, shape, rules)
        if reading is None:
            raise InputError(
                msg("no squares were found between the marks, so move them and try again")
            )
        return PhotoResult(photo, await found_kingdoms(photo.photo, [reading], rules))

    async def read_live(self, frame: RgbImage, rules: Rules, *, lines: bool) -> LiveReading:
        """Read a live picture just as the photo would be, so that "ready" can be relied on."""
        size = frame.shape[1], frame.shape[0]
        study = await self._pipeline.study(Photo(frame, size), rules)
        found = [(reading.corners, reading.sure) for reading in study.readings]
        found += [(line.outline, line.sure) for line in study.lines if lines]
        outlines = tuple((tuple((x, y) for x, y in (at / size).tolist()), ok) for at, ok in found)
        if lines and not study.lines:
            return LiveReading(msg("No draft line in view."), outlines)
        if lines and all(line.sure for line in study.lines):
            return LiveReading(msg("The line is in view. Ready!"), outlines, ready=True)
        if lines:
            return LiveReading(msg("The line is in view. You may be asked about it."), outlines)
        if study.flaws:
            return LiveReading(study.flaws[0].value, outlines)
        if not outlines:
            return LiveReading(msg("No kingdom in view."))
        if all(reading.sure for reading in study.readings):
            advice = plural(
                "{count} kingdom in view. Ready!", "{count} kingdoms in view. Ready!", len(outlines)
            )
            return LiveReading(advice, outlines, ready=True)
        advice = plural(
            "{count} kingdom in view. You may be asked about a square.",
            "{count} kingdoms in view. You may be asked about a square.",
            len(outlines),
        )
        return LiveReading(advice, outlines)

    def watch(self) -> Watch:
        return Watch(self._pipeline)

    async def to_jpeg(self, frame: RgbImage) -> bytes:
        return await encode_jpeg(frame, quality=95)

    async def thumbnail(self, photo: FileInput) -> bytes:
        return await encode_jpeg((await _load(photo)).pixels, _THUMBNAIL_PIXELS)

    async def draw(self, result: Result, language: Language) -> bytes:
        ranked = sorted(result.standings, key=lambda standing: standing.place)
        panels = [Panel([standing]) for standing in ranked]
        lettering = Lettering(language, self._painter.text_width)
        return await self._painter.png(draw_result(result, panels, lettering))


async def _load(photo: FileInput) -> Photo:
    try:
        with await photo.open() as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            msg("the file cannot be read: {cause}", cause=system_cause(error))
        ) from None
    return await decode_photo(data)
