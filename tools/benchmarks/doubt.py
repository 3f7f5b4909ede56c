"""Measures whether the reader's doubts are honest, on synthetic tables that it has never seen."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import click
import numpy as np

from companion import Kingdom
from companion.pieces.kingdom import Cell
from models.training.scenes.materials import load_materials
from models.training.scenes.random import SceneRandom
from tools.tables import Truth, photograph_game
from vision import Photo, Reader, Reading

_BANDS = 0, 0.6, 0.8, 0.95, 0.99, 1.001


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--tables", default=400, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True)
def doubt(photos: Path, tables: int, seed: int) -> None:
    """Errors and calibration. PHOTOS holds the art, as for training."""
    materials, reader = load_materials(photos), Reader()
    tally = Counter({"silent errors": 0})
    squares: list[tuple[float, bool]] = []
    for number in range(tables):
        pixels, truths = photograph_game(materials, SceneRandom(f"doubt/{seed}/{number}"))
        readings = reader.read(Photo(pixels, (pixels.shape[1], pixels.shape[0])))
        for truth, reading in paired(truths, readings):
            tally.update(outcomes(truth, reading))
            if truth and reading and (wrong := wrong_cells(reading, truth)) is not None:
                squares += [(reading.confidence(c), c not in wrong) for c in reading.odds]
    for name, count in tally.most_common():
        click.echo(f"{name:<34}{count:6}")
    click.echo(f"\n{'Confidence':<16}{'Squares':>8}{'Claimed':>9}{'Right':>9}")
    for low, high in pairwise(_BANDS):
        if band := [square for square in squares if low <= square[0] < high]:
            claimed, right = np.mean(band, axis=0)
            click.echo(f"{low:.2f} to {high:.2f}    {len(band):8}{claimed:9.2%}{right:9.2%}")


def paired(
    truths: list[Truth], readings: list[Reading]
) -> Iterator[tuple[Truth | None, Reading | None]]:
    spare = list(readings)
    for truth in truths:
        around = (r for r in spare if _lies_within(truth.middle, r))
        if reading := next(around, None):
            spare.remove(reading)
        yield truth, reading
    yield from ((None, reading) for reading in spare)


def outcomes(truth: Truth | None, reading: Reading | None) -> Iterator[str]:
    if truth:
        yield "kingdoms"
    if not reading:
        yield "not found"
        return
    wrong = wrong_cells(reading, truth) if truth else None
    if wrong == set():
        yield from ("exact", "exact and sure")[: 1 + reading.sure]
    elif reading.sure:
        yield "silent errors"
    elif wrong and not reading.concerns and not wrong <= set(reading.doubtful):
        yield "a wrong square is not asked about"
    if not truth:
        yield "extra kingdoms"
    elif reading.colour:
        yield "colour right" if reading.colour is truth.colour else "colour wrong"


def wrong_cells(reading: Reading, truth: Truth) -> set[Cell] | None:
    """In the best of four rotations; None if the shapes differ."""
    found, turned, differences = reading.kingdom, truth.kingdom, []
    for _ in range(4):
        turned = Kingdom(tuple(zip(*turned.rows[::-1], strict=True)))
        if (turned.height, turned.width) == (found.height, found.width):
            cells = {*found.filled, *turned.filled}
            differences.append({cell for cell in cells if found[cell] != turned[cell]})
    return min(differences, key=len, default=None)


def _lies_within(point: np.ndarray, reading: Reading) -> bool:
    corners = reading.corners
    return bool(((corners.min(axis=0) < point) & (point < corners.max(axis=0))).all())
