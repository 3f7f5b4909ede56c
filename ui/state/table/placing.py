"""Where a domino fits on a board."""

from collections.abc import Sequence
from dataclasses import replace

from companion import Choices, Square, find_moves
from companion.kingdom import Cell, bounds
from ui.state.table.board import Board
from ui.state.table.table import Table


def choices_for(table: Table, seat_id: int, halves: Sequence[Square]) -> Choices | None:
    """Where a domino fits, or None until both of its halves are known."""
    if len(halves) < 2:
        return None
    return find_moves(table.entries[seat_id], (halves[0], halves[1]), table.rules)


def with_move(board: Board, choices: Choices, index: int) -> tuple[Board, list[Cell]]:
    """The board after one move, and that move's cells. Its frame holds all moves, to stay put."""
    placed = [
        {next(iter(board.locate([cell]))): half for cell, half in move.placement}
        for move in choices.moves
    ]
    rows, columns = bounds([*board.faces, *(cell for cells in placed for cell in cells)])
    faces = {**board.faces, **placed[index]}
    return replace(board, rows=rows, columns=columns, faces=faces), list(placed[index])
