"""What the players can do about an illegal placement, and what would come of it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from companion.game.game import Game
from companion.game.seat import Seat
from companion.legality.problems import Problem
from companion.messages import Message, all_of, msg, n_points, paragraph, plural
from companion.pieces.kingdom import Cell


def undecided(game: Game, seat_id: int) -> list[Problem]:
    """A kingdom's problems that nobody has ruled on."""
    seat, standing = game.seat(seat_id), game.standing(seat_id)
    problems = standing.problems if standing else ()
    return [each for each in problems if not seat.is_excused(_cells(seat, each))]


def removing(game: Game, seat_id: int, squares: Iterable[Cell]) -> Game:
    """Rule that some squares of a kingdom do not count."""
    seat = game.seat(seat_id)
    ruling = seat.squares_at(seat.locate(squares))
    return game.with_seat(replace(seat, removed=(*seat.removed, ruling)))


def excusing(game: Game, seat_id: int, problems: Iterable[Problem]) -> Game:
    """Rule that a kingdom counts despite these problems."""
    seat = game.seat(seat_id)
    rulings = (seat.squares_at(_cells(seat, problem)) for problem in problems)
    return game.with_seat(replace(seat, excused=(*seat.excused, *rulings)))


def without_rulings(game: Game, seat_id: int) -> Game:
    return game.changing(seat_id, lambda seat: replace(seat, removed=(), excused=()))


def removing_all(game: Game, seat_id: int) -> Game:
    """Remove every illegal domino that is not ruled on, and then those that were built on them."""
    while removals := [each.removals[0] for each in undecided(game, seat_id) if each.removals]:
        game = removing(game, seat_id, removals[0])
    return game


def changes_no_place(game: Game, seat_id: int) -> bool:
    """Tell whether a kingdom has misplaced dominoes, and the places are the same without them.

    That must hold whether or not the other kingdoms lose theirs too.
    """
    problems = undecided(game, seat_id)
    if len(game.entries) < 2 or not problems or not all(each.removals for each in problems):
        return False
    others_removed = reduce(removing_all, (s for s in game.entries if s != seat_id), game)
    return all(
        _places(each) == _places(removing_all(each, seat_id)) for each in (game, others_removed)
    )


def _places(game: Game) -> dict[int, int]:
    return {standing.seat: standing.place for standing in game.result.standings}


def effect(before: Game, after: Game, seat_id: int, *, on_winner: bool = True) -> Message:
    """Say how a ruling changes a kingdom's points, and the winner."""
    old, new = before.standing(seat_id), after.standing(seat_id)
    if not (old and new):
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
    were, are = ([winner.name for winner in each.result.winners] for each in (before, after))
    if len(after.entries) == 1 or not (on_winner and were and are):
        return score
    if were == are:
        return paragraph(score, msg("The winner does not change."))
    return paragraph(
        score, msg("The winner changes: {new} instead of {old}.", new=all_of(are), old=all_of(were))
    )


def effect_of_removing(game: Game, after: Game, seat_id: int) -> Message | None:
    """Say what a kingdom comes to without all of its illegal dominoes, if any can be named."""
    if not (count := len(after.seat(seat_id).lifted - game.seat(seat_id).lifted) // 2):
        return None
    return plural(
        "Without the illegal domino, {outcome}",
        "Without the {count} illegal dominoes, {outcome}",
        count,
        outcome=effect(game, after, seat_id),
    )


def _cells(seat: Seat, problem: Problem) -> frozenset[Cell]:
    return seat.locate(problem.squares) or frozenset(seat.counted)
