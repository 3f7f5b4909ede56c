"""The two networks. Both stride early, because width at full resolution is what costs time."""

import torch
from torch import Tensor, nn

from vision.networks import HEADS

DETECTOR_OUTPUTS = 8
"""Heat, then the seven numbers that `vision.squares.detect.decode_places` reads."""


def _conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = _conv(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class Detector(nn.Module):
    """U-shaped, with one output per 4×4 pixels. The input's sides are multiples of 16."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(_conv(3, 16, 2), _conv(16, 32, 2))
        self.down8 = nn.Sequential(_conv(32, 48, 2), _Residual(48))
        self.down16 = nn.Sequential(
            _conv(48, 80, 2), _Residual(80), _Residual(80), _Residual(80), _conv(80, 48, kernel=1)
        )
        self.up8 = nn.Sequential(_Residual(48), _conv(48, 32, kernel=1))
        self.up4 = nn.Sequential(_conv(32, 32), nn.Conv2d(32, DETECTOR_OUTPUTS, 1))
        self.enlarge = nn.Upsample(scale_factor=2)

    def forward(self, images: Tensor) -> Tensor:
        fine = self.down4(images)
        middle = self.down8(fine)
        middle = self.up8(middle + self.enlarge(self.down16(middle)))
        return self.up4(fine + self.enlarge(middle))


class Classifier(nn.Module):
    """Logits of kind, crowns, castle colour and obstacles, side by side, for a 64×64 crop."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            _conv(3, 16, 2),
            _conv(16, 32, 2),
            _Residual(32),
            _conv(32, 64, 2),
            _Residual(64),
            _conv(64, 96, 2),
            _Residual(96),
        )
        # Not pooled: a crown counts only if it lies on this square, and not in the margin.
        self.hidden = nn.Sequential(nn.Linear(96 * 4 * 4, 128), nn.BatchNorm1d(128), nn.ReLU())
        self.heads = nn.Linear(128, sum(HEADS))

    def forward(self, crops: Tensor) -> Tensor:
        return self.heads(self.hidden(torch.flatten(self.features(crops), 1)))
