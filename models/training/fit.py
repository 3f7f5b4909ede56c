"""The training loop, with checkpoints, and the export to ONNX."""

import time
import warnings
from pathlib import Path

import torch
from torch import nn

from models.training.chance import Chance
from models.training.dataset import Dataset
from models.training.lessons import ClassifierLesson, DetectorLesson
from models.training.networks import Classifier, Detector

NETWORKS: dict[str, tuple[type[nn.Module], type[DetectorLesson | ClassifierLesson]]] = {
    "detector": (Detector, DetectorLesson),
    "classifier": (Classifier, ClassifierLesson),
}

_PEAK_RATE = 4e-3
_CHECKPOINT_STEPS = 500


def fit(
    name: str, dataset: Dataset, steps: int, seed: str, warm_start: Path | None, out: Path
) -> Path:
    """Train the detector or the classifier, going on from its checkpoint if there is one."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(Chance(seed).getrandbits(32))
    build, teach = NETWORKS[name]
    network = build().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), _PEAK_RATE, weight_decay=0.05, fused=True)
    checkpoint, done = dataset.folder / f"{name}.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    elif warm_start:
        network.load_state_dict(torch.load(warm_start)["network"])

    halves = torch.cpu._is_avx512_bf16_supported()
    for first in range(done, steps, _CHECKPOINT_STEPS):
        # Seeded per stretch, so a run that was interrupted ends like one that was not.
        lesson = teach(dataset, Chance(f"{seed}/{name}/{first}"))
        stretch = range(first, min(steps, first + _CHECKPOINT_STEPS))
        started, total = time.monotonic(), 0.0
        for step in stretch:
            optimiser.param_groups[0]["lr"] = _PEAK_RATE * min((step + 1) / 200, 1 - step / steps)
            inputs, targets = lesson.batch()
            with torch.autocast("cpu", torch.bfloat16, enabled=halves):
                outputs = network(inputs)
            loss = lesson.loss(outputs.float(), targets)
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
    export(network, out / f"{name}.onnx")
    return checkpoint


def export(network: nn.Module, path: Path) -> None:
    free = {0: "count", 2: "height", 3: "width"} if isinstance(network, Detector) else {0: "count"}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        # The older exporter writes one file at opset 13, which OpenCV 4 and 5 both read.
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 3, 64, 64),),
            path,
            input_names=["images"],
            dynamic_axes={"images": free},
            opset_version=13,
            dynamo=False,
        )
