"""Takes a second look at a kingdom that has been decoded, as whole dominoes."""

from dataclasses import replace

from companion.game.doubts import Obstacle
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Face, Mark, Square
from companion.rules.rules import Rules
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of
from vision.dominoes.recognise import recognise
from vision.kingdoms.decode import Decoded
from vision.squares.blocks import Block
from vision.squares.classify import Odds
from vision.squares.inspector import Inspector

_SETTLED = 0.995
_HIDDEN = 0.5


async def with_whole_dominoes(
    decoded: Decoded, block: Block, rules: Rules, inspector: Inspector
) -> Decoded:
    """Add the seams, and let each half say what its other half shows."""
    cells = [cell for cell, face in decoded.faces.items() if isinstance(face, Square)]
    dominoes = list(dict.fromkeys(rules.deck))
    has_seams = inspector.art.sets_with_seams.issuperset(domino.set for domino in dominoes)
    if not cells or not decoded.fits_deck or block.unfamiliar or not has_seams:
        return decoded
    crops = inspector.crops(list(map(block.placing, cells)))
    guesses = dict(zip(cells, await inspector.art.halves(crops, dominoes), strict=True))
    hidden = [cell for cell in cells if block.guesses[cell].obstacles[Obstacle.HIDDEN] > _HIDDEN]
    found = recognise(decoded.odds, guesses, hidden, dominoes)
    odds = {cell: _with_marks(own, decoded.odds[cell]) for cell, own in found.odds.items()}
    faces = decoded.faces | {
        cell: max(own, key=own.__getitem__) for cell, own in found.odds.items()
    }
    if not domino_sets(Kingdom.from_cells(faces, found.numbers), stock_of(rules.deck)):
        return decoded
    settled = frozenset(c for c in found.vouched_for if found.odds[c][faces[c]] > _SETTLED)
    return replace(
        decoded,
        faces=faces,
        odds={**decoded.odds, **odds},
        numbers=found.numbers,
        settled=settled,
        # Once both networks agree on every square, dominoes of two boxes are the likelier cause.
        overdraws=decoded.overdraws and len(settled) < len(cells),
    )


def _with_marks(squares: Odds, before: Odds) -> Odds:
    """Keep the chance that a cell holds no square at all, which its domino cannot tell."""
    marks: dict[Face, float] = {mark: before[mark] for mark in Mark if mark in before}
    share = max(0, 1 - sum(marks.values()))
    return {face: share * chance for face, chance in squares.items()} | marks
