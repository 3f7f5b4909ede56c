"""Synthetic photos of tables, with the truth about every cell."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from companion.deck import BASE_DECK
from companion.kingdom import Cell, around, bounds
from companion.squares import Colour, Face, Mark
from models.training import light, props
from models.training.chance import Chance
from models.training.layouts import any_layout
from models.training.materials import PHOTO_MARGIN, Materials, Printing
from models.training.stage import Camera, Stage, rectangle
from models.training.surfaces import any_surface
from vision.crops import OUTSIDE
from vision.geometry import Floats, Homography, RgbImage, inverse, project, similarity

SCENE_PIXELS = 448
_STYLES = {"flat art": 56, "patchwork": 18, "photo": 14, "drawn": 5, "bare": 7}
_EDGES = ((150, 135, 110), (70, 60, 50), (35, 30, 28), (185, 175, 160))
_GRASS = BASE_DECK[10]


@dataclass(frozen=True)
class Spot:
    """A cell and what it holds. `pose` maps the unit square about the origin onto the table."""

    pose: Homography
    face: Face
    colour: Colour | None = None


@dataclass
class Scene:
    stage: Stage
    chance: Chance
    materials: Materials
    spots: list[Spot] = field(default_factory=list)
    well_aligned: bool = True
    """False where the art is too loosely cropped to teach where a square's centre is."""


def any_scene(materials: Materials, chance: Chance) -> Scene:
    stage = Stage(_any_camera(chance))
    scene = Scene(stage, chance, materials)
    texture_scale = chance.uniform(0.8, 2.2) / stage.camera.square
    turn = chance.choice((0, np.pi / 2, chance.angle()))
    stage.cover(any_surface(chance, materials), similarity(3, 3, scale=texture_scale, turn=turn))
    if chance.one_in(3):
        props.lay_mat(stage, materials, chance)
    props.scatter_clutter(stage, materials, chance)

    style = chance.choices(list(_STYLES), list(_STYLES.values()))[0]
    cells: list[Cell] = []
    if style == "photo":
        cells = _lay_photo(scene)
    elif style == "patchwork":
        scene.well_aligned = False
        cells = _lay_kingdom(scene, materials.patchwork(chance))
    elif style == "flat art":
        printing = chance.choice((materials.scanned, materials.photographed))
        cells = _lay_kingdom(
            scene, materials.reprint(printing, chance) if chance.one_in(1.7) else printing
        )
    elif style == "drawn":
        cells = _lay_kingdom(scene, materials.drawn)
    _mark_bare_spots(scene, cells)

    # Real crops already carry a room's light.
    strength = {"patchwork": 0.4, "photo": 0.8}.get(style, 1.0)
    stage.image = light.photograph(stage.image, stage.camera.square, strength, chance)
    if cells and chance.one_in(5):
        _crop_tightly(scene, cells)
    return scene


def _any_camera(chance: Chance) -> Camera:
    tilt = chance.uniform(*chance.choice(((0, 0.25), (0, 0.6), (0.3, 0.9), (0.6, 1.15))))
    square = chance.log_uniform(27, 85) * (1 + tilt / 6)
    upright = chance.randrange(4) * np.pi / 2 + chance.gauss(0, 0.05)
    return Camera(
        size=(SCENE_PIXELS, SCENE_PIXELS),
        square=square,
        distance=SCENE_PIXELS / square * chance.uniform(1, 2.2) * (1 + tilt / 2) + 2,
        target=(chance.gauss(0, 1.2), chance.gauss(0, 1.2)),
        tilt=tilt,
        turn=chance.choice((upright, chance.angle())),
        roll=chance.choice((0, np.pi / 2, chance.angle(), chance.angle())),
    )


def _lay_kingdom(scene: Scene, printing: Printing) -> list[Cell]:
    chance, stage = scene.chance, scene.stage
    layout = any_layout(chance)
    cells = [(0, 0), *(cell for laid in layout for cell in (laid.first, laid.second))]
    slack = chance.choice((0.004, 0.012, 0.025, 0.05))

    def nudged(pose: Homography) -> Homography:
        x, y = pose[:2, 2] * slack * 0.7 + chance.arrays.normal(0, slack, 2)
        return similarity(x, y) @ pose @ similarity(turn=chance.gauss(0, slack * 0.7))

    dominoes = [(laid.domino, nudged(laid.pose)) for laid in layout]
    dominoes += [(chance.choice(BASE_DECK), pose) for pose in _loose_poses(cells, chance)]
    tint, glossy = light.glare_colour(chance), chance.choice((0, 0, 0.15, 0.4))
    pieces: list[tuple[RgbImage, Floats]] = []
    for domino, pose in dominoes:
        art = cv2.convertScaleAbs(printing.dominoes[domino], alpha=chance.gauss(1, 0.04)).astype(
            np.uint8
        )
        if scene.well_aligned and chance.random() < glossy:
            art = light.gloss(art, tint, chance)
        pieces.append((art, rectangle(pose, 1.99, 0.99)))
        scene.spots.append(Spot(pose @ similarity(-0.5), domino.first))
        scene.spots.append(Spot(pose @ similarity(0.5), domino.second))

    colour = chance.choice(list(Colour))
    castle = nudged(similarity(turn=chance.randrange(4) * np.pi / 2))
    start, standing = printing.starts[colour], chance.one_in(2)
    colour_shows = scene.well_aligned
    if chance.one_in(5):
        grass = np.hsplit(printing.dominoes[_GRASS], 2)[0]
        start, standing, colour_shows = props.grassy_start(grass, chance), chance.one_in(1.3), False
    pieces.append((start, rectangle(castle, 0.99, 0.99)))
    scene.spots.append(Spot(castle, Mark.CASTLE, colour if colour_shows else None))

    thickness = chance.uniform(0.03, 0.09)
    fall = np.array([*chance.arrays.normal(0, 0.04, 2), -thickness])
    outlines = [corners + fall for _, corners in pieces]
    stage.cast_shadows(outlines, chance.uniform(0.01, 0.08), chance.uniform(0.05, 0.7))
    stage.lay(pieces, thickness, chance.near(chance.choice(_EDGES), 4))
    if chance.one_in(4):
        for spot in chance.sample(scene.spots, 2):
            seat = spot.pose @ similarity(*chance.arrays.normal(0, 0.12, 2))
            props.stand_king(stage, seat, colour, chance)
    if standing:
        facing = castle @ similarity(turn=chance.randrange(4) * np.pi / 2)
        props.stand_castle(stage, facing, scene.materials.walls[colour], colour, chance)
    return cells


def _loose_poses(cells: list[Cell], chance: Chance) -> list[Homography]:
    """A line of dominoes clear of the kingdom, as in the draft."""
    if not chance.one_in(3):
        return []
    line = similarity(*chance.arrays.uniform(-5, 5, 2), turn=chance.angle())
    pitch = chance.uniform(1.05, 1.6)
    poses = [line @ similarity(0, row * pitch, turn=chance.gauss(0, 0.05)) for row in range(4)]
    centres = np.array(cells)[:, ::-1]
    return [
        pose
        for pose in poses
        if (np.abs(project(inverse(pose), centres)) > (1.75, 1.25)).any(axis=1).all()
    ]


def _lay_photo(scene: Scene) -> list[Cell]:
    """A real kingdom, on its own table or cut out and moved to this one."""
    photo = scene.chance.choice(scene.materials.photos)
    kingdom = photo.kingdom
    top, left = kingdom.height // 2, kingdom.width // 2
    faces = {(row - top, column - left): face for (row, column), face in kingdom.filled.items()}
    scene.spots += [Spot(similarity(column, row), face) for (row, column), face in faces.items()]
    if scene.chance.one_in(2):
        middle = similarity((kingdom.width - 1) / 2 - left, (kingdom.height - 1) / 2 - top)
        extent = kingdom.width + 2 * PHOTO_MARGIN, kingdom.height + 2 * PHOTO_MARGIN
        scene.stage.paste(photo.pixels, rectangle(middle, *extent))
    else:
        pieces = [
            (photo.block(row + top, column + left), rectangle(similarity(column, row), 1.01, 1.01))
            for row, column in faces
        ]
        scene.stage.lay(pieces, 0.05, scene.chance.near(scene.chance.choice(_EDGES), 4))
    return list(faces)


def _mark_bare_spots(scene: Scene, cells: list[Cell]) -> None:
    """The cells around the kingdom, and a few anywhere, unless a square lies almost on them."""
    rim = sorted({cell for taken in cells for cell in around(taken)} - set(cells))
    poses = [similarity(column, row) for row, column in rim]
    poses += [similarity(*scene.chance.arrays.uniform(-4, 4, 2)) for _ in range(8)]
    taken = np.array([spot.pose[:2, 2] for spot in scene.spots]).reshape(-1, 2)
    scene.spots += [
        Spot(pose, Mark.EMPTY)
        for pose in poses
        if (np.abs(taken - pose[:2, 2]).max(axis=1) > 0.7).all()
    ]


def _crop_tightly(scene: Scene, cells: list[Cell]) -> None:
    """Cut the picture off at the kingdom's edge, as a careful photographer does."""
    rows, columns = bounds(cells)
    middle = similarity((columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2)
    width, height = np.array([len(columns), len(rows)]) + scene.chance.arrays.uniform(-0.15, 0.6, 2)
    kept = np.zeros_like(scene.stage.image)
    outline = rectangle(middle, width, height)
    if scene.stage.depth(outline).min() > 1:
        scene.stage.fill(outline, (255, 255, 255), kept)
        scene.stage.image[kept[..., 0] < 128] = OUTSIDE
        scene.spots = [
            spot
            for spot in scene.spots
            if (np.abs(spot.pose[:2, 2] - middle[:2, 2]) < (width / 2, height / 2)).all()
        ]
