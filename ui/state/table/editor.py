"""A table that is being worked on, with undo."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from companion import Rules
from ui.state.table.board import Board
from ui.state.table.table import Table


class Purpose(Enum):
    """What a table is for. These names are stored."""

    GAME = auto()
    """The game on the real table. It outlasts the app, and ends up in the history."""
    SAMPLE = auto()
    PLACING = auto()
    """An unfinished kingdom, to ask where a domino fits."""
    DRAFT = auto()
    """It stays empty: its photos go to the tracker."""
    SAVED = auto()
    """A game from the history."""


class TableEditor:
    """Holds a table and its earlier states."""

    def __init__(
        self, purpose: Purpose, table: Table, keep: Callable[[Table], None] = lambda _: None
    ) -> None:
        """`keep` gets every new table first, and may refuse it by raising."""
        self.purpose, self.table, self._keep = purpose, table, keep
        self._earlier: list[Table] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, table: Table) -> None:
        if table != (earlier := self.table):
            self._set(table)
            self._earlier.append(earlier)

    def undo(self) -> None:
        if self._earlier:
            self._set(self._earlier[-1])
            self._earlier.pop()

    def reset(self, table: Table) -> None:
        """Begin another game, from which undo does not lead back."""
        self._set(table)
        self._earlier.clear()

    def adopt(self, table: Table) -> None:
        """Take over a table that another program has kept already."""
        self.table = table
        self._earlier.clear()

    def edit(self, seat_id: int, board: Board) -> None:
        self.change(self.table.with_board(seat_id, board))

    def set_rules(self, rules: Rules) -> None:
        self.change(replace(self.table, rules=rules))

    def drop_blanks(self) -> None:
        """Remove the kingdoms that have no square, so that undo never stops at one either."""
        if (tidy := self.table.without_blanks()) != self.table:
            self._set(tidy)
            while self._earlier and self._earlier[-1].without_blanks() == tidy:
                self._earlier.pop()

    def _set(self, table: Table) -> None:
        self._keep(table)
        self.table = table
