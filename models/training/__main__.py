"""Trains the weights further: `./run train PHOTOS NETWORK…`."""

import multiprocessing
import os
from pathlib import Path

import click

from models.training.dataset import WORKERS, Dataset
from models.training.fit import NETWORKS, fit

_SUBJECTS = {"owner": "claims", "halves": "halves", "any-detector": "any-art", "matcher": "any-art"}
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("networks", nargs=-1, required=True, type=click.Choice(list(NETWORKS)))
@click.option("--seed", default=1, help="Give each round its own, for new scenes.")
@click.option("--scenes", default=10_000, help="To add. Each takes up to 0.5 MB on disk.")
@click.option("--steps", default=9_000, help="Per network.")
@click.option("--rate", default=2e-3, help="The peak learning rate. Lower it for a last round.")
@click.option("--work", type=_FOLDER, default="build/training", help="For scenes and checkpoints.")
@click.option("--out", type=_FOLDER, default=Path(__file__).parents[1], show_default="models")
def train(
    photos: Path,
    networks: tuple[str, ...],
    seed: int,
    scenes: int,
    steps: int,
    rate: float,
    work: Path,
    out: Path,
) -> None:
    """Train networks for one round, two at a time, on the art and labelled photos in PHOTOS.

    The round goes on from the weights in --out, or from nothing if there are none. It learns from
    its own scenes and those of earlier rounds in --work. If it is interrupted, the same command
    resumes it from the last checkpoint.
    """
    for needed in ("art/pieces", "art/redrawn", "queendomino", "squares.zip", "train/labels.json"):
        if not (photos / needed).exists():
            raise click.UsageError(f"{photos} has no {needed}; models/README.md gives the layout.")
    out.mkdir(parents=True, exist_ok=True)
    # Each worker has one core; more threads only get in each other's way.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    dataset, names = Dataset(work), list(dict.fromkeys(networks))
    for subject in {_SUBJECTS.get(name, "squares") for name in names}:
        dataset.render(subject, photos, scenes, str(seed))
    with multiprocessing.get_context("spawn").Pool(WORKERS) as pool:
        pool.starmap(fit, [(name, dataset, steps, rate, str(seed), out) for name in names])


if __name__ == "__main__":
    train()
