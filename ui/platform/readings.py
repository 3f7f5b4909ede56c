"""Turns the reader's readings into boards that a person can check."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from companion import Rules
from companion.expansions.tokens import placings
from companion.kingdom import Cell, bounds
from companion.squares import Face, Square
from ui.state.photo_data import FoundKingdom
from ui.state.table.board import Board, KingdomImage, TableSpot
from vision import Concern, Obstacle, Photo, Reading
from vision.backends import backend
from vision.crops import Cropper
from vision.geometry import RgbImage, inverse, similarity

_CELL_PIXELS = 112
_KEPT_PIXELS = 720
_MARGIN = 2
"""Cells of table kept around a kingdom, so that a row that was missed is in the picture."""

_Value = TypeVar("_Value")


async def found_kingdoms(
    photo: Photo, readings: Sequence[Reading], rules: Rules
) -> tuple[FoundKingdom, ...]:
    cropper = Cropper(photo.pixels)
    jpeg = await keepable_jpeg(photo) if readings else b""
    boards = [
        replace(await _board(reading, photo, cropper, rules), spot=_spot(reading, photo, jpeg))
        for reading in readings
    ]
    return tuple(
        FoundKingdom(board, reading.colour, Concern.CUT_OFF in reading.concerns)
        for board, reading in zip(boards, readings, strict=True)
    )


async def keepable_jpeg(photo: Photo) -> bytes:
    """A photo, small enough for the history to hold one for every game."""
    return await encode_jpeg(photo.pixels, _KEPT_PIXELS, quality=70)


def _spot(reading: Reading, photo: Photo, jpeg: bytes) -> TableSpot:
    corners = (reading.corners / photo.full_size).round(4).tolist()
    return TableSpot(jpeg, tuple((x, y) for x, y in corners))


async def _board(reading: Reading, photo: Photo, cropper: Cropper, rules: Rules) -> Board:
    """A reading as a board, which counts from 0 and has room for strays that were left out."""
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
        tuple(reading.other_concerns),
        KingdomImage(
            await encode_jpeg(cropper.straighten(grid, shown[0], shown[1], _CELL_PIXELS)), *shown
        ),
        moved(reading.obstacles),
        tuple(moved(stray.faces) for stray in reading.strays),
    )


def _offers(reading: Reading, cell: Cell, rules: Rules) -> tuple[Face, ...]:
    """What else a doubtful square may be. The reader does not know tokens by sight."""
    face, obstacle = reading.kingdom[cell], reading.obstacles.get(cell)
    others = reading.alternatives(cell)
    if obstacle and isinstance(face, Square):
        with_token = [
            one
            for each in (face, *others)
            for token in rules.tokens
            for one in placings(token, each)[:1]
        ]
        if obstacle is Obstacle.BUILDING and with_token:
            return tuple(each for each in with_token[:3] if each.as_printed == face)
        others = [*with_token[:2], *others]
    most = 5 if obstacle is Obstacle.TOKEN else 3  # A tile can hide any square.
    return tuple(others if cell in reading.allowed else others[:most])


async def encode_jpeg(pixels: RgbImage, longest: int | None = None, quality: int = 85) -> bytes:
    return await backend.encode_jpeg(pixels, longest or max(pixels.shape), quality)
