"""Synthetic photos of one kingdom, to learn from."""

import numpy as np

from companion.kingdom import Cell, around, bounds
from companion.squares import BASE_COLOURS, Mark
from models.training.scenes import clutter, light, printings
from models.training.scenes.laying import Scene, Spot
from models.training.scenes.layouts import any_layout
from models.training.scenes.materials import PHOTO_MARGIN, Materials, Printing
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, Stage, rectangle
from models.training.scenes.surfaces import any_surface
from vision.crops import OUTSIDE
from vision.geometry import Homography, inverse, project, similarity
from vision.obstacles import Obstacle

SCENE_PIXELS = 448
_STYLES = {
    "flat": 40,
    "patchwork": 14,
    "photo": 13,
    "queendomino": 11,
    "giants": 5,
    "invented": 6,
    "drawn": 5,
    "bare": 6,
}
_PRINTINGS = {
    "flat": printings.flat,
    "patchwork": printings.patchwork,
    "queendomino": printings.queendomino,
    "giants": printings.giants,
    "invented": printings.invented,
    "drawn": printings.drawn,
}


def any_table(camera: Camera, materials: Materials, random: SceneRandom) -> Scene:
    """A surface with clutter on it, and no kingdom yet."""
    stage = Stage(camera)
    texture_scale = random.uniform(0.8, 2.2) / camera.square * max(camera.size) / SCENE_PIXELS
    turn = random.choice((0, np.pi / 2, random.angle()))
    stage.cover(any_surface(random, materials), similarity(3, 3, scale=texture_scale, turn=turn))
    if random.one_in(3):
        clutter.lay_mat(stage, materials, random)
    clutter.scatter_clutter(stage, materials, random)
    return Scene(stage, random, materials)


def any_scene(materials: Materials, random: SceneRandom) -> Scene:
    scene = any_table(_any_camera(random), materials, random)
    style = random.choices(list(_STYLES), list(_STYLES.values()))[0]
    scene.well_aligned = style != "patchwork"
    cells: list[Cell] = []
    if style == "photo":
        cells = _lay_photo(scene)
    elif style in _PRINTINGS:
        cells = _lay_kingdom(scene, _PRINTINGS[style](materials, random))
    if cells:
        _get_in_the_way(scene, busy=style in ("queendomino", "giants", "drawn"))
    _mark_bare_spots(scene, cells)

    # Real crops already carry a room's light.
    light.photograph(scene.stage, {"patchwork": 0.4, "photo": 0.8}.get(style, 1.0), random)
    if cells and random.one_in(5):
        _crop_tightly(scene, cells)
    return scene


def _any_camera(random: SceneRandom) -> Camera:
    tilt = random.uniform(*random.choice(((0, 0.25), (0, 0.6), (0.3, 0.9), (0.6, 1.15))))
    square = random.log_uniform(27, 85) * (1 + tilt / 6)
    upright = random.randrange(4) * np.pi / 2 + random.gauss(0, 0.05)
    return Camera(
        size=(SCENE_PIXELS, SCENE_PIXELS),
        square=square,
        distance=SCENE_PIXELS / square * random.uniform(1, 2.2) * (1 + tilt / 2) + 2,
        target=(random.gauss(0, 1.2), random.gauss(0, 1.2)),
        tilt=tilt,
        turn=random.choice((upright, random.angle())),
        roll=random.choice((0, np.pi / 2, random.angle(), random.angle())),
    )


def _lay_kingdom(scene: Scene, printing: Printing) -> list[Cell]:
    random = scene.random
    layout = any_layout(printing.dominoes, random)
    cells = [(0, 0), *(cell for laid in layout for cell in (laid.first, laid.second))]
    if loose := [(random.choice(printing.dominoes), pose) for pose in _loose_poses(cells, random)]:
        scene.lay(scene.pieces_of(loose))
    start = random.choice(printing.starts)
    spot = scene.lay_kingdom(layout, start, similarity())
    if not start.standing and random.one_in(1.7 if start.colour else 1.3):
        scene.stand_castle(spot)
    return cells


def _get_in_the_way(scene: Scene, *, busy: bool) -> None:
    random, stage = scene.random, scene.stage
    if random.one_in(1.6 if busy else 3.5):
        with stage.tracing(Obstacle.FIGURE, Obstacle.HIDDEN):
            for spot in random.choices(scene.spots, k=random.randint(2, 6)):
                seat = spot.pose @ similarity(*random.arrays.normal(0, 0.15, 2))
                clutter.stand_figure(stage, seat, random)
    if random.one_in(2 if busy else 7):
        with stage.tracing(Obstacle.FIGURE):
            for spot in random.choices(scene.spots, k=random.randint(2, 6)):
                clutter.stand_knight(stage, spot.pose, random)
    if random.one_in(6):
        place = random.choice(scene.spots).pose @ similarity(*random.arrays.normal(0, 0.2, 2))
        clutter.reach_over(stage, place @ similarity(turn=random.angle()), random)


def _loose_poses(cells: list[Cell], random: SceneRandom) -> list[Homography]:
    """A line of dominoes clear of the kingdom, as in the draft."""
    if not random.one_in(3):
        return []
    line = similarity(*random.arrays.uniform(-5, 5, 2), turn=random.angle())
    pitch = random.uniform(1.05, 1.6)
    poses = [line @ similarity(0, row * pitch, turn=random.gauss(0, 0.05)) for row in range(4)]
    centres = np.array(cells)[:, ::-1]
    return [
        pose
        for pose in poses
        if (np.abs(project(inverse(pose), centres)) > (1.75, 1.25)).any(axis=1).all()
    ]


def _lay_photo(scene: Scene) -> list[Cell]:
    """A real kingdom, on its own table or cut out and moved to this one."""
    photo = scene.random.choice(scene.materials.photos)
    kingdom = photo.kingdom
    top, left = kingdom.height // 2, kingdom.width // 2
    faces = {(row - top, column - left): face for (row, column), face in kingdom.filled.items()}
    colour = photo.colour or scene.random.choice(BASE_COLOURS)  # As where no colour shows.
    scene.spots += [
        Spot(similarity(column, row), face, colour if face is Mark.CASTLE else None)
        for (row, column), face in faces.items()
    ]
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
    width, height = np.array([len(columns), len(rows)]) + scene.random.arrays.uniform(-0.15, 0.6, 2)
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
