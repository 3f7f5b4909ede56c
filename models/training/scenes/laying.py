"""Lays cardboard on the stage, and keeps the truth about every cell."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.colours import BASE_COLOURS, Colour
from companion.pieces.squares import Face, Mark
from models.training.scenes import castles, clutter, figures, light
from models.training.scenes.layouts import Laid, knock
from models.training.scenes.materials import Materials, TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import repainted
from models.training.scenes.stage import Piece, Stage, rectangle
from vision.geometry import Floats, Homography, inverse, project, similarity

_EDGES = ((150, 135, 110), (70, 60, 50), (35, 30, 28), (185, 175, 160), (95, 75, 50))


@dataclass(frozen=True, eq=False)
class Spot:
    """A cell and what it holds. `pose` maps the unit square about the origin onto the table."""

    pose: Homography
    face: Face
    obstacle: Obstacle | None = None
    """One that is part of the art. The stage traces the others."""
    gloss: float = 0
    half: int | None = None
    partner: int = 0
    """Where its domino's other half lies on the pose's x axis: 1, -1, or 0 if that is unknown."""


@dataclass(frozen=True)
class Claim:
    """A start square, or a domino of a draft line, and the colour that shows whose it is."""

    pose: Homography
    colour: Colour | None


@dataclass
class Scene:
    stage: Stage
    random: SceneRandom
    materials: Materials
    spots: list[Spot] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    well_aligned: bool = True
    """False where the art is too loosely cropped to teach where a square's centre is."""

    def has_room(self, pose: Homography, length: int = 2, gap: float = 0) -> bool:
        """Whether a piece of this many squares would lie clear of all others."""
        taken = np.array([spot.pose[:2, 2] for spot in self.spots]).reshape(-1, 2)
        reach = length / 2 + 0.5 + gap, 1 + gap
        return bool((np.abs(project(inverse(pose), taken)) > reach).any(axis=1).all())

    def lay_dominoes(self, dominoes: Sequence[tuple[tuple[TileArt, TileArt], Homography]]) -> None:
        if dominoes:
            self.lay(self._pieces(dominoes))

    def lay_kingdom(
        self, layout: list[Laid], start: TileArt, seat: Homography, knocked: float = 0
    ) -> Homography:
        """Lay it a little askew around the seat's origin, and give the start square's pose.

        `knocked` is the share of the dominoes on its rim that are pushed out of their place.
        """
        random = self.random
        slack = random.choice((0.004, 0.012, 0.025, 0.05))

        def nudged(pose: Homography) -> Homography:
            x, y = pose[:2, 2] * slack * 0.7 + random.arrays.normal(0, slack, 2)
            return seat @ similarity(x, y) @ pose @ similarity(turn=random.gauss(0, slack * 0.7))

        pose = nudged(similarity(turn=random.randrange(4) * np.pi / 2))
        poses = knock(layout, knocked, random) if knocked else [laid.pose for laid in layout]
        pieces = self._pieces([(x.domino, nudged(p)) for x, p in zip(layout, poses, strict=True)])
        self.lay([*pieces, (start.art, rectangle(pose, 0.99, 0.99))])
        self.spots.append(Spot(pose, Mark.CASTLE, start.obstacle))
        return pose

    def lay_line(
        self, dominoes: list[tuple[TileArt, TileArt]], pose: Homography
    ) -> list[Homography]:
        """Lay dominoes side by side down the pose's y axis, where there is room for them."""
        random = self.random
        pitch = random.choice((1, random.uniform(1, 1.3), random.uniform(1.1, 1.7)))
        slack = min(0.06, (pitch - 1) / 3 + 0.005)
        poses = [
            pose
            @ similarity(random.gauss(0, slack * 2), row * pitch, turn=random.gauss(0, slack))
            @ similarity(turn=np.pi * random.one_in(4))
            for row in range(len(dominoes))
        ]
        laid = [each for each in zip(dominoes, poses, strict=True) if self.has_room(each[1])]
        self.lay_dominoes(laid)
        return [pose for _, pose in laid]

    def pile_up(self, top: tuple[TileArt, TileArt], pose: Homography) -> None:
        """A stack whose top domino is face up."""
        seen = clutter.pile_up(self.stage, pose, np.hstack([half.art for half in top]), self.random)
        for half, shift in zip(top, (-0.5, 0.5), strict=True):
            place = seen @ similarity(shift)
            self.spots.append(Spot(place / place[2, 2], half.face, half.obstacle))

    def stand_castle(self, start: TileArt, pose: Homography) -> Colour:
        """Stand a start square's castle on it, and give the castle's colour."""
        random, walls = self.random, self.materials.walls
        colour = start.colour or random.choice(BASE_COLOURS)
        facing = pose @ similarity(turn=random.randrange(4) * np.pi / 2)
        if start.castle is not None:
            castles.stand_castle(self.stage, facing, start.castle, colour, random, castles.REDRAWN)
        else:
            wall = walls[colour] if colour in walls else repainted(walls[Colour.PINK], colour)
            castles.stand_castle(self.stage, facing, wall, colour, random)
        return colour

    def stand_kings(self, kings: Sequence[tuple[Homography, Colour]]) -> None:
        """Standing or lying, and the farthest first."""
        stage, random = self.stage, self.random
        kings = sorted(kings, key=lambda king: -float(stage.depth((*king[0][:2, 2], 0))))
        fall = similarity(*random.arrays.normal(0, 0.08, 2))
        feet = [rectangle(fall @ pose, 0.4, 0.35) for pose, _ in kings]
        stage.cast_shadows(feet, 0.12, random.uniform(0, 0.5))
        real, lying = random.one_in(3), random.choice((0, 0, 0.3, 1))
        with stage.tracing(Obstacle.FIGURE, Obstacle.HIDDEN):
            for pose, colour in kings:
                if real:
                    cut_out = random.choice(self.materials.kings)
                    figures.stand_real_king(stage, pose, cut_out, colour, random)
                else:
                    figures.stand_king(stage, pose, colour, random, lying=random.random() < lying)

    def lay(self, pieces: list[Piece]) -> None:
        random = self.random
        thickness = random.triangular(0, 0.11, 0.07)
        fall = np.array([*random.arrays.normal(0, 0.04, 2), -thickness])
        outlines = [corners + fall for _, corners in pieces]
        self.stage.cast_shadows(outlines, random.uniform(0.01, 0.08), random.uniform(0, 0.7))
        with self.stage.tracing():
            self.stage.lay(pieces, thickness, random.near(random.choice(_EDGES), 4))

    def _pieces(
        self, dominoes: Sequence[tuple[tuple[TileArt, TileArt], Homography]]
    ) -> list[Piece]:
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
                shine, partner = float(gloss.mean()), -round(2 * shift)
                self.spots.append(Spot(place, half.face, half.obstacle, shine, half.half, partner))
        return pieces
