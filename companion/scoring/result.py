"""Turns the entries of one game into its result. Every interface shows this result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.colours import Colour
from companion.decider import Decider
from companion.entry import Entry, check_holdings, check_kingdom_count
from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.legality.check import check_kingdoms
from companion.legality.connection import Step
from companion.legality.problems import Problem
from companion.legality.shortcut import plainly_legal
from companion.messages import Message, all_of, msg, n_points, n_squares
from companion.players import told_apart
from companion.rules import Rules
from companion.scoring.caveats import expansion_notes, qualified, size_notes
from companion.scoring.ranking import decider, places
from companion.scoring.score import Score, score_table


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
    """The rules as applied, so with a size."""
    standings: tuple[Standing, ...]
    """In the order of the entries."""
    decided_by: Decider
    notes: tuple[Message, ...]
    """Assumptions that the result rests on."""

    @property
    def winners(self) -> tuple[Standing, ...]:
        return tuple(standing for standing in self.standings if standing.place == 1)

    @property
    def announcement(self) -> Message:
        """Who won and why, in one sentence."""
        names, score = all_of(winner.name for winner in self.winners), self.winners[0].score
        points, largest = n_points(score.total), n_squares(score.largest_territory)
        if len(self.standings) == 1:
            return msg("{name} scores {points}.", name=names, points=points)
        match self.decided_by:
            case Decider.POINTS:
                return msg("{name} wins with {points}.", name=names, points=points)
            case Decider.LARGEST_TERRITORY:
                return msg(
                    "{name} wins: level on {points}, but with the largest territory, {largest}.",
                    name=names,
                    points=points,
                    largest=largest,
                )
            case Decider.CROWNS:
                return msg(
                    "{name} wins: level on {points} and a largest territory of {largest},"
                    " but with the most crowns, {crowns}.",
                    name=names,
                    points=points,
                    largest=largest,
                    crowns=score.crowns,
                )
            case Decider.SHARED:
                return msg(
                    "{names} share the win: level on {points} and on every tiebreak.",
                    names=names,
                    points=points,
                )


def judge(entries: Sequence[Entry], rules: Rules | None = None) -> Result:
    """Score, check and rank the kingdoms of one game. An illegal kingdom is scored as it lies."""
    asked = rules or Rules()
    result = _with_verdicts(rank(entries, asked), asked)
    scores, names = [s.score for s in result.standings], [s.name for s in result.standings]
    notes = () if asked.size else size_notes(entries, scores, result.rules)
    return replace(result, notes=(*notes, *expansion_notes(entries, names, result.rules)))


def judge_briefly(entries: Sequence[Entry], rules: Rules) -> Result:
    """As `judge`, but several times quicker: it gives no notes, and need not give steps."""
    result = rank(entries, rules)
    built = [(standing.kingdom, standing.score.territories) for standing in result.standings]
    return result if plainly_legal(built, result.rules) else _with_verdicts(result, rules)


def rank(entries: Sequence[Entry], asked: Rules) -> Result:
    """Score and rank the kingdoms of one game, without checking them."""
    if not entries:
        raise InputError(msg("a game needs at least one kingdom"))
    check_kingdom_count(len(entries))
    rules = asked.sized_for([entry.kingdom for entry in entries])
    check_holdings(entries, rules)
    scores = score_table(entries, rules)
    rows = zip(entries, _names(entries), scores, places(scores, rules), strict=True)
    standings = tuple(Standing(*row, problems=(), steps=()) for row in rows)
    return Result(rules, standings, decider(scores, rules), notes=())


def unsure_notes(result: Result) -> Iterator[Message]:
    if unsure := [standing.name for standing in result.standings if not standing.sure]:
        yield msg("Not sure of {names}: compare the grid with the table.", names=all_of(unsure))


def _with_verdicts(ranked: Result, asked: Rules) -> Result:
    entries = [standing.entry for standing in ranked.standings]
    verdicts = check_kingdoms([entry.kingdom for entry in entries], ranked.rules)
    standings = (
        replace(
            standing,
            problems=tuple(qualified(p, standing.entry, entries, asked) for p in verdict.problems),
            steps=verdict.steps,
        )
        for standing, verdict in zip(ranked.standings, verdicts, strict=True)
    )
    return replace(ranked, standings=tuple(standings))


def _names(entries: Sequence[Entry]) -> Iterator[str]:
    return told_apart(entry.called(number) for number, entry in enumerate(entries, start=1))
