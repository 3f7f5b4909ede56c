"""From a network to its ONNX file, and back."""

import warnings
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from models.training.networks import Detector

_HALVED = ".half"
_FILTER_STRENGTH = 0.12
"""About where weight decay leaves a filter. Much weaker ones would be overwritten at once."""


def export(network: nn.Module, path: Path) -> None:
    free = {0: "count", 2: "height", 3: "width"} if isinstance(network, Detector) else {0: "count"}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        # The older exporter writes one file at opset 13, which OpenCV 4 and 5 both read.
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 3, network.pixels, network.pixels),),
            path,
            input_names=["images"],
            dynamic_axes={"images": free},
            opset_version=13,
            dynamo=False,
        )
    halve(path)


def halve(path: Path) -> None:
    """Store a file's weights in 16 bits. Every runtime widens them again as it loads them."""
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        values, name = onnx.numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.ndim > 1:
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), name + _HALVED))
            widen = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    onnx.save(model, path)


def restore(network: nn.Module, path: Path, inputs: Tensor) -> None:
    """Load an exported file, to train on from it. A layer whose shape has changed starts afresh.

    The export folded each batch norm into its convolution; a batch of inputs parts them again.
    """
    graph = onnx.load(path).graph
    saved = {
        t.name.removesuffix(_HALVED): torch.tensor(onnx.numpy_helper.to_array(t)).float()
        for t in graph.initializer
    }
    own = network.state_dict()
    kept = {name: t for name, t in saved.items() if name in own and own[name].shape == t.shape}
    network.load_state_dict(kept, strict=False)

    convolutions = [node for node in graph.node if node.op_type == "Conv"]
    folded = [node.input[1:] for node in convolutions if node.input[1] not in own]
    blocks = [m for m in network.modules() if any(map(_is_norm, m.children()))]
    hooks = []
    for (convolution, norm, _), (weight, bias) in zip(blocks, folded, strict=True):
        gain = _FILTER_STRENGTH / saved[weight].square().mean((1, 2, 3)).sqrt().clamp(min=1e-6)
        convolution.weight.data.copy_(saved[weight] * gain[:, None, None, None])
        hooks.append(norm.register_forward_pre_hook(partial(_undo_norm, gain, saved[bias])))
    with torch.no_grad():
        network.train()(inputs)
    for hook in hooks:
        hook.remove()


def _is_norm(module: nn.Module) -> bool:
    return isinstance(module, nn.BatchNorm2d)


def _undo_norm(gain: Tensor, bias: Tensor, norm: nn.Module, inputs: tuple[Tensor]) -> None:
    spread, mean = torch.std_mean(inputs[0], (0, 2, 3))
    norm.weight.data.copy_(spread / gain)
    norm.bias.data.copy_(mean / gain + bias)
