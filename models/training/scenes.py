"""Synthetic photos of one kingdom, to learn from."""

import numpy as np

from companion.kingdom import Cell, around, bounds
from companion.squares import BASE_COLOURS, Mark
from models.training import light, printings, props
from models.training.chance import Chance
from models.training.laying import Scene, Spot
from models.training.layouts import any_layout
from models.training.materials import PHOTO_MARGIN, Materials, Printing
from models.training.stage import Camera, Stage, rectangle
from models.training.surfaces import any_surface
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


def any_table(camera: Camera, materials: Materials, chance: Chance) -> Scene:
    """A surface with clutter on it, and no kingdom yet."""
    stage = Stage(camera)
    texture_scale = chance.uniform(0.8, 2.2) / camera.square * max(camera.size) / SCENE_PIXELS
    turn = chance.choice((0, np.pi / 2, chance.angle()))
    stage.cover(any_surface(chance, materials), similarity(3, 3, scale=texture_scale, turn=turn))
    if chance.one_in(3):
        props.lay_mat(stage, materials, chance)
    props.scatter_clutter(stage, materials, chance)
    return Scene(stage, chance, materials)


def any_scene(materials: Materials, chance: Chance) -> Scene:
    scene = any_table(_any_camera(chance), materials, chance)
    style = chance.choices(list(_STYLES), list(_STYLES.values()))[0]
    scene.well_aligned = style != "patchwork"
    cells: list[Cell] = []
    if style == "photo":
        cells = _lay_photo(scene)
    elif style in _PRINTINGS:
        cells = _lay_kingdom(scene, _PRINTINGS[style](materials, chance))
    if cells:
        _get_in_the_way(scene, busy=style in ("queendomino", "giants", "drawn"))
    _mark_bare_spots(scene, cells)

    # Real crops already carry a room's light.
    light.photograph(scene.stage, {"patchwork": 0.4, "photo": 0.8}.get(style, 1.0), chance)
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
    chance = scene.chance
    layout = any_layout(printing.dominoes, chance)
    cells = [(0, 0), *(cell for laid in layout for cell in (laid.first, laid.second))]
    if loose := [(chance.choice(printing.dominoes), pose) for pose in _loose_poses(cells, chance)]:
        scene.lay(scene.pieces_of(loose))
    start = chance.choice(printing.starts)
    spot = scene.lay_kingdom(layout, start, similarity())
    if not start.standing and chance.one_in(1.7 if start.colour else 1.3):
        scene.stand_castle(spot)
    return cells


def _get_in_the_way(scene: Scene, *, busy: bool) -> None:
    chance, stage = scene.chance, scene.stage
    if chance.one_in(1.6 if busy else 3.5):
        with stage.tracing(Obstacle.FIGURE, Obstacle.HIDDEN):
            for spot in chance.choices(scene.spots, k=chance.randint(2, 6)):
                seat = spot.pose @ similarity(*chance.arrays.normal(0, 0.15, 2))
                props.stand_figure(stage, seat, chance)
    if chance.one_in(2 if busy else 7):
        with stage.tracing(Obstacle.FIGURE):
            for spot in chance.choices(scene.spots, k=chance.randint(2, 6)):
                props.stand_knight(stage, spot.pose, chance)
    if chance.one_in(6):
        place = chance.choice(scene.spots).pose @ similarity(*chance.arrays.normal(0, 0.2, 2))
        props.reach_over(stage, place @ similarity(turn=chance.angle()), chance)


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
    colour = photo.colour or scene.chance.choice(BASE_COLOURS)  # As where no colour shows.
    scene.spots += [
        Spot(similarity(column, row), face, colour if face is Mark.CASTLE else None)
        for (row, column), face in faces.items()
    ]
    if scene.chance.one_in(2):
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
