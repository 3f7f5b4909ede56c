"""Things that people play on, and things that look a little like a kingdom but are none."""

from collections.abc import Callable

import cv2
import numpy as np

from companion.squares import Mark
from models.training.chance import Chance
from models.training.inventions import invent_ground
from models.training.materials import Materials
from vision.geometry import Floats, RgbImage

SHAPE = (384, 384)
_Y, _X = np.indices(SHAPE, np.float32)
_WOODS = ((222, 178, 115), (205, 150, 70), (225, 165, 50), (170, 110, 60), (95, 58, 35))
_PALE = ((245, 245, 242), (215, 200, 175), (150, 152, 158))
# Tables in the very colours of plain squares are the hard case.
_TILE_LIKE = (
    *((225, 185, 60), (35, 105, 190), (105, 165, 60)),
    *((35, 32, 34), (165, 145, 110), (200, 85, 65)),
    *((20, 45, 170), (15, 25, 90), (15, 95, 140), (30, 75, 35)),
)


def any_surface(chance: Chance, materials: Materials) -> RgbImage:
    if chance.one_in(4):
        surface = _photographed(chance, materials)
    else:
        surface = chance.choice(_PAINTERS)(chance)
    folds = chance.noise(SHAPE, chance.uniform(15, 90), chance.uniform(40, 200))
    shade = 1 + folds * chance.choice((0.01, 0.03, 0.06, 0.16))
    return np.asarray((surface * shade[..., None]).clip(0, 255), np.uint8)


def wood(chance: Chance) -> Floats:
    rings = chance.noise(SHAPE, chance.uniform(120, 400), chance.uniform(15, 60))
    grain = np.sin(rings * chance.uniform(2, 9)) * chance.uniform(0.01, 0.08)
    grain += chance.noise(SHAPE, 90, chance.uniform(1, 4)) * chance.uniform(0.02, 0.09)
    if chance.one_in(2):
        plank = chance.randint(25, 130)
        grain += chance.arrays.normal(0, 0.06, 16)[(_Y // plank).astype(int)]
        grain -= (_Y % plank < 1) * chance.uniform(0.1, 0.6)
    shade: Floats = 1 + grain[..., None] * np.array([0.8, 1, 1.3], np.float32)
    return chance.near(chance.choice(_WOODS), 7) * shade


def _cloth_colour(chance: Chance) -> Floats:
    return chance.colour() if chance.one_in(2) else chance.near(chance.choice(_PALE + _TILE_LIKE))


def _plain(chance: Chance) -> Floats:
    weave = chance.noise(SHAPE, chance.uniform(1, 2)) * chance.uniform(0, 0.04)
    return _cloth_colour(chance) * (1 + weave[..., None])


def _speckled(chance: Chance) -> Floats:
    """Carpet, granite, marble or terrazzo."""
    size = chance.log_uniform(1, 14)
    speckles = chance.noise(SHAPE, size) + chance.noise(SHAPE, size * 2.5) * chance.random()
    base = _cloth_colour(chance)
    other = _cloth_colour(chance) if chance.one_in(3) else base * chance.uniform(0.2, 0.8)
    return _blend(base, other, (speckles * chance.log_uniform(0.2, 2) + chance.random()).clip(0, 1))


def _checked(chance: Chance) -> Floats:
    """Gingham, stripes, a cutting mat or a chessboard."""
    period, share = chance.log_uniform(8, 110), chance.choice((0.5, 0.5, 0.25, 0.1, 0.05))
    across, down = _X % period < max(1, period * share), _Y % period < max(1, period * share)
    pattern = chance.choice((across / 2 + down / 2, across | down, across ^ down, across))
    return _blend(_cloth_colour(chance), _cloth_colour(chance), np.asarray(pattern, np.float32))


def _tiled(chance: Chance) -> Floats:
    """A tiled floor or a quilt, with tiles of about a square's size."""
    side, base = chance.randint(20, 70), _cloth_colour(chance)
    colours: Floats = np.array([_cloth_colour(chance) for _ in range(5)], np.float32)
    colours = base + (colours - base) * chance.choice((0.1, 0.3, 0.8))
    picks = chance.arrays.integers(0, 5, (20, 20))[
        (_Y // side).astype(int), (_X // side).astype(int)
    ]
    grout = (_X % side < 2) | (_Y % side < 2)
    tiles: Floats = np.where(grout[..., None], chance.colour(), colours[picks])
    return tiles


def _blotched(chance: Chance) -> Floats:
    """Large flat shapes, as on a play mat, with a second pattern over them."""
    size = chance.log_uniform(8, 90)
    levels = chance.noise(SHAPE, size, size * chance.uniform(1, 4)) + chance.noise(
        SHAPE, 4
    ) * chance.uniform(0, 0.3)
    base = _cloth_colour(chance)
    palette = np.array([base * chance.uniform(0.15, 1) + chance.colour() * 0.15 for _ in range(4)])
    blotches: Floats = palette[(levels + 2).clip(0, 3).astype(int)]
    return _printed(chance, blotches) if chance.one_in(2) else blotches


def _ruled(chance: Chance) -> Floats:
    """A cutting mat, or squared paper."""
    period = chance.randint(4, 24)
    fine, bold = (
        (_X % step < width) | (_Y % step < width) for step, width in ((period, 1), (5 * period, 2))
    )
    lines = np.maximum(fine * chance.uniform(0.4, 1), bold).astype(np.float32)
    ruled = _blend(_cloth_colour(chance) * chance.uniform(0.3, 1), chance.near(_PALE[0]), lines)
    return _printed(chance, ruled) if chance.one_in(3) else ruled


def _printed(chance: Chance, ground: Floats | None = None) -> Floats:
    """Dots, petals, lettering and lines, scattered or in rows."""
    cloth = np.full(
        (*SHAPE, 3), _cloth_colour(chance) if ground is None else ground.clip(0, 255), np.uint8
    )
    inks = [chance.colour().tolist() for _ in range(chance.randint(1, 6))]
    size, pitch = chance.log_uniform(2, 26), chance.choice((1, 1, 12, 24, 48))
    motifs = chance.sample(("dot", "petal", "word", "line"), chance.randint(1, 3))
    for _ in range(min(700, int(chance.uniform(400, 2500) / size))):
        x, y = (chance.randrange(0, side, pitch) for side in SHAPE)
        ink, radius = chance.choice(inks), max(1, int(size * chance.uniform(0.4, 1)))
        match chance.choice(motifs):
            case "dot":
                cv2.circle(cloth, (x, y), radius, ink, chance.choice((-1, -1, 2)), cv2.LINE_AA)
            case "petal":
                axes = radius, radius // 2
                cv2.ellipse(cloth, (x, y), axes, chance.uniform(0, 180), 0, 360, ink, -1)
            case "word":
                word = "".join(chance.choices("AKRMoegs0248", k=4))
                cv2.putText(cloth, word, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size / 16, ink)
            case _:
                end = x + chance.randint(-60, 60), y + chance.randint(-60, 60)
                cv2.line(cloth, (x, y), end, ink, 1 + radius // 6, cv2.LINE_AA)
    return cloth.astype(np.float32)


def _desk_mat(chance: Chance) -> Floats:
    """Bright streaks and specks on a dark ground, with broad shapes in a strong colour."""
    streaks = chance.noise(SHAPE, chance.log_uniform(3, 40), chance.log_uniform(30, 300))
    share = (streaks * chance.log_uniform(0.5, 8) + chance.uniform(-1, 1)).clip(0, 1)
    strong = chance.near(chance.choice(_TILE_LIKE), 15)
    mat = _blend(strong * chance.uniform(0.05, 0.5), strong, share)
    specks = chance.noise(SHAPE, chance.uniform(1.5, 6), chance.uniform(1.5, 9)) > 1.4
    return _blend(mat, chance.choice((strong * 0.2, chance.colour())), specks.astype(np.float32))


def _illustrated(chance: Chance) -> Floats:
    """What unfamiliar tiles show, but with no edges."""
    patch = invent_ground(chance.near(chance.choice(_TILE_LIKE)), chance, lush=chance.one_in(2))
    return _repeated(patch, chance)


def _photographed(chance: Chance, materials: Materials) -> Floats:
    bare = [
        photo.block(row, column)[12:-12, 12:-12]
        for photo in chance.sample(materials.photos, 3)
        for row, faces in enumerate(photo.kingdom.rows)
        for column, face in enumerate(faces)
        if face is Mark.EMPTY
    ]
    cloths = [tile.art for tile in materials.queendomino if tile.face is Mark.EMPTY]
    crops = materials.crops[Mark.EMPTY]
    patch = chance.choice(chance.choice((bare or crops, cloths, crops, crops, crops)))
    return _repeated(patch, chance)


def _repeated(patch: RgbImage, chance: Chance) -> Floats:
    side = int(chance.log_uniform(40, SHAPE[0]))
    patch = np.asarray(cv2.resize(patch, (side, side), interpolation=cv2.INTER_CUBIC), np.uint8)
    rest = SHAPE[0] - side
    return cv2.copyMakeBorder(patch, 0, rest, 0, rest, cv2.BORDER_REFLECT).astype(np.float32)


def _blend(first: Floats, second: Floats, share: Floats) -> Floats:
    return first + (second - first) * share[..., None]


_PAINTERS: tuple[Callable[[Chance], Floats], ...] = (
    *(wood,) * 4,
    *(_plain,) * 3,
    *(_speckled, _checked, _printed, _blotched, _desk_mat) * 2,
    _illustrated,
    _ruled,
    _tiled,
)
