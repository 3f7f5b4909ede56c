"""`Images`, by the reader and Pillow. Importing this module imports OpenCV."""

import io
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache

import numpy as np

from companion import InputError, Result, Rules
from companion.messages import msg, plural
from ui.platform.readings import encode_jpeg, found_kingdoms
from ui.shared.picture import Panel, draw_result
from ui.state.photo_data import (
    LiveReading,
    LoadedPhoto,
    PhotoInput,
    PhotoResult,
    Point,
    ReadingStep,
)
from vision import Concern, Flaw, Photo, Reader, load_photo
from vision.geometry import RgbImage
from vision.photo import MAX_BYTES

_PREVIEW_PIXELS = 1200
_THUMBNAIL_PIXELS = 160
_STEPS = {
    "detect": ReadingStep.DETECT,
    "fit and classify": ReadingStep.CLASSIFY,
    "decode": ReadingStep.DECODE,
}


def warm_up() -> None:
    _reader()


def read(
    photo: PhotoInput, rules: Rules, begin: Callable[[ReadingStep], None] = lambda _: None
) -> PhotoResult:
    def stage(name: str) -> nullcontext[None]:
        begin(_STEPS[name])
        return nullcontext()

    loaded = _load(photo)
    study, sharp = _reader().study(loaded, rules, stage=stage), loaded.sharper
    concerns = {concern for reading in study.readings for concern in reading.concerns}
    return PhotoResult(
        LoadedPhoto(sharp, encode_jpeg(sharp.pixels, _PREVIEW_PIXELS)),
        found_kingdoms(sharp, study.readings, rules),
        advice=tuple(flaw.value for flaw in study.flaws),
        unfamiliar=Flaw.UNFAMILIAR in study.flaws,
        of_other_game=photo if concerns & {Concern.TOWNS, Concern.NO_TOWNS} else None,
        missed=Flaw.TOO_SMALL.value if Flaw.TOO_SMALL in study.flaws else None,
    )


def read_marked(
    photo: LoadedPhoto, corners: Sequence[Point], shape: tuple[int, int], rules: Rules
) -> PhotoResult:
    pixels = np.array(corners) * photo.photo.full_size
    reading = _reader().read_marked(photo.photo, pixels, shape, rules)
    if reading is None:
        raise InputError(msg("no squares were found between the marks, so move them and try again"))
    return PhotoResult(photo, found_kingdoms(photo.photo, [reading], rules))


def read_live(frame: RgbImage, rules: Rules) -> LiveReading:
    """Read a live picture just as the photo would be, so that "ready" can be relied on."""
    size = frame.shape[1], frame.shape[0]
    study = _reader().study(Photo(frame, size), rules)
    outlines = tuple(
        (tuple((x, y) for x, y in (reading.corners / size).tolist()), reading.sure)
        for reading in study.readings
    )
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


def to_jpeg(frame: RgbImage) -> bytes:
    return encode_jpeg(frame, quality=95)


def thumbnail(photo: PhotoInput) -> bytes:
    return encode_jpeg(_load(photo).pixels, _THUMBNAIL_PIXELS)


def draw(result: Result) -> bytes:
    ranked = sorted(result.standings, key=lambda standing: standing.place)
    draw_result(result, [Panel([standing]) for standing in ranked]).save(
        file := io.BytesIO(), "PNG"
    )
    return file.getvalue()


@cache
def _reader() -> Reader:
    return Reader()


def _load(photo: PhotoInput) -> Photo:
    try:
        with photo.open() as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(msg("the file cannot be read: {cause}", cause=error.strerror)) from None
    return load_photo(data)
