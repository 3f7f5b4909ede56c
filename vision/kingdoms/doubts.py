"""Everything that can be wrong with a reading, apart from one face looking like another."""

from collections.abc import Collection, Iterator
from statistics import fmean

import numpy as np

from companion.boxes.catalogue import BASE_GAME, terrain_named
from companion.game.doubts import Concern, Obstacle
from companion.pieces.kingdom import Cell, Kingdom, around, beside, bounds, clusters, span
from companion.pieces.squares import Face, Mark, Square
from companion.pieces.tokens import as_laid
from companion.rules.rules import SIZES, Rules
from companion.rules.sizes import finished_sizes
from companion.search.stock import stock_of
from vision.kingdoms.candidates import find_candidates
from vision.kingdoms.decode import CLEAR_EVIDENCE, Decoded
from vision.kingdoms.misfits import misfits, sticking_out
from vision.kingdoms.strays import Gathered
from vision.reading import ACCEPTED_RISK, Stray
from vision.squares.blocks import Block

_PRESENT = {
    Obstacle.BUILDING: 0.4,
    Obstacle.FIGURE: 0.5,
    Obstacle.HIDDEN: 0.5,
    Obstacle.UNFAMILIAR: 0.7,
    Obstacle.GLARE: 0.7,
}
"""The probability above which each counts. Of several on one square, the first is named."""
_SEEN_PAST = Obstacle.HIDDEN, Obstacle.GLARE, Obstacle.FIGURE
"""These no longer matter once a square is known from its domino, unless a figure may be a token."""
_PRESENT_IF_EXPECTED = 0.15
"""For a figure in a game with tokens, and for unknown art in one with such dominoes."""
_BARE, _NOTHING_ON_IT = 0.97, 0.02
"""Among flat tokens, a face is trusted above the first, if no obstacle is above the second."""
_DIFFERS = 0.5
_CLEAR_THROUGH_GLARE = 0.98
_COVERED = 0.3
_STRIP_OF_TABLE, _STRIP_OF_A_SQUARE = 0.1, 0.8
_TOO_STEEP = 0.45
"""With squares this flat, a row at the far side can go unseen."""
_OUT_OF_LINE = 0.35
_TOWN = Square(terrain_named("town"))


def obstacles(
    block: Block, decoded: Decoded, rules: Rules, known_sets: Collection[str]
) -> Iterator[tuple[Cell, Obstacle]]:
    """`known_sets` are those whose pictures the reader knows."""
    known = [domino for domino in rules.deck if domino.set in known_sets]
    known_faces = {half for domino in known for half in domino.halves}
    expected = {
        Obstacle.FIGURE: bool(rules.tokens),
        Obstacle.UNFAMILIAR: len(known) < len(rules.deck),
    }
    limits = {
        o: _PRESENT_IF_EXPECTED if expected.get(o) else limit for o, limit in _PRESENT.items()
    }
    has_flat_add_on = rules.flat_tokens not in (None, rules.box.tokens)
    for cell, face in decoded.faces.items():
        if isinstance(face, Square) and block.guesses[cell].covered > _DIFFERS:
            if decoded.odds[cell][face] < _BARE:
                yield cell, Obstacle.TOKEN
            elif as_laid(face, rules.supplied) == face:  # Else it is meant to have one.
                yield cell, Obstacle.DIFFERENT
        elif has_flat_add_on and _may_be_covered(block, cell, face):
            yield cell, Obstacle.TOKEN
        elif isinstance(face, Square):
            guess = block.guesses[cell]
            found = [each for each, limit in limits.items() if guess.obstacles[each] > limit]
            if Obstacle.BUILDING in found and guess.odds[_TOWN] < 0.5:
                found.remove(Obstacle.BUILDING)
            if found == [Obstacle.GLARE] and guess.odds[face] > _CLEAR_THROUGH_GLARE:
                found = []
            if guess.is_castle:  # The deck has overruled it: the castle stands in front of it.
                found = [Obstacle.HIDDEN]
            if cell in decoded.settled and not (
                Obstacle.HIDDEN in found and _may_hide_more(cell, decoded, rules)
            ):
                found = [each for each in found if each not in _SEEN_PAST or expected.get(each)]
            if found or face not in known_faces:
                yield cell, found[0] if found else Obstacle.UNFAMILIAR
        elif face is Mark.EMPTY and cell in block.washed_out:
            yield cell, Obstacle.GLARE


def _may_hide_more(cell: Cell, decoded: Decoded, rules: Rules) -> bool:
    """Whether what hides a square is no castle, and could hide a whole domino beside it too."""
    near = set(around(cell))
    return near.isdisjoint(decoded.castles) and bool(near & _free_places(decoded.filled, rules))


def _may_be_covered(block: Block, cell: Cell, face: Face) -> bool:
    """Whether a flat token may lie on a cell. One with a building on it can pass for a castle."""
    if cell in block.castles or not isinstance(face, Square):
        return cell in block.castles and len(block.castles) > 1
    guess = block.guesses[cell]
    return guess.odds[face] < _BARE or max(guess.obstacles.values()) > _NOTHING_ON_IT


def strays(gathered: Gathered, decoded: Decoded, rules: Rules) -> Iterator[Stray]:
    """Dominoes that lie off the grid, or that the kingdom would be legal without."""
    if gathered.block.unfamiliar:
        return
    filled, stock = decoded.filled, stock_of(rules.deck)
    for place in gathered.asked:
        if counted := {cell: filled[cell] for cell in place.sources if cell in filled}:
            yield Stray(counted, counted=True)
        else:
            faces = {cell: each.likeliest(stock.halves) for cell, each in place.guesses.items()}
            yield Stray(faces, counted=False)
    asked = {cell for place in gathered.asked for cell in place.sources}
    for side in SIZES:
        cells = sticking_out(filled, side) if len(filled) >= side**2 - 2 else []
        if len(cells) == 2 and cells[1] in beside(cells[0]) and asked.isdisjoint(cells):
            asked.update(cells)
            yield Stray({cell: filled[cell] for cell in cells}, counted=True)
    for cells in misfits(decoded, rules, looks_finished=gathered.block.looks_finished):
        if asked.isdisjoint(cells):
            yield Stray({cell: filled[cell] for cell in cells}, counted=True, is_misfit=True)


def concerns(
    gathered: Gathered, decoded: Decoded, has_strays: bool, rules: Rules
) -> Iterator[Concern]:
    block, filled = gathered.block, decoded.filled
    guesses = [block.guesses[cell] for cell in filled]
    if block.unfamiliar:
        yield Concern.UNFAMILIAR
        return
    towns = sum(guess.odds[_TOWN] > 0.9 for guess in guesses)
    if towns > 1 and _TOWN not in filled.values():
        yield Concern.TOWNS
    elif _TOWN.terrain in rules.box.terrains and _fits_kingdomino_better(block, decoded, rules):
        yield Concern.NO_TOWNS
    elif not decoded.castles:
        yield Concern.NO_CASTLE
    elif not decoded.fits_deck:
        yield Concern.NOT_IN_BOX
    elif decoded.overdraws:
        yield Concern.OVERDRAWN
    if block.crowded:
        yield Concern.CROWDED
    if has_strays:
        yield Concern.STRAY
    side = max(finished_sizes([Kingdom.from_cells(filled)], rules))
    if block.centres and not block.clear.issuperset(sticking_out(filled, side)):
        yield Concern.OVERSIZE
    elif _is_broken(gathered, filled):
        yield Concern.BROKEN
    if _is_cut_off(block, filled, rules):
        yield Concern.CUT_OFF
    if _is_covered(block, filled, rules):
        yield Concern.COVERED
    if gathered.unexplained or _may_lack_a_square(block, decoded, rules):
        yield Concern.EDGE
    if rules.flat_tokens and rules.flat_tokens.may_be_on(Kingdom.from_cells(filled)):
        yield Concern.TOKENS


def _may_lack_a_square(block: Block, decoded: Decoded, rules: Rules) -> bool:
    rows, columns = bounds(decoded.filled)
    too_steep = block.foreshortening < _TOO_STEEP and bool(_free_places(decoded.filled, rules))
    return too_steep or any(
        sum(odds.get(mark, 0) for mark in Mark) < 1 - ACCEPTED_RISK  # A spare castle is no square.
        for (row, column), odds in decoded.odds.items()
        if row not in rows or column not in columns
    )


def _fits_kingdomino_better(block: Block, decoded: Decoded, rules: Rules) -> bool:
    """Whether it fits the base game's box as it looks, and the one with towns only by force."""
    odds = {cell: guess.odds for cell, guess in block.guesses.items()}
    forced = any(odds[cell][face] < CLEAR_EVIDENCE for cell, face in decoded.faces.items())
    if decoded.fits_deck and not forced:
        return False
    fitting = find_candidates(odds, rules.in_box(BASE_GAME)).fitting
    return bool(fitting) and all(
        odds[cell][face] >= CLEAR_EVIDENCE for cell, face in fitting[0].faces.items()
    )


def _is_cut_off(block: Block, filled: Collection[Cell], rules: Rules) -> bool:
    """Whether it could go on beyond the photo, or is seen to."""
    beyond = {cell: block.unseen[cell] for cell in _rim(filled) if cell in block.unseen}
    strips = (beyond[cell] for cell in _free_places(filled, rules) & beyond.keys())
    if any(map(_may_be_square, strips)):
        return True
    if sum((strip or 0) > _STRIP_OF_A_SQUARE for strip in beyond.values()) > 1:
        return True
    if span(filled) >= max(rules.sizes):
        return False
    # It may be part of a larger one. A photo that is cropped to a kingdom is tight on both sides.
    for axis, lines in enumerate(bounds(filled)):
        sides = [
            [c for c in _rim(filled) if c[axis] == line] for line in (lines[0] - 1, lines.stop)
        ]
        blind = [fmean(_may_be_square(beyond.get(c, 0)) for c in side) > 0.5 for side in sides]
        roomy = [beyond.keys().isdisjoint(side) for side in sides]
        if any(blind) and (any(roomy) or not block.looks_finished):
            return True
    return False


def _may_be_square(strip: float | None) -> bool:
    return strip is None or strip > _STRIP_OF_TABLE


def _is_covered(block: Block, filled: Collection[Cell], rules: Rules) -> bool:
    """Whether something other than the table shows where the kingdom could go on."""
    places = _free_places(filled, rules) & block.guesses.keys()
    hidden = any(block.guesses[cell].obstacles[Obstacle.HIDDEN] > _COVERED for cell in places)
    unlike = block.unlike_table.difference(filled)
    # A domino needs two cells, so one odd cell is a crumb or a king.
    return hidden or any(unlike.intersection(beside(cell)) for cell in places & unlike)


def _is_broken(gathered: Gathered, filled: Collection[Cell]) -> bool:
    """Whether it is in pieces, or a square lies far from the cell that it was given."""
    block, asked = gathered.block, {cell for place in gathered.asked for cell in place.sources}
    cells = [cell for cell in block.clear - block.castles if cell in block.centres]
    places = block.on_grid(np.reshape([block.centres[cell] for cell in cells], (-1, 2)))
    pieces = [piece for piece in clusters(filled) if not piece <= asked]
    in_pieces = len(pieces) > 1 and bool(block.centres)
    return in_pieces or bool((np.abs(places - np.reshape(cells, (-1, 2))) > _OUT_OF_LINE).any())


def _rim(filled: Collection[Cell]) -> set[Cell]:
    return {near for cell in filled for near in beside(cell)} - set(filled)


def _free_places(filled: Collection[Cell], rules: Rules) -> set[Cell]:
    """The cells beside a kingdom at which it could go on without outgrowing its size."""
    rows, columns = bounds(filled)
    size = next((size for size in rules.sizes if size >= span(filled)), None)
    return {
        (row, column)
        for row, column in _rim(filled)
        if (row in rows or len(rows) != size) and (column in columns or len(columns) != size)
    }
