"""What the players can do about an illegal placement, and what would come of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.kingdom import Cell
from companion.messages import Message, all_of, msg, n_points, paragraph
from ui.state.table.table import Table


@dataclass(frozen=True)
class Lifting:
    """One way to take a misplaced domino back."""

    cells: frozenset[Cell]
    table: Table
    """Afterwards."""
    outcome: Message


def liftings(table: Table, seat_id: int) -> list[Lifting]:
    """The ways to take back the first problem that has any. Others come up once it is settled."""
    seat = table.seat(seat_id)
    found = []
    for removal in next((p.removals for p in table.problems(seat_id) if p.removals), ()):
        cells = seat.counted.locate(removal)
        after = table.with_seat(replace(seat, lifted=seat.lifted | cells, forgiven=False))
        if after.standing(seat_id):
            found.append(Lifting(cells, after, outcome(table, after, seat_id)))
    return found


def unruled(table: Table) -> Iterator[Message]:
    """Name the kingdoms that break a rule, and that nobody has ruled on."""
    for seat, standing in table.ranking:
        if standing.problems and standing.sure and not seat.forgiven:
            yield msg("The kingdom of {name} seems to break a rule.", name=standing.name)


def forgiven(table: Table, seat_id: int) -> Table:
    return table.with_seat(replace(table.seat(seat_id), forgiven=True))


def put_back(table: Table, seat_id: int) -> Table:
    return table.with_seat(replace(table.seat(seat_id), lifted=frozenset(), forgiven=False))


def outcome(before: Table, after: Table, seat_id: int) -> Message:
    """Say how the score and the winner differ between counting a domino and not."""
    old, new = before.standing(seat_id), after.standing(seat_id)
    if not (old and new and before.result and after.result):
        return paragraph()
    points = n_points(new.score.total)
    if old.score.total == new.score.total:
        score = msg("{name} still has {points}.", name=new.name, points=points)
    else:
        score = msg(
            "{name} has {points} instead of {before}.",
            name=new.name,
            points=points,
            before=old.score.total,
        )
    if len(after.entries) == 1:
        return score
    were, are = ([winner.name for winner in r.winners] for r in (before.result, after.result))
    if were == are:
        return paragraph(score, msg("The winner does not change."))
    return paragraph(
        score, msg("The winner changes: {new} instead of {old}.", new=all_of(are), old=all_of(were))
    )
