"""What the matcher makes of crops. It knows no art, and only says what each is like."""

from dataclasses import dataclass

import numpy as np

from vision.geometry import Floats, RgbImage
from vision.networks import LIKENESS_SCALE, MATCHER_HEADS, Network, softmax

_BATCH = 64


@dataclass(frozen=True)
class Impressions:
    """A row for each crop. `MATCHER_HEADS` explains the fields."""

    likeness: Floats
    kinship: Floats
    crowns: Floats
    to_beat: Floats
    signs: Floats
    """As logits."""

    def against(self, pictures: "Impressions") -> Floats:
        """The logit that each crop shows each picture, turned by 0 to 3 quarters anticlockwise."""
        quarter = pictures.likeness.shape[1] // 4
        turned = np.stack([np.roll(pictures.likeness, k * quarter, axis=1) for k in range(4)], 1)
        cosines = self.likeness @ turned.reshape(-1, turned.shape[2]).T
        logits: Floats = LIKENESS_SCALE * cosines.reshape(len(cosines), -1, 4)
        return logits


async def impressions_of(crops: RgbImage, network: Network, *, twice: bool = False) -> Impressions:
    """With `twice`, each is also seen from the other end of the table."""
    outputs = await _outputs(crops, network)
    if twice:
        turned, width = await _outputs(np.rot90(crops, 2, axes=(1, 2)), network), MATCHER_HEADS[0]
        turned[:, :width] = np.roll(turned[:, :width], width // 2, axis=1)
        outputs = (outputs + turned) / 2
    likeness, kinship, crowns, to_beat, signs = np.split(outputs, np.cumsum(MATCHER_HEADS[:-1]), 1)
    return Impressions(
        _unit(likeness), _unit(kinship), softmax(crowns), to_beat + LIKENESS_SCALE / 2, signs
    )


async def _outputs(crops: RgbImage, network: Network) -> Floats:
    batches = (crops[at : at + _BATCH] for at in range(0, len(crops), _BATCH))
    return np.concatenate([await network(batch) for batch in batches])


def _unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled
