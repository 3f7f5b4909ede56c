"""Boxes of dominoes to lay scenes from: the real ones, and variations on them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import cv2
import numpy as np

from companion.boxes.giants import GIANTS_DECK
from companion.boxes.queendomino.box import QUEENDOMINO_DECK
from companion.boxes.queendomino.treasury import TOWN
from companion.game.doubts import Obstacle
from companion.pieces.colours import BASE_COLOURS, Colour
from companion.pieces.deck import BASE_DECK, Deck
from companion.pieces.squares import Face, Mark, Square
from companion.pieces.terrains import Terrain
from models.training.scenes import retouch
from models.training.scenes.fake_art import invent, invent_start
from models.training.scenes.materials import Materials, Printing, TileArt
from models.training.scenes.random import SceneRandom
from vision.geometry import Floats
from vision.networks import COLOURS, TERRAINS

_TOWN = Square(TOWN)


def flat(materials: Materials, random: SceneRandom) -> Printing:
    """The base game, as scanned or photographed."""
    sources = materials.scanned, materials.photographed, materials.lamplit
    printing = random.choices(sources, (2, 2, 1))[0]
    if random.one_in(1.7):
        printing = _reinked(printing, materials, random)
    if random.one_in(4):
        return _with_grassy_start(printing, random)
    if random.one_in(4):
        photo = random.choice([photo for photo in materials.photos if photo.colour])
        art = cv2.convertScaleAbs(photo.block(*photo.kingdom.castles[0]), alpha=1.25)
        start = TileArt(Mark.CASTLE, art.astype(np.uint8), colour=photo.colour, standing=True)
        return replace(printing, starts=[start])
    return printing


def early(materials: Materials, random: SceneRandom) -> Printing:
    """The base game with grassy start squares, where only a castle's roofs tell whose it is."""
    return _with_grassy_start(flat(materials, random), random)


def _with_grassy_start(printing: Printing, random: SceneRandom) -> Printing:
    grass = next(h.art for h in printing.halves if h.face == Square(Terrain.GRASSLAND))
    return replace(printing, starts=[TileArt(Mark.CASTLE, retouch.grassy_start(grass, random))])


def redrawn(materials: Materials, random: SceneRandom) -> Printing:
    """The newer printing. Its art is from a screen, and ink on cardboard is paler and yellower."""
    fading = random.uniform(0, 1)

    def any_ink() -> Floats:
        pale = retouch.saturation(1 - 0.3 * fading * random.random())
        yellower = fading * np.array([8, 20, -6]) * random.uniform(0, 1.5)
        shift = yellower + random.arrays.normal(0, 7, 3)
        return np.column_stack([pale * random.uniform(0.8, 1.08), shift])

    pictured = random.choice(materials.redrawn.starts)
    if random.one_in(4):  # The castle's front alone, laid on the square.
        start = replace(pictured, standing=True)
    else:
        start = pictured.showing(retouch.brick_start(pictured.art, random))
    start = replace(start.showing(cv2.transform(start.art, any_ink())), castle=pictured.art)
    faded = inked(materials.redrawn, {terrain: any_ink() for terrain in TERRAINS})
    return replace(faded, starts=[start])


def patchwork(materials: Materials, random: SceneRandom) -> Printing:
    """Real single squares, each turned at random."""

    def any_crop(face: Face) -> TileArt:
        return TileArt(face, np.rot90(random.choice(materials.crops[face]), random.randrange(4)))

    return _printed(BASE_DECK, any_crop, [any_crop(Mark.CASTLE)])


def drawn(materials: Materials, random: SceneRandom) -> Printing:
    deck = random.choice((BASE_DECK, BASE_DECK + GIANTS_DECK, QUEENDOMINO_DECK))
    colours = [*BASE_COLOURS, *COLOURS]
    return _printed(deck, materials.drawn.__getitem__, [materials.drawn[c] for c in colours])


def queendomino(materials: Materials, random: SceneRandom) -> Printing:
    """Its landscapes are nearly those of the base game, which fill the gaps in the photos."""
    base = flat(materials, random)
    own = materials.queendomino
    bare_towns = random.one_in(2)

    def any_tile(face: Square) -> TileArt:
        built = face == _TOWN and not bare_towns and random.one_in(2)
        wanted = Obstacle.BUILDING if built else Obstacle.FIGURE if random.one_in(5) else None
        tiles = [tile for tile in own if (tile.face, tile.obstacle) == (face, wanted)]
        if face != _TOWN and (not tiles or random.one_in(2)):
            return _recrowned(face, base, materials, random)
        tile = random.choice(tiles or [t for t in own if (t.face, t.obstacle) == (face, None)])
        # Only some of the towns were photographed, so their pictures are varied.
        art = tile.art[:, :: random.choice((1, -1))] if face == _TOWN else tile.art
        return tile.showing(art)

    starts = [tile for tile in own if tile.colour]
    starts += [
        replace(tile, art=retouch.repainted(tile.art, colour), colour=colour)
        for tile in starts
        if tile.colour is Colour.RED
        for colour in (Colour.ORANGE, Colour.PURPLE, Colour.WHITE)
    ]
    return _printed(tuple(random.sample(QUEENDOMINO_DECK, 16)), any_tile, starts)


def giants(materials: Materials, random: SceneRandom) -> Printing:
    """A guess at the expansion, with none of its art at hand: new crowns, and new pictures."""
    base = flat(materials, random)

    def any_tile(face: Square) -> TileArt:
        if face.crowns and random.one_in(2):
            return invent(face, materials, random)
        return _recrowned(face, base, materials, random)

    pink = next(start for start in materials.scanned.starts if start.colour is Colour.PINK)
    brown = replace(pink, art=retouch.repainted(pink.art, Colour.BROWN), colour=Colour.BROWN)
    extra = _printed(tuple(random.sample(GIANTS_DECK, 8)), any_tile, [brown])
    return Printing(
        random.sample(base.dominoes, 10) + extra.dominoes, random.choice((base, extra)).starts
    )


def invented(materials: Materials, random: SceneRandom) -> Printing:
    dominoes = tuple(random.sample(BASE_DECK, 12))
    return _printed(dominoes, lambda face: invent(face, materials, random), [invent_start(random)])


def _printed(deck: Deck, tile: Callable[[Square], TileArt], starts: list[TileArt]) -> Printing:
    return Printing([(tile(domino.first), tile(domino.second)) for domino in deck], starts)


def _recrowned(face: Square, base: Printing, materials: Materials, random: SceneRandom) -> TileArt:
    """Any crowned picture of a terrain can carry any number, so crowns have to be counted."""
    plain = random.choice([half for half in base.halves if half.face == Square(face.terrain)])
    if not face.crowns:
        return plain
    crowned = [Square(face.terrain, crowns) for crowns in (1, 2, 3)]
    tile = random.choice([half for half in base.halves if half.face in crowned])
    bare = tile.showing(retouch.without_crowns(tile.art, plain.art))
    return retouch.with_crowns(bare, face.crowns, materials, random)


def _reinked(printing: Printing, materials: Materials, random: SceneRandom) -> Printing:
    """Each terrain moves toward the colour that it has in real crops."""
    inks: dict[Terrain, Floats] = {}
    for face, half in {half.face: half for half in printing.halves}.items():
        if isinstance(face, Square) and not face.crowns:
            crops = random.sample(materials.crops[face], 3)
            real = np.median([retouch.mean_colour(crop) for crop in crops], axis=0)
            shift = (real - retouch.mean_colour(half.art)) * random.uniform(0.2, 1)
            inks[face.terrain] = np.column_stack([np.eye(3), shift])
    return inked(printing, inks)


def inked(printing: Printing, inks: Mapping[Terrain, Floats]) -> Printing:
    """Each terrain's colours go through a matrix of its own."""

    def changed(half: TileArt) -> TileArt:
        assert isinstance(half.face, Square)
        return half.showing(cv2.transform(half.art, inks[half.face.terrain]))

    return Printing([(changed(a), changed(b)) for a, b in printing.dominoes], printing.starts)
