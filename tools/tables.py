"""Synthetic photos of whole games in the real art, with the truth about them."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from companion import Colour, Kingdom, Square
from companion.legality.connection import Connections
from companion.pieces.deck import Domino
from companion.search.cuts import Cuts
from companion.search.stock import Stock
from models.training.scenes import clutter, figures, light, printings
from models.training.scenes.compose import any_table
from models.training.scenes.laying import Scene
from models.training.scenes.layouts import Laid
from models.training.scenes.materials import Materials, TileArt
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera
from tools.play import play_game
from vision.geometry import Floats, Homography, RgbImage, project, similarity

_SIZE = 1400, 1050
_SEATS = (-1, -1), (1, 1), (1, -1), (-1, 1)


@dataclass(frozen=True)
class Truth:
    kingdom: Kingdom
    colour: Colour
    middle: Floats
    """In pixels."""


def layout_of(kingdom: Kingdom, dominoes: list[tuple[TileArt, TileArt]]) -> list[Laid]:
    """One way to make a kingdom from these dominoes: a legal one, if there is any."""
    halves = [(a.face, b.face) for a, b in dominoes]
    deck = tuple(
        Domino("", "", a, b) for a, b in halves if isinstance(a, Square) and isinstance(b, Square)
    )
    cuts = Cuts(kingdom, Stock(deck * 2))
    in_stock = sum(cuts.by_dominoes.values())
    return [
        next(
            Laid(domino, first, second)
            for first, second in (pair, pair[::-1])
            for domino in dominoes
            if (domino[0].face, domino[1].face) == (kingdom[first], kingdom[second])
        )
        for pair in next(cuts.among(in_stock & Connections(kingdom, cuts).legal or in_stock))
    ]


def photograph_game(materials: Materials, random: SceneRandom) -> tuple[RgbImage, list[Truth]]:
    """One to four kingdoms, from touching to well apart, with all the faults of training."""
    size = random.choice((5, 5, 5, 7))
    kingdoms = play_game(random.choice((1, 2) if size == 7 else (1, 2, 3, 4)), size, random)
    seats = _seats(len(kingdoms), size, random)
    scene = any_table(_camera(seats, size, random), materials, random)
    printing = printings.flat(materials, random)
    dominoes = random.sample(printing.dominoes, len(printing.dominoes))
    starts = random.sample(materials.photographed.starts, len(kingdoms))
    truths, castles = [], []
    for kingdom, seat, start in zip(kingdoms, seats, starts, strict=True):
        row, column = kingdom.castles[0]
        middle = (kingdom.width - 1) / 2, (kingdom.height - 1) / 2
        origin = seat @ similarity(column - middle[0], row - middle[1])
        layout = [laid.shifted(-row, -column) for laid in layout_of(kingdom, dominoes)]
        castles.append((start, scene.lay_kingdom(layout, start, origin)))
        assert start.colour
        truths.append(
            Truth(kingdom, start.colour, project(scene.stage.table_to_image @ seat, (0, 0)))
        )
    if random.one_in(2):
        for castle in castles:
            scene.stand_castle(*castle)
    _leave_lying(scene, dominoes, seats, size)
    light.photograph(scene.stage, random.uniform(0.4, 1), random)
    return scene.stage.image, truths


def _seats(players: int, size: int, random: SceneRandom) -> list[Homography]:
    turns = random.arrays.normal(0, random.choice((0.02, 0.15, 1)), players)
    reach = max(abs(np.cos(turn)) + abs(np.sin(turn)) for turn in turns) * size / 2
    pitch = (reach * 1.04 + random.log_uniform(0.05, 1)) * (players > 1)
    places = [(-1, 0), (1, 0)] if players == 2 else _SEATS
    return [
        similarity(x * pitch, y * pitch, turn=t) for (x, y), t in zip(places, turns, strict=False)
    ]


def _camera(seats: list[Homography], size: int, random: SceneRandom) -> Camera:
    """As near as it can be with everything in the frame, or somewhat further off."""
    corners = [project(seat, np.array(_SEATS) * (size / 2 + 0.8)) for seat in seats]
    points = np.column_stack([np.vstack(corners), np.ones(4 * len(seats))])
    tilt, turn = random.triangular(0, 0.9, 0.2), random.choice((0, random.gauss(0, 0.4)))
    lens = random.uniform(0.9, 1.5) * _SIZE[0]
    for distance in count(6.0, 0.5):
        camera = Camera(_SIZE, lens / distance, distance, tilt=tilt, turn=turn)
        seen = project(camera.matrix[:, [0, 1, 3]], points[:, :2])
        if ((seen > 0) & (seen < _SIZE)).all():
            break
    distance *= random.uniform(1, 1.3)
    return Camera(_SIZE, lens / distance, distance, tilt=tilt, turn=turn)


def _leave_lying(
    scene: Scene, dominoes: list[tuple[TileArt, TileArt]], seats: list[Homography], size: int
) -> None:
    """Spare dominoes near the kingdoms; perhaps a king on one, or a hand over one."""
    random = scene.random
    for _ in range(random.choice((0, 0, 2, 6))):
        side = random.choice(seats) @ similarity(turn=random.randrange(4) * np.pi / 2)
        away = size / 2 * 1.04 + 0.5 + random.uniform(0.15, 1.2)
        pose = side @ similarity(random.uniform(-2, 2), away, turn=random.gauss(0, 0.03))
        if scene.has_room(pose, gap=0.17):
            scene.lay_dominoes([(random.choice(dominoes), pose)])
    if random.one_in(8):
        figures.stand_figure(scene.stage, random.choice(scene.spots).pose, random)
    if random.one_in(10):
        place = random.choice(scene.spots).pose @ similarity(turn=random.angle())
        clutter.reach_over(scene.stage, place, random)
