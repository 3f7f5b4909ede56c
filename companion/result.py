"""Turns the entries of one game into its result. Every interface shows this result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.entry import Entry, check_holdings, check_kingdom_count
from companion.errors import InputError
from companion.expansions import giants, queendomino
from companion.expansions.challenges import IN_PLAY
from companion.kingdom import Kingdom
from companion.legality.check import check_kingdoms
from companion.legality.connection import Step
from companion.legality.problems import Problem, ProblemKind, fits
from companion.messages import counted, listed
from companion.ranking import Decider, decider, places
from companion.rules import LARGE, SMALL, Rules
from companion.scoring import Score, score_kingdom
from companion.search.stock import stock_of
from companion.squares import Colour

ASSUMED_LARGE = "A kingdom has outgrown 5×5, so the game is taken to be 7×7."
_MAY_BE_MISREAD = " The photo was not read with certainty, so the reading may be at fault."
_UNCERTAIN_DECK = " The list of the expansion's dominoes rests on one source, and may be at fault."
_WOULD_FIT_LARGE = " A 5×5 game is assumed; it would fit in a 7×7 one (--size 7)."


@dataclass(frozen=True)
class Standing:
    """How one kingdom did."""

    entry: Entry
    name: str
    """Unlike the entry's, never missing, and unique in the game."""
    score: Score
    place: int
    problems: tuple[Problem, ...]
    steps: tuple[Step, ...]
    """For a legal kingdom, one way to build it."""

    @property
    def kingdom(self) -> Kingdom:
        return self.entry.kingdom

    @property
    def sure(self) -> bool:
        return self.entry.sure

    @property
    def colour(self) -> Colour | None:
        return self.entry.colour

    @property
    def legal(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Result:
    rules: Rules
    """As applied, so with a size."""
    standings: tuple[Standing, ...]
    """In the order of the entries."""
    decided_by: Decider
    notes: tuple[str, ...]
    """Assumptions that the result rests on."""

    @property
    def winners(self) -> tuple[Standing, ...]:
        return tuple(standing for standing in self.standings if standing.place == 1)

    @property
    def announcement(self) -> str:
        """Who won and why, in one sentence."""
        names, score = listed(winner.name for winner in self.winners), self.winners[0].score
        points = counted(score.total, "point")
        if len(self.standings) == 1:
            return f"{names} scores {points}."
        largest = counted(score.largest_territory, "square")
        return {
            Decider.POINTS: f"{names} wins with {points}.",
            Decider.LARGEST_TERRITORY: (
                f"{names} wins: level on {points}, but with the largest territory, {largest}."
            ),
            Decider.CROWNS: (
                f"{names} wins: level on {points} and a largest territory of {largest},"
                f" but with the most crowns, {score.crowns}."
            ),
            Decider.SHARED: f"{names} share the win: level on {points} and on every tiebreak.",
        }[self.decided_by]


def judge(entries: Sequence[Entry], rules: Rules | None = None) -> Result:
    """Score, check and rank the kingdoms of one game. An illegal kingdom is scored as it lies."""
    if not entries:
        raise InputError("a game needs at least one kingdom")
    check_kingdom_count(len(entries))
    asked = rules or Rules()
    kingdoms = [entry.kingdom for entry in entries]
    rules = asked.sized_for(kingdoms)
    check_holdings(entries, rules)
    scores = _scores(entries, rules)
    verdicts = check_kingdoms(kingdoms, rules)
    standings = tuple(
        Standing(
            entry=entry,
            name=name,
            score=score,
            place=place,
            problems=tuple(_qualified(p, entry, entries, asked) for p in verdict.problems),
            steps=verdict.steps,
        )
        for name, entry, score, place, verdict in zip(
            _names(entries), entries, scores, places(scores, rules), verdicts, strict=True
        )
    )
    notes = () if asked.size else _size_notes(standings, rules)
    return Result(
        rules, standings, decider(scores, rules), (*notes, *_expansion_notes(standings, rules))
    )


def _scores(entries: Sequence[Entry], rules: Rules) -> list[Score]:
    host = queendomino.queen_host([entry.holdings for entry in entries])
    return [
        score_kingdom(entry.kingdom, rules, entry.holdings, queen=player == host)
        for player, entry in enumerate(entries)
    ]


def _names(entries: Sequence[Entry]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for number, entry in enumerate(entries, start=1):
        name = entry.called(number)
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def _qualified(problem: Problem, entry: Entry, entries: Sequence[Entry], asked: Rules) -> Problem:
    """Add what the ruling rests on."""
    message = problem.message
    if problem.kind is ProblemKind.SIZE and not asked.size and fits(entry.kingdom, LARGE):
        message += _WOULD_FIT_LARGE
    if problem.kind is ProblemKind.DECK:
        message += _about_the_deck(entry.kingdom, asked)
    if not entry.sure:
        message += _MAY_BE_MISREAD
    elif problem.kind is ProblemKind.DECK and not all(other.sure for other in entries):
        message += " Another kingdom was not read with certainty, so that reading may be at fault."
    return replace(problem, message=message)


def _about_the_deck(kingdom: Kingdom, rules: Rules) -> str:
    def holds(other: Rules) -> bool:
        return {s.as_printed for s in kingdom.squares.values()} <= stock_of(
            other.deck
        ).halves.keys()

    if not holds(rules) and holds(replace(rules, queendomino=True)):
        return " Towns belong to Queendomino (--queendomino)."
    if not holds(rules) and holds(rules.with_giants(True)):
        return " Age of Giants has such squares (--giants)."
    return _UNCERTAIN_DECK if rules.giants or rules.queendomino else ""


def _size_notes(standings: Sequence[Standing], rules: Rules) -> Iterator[str]:
    if rules.size != SMALL:
        yield ASSUMED_LARGE
    elif [standing.score for standing in standings] != _scores(
        [standing.entry for standing in standings], replace(rules, size=LARGE)
    ):
        yield "A 5×5 game is assumed; in a 7×7 one (--size 7) the bonuses would differ."


def _expansion_notes(standings: Sequence[Standing], rules: Rules) -> Iterator[str]:
    kingdoms = [standing.kingdom for standing in standings]
    if rules.giants:
        if (count := len(rules.challenges)) != IN_PLAY:
            given = counted(count, "is", "are") if count else "none is"
            yield f"Age of Giants is played with {IN_PLAY} challenges; {given} given (--challenge)."
        if not giants.count(kingdoms):
            yield "No giant is given, so every crown counts."
        yield from giants.surplus_notes(kingdoms, rules.boxes)
    elif giants.count(kingdoms):
        yield "Giants cover crowns here, although Age of Giants is not switched on (--giants)."
    if rules.queendomino:
        names, holdings = [s.name for s in standings], [s.entry.holdings for s in standings]
        yield from queendomino.table_notes(names, kingdoms, holdings, rules.boxes)
