"""Changes to what a photo cannot tell: giants, the queen's tower, coins and buildings."""

from dataclasses import replace
from enum import Enum
from typing import Any

from companion import Building, Holdings, InputError, Square, Terrain
from companion.expansions.queendomino import possible_hosts, queen_host
from companion.kingdom import Cell
from ui.state.table.board import Board
from ui.state.table.table import Seat, Table


class Token(Enum):
    GIANT = "Giants"
    QUEENS_TOWER = "The queen's tower"


def with_figure(board: Board, cell: Cell, figure: Token) -> Board:
    """One more on that square or, when it has no room for more, none."""
    face = board[cell]
    if figure is Token.GIANT:
        if not isinstance(face, Square) or not face.crowns:
            raise InputError("a giant covers a crown, and that square has none")
        return board.with_face(cell, replace(face, giants=(face.giants + 1) % (face.crowns + 1)))
    if not isinstance(face, Square) or face.terrain is not Terrain.TOWN:
        raise InputError("buildings go on town squares only")
    return board.with_face(cell, Square(Terrain.TOWN, 0 if face.crowns else 1))


def holdings_of(seat: Seat) -> Holdings:
    return seat.holdings or Holdings()


def changed(table: Table, seat_id: int, **counts: Any) -> Table:
    seat = table.seat(seat_id)
    return table.with_seat(replace(seat, holdings=replace(holdings_of(seat), **counts)))


def with_building(table: Table, seat_id: int, building: Building) -> Table:
    """One more or, when the game has no more of it, none."""
    owned = holdings_of(table.seat(seat_id)).buildings
    if owned.count(building) < building.copies * table.rules.boxes:
        return changed(table, seat_id, buildings=(*owned, building))
    return changed(table, seat_id, buildings=tuple(each for each in owned if each is not building))


def with_queen(table: Table, seat_id: int, *, hosted: bool) -> Table:
    for seat in table.seats:
        if hosted and seat.holdings and seat.holdings.queen:
            table = changed(table, seat.id, queen=None)
    return changed(table, seat_id, queen=hosted)


def queen_rivals(table: Table) -> list[Seat]:
    """Those who may host the queen, if everyone's towers are in and they do not tell."""
    players = [entry.holdings for entry in table.entries.values()]
    if not players or not all(players) or queen_host(players) is not None:
        return []
    seats = list(map(table.seat, table.entries))
    return [seats[player] for player in possible_hosts(players)]
