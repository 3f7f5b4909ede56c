"""Looks at every cell on and around a lattice, and splits what it finds into blocks of squares."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, product

import numpy as np

from companion.kingdom import MAX_SIDE, Cell, around, bounds, clusters
from vision.crops import Cropper
from vision.geometry import Homography, RgbImage, similarity
from vision.networks import Network
from vision.obstacles import Obstacle
from vision.squares.blocks import Block
from vision.squares.classify import Guess, classify
from vision.squares.lattice import Lattice

_MAX_ROUNDS = 4
_MAYBE_FILLED = 0.3
_MAYBE_HIDDEN = 0.3
_FOREIGN = 0.28
_LOOSE = 0.7
"""How likely a square belongs to a kingdom that it does not quite touch."""
_INSIDE_FILLED_ODDS = 8.0
"""Within a kingdom's corners, few cells are gaps."""
_WHITE = 235


def survey(lattice: Lattice, cropper: Cropper, network: Network) -> Iterator[Block]:
    """The classifier has the last word on what is a square: it finds those the detector missed."""
    guesses: dict[Cell, Guess] = {}
    unseen: set[Cell] = set()
    white: set[Cell] = set()
    filled = set(lattice.cells)
    for _ in range(_MAX_ROUNDS):
        wanted = _with_rim(filled) | set(lattice.cells)
        new = sorted(wanted - guesses.keys() - unseen)
        placings = dict(zip(new, lattice.placings(new), strict=True))
        unseen |= {cell for cell, placing in placings.items() if not _shows(cropper, placing)}
        cells = [cell for cell in placings if cell not in unseen]
        if not cells:
            break
        crops = np.stack([cropper.crop(placings[cell]) for cell in cells])
        evidence = np.array([_filled_odds(lattice.score(cell)) for cell in cells])
        guesses.update(zip(cells, classify(crops, evidence, network), strict=True))
        white.update(compress(cells, _are_white(crops)))
        # Probably a neighbour's squares, but the deck may yet show that one belongs here.
        for cell in lattice.foreign(cells):
            guesses[cell] = guesses[cell].filled_at_most(_FOREIGN)
        filled = {cell for cell, guess in guesses.items() if guess.filled > _MAYBE_FILLED}
        if not filled <= set(lattice.cells):
            lattice.grow(bridges=filled)

    for cluster in clusters(filled, corners=True):
        if max(map(len, bounds(cluster))) <= MAX_SIDE:
            block = _block(cluster, lattice, guesses, unseen)
            table = block.guesses.keys() - product(*bounds(cluster))
            stands_out = len(table & white) < len(table) / 2
            yield replace(block, washed_out=frozenset(white)) if stands_out else block


def _block(
    cluster: frozenset[Cell], lattice: Lattice, guesses: dict[Cell, Guess], unseen: set[Cell]
) -> Block:
    near = _with_rim(set(cluster))
    seen = {cell: guesses[cell] for cell in sorted(near & guesses.keys())}
    for cell in seen.keys() & product(*bounds(cluster)):
        if (hidden := seen[cell].obstacles[Obstacle.HIDDEN]) > _MAYBE_HIDDEN:
            # It then means nothing that no square was detected there.
            times = _INSIDE_FILLED_ODDS / _filled_odds(lattice.score(cell))
            seen[cell] = seen[cell].likelier_filled(times**hidden)
    for cell in lattice.loose(cluster):
        seen[cell] = seen[cell].filled_at_most(_LOOSE)
    clear = (cell for cell in cluster if lattice.is_clear(cell) and guesses[cell].is_clear)
    return Block(seen, frozenset(near & unseen), lattice.homography, frozenset(clear))


def survey_marked(
    homography: Homography, shape: tuple[int, int], cropper: Cropper, network: Network
) -> Block:
    """Look at exactly the cells of a grid that a person has marked."""
    cells = list(product(range(shape[0]), range(shape[1])))
    crops = np.stack([cropper.crop(homography @ similarity(column, row)) for row, column in cells])
    guesses = classify(crops, np.full(len(cells), _INSIDE_FILLED_ODDS), network)
    return Block(dict(zip(cells, guesses, strict=True)), frozenset(), homography, frozenset())


def _are_white(crops: RgbImage) -> list[bool]:
    middles = crops[:, 16:49:8, 16:49:8].min(axis=3)
    return [share > 0.6 for share in (middles > _WHITE).mean(axis=(1, 2))]


def _with_rim(cells: set[Cell]) -> set[Cell]:
    return cells | {neighbour for cell in cells for neighbour in around(cell)}


def _shows(cropper: Cropper, placing: Homography) -> bool:
    """Whether the middle of a cell is in the photo, and this side of the horizon."""
    (x, y, depth), (width, height) = placing[:, 2].tolist(), cropper.size
    return bool(depth > 0.1 and 0 <= x / depth < width and 0 <= y / depth < height)


def _filled_odds(score: float) -> float:
    """The detector sees more context than the classifier, but the two often err together."""
    return float(np.exp(4 * (score - 0.5)))
