"""Lays cardboard on the stage, and keeps the truth about every cell."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from companion.squares import BASE_COLOURS, Colour, Face, Mark
from models.training.scenes import clutter, light
from models.training.scenes.layouts import Laid
from models.training.scenes.materials import Materials, Tile
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import repainted
from models.training.scenes.stage import Piece, Stage, rectangle
from vision.geometry import Floats, Homography, similarity
from vision.obstacles import Obstacle

_EDGES = ((150, 135, 110), (70, 60, 50), (35, 30, 28), (185, 175, 160))


@dataclass(frozen=True)
class Spot:
    """A cell and what it holds. `pose` maps the unit square about the origin onto the table."""

    pose: Homography
    face: Face
    colour: Colour | None = None
    obstacle: Obstacle | None = None
    """One that is part of the art. The stage traces the others."""
    gloss: float = 0


@dataclass
class Scene:
    stage: Stage
    random: SceneRandom
    materials: Materials
    spots: list[Spot] = field(default_factory=list)
    well_aligned: bool = True
    """False where the art is too loosely cropped to teach where a square's centre is."""

    def pieces_of(self, dominoes: list[tuple[tuple[Tile, Tile], Homography]]) -> list[Piece]:
        """Dominoes ready to be laid, some of them glossy. Their spots are noted."""
        random = self.random
        tint, glossy = light.glare_colour(random), random.choice((0, 0, 0, 0.15, 0.4))
        pieces = []
        for halves, pose in dominoes:
            joined = np.hstack([half.art for half in halves])
            art = cv2.convertScaleAbs(joined, alpha=random.gauss(1, 0.04)).astype(np.uint8)
            sheen: Floats = np.zeros((1, 2))
            if self.well_aligned and random.random() < glossy:
                art, sheen = light.gloss(art, tint, random)
            pieces.append((art, rectangle(pose, 1.99, 0.99)))
            for half, shift, gloss in zip(halves, (-0.5, 0.5), np.hsplit(sheen, 2), strict=True):
                place = pose @ similarity(shift)
                self.spots.append(Spot(place, half.face, None, half.obstacle, float(gloss.mean())))
        return pieces

    def lay_kingdom(self, layout: list[Laid], start: Tile, seat: Homography) -> Spot:
        """Lay it a little askew, with its start square at the seat's origin, and give that spot."""
        random = self.random
        slack = random.choice((0.004, 0.012, 0.025, 0.05))

        def nudged(pose: Homography) -> Homography:
            x, y = pose[:2, 2] * slack * 0.7 + random.arrays.normal(0, slack, 2)
            return seat @ similarity(x, y) @ pose @ similarity(turn=random.gauss(0, slack * 0.7))

        pose = nudged(similarity(turn=random.randrange(4) * np.pi / 2))
        pieces = self.pieces_of([(laid.domino, nudged(laid.pose)) for laid in layout])
        self.lay([*pieces, (start.art, rectangle(pose, 0.99, 0.99))])
        # Where no colour shows, a random label teaches the classifier that it cannot tell.
        colour = start.colour or random.choice(BASE_COLOURS)
        spot = Spot(pose, Mark.CASTLE, colour if self.well_aligned else None, start.obstacle)
        self.spots.append(spot)
        return spot

    def stand_castle(self, start: Spot) -> None:
        colour, walls = start.colour or self.random.choice(BASE_COLOURS), self.materials.walls
        wall = walls[colour] if colour in walls else repainted(walls[Colour.PINK], colour)
        facing = start.pose @ similarity(turn=self.random.randrange(4) * np.pi / 2)
        clutter.stand_castle(self.stage, facing, wall, colour, self.random)

    def lay(self, pieces: list[Piece]) -> None:
        random = self.random
        thickness = random.uniform(0.03, 0.09)
        fall = np.array([*random.arrays.normal(0, 0.04, 2), -thickness])
        outlines = [corners + fall for _, corners in pieces]
        self.stage.cast_shadows(outlines, random.uniform(0.01, 0.08), random.uniform(0.05, 0.7))
        with self.stage.tracing():
            self.stage.lay(pieces, thickness, random.near(random.choice(_EDGES), 4))
