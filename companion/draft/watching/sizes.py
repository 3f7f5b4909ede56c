"""What the sizes of the kingdoms in view say about the round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.draft.log import Draft
from companion.draft.watching.lines import LinesInView
from companion.draft.watching.sighting import SeenKingdom, Sighting
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Kingdom, beside, span

# All of these are strains, as in `rounds.py`.
_DOMINO_TOO_MANY = 2
_THROWN_AWAY = 1.5
_DISCARD_ON_AN_EMPTY_TABLE = 2.6
"""It falls to nothing as a kingdom fills up."""
_OUT_OF_STEP = 0.6
"""For each player but one who has placed and not yet picked, or the other way round."""


class _Size(NamedTuple):
    dominoes: int
    """With those that its player is known to have discarded."""
    colour: Colour | None = None
    whole: bool = True
    discard: float = _THROWN_AWAY
    """The strain of each domino that it lacks besides."""


class Sizes:
    def __init__(self, draft: Draft, sighting: Sighting) -> None:
        self._draft, self._schedule = draft, draft.position.schedule
        self._sizes = list(self._in_view(sighting))

    def excess(self, round_: int, lines: LinesInView) -> float:
        """The strain of the dominoes that cannot have been placed by then."""
        return _DOMINO_TOO_MANY * sum(
            max(size.dominoes - self._most(size, round_, lines), 0) for size in self._sizes
        )

    def strain(self, round_: int, lines: LinesInView) -> float:
        """How unlikely these sizes are, if the newest line is that round's."""
        picked = Counter(lines.newest.kings if round_ > 1 else ())
        nameless = picked.total() - sum(picked[s.colour] for s in self._sizes if s.colour)
        strain, ahead, slow = self.excess(round_, lines), 0, 0
        for size in self._sizes:
            most = self._most(size, round_, lines)
            placed = min(size.dominoes, most) - self._schedule.turns_before(round_)
            picks = picked[size.colour] if size.colour else min(max(placed, 0), nameless)
            ahead += max(placed - picks, 0)
            if size.whole:
                slow += max(picks - max(placed, 0), 0)
                strain += max(-placed, 0) * size.discard
        return strain + _OUT_OF_STEP * (max(ahead - 1, 0) + max(slow - 1, 0))

    def _most(self, size: _Size, round_: int, lines: LinesInView) -> int:
        old = lines.old
        if old and len(old.slots) == self._schedule.line:
            return self._schedule.turns_before(round_)
        waiting = old.kings.count(size.colour) if old and size.colour else 0
        return self._schedule.turns_before(round_ + 1) - waiting

    def _in_view(self, sighting: Sighting) -> Iterator[_Size]:
        if not sighting.kingdoms:
            yield from [_Size(0)] * min(sighting.bare_castles, self._schedule.players)
        for seen in sighting.kingdoms:
            dominoes = len(seen.kingdom.squares) // 2
            # With more, it is left from another game, since a whole line is still on the table.
            if dominoes <= self._schedule.turns_before(self._schedule.rounds + 1):
                discards = self._known_discards(seen)
                yield _Size(dominoes + discards, seen.colour, seen.whole, self._discard(seen))

    def _known_discards(self, seen: SeenKingdom) -> int:
        guessed_from = self._draft.position.count.guessed_from
        for player, stages in zip(self._draft.players, self._draft.stages, strict=True):
            if player.colour is seen.colour and stages and not guessed_from:
                return max(stages[-1].turns - stages[-1].dominoes, 0)
        return 0

    def _discard(self, seen: SeenKingdom) -> float:
        if _has_room_at_its_castle(seen.kingdom, self._draft.rules.side):
            return _THROWN_AWAY
        room = 1 - len(seen.kingdom.squares) / 2 / self._schedule.dominoes_each
        return min(_THROWN_AWAY, _DISCARD_ON_AN_EMPTY_TABLE * room)


def show_the_last_turn(draft: Draft, kingdoms: Sequence[SeenKingdom]) -> bool:
    """Whether a kingdom has more dominoes than can be placed before the picks are over."""
    schedule = draft.position.schedule
    most = schedule.turns_before(schedule.rounds + 1)
    return any(len(seen.kingdom.squares) // 2 > most for seen in kingdoms)


def _has_room_at_its_castle(kingdom: Kingdom, side: int) -> bool:
    """If so, every domino so far has fitted."""
    filled = kingdom.filled
    return any(
        cell not in filled and other not in filled and span([*filled, cell, other]) <= side
        for castle in kingdom.castles
        for cell in beside(castle)
        for other in beside(cell)
    )
