"""Times the reader against plain `cv2.imread`, so that figures compare across machines."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click
import cv2
import numpy as np
from PIL import Image, ImageOps

from ui.shared.theme import ART
from vision import Reader, load_photo

_SAMPLE = Path(__file__).parents[2] / "fixtures" / "table.jpg"
_NINE_MEGAPIXELS = 3800, 2375
# A child's peak memory starts at its parent's, so a small process has to be the parent.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True)
assert done.returncode < 2, done.stderr
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@click.command()
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--runs", default=9, show_default=True, type=click.IntRange(min=1))
@click.option("--extremes", is_flag=True, help="Also 100 photos, the largest images, and floors.")
def photo(file: Path | None, runs: int, extremes: bool) -> None:
    """Time per stage and peak memory, for FILE or the sample at 9 megapixels."""
    with TemporaryDirectory() as scratch:
        if file is None:
            file = Path(scratch) / "sample.jpg"
            Image.open(_SAMPLE).resize(_NINE_MEGAPIXELS).save(file, quality=92)
        width, height = Image.open(file).size
        click.echo(f"{file.name}: {width * height / 1e6:.1f} megapixels, median of {runs} runs\n")
        _stages(file, runs)
        _whole_processes(file, runs)
        if extremes:
            _extremes(file, Path(scratch))


def _stages(file: Path, runs: int) -> None:
    seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def stage(name: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        seconds[name].append(time.perf_counter() - started)

    reader = Reader()
    for _ in range(runs):
        with stage("each photo"):
            with stage("load"):
                loaded = load_photo(file.read_bytes())
            reader.study(loaded, stage=stage)
        with stage("cv2.imread"):
            cv2.imread(str(file))
    for name, times in seconds.items():
        ratio = median(times) / median(seconds["cv2.imread"])
        click.echo(f"{name:<28}{median(times) * 1000:7.0f} ms {ratio:6.2f} ×")


def _whole_processes(file: Path, runs: int) -> None:
    commands = {
        "python -c cv2.imread": ["-c", "import cv2, sys; cv2.imread(sys.argv[1])"],
        "kingdomino score": ["-m", "ui.cli", "score"],
        "kingdomino scan --json": ["-m", "ui.cli", "scan", "--json"],
    }
    rounds = [[_run([*command, str(file)]) for command in commands.values()] for _ in range(runs)]
    baseline = median(measured[0][0] for measured in rounds)
    click.echo("\nWhole process")
    for name, measured in zip(commands, zip(*rounds, strict=True), strict=True):
        seconds, peak = median(m[0] for m in measured), max(m[1] for m in measured)
        click.echo(f"{name:<28}{seconds * 1000:7.0f} ms {seconds / baseline:6.2f} × {peak:6.0f} MB")


def _extremes(file: Path, scratch: Path) -> None:
    click.echo("\nscan --json, and its time against one ordinary photo")
    cases = {"the photo": [file], "the photo 100 times": [file] * 100}
    for name, image in _hard_images(Image.open(file)):
        quality = 30 if name.endswith("webp") else 90  # Its encoder overflows at this size.
        options = {"compress_level": 1, "method": 0, "progressive": "progressive" in name}
        image.save(scratch / name, None, quality=quality, **options)
        cases[name] = [scratch / name]
    ordinary = 0.0
    for name, files in cases.items():
        command = ["-m", "ui.cli", "scan", "--json", *map(str, files)]
        seconds, peak = sorted(_run(command) for _ in range(3))[1]
        ordinary = ordinary or seconds
        click.echo(f"{name:<28}{seconds * 1000:7.0f} ms {seconds / ordinary:6.2f} × {peak:6.0f} MB")


def _hard_images(ordinary: Image.Image) -> Iterator[tuple[str, Image.Image]]:
    def megapixels(count: float) -> Image.Image:
        return ImageOps.scale(ordinary, (count * 1e6 / ordinary.width / ordinary.height) ** 0.5)

    yield "209-megapixel.jpg", megapixels(209)
    yield "64-mp-progressive.jpg", megapixels(64.9)
    yield "64-mp-alpha.png", megapixels(64.9).convert("RGBA")
    yield "64-mp.webp", megapixels(64.9)
    size = ordinary.size
    rows, columns = np.indices(size[::-1]) // (max(size) // 24)
    yield "chessboard.jpg", Image.fromarray(((rows + columns) % 2 * 255).astype(np.uint8))
    # The worst floor is one of real tiles, every one of which has to be read.
    tiles, floor = (
        Random(1).choices(sorted(ART.glob("[FGLMSW]?.png")), k=24 * 24),
        Image.new("RGB", size),
    )
    side = max(size) // 24
    for at, tile in enumerate(tiles):
        floor.paste(
            Image.open(tile).resize((side - 4, side - 4)), (at % 24 * side, at // 24 * side)
        )
    yield "floor-of-tiles.jpg", floor


def _run(arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    output = subprocess.check_output([sys.executable, "-c", _MEASURE, sys.executable, *arguments])
    seconds, peak = map(float, output.split())
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6
