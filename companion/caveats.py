"""What a result rests on: what was assumed, what may be misread, and what is still missing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.entry import Entry
from companion.expansions import giants, queendomino
from companion.expansions.challenges import IN_PLAY
from companion.kingdom import Kingdom
from companion.legality.problems import Problem, ProblemKind, fits
from companion.messages import Message, any_of, msg, paragraph, plural
from companion.rules import LARGE, SMALL, Rules
from companion.scoring import Score, score_table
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
    kingdoms = [entry.kingdom for entry in entries]
    if rules.giants:
        if len(rules.challenges) != IN_PLAY:
            yield _challenge_count(len(rules.challenges)).about_rule("challenges")
        if not giants.count(kingdoms):
            yield msg("No giant is given, so every crown counts.")
        yield from giants.surplus_notes(kingdoms, rules.boxes)
    elif giants.count(kingdoms):
        note = msg("Giants cover crowns here, although Age of Giants is not switched on.")
        yield note.about_rule("giants")
    if rules.queendomino:
        holdings = [entry.holdings for entry in entries]
        yield from queendomino.table_notes(names, kingdoms, holdings, rules.boxes)


def lacks_holdings(entry: Entry, rules: Rules) -> bool:
    """Whether a player's coins and buildings count, and are not given yet."""
    return rules.queendomino and entry.holdings is None


def still_missing(entries: Sequence[Entry], rules: Rules) -> Message | None:
    """Say what counts in this game and has not been given, if anything."""
    missing = []
    if any(lacks_holdings(entry, rules) for entry in entries):
        missing.append(msg("coins"))
    if queendomino.queen_is_undecided([entry.holdings for entry in entries]):
        missing.append(msg("the queen"))
    if rules.giants and not rules.challenges:
        missing.append(msg("challenges"))
    if rules.giants and not giants.count([entry.kingdom for entry in entries]):
        missing.append(msg("giants"))
    return msg("Without {missing} so far.", missing=any_of(missing)) if missing else None


def _challenge_count(given: int) -> Message:
    if not given:
        return msg("Age of Giants is played with {usual} challenges; none is given.", usual=IN_PLAY)
    return plural(
        "Age of Giants is played with {usual} challenges; {count} is given.",
        "Age of Giants is played with {usual} challenges; {count} are given.",
        given,
        usual=IN_PLAY,
    )


def _about_the_deck(kingdom: Kingdom, rules: Rules) -> Message | None:
    printed = {square.as_printed for square in kingdom.squares.values()}

    def holds(other: Rules) -> bool:
        return printed <= stock_of(other.deck).halves.keys()

    if not holds(rules) and holds(replace(rules, queendomino=True)):
        return msg("Towns belong to Queendomino.").about_rule("queendomino")
    if not holds(rules) and holds(rules.with_giants(True)):
        return msg("Age of Giants has such squares.").about_rule("giants")
    if rules.giants or rules.queendomino:
        return msg("The list of the expansion's dominoes rests on one source, and may be at fault.")
    return None
