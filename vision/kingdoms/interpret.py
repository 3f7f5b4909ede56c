"""Decides which blocks of squares are kingdoms, and turns them into readings."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.game.doubts import Obstacle
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, Kingdom, bounds, span
from companion.pieces.squares import Mark, Square
from companion.rules.rules import LARGE, Rules
from companion.search.stock import stock_of
from vision.geometry import Homography, similarity
from vision.kingdoms.candidates import Candidates, FacesRead, find_candidates
from vision.kingdoms.colours import castle_colours
from vision.kingdoms.decode import Decoded, allowed_faces, decode
from vision.kingdoms.doubts import concerns, obstacles, strays
from vision.kingdoms.pictures import is_picture
from vision.kingdoms.strays import Gathered, gather
from vision.kingdoms.whole_dominoes import with_whole_dominoes
from vision.reading import Reading
from vision.squares.blocks import Block
from vision.squares.classify import Odds
from vision.squares.inspector import Inspector, OwnerOdds

_MIN_SQUARES = 3
_MIN_SQUARES_WITHOUT_CASTLE = 9
"""A smaller block that has no castle is just loose dominoes."""
_SPARE_CASTLE, _BEHIND_CASTLE = 0.04, 0.003
"""Of several castles, how likely one is a spare beside the kingdom, or hides any given face."""
_UNDER_A_TILE = 0.1

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class _Prospect:
    gathered: Gathered
    candidates: Candidates

    @property
    def filled(self) -> FacesRead:
        fitting = self.candidates.fitting
        faces = fitting[0].faces if fitting else self.candidates.likeliest
        return {cell: face for cell, face in faces.items() if face is not Mark.EMPTY}


async def read_kingdoms(
    blocks: Iterable[Block], rules: Rules, inspector: Inspector
) -> list[Reading]:
    """Their grids are in the pixels of the inspector's photo."""
    gathered = (g for g in gather(blocks, rules) if len(g.block.clear) >= _MIN_SQUARES - 1)
    prospects = (_prospect(each, rules) for each in gathered if _could_be_kingdom(each.block))
    kingdoms = list(filter(_is_kingdom, prospects))
    others = [each.gathered.block for each in kingdoms]
    real = [each for each in kingdoms if not is_picture(each.gathered.block, others, inspector)]
    return await _readings(real, rules, inspector)


async def read_marked_kingdom(block: Block, rules: Rules, inspector: Inspector) -> Reading | None:
    """Read a block that a person has marked, which so needs no castle and no clear squares."""
    prospect = _prospect(Gathered(block), rules)
    if len(prospect.filled) < _MIN_SQUARES:
        return None
    return (await _readings([prospect], rules, inspector))[0]


def _could_be_kingdom(block: Block) -> bool:
    return bool(block.castles) or len(block.clear) >= _MIN_SQUARES_WITHOUT_CASTLE


def _prospect(gathered: Gathered, rules: Rules) -> _Prospect:
    block = gathered.block
    odds = {cell: guess.odds for cell, guess in block.guesses.items()}
    if len(block.castles) > 1:
        odds |= {cell: _perhaps_no_castle(odds[cell], rules) for cell in block.castles}
    return _Prospect(gathered, find_candidates(odds, rules))


def _perhaps_no_castle(odds: Odds, rules: Rules) -> Odds:
    raised = {face: max(chance, _BEHIND_CASTLE) for face, chance in odds.items()}
    if rules.flat_tokens:  # One may be a building's tile, which lies on a crownless square.
        bare = (face for face in map(Square, rules.box.terrains) if face in raised)
        raised |= {face: max(raised[face], _UNDER_A_TILE) for face in bare}
    return raised | {Mark.EMPTY: max(odds[Mark.EMPTY], _SPARE_CASTLE)}


def _is_kingdom(prospect: _Prospect) -> bool:
    block, filled = prospect.gathered.block, prospect.filled
    # Chance makes a few real dominoes of a cloth or of the box's picture, but never clear ones.
    plain = sum(block.guesses[cell].is_clear for cell in filled)
    needed = len(filled) / (3 if block.unfamiliar else 2)
    on_the_cloth = (plain if prospect.candidates.fitting else len(block.clear)) < needed
    # A tiled floor can look like paved start squares, one after another. So can unknown art,
    # but that ends where a kingdom would.
    paved = len(block.filled) < _MIN_SQUARES * len(block.castles) and not (
        block.unfamiliar and span(block.filled) <= LARGE
    )
    # A cloth that is like one taught picture is so all over.
    all_alike = not prospect.candidates.fitting and len(set(filled.values()) - {Mark.CASTLE}) < 2
    return len(filled) >= _MIN_SQUARES and not (paved or on_the_cloth or all_alike)


async def _readings(
    prospects: Sequence[_Prospect], rules: Rules, inspector: Inspector
) -> list[Reading]:
    gathered = [prospect.gathered for prospect in prospects]
    decodings = decode([prospect.candidates for prospect in prospects], stock_of(rules.deck))
    decodings = [
        await with_whole_dominoes(decoded, each.block, rules, inspector)
        for decoded, each in zip(decodings, gathered, strict=True)
    ]
    colours = castle_colours(await _castle_owners(gathered, decodings, inspector), rules)
    known = inspector.art.sets
    return [
        _reading(*each, rules, known) for each in zip(gathered, decodings, colours, strict=True)
    ]


async def _castle_owners(
    gathered: Sequence[Gathered], decodings: Sequence[Decoded], inspector: Inspector
) -> list[OwnerOdds | None]:
    """Guess each castle's owner. None for a kingdom with none, several, or one in unknown art."""
    placings: dict[int, Homography] = {}
    for index, (each, decoded) in enumerate(zip(gathered, decodings, strict=True)):
        block, castles = each.block, decoded.castles
        known = all(block.guesses[cell].obstacles[Obstacle.UNFAMILIAR] < 0.9 for cell in castles)
        if len(castles) == 1 and known and not block.unfamiliar and inspector.art.is_built_in:
            placings[index] = block.placing(*castles)
    found = await inspector.castle_owners(list(placings.values()))
    owners = dict(zip(placings, found, strict=True))
    return [owners.get(index) for index in range(len(gathered))]


def _reading(
    gathered: Gathered,
    decoded: Decoded,
    colour: Colour | None,
    rules: Rules,
    known_sets: Collection[str],
) -> Reading:
    rows, columns = bounds(decoded.filled)

    def moved(cell: Cell) -> Cell:
        return cell[0] - rows.start, cell[1] - columns.start

    def own(values: Mapping[Cell, _Value]) -> dict[Cell, _Value]:
        """The same values by the kingdom's own cells, which count from its corner."""
        return {moved(cell): value for cell, value in values.items()}

    def within(values: Mapping[Cell, _Value]) -> dict[Cell, _Value]:
        return {(r, c): value for (r, c), value in values.items() if r in rows and c in columns}

    block, asked = gathered.block, list(strays(gathered, decoded, rules))
    hindered = within(dict(obstacles(block, decoded, rules, known_sets)))
    reading = Reading(
        kingdom=Kingdom.from_cells(decoded.filled, decoded.numbers),
        odds=own(within(decoded.odds)),
        homography=block.homography @ similarity(columns.start, rows.start),
        colour=colour,
        concerns=tuple(concerns(gathered, decoded, bool(asked), rules)),
        obstacles=own(hindered),
        strays=tuple(replace(stray, faces=own(stray.faces)) for stray in asked),
        numbers={(moved(a), moved(b)): labels for (a, b), labels in decoded.numbers.items()},
    )
    doubtful = [(row + rows.start, column + columns.start) for row, column in reading.doubtful]
    hidden = (cell for cell in doubtful if hindered.get(cell) is Obstacle.HIDDEN)
    stock = stock_of(rules.deck)
    allowed = {cell: allowed_faces(decoded, cell, doubtful, stock) for cell in hidden}
    return replace(reading, allowed=own(allowed)) if allowed else reading
