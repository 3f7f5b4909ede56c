"""Things that people play on, and things that look a little like a kingdom but are none."""

from collections.abc import Callable

import cv2
import numpy as np

from companion.pieces.squares import Mark
from models.training.scenes.fake_art import invent_ground
from models.training.scenes.materials import Materials
from models.training.scenes.random import SceneRandom
from vision.geometry import Floats, RgbImage

SHAPE = (384, 384)
_Y, _X = np.indices(SHAPE, np.float32)
_WOODS = ((222, 178, 115), (205, 150, 70), (225, 165, 50), (170, 110, 60), (95, 58, 35))
_PALE = ((245, 245, 242), (215, 200, 175), (150, 152, 158))
_DRAB = ((150, 148, 145), (195, 165, 135), (170, 150, 120), (120, 110, 100), (205, 195, 180))
# Tables in the very colours of plain squares are the hard case.
_TILE_LIKE = (
    *((225, 185, 60), (35, 105, 190), (105, 165, 60)),
    *((35, 32, 34), (165, 145, 110), (200, 85, 65)),
    *((20, 45, 170), (15, 25, 90), (15, 95, 140), (30, 75, 35)),
    *((40, 150, 215), (175, 205, 60), (55, 125, 65), (160, 120, 85)),
)


def any_surface(random: SceneRandom, materials: Materials) -> RgbImage:
    if len(materials.surfaces) < 20 or random.one_in(4):
        materials.surfaces.append(_painted(random, materials))
        return materials.surfaces[-1]
    mix = np.eye(3) * random.uniform(0.75, 1.15) + random.arrays.normal(0, 0.04, (3, 3))
    return np.asarray(cv2.transform(random.choice(materials.surfaces), mix), np.uint8)


def _painted(random: SceneRandom, materials: Materials) -> RgbImage:
    if random.one_in(20):
        return np.full((*SHAPE, 3), random.choice((255, 255, 255, 0)), np.uint8)
    if random.one_in(4):
        surface = _photographed(random, materials)
    else:
        surface = random.choice(_PAINTERS)(random)
    folds = random.noise(SHAPE, random.uniform(15, 90), random.uniform(40, 200))
    shade = 1 + folds * random.choice((0.01, 0.03, 0.06, 0.16))
    return np.asarray((surface * shade[..., None]).clip(0, 255), np.uint8)


def wood(random: SceneRandom) -> Floats:
    rings = random.noise(SHAPE, random.uniform(120, 400), random.uniform(15, 60))
    grain = np.sin(rings * random.uniform(2, 9)) * random.uniform(0.01, 0.08)
    grain += random.noise(SHAPE, 90, random.uniform(1, 4)) * random.uniform(0.02, 0.09)
    if random.one_in(2):
        plank = random.randint(25, 130)
        grain += random.arrays.normal(0, 0.06, 16)[(_Y // plank).astype(int)]
        grain -= (_Y % plank < 1) * random.uniform(0.1, 0.6)
    shade: Floats = 1 + grain[..., None] * np.array([0.8, 1, 1.3], np.float32)
    return random.near(random.choice(_WOODS), 7) * shade


def _cloth_colour(random: SceneRandom) -> Floats:
    return random.colour() if random.one_in(2) else random.near(random.choice(_PALE + _TILE_LIKE))


def _plain(random: SceneRandom) -> Floats:
    weave = random.noise(SHAPE, random.uniform(1, 2)) * random.uniform(0, 0.04)
    return _cloth_colour(random) * (1 + weave[..., None])


def _speckled(random: SceneRandom) -> Floats:
    """Carpet, granite, marble or terrazzo."""
    size = random.log_uniform(1, 14)
    speckles = random.noise(SHAPE, size) + random.noise(SHAPE, size * 2.5) * random.random()
    base = _cloth_colour(random)
    other = _cloth_colour(random) if random.one_in(3) else base * random.uniform(0.2, 0.8)
    return _blend(base, other, (speckles * random.log_uniform(0.2, 2) + random.random()).clip(0, 1))


def _mottled(random: SceneRandom) -> Floats:
    """Grey or beige carpet, cork or a worktop, which between two tiles can pass for a swamp."""
    size = random.log_uniform(1.2, 8)
    pile = random.noise(SHAPE, size, size * random.log_uniform(0.4, 2.5))
    flecks = (random.noise(SHAPE, random.uniform(1.5, 5)) - random.uniform(1, 2)).clip(0, 1)
    shade = 1 + pile * random.log_uniform(0.015, 0.2) - flecks * random.uniform(0, 0.5)
    mottled: Floats = random.near(random.choice(_DRAB), 5) * shade[..., None]
    return mottled


def _checked(random: SceneRandom) -> Floats:
    """Gingham, stripes, a cutting mat or a chessboard."""
    period, share = random.log_uniform(8, 110), random.choice((0.5, 0.5, 0.25, 0.1, 0.05))
    across, down = _X % period < max(1, period * share), _Y % period < max(1, period * share)
    pattern = random.choice((across / 2 + down / 2, across | down, across ^ down, across))
    return _blend(_cloth_colour(random), _cloth_colour(random), np.asarray(pattern, np.float32))


def _tiled(random: SceneRandom) -> Floats:
    """A tiled floor or a quilt, with tiles of about a square's size."""
    side, base = random.randint(20, 70), _cloth_colour(random)
    colours: Floats = np.array([_cloth_colour(random) for _ in range(5)], np.float32)
    colours = base + (colours - base) * random.choice((0.1, 0.3, 0.8))
    picks = random.arrays.integers(0, 5, (20, 20))[
        (_Y // side).astype(int), (_X // side).astype(int)
    ]
    grout = (_X % side < 2) | (_Y % side < 2)
    tiles: Floats = np.where(grout[..., None], random.colour(), colours[picks])
    return tiles


def _blotched(random: SceneRandom) -> Floats:
    """Large flat shapes, as on a play mat, with a second pattern over them."""
    size = random.log_uniform(8, 90)
    levels = random.noise(SHAPE, size, size * random.uniform(1, 4)) + random.noise(
        SHAPE, 4
    ) * random.uniform(0, 0.3)
    base = _cloth_colour(random)
    palette = np.array([base * random.uniform(0.15, 1) + random.colour() * 0.15 for _ in range(4)])
    blotches: Floats = palette[(levels + 2).clip(0, 3).astype(int)]
    return _printed(random, blotches) if random.one_in(2) else blotches


def _ruled(random: SceneRandom) -> Floats:
    """A cutting mat, or squared paper."""
    period = random.randint(4, 24)
    fine, bold = (
        (_X % step < width) | (_Y % step < width) for step, width in ((period, 1), (5 * period, 2))
    )
    lines = np.maximum(fine * random.uniform(0.4, 1), bold).astype(np.float32)
    ruled = _blend(_cloth_colour(random) * random.uniform(0.3, 1), random.near(_PALE[0]), lines)
    return _printed(random, ruled) if random.one_in(3) else ruled


def _printed(random: SceneRandom, ground: Floats | None = None) -> Floats:
    """Dots, petals, lettering and lines, scattered or in rows."""
    cloth = np.full(
        (*SHAPE, 3), _cloth_colour(random) if ground is None else ground.clip(0, 255), np.uint8
    )
    inks = [random.colour().tolist() for _ in range(random.randint(1, 6))]
    size, pitch = random.log_uniform(2, 26), random.choice((1, 1, 12, 24, 48))
    motifs = random.sample(("dot", "petal", "word", "line"), random.randint(1, 3))
    for _ in range(min(700, int(random.uniform(400, 2500) / size))):
        x, y = (random.randrange(0, side, pitch) for side in SHAPE)
        ink, radius = random.choice(inks), max(1, int(size * random.uniform(0.4, 1)))
        match random.choice(motifs):
            case "dot":
                cv2.circle(cloth, (x, y), radius, ink, random.choice((-1, -1, 2)), cv2.LINE_AA)
            case "petal":
                axes = radius, radius // 2
                cv2.ellipse(cloth, (x, y), axes, random.uniform(0, 180), 0, 360, ink, -1)
            case "word":
                word = "".join(random.choices("AKRMoegs0248", k=4))
                cv2.putText(cloth, word, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size / 16, ink)
            case _:
                end = x + random.randint(-60, 60), y + random.randint(-60, 60)
                cv2.line(cloth, (x, y), end, ink, 1 + radius // 6, cv2.LINE_AA)
    return cloth.astype(np.float32)


def _desk_mat(random: SceneRandom) -> Floats:
    """Bright streaks and specks on a dark ground, with broad shapes in a strong colour."""
    streaks = random.noise(SHAPE, random.log_uniform(3, 40), random.log_uniform(30, 300))
    share = (streaks * random.log_uniform(0.5, 8) + random.uniform(-1, 1)).clip(0, 1)
    strong = random.near(random.choice(_TILE_LIKE), 15)
    mat = _blend(strong * random.uniform(0.05, 0.5), strong, share)
    specks = random.noise(SHAPE, random.uniform(1.5, 6), random.uniform(1.5, 9)) > 1.4
    return _blend(mat, random.choice((strong * 0.2, random.colour())), specks.astype(np.float32))


def _illustrated(random: SceneRandom) -> Floats:
    """What unfamiliar tiles show, but with no edges."""
    patch = invent_ground(random.near(random.choice(_TILE_LIKE)), random, lush=random.one_in(2))
    return _repeated(patch, random)


def _rippled(random: SceneRandom) -> Floats:
    """Blue cloth with a pale print, which a gap in a kingdom turns into a lake."""
    blue = random.near(random.choice(((35, 105, 190), (40, 150, 215), (25, 60, 150))), 14)
    waves = np.abs(random.noise(SHAPE, random.log_uniform(4, 40), random.log_uniform(4, 40)))
    share = (1 - waves * random.log_uniform(1, 9)).clip(0, 1) * random.uniform(0.1, 0.8)
    cloth = _blend(blue, random.choice((blue * 0.4, random.near(_PALE[0]))), share)
    return _printed(random, cloth) if random.one_in(2) else cloth


def _photographed(random: SceneRandom, materials: Materials) -> Floats:
    bare = [
        photo.block(row, column)[12:-12, 12:-12]
        for photo in random.sample(materials.photos, 3)
        for row, faces in enumerate(photo.kingdom.rows)
        for column, face in enumerate(faces)
        if face is Mark.EMPTY
    ]
    cloths = [tile.art for tile in materials.queendomino if tile.face is Mark.EMPTY]
    crops = materials.crops[Mark.EMPTY]
    patch = random.choice(random.choice((bare or crops, cloths, crops, crops, crops)))
    return _repeated(patch, random)


def _repeated(patch: RgbImage, random: SceneRandom) -> Floats:
    side = int(random.log_uniform(40, SHAPE[0]))
    patch = np.asarray(cv2.resize(patch, (side, side), interpolation=cv2.INTER_CUBIC), np.uint8)
    rest = SHAPE[0] - side
    return cv2.copyMakeBorder(patch, 0, rest, 0, rest, cv2.BORDER_REFLECT).astype(np.float32)


def _blend(first: Floats, second: Floats, share: Floats) -> Floats:
    return first + (second - first) * share[..., None]


_PAINTERS: tuple[Callable[[SceneRandom], Floats], ...] = (
    *(wood,) * 4,
    *(_plain, _mottled) * 3,
    *(_speckled, _checked, _printed, _blotched, _desk_mat) * 2,
    _illustrated,
    _rippled,
    _ruled,
    _tiled,
)
