"""Can I place this? Where a domino may go, or the ruling that it must be discarded."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from companion.boxes.challenges import Challenge
from companion.boxes.ledger import Hand
from companion.entry import Entry
from companion.game.game import Game
from companion.game.unknowns import about_reading, about_size, about_thrown_tokens
from companion.legality.check import check_kingdoms
from companion.legality.moves import Placement, placements
from companion.messages import Message, msg, paragraph
from companion.pieces.deck import Halves, domino_name, labels_of
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Square
from companion.pieces.tokens import as_laid
from companion.questions import Question, QuestionKind, Stake, weighed, worth_asking
from companion.rules.rules import Rules
from companion.score_row import HARMONY_POINTS
from companion.scoring.score import Score, rank_key, score_kingdom
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of


@dataclass(frozen=True)
class Move:
    """One legal placement, and what it leads to."""

    placement: Placement
    kingdom: Kingdom
    """Afterwards."""
    score: Score


@dataclass(frozen=True)
class Choices:
    """Where a domino may go. Until they are `final`, they rest on the likeliest answers."""

    rules: Rules
    """As applied, so with a size."""
    moves: tuple[Move, ...]
    """Best first."""
    warnings: tuple[Message, ...]
    """What is odd about the domino or the kingdom."""
    effects: tuple[Message, ...]
    """What placing it sets off."""
    questions: tuple[Question[Game], ...]

    @property
    def notes(self) -> tuple[Message, ...]:
        return *self.warnings, *self.effects

    @property
    def must_discard(self) -> bool:
        return not self.moves

    @property
    def final(self) -> bool:
        """False while a question could change whether the domino fits."""
        return not any(question.is_headline for question in self.questions)

    @property
    def awaits_tokens(self) -> bool:
        return any(question.kind is QuestionKind.TOKENS for question in self.questions)


def find_moves(
    entry: Entry, domino: Halves, rules: Rules | None = None, *, table: Sequence[Entry] = ()
) -> Choices:
    """List the legal placements, by the score straight afterwards and then by the tiebreaks.

    The other kingdoms on the `table` help to tell the size, and who has the most of something.
    """
    everyone = table if entry in table else (entry, *table)
    return choices_in(Game.of(everyone, rules), everyone.index(entry) + 1, domino)


def choices_in(game: Game, seat_id: int, domino: Halves) -> Choices:
    """The same for one kingdom of a game, which is taken to be in play."""

    def outcome(answered: Game) -> Mapping[Stake, Hashable]:
        kingdom = answered.seat(seat_id).kingdom
        places = placements(kingdom, domino, answered.sizes[0]) if kingdom else set()
        return {Stake.DETAILS: frozenset(places), Stake.VERDICT: bool(places)}

    game = replace(game, growing=True)
    unknowns = *about_reading(game, game.seat(seat_id)), *about_size(game)
    questions = worth_asking(map(_with_reason, weighed(game, unknowns, outcome)))
    questions += tuple(about_thrown_tokens(game, game.seat(seat_id)))

    rules, entry = replace(game.rules, size=game.sizes[0]), game.entries[seat_id]
    table = [each.hand for each in game.entries.values()]
    moves = ranked_moves(entry.kingdom, domino, rules, table, list(game.entries).index(seat_id))
    warnings = tuple(_warnings(entry, domino, moves, rules))
    effects = tuple(_effects(domino, rules)) if moves else ()
    return Choices(rules, tuple(moves), warnings, effects, questions)


def ranked_moves(
    kingdom: Kingdom,
    domino: Halves,
    rules: Rules,
    table: Sequence[Hand] = (),
    player: int = 0,
) -> list[Move]:
    moves = []
    for placement in sorted(placements(kingdom, domino, rules.side), key=_position):
        laid = {cell: as_laid(half, rules.supplied) for cell, half in placement}
        after = Kingdom.from_cells({**kingdom.filled, **laid})
        moves.append(Move(placement, after, score_kingdom(after, rules, table, player)))
    return sorted(moves, key=lambda move: rank_key(move.score, rules))


def cost_of_discard(rules: Rules) -> Message:
    if Challenge.HARMONY in (*rules.bonuses, *rules.challenges):
        return msg("You then cannot earn the {points} points of Harmony.", points=HARMONY_POINTS)
    return msg("You lose no points for that.")


def _with_reason(question: Question[Game]) -> Question[Game]:
    if question.kind is not QuestionKind.SIZE or not question.is_headline:
        return question
    why = msg("This domino fits only in a 7×7 kingdom.")
    return replace(question, message=paragraph(why, question.message))


def _position(placement: Placement) -> tuple[Cell, Cell]:
    return placement[0][0], placement[1][0]


def _warnings(
    entry: Entry, domino: tuple[Square, Square], moves: list[Move], rules: Rules
) -> Iterator[Message]:
    problems = check_kingdoms([entry.kingdom], rules)[0].problems
    if not labels_of(*domino, rules.deck):
        yield msg("The box holds no domino of {domino}.", domino=domino_name(*domino))
    elif moves and not problems and not domino_sets(moves[0].kingdom, stock_of(rules.deck)):
        yield msg("The kingdom already has every such domino that the box holds.")
    for problem in problems if entry.sure else ():
        yield paragraph(
            msg("The kingdom already breaks a rule."), problem.headline or problem.message
        )


def _effects(domino: tuple[Square, Square], rules: Rules) -> Iterator[Message]:
    """Say what placing a domino with these faces sets off, or may."""
    alike = [each for each in rules.deck if each.design == set(domino)]
    for part in rules.parts:
        if effects := list(filter(None, map(part.effect, alike))):
            perhaps = msg("This may be a domino of {add_on}.", add_on=part.title)
            yield paragraph(
                perhaps if len(effects) < len(alike) else None,
                effects[0],
                msg("The totals are from before that."),
            )
