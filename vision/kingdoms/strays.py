"""Accounts for the dominoes that lie near a kingdom, but off its grid or without touching it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np

from companion.pieces.kingdom import Cell, beside, bounds, span
from companion.rules.rules import Rules
from vision.geometry import QUARTER_TURNS
from vision.squares.blocks import Block, with_rim
from vision.squares.classify import Guess
from vision.squares.detect import alike
from vision.squares.touching import allowed_gap

_REACH = 0.9
"""In squares. A domino that lies further from every place in a kingdom is clearly apart from it."""
_KNOCKED = 0.62
_NUDGED = 0.35
_FIRM_GRID = 4
"""Fewer squares than this fix a grid too loosely to show a gap beside it."""
_MAX_SPARE_SQUARES = 8
"""More than this beside a kingdom is a kingdom itself, unless it all but touches."""


@dataclass(frozen=True)
class Place:
    """Where the squares of a smaller block would lie on a kingdom's grid."""

    block: Block
    sources: dict[Cell, Cell]
    """For each cell of the kingdom's grid, the block's own."""
    distance: float
    """How far, in squares, they would have to be moved."""
    contacts: int
    inside: bool
    """Whether the kingdom's bounds would stay as they are."""

    @property
    def guesses(self) -> dict[Cell, Guess]:
        return {cell: self.block.guesses[source] for cell, source in self.sources.items()}

    @property
    def cost(self) -> float:
        return self.distance - 0.08 * self.contacts - 0.25 * self.inside


@dataclass(frozen=True)
class Gathered:
    """A block with the strays that are counted in it, and those that have to be asked about."""

    block: Block
    asked: tuple[Place, ...] = ()
    unexplained: bool = False
    """Whether squares lie against it that make no domino, or have no place in it."""


def gather(blocks: Iterable[Block], rules: Rules) -> Iterator[Gathered]:
    """Each block that is part of no other, with those that may be part of it."""
    waiting = sorted(blocks, key=lambda b: (not b.castles or len(b.filled) < 3, -len(b.filled)))
    while waiting:
        kingdom, others = Gathered(waiting.pop(0)), list(waiting)
        while near := [other for other in others if _distance(kingdom.block, other) < 1 + _REACH]:
            other = min(near, key=partial(_distance, kingdom.block))
            others.remove(other)
            before = kingdom.block
            if places := _places(before, other):
                kingdom = _with_stray(kingdom, places, rules)
            elif other.convincing and not other.castles and _distance(before, other) < 1 + _NUDGED:
                kingdom = replace(kingdom, unexplained=not rules.is_filled_by(before.filled))
            if kingdom.block is not before:
                waiting.remove(other)
        yield kingdom


def _distance(kingdom: Block, other: Block) -> float:
    """The squares between two blocks' nearest centres; endless if `other` cannot belong."""
    if kingdom.castles and other.castles and len(other.filled) > 2:
        return math.inf
    own, cells = list(other.filled), list(kingdom.filled)
    points = kingdom.on_grid(np.array([other.centre(cell) for cell in own]))
    apart = np.abs(points[:, None] - cells).max(axis=2).min(axis=0)
    if apart.min() > 1 + _REACH:
        return math.inf
    same_box = alike(np.array(other.side_at(own[0])), kingdom.side_at(cells[apart.argmin()]))
    return float(apart.min()) if same_box else math.inf


def _with_stray(kingdom: Gathered, places: list[Place], rules: Rules) -> Gathered:
    """Count it, leave it out, or ask. `places` are where it could go, likeliest first."""
    block, place = kingdom.block, places[0]
    cells, sizes = place.sources.keys(), rules.sizes
    spans = list(map(len, bounds(block.filled)))
    lone = len(cells) == 1
    gap = _NUDGED if lone else allowed_gap(block.filled, cells)
    touches = place.contacts > 0 and place.distance < gap
    only_hole = (
        [each.inside for each in places].count(True) == 1
        and place.inside
        and place.distance < _KNOCKED
        and any(spans == [size, size] for size in sizes)
    )
    if block.castles and place.block.castles:
        # Within the kingdom it is a misread square, for the deck to settle; outside, a spare.
        return replace(kingdom, block=_joined(block, place)) if place.inside else kingdom
    if touches or only_hole:
        return replace(kingdom, block=_joined(block, place))
    if not place.block.convincing:
        return replace(kingdom, unexplained=kingdom.unexplained or place.inside)

    complete = rules.is_filled_by(block.filled)
    outgrown = span([*block.filled, *cells]) > max(*spans, *sizes)
    far_fetched = outgrown or len(cells) > _MAX_SPARE_SQUARES
    if complete or (far_fetched and place.distance > _NUDGED):
        return kingdom
    if lone and not place.block.castles:
        return replace(kingdom, unexplained=True)
    nudged = _KNOCKED if len(block.clear) < _FIRM_GRID else _NUDGED
    counted = place.inside or place.distance < nudged or bool(place.block.castles)
    block = _joined(block, place) if counted else block
    return replace(kingdom, block=block, asked=(*kingdom.asked, place))


def _joined(block: Block, place: Place) -> Block:
    other = place.block
    return replace(
        block,
        guesses=block.guesses | place.guesses,
        centres={c: centre for c, centre in block.centres.items() if c not in place.sources}
        | {cell: other.centre(own) for cell, own in place.sources.items() if own in other.castles},
        clear=block.clear | {cell for cell, own in place.sources.items() if own in other.clear},
        unseen={cell: each for cell, each in block.unseen.items() if cell not in place.sources},
        crowded=block.crowded or (bool(other.unseen) and len(other.filled) > 2),
    )


def _places(kingdom: Block, other: Block) -> list[Place]:
    """The places within reach at which `other` would touch the kingdom, likeliest first."""
    own = sorted(other.filled)
    points = kingdom.on_grid(np.array([other.centre(cell) for cell in own]))
    rows, columns = bounds(kingdom.filled)
    rim, places = with_rim(kingdom.filled), {}
    for turned in own @ QUARTER_TURNS:
        for shift in product((-1, 0, 1), repeat=2):
            targets = turned + (points - turned).mean(axis=0).round() + shift
            distance = float(np.abs(points - targets).max())
            cells = [(row, column) for row, column in targets.astype(int).tolist()]
            # A square that only the classifier saw may be a glimpse of this very domino.
            taken = kingdom.clear if distance < _KNOCKED else kingdom.filled
            if distance > _REACH or not taken.isdisjoint(cells):
                continue
            rest = kingdom.filled.difference(cells)
            contacts = sum(near in rest for cell in cells for near in beside(cell))
            if contacts or (distance < _NUDGED and rim.intersection(cells)):
                inside = all(row in rows and column in columns for row, column in cells)
                sources = dict(zip(cells, own, strict=True))
                places[tuple(cells)] = Place(other, sources, distance, contacts, inside)
    return sorted(places.values(), key=lambda place: place.cost)
