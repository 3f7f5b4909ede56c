"""Everything that can be wrong with a reading, apart from one face looking like another."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from companion.deck import BASE_DECK
from companion.giants import GIANTS_DECK
from companion.kingdom import Cell, Kingdom, beside, bounds
from companion.problems import size_problems
from companion.rules import SIZES, Rules
from companion.squares import Mark, Square, Terrain
from companion.stock import stock_of
from vision.kingdoms.candidates import find_candidates
from vision.kingdoms.decode import CLEAR_EVIDENCE, Decoded
from vision.obstacles import Obstacle
from vision.reading import ACCEPTED_RISK, Concern
from vision.squares.blocks import Block

_PRESENT = {
    Obstacle.BUILDING: 0.4,
    Obstacle.FIGURE: 0.5,
    Obstacle.HIDDEN: 0.5,
    Obstacle.UNFAMILIAR: 0.7,
    Obstacle.GLARE: 0.7,
}
"""The probability above which each counts. Of several on one square, the first is named."""
_PRESENT_IF_EXPECTED = 0.25
"""Both expansions put figures on squares, and Age of Giants has art that was never seen."""
_NEVER_SEEN = stock_of(GIANTS_DECK).halves.keys() - stock_of(BASE_DECK).halves.keys()
_CLEAR_THROUGH_GLARE = 0.98
_COVERED = 0.3
_TOWN = Square(Terrain.TOWN)


def obstacles(block: Block, decoded: Decoded, rules: Rules) -> Iterator[tuple[Cell, Obstacle]]:
    expected = {
        Obstacle.FIGURE: rules.giants or rules.queendomino,
        Obstacle.UNFAMILIAR: rules.giants,
    }
    limits = {
        o: _PRESENT_IF_EXPECTED if expected.get(o) else limit for o, limit in _PRESENT.items()
    }
    for cell, face in decoded.faces.items():
        if isinstance(face, Square):
            guess = block.guesses[cell]
            found = [each for each, limit in limits.items() if guess.obstacles[each] > limit]
            if Obstacle.BUILDING in found and guess.odds[_TOWN] < 0.5:
                found.remove(Obstacle.BUILDING)
            if found == [Obstacle.GLARE] and guess.odds[face] > _CLEAR_THROUGH_GLARE:
                found = []
            if found or face in _NEVER_SEEN:
                yield cell, found[0] if found else Obstacle.UNFAMILIAR
        elif face is Mark.EMPTY and cell in block.washed_out:
            yield cell, Obstacle.GLARE


def concerns(block: Block, decoded: Decoded, rules: Rules) -> Iterator[Concern]:
    filled = decoded.filled
    guesses = [block.guesses[cell] for cell in filled]
    if block.unfamiliar:
        yield Concern.UNFAMILIAR
        return
    towns = sum(guess.odds[_TOWN] > 0.9 for guess in guesses)
    if towns > 1 and _TOWN not in filled.values():
        yield Concern.TOWNS
    elif rules.queendomino and _fits_kingdomino_better(block, decoded, rules):
        yield Concern.NO_TOWNS
    elif not decoded.castles:
        yield Concern.NO_CASTLE
    elif not decoded.fits_deck:
        yield Concern.NOT_IN_BOX
    if block.crowded:
        yield Concern.CROWDED
    if _has_stray(Kingdom.from_cells(filled)):
        yield Concern.STRAY

    if _could_go_on(filled, block.unseen, rules):
        yield Concern.CUT_OFF
    gaps = block.guesses.keys() - filled.keys()
    covered = {cell for cell in gaps if block.guesses[cell].obstacles[Obstacle.HIDDEN] > _COVERED}
    if _could_go_on(filled, covered, rules):
        yield Concern.COVERED
    rows, columns = bounds(filled)
    if any(
        odds.get(Mark.EMPTY, 0) < 1 - ACCEPTED_RISK
        for (row, column), odds in decoded.odds.items()
        if row not in rows or column not in columns
    ):
        yield Concern.EDGE


def _fits_kingdomino_better(block: Block, decoded: Decoded, rules: Rules) -> bool:
    """Whether it fits the base game's box as it looks, and Queendomino's only by force."""
    odds = {cell: guess.odds for cell, guess in block.guesses.items()}
    forced = any(odds[cell][face] < CLEAR_EVIDENCE for cell, face in decoded.faces.items())
    if decoded.fits_deck and not forced:
        return False
    fitting = find_candidates(odds, replace(rules, queendomino=False)).fitting
    return bool(fitting) and all(
        odds[cell][face] >= CLEAR_EVIDENCE for cell, face in fitting[0].faces.items()
    )


def _has_stray(kingdom: Kingdom) -> bool:
    """Whether a single domino keeps a finished kingdom from fitting its frame."""
    return any(
        len(problem.squares) <= 2 and len(kingdom.filled) >= side**2 - 2
        for side in SIZES
        for problem in size_problems(kingdom, side)
    )


def _could_go_on(filled: Collection[Cell], out_of_sight: Collection[Cell], rules: Rules) -> bool:
    """A kingdom that already spans its full size cannot, however tight the crop."""
    rows, columns = bounds(filled)
    sizes = (rules.size,) if rules.size else SIZES
    full_size = next((size for size in sizes if size >= max(len(rows), len(columns))), None)
    return any(
        (row in rows or len(rows) != full_size) and (column in columns or len(columns) != full_size)
        for cell in filled
        for row, column in beside(cell)
        if (row, column) in out_of_sight
    )
