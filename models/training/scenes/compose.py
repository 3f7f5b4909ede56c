"""Whole scenes: a kingdom, a table seen from afar, and close-ups of castles and draft lines."""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.pieces.kingdom import Cell, around
from companion.pieces.squares import Mark
from models.training.scenes import clutter, light, mishaps, printings
from models.training.scenes.laying import Claim, Scene, Spot
from models.training.scenes.layouts import any_layout
from models.training.scenes.materials import PHOTO_MARGIN, Materials, Printing
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import any_hue_turn
from models.training.scenes.stage import Camera, Stage, rectangle
from models.training.scenes.surfaces import any_surface
from vision.geometry import Homography, similarity

SCENE_PIXELS = 448
_STYLES = {
    "flat": 31,
    "redrawn": 22,
    "patchwork": 10,
    "photo": 10,
    "queendomino": 9,
    "giants": 3.5,
    "invented": 5.5,
    "drawn": 14,
    "bare": 5,
}
_CASTLE_STYLES = {
    "flat": 32,
    "early": 32,
    "redrawn": 18,
    "photo": 9,
    "queendomino": 4,
    "giants": 1,
    "drawn": 4,
}
WHOLE_DOMINO_STYLES = {"flat": 56, "redrawn": 24, "drawn": 12, "invented": 8}
"""The other styles put dominoes together from single squares, with edges where none belong."""
_LINE_STYLES = {"flat": 54, "redrawn": 30, "queendomino": 9, "giants": 2, "drawn": 16}
_PRINTINGS = {
    "flat": printings.flat,
    "early": printings.early,
    "redrawn": printings.redrawn,
    "patchwork": printings.patchwork,
    "queendomino": printings.queendomino,
    "giants": printings.giants,
    "invented": printings.invented,
    "drawn": printings.drawn,
}
_STRENGTH_OF_LIGHT = {"patchwork": 0.4, "photo": 0.8}
"""Real crops already carry a room's light."""
_TILTS = (0, 0.25), (0, 0.6), (0.3, 0.9), (0.6, 1.15)
"""Ranges of the angle from straight above."""


def any_table(
    camera: Camera, materials: Materials, random: SceneRandom, *, dyed: bool = False
) -> Scene:
    """A surface with clutter on it, and no kingdom yet. One that may be `dyed` has any colour."""
    stage = Stage(camera)
    enlargement = max(1, max(camera.size) / SCENE_PIXELS)
    texture_scale = random.uniform(0.8, 2.2) / camera.square * enlargement
    turn = random.choice((0, np.pi / 2, random.angle()))
    stage.cover(any_surface(random, materials), similarity(3, 3, scale=texture_scale, turn=turn))
    if dyed and random.one_in(2):
        cv2.transform(stage.image, any_hue_turn(random), stage.image)
    if random.one_in(3):
        clutter.lay_mat(stage, materials, random)
    if max(camera.size) >= SCENE_PIXELS or random.one_in(3):
        clutter.scatter_clutter(stage, materials, random)
    return Scene(stage, random, materials)


def kingdom_scene(
    materials: Materials,
    random: SceneRandom,
    style: str | None = None,
    given: Printing | None = None,
) -> Scene:
    """One kingdom or none, of a style or a `given` printing, with whatever gets in its way."""
    camera = _any_camera(random, SCENE_PIXELS, random.log_uniform(25, 85), astray=1.3)
    scene, style = (
        any_table(camera, materials, random, dyed=bool(given)),
        style or random.weighted(_STYLES),
    )
    scene.well_aligned = style != "patchwork"
    cells: list[Cell] = []
    if style == "photo":
        cells = _lay_photo(scene)
    elif given or style in _PRINTINGS:
        printing = given or _PRINTINGS[style](materials, random)
        cells = _lay_kingdom(scene, printing, similarity())
        mishaps.leave_beside(scene, printing, cells)
    if cells:
        mishaps.get_in_the_way(scene, cells, busy=style in ("queendomino", "giants", "drawn"))
    _mark_bare_spots(scene, cells)
    strength = _STRENGTH_OF_LIGHT.get(style, 1) * random.choice((0.6, 1, 1))
    light.photograph(scene.stage, strength, random)
    if cells and random.one_in(4):
        mishaps.crop(scene, cells)
    return scene


def distant_scene(
    materials: Materials, random: SceneRandom, given: Printing | None = None
) -> Scene:
    """Up to three kingdoms, whose squares are too small to be told apart."""
    camera = _any_camera(random, SCENE_PIXELS, random.log_uniform(4, 26), astray=0)
    scene = any_table(camera, materials, random)
    clutter.scatter_clutter(scene.stage, materials, random)
    style = random.weighted(_LINE_STYLES | {"patchwork": 15})
    printing, reach = (
        given or _PRINTINGS[style](materials, random),
        SCENE_PIXELS / camera.square * 0.35,
    )
    for _ in range(random.choice((0, 1, 2, 3, 3))):
        seat = similarity(*random.arrays.uniform(-reach, reach, 2), turn=random.angle())
        if scene.has_room(seat, gap=5):
            _lay_kingdom(scene, printing, seat, largest=7)
    light.photograph(scene.stage, _STRENGTH_OF_LIGHT.get(style, 1), random)
    return scene


def castle_scene(materials: Materials, random: SceneRandom) -> Scene:
    """A start square with its neighbours, perhaps among the kings of other players."""
    square = random.log_uniform(32, 72)
    camera = _any_camera(random, round(square * 3.4), square, astray=0.1, tilts=_TILTS[1:])
    scene, style = any_table(camera, materials, random), random.weighted(_CASTLE_STYLES)
    if style == "photo":
        cells = _lay_photo(scene)
    else:
        printing = _PRINTINGS[style](materials, random)
        cells = _lay_kingdom(scene, printing, similarity(), random.choice((3, 4)), bare=0.2)
    if random.one_in(8):
        beside = similarity(turn=random.angle()) @ similarity(random.uniform(0.9, 1.3))
        scene.stand_kings([(beside, mishaps.any_player(random))])
    light.photograph(scene.stage, random.uniform(0.2, 0.9), random)
    if random.one_in(5):
        mishaps.crop(scene, cells)
    return scene


def line_scene(
    materials: Materials, random: SceneRandom, given: Printing | None = None, *, close: bool
) -> Scene:
    """Draft lines side by side, from `close` by or as large as a kingdom's scene."""
    square = random.log_uniform(28, 60) if close else random.log_uniform(26, 70)
    pixels = round(square * 7) if close else SCENE_PIXELS
    scene = any_table(
        _any_camera(random, pixels, square, astray=0.2), materials, random, dyed=bool(given)
    )
    printing = given or _PRINTINGS[random.weighted(_LINE_STYLES)](materials, random)
    apart = random.uniform(2.05, 3.3)
    for across in (0, apart, -apart)[: random.randint(1, 2) + (not close)]:
        mishaps.lay_draft_line(scene, printing, similarity(across - 0.5, -2))
    _mark_bare_spots(scene, [(row, column) for row in range(-2, 3) for column in (-1, 0)])
    light.photograph(scene.stage, random.uniform(0.5, 1), random)
    return scene


def _any_camera(
    random: SceneRandom,
    pixels: int,
    square: float,
    astray: float,
    tilts: Sequence[tuple[float, float]] = _TILTS,
) -> Camera:
    tilt = random.uniform(*random.choice(tilts))
    square *= 1 + tilt / 6
    upright = random.randrange(4) * np.pi / 2 + random.gauss(0, 0.05)
    return Camera(
        size=(pixels, pixels),
        square=square,
        distance=max(5, pixels / square) * random.uniform(1, 2.2) * (1 + tilt / 2) + 2,
        target=(random.gauss(0, astray), random.gauss(0, astray)),
        tilt=tilt,
        turn=random.choice((upright, random.angle())),
        roll=random.choice((0, np.pi / 2, random.angle(), random.angle())),
    )


def _lay_kingdom(
    scene: Scene, printing: Printing, seat: Homography, largest: int = 9, bare: float = 0.35
) -> list[Cell]:
    """`bare` is how often the castle is not stood on its square."""
    random = scene.random
    layout, start = any_layout(printing.dominoes, random, largest), random.choice(printing.starts)
    pose = scene.lay_kingdom(layout, start, seat, knocked=random.choice((0, 0.25, 0.5)))
    colour = start.colour
    if not start.standing and random.random() > (bare if colour else bare / 3):
        colour = scene.stand_castle(start, pose)
    scene.claims.append(Claim(pose, colour))
    return [(0, 0), *(cell for laid in layout for cell in (laid.first, laid.second))]


def _lay_photo(scene: Scene) -> list[Cell]:
    """A real kingdom around its castle, on its own table or cut out and moved to this one."""
    photo = scene.random.choice(scene.materials.photos)
    kingdom = photo.kingdom
    top, left = kingdom.castles[0]
    faces = {(row - top, column - left): face for (row, column), face in kingdom.filled.items()}
    scene.spots += [Spot(similarity(column, row), face) for (row, column), face in faces.items()]
    scene.claims.append(Claim(similarity(), photo.colour))
    if scene.random.one_in(2):
        middle = similarity((kingdom.width - 1) / 2 - left, (kingdom.height - 1) / 2 - top)
        extent = kingdom.width + 2 * PHOTO_MARGIN, kingdom.height + 2 * PHOTO_MARGIN
        with scene.stage.tracing():
            scene.stage.paste(photo.pixels, rectangle(middle, *extent))
    else:
        pieces = [
            (photo.block(row + top, column + left), rectangle(similarity(column, row), 1.01, 1.01))
            for row, column in faces
        ]
        scene.lay(pieces)
    return list(faces)


def _mark_bare_spots(scene: Scene, cells: list[Cell]) -> None:
    """The cells around the kingdom, and a few anywhere, unless a square lies almost on them."""
    rim = sorted({cell for taken in cells for cell in around(taken)} - set(cells))
    poses = [similarity(column, row) for row, column in rim]
    poses += [similarity(*scene.random.arrays.uniform(-4, 4, 2)) for _ in range(8)]
    scene.spots += [Spot(pose, Mark.EMPTY) for pose in poses if scene.has_room(pose, 1, gap=-0.35)]
