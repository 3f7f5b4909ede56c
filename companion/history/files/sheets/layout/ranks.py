"""Finds the column in which each player has a place, or a mark for a win."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from companion.history.files.sheets.table import Row
from companion.history.files.sheets.values.cells import is_marked_as_won
from companion.history.files.sheets.values.words import YES, Role, folded, head_of
from companion.players import name_key


def ranks_beside(
    heads: Row, players: Mapping[int, str | None], used: Collection[int]
) -> dict[int, int]:
    """The column of ranks for each column of points. `players` has the name over each, if any."""
    by_name = {name_key(name): at for at, name in players.items() if name}
    for role in (Role.RANK, Role.WINNER):
        found = {
            at: head.rest
            for at, text in enumerate(heads.cells)
            if (head := head_of(text)).role is role and at not in used
        }
        named = {by_name.get(name_key(rest)): at for at, rest in found.items() if rest}
        if len(own := {at: rank for at, rank in named.items() if at is not None}) > 1:
            return own
        plain = [at for at, rest in found.items() if not rest]
        if len(plain) > 1 and players:
            return _nearest(plain, sorted(players))
    return {}


def says_first(cell: str) -> bool:
    """Tell whether a cell is such as "1", "1st" or "yes"."""
    return any(word in YES for word in folded(cell).split()[:1]) or is_marked_as_won(cell)


def _nearest(ranks: list[int], points: list[int]) -> dict[int, int]:
    """Pair the columns that alternate, whichever of the two comes first."""
    in_order = sorted([*ranks, *points], reverse=ranks[0] < points[0])
    return {at: beside for at, beside in pairwise(in_order) if at in points and beside in ranks}
