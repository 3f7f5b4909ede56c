"""Why a photo could not be read with certainty, and what to do about it."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from companion.game.doubts import Concern, Obstacle
from companion.messages import msg
from companion.pieces.squares import Mark
from vision.crops import SQUARE_PIXELS, Cropper, shrink
from vision.geometry import Floats, RgbImage, frame_at, inverse, project, side_at_origin, side_of
from vision.photo import Photo
from vision.reading import Reading
from vision.squares.blocks import Block
from vision.squares.detect import Detections
from vision.squares.search import Found

_DARK = 80
_FAR_PIXELS = 28
_FAR_SHARE, _NEAR_SHARE = 1 / 55, 1 / 12
"""Of the photo's longer side."""
_SURELY_TINY = 0.75
_TINY_POINTS, _SMALL_SQUARES = 5, 6
_SLANTED = 0.62
"""A square's depth against its width: the cosine of about 52°."""
_BLURRED = 1.45
"""How much steeper edges are than after a further blur: 1 if not at all."""
_MOTLEY = 35
"""How far hues must range, of 255, for a blur to be hiding tiles. A bare table is soft anyway."""
_OVERVIEW_PIXELS = 480
_BURNT_LEVEL = 252
_BURNT_SHARE = 0.45
_TO_GREY = np.array([0.299, 0.587, 0.114], np.float32)
_TO_HUES = np.array([(0.5, -0.419, -0.081), (-0.169, -0.331, 0.5)]).T
"""From RGB to Cr and Cb."""


class Flaw(Enum):
    """What is wrong with a photo, in the order in which to mend it."""

    UNFAMILIAR = Concern.UNFAMILIAR.value
    DARK = msg("Too dark. Switch on a light.")
    BRIGHT = msg("Too bright. Switch off the flash, or shade the table.")
    CUT_OFF = msg("A kingdom is cut off. Get all of it into the frame.")
    TOO_SMALL = msg("Some dominoes are too small to read. Take another photo, closer up.")
    FAR = msg("Too far away. Move closer.")
    SLANTED = msg("The camera is too low. Hold it above the table.")
    BLURRED = msg("Blurred. Hold still, and let the camera focus.")
    GLARE = msg("Light is reflected in the dominoes. Move a little to one side.")
    HIDDEN = msg("Something hides a square. Take it away, or hold the camera above the table.")


def find_flaws(
    photo: Photo,
    readings: Sequence[Reading],
    seen: Found,
    blocks: Sequence[Block],
    cropper: Cropper,
) -> tuple[Flaw, ...]:
    """A photo's flaws. It has none if every kingdom is read and sure."""
    unsure = [reading for reading in readings if not reading.sure]
    found = set()
    tiny = seen.tiny.centres[seen.tiny.scores > _SURELY_TINY]
    sides = [block.side_at(min(block.clear)) for block in blocks if len(block.clear) > 2]
    # With large squares and no kingdom in view, as on a box, what seems tiny is their art.
    is_near = not readings and max(sides, default=0) > _NEAR_SHARE * max(cropper.size)
    if not is_near and _has_unread_tiles(photo, readings, tiny, blocks):
        found.add(Flaw.TOO_SMALL if readings else Flaw.FAR)
    if readings and not unsure:
        return tuple(found)
    if any(reading.unfamiliar for reading in unsure):
        return (Flaw.UNFAMILIAR,)
    found.update(flaw for reading in unsure for flaw in _of_reading(reading, photo, cropper))
    if not readings:
        flaws = set(_of_nothing_found(photo, seen.squares, cropper))
        found |= flaws if sides else flaws - {Flaw.FAR}  # A mat's dots pass for lone squares.
    if Flaw.SLANTED in found and _is_blurred(_overview(cropper)):  # A shake stretches squares too.
        found = found - {Flaw.SLANTED} | {Flaw.BLURRED}
    if photo.brightest < _DARK:
        found.add(Flaw.DARK)
    return tuple(flaw for flaw in Flaw if flaw in found)


def _has_unread_tiles(
    photo: Photo, readings: Sequence[Reading], tiny: Floats, blocks: Sequence[Block]
) -> bool:
    """Whether enough squares for a kingdom lie outside those that were read, and are too small."""
    limit = _FAR_PIXELS / side_at_origin(photo.to_full_size)
    small = [
        block.centre(cell)
        for block in blocks
        if len(block.clear) > 2 and block.side_at(min(block.clear)) < limit
        for cell in block.clear
    ]
    for points, enough in (tiny, _TINY_POINTS), (np.reshape(small, (-1, 2)), _SMALL_SQUARES):
        unread = project(photo.to_full_size, points)
        for reading in readings:
            x, y = project(inverse(reading.homography), unread).T
            width, height = reading.kingdom.width, reading.kingdom.height
            unread = unread[(x < -1.5) | (x > width + 0.5) | (y < -1.5) | (y > height + 0.5)]
        if len(unread) >= enough:
            return True
    return False


def _of_reading(reading: Reading, photo: Photo, cropper: Cropper) -> Iterator[Flaw]:
    frames = frame_at(reading.homography, [cell[::-1] for cell in reading.kingdom.filled])
    view = list(_of_view(frames, photo))
    yield from view
    kingdom, grid = reading.kingdom, inverse(photo.to_full_size) @ reading.homography
    flat = cropper.straighten(grid, range(kingdom.height), range(kingdom.width), SQUARE_PIXELS)
    gaps = [[face is Mark.EMPTY for face in row] for row in kingdom.rows]
    cells = flat.reshape(kingdom.height, SQUARE_PIXELS, kingdom.width, SQUARE_PIXELS, 3)
    if _is_burnt(cells.swapaxes(1, 2)[~np.array(gaps)]):  # A white table does no harm.
        yield Flaw.BRIGHT
    elif not view and _is_blurred(flat):
        yield Flaw.BLURRED
    elif Obstacle.GLARE in reading.obstacles.values():  # Either of those can pass for it.
        yield Flaw.GLARE
    if Concern.CUT_OFF in reading.concerns:
        yield Flaw.CUT_OFF
    if Concern.COVERED in reading.concerns or Obstacle.HIDDEN in reading.obstacles.values():
        yield Flaw.HIDDEN


def _of_nothing_found(photo: Photo, detections: Detections, cropper: Cropper) -> Iterator[Flaw]:
    overview = _overview(cropper)
    if _is_burnt(overview):
        yield Flaw.BRIGHT
    elif _is_motley(overview) and _is_blurred(overview):
        yield Flaw.BLURRED
    elif (seen := detections.scores > 0.5).sum() > 8:
        yield from _of_view(photo.to_full_size[:2, :2] @ detections.frames[seen], photo)


def _of_view(frames: Floats, photo: Photo) -> Iterator[Flaw]:
    if side_of(frames).mean() < max(_FAR_PIXELS, _FAR_SHARE * max(photo.full_size)):
        yield Flaw.FAR
    widths, depths = np.linalg.svd(frames, compute_uv=False).T
    if (depths / widths).mean() < _SLANTED:
        yield Flaw.SLANTED


def _overview(cropper: Cropper) -> RgbImage:
    near = cropper.halved(int(math.log2(max(1, max(cropper.size) / _OVERVIEW_PIXELS))))
    return shrink(near, min(1, _OVERVIEW_PIXELS / max(near.shape)))


def _is_burnt(pixels: RgbImage) -> bool:
    return bool((pixels.reshape(-1, 3)[::7].max(axis=1) > _BURNT_LEVEL).mean() > _BURNT_SHARE)


def _is_motley(image: RgbImage) -> bool:
    hues = image[::4, ::4].reshape(-1, 3) @ _TO_HUES
    low, high = np.percentile(hues, (1, 99), axis=0)
    return bool((high - low).max() > _MOTLEY)


def _is_blurred(image: RgbImage) -> bool:
    if min(image.shape[:2]) < 2:
        return False
    grey = np.rint(image @ _TO_GREY)
    fine, coarse = (
        np.array([_steepness(softened, axis) for axis in (0, 1)])
        for softened in (_softened(grey, sigma) for sigma in (0.6, 2))
    )
    # The weaker direction counts, because a shaken camera blurs only one.
    return bool((fine / coarse).min() < _BLURRED)


def _softened(grey: Floats, sigma: float) -> Floats:
    """A Gaussian blur."""
    reach = math.ceil(4 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1, dtype=np.float32) / sigma) ** 2)
    grey = np.pad(grey, reach, "reflect")
    for axis in (0, 1):
        grey = sliding_window_view(grey, len(kernel), axis) @ (kernel / kernel.sum())
    return grey


def _steepness(grey: ArrayLike, axis: int) -> float:
    steps = np.abs(np.diff(grey, axis=axis)).ravel()
    rank = len(steps) * 99 // 100
    return max(1e-3, float(np.partition(steps, rank)[rank]))
