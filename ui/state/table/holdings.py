"""Changes to what a photo cannot tell: coins, buildings and the queen."""

from dataclasses import replace

from companion import Building, Holdings
from companion.expansions.holdings import with_one_more_building
from companion.expansions.queendomino import possible_hosts, queen_is_undecided
from ui.state.table.table import Seat, Table


def holdings_of(seat: Seat) -> Holdings:
    return seat.holdings or Holdings()


def with_holdings(table: Table, seat_id: int, holdings: Holdings) -> Table:
    return table.with_seat(replace(table.seat(seat_id), holdings=holdings))


def with_building(table: Table, seat_id: int, building: Building) -> Table:
    own = holdings_of(table.seat(seat_id))
    return with_holdings(table, seat_id, with_one_more_building(own, building, table.rules.boxes))


def with_queen(table: Table, seat_id: int, *, hosted: bool) -> Table:
    """Say whether a player hosts the queen. If so, nobody else is said to any more."""
    for seat in table.seats:
        if hosted and seat.holdings and seat.holdings.queen:
            table = with_holdings(table, seat.id, replace(seat.holdings, queen=None))
    return with_holdings(table, seat_id, replace(holdings_of(table.seat(seat_id)), queen=hosted))


def queen_rivals(table: Table) -> list[Seat]:
    """The seats that may host the queen, if the towers do not tell."""
    players = [entry.holdings for entry in table.entries.values()]
    if not players or not queen_is_undecided(players):
        return []
    seats = list(map(table.seat, table.entries))
    return [seats[player] for player in possible_hosts(players)]
