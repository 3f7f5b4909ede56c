"""Decides which blocks of squares are kingdoms, and turns them into readings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.kingdom import Cell, Kingdom, bounds
from companion.rules import LARGE, Rules
from companion.squares import Colour, Mark
from companion.stock import stock_of
from vision.geometry import Homography, similarity
from vision.kingdoms.candidates import Candidates, find_candidates
from vision.kingdoms.colours import castle_colours
from vision.kingdoms.decode import Decoded, decode
from vision.kingdoms.doubts import concerns, obstacles
from vision.reading import Reading
from vision.squares.blocks import Block

_MIN_SQUARES = 3
_MIN_SQUARES_WITHOUT_CASTLE = 9
"""A smaller block that has no castle is just loose dominoes."""


@dataclass(frozen=True)
class _Prospect:
    block: Block
    candidates: Candidates

    @property
    def filled(self) -> dict[Cell, object]:
        fitting = self.candidates.fitting
        faces = fitting[0].faces if fitting else self.candidates.likeliest
        return {cell: face for cell, face in faces.items() if face is not Mark.EMPTY}


def interpret(blocks: Iterable[Block], rules: Rules, to_full_size: Homography) -> list[Reading]:
    prospects = (_prospect(b.upright(), rules) for b in blocks if len(b.clear) >= _MIN_SQUARES - 1)
    return _readings(_distinct(filter(_is_kingdom, prospects)), rules, to_full_size)


def interpret_marked(block: Block, rules: Rules, to_full_size: Homography) -> Reading | None:
    """A person has said that this is a kingdom, so it needs no castle and no clear squares."""
    prospect = _prospect(block, rules)
    if len(prospect.filled) < _MIN_SQUARES:
        return None
    return _readings([prospect], rules, to_full_size)[0]


def _prospect(block: Block, rules: Rules) -> _Prospect:
    odds = {cell: guess.odds for cell, guess in block.guesses.items()}
    return _Prospect(block, find_candidates(odds, rules))


def _is_kingdom(prospect: _Prospect) -> bool:
    block, filled = prospect.block, prospect.filled
    castles = [cell for cell, face in filled.items() if face is Mark.CASTLE]
    has_castle = any(block.guesses[cell].odds[Mark.CASTLE] > 0.5 for cell in castles)
    on_the_cloth = not prospect.candidates.fitting and len(block.clear) < len(filled) / 2
    # A tiled floor can look like paved start squares, one after another. So can unknown art,
    # but that ends where a kingdom would.
    paved = len(filled) < _MIN_SQUARES * len(castles) and not (
        block.unfamiliar and max(map(len, bounds(filled))) <= LARGE
    )
    return (
        len(filled) >= _MIN_SQUARES
        and not paved
        and (has_castle or len(block.clear) >= _MIN_SQUARES_WITHOUT_CASTLE)
        and not on_the_cloth
    )


def _distinct(prospects: Iterable[_Prospect]) -> list[_Prospect]:
    """Two lattices can settle on the same kingdom; keep the one that saw more of it clearly."""
    kept: list[_Prospect] = []
    for prospect in sorted(prospects, key=lambda each: -len(each.block.clear)):
        if not any(prospect.block.share_within(other.block) > 0.5 for other in kept):
            kept.append(prospect)
    return kept


def _readings(
    prospects: Sequence[_Prospect], rules: Rules, to_full_size: Homography
) -> list[Reading]:
    blocks = [prospect.block for prospect in prospects]
    decodings = decode([prospect.candidates for prospect in prospects], stock_of(rules.deck))
    castles = [
        block.guesses[decoded.castles[0]] if len(decoded.castles) == 1 else None
        for block, decoded in zip(blocks, decodings, strict=True)
    ]
    return [
        _reading(*each, rules, to_full_size)
        for each in zip(blocks, decodings, castle_colours(castles, rules), strict=True)
    ]


def _reading(
    block: Block, decoded: Decoded, colour: Colour | None, rules: Rules, to_full_size: Homography
) -> Reading:
    rows, columns = bounds(decoded.filled)
    own = {(r, c): (r - rows.start, c - columns.start) for r in rows for c in columns}
    return Reading(
        kingdom=Kingdom.from_cells(decoded.filled),
        odds={own[cell]: odds for cell, odds in decoded.odds.items() if cell in own},
        homography=to_full_size @ block.homography @ similarity(columns.start, rows.start),
        colour=colour,
        concerns=tuple(concerns(block, decoded, rules)),
        obstacles={
            own[cell]: each for cell, each in obstacles(block, decoded, rules) if cell in own
        },
    )
