"""Reads the photos that players have reported as misread, and says how many are right now."""

import math
from collections import Counter
from pathlib import Path

import click
import numpy as np

from companion import InputError
from companion.game.aligning import align
from ui.shared.misreads import SUFFIX, Misread
from vision import Reader, load_photo


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def misreads(folder: Path) -> None:
    """Measure the reader on a folder of reports from Report this mistake."""
    reader, tally = Reader(), Counter[str]()
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            with path.open("rb") as file:
                outcome = _outcome(Misread.load(file), reader)
        except InputError as error:
            outcome = f"unusable: {error}"
        tally[outcome.partition(":")[0]] += 1
        click.echo(f"{path.name}: {outcome}")
    click.echo(
        ", ".join([f"{tally.total()} reports", *(f"{n} {name}" for name, n in tally.items())])
    )


def _outcome(report: Misread, reader: Reader) -> str:
    photo = load_photo(report.jpeg)
    middle = np.mean(report.corners, axis=0) * photo.full_size
    readings = reader.read(photo, report.rules)
    if not readings:
        return "not found"
    reading = min(readings, key=lambda each: math.dist(each.corners.mean(axis=0), middle))
    alignment, _ = align(reading.kingdom.filled, report.right.filled)
    if alignment.moved(reading.kingdom.filled) == report.right.filled:
        return "exact and sure" if reading.sure else "exact"
    return "wrong and sure" if reading.sure else "wrong, but asked about"
