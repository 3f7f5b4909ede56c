"""Rebuilds the weights: `./run train PHOTOS`."""

import multiprocessing
import os
from pathlib import Path

import click

from models.training.dataset import Dataset
from models.training.fit import NETWORKS, fit

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1)
@click.option("--rounds", default=2, help="Each renders new scenes and goes on from the last.")
@click.option("--scenes", default=22_000, help="Per round; each takes 0.5 MB on disk.")
@click.option("--steps", default=30_000, help="Per round and network.")
@click.option("--work", type=_FOLDER, default="build/training", help="For scenes and checkpoints.")
@click.option("--out", type=_FOLDER, default=Path(__file__).parents[1], show_default="models")
def train(
    photos: Path, seed: int, rounds: int, scenes: int, steps: int, work: Path, out: Path
) -> None:
    """Train both networks on the art and labelled photos in PHOTOS.

    Run the same command again to go on from the last checkpoint.
    """
    for needed in ("art", "squares.zip", "train/labels.json"):
        if not (photos / needed).exists():
            raise click.UsageError(f"{photos} has no {needed}; models/README.md gives the layout.")
    out.mkdir(parents=True, exist_ok=True)
    # Each worker has one core; more threads only get in each other's way.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    previous: list[Path | None] = [None] * len(NETWORKS)
    for number in range(1, rounds + 1):
        click.echo(f"Round {number} of {rounds}")
        dataset = Dataset(work / f"seed-{seed}-scenes-{scenes}-steps-{steps}" / f"round-{number}")
        if not dataset.is_rendered:
            dataset.render(photos, scenes, f"{seed}/{number}")
        jobs = [
            (name, dataset, steps, f"{seed}/{number}", warm_start, out)
            for name, warm_start in zip(NETWORKS, previous, strict=True)
        ]
        with multiprocessing.get_context("spawn").Pool(len(jobs)) as pool:
            previous = list(pool.starmap(fit, jobs))


if __name__ == "__main__":
    train()
