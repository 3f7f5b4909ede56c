"""Changes to the tokens on a board."""

from collections.abc import Sequence
from dataclasses import replace

from companion.expansions.records import TokenSet
from companion.expansions.tokens import placings, tapped
from companion.kingdom import Cell
from companion.squares import Token
from ui.state.table.board import Board
from vision import Concern


def with_tokens_tapped(board: Board, stroke: Sequence[Cell], token: Token) -> Board:
    """Tap a token on or off where a stroke ends. One of which there are many flows along it."""
    *before, last = dict.fromkeys(stroke)
    if not before or token.copies or token.crowns:
        return board.with_face(stroke[-1], tapped(token, board[stroke[-1]]))
    for cell in (*before, last):
        for square in placings(token, board[cell])[:1]:
            board = board.with_face(cell, square)
    return board


def awaits_tokens(board: Board) -> bool:
    """Whether its photo may show flat tokens, which nobody has entered yet."""
    return Concern.TOKENS in board.concerns


def with_tokens_entered(board: Board, tokens: TokenSet) -> Board:
    """Vouch that all tokens of a set are on a board."""
    settled = Concern.TOKENS if tokens.hides_squares else None
    return replace(board, concerns=tuple(each for each in board.concerns if each is not settled))
