"""Giving a table's kingdoms to people, and colours to its kingdoms. Nobody gets two."""

from collections.abc import Mapping
from dataclasses import replace

from companion import Colour
from companion.history.owners import absent
from companion.players import Player, check_distinct, name_key
from ui.state.table.table import Seat, Table


def people(table: Table) -> dict[str, Colour | None]:
    """The named people of this game, each with their colour: those expected, then any others."""
    found: dict[str, tuple[str, Colour | None]] = {
        name_key(player.name): (player.name, None) for player in table.players if player.is_named
    }
    for owner in table.owners.values():
        if owner.name:
            found[name_key(owner.name)] = owner.name, owner.colour
    return dict(found.values())


def unclaimed(table: Table, *, every_name: bool = False) -> list[Seat]:
    """The kingdoms to ask about, the winner's first. A colour will do, but for `every_name`."""
    is_missed = any(each.is_named for each in absent(list(table.owners.values()), table.expected))

    def is_in_question(seat: Seat) -> bool:
        owner = table.owners[seat.id]
        if every_name:
            return owner.name is None
        if owner.name is not None or any(map(owner.is_, table.expected)):
            return False
        return is_missed or (owner.colour is None and len(table.entries) > 1)

    return [seat for seat, _ in table.ranking if is_in_question(seat)]


def given_to(table: Table, seat_id: int, name: str | None) -> Table:
    """Give a kingdom to someone, or to nobody. If they had another, its player gets that one."""
    seat, before = table.seat(seat_id), table.owners[seat_id].name
    if not name:
        return table.with_seat(replace(seat, name=""))
    rivals = [each for each in table.seats if _is_called(table.given_name(each), name)]
    colour = seat.colour or _free_usual_colour(table, name)
    if not rivals and not any(_is_called(player.name, name) for player in table.players):
        # A newcomer takes the place of whoever was thought to have this kingdom.
        table = replace(table, players=_renamed_players(table, before or "", name))
    for rival in rivals:
        table = table.with_seat(replace(rival, name=before or None))
    return table.with_seat(replace(seat, name=name, colour=colour))


def coloured(table: Table, seat_id: int, colour: Colour) -> Table:
    """Give a kingdom a colour, by a swap with whoever has it. Its own colour takes it off."""
    seat = table.seat(seat_id)
    if seat.colour is colour:
        return table.with_seat(replace(seat, colour=None))
    for rival in (other for other in table.seats if other.colour is colour):
        table = table.with_seat(replace(rival, colour=seat.colour))
    return table.with_seat(replace(seat, colour=colour, name=seat.name or None))


def with_usual(table: Table, player: Player) -> Table:
    """Have someone play a colour that nobody was known to have."""
    others = (
        each
        for each in table.players
        if each.colour is not player.colour and not _is_called(each.name, player.name)
    )
    names = with_name(table.names, player.colour, player.name)
    return replace(table, names=names, players=(*others, player))


def renamed(table: Table, old: str, new: str) -> Table:
    check_distinct(
        [
            new if _is_called(each.name, old) else each.name
            for each in table.owners.values()
            if each.name
        ]
    )
    seats = (replace(s, name=new) if _is_called(s.name, old) else s for s in table.seats)
    return replace(
        table,
        names=renamed_in(table.names, old, new),
        seats=tuple(seats),
        draft=table.draft and table.draft.renamed(old, new),
        players=_renamed_players(table, old, new),
    )


def with_name(names: Mapping[Colour, str], colour: Colour, name: str | None) -> dict[Colour, str]:
    """Names by colour, with someone on this colour and on no other."""
    others = {c: own for c, own in names.items() if c is not colour and not _is_called(name, own)}
    return others | {colour: name} if name else others


def renamed_in(names: Mapping[Colour, str], old: str, new: str) -> Mapping[Colour, str]:
    for colour in [colour for colour, name in names.items() if _is_called(name, old)]:
        names = with_name(names, colour, new)
    return names


def _renamed_players(table: Table, old: str, new: str) -> tuple[Player, ...]:
    players = (replace(p, name=new) if _is_called(p.name, old) else p for p in table.players)
    return tuple({name_key(player.name): player for player in players}.values())


def _free_usual_colour(table: Table, name: str) -> Colour | None:
    free = set(table.colours) - {seat.colour for seat in table.seats}
    return next((c for c, own in table.names.items() if c in free and _is_called(own, name)), None)


def _is_called(name: str | None, other: str) -> bool:
    return bool(name) and name_key(name or "") == name_key(other)
