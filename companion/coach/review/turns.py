"""Goes back over a draft turn by turn, to what each player did, and what they could know then."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.coach.review.retrace import Glimpse, Retraced, retrace
from companion.coach.search.situation import Builder, Move, Situation, Waiting
from companion.draft.line import Line, kings_on
from companion.draft.log import Draft
from companion.draft.watching.layouts import Arrangement, kingdom_of, layout_of, without
from companion.draft.watching.memory import known, steps_of, taken_by
from companion.pieces.deck import Domino, with_faces
from companion.pieces.kingdom import Kingdom


@dataclass(frozen=True)
class PastTurn:
    round: int
    """After the last pick, one more than the game has."""
    line: Line
    """As it was once everyone had picked. Empty in the last turn."""
    slot: int | None
    domino: Domino | None
    """The one in hand."""
    before: Arrangement | None
    """The player's kingdom, if it is known."""
    laid: Arrangement
    move: Move | None = None
    situation: Situation | None = None
    """With the move, if both are certain enough to be judged."""


class Replay:
    """`kingdoms` are the finished ones, by player, of those who broke no rule."""

    def __init__(self, draft: Draft, kingdoms: Mapping[int, Kingdom]) -> None:
        self._draft, self._position = draft, draft.position
        self._kings = draft.position.schedule.kings_each
        self._taken = [taken_by(draft, player) for player in range(len(draft.players))]
        found = {player: self._retrace(player, kingdom) for player, kingdom in kingdoms.items()}
        self.retraced = {player: own for player, own in found.items() if own}

    def turns_of(self, player: int) -> list[PastTurn]:
        """Those of which anything is known."""
        turns = (
            self._turn(round_, at)
            for round_ in range(1, len(self._position.picked_lines) + 1 + self._position.finished)
            for at, king in enumerate(self._order(round_))
            if king == player
        )
        return [turn for turn in turns if turn.slot is not None or turn.laid or turn.domino]

    def _retrace(self, player: int, kingdom: Kingdom) -> Retraced | None:
        if not self._position.finished or self._position.schedule.in_teams:
            return None
        picks = [each.domino.halves if each.domino else None for each in self._taken[player]]
        views = [
            Glimpse((stage.round - 1) * self._kings, layout_of(stage.kingdom))
            for stage in self._draft.stages[player]
        ]
        return retrace(layout_of(kingdom), picks, views, self._draft.rules.side)

    def _order(self, round_: int) -> Sequence[int]:
        first = self._draft.first_order
        kings = kings_on(self._line(round_ - 1)) if round_ > 1 else first
        return kings if len(kings) == len(first) else first

    def _line(self, round_: int) -> Line:
        lines = self._position.picked_lines
        return lines[round_ - 1] if round_ <= len(lines) else ()

    def _had(self, round_: int, at: int, player: int) -> int:
        """How many dominoes a player had placed or discarded before a turn."""
        moved = self._order(round_)[:at].count(player)
        return (round_ - 2) * self._kings + moved if round_ > 1 else 0

    def _in_hand(self, round_: int, at: int) -> Domino | None:
        player = self._order(round_)[at]
        taken = self._taken[player][self._had(round_, at, player) :]
        return taken[0].domino if round_ > 1 and taken else None

    def _turn(self, round_: int, at: int) -> PastTurn:
        player, slots = self._order(round_)[at], self._slots(round_)
        line, domino = self._line(round_), self._in_hand(round_, at)
        if not (retraced := self.retraced.get(player)):
            before, laid = self._as_seen(player, round_, at)
            return PastTurn(round_, line, slots.get(at), domino, before, laid)

        had = self._had(round_, at, player)
        ways, ways_after = retraced.ways[had], retraced.ways[had + (round_ > 1)]
        before, after = (retraced.part(each[0].filled) for each in (ways, ways_after))
        is_certain = len(ways) == len(ways_after) == 1
        laid = without(after, before) if is_certain else {}
        if laid and not domino:
            first, second = laid.values()
            domino = with_faces(first, second, self._draft.rules.deck)
        turn = PastTurn(round_, line, slots.get(at), domino, before if is_certain else after, laid)
        # A finished kingdom does not show in which turn each of its tokens was thrown.
        if not is_certain or (round_ > 1 and not domino) or self._draft.rules.box.throws_tokens:
            return turn
        situation = self._situation(round_, at, domino)
        spot = next((s for s in situation.spots if situation.laid(Move(s)) == laid), None)
        move = Move(spot, turn.slot if situation.line else None)
        return replace(turn, move=move, situation=situation) if domino or situation.line else turn

    def _as_seen(self, player: int, round_: int, at: int) -> tuple[Arrangement | None, Arrangement]:
        """A kingdom by its views alone. Both dominoes of a round come with the second king."""
        is_last = player not in self._order(round_)[at + 1 :]
        step = steps_of(self._draft, round_ - 2 + is_last)[player] if round_ > 2 - is_last else None
        if not step:
            return None if self._had(round_, at, player) or round_ > 1 else {}, {}
        layout = layout_of(step.kingdom)
        ((top, left),) = step.kingdom.castles
        new = [(row - top, column - left) for row, column in step.new] if is_last else []
        laid = {cell: layout[cell] for cell in new}
        return without(layout, laid), laid

    def _situation(self, round_: int, at: int, domino: Domino | None) -> Situation:
        order, slots, line = self._order(round_), self._slots(round_), self._line(round_)
        dominoes = tuple(slot.domino for slot in line if slot.domino and not slot.is_guess)
        if len(dominoes) < len(line) or len(slots) < len(order) or self._is_open(round_):
            dominoes = ()
        situation = Situation(
            self._draft.rules,
            tuple(self._builder(each, self._had(round_, at, each)) for each in sorted(set(order))),
            order[at],
            domino,
            dominoes,
            {slots[turn]: order[turn] for turn in range(at)} if dominoes else {},
            tuple(
                Waiting(order[turn], self._in_hand(round_, turn))
                for turn in range(at + 1, len(order))
            ),
            tuple(self._position.supply_after(round_).left),
        )
        return situation.after_having(self._had(round_, at, order[at]))

    def _builder(self, player: int, had: int) -> Builder:
        own, retraced = self._draft.players[player], self.retraced.get(player)
        kingdom = kingdom_of(retraced.part(retraced.ways[had][0].filled)) if retraced else None
        return Builder(own.name, own.colour, kingdom, known(self._taken[player][:had]))

    def _slots(self, round_: int) -> dict[int, int]:
        """The slot that each king took, by its place in the round's order."""
        line = self._line(round_)
        taken = sorted(range(len(line)), key=lambda slot: self._noted.get((round_, slot), 0))
        slots: dict[int, int] = {}
        for at, king in enumerate(self._order(round_)):
            own = (slot for slot in taken if line[slot].king == king and slot not in slots.values())
            if (slot := next(own, None)) is not None:
                slots[at] = slot
        return slots

    def _is_open(self, round_: int) -> bool:
        """Whether a player's two picks were noted at once, although a rival picked between them."""
        order, slots = self._order(round_), self._slots(round_)
        noted = [(order[at], self._noted.get((round_, slot))) for at, slot in slots.items()]
        return any(each in noted[at + 2 :] for at, each in enumerate(noted))

    @cached_property
    def _noted(self) -> dict[tuple[int, int], int]:
        """For each round and slot, the step at which its king was first noted there."""
        return dict(reversed(list(self._sightings())))

    def _sightings(self) -> Iterator[tuple[tuple[int, int], int]]:
        for step, position in enumerate(self._draft.positions()):
            for round_, line in enumerate(position.lines, start=1):
                for slot, (then, now) in enumerate(zip(line, self._line(round_), strict=False)):
                    if then.king is not None and then.king == now.king:
                        yield (round_, slot), step
