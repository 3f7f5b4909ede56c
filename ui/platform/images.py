"""The app's use of the reader. It is slow to import and to run, so only workers come here."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image

from companion import InputError, Rules, Square, Terrain
from companion.kingdom import Cell, bounds
from companion.messages import counted, without_flags
from companion.squares import Face
from ui.state.photo_data import (
    FoundKingdom,
    LiveReading,
    LoadedPhoto,
    PhotoInput,
    PhotoResult,
    Point,
)
from ui.state.table.board import Board, KingdomImage
from vision import Concern, Flaw, Obstacle, Photo, Reader, Reading, load_photo
from vision.crops import Cropper
from vision.geometry import RgbImage, inverse, similarity
from vision.photo import MAX_BYTES

_CELL_PIXELS = 112
_MARGIN = 2
"""Cells of table kept around a kingdom, so that a row that was missed is in the picture."""
_PREVIEW_PIXELS = 1200
_THUMBNAIL_PIXELS = 160

_Value = TypeVar("_Value")


@cache
def reader() -> Reader:
    return Reader()


def read(
    shot: PhotoInput, rules: Rules, begin: Callable[[str], None] = lambda _: None
) -> PhotoResult:
    """Calls `begin` with the name of each stage."""

    def stage(name: str) -> nullcontext[None]:
        begin(name)
        return nullcontext()

    loaded = _load(shot.source)
    study, photo = reader().study(loaded, rules, stage=stage), loaded.sharper
    concerns = {concern for reading in study.readings for concern in reading.concerns}
    return PhotoResult(
        LoadedPhoto(photo, _jpeg(photo.pixels, _PREVIEW_PIXELS)),
        _finds(photo, study.readings, rules),
        tuple(flaw.value for flaw in study.flaws),
        unfamiliar=Flaw.UNFAMILIAR in study.flaws,
        of_other_game=shot if concerns & {Concern.TOWNS, Concern.NO_TOWNS} else None,
        missed=Flaw.TOO_SMALL.value if Flaw.TOO_SMALL in study.flaws else None,
    )


def sight(frame: RgbImage, rules: Rules) -> LiveReading:
    """Read a live picture just as the photo would be, so that "ready" can be relied on."""
    size = frame.shape[1], frame.shape[0]
    study = reader().study(Photo(frame, size), rules)
    outlines = tuple(
        (tuple((x, y) for x, y in (reading.corners / size).tolist()), reading.sure)
        for reading in study.readings
    )
    kingdoms = counted(len(outlines), "kingdom")
    if study.flaws:
        return LiveReading(outlines, study.flaws[0].value)
    if not outlines:
        return LiveReading(words="No kingdom in view.")
    if all(reading.sure for reading in study.readings):
        return LiveReading(outlines, f"{kingdoms} in view. Ready!", ready=True)
    return LiveReading(outlines, f"{kingdoms} in view. You may be asked about a square.")


def read_marked(
    picture: LoadedPhoto, points: Sequence[Point], shape: tuple[int, int], rules: Rules
) -> PhotoResult:
    corners = np.array(points) * picture.photo.full_size
    reading = reader().read_marked(picture.photo, corners, shape, rules)
    if reading is None:
        raise InputError("no squares were found between the marks, so move them and try again")
    return PhotoResult(picture, _finds(picture.photo, [reading], rules))


def thumbnail(file: Path) -> bytes:
    return _jpeg(_load(file).pixels, _THUMBNAIL_PIXELS)


def _load(source: bytes | Path) -> Photo:
    if isinstance(source, bytes):
        return load_photo(source)
    try:
        if source.is_dir():
            raise InputError("this is a folder, so choose the photos in it instead")
        if not source.is_file():
            raise InputError("there is no such file")
        with source.open("rb") as stream:
            return load_photo(stream.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}") from None


def _finds(photo: Photo, readings: Sequence[Reading], rules: Rules) -> tuple[FoundKingdom, ...]:
    cropper = Cropper(photo.pixels)
    return tuple(
        FoundKingdom(
            _board(each, photo, cropper, rules), each.colour, Concern.CUT_OFF in each.concerns
        )
        for each in readings
    )


def _board(reading: Reading, photo: Photo, cropper: Cropper, rules: Rules) -> Board:
    """It counts from 0, and has room for the strays that were left out."""
    rows, columns = bounds(set(reading.kingdom.filled).union(*(s.faces for s in reading.strays)))

    def moved(values: Mapping[Cell, _Value]) -> dict[Cell, _Value]:
        return {(r - rows.start, c - columns.start): value for (r, c), value in values.items()}

    grid = inverse(photo.to_full_size) @ reading.homography @ similarity(columns.start, rows.start)
    shown = [range(-_MARGIN, len(lines) + _MARGIN) for lines in (rows, columns)]
    return Board(
        range(len(rows)),
        range(len(columns)),
        moved(reading.kingdom.filled),
        moved({cell: _offers(reading, cell, rules) for cell in reading.doubtful}),
        tuple(without_flags(each.value) for each in reading.other_concerns),
        KingdomImage(_jpeg(cropper.straighten(grid, shown[0], shown[1], _CELL_PIXELS)), *shown),
        moved({cell: obstacle.explanation for cell, obstacle in reading.obstacles.items()}),
        tuple(moved(stray.faces) for stray in reading.strays),
    )


def _offers(reading: Reading, cell: Cell, rules: Rules) -> tuple[Face, ...]:
    """What else a doubtful square may be. The reader does not know giants or buildings by sight."""
    face, obstacle = reading.kingdom[cell], reading.obstacles.get(cell)
    others = reading.alternatives(cell)
    if isinstance(face, Square) and obstacle:
        if obstacle is Obstacle.BUILDING and face.terrain is Terrain.TOWN:
            return (replace(face, crowns=1),)
        if rules.giants:
            crowned = (f for f in (face, *others) if isinstance(f, Square) and f.crowns)
            others[:0] = [replace(square, giants=1) for square in crowned][:2]
    return tuple(others if cell in reading.allowed else others[:3])


def _jpeg(pixels: RgbImage, longest: int | None = None) -> bytes:
    image = Image.fromarray(pixels)
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.BILINEAR)
    image.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
