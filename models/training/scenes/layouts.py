"""Random kingdoms, as heaps of dominoes. They need not be legal: real tables often are not."""

from dataclasses import dataclass

import numpy as np

from companion.pieces.kingdom import Cell, beside, bounds
from companion.pieces.squares import Square
from companion.pieces.terrains import Terrain
from models.training.scenes.materials import TileArt
from models.training.scenes.random import SceneRandom
from vision.geometry import Homography, similarity


@dataclass(frozen=True)
class Laid:
    domino: tuple[TileArt, TileArt]
    first: Cell
    second: Cell

    def shifted(self, down: int, right: int) -> "Laid":
        (r1, c1), (r2, c2) = self.first, self.second
        return Laid(self.domino, (r1 + down, c1 + right), (r2 + down, c2 + right))

    @property
    def pose(self) -> Homography:
        """From the domino's own coordinates, with its first half on the left, to the grid."""
        (r1, c1), (r2, c2) = self.first, self.second
        return similarity((c1 + c2) / 2, (r1 + r2) / 2, turn=np.arctan2(r2 - r1, c2 - c1))


def any_places(size: int, wanted: int, random: SceneRandom) -> list[tuple[Cell, Cell]]:
    """Up to `wanted` pairs of cells around a castle at (0, 0)."""
    taken = [(0, 0)]
    for _ in range(wanted * 25):
        first = random.choice(beside(random.choice(taken)))
        second = random.choice(beside(first))
        free = first not in taken and second not in taken
        if free and max(map(len, bounds([*taken, first, second]))) <= size:
            taken += [first, second]
        if len(taken) > 2 * wanted:
            break
    return list(zip(taken[1::2], taken[2::2], strict=True))


def any_layout(
    dominoes: list[tuple[TileArt, TileArt]], random: SceneRandom, largest: int = 9
) -> list[Laid]:
    """From one domino to an oversize kingdom, with no regard to how many the box holds."""
    size = min(largest, random.choice((5, 5, 5, 7, 7, 9)))
    wanted = size * size // 2 if random.one_in(1.7) else random.randint(1, size * 2)
    weights = [1 + _rarity(first) + _rarity(second) for first, second in dominoes]
    layout: list[Laid] = []
    for cells in any_places(size, wanted, random):
        domino = random.choices(dominoes, weights)[0]
        # Players build territories, so plain squares of one colour often lie side by side.
        if layout and random.one_in(4):
            letter = str(layout[-1].domino[0].face)[0]
            domino = random.choice([d for d in dominoes if str(d[0].face)[0] == letter])
        layout.append(Laid(domino, *random.sample(cells, 2)))
    return layout


def knock(layout: list[Laid], share: float, random: SceneRandom) -> list[Homography]:
    """The dominoes' poses, after a share of those that have room were pushed, and some twisted."""
    taken = {(0, 0), *(cell for laid in layout for cell in (laid.first, laid.second))}
    poses = []
    for laid in layout:
        own, pose = {laid.first, laid.second}, laid.pose
        ways = [
            (down, right)
            for down, right in beside((0, 0))
            if (taken - own).isdisjoint((row + down, column + right) for row, column in own)
        ]
        if ways and random.random() < share:
            down, right = random.choice(ways)
            taken |= {(row + down, column + right) for row, column in own}
            x, y = np.array([right, down]) * random.uniform(0.08, 0.7)
            twist = random.gauss(0, 0.35) if random.one_in(4) else 0
            pose = similarity(x, y) @ pose @ similarity(turn=twist)
        poses.append(pose)
    return poses


def _rarity(tile: TileArt) -> float:
    """Crowns are rare in the box and matter most, so they are dealt more often."""
    if tile.face == Square(Terrain.MINE):
        return 2
    return tile.face.crowns / 2 if isinstance(tile.face, Square) else 0
