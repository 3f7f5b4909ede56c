"""Works out from a box's list which half of each laid-out domino is which, and whether it fits.

Nothing is known of the art. But each terrain, and most faces, are on several dominoes, so every
half is held against the others that the list says it should look like.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from companion.pieces.deck import Domino, Halves, terrains_in
from companion.pieces.squares import Square
from companion.pieces.terrains import Terrain
from vision.art.matcher import Impressions
from vision.geometry import Floats
from vision.networks import KINSHIP_SCALE, softmax

_ROUNDS = 6
_CROWNS_WEIGHT, _FACE_WEIGHT = 0.8, 0.35
_MISCOUNT, _OTHER_SYMBOL = 0.004, 0.5
_UNLISTED_COST = 3.0
"""Of a pair of faces that is on no domino of the list."""


@dataclass(frozen=True)
class Naming:
    """Some pieces, taken for some dominoes."""

    halves: list[Halves]
    """The listed faces of each, from left to right."""
    seen: list[Halves]
    """The faces that each looks most like."""
    misfits: Floats
    """By how much it looks more like those, as a logit."""
    merit: float


class Namer:
    """Holds what the matcher made of each piece's two halves in turn."""

    def __init__(
        self,
        seen: Impressions,
        listed: Sequence[Domino],
        hints: Mapping[Terrain, Floats],
        *,
        has_crowns: bool,
    ) -> None:
        """`hints` are log odds for each half's terrain, from elsewhere.

        The matcher has learnt to count crowns. It is hardly trusted with a box's other symbols.
        """
        self._faces = list(dict.fromkeys(half for domino in listed for half in domino.halves))
        terrains = terrains_in(tuple(listed))
        self._terrain_of = np.eye(len(terrains))[[terrains.index(f.terrain) for f in self._faces]]
        self._kinship = seen.kinship @ seen.kinship.T
        self._likeness = seen.against(seen).max(axis=2)
        counts = seen.crowns[:, [face.crowns for face in self._faces]]
        self._alone = _CROWNS_WEIGHT * np.log(counts + (_MISCOUNT if has_crowns else _OTHER_SYMBOL))
        if hints:
            self._alone += np.column_stack([hints[face.terrain] for face in self._faces])
        self._costs = np.full((len(self._faces),) * 2, _UNLISTED_COST)
        for first, second in self._indices([domino.halves for domino in listed]):
            self._costs[first, second] = self._costs[second, first] = 0

    def name(self, pieces: Sequence[int], designs: Sequence[Halves]) -> Naming:
        halves = (2 * np.array(pieces)[:, None] + (0, 1)).ravel()
        others = halves[:, None] // 2 != halves // 2
        kinship, alone = self._kinship[np.ix_(halves, halves)] * others, self._alone[halves]
        faces, each = self._indices(designs), np.arange(len(pieces))
        straight, turned = (np.eye(len(self._faces))[f.ravel()] for f in (faces, faces[:, ::-1]))
        is_turned = np.full(len(pieces), 0.5)
        for _ in range(_ROUNDS):
            shares = straight + (turned - straight) * np.repeat(is_turned, 2)[:, None]
            terrains = shares @ self._terrain_of
            usual = kinship @ terrains / (others @ terrains + 1e-3)
            fits = np.log(softmax(KINSHIP_SCALE * usual) + 1e-6) @ self._terrain_of.T + alone
            ways = [(fits * way).reshape(len(pieces), -1).sum(axis=1) for way in (straight, turned)]
            is_turned = softmax(np.column_stack(ways))[:, 1]

        faces = np.where(is_turned[:, None] > 0.5, faces[:, ::-1], faces)
        likeness = np.where(others, self._likeness[np.ix_(halves, halves)], -np.inf)
        fits = fits + _FACE_WEIGHT * self._like_its_face(likeness, faces.ravel())
        pairs = fits[::2, :, None] + fits[1::2, None, :] - self._costs
        # Two halves of one terrain differ only in their faces.
        is_one_terrain = (self._terrain_of[faces[:, 0]] * self._terrain_of[faces[:, 1]]).any(axis=1)
        is_better_turned = pairs[each, faces[:, 1], faces[:, 0]] > pairs[each, *faces.T]
        faces = np.where((is_one_terrain & is_better_turned)[:, None], faces[:, ::-1], faces)
        as_listed = pairs[each, faces[:, 0], faces[:, 1]]
        best = np.divmod(pairs.reshape(len(pieces), -1).argmax(axis=1), len(self._faces))
        return Naming(
            self._halves(faces),
            self._halves(np.column_stack(best)),
            pairs.max(axis=(1, 2)) - as_listed,
            float(as_listed.sum()),
        )

    def _like_its_face(self, likeness: Floats, faces: NDArray[np.intp]) -> Floats:
        """For each half and face, how far its best match there falls behind its best of all."""
        members = faces == np.arange(len(self._faces))[:, None]
        best = np.where(members, likeness[:, None], -np.inf).max(axis=2)
        behind = best - best.max(axis=1, keepdims=True)
        return np.asarray(np.where(np.isfinite(behind), behind, 0))  # A face may be on one only.

    def _indices(self, designs: Sequence[Halves]) -> NDArray[np.intp]:
        places: dict[Square, int] = {face: at for at, face in enumerate(self._faces)}
        return np.array([(places[first], places[second]) for first, second in designs])

    def _halves(self, indices: NDArray[np.intp]) -> list[Halves]:
        return [(self._faces[first], self._faces[second]) for first, second in indices.tolist()]
