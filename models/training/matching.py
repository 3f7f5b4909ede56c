"""For the matcher: a batch of episodes, and the loss on it.

In an episode, crops of one scene are to be matched with pictures of the printing in it.
"""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.pieces.squares import Mark
from models.training.any_art import PICTURES, QUERIES
from models.training.batches import as_tensor
from models.training.dataset import Dataset
from models.training.examples import UNLABELLED
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import saturation
from vision.crops import with_margin
from vision.networks import KINDS, KINSHIP_SCALE, LIKENESS_SCALE, MATCHER_HEADS

_EPISODES = 4
_QUERIES = _EPISODES * QUERIES
_EPISODE, _KIND, _CROWNS, _HALF, _TURNS, _FILLED, _STANDING = range(7)
"""The columns of the labels. The rest of the signs follow."""
_NEVER = -1e4


class MatcherBatches:
    def __init__(self, dataset: Dataset, random: SceneRandom) -> None:
        self._episodes, self._random = dataset.examples("episodes"), random

    def batch(self) -> tuple[Tensor, Tensor]:
        """All queries, and then all pictures."""
        random, episodes = self._random, self._episodes.sample(_EPISODES, self._random)
        queries, pictures = episodes["queries"].ravel(), episodes["pictures"].ravel()
        turns = random.arrays.integers(0, 4, len(pictures))
        lamps = [
            np.exp(random.arrays.normal(0, 0.1, (3, 1)) + random.gauss(0, 0.15))
            * saturation(random.uniform(0.75, 1.25))
            for _ in episodes
        ]
        lit = [
            np.rot90(cv2.transform(image, lamps[at // PICTURES]), int(turns[at]))
            for at, image in enumerate(pictures["image"])
        ]
        labels = np.full((len(queries) + len(pictures), _FILLED + MATCHER_HEADS[-1]), UNLABELLED)
        labels[:, _EPISODE] = np.repeat(
            np.tile(np.arange(_EPISODES), 2), [QUERIES] * _EPISODES + [PICTURES] * _EPISODES
        )
        for column, name in ((_KIND, "kind"), (_CROWNS, "crowns"), (_HALF, "half")):
            labels[:, column] = np.concatenate([queries[name], pictures[name]])
        labels[:, _TURNS] = np.concatenate([queries["turns"], turns])
        labels[:_QUERIES, _FILLED:] = queries["signs"]
        images = [*queries["image"], *with_margin(np.stack(lit))]
        return as_tensor(images, random), torch.from_numpy(labels)

    @staticmethod
    def loss(outputs: Tensor, labels: Tensor) -> Tensor:
        likeness, kinship, crowns, to_beat, signs = outputs.split(MATCHER_HEADS, 1)
        truth = labels[:, _FILLED:]
        wrong_signs = functional.binary_cross_entropy_with_logits(
            signs, truth.clamp(min=0).float(), (truth != UNLABELLED).float(), reduction="sum"
        )
        miscounted = functional.cross_entropy(
            crowns, labels[:, _CROWNS], ignore_index=UNLABELLED, reduction="sum"
        )
        mismatched = _matching_loss(functional.normalize(likeness), to_beat, labels)
        unrelated = _kinship_loss(functional.normalize(kinship), labels)
        return (mismatched + wrong_signs + 0.6 * miscounted + 0.4 * unrelated) / _QUERIES


def _matching_loss(likeness: Tensor, to_beat: Tensor, labels: Tensor) -> Tensor:
    """A query should choose its own picture, or one of its face, or else none."""
    queries, pictures = likeness[:_QUERIES], likeness[_QUERIES:]
    turned = torch.stack([pictures.roll(k * pictures.shape[1] // 4, 1) for k in range(4)], 1)
    logits = LIKENESS_SCALE * torch.einsum("qd,pkd->qpk", queries, turned)

    own, theirs = labels[:_QUERIES, None], labels[None, _QUERIES:]
    same = own == theirs
    same_face = same[..., _KIND] & same[..., _CROWNS]
    # Another episode may have the same printing.
    logits = logits.masked_fill((same_face & ~same[..., _EPISODE])[..., None], _NEVER)
    none = to_beat[:_QUERIES] + LIKENESS_SCALE / 2
    chances = torch.cat([logits.flatten(1), none], 1).log_softmax(1)

    right_face = (same_face & same[..., _EPISODE])[..., None].expand_as(logits).flatten(1)
    may_be_none = ~right_face.any(1) | (labels[:_QUERIES, _STANDING] != 0)
    turns = (own[..., _TURNS] - theirs[..., _TURNS]) % 4
    same_half = same[..., _EPISODE] & same[..., _HALF] & (own[..., _HALF] != UNLABELLED)
    exact = (same_half[..., None] & (turns[..., None] == torch.arange(4))).flatten(1)
    return _missed(chances, torch.cat([right_face, may_be_none[:, None]], 1)) + 0.5 * _missed(
        chances[:, :-1], exact
    )


def _kinship_loss(kinship: Tensor, labels: Tensor) -> Tensor:
    """Each square should be nearest to other pictures of its terrain, crowned or not."""
    own, theirs = labels[:, None], labels[None, _QUERIES:]
    same = own == theirs
    is_square = labels[:, _KIND] > max(map(KINDS.index, Mark))
    others = same[..., _EPISODE] & is_square[:, None] & is_square[None, _QUERIES:]
    others &= ~(same[..., _KIND] & same[..., _CROWNS] & same[..., _HALF])
    logits = (KINSHIP_SCALE * kinship @ kinship[_QUERIES:].T).masked_fill(~others, _NEVER)
    kin = others & same[..., _KIND]
    return -((logits.log_softmax(1) * kin).sum(1) / kin.sum(1).clamp(min=1)).sum()


def _missed(chances: Tensor, right: Tensor) -> Tensor:
    """How unlikely any of the right answers is, over the rows that have one."""
    return -chances.masked_fill(~right, _NEVER).logsumexp(1)[right.any(1)].sum()
