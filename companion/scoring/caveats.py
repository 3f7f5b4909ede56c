"""What a result rests on: what was assumed, what may be misread, and what is still missing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.deck import BASE_DECK
from companion.entry import Entry
from companion.expansions.records import Finished
from companion.kingdom import Kingdom
from companion.legality.problems import Problem, ProblemKind, fits
from companion.messages import Message, any_of, msg, paragraph
from companion.rule_changes import one_expansion_more
from companion.rules import LARGE, SMALL, Rules
from companion.scoring.score import Score, not_switched_on, score_table
from companion.search.stock import stock_of

ASSUMED_LARGE = msg("A kingdom has outgrown 5×5, so the game is taken to be 7×7.")


def qualified(problem: Problem, entry: Entry, entries: Sequence[Entry], asked: Rules) -> Problem:
    """A problem, with what the ruling rests on added to its message."""
    sentences: list[Message | None] = [problem.message]
    if problem.kind is ProblemKind.SIZE and not asked.size and fits(entry.kingdom, LARGE):
        sentences.append(
            msg("A 5×5 game is assumed; it would fit in a 7×7 one.").about_rule("size", LARGE)
        )
    if problem.kind is ProblemKind.DECK:
        sentences.append(_about_the_deck(entry.kingdom, asked))
    if not entry.sure:
        sentences.append(
            msg("The photo was not read with certainty, so the reading may be at fault.")
        )
    elif problem.kind is ProblemKind.DECK and not all(other.sure for other in entries):
        sentences.append(
            msg("Another kingdom was not read with certainty, so that reading may be at fault.")
        )
    return replace(problem, message=paragraph(*sentences))


def size_notes(entries: Sequence[Entry], scores: list[Score], assumed: Rules) -> Iterator[Message]:
    """Say which size was assumed, where that matters."""
    if assumed.size != SMALL:
        yield ASSUMED_LARGE
    elif scores != score_table(entries, replace(assumed, size=LARGE)):
        note = msg("A 5×5 game is assumed; in a 7×7 one the bonuses would differ.")
        yield note.about_rule("size", LARGE)


def expansion_notes(
    entries: Sequence[Entry], names: Sequence[str], rules: Rules
) -> Iterator[Message]:
    game = _finished(entries, names, rules)
    for part in rules.parts:
        yield from part.notes(game)
    for add_on in not_switched_on(game.kingdoms, rules):
        note = msg(
            "The tokens of {add_on} count, although it is not switched on.", add_on=add_on.title
        )
        yield note.about_rule(add_on.name)


def lacks_holdings(entry: Entry, rules: Rules) -> bool:
    """Whether a player's coins and buildings count, and are not given yet."""
    return rules.box.has_holdings and entry.holdings is None


def still_missing(entries: Sequence[Entry], rules: Rules) -> Message | None:
    """Say what counts in this game and has not been given, if anything."""
    game = _finished(entries, [entry.called(at) for at, entry in enumerate(entries, 1)], rules)
    missing = [each for part in rules.parts for each in part.missing(game)]
    return msg("Without {missing} so far.", missing=any_of(missing)) if missing else None


def _finished(entries: Sequence[Entry], names: Sequence[str], rules: Rules) -> Finished:
    kingdoms, holdings = [each.kingdom for each in entries], [each.holdings for each in entries]
    return Finished(names, kingdoms, holdings, rules.challenges, rules.boxes)


def _about_the_deck(kingdom: Kingdom, rules: Rules) -> Message | None:
    printed = {square.as_printed for square in kingdom.squares.values()}

    def holds(other: Rules) -> bool:
        return printed <= stock_of(other.deck).halves.keys()

    for expansion, other in () if holds(rules) else one_expansion_more(rules):
        if holds(other):
            return msg("{game} has such squares.", game=expansion.title).about_rule(expansion.name)
    if not set(rules.deck) <= set(BASE_DECK):
        return msg("The list of the expansion's dominoes rests on one source, and may be at fault.")
    return None
