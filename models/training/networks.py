"""The networks. All stride early, because width at full resolution is what costs time."""

import torch
from torch import Tensor, nn

from vision.crops import CLAIM_PIXELS, CROP_PIXELS
from vision.networks import HALVES, HEADS, MATCHER_HEADS, OWNERS, SIDES

DETECTOR_OUTPUTS = 9
"""Heat, the seven numbers that `decode_places` reads, and the heat of tiny squares."""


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

    pixels = 64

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


class _Chooser(nn.Module):
    """Logits for a square crop, whose side is a multiple of 16."""

    def __init__(
        self,
        pixels: int,
        outputs: int,
        depth: int,
        width: int,
        channels: tuple[int, int] = (64, 96),
    ) -> None:
        super().__init__()
        self.pixels, (middle, last) = pixels, channels
        self.features = nn.Sequential(
            _conv(3, 16, 2),
            _conv(16, 32, 2),
            _Residual(32),
            _conv(32, middle, 2),
            *(_Residual(middle) for _ in range(depth)),
            _conv(middle, last, 2),
            *(_Residual(last) for _ in range(depth)),
        )
        # Not pooled: a crown or a king counts only in the middle, and not in the margin.
        inputs = last * (pixels // 16) ** 2
        self.hidden = nn.Sequential(nn.Linear(inputs, width), nn.BatchNorm1d(width), nn.ReLU())
        self.heads = nn.Linear(width, outputs)

    def forward(self, crops: Tensor) -> Tensor:
        return self.heads(self.hidden(torch.flatten(self.features(crops), 1)))


class Classifier(_Chooser):
    """A cell's kind, crowns and obstacles, side by side."""

    def __init__(self) -> None:
        super().__init__(CROP_PIXELS, sum(HEADS), depth=2, width=128)


class Owner(_Chooser):
    """The colour of a castle, or of the king on a domino."""

    def __init__(self) -> None:
        super().__init__(CLAIM_PIXELS, len(OWNERS), depth=1, width=64)


class Halves(_Chooser):
    """On which side of a square its domino goes on, and which half of which domino it is."""

    def __init__(self) -> None:
        super().__init__(CROP_PIXELS, len(SIDES) + HALVES + 1, depth=1, width=80, channels=(48, 64))


class Matcher(_Chooser):
    """What a crop is like, whatever its art. `MATCHER_HEADS` explains the outputs."""

    def __init__(self) -> None:
        super().__init__(CROP_PIXELS, sum(MATCHER_HEADS), depth=2, width=256)
