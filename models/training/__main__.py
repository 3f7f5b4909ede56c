"""Trains the weights further: `./run train PHOTOS`."""

import multiprocessing
import os
from pathlib import Path

import click

from models.training.dataset import Dataset
from models.training.fit import NETWORKS, fit

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, help="Give each round its own, for new scenes.")
@click.option("--scenes", default=20_000, help="Each takes 0.5 MB on disk.")
@click.option("--steps", default=26_000, help="Per network.")
@click.option("--rate", default=2.5e-3, help="The peak learning rate. Lower it for a short round.")
@click.option("--only", type=click.Choice(list(NETWORKS)), help="Leave the other network as it is.")
@click.option("--work", type=_FOLDER, default="build/training", help="For scenes and checkpoints.")
@click.option("--out", type=_FOLDER, default=Path(__file__).parents[1], show_default="models")
def train(
    photos: Path,
    seed: int,
    scenes: int,
    steps: int,
    rate: float,
    only: str | None,
    work: Path,
    out: Path,
) -> None:
    """Train both networks for one round, on the art and labelled photos in PHOTOS.

    The round goes on from the weights in --out, or from nothing if there are none. If it is
    interrupted, the same command resumes it from the last checkpoint.
    """
    for needed in ("art", "queendomino", "squares.zip", "train/labels.json"):
        if not (photos / needed).exists():
            raise click.UsageError(f"{photos} has no {needed}; models/README.md gives the layout.")
    out.mkdir(parents=True, exist_ok=True)
    # Each worker has one core; more threads only get in each other's way.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    dataset = Dataset(work / f"seed-{seed}-scenes-{scenes}-steps-{steps}")
    if not dataset.is_rendered:
        dataset.render(photos, scenes, str(seed))
    names = [only] if only else list(NETWORKS)
    with multiprocessing.get_context("spawn").Pool(len(names)) as pool:
        pool.starmap(fit, [(name, dataset, steps, rate, str(seed), out) for name in names])


if __name__ == "__main__":
    train()
