"""Fills the gaps in a draft's lines with those dominoes of its kingdoms that no pick explains."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice, product
from typing import TypeAlias

from companion.draft.line import Basis, Line, Slot, kings_on
from companion.draft.position import Position
from companion.draft.watching.built import Built
from companion.pieces.deck import Design, Domino, one_of

Pools: TypeAlias = Mapping[int, Counter[Design]]
"""For each player, the dominoes that are to be filled in."""
_Past: TypeAlias = tuple[Line, ...]

_MOST_TRIES = 1000
_MOST_WAYS = 16
"""With so many ways to fill in the rounds, every slot is taken to be a guess."""
_MOST_DOUBTED_LINES = 2


def filled_in(
    position: Position, built: Mapping[int, Built], pools: Pools, *, mend: bool
) -> Position:
    """What differs between the possible ways is marked as a guess."""
    pools = {
        player: Counter(
            islice(fitting_gaps(position, player, pool).elements(), room(position, player))
        )
        for player, pool in pools.items()
    }
    if not any(pools.values()):
        return position
    ways, are_all = _Search(position, built, pools).ways()
    if not ways and mend and (mended := _with_one_line_mended(position, built, pools)):
        ways, are_all = [mended], True
    if not ways:  # Some taps are wrong, but it is still known who has which domino.
        ways, are_all = [_anyhow(position, built, pools)], False

    # A wrong tap on one of these would explain its twin in a kingdom just as well.
    claimed = (slot for slot in position.slots if slot.king is not None)
    unsettled = {s.domino.design for s in claimed if s.domino and s.basis is not Basis.SETTLED}

    def marked(index: int, at: int) -> Slot:
        slot, noted = ways[0][index][at], position.past[index][at]
        is_certain = are_all and all(way[index][at] == slot for way in ways)
        is_certain &= not slot.domino or slot.domino.design not in unsettled
        if slot == noted or (is_certain and not position.count.guessed_from):
            return slot
        basis = slot.basis if slot.king == noted.king else Basis.GUESSED
        return replace(slot, basis=basis, domino_guessed=bool(slot.domino and not noted.domino))

    slots = range(position.schedule.line)
    past = (tuple(marked(index, at) for at in slots) for index in range(len(position.past)))
    return replace(position, past=tuple(past))


def room(position: Position, player: int) -> int:
    """How many of a player's picks are not known."""
    return sum(_room_in(line, player, position) for line in position.past)


def fitting_gaps(position: Position, player: int, pool: Counter[Design]) -> Counter[Design]:
    """Those of a player's dominoes that some gap could take."""
    slots = [slot for line in position.past if _room_in(line, player, position) for slot in line]
    possible = Counter(slot.domino.design for slot in slots if slot.domino and slot.king is None)
    if any(not slot.domino for slot in slots):
        possible.update(domino.design for domino in position.unseen)
    return pool & possible


def _room_in(line: Line, player: int, position: Position) -> int:
    """How many of a player's picks from a line are not known, and have a slot to be in."""
    known = sum(slot.king == player and bool(slot.domino) for slot in line)
    gaps = sum(slot.king is None or (slot.king == player and not slot.domino) for slot in line)
    return min(position.schedule.kings_each - known, gaps)


def _with_one_line_mended(
    position: Position, built: Mapping[int, Built], pools: Pools
) -> _Past | None:
    """The lines, if the taps on just one are wrong, and there is only one way for it to be."""
    doubted = [
        (index, tuple(Slot(s.domino) if s.basis is Basis.TAPPED else s for s in line))
        for index, line in enumerate(position.past)
        if any(s.king is not None and s.basis is Basis.TAPPED and not s.domino for s in line)
    ]
    if len(doubted) > _MOST_DOUBTED_LINES:
        return None
    searches = [_Search(position.with_past_line(*each), built, pools).ways(2) for each in doubted]
    ways = [way for found, _ in searches for way in found]
    return ways[0] if len(ways) == 1 and all(are_all for _, are_all in searches) else None


class _Search:
    """Searches for lines that agree with the kings, rise, and let each kingdom be built."""

    def __init__(self, position: Position, built: Mapping[int, Built], pools: Pools) -> None:
        self._position, self._built, self._pools = position, built, pools
        self._tries, unseen = 0, position.unseen
        self._unseen = Counter(domino.design for domino in unseen)
        self._dominoes = _by_design(unseen)
        self._room = {p: [_room_in(line, p, position) for line in position.past] for p in pools}
        labels = (domino.label for deck in position.decks for domino in deck)
        self._ranks = {label: rank for rank, label in enumerate(dict.fromkeys(labels))}

    def ways(self, most: int = _MOST_WAYS) -> tuple[list[_Past], bool]:
        """Some ways to fill in the past lines, and whether they are all."""
        ways = list(islice(self._from((), self._pools, self._unseen), most))
        return ways, len(ways) < most and self._tries < _MOST_TRIES

    def _from(self, done: _Past, pools: Pools, unseen: Counter[Design]) -> Iterator[_Past]:
        past = self._position.past
        if not any(pools.values()):
            yield (*done, *past[len(done) :])
            return
        while len(done) < len(past) and not any(own[len(done)] for own in self._room.values()):
            done = *done, past[len(done)]
        if len(done) == len(past):
            return
        noted = past[len(done)]
        for chosen in product(*(self._choices(done, player, pools[player]) for player in pools)):
            self._tries += 1
            if self._tries >= _MOST_TRIES:
                return
            picks = dict(zip(pools, chosen, strict=True))
            for line in self._arranged(noted, [(p, each) for p in picks for each in picks[p]]):
                pairs = zip(line, noted, strict=True)
                drawn = Counter(
                    new.domino.design for new, old in pairs if new.domino and not old.domino
                )
                if not drawn - unseen:
                    left = {player: pools[player] - Counter(own) for player, own in picks.items()}
                    yield from self._from((*done, line), left, unseen - drawn)

    def _choices(self, done: _Past, player: int, pool: Counter[Design]) -> list[tuple[Design, ...]]:
        """What a player may have taken in the next round. Fewer dominoes mean a discard."""
        line, (here, *later) = self._position.past[len(done)], self._room[player][len(done) :]
        most, least = min(here, pool.total()), max(pool.total() - sum(later), 0)
        slots = (slot for each in (*done, line) for slot in each)
        earlier = [slot.domino.design for slot in slots if slot.domino and slot.king == player]
        # A domino that only a known line can explain has to be taken from one.
        urgent = sorted(pool.elements(), key=lambda design: not _is_free_on(line, design))
        built, round_ = self._built[player], len(done) + 1
        due = (built.due_by(round_) - Counter(earlier)) & pool
        return [
            designs
            for count in range(most, least - 1, -1)
            for designs in dict.fromkeys(combinations(urgent, count))
            if all(self._unseen[design] or _is_free_on(line, design) for design in designs)
            if not due - Counter(designs) and built.can_grow_by(designs, earlier, round_)
        ]

    def _arranged(self, line: Line, picks: Sequence[tuple[int, Design]]) -> Iterator[Line]:
        """Each way to put these picks into a line's gaps."""
        if not picks:
            yield line
            return
        (player, design), *others = picks
        found = set()
        for longer in _with_pick(line, player, design, self._dominoes, self._position):
            if self._rises(longer):
                for whole in self._arranged(longer, others):
                    if whole not in found:
                        found.add(whole)
                        yield whole

    def _rises(self, line: Line) -> bool:
        reached = 0
        for domino in (slot.domino for slot in line if slot.domino):
            ranks = [rank for number in domino.numbers if (rank := self._ranks[number]) >= reached]
            if not ranks:
                return False
            reached = min(ranks)
        return True


def _anyhow(position: Position, built: Mapping[int, Built], pools: Pools) -> _Past:
    """Put each domino into the first gap that can take it, in a line that has it if one does."""
    for player, pool in pools.items():
        rounds = range(1, len(position.past) + 1)
        in_turn = dict.fromkeys(
            (*(d for each in rounds for d in built[player].due_by(each)), *pool)
        )
        for design in sorted(pool.elements(), key=list(in_turn).index):
            unseen = _by_design(position.unseen)
            ways = (
                (index, longer)
                for dominoes in ({}, unseen)
                for index, line in enumerate(position.past)
                for longer in _with_pick(line, player, design, dominoes, position)
            )
            if found := list(ways):
                in_time = (way for way in found if built[player].may_be_from(design, way[0] + 1))
                position = position.with_past_line(*next(in_time, found[0]))
    return position.past


def _with_pick(
    line: Line, player: int, design: Design, unseen: Mapping[Design, Domino], position: Position
) -> Iterator[Line]:
    """The line with this pick in each gap that can take it."""
    has_a_king_left = kings_on(line).count(player) < position.schedule.kings_each
    for at, slot in enumerate(line):
        domino = slot.domino or unseen.get(design)
        if not domino or domino.design != design:
            continue
        if slot.king == player and not slot.domino:
            yield *line[:at], replace(slot, domino=domino), *line[at + 1 :]
        elif slot.king is None and has_a_king_left:
            yield *line[:at], Slot(domino, player, Basis.INFERRED), *line[at + 1 :]


def _by_design(dominoes: Sequence[Domino]) -> dict[Design, Domino]:
    designs = dict.fromkeys(domino.design for domino in dominoes)
    return {each: one_of([d for d in dominoes if d.design == each]) for each in designs}


def _is_free_on(line: Line, design: Design) -> bool:
    return any(s.king is None and s.domino and s.domino.design == design for s in line)
