"""All that a game leaves unknown, as questions. `weighing.py` finds which of them matter."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from companion.boxes.ledger import Ledger, Tie
from companion.boxes.records import Expansion
from companion.draft.guidance import WHICH_EDITION
from companion.game.doubts import Concern, Obstacle
from companion.game.looks import Faces
from companion.game.seat import Seat
from companion.messages import Message, all_of, msg, paragraph, plural
from companion.pieces.kingdom import Cell, place, steps
from companion.pieces.squares import Face, Square, as_printed, face_name
from companion.pieces.tokens import as_laid, placings
from companion.players import Player
from companion.questions import Answer, Question, Stake
from companion.questions import QuestionKind as Kind
from companion.rules.rules import Edition, Rules

if TYPE_CHECKING:
    from companion.game.game import Game

Questions: TypeAlias = "Iterator[Question[Game]]"

_YES_IT_IS_RIGHT = msg("Looks right")


def unknowns(game: Game) -> Questions:
    """Every open question, in the order in which to ask them."""
    yield from _spare_squares(game)
    yield from _whether_over(game)
    for seat in game.counted:
        yield from about_reading(game, seat)
    yield from _players(game)
    yield from _challenges(game)
    for seat in game.counted:
        yield from _tokens(game, seat)
    yield from _holdings(game, ledger) if (ledger := game.rules.box.ledger) else ()
    yield from about_size(game)
    yield from _edition(game)


def about_reading(game: Game, seat: Seat) -> Questions:
    """Ask what the photos of a kingdom have left open."""
    name = game.title(seat.id)
    if seat.concerns:
        words = paragraph(
            msg("{name}: was this kingdom read right?", name=name),
            *(concern.value for concern in seat.concerns),
        )
        answers = [_on(seat, "right", _YES_IT_IS_RIGHT, partial(replace, vouched=True))]
        answers += [_leaving_out(seat)] if seat.seen.is_partial and game.counted[1:] else []
        is_a_guess = Concern.UNFAMILIAR in seat.concerns
        stake = Stake.PLACES if is_a_guess else max(_unbounded(game), Stake.VERDICT)
        yield Question(Kind.READING, words, tuple(answers), seat.id, stake=stake)
    for stray in seat.strays:
        yield _stray(seat, name, stray)
    for cell in seat.doubts:
        # Most squares that differ from their pictures are explained once the tokens are in.
        if not (seat.only_differs(cell) and awaited_tokens(game, seat)):
            yield _square(game, seat, name, cell)


def about_size(game: Game) -> Questions:
    if len(game.sizes) > 1:
        answers = (
            Answer(str(size), f"{size}×{size}", partial(_ruling, size=size)) for size in game.sizes
        )
        yield Question(Kind.SIZE, msg("Are the kingdoms 5×5, or 7×7?"), tuple(answers))


def about_boxes(game: Game, seats: list[Seat]) -> Question[Game]:
    """Ask about photographed kingdoms that the box cannot have made."""

    def vouch(game: Game) -> Game:
        for seat in seats:
            game = game.changing(seat.id, partial(replace, vouched=True))
        return game

    words = msg(
        "{names}: one box does not have all these dominoes. Was a square misread?",
        names=all_of(game.title(seat.id) for seat in seats),
    )
    answers = [Answer("right", msg("No, all are right"), vouch)]
    if game.rules.boxes == 1 and len(game.rules.decks) == 1:
        answers.append(Answer("two-boxes", msg("We used two boxes"), partial(_ruling, boxes=2)))
    return Question(Kind.BOXES, words, tuple(answers), stake=max(_unbounded(game), Stake.VERDICT))


def _spare_squares(game: Game) -> Questions:
    for seat in game.seats:
        if seat.kingdom and not seat.left_out and seat.id not in game.entries:
            words = msg("Are these squares a player's kingdom? No castle was found among them.")
            count = _on(seat, "count", msg("Yes, count it"), partial(replace, vouched=True))
            answers = _leaving_out(seat), count
            yield Question(Kind.KINGDOM, words, answers, seat.id, stake=Stake.PLACES)


def _whether_over(game: Game) -> Questions:
    if game.may_go_on:
        words = msg("Is the game over? Not all dominoes seem to be placed yet.")
        over = _settling(Kind.FINISHED, msg("Yes, it is over"))
        yield Question(Kind.FINISHED, words, (over,), stake=Stake.PLACES)


def _stray(seat: Seat, name: str, stray: Faces) -> Question[Game]:
    yes = _on(seat, "yes", msg("Yes, count it"), lambda s: s.with_stray(stray, belongs=True))
    no = _on(seat, "no", msg("No, leave it out"), lambda s: s.with_stray(stray, belongs=False))
    words = plural(
        "{name}: does this square belong to the kingdom ({squares})?",
        "{name}: do these squares belong to the kingdom ({squares})?",
        len(stray),
        squares=all_of(map(face_name, stray.values())),
        name=name,
    )
    answers = (yes, no) if stray.keys() <= seat.faces.keys() else (no, yes)
    return Question(Kind.STRAY, words, answers, seat.id, tuple(stray))


def _square(game: Game, seat: Seat, name: str, cell: Cell) -> Question[Game]:
    def answer(face: Face) -> Answer[Game]:
        return _on(seat, str(face), face_name(face), lambda now: now.with_face(cell, face))

    why = why_in_doubt(seat, cell)
    words = msg("What does {name} have at {place}?", name=name, place=place(seat.in_kingdom(cell)))
    faces = faces_for(seat, cell, game.rules)
    stake = Stake.NOTHING if faces[1:] else max(_unbounded(game), Stake.VERDICT)
    if seat.only_differs(cell):  # The token on it could be any.
        stake = _unbounded(game)
    answers = tuple(map(answer, faces))
    return Question(Kind.SQUARE, paragraph(words, why), answers, seat.id, (cell,), stake)


def why_in_doubt(seat: Seat, cell: Cell) -> Message | None:
    if cell in seat.disputed and seat.seen.clear_face(cell) in seat.disputed[cell]:
        return msg("The latest photo shows something other than what you said.")
    obstacle = seat.seen.obstacles.get(cell)
    return obstacle.explanation if obstacle else None


def faces_for(seat: Seat, cell: Cell, rules: Rules) -> list[Face]:
    """What a doubtful cell may show, the likeliest first. The reader knows no token by sight."""
    face, obstacle = seat[cell], seat.seen.obstacles.get(cell)
    if seat.only_differs(cell):
        return list(dict.fromkeys([face, *_thrown_onto(seat, cell), as_printed(face)]))
    # An add-on's tokens are asked for by themselves, and so are flat ones.
    own = rules.box.tokens
    own_tokens = own.kinds if own and not own.hides_squares else ()
    carrying = [each for token in own_tokens for each in placings(token, face)[:1]]
    if obstacle is Obstacle.BUILDING and carrying:
        return [face, *carrying]
    others = (as_laid(_with_tokens_of(face, each), seat.supplied) for each in seat.doubts[cell])
    return list(dict.fromkeys((face, *(carrying if obstacle else ()), *others)))


def _thrown_onto(seat: Seat, cell: Cell) -> Iterator[Square]:
    """A square with each token that another of its kingdom could have thrown there."""
    for origin, face in seat.counted.items():
        if isinstance(face, Square) and face.throw and steps(origin, cell) <= face.throw.reach:
            yield from placings(face.throw.token, as_printed(seat[cell]))


def _with_tokens_of(shown: Face, other: Face) -> Face:
    """Another square, with those of the tokens on the one shown that may lie on it."""
    for token in shown.tokens if isinstance(shown, Square) else ():
        other = next(iter(placings(token, other)), other)
    return other


def _players(game: Game) -> Questions:
    if game.last_players and any(seat.name is None for seat in game.counted):
        yield _line_up(game)
    absent = [player for player in game.players if player not in game.owners.values()]
    unclaimed = [s for s in game.counted if s.id not in game.owners and s.name is None]
    for seat in unclaimed if absent else ():
        # The player of its colour may have been given another kingdom by mistake.
        own = [p for p in game.owners.values() if p.colour is seat.colour and p.is_named]
        answers = [_owning(seat, player) for player in (*absent, *own)]
        answers.append(_on(seat, "other", msg("Someone else"), partial(replace, name="")))
        words = msg("Who built “{kingdom}”?", kingdom=game.title(seat.id))
        yield Question(Kind.OWNER, words, tuple(answers), seat.id, stake=Stake.PLACES)
    if absent and not unclaimed:
        names = [player.name for player in absent]
        words = plural(
            "Where is the kingdom of {names}?",
            "Where are the kingdoms of {names}?",
            len(names),
            names=all_of(names),
        )
        label = plural(
            "{names} did not play", "{names} did not play", len(names), names=all_of(names)
        )
        sat_out: Answer[Game] = Answer("sat-out", label, lambda game: game.sitting_out(names))
        yield Question(Kind.MISSING, words, (sat_out,), stake=Stake.PLACES)


def _line_up(game: Game) -> Question[Game]:
    players = (msg("{name} ({colour})", name=p.name, colour=p.colour) for p in game.last_players)
    words = msg("Are the players the same as last time: {players}?", players=all_of(players))
    same = partial(replace, players=game.last_players, last_players=())
    answers: tuple[Answer[Game], ...] = (
        Answer("same", msg("Yes, the same"), same),
        Answer("others", msg("No, others"), partial(replace, last_players=())),
    )
    return Question(Kind.LINE_UP, words, answers, stake=Stake.DETAILS)


def _owning(seat: Seat, player: Player) -> Answer[Game]:
    if player.is_named:
        return Answer(player.colour, player.name, lambda game: game.given_to(seat.id, player.name))
    return _on(seat, player.colour, player.name, partial(replace, said_colour=player.colour))


def _challenges(game: Game) -> Questions:
    rules = game.rules
    if len(rules.challenges) < rules.challenges_drawn and Kind.CHALLENGES not in game.settled:
        none = _settling(Kind.CHALLENGES, msg("No more") if rules.challenges else msg("None"))
        words = msg("Which two challenges are in play?")
        yield Question(Kind.CHALLENGES, words, (none,), stake=_unbounded(game))


def _tokens(game: Game, seat: Seat) -> Questions:
    """Ask for the first tokens that are not complete, since no photo tells them."""
    if (part := awaited_tokens(game, seat)) and (tokens := part.tokens):
        which = msg(
            "Which {tokens} does {name} have?", tokens=tokens.noun, name=game.title(seat.id)
        )
        words = paragraph(which, tokens.advice(seat.kingdom) if seat.kingdom else None)
        has_some = seat.tokens & set(tokens.kinds) - {tokens.supplied}
        label = msg("No more") if has_some else msg("None")
        none = _on(seat, "complete", label, lambda now: now.with_entered(part))
        yield Question(Kind.TOKENS, words, (none,), seat.id, stake=_unbounded(game))


def about_thrown_tokens(game: Game, seat: Seat) -> Questions:
    """Ask for the tokens that a kingdom in play shows to be missing, since they change a move."""
    tokens = game.rules.box.tokens
    if tokens and seat.kingdom and tokens.advice(seat.kingdom):
        yield from (replace(each, stake=Stake.DETAILS) for each in _tokens(game, seat))


def awaited_tokens(game: Game, seat: Seat) -> Expansion | None:
    return next(filter(seat.awaits_tokens_of, game.rules.parts), None)


def _holdings(game: Game, ledger: Ledger) -> Questions:
    box, table = game.rules.box, [entry.hand for entry in game.entries.values()]
    # Where the players need not enter anything, the kingdoms overrule what they have said.
    stake = _unbounded(game) if ledger.ask else Stake.DETAILS
    for at, (seat, hand) in enumerate(zip(game.counted, table, strict=True)):
        name = game.title(seat.id)
        if hand.holdings is None and ledger.ask:
            none = _on(seat, "complete", msg("None"), partial(replace, holdings=ledger.blank))
            yield Question(Kind.HOLDINGS, ledger.ask(name), (none,), seat.id, stake=stake)
        elif not seat.has_confirmed_holdings(box) and (
            odd := list(ledger.oddities(name, table, at, game.rules.boxes))
        ):
            confirm = partial(Seat.confirming_holdings, box=box, confirmed=True)
            right = _on(seat, "complete", _YES_IT_IS_RIGHT, confirm)
            words = paragraph(*odd, msg("Is that right?"))
            yield Question(Kind.HOLDINGS, words, (right,), seat.id, stake=stake)
    yield from (_holder(game, tie) for tie in ledger.ties(table) if tie.name not in game.settled)


def _holder(game: Game, tie: Tie) -> Question[Game]:
    def award(seat_id: int, game: Game) -> Game:
        for seat in game.seats:
            if seat.holdings:
                game = game.with_seat(replace(seat, holdings=tie.withdraw(seat.holdings)))
        return game.changing(seat_id, lambda seat: replace(seat, holdings=tie.award(seat.holdings)))

    ids = (game.counted[at].id for at in tie.players)
    answers = [Answer(str(id), game.title(id), partial(award, id)) for id in ids]
    if tie.may_be_nobodys:
        answers.insert(0, _settling(tie.name, msg("Nobody here")))
    return Question(Kind.HOLDER, tie.question, tuple(answers), written=tie.written)


def _edition(game: Game) -> Questions:
    if game.rules.edition is None and game.rules.has_editions:
        answers = (
            Answer(str(edition), edition.title, partial(_ruling, edition=edition))
            for edition in (Edition.SECOND, Edition.FIRST)
        )
        words = paragraph(
            msg("Which edition is your box? They break this tie differently."), WHICH_EDITION
        )
        yield Question(Kind.EDITION, words, tuple(answers))


def _unbounded(game: Game) -> Stake:
    """The stake of something that could be worth any number of points."""
    return Stake.PLACES if len(game.counted) > 1 else Stake.DETAILS


def _on(seat: Seat, id: str, label: str, change: Callable[[Seat], Seat]) -> Answer[Game]:
    return Answer(id, label, lambda game: game.changing(seat.id, change))


def _leaving_out(seat: Seat) -> Answer[Game]:
    return Answer("leave-out", msg("Leave it out"), lambda game: game.without(seat.id))


def _settling(subject: str, label: str) -> Answer[Game]:
    return Answer("as-it-is", label, lambda game: game.settling(subject))


def _ruling(game: Game, **choices: Any) -> Game:
    return game.with_rules(**choices)
