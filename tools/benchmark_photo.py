"""Times the reader against plain `cv2.imread`, so that figures compare across machines."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import cv2
from PIL import Image

from vision import Reader, load_photo

_SAMPLE = Path(__file__).parent.parent / "fixtures" / "table.jpg"
_NINE_MEGAPIXELS = 3800, 2375
# A child's peak memory starts at its parent's, so a small process has to be the parent.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@click.command()
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--runs", default=9, show_default=True, type=click.IntRange(min=1))
def photo(file: Path | None, runs: int) -> None:
    """Time per stage and peak memory, for FILE or the sample at 9 megapixels."""
    with TemporaryDirectory() as scratch:
        if file is None:
            file = Path(scratch) / "sample.jpg"
            Image.open(_SAMPLE).resize(_NINE_MEGAPIXELS).save(file, quality=92)
        width, height = Image.open(file).size
        click.echo(f"{file.name}: {width * height / 1e6:.1f} megapixels, median of {runs} runs\n")
        _stages(file, runs)
        _whole_processes(file, runs)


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


def _run(arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    output = subprocess.check_output([sys.executable, "-c", _MEASURE, sys.executable, *arguments])
    seconds, peak = map(float, output.split())
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6
