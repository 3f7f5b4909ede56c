"""Which of a photo's kingdoms join a table as they are, and which must be asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion import Mark
from ui.state.photo_data import FoundKingdom
from ui.state.photos.likeness import agreeing_cells, likeness
from ui.state.table.board import Board
from ui.state.table.table import Table


@dataclass(frozen=True)
class KingdomQuestion:
    """A kingdom that may not join unasked: it is there already, cut off, or has no castle."""

    found: FoundKingdom
    twin: int | None
    """The seat whose kingdom it seems to be."""

    def given(self, table: Table) -> "KingdomQuestion | None":
        """The question now that other kingdoms may have joined, or None if they settle it."""
        twin = self.twin or _twin(self.found, table)
        if twin != self.twin and self.found.cut_off:
            return None
        return replace(self, twin=twin)


def merged(
    table: Table, kingdoms: Sequence[FoundKingdom], *, with_neighbours: bool
) -> tuple[Table, list[KingdomQuestion]]:
    """A table with one photo's plain kingdoms added, and the questions about the others."""
    after, questions = table, []
    any_whole = not all(found.cut_off for found in kingdoms)
    for found in kingdoms:
        twin = _twin(found, table)
        if found.cut_off and any_whole and (twin or not with_neighbours):
            continue  # The edge of a neighbour that is in the game already, or does not matter.
        if twin or found.cut_off or Mark.CASTLE not in found.board.faces.values():
            questions.append(KingdomQuestion(found, twin))
        else:
            after = after.added(found.board, found.colour)
    return after, questions


def replaced(table: Table, seat_id: int, found: FoundKingdom) -> Table:
    """A table with a newer reading of one kingdom, and its colour if the seat had none."""
    table = table.with_board(seat_id, _with_tokens_of(table.seat(seat_id).board, found.board))
    taken = {seat.colour for seat in table.seats}
    if found.colour and found.colour not in taken and not table.seat(seat_id).colour:
        return table.with_seat(replace(table.seat(seat_id), colour=found.colour))
    return table


def _with_tokens_of(old: Board, new: Board) -> Board:
    """A newer reading with the tokens that were tapped into the older."""
    printed = old.as_printed
    for old_cell, cell in agreeing_cells(printed, new.as_printed).items():
        if old[old_cell] != printed[old_cell]:
            new = new.with_face(cell, old[old_cell])
    return new


def _twin(found: FoundKingdom, table: Table) -> int | None:
    faces = found.board.as_printed
    alike = {s.id: likeness(faces, s.board.as_printed) for s in table.seats if s.board.faces}
    best = max(alike, key=alike.__getitem__, default=None)
    return best if best and alike[best] else None
