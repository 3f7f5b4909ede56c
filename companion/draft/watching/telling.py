"""Has the kingdoms tell their picks: those that were tapped wrongly, or that nobody tracked."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from companion.draft.line import Basis, Line, Slot, kings_on
from companion.draft.log import Draft
from companion.draft.position import Position
from companion.draft.watching.built import Built, built_by
from companion.draft.watching.filling import Pools, filled_in, fitting_gaps, room
from companion.draft.watching.guesses import without_guesses
from companion.pieces.deck import Design


def told_by_kingdoms(draft: Draft, *, mend: bool = True) -> Position:
    """The draft's position with what the remembered kingdoms tell of the rounds that are over."""
    built = {
        player: own
        for player in range(len(draft.players))
        if (own := built_by(draft, draft.position, player))
    }
    if not any(_unexplained(draft.position, built).values()):
        return draft.position
    position = without_guesses(draft.position)
    told = _Mending(position, built).mended() if mend else position
    told = filled_in(told, built, _unexplained(told, built), mend=mend)
    if not told.past or kings_on(last := told.past[-1]) == kings_on(position.past[-1]):
        return told
    is_whole = len(kings_on(last)) == len(told.order) and not any(slot.is_guess for slot in last)
    return replace(told, order=kings_on(last)) if is_whole else told


def _unexplained(position: Position, built: Mapping[int, Built]) -> Pools:
    return {player: own.designs - _picked(position, player, own) for player, own in built.items()}


def _picked(position: Position, player: int, built: Built) -> Counter[Design]:
    """The player's picks that can be in their kingdom, so without a twin that is still in hand."""
    lines = position.past[: built.last_round]
    slots = (slot for line in lines for slot in line)
    return Counter(slot.domino.design for slot in slots if slot.domino and slot.king == player)


class _Mending:
    """Moves kings on the known lines to the dominoes that lie in their kingdoms."""

    def __init__(self, position: Position, built: Mapping[int, Built]) -> None:
        self._position, self._built = position, built

    def mended(self) -> Position:
        for _ in self._position.slots:  # Two kingdoms could claim one domino for ever.
            if not (claim := self._best_claim()):
                break
            self._position = self._position.with_past_line(*claim)
        return self._position

    def _best_claim(self) -> tuple[int, Line] | None:
        """For a domino that only a wrong pick can explain: its line, as it must have been."""
        position, pools = self._position, _unexplained(self._position, self._built)
        claims = []
        for player, pool in pools.items():
            untracked = fitting_gaps(position, player, pool)
            for design in pool:
                if untracked[design] < pool[design] or untracked.total() > room(position, player):
                    slots = list(self._slots_for(player, design))
                    # Their pick may be wrong although their kingdom has a twin of it.
                    slots = slots or list(self._slots_for(player, design, any_pick=True))
                    claims.append((player, slots))

        def support(index: int) -> int:
            """How many other players miss a domino of that line too."""
            designs = {slot.domino.design for slot in position.past[index] if slot.domino}
            return sum(not designs.isdisjoint(pool) for pool in pools.values())

        for player, slots in sorted(claims, key=lambda claim: len(claim[1])):
            if slots:
                (index, at), *others = sorted(slots, key=lambda slot: -support(slot[0]))
                is_certain = all(
                    other != index and support(other) < support(index) for other, _ in others
                )
                return index, self._claimed(index, at, player, is_certain=is_certain)
        return None

    def _slots_for(
        self, player: int, design: Design, *, any_pick: bool = False
    ) -> Iterator[tuple[int, int]]:
        """The line and the slot of each such domino that the player may have taken."""
        for index, line in enumerate(self._position.past):
            own = (slot for slot in line if slot.king == player and not self._is_in_doubt(slot))
            firm = sum(not any_pick or slot.basis is Basis.SETTLED for slot in own)
            has_a_king_left = firm < self._position.schedule.kings_each
            if has_a_king_left and self._built[player].may_be_from(design, index + 1):
                for at, slot in enumerate(line):
                    is_alike = slot.domino and slot.domino.design == design
                    if is_alike and slot.king != player and self._is_in_doubt(slot):
                        yield index, at

    def _claimed(self, index: int, at: int, player: int, *, is_certain: bool) -> Line:
        line = list(self._position.past[index])
        own = [each for each, slot in enumerate(line) if slot.king == player]
        if len(own) == self._position.schedule.kings_each:
            unsettled = [each for each in own if line[each].basis is not Basis.SETTLED]
            wrong = max(unsettled, key=lambda each: self._is_in_doubt(line[each]))
            line[wrong] = line[wrong].taken(None)
        line[at] = line[at].taken(player, Basis.INFERRED if is_certain else Basis.GUESSED)
        return tuple(line)

    def _is_in_doubt(self, slot: Slot) -> bool:
        """Whether neither a look nor a kingdom vouches for the slot's king."""
        if slot.king is None:
            return True
        if slot.basis is Basis.SETTLED:
            return False
        if not slot.domino or slot.king not in self._built:
            return True
        design, built = slot.domino.design, self._built[slot.king]
        picked = Counter(domino.design for domino in self._position.taken_by(slot.king))
        return picked[design] > built.designs[design]
