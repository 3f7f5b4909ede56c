"""Whole printings by artists who do not exist, for the networks that must read any box."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from companion.boxes.giants import GIANTS_DECK
from companion.boxes.queendomino.box import QUEENDOMINO_DECK
from companion.boxes.queendomino.treasury import TOWN
from companion.game.doubts import Obstacle
from companion.pieces.deck import BASE_DECK
from companion.pieces.squares import Mark, Square
from companion.pieces.terrains import Terrain
from models.training.scenes.fake_art import any_outline, invent_ground
from models.training.scenes.materials import ART_PIXELS, Materials, Printing, TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import SHAPE, any_hue_turn, blend, mean_colour
from models.training.scenes.surfaces import any_surface
from vision.geometry import Floats, RgbImage, similarity

_DOMINOES = 14
_MANNERS = "flat", "drawn", "painted", "patterned", "patterned"
_USUAL_COLOURS = {
    Terrain.WHEAT: (230, 190, 50),
    Terrain.FOREST: (35, 90, 45),
    Terrain.LAKE: (45, 120, 205),
    Terrain.GRASSLAND: (125, 185, 65),
    Terrain.SWAMP: (140, 120, 85),
    Terrain.MINE: (55, 50, 50),
    TOWN: (170, 85, 70),
}
_CROWN = np.array([(-1, 0.8), (-1.1, -0.7), (-0.5, 0), (0, -1), (0.5, 0), (1.1, -0.7), (1, 0.8)])
_STAR = np.array([(np.sin(k * np.pi / 5), -np.cos(k * np.pi / 5)) for k in range(10)]) * np.tile(
    [[1.2], [0.55]], (5, 1)
)


def imagined(materials: Materials, random: SceneRandom) -> Printing:
    """Some dominoes of one box, in a style of its own."""
    artist = _Artist(materials, random)
    deck = random.choice((BASE_DECK, BASE_DECK + GIANTS_DECK * 2, QUEENDOMINO_DECK))
    dominoes = [artist.domino(*each.halves) for each in random.sample(deck, _DOMINOES)]
    return Printing(dominoes, [artist.start()])


@dataclass(frozen=True)
class _Crowns:
    """How one artist shows crowns."""

    outline: Floats
    size: float
    ink: Floats
    rim: Floats | None
    row: float
    is_centred: bool
    turns: int

    @classmethod
    def any(cls, random: SceneRandom) -> "_Crowns":
        size = random.uniform(6, 11)
        outline = random.choices((_CROWN, _STAR, any_outline(random)), (8, 1, 1))[0]
        return cls(
            outline + random.arrays.normal(0, 0.08, outline.shape),
            size,
            _any_ink(random) if random.one_in(2) else random.near((245, 200, 50), 20),
            random.choice((None, np.full(3, 25.0), np.full(3, 245.0), _any_ink(random))),
            size + random.choices((random.uniform(3, 8), random.uniform(8, 45)), (4, 1))[0],
            random.one_in(3),
            random.choice((0, 0, 0, 1, 2, 3)),
        )

    def stamped(self, art: RgbImage, count: int) -> RgbImage:
        art, pitch = np.rot90(art, self.turns).copy(), self.size * 2.25 + 1
        left = (ART_PIXELS - pitch * (count - 1)) / 2 if self.is_centred else self.size + 5
        for index in range(count):
            _paint(
                art, self.outline * self.size + (left + index * pitch, self.row), self.ink, self.rim
            )
        return np.rot90(art, -self.turns).copy()


class _Artist:
    def __init__(self, materials: Materials, random: SceneRandom) -> None:
        self._materials, self._random = materials, random
        self._crowns = _Crowns.any(random)
        self._has_usual_colours = random.one_in(3)
        self._manner = random.choice((*_MANNERS, "mixed"))
        self._repeats = random.one_in(3)
        """Whether all squares of one face have the very same picture."""
        self._frame = random.choice(("none", "none", "none", "domino", "halves"))
        self._frame_ink = random.choice((np.full(3, 25.0), np.full(3, 240.0), _any_ink(random)))
        self._frame_width = random.choice((1, 1, 2, 3, 5))
        self._meeting = random.choice((0, 0, 2, 5))
        """How far, in pixels, one half's ground runs into the other."""
        self._subjects = random.choice((0, 0.8, 1, 1))
        self._ground = cache(self._new_ground)
        self._subject = cache(self._new_subject)

    def domino(self, first: Square, second: Square) -> tuple[TileArt, TileArt]:
        art = np.hstack([self._square(first), self._square(second)])
        if self._meeting:
            wobble = self._random.noise(art.shape, 14) * self._meeting
            across = np.arange(2 * ART_PIXELS) - ART_PIXELS + 0.5
            crossed = ((across + wobble) * across < 0).astype(np.float32)
            art = blend(art, art[:, ::-1], np.asarray(cv2.blur(crossed, (3, 3))))
        if self._frame == "domino":
            self._framed(art)
        left, right = (half.copy() for half in np.hsplit(art, 2))
        return TileArt(first, left), TileArt(second, right)

    def start(self) -> TileArt:
        ground = self._new_ground(None)()
        castle = self._new_subject(None, 1.5)(self._new_ground(None)())
        art = self._new_subject(None, 1.4)(ground) if self._random.one_in(1.5) else ground
        return TileArt(
            Mark.CASTLE, self._framed(art) if self._frame != "none" else art, castle=castle
        )

    def _square(self, face: Square) -> RgbImage:
        art, random = self._ground(face.terrain)().copy(), self._random
        if face.crowns and self._subjects:
            art = self._subject(face, self._subjects)(art)
        elif not self._repeats and random.one_in(4):
            art = self._new_subject(None, random.uniform(0.25, 0.6))(art)
        art = self._crowns.stamped(art, face.crowns)
        return self._framed(art) if self._frame == "halves" else art

    def _framed(self, art: RgbImage) -> RgbImage:
        width = self._frame_width
        art[:width] = art[-width:] = art[:, :width] = art[:, -width:] = self._frame_ink
        return art

    def _new_ground(self, terrain: Terrain | None) -> Callable[[], RgbImage]:
        """A source of pictures of one terrain, which are all of a kind."""
        random = self._random
        colour = _any_ink(random)
        if terrain and self._has_usual_colours:
            colour = random.near(_USUAL_COLOURS[terrain], 16)
        manner = self._manner
        if manner == "mixed":
            manner = random.choice(_MANNERS)
        if manner == "painted":
            plain = Square(random.choice(list(_USUAL_COLOURS)[:-1]))
            pictures = [h.art for h in self._materials.redrawn.halves if h.face == plain]
            turn = any_hue_turn(random) * random.uniform(0.6, 1.5)
            ink = np.column_stack([turn, colour - turn @ mean_colour(pictures[0])])
            pictures = [np.asarray(cv2.transform(each, ink), np.uint8) for each in pictures[:4]]
        elif manner == "patterned":  # Like a cloth, so that only its edges tell it from one.
            cloth, side = any_surface(random, self._materials), random.randint(50, 200)
            patch = np.asarray(
                cv2.resize(cloth[:side, :side], SHAPE, interpolation=cv2.INTER_AREA), np.uint8
            )
            shades = (patch - mean_colour(patch)) * random.uniform(0.5, 1.5)
            pictures = [(colour + shades).clip(0, 255).astype(np.uint8)]
        elif manner == "drawn":
            pictures = [invent_ground(colour, random, lush=random.one_in(1.6))]
        else:
            slope = np.linspace(-1, 1, ART_PIXELS)[:, None, None] * random.choice((0, 0, 10, 25))
            pictures = [np.broadcast_to(colour + slope, (*SHAPE, 3)).clip(0, 255).astype(np.uint8)]

        def another() -> RgbImage:
            if self._repeats:
                return pictures[0]
            move = similarity(*random.arrays.uniform(-30, 30, 2) * (manner == "drawn"))[:2]
            picture = random.choice(pictures)[:, :: random.choice((1, -1))].copy()
            return np.asarray(cv2.warpAffine(picture, move, SHAPE, borderMode=cv2.BORDER_REFLECT))

        return another

    def _new_subject(self, _face: Square | None, size: float) -> Callable[[RgbImage], RgbImage]:
        """Something that stands on the ground, such as a house, to be painted onto any."""
        random, materials = self._random, self._materials
        canvas = np.zeros((*SHAPE, 4), np.uint8)
        rim = random.choice((None, np.array([25.0, 25, 25, 255])))
        sources = [
            *(half.art for half in materials.redrawn.halves if str(half.face)[1] != "0"),
            *(start.art for start in materials.redrawn.starts),
            *(tile.art for tile in materials.queendomino if tile.obstacle is Obstacle.BUILDING),
        ]
        for _ in range(random.randint(2, 6)):
            middle = random.arrays.normal((40, 47), 7 * size)
            points = any_outline(random) * random.uniform(6, 19) * size + middle
            _paint(canvas, points, np.append(_any_ink(random), 255), rim)
        if self._manner != "flat" and random.one_in(1.6):
            move = similarity(40, 45, turn=random.angle()) @ similarity(-40, -48)
            scrap = cv2.warpAffine(
                random.choice(sources), move[:2], SHAPE, borderMode=cv2.BORDER_REFLECT
            )
            canvas[..., :3] = cv2.transform(scrap, any_hue_turn(random))

        def painted(art: RgbImage) -> RgbImage:
            shift = random.arrays.normal(0, 0 if self._repeats else 3, 2)
            moved = cv2.warpAffine(canvas, similarity(*shift)[:2], SHAPE)
            return blend(
                art, moved[..., :3].astype(np.float32), moved[..., 3].astype(np.float32) / 255
            )

        return painted


def _any_ink(random: SceneRandom) -> Floats:
    """Any colour, strong ones more often."""
    hue, strength, light = random.uniform(0, 180), random.random() ** 0.5, random.uniform(0.2, 1)
    hsv = np.array([[(hue, strength * 255, light * 255)]], np.uint8)
    return np.asarray(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0], np.float32)


def _paint(art: RgbImage, points: Floats, ink: Floats, rim: Floats | None) -> None:
    corners = [(points * 16).astype(np.int32)]
    cv2.fillPoly(art, corners, ink.tolist(), cv2.LINE_AA, 4)
    if rim is not None:
        cv2.polylines(art, corners, True, rim.tolist(), 1, cv2.LINE_AA, 4)
