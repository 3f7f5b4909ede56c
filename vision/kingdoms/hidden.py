"""Works out from the deck what a hidden square may be."""

from collections.abc import Collection

from companion.kingdom import Cell, Kingdom, beside
from companion.search.cuts import domino_sets
from companion.search.stock import Stock
from companion.squares import Face, Mark, Square
from vision.kingdoms.decode import Decoded


def allowed_faces(
    decoded: Decoded, cell: Cell, doubtful: Collection[Cell], stock: Stock
) -> tuple[Face, ...]:
    """Every face with which the kingdom may be made of real dominoes, likeliest first.

    Where other squares are doubtful too, it is enough that some neighbour could be its other half.
    """
    filled, odds = decoded.filled, decoded.odds[cell]
    rest_is_known = decoded.fits_deck and set(doubtful) <= {cell}

    def allowed(square: Square) -> bool:
        if rest_is_known:
            return bool(domino_sets(Kingdom.from_cells(filled | {cell: square}), stock))
        return any(
            near in doubtful or (isinstance(other, Square) and stock.design(square, other))
            for near in beside(cell)
            if (other := filled.get(near))
        )

    faces: list[Face] = [*filter(allowed, stock.halves), *([] if rest_is_known else [Mark.EMPTY])]
    return tuple(sorted(faces, key=lambda face: (-odds.get(face, 0), str(face))))
