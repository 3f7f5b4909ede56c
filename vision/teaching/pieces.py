"""Finds the dominoes and the start squares that lie apart on a table, whatever their art."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.art.matcher import impressions_of
from vision.art.sheet import PICTURE_PIXELS
from vision.crops import Cropper, brightened, shrink
from vision.geometry import (
    QUARTER_TURNS,
    Floats,
    Homography,
    RgbImage,
    inverse,
    project,
    resizing,
    similarity,
)
from vision.networks import Network
from vision.photo import Photo, sharpened
from vision.squares.detect import FAINT_SCORE, Detections, alike, detect_in, detect_turned
from vision.squares.search import find_squares
from vision.teaching.outline import outlined

_MOST_SQUARES = 200
_MAX_SLIP = 0.24
"""How far, in squares, a domino's other half may seem to lie from its place."""
_BEST_SIDE = 26
_APART = 0.7
_ACROSS = np.array([1, 0])
_NEIGHBOURS = 7
_LITTLE = 0.06
_PLAIN = 0.8
"""Squares with such a score need no edge, which a table of their colour would hide."""


@dataclass(frozen=True, eq=False)
class Piece:
    pose: Homography
    """From coordinates about its middle, with a domino's second half to the right, to the photo."""
    squares: RgbImage
    """The pictures of its two halves, or that of a start square."""


LaidOut = list[Piece]


async def find_pieces(photo: Photo, detector: Network, matcher: Network) -> LaidOut:
    async def filled(poses: Sequence[Homography]) -> Floats:
        crops = np.stack([cropper.crop(pose) for pose in poses])
        return (await impressions_of(crops, matcher)).signs[:, 0]

    photo = await sharpened(photo)
    cropper = Cropper(brightened(photo.pixels))
    if len(found := await _squares(photo, cropper, detector)) > 1:
        found = found.where(await filled(_poses(found, _ACROSS)) + 8 * (found.scores - 0.6) > 0)
    if len(found) < 2 or not (pairs := list(_pairs(found))):
        return []
    squares = _poses(found, _long_axis(found, pairs))
    paired = np.array([_domino(squares[first], squares[second]) for first, second in pairs])
    # The first fit only tells the dominoes' true size, with which the second cannot go astray.
    paired = np.array([outlined(cropper, _in_step(pose, paired), 2).pose for pose in paired])
    dominoes, starts = [], []
    for pose, pair in zip(paired, pairs, strict=True):
        whole = outlined(cropper, _in_step(pose, paired), 2, stretch=_LITTLE)
        dominoes += [whole.pose] if whole.is_closed or found.scores[[*pair]].min() > _PLAIN else []
    lone = [pose for at, pose in enumerate(squares) if all(at not in pair for pair in pairs)]
    for square in (_like_its_neighbours(pose, paired) for pose in lone):
        # The detector misses the middle of a double that has no line there.
        whole = outlined(cropper, square, 2, slide=0.85, stretch=_LITTLE)
        if any(_lies_on(square, domino) for domino in dominoes):
            continue
        halves = [whole.pose @ similarity(x) for x in (-0.5, 0.5)]
        # A start square and the gap beside it can reach just to the next domino's edge.
        ends = [whole.pose @ similarity(x) for x in (-0.95, 0.95)]
        is_free = not any(_lies_on(end, domino) for end in ends for domino in dominoes)
        # Plain edges outweigh the matcher, which can take a double for cloth.
        if is_free and whole.is_closed and (whole.is_plain or (await filled(halves)).min() > 0):
            dominoes.append(whole.pose)
        elif (alone := outlined(cropper, square, 1, stretch=_LITTLE)).is_closed:
            starts.append(alone.pose)
    starts = [each for each in starts if not any(_lies_on(each, domino) for domino in dominoes)]
    return [_piece(cropper, pose, 2) for pose in dominoes] + [_piece(cropper, s, 1) for s in starts]


async def _squares(photo: Photo, cropper: Cropper, detector: Network) -> Detections:
    """All are of one size, so they are placed in the one view that suits that, from both ends."""
    rough = (await find_squares(photo, cropper, lambda view: detect_in(view, detector))).squares
    if len(rough.clear) < 2:
        return rough.clear
    usual = float(np.median(rough.clear.sides))
    scale = min(1, _BEST_SIDE / usual)
    view = shrink(cropper.halved(0), scale)
    both = [(await detect(view, detector))[0] for detect in (detect_in, detect_turned)]
    found = Detections.joined(both).mapped(resizing(view.shape, photo.pixels.shape))
    found = found.where(alike(found.sides, usual) & (found.scores > FAINT_SCORE))
    distances, kept = np.abs(found.offsets(found.centres)).max(axis=2), list[int]()
    for at in np.argsort(-found.scores).tolist():
        kept += [at] if (distances[at, kept] > _APART).all() else []
    same = (distances[kept] < _MAX_SLIP) * found.scores
    centres = same @ found.centres / same.sum(axis=1, keepdims=True)
    return replace(found.where(kept), centres=centres).where(list(range(len(kept)))[:_MOST_SQUARES])


def _pairs(found: Detections) -> Iterator[tuple[int, int]]:
    """The squares that touch. Those along the direction that most pairs have come first."""
    across, along = np.sort(np.abs(found.offsets(found.centres))).transpose(2, 0, 1)
    slips = np.hypot(across, along - 1)
    slips = (slips + slips.T) / 2
    near = [(int(a), int(b)) for a, b in np.argwhere(np.triu(slips < _MAX_SLIP))]
    if not near:
        return
    nearest = [pair for pair in near if slips[pair] == slips[pair[0]].min() == slips[pair[1]].min()]
    axis, taken = _long_axis(found, nearest), set[int]()
    for first, second in sorted(near, key=lambda pair: slips[pair]):
        step = found.centres[second] - found.centres[first]
        if taken.isdisjoint((first, second)) and abs(step @ axis) > 0.75 * np.linalg.norm(step):
            taken |= {first, second}
            yield (first, second) if step @ axis > 0 else (second, first)


def _long_axis(found: Detections, pairs: list[tuple[int, int]]) -> Floats:
    steps = np.array([found.centres[second] - found.centres[first] for first, second in pairs])
    angle = np.angle(np.exp(2j * np.arctan2(steps[:, 1], steps[:, 0])).sum()) / 2
    return np.array([np.cos(angle), np.sin(angle)])


def _poses(found: Detections, axis: Floats) -> list[Homography]:
    """The squares' placings, each with its x axis as near to a direction as it can be."""
    turned = found.frames[:, None] @ QUARTER_TURNS
    poses = np.tile(np.eye(3), (len(found), 1, 1))
    poses[:, :2, :2] = turned[np.arange(len(found)), (turned[..., 0] @ axis).argmax(axis=1)]
    poses[:, :2, 2] = found.centres
    return list(poses)


def _domino(first: Homography, second: Homography) -> Homography:
    pose: Homography = (first + second) / 2
    pose[:2, 0] = (pose[:2, 0] + second[:2, 2] - first[:2, 2]) / 2
    return pose


def _lies_on(square: Homography, domino: Homography) -> bool:
    return bool((np.abs(project(inverse(domino), square[:2, 2])) < (1.15, 0.7)).all())


def _like_its_neighbours(pose: Homography, dominoes: Floats) -> Homography:
    """Give a piece the size and direction of the nearest dominoes, which errs less than its own."""
    nearest = np.linalg.norm(dominoes[:, :2, 2] - pose[:2, 2], axis=1).argsort()[:_NEIGHBOURS]
    usual: Homography = np.median(dominoes[nearest], axis=0)
    usual[:2, 2] = pose[:2, 2]
    return usual


def _in_step(pose: Homography, dominoes: Floats) -> Homography:
    """The same, but with its own direction."""
    usual = _like_its_neighbours(pose, dominoes)
    x, y = np.linalg.solve(usual[:2, :2], pose[:2, 0])
    return usual @ similarity(turn=np.arctan2(y, x))


def _piece(cropper: Cropper, pose: Homography, length: int) -> Piece:
    first = pose @ similarity((1 - length) / 2)
    strip = cropper.straighten(first, range(1), range(length), PICTURE_PIXELS)
    return Piece(pose, np.stack(np.hsplit(strip, length)))
