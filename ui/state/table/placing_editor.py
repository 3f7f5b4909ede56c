"""The table of "Can I place this?", which keeps the rest of its photo for a hint."""

from collections.abc import Sequence
from dataclasses import replace

from companion import Entry, InputError, Square
from companion.coach.hint.from_photo import next_player, turn_seen
from companion.coach.hint.from_table import Turn, situation_of
from companion.coach.hint.situation import Situation
from companion.deck import Domino, domino_name, with_faces
from companion.messages import msg
from companion.rules import LARGE
from companion.watching.sighting import SeenLine
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


class PlacingEditor(TableEditor):
    def __init__(self, table: Table) -> None:
        super().__init__(Purpose.PLACING, table)
        self.lines: Sequence[SeenLine] = ()
        self._others: list[Entry] = []

    @property
    def seat_in_turn(self) -> int | None:
        """The one whose king is next on the photo's lines."""
        entries = self.table.entries
        player = next_player([entry.colour for entry in entries.values()], self.lines)
        return None if player is None else list(entries)[player]

    @property
    def turn(self) -> Turn:
        """What the photo shows of the turn of the kingdom that was chosen."""
        return turn_seen([entry.colour for entry in self._entries], self.lines, player=0)

    def choose(self, seat_id: int) -> None:
        """Keep one of several kingdoms. The others can still show that the game is 7×7."""
        table = self.table
        self._others = [entry for each, entry in table.entries.items() if each != seat_id]
        rules = replace(table.rules, size=LARGE) if table.side == LARGE else table.rules
        self.change(replace(table, rules=rules, seats=(table.seat(seat_id),)))

    def begin_afresh(self) -> None:
        self.reset(replace(self.table, seats=()))
        self.lines, self._others = (), []

    def situation(self, halves: Sequence[Square]) -> Situation:
        turn = replace(self.turn, domino=self.domino(halves))
        return situation_of(self._entries, self.table.rules, turn)

    def domino(self, halves: Sequence[Square]) -> Domino | None:
        if len(halves) < 2:
            return None
        if domino := with_faces(halves[0], halves[1], self.table.rules.deck):
            return domino
        raise InputError(msg("the box holds no domino of {domino}", domino=domino_name(*halves)))

    @property
    def _entries(self) -> list[Entry]:
        return [*self.table.entries.values(), *self._others]
