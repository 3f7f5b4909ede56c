"""The training loop, with checkpoints, and the export to ONNX."""

import time
from pathlib import Path
from typing import TypeAlias

import torch
from torch import nn

from models.training.batches import (
    AnyDetectorBatches,
    ClassifierBatches,
    DetectorBatches,
    HalvesBatches,
    OwnerBatches,
)
from models.training.dataset import Dataset
from models.training.matching import MatcherBatches
from models.training.networks import Classifier, Detector, Halves, Matcher, Owner
from models.training.scenes.random import SceneRandom
from models.training.weights import export, restore

_Batches: TypeAlias = (
    DetectorBatches | ClassifierBatches | OwnerBatches | HalvesBatches | MatcherBatches
)

NETWORKS: dict[str, tuple[type[nn.Module], type[_Batches]]] = {
    "detector": (Detector, DetectorBatches),
    "classifier": (Classifier, ClassifierBatches),
    "owner": (Owner, OwnerBatches),
    "halves": (Halves, HalvesBatches),
    "any-detector": (Detector, AnyDetectorBatches),
    "matcher": (Matcher, MatcherBatches),
}
_FORERUNNERS = {"any-detector": "detector", "matcher": "classifier"}
"""A network that has no weights yet begins with those of another."""

_CHECKPOINT_STEPS = 500


def fit(name: str, dataset: Dataset, steps: int, rate: float, seed: str, out: Path) -> None:
    """Train one network: from its checkpoint, or else its weights in `out`."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SceneRandom(seed).getrandbits(32))
    build, make_batches = NETWORKS[name]
    network = build().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05, fused=True)
    checkpoint = dataset.folder / f"{name}-seed-{seed}-steps-{steps}.pt"
    weights, done = out / f"{name}.onnx", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    elif (
        start := weights if weights.exists() else weights.with_stem(_FORERUNNERS.get(name, name))
    ).exists():
        batches = make_batches(dataset, SceneRandom(seed))
        restore(network, start, torch.cat([batches.batch()[0] for _ in range(16)]))

    halves = torch.cpu._is_avx512_bf16_supported()
    for first in range(done, steps, _CHECKPOINT_STEPS):
        # Seeded per stretch, so a run that was interrupted ends like one that was not.
        batches = make_batches(dataset, SceneRandom(f"{seed}/{name}/{first}"))
        stretch = range(first, min(steps, first + _CHECKPOINT_STEPS))
        started, total = time.monotonic(), 0.0
        for step in stretch:
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 200, 1 - step / steps)
            inputs, targets = batches.batch()
            with torch.autocast("cpu", torch.bfloat16, enabled=halves):
                outputs = network(inputs)
            loss = batches.loss(outputs.float(), targets)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.item()
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save({**state, "step": stretch.stop}, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        seconds = time.monotonic() - started
        print(
            f"{name} {stretch.stop}/{steps}: loss {total / len(stretch):.4f}, {seconds:.0f} s",
            flush=True,
        )
    export(network, weights)
