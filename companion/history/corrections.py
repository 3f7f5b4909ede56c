"""Corrects some players of a saved game, and leaves the others as they are."""

from collections.abc import Sequence
from dataclasses import replace

from companion.errors import InputError
from companion.game.aligning import align, likeness
from companion.game.game import Game
from companion.game.seat import Seat
from companion.history.game import SavedGame, with_most_points
from companion.history.records import position_of
from companion.messages import all_of, msg, quoted
from companion.pieces.squares import as_printed
from companion.players import check_distinct, is_called, name_key
from companion.questions import Question, QuestionKind, Stake


def with_totals(game: SavedGame, totals: Sequence[tuple[str, int]]) -> SavedGame:
    """Change the totals of the players named. A newcomer is taken only beside all of the others."""
    if game.entries:
        raise InputError(msg("this game has kingdoms, so change them with `history correct`"))
    check_distinct([name for name, _ in totals])
    known = {name_key(finish.name): (finish.name, finish.total) for finish in game.finishes}
    given = {name_key(name): (name, total) for name, total in totals}
    if not known.keys() <= given.keys():  # Then an unknown name is likelier to be a typing error.
        for name, _ in totals:
            _position(game, name)
    return _with_these_totals(game, list((known | given).values()))


def with_winners(game: SavedGame, winners: Sequence[str]) -> SavedGame:
    """Say who won a tie of totals."""
    if game.entries:
        raise InputError(msg("this game has kingdoms, and those break its ties"))
    for name in winners:
        _position(game, name)
    return game.corrected(SavedGame.of_totals(game.totals, game.rules, game.played_at, winners))


def without_player(game: SavedGame, name: str) -> SavedGame:
    gone = _position(game, name)
    if game.entries:
        entries = [each for at, each in enumerate(game.entries) if at != gone]
        return game.corrected(SavedGame.of(entries, game.rules, game.played_at))
    return _with_these_totals(game, [each for at, each in enumerate(game.totals) if at != gone])


def _with_these_totals(game: SavedGame, totals: Sequence[tuple[str, int]]) -> SavedGame:
    """Change a game's totals. Who won its tie still does, unless another joins or beats them."""
    tied, was_tied = (set(map(name_key, with_most_points(each))) for each in (totals, game.totals))
    winners = [name for name in game.tie_winners if name_key(name) in tied and tied <= was_tied]
    return game.corrected(SavedGame.of_totals(totals, game.rules, game.played_at, winners))


def reopened(saved: SavedGame) -> Game:
    """A saved game as one to work on. If a correction drops challenges, they are asked for."""
    game = replace(Game.of(saved.entries, saved.rules), settled=frozenset({QuestionKind.FINISHED}))
    has_fewer = len(saved.rules.challenges) < saved.rules.challenges_drawn
    return game.settling(QuestionKind.CHALLENGES) if has_fewer else game


def check_change_of_box(saved: SavedGame, corrected: Game) -> None:
    """Refuse another box, if the game has something that only its own can score."""
    old, new = saved.rules.box, corrected.rules.box
    lying = {
        s.terrain for entry in corrected.entries.values() for s in entry.kingdom.squares.values()
    }
    things = [each.territories for each in old.terrains if each in lying - set(new.terrains)]
    has_holdings = any(seat.holdings for seat in corrected.seats)
    if old.ledger and old.ledger.ask and has_holdings and new.ledger is not old.ledger:
        things = [old.ledger.noun]
    if things:
        raise InputError(
            msg(
                "this game was saved with {things}, so it has to stay {game}",
                things=all_of(things),
                game=old.game.title,
            )
        )


def raised_question(saved: SavedGame, corrected: Game) -> Question[Game] | None:
    """Find a question that a correction has raised, and that could change the places."""
    before = reopened(saved).result.questions if saved.entries else ()
    known = {(each.kind, each.seat) for each in before}
    return next(
        (
            each
            for each in corrected.result.questions
            if each.stake is Stake.PLACES and (each.kind, each.seat) not in known
        ),
        None,
    )


def with_kingdoms(saved: SavedGame, given: Game) -> Game:
    """Put each kingdom in place of the one that it corrects. One with a new name is added."""
    if not saved.entries:
        named = {name_key(seat.name or "") for seat in given.counted}
        if left_out := [each.name for each in saved.finishes if name_key(each.name) not in named]:
            cause = msg(
                "this game has only totals, so it also needs a named kingdom for {names}",
                names=all_of(left_out),
            )
            raise InputError(cause)
        return given
    game = replace(reopened(saved), rules=given.rules)
    corrected = _corrected_by(game, given.counted)
    for number, seat in enumerate(given.counted, start=1):
        if seat.id in corrected:
            game = game.with_seat(_in_place_of(corrected[seat.id], seat))
        elif seat.name:
            game = game.with_seat(replace(seat, id=game.next_id))
        else:
            cause = msg(
                "kingdom {number} is like none of that game, so say whose it is", number=number
            )
            raise InputError(cause.about_rule("name"))
    return game


def _corrected_by(game: Game, given: Sequence[Seat]) -> dict[int, Seat]:
    """Match seats with a game's: by name, else by their squares, else by colour."""

    def same_name(new: Seat, old: Seat) -> bool:
        return is_called(new.name, game.title(old.id))

    def same_squares(new: Seat, old: Seat) -> bool:
        return likeness(new.faces, old.faces, (new.colour, old.colour)) > 0

    def same_stand_in(new: Seat, old: Seat) -> bool:
        return not new.name and new.colour is old.colour and bool(new.colour or not old.name)

    found: dict[int, Seat] = {}
    for is_match in (same_name, same_squares, same_stand_in):
        for new in (seat for seat in given if seat.id not in found):
            free = (old for old in game.seats if old not in found.values())
            if match := next((old for old in free if is_match(new, old)), None):
                found[new.id] = match
    return found


def _in_place_of(old: Seat, new: Seat) -> Seat:
    """A seat with another kingdom. One from a photo keeps the tokens, which no photo shows."""
    if new.looks:
        alignment, _ = align(old.faces, new.faces)
        carried = alignment.moved(old.faces).items()
        tokens = {
            c: face
            for c, face in carried
            if face != as_printed(face) and as_printed(face) == new[c]
        }
        new = new.with_faces(tokens)
    return replace(
        new,
        id=old.id,
        name=new.name or old.name,
        said_colour=old.colour or new.colour,
        holdings=new.holdings or old.holdings,
        entered=old.entered | new.entered,
    )


def _position(game: SavedGame, name: str) -> int:
    if not any(is_called(finish.name, name) for finish in game.finishes):
        players = all_of(finish.name for finish in game.finishes)
        raise InputError(
            msg("{name} is not in this game of {players}", name=quoted(name), players=players)
        )
    return position_of(name, game)
