"""Explains why a kingdom cannot be connected: which dominoes are to blame."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from companion.legality.connection import Connections, spread
from companion.legality.moves import touches_nothing
from companion.legality.problems import Problem, ProblemKind
from companion.messages import Message, all_of, any_of, joined, msg, paragraph
from companion.pieces.kingdom import Kingdom, Pair, beside, pair_place
from companion.search.cuts import Cut, CutSet

Island: TypeAlias = int
"""Territories that are joined to each other, but not to the castle. Each takes one mistake."""

_CUTS_TO_COMPARE = 200
_MAX_NAMED = 3


def connection_problems(connections: Connections, failing: CutSet) -> Iterator[Problem]:
    """Blame by the cuts with the fewest and smallest islands: the benefit of the doubt."""
    pairs: dict[tuple[Island, ...], set[Pair]] = defaultdict(set)
    for cut in islice(connections.cuts.among(_promising(connections, failing)), _CUTS_TO_COMPARE):
        pairs[_islands(connections, cut)].update(cut)
    count = min(map(len, pairs))
    sizes = {
        islands: _size(connections, sum(islands)) for islands in pairs if len(islands) == count
    }
    smallest = min(sizes.values())

    mistakes: dict[Island, set[Pair]] = {}
    for islands in (islands for islands, size in sizes.items() if size == smallest):
        for island in islands:
            suspects = _suspects(connections, island, sum(islands), pairs[islands])
            # Islands that overlap are two views of one mistake.
            for other in [other for other in mistakes if other & island]:
                island, suspects = island | other, suspects | mistakes.pop(other)
            mistakes[island] = suspects
    groups = list(mistakes.values())
    if len(groups) > count:
        groups = [set().union(*groups)]
    elsewhere = any(not island & sum(mistakes) for islands in sizes for island in islands)
    for group in sorted(map(sorted, groups)):
        yield _problem(connections.kingdom, group, elsewhere=elsewhere)


def _promising(connections: Connections, cuts: CutSet) -> CutSet:
    """The cuts worth comparing: if there are too many, those that reach the larger territories."""
    for reaching in connections.reached.values():
        if cuts.bit_count() > _CUTS_TO_COMPARE:
            cuts = cuts & reaching or cuts
    return cuts


def _islands(connections: Connections, cut: Cut) -> tuple[Island, ...]:
    links = {connections.bits[first] | connections.bits[second] for first, second in cut}
    islands, rest = [], sum(connections.reached) & ~spread(connections.at_castle, links)
    while rest:
        islands.append(spread(rest & -rest, links))
        rest &= ~islands[-1]
    return tuple(islands)


def _size(connections: Connections, territories: int) -> int:
    return sum(1 for bit in connections.bits.values() if bit & territories)


def _suspects(
    connections: Connections, island: Island, stranded: int, pairs: set[Pair]
) -> set[Pair]:
    """The dominoes that could have begun an island: those that lie against the rest."""
    bits = connections.bits
    inside = {pair for pair in pairs if bits[pair[0]] & island}
    for excluded in (stranded, island):
        if touching := {
            (first, second)
            for first, second in inside
            if any(bits.get(cell, 0) & ~excluded for cell in (*beside(first), *beside(second)))
        }:
            return touching
    return inside


def _problem(kingdom: Kingdom, suspects: list[Pair], *, elsewhere: bool) -> Problem:
    message = _accusation(kingdom, suspects)
    if elsewhere:
        doubt = msg(
            "The squares may also pair up differently, and then another domino is to blame."
        )
        message = paragraph(message, doubt)
    squares = sorted({cell for pair in suspects for cell in pair})
    headline = _headline(kingdom, suspects)
    return Problem(ProblemKind.CONNECTION, tuple(squares), message, tuple(suspects), headline)


def _headline(kingdom: Kingdom, suspects: list[Pair]) -> Message:
    if suspects[1:]:
        return msg("One of these dominoes touched neither the castle nor its own terrain.")
    (pair,) = suspects
    terrains = [kingdom.squares[cell].terrain for cell in pair]
    if any(
        near not in pair and near in kingdom.squares and kingdom.squares[near].terrain is terrain
        for cell, terrain in zip(pair, terrains, strict=True)
        for near in beside(cell)
    ):
        return msg(
            "When this domino was placed, it touched neither the castle nor its own terrain."
        )
    return touches_nothing(*(kingdom.squares[cell] for cell in pair))


def _accusation(kingdom: Kingdom, suspects: list[Pair]) -> Message:
    if len(suspects) == 1:
        terrains = list(dict.fromkeys(kingdom.squares[cell].terrain for cell in suspects[0]))
        return msg(
            "The {both} domino at {place} touches neither the castle nor any {either} that could"
            " have been there before it.",
            both=all_of(terrains),
            place=pair_place(*suspects[0]),
            either=any_of(terrains),
        )
    cut_off = msg("No matching terrain leads from the castle to these squares.")
    if len(suspects) > _MAX_NAMED:
        return paragraph(cut_off, msg("Several dominoes could be to blame: any of those marked."))
    first, *others = (pair_place(*pair) for pair in suspects)
    named = [msg("the one at {place}", place=first)]
    named += [msg("or the one at {place}", place=other) for other in others]
    return paragraph(
        cut_off,
        msg("Several dominoes could be to blame: {suspects}.", suspects=joined(", ", named)),
    )
