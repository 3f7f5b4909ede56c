"""What lies around and on top of a kingdom at a real table."""

import numpy as np

from companion.game.doubts import Obstacle
from companion.pieces.colours import BASE_COLOURS, Colour
from companion.pieces.kingdom import Cell, bounds
from companion.pieces.squares import Mark
from models.training.scenes import clutter, figures
from models.training.scenes.laying import Claim, Scene, Spot
from models.training.scenes.materials import Printing
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import rectangle
from vision.crops import OUTSIDE
from vision.geometry import Floats, Homography, similarity
from vision.networks import COLOURS


def lay_draft_line(scene: Scene, printing: Printing, pose: Homography) -> None:
    """Three to five dominoes, some with kings on them."""
    random = scene.random
    # Under a king, the two halves of a plain double are the hardest to tell apart.
    weights = [2.5 if first.face == second.face else 1 for first, second in printing.dominoes]
    poses = scene.lay_line(random.choices(printing.dominoes, weights, k=random.randint(3, 5)), pose)
    share, spread = random.choice((0.3, 0.7, 1)), random.choice((0.12, 0.3, 0.5))
    kings = []
    for pose in poses:
        colour = any_player(random) if random.random() < share else None
        scene.claims.append(Claim(pose, colour))
        if colour:
            x, y = np.clip(random.arrays.normal(0, (spread, 0.13)), (-0.8, -0.3), (0.8, 0.3))
            kings.append((pose @ similarity(x, y), colour))
    if kings:
        scene.stand_kings(kings)


def any_player(random: SceneRandom) -> Colour:
    return random.choice(COLOURS if random.one_in(3) else BASE_COLOURS)


def leave_beside(scene: Scene, printing: Printing, cells: list[Cell]) -> None:
    """The draft line, spare and knocked dominoes, a stack or spare castles."""
    random = scene.random
    if random.one_in(2.5):
        along = similarity(0, 1.02 + random.uniform(0, random.choice((0.5, 1.4))), turn=-np.pi / 2)
        lay_draft_line(scene, printing, _any_side(cells, random) @ along @ similarity(0, -1.5))
    for _ in range(random.choice((0, 0, 1, 3))):
        turn = random.choice((0, np.pi / 2)) + random.gauss(0, random.choice((0.02, 0.3)))
        pose = _any_side(cells, random) @ similarity(0, random.uniform(0.5, 1.6), turn=turn)
        if scene.has_room(pose):
            scene.lay_dominoes([(random.choice(printing.dominoes), pose)])
    if random.one_in(16):
        pose = _any_side(cells, random) @ similarity(0, random.uniform(1, 2.5))
        if scene.has_room(pose, gap=0.3):
            scene.pile_up(random.choice(printing.dominoes), pose)
    for _ in range(random.choice((0,) * 10 + (1, 3))):
        pose = _any_side(cells, random) @ similarity(0, random.uniform(0.6, 2), turn=random.angle())
        if scene.has_room(pose, length=1, gap=0.15):
            start = random.choice(printing.starts)
            scene.lay([(start.art, rectangle(pose, 0.99, 0.99))])
            scene.spots.append(Spot(pose, Mark.CASTLE, start.obstacle))
            if not start.standing:
                scene.stand_castle(start, pose)


def get_in_the_way(scene: Scene, cells: list[Cell], *, busy: bool) -> None:
    """Figures on squares, more of them in the busy games, and a hand or a cover."""
    random, stage = scene.random, scene.stage
    if random.one_in(1.6 if busy else 5):
        with stage.tracing(Obstacle.FIGURE, Obstacle.HIDDEN):
            for spot in random.choices(scene.spots, k=random.randint(2, 6)):
                seat = spot.pose @ similarity(*random.arrays.normal(0, 0.15, 2))
                figures.stand_figure(stage, seat, random)
    if random.one_in(2 if busy else 8):
        with stage.tracing(Obstacle.FIGURE):
            for spot in random.choices(scene.spots, k=random.randint(2, 6)):
                figures.stand_knight(stage, spot.pose, random)
    if random.one_in(7):
        place = random.choice(scene.spots).pose @ similarity(*random.arrays.normal(0, 0.2, 2))
        clutter.reach_over(stage, place @ similarity(turn=random.angle()), random)
    if random.one_in(10):
        turn = random.gauss(0, random.choice((0.04, 0.3)))
        corner = _any_side(cells, random) @ similarity(-2, -random.uniform(0.3, 1.6), turn=turn)
        clutter.lay_cover(stage, corner, scene.materials, random)


def crop(scene: Scene, cells: list[Cell]) -> None:
    """Cut the picture off at the kingdom's edge, as a careful photographer does, or within it."""
    random, stage = scene.random, scene.stage
    middle, extent = _bounds(cells)
    extent = extent + random.arrays.uniform(-0.15, 0.9, 2)
    if random.one_in(2):
        middle = middle @ similarity(*random.arrays.normal(0, 0.8, 2), turn=random.gauss(0, 0.06))
    outline = rectangle(middle, *extent)
    if stage.depth(outline).min() > 1:
        kept = np.zeros_like(stage.image)
        stage.fill(outline, (255, 255, 255), kept)
        stage.framed = kept[..., 0] >= 128
        stage.image[~stage.framed] = OUTSIDE


def _any_side(cells: list[Cell], random: SceneRandom) -> Homography:
    """A pose somewhere on the kingdom's bounds, with x along them and y pointing away."""
    (middle, extent), turns = _bounds(cells), random.randrange(4)
    length, depth = np.roll(extent, turns)
    along = random.uniform(0, length)
    if random.one_in(2):  # What is nearly in line with the grid is the hardest to tell from it.
        along = round(along * 2) / 2 + random.gauss(0, 0.1)
    return middle @ similarity(turn=turns * np.pi / 2) @ similarity(along - length / 2, depth / 2)


def _bounds(cells: list[Cell]) -> tuple[Homography, Floats]:
    """The middle of a kingdom, and its width and height."""
    rows, columns = bounds(cells)
    middle = similarity((columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2)
    return middle, np.array([len(columns), len(rows)], float)
