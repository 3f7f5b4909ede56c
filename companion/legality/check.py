"""The referee. A kingdom is legal when some history of play could have built it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from companion.legality import explain_deck
from companion.legality.connection import Connections, Step
from companion.legality.explain_connection import connection_problems
from companion.legality.problems import Problem, ProblemKind, castle_problems, fits, size_problems
from companion.legality.shares import TOO_MANY_FROM_ONE_BOX, DeckShares
from companion.legality.tokens import token_problems
from companion.messages import paragraph
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import Rules
from companion.search.cuts import Cut, Cuts, SearchTooLongError
from companion.search.sharing import Shares, overdraw_box, share_box
from companion.search.stock import Stock, Tally, stock_of

_CUTS_TO_COMPARE = 200


@dataclass(frozen=True)
class Verdict:
    problems: tuple[Problem, ...]
    steps: tuple[Step, ...]
    """For a legal kingdom, one way to build it."""


@dataclass(frozen=True)
class _Case:
    """A kingdom that, taken alone, can be cut into the dominoes of the box."""

    cuts: Cuts
    connections: Connections
    shares: DeckShares

    @property
    def kingdom(self) -> Kingdom:
        return self.connections.kingdom

    @cached_property
    def connected(self) -> list[Tally]:
        """The sets of dominoes that could have been placed in order."""
        return [
            used for used, cuts in self.cuts.by_dominoes.items() if cuts & self.connections.legal
        ]

    @cached_property
    def drafted(self) -> list[Tally]:
        """Those of them that take no more from any deck than a player gets."""
        return [used for used in self.connected if not self.shares.excess(used)]

    @property
    def options(self) -> list[Tally]:
        """The sets that it may claim from the box. An illegal kingdom still takes one."""
        return self.drafted or self.connected or list(self.cuts.by_dominoes)

    def example(self, used: Tally) -> Cut:
        cuts = self.cuts.by_dominoes[used]
        return next(self.cuts.among(cuts & self.connections.legal or cuts))

    def with_removal(self, problem: Problem) -> Problem:
        """Add how to mend a problem of size: lift the fewest dominoes that hold its squares."""
        outside = set(problem.squares)
        if problem.kind is not ProblemKind.SIZE or not outside <= self.kingdom.squares.keys():
            return problem
        in_stock = sum(self.cuts.by_dominoes.values())
        cuts = self.cuts.among(in_stock & self.connections.legal or in_stock)
        removals = (
            tuple(sorted(cell for pair in cut if outside.intersection(pair) for cell in pair))
            for cut in islice(cuts, _CUTS_TO_COMPARE)
        )
        return replace(problem, removals=(min(removals, key=len),))


def check_kingdoms(kingdoms: Sequence[Kingdom], rules: Rules) -> list[Verdict]:
    """Rule on the kingdoms of one game."""
    stock = stock_of(rules.deck)
    problems = [[*castle_problems(k), *size_problems(k, rules.side)] for k in kingdoms]
    cases: dict[int, _Case] = {}
    for index, kingdom in enumerate(kingdoms):
        if isinstance(outcome := _cut(kingdom, rules, stock), _Case):
            cases[index] = outcome
            problems[index] = list(map(outcome.with_removal, problems[index]))
        else:
            advice = explain_deck.about_the_deck(kingdom, rules)
            problems[index] += (replace(p, message=paragraph(p.message, advice)) for p in outcome)
    shares, for_the_box = _share(cases, stock), cases
    if shares is None and any(kingdom.dominoes for kingdom in kingdoms):
        # Seams alone show only that two boxes were mixed, which is no player's fault.
        for_the_box = {index: _without_seams(case, rules, stock) for index, case in cases.items()}
    if shares is None and (for_the_box is cases or _share(for_the_box, stock) is None):
        for index, problem in _shortages(for_the_box, stock, rules.boxes):
            problems[index].append(problem)
    elif rules.decks[1:] and not _can_be_dealt(for_the_box):
        for index in cases:
            problems[index].append(Problem.at(ProblemKind.DECK, (), TOO_MANY_FROM_ONE_BOX))
    for index, problem in token_problems(kingdoms, rules):
        problems[index].append(problem)

    steps: dict[int, tuple[Step, ...]] = {}
    for index, case in cases.items():
        if not case.connected:
            in_stock = sum(case.cuts.by_dominoes.values())
            problems[index] += connection_problems(case.connections, in_stock)
        elif not case.drafted:
            closest = case.example(min(case.connected, key=case.shares.excess))
            problems[index].append(case.shares.problem(case.cuts, closest))
        elif not problems[index]:
            used = shares[index] if shares else case.drafted[0]
            steps[index] = case.connections.steps(case.example(used))
    return [Verdict(tuple(found), steps.get(index, ())) for index, found in enumerate(problems)]


def _cut(kingdom: Kingdom, rules: Rules, stock: Stock) -> _Case | list[Problem]:
    if faults := explain_deck.plain_deck_problems(kingdom, stock, rules.boxes):
        return faults
    try:
        # One that is too large is illegal anyway, so the search for its other faults may give up.
        cuts = Cuts(kingdom, stock, limited=not fits(kingdom, rules.side))
    except SearchTooLongError:
        return []
    if cuts.by_dominoes:
        shares = DeckShares(rules.decks, rules.dominoes_each, stock)
        return _Case(cuts, Connections(kingdom, cuts), shares)
    return list(explain_deck.overdraft_problems(cuts, stock, rules.boxes))


def _without_seams(case: _Case, rules: Rules, stock: Stock) -> _Case:
    outcome = _cut(Kingdom(case.kingdom.rows), rules, stock)
    return outcome if isinstance(outcome, _Case) else case


def _share(cases: Mapping[int, _Case], stock: Stock) -> Shares | None:
    kingdoms = (case.kingdom for case in cases.values())
    if stock.lacking(square for kingdom in kingdoms for square in kingdom.squares.values()):
        return None
    return share_box({index: case.options for index, case in cases.items()}, stock)


def _can_be_dealt(cases: Mapping[int, _Case]) -> bool:
    """Tell whether the kingdoms can all have had their share of each deck. If in doubt, yes."""
    options = {index: case.drafted for index, case in cases.items() if case.drafted}
    if not options:
        return True
    try:
        return cases[min(options)].shares.deal(options) is not None
    except SearchTooLongError:
        return True


def _shortages(
    cases: Mapping[int, _Case], stock: Stock, boxes: int
) -> Iterator[tuple[int, Problem]]:
    """One problem for each kingdom that has a domino of which the box is short."""
    shares = overdraw_box({index: case.options for index, case in cases.items()}, stock)
    short = stock.overdrawn(sum(shares.values()))
    cuts = {index: case.example(shares[index]) for index, case in cases.items()}
    blamed: set[int] = set()
    for design in short:
        users = {index: cases[index].cuts.cells_of(design, cut) for index, cut in cuts.items()}
        count = sum(map(len, users.values())) // 2
        message = explain_deck.shortage(count, stock.copies[design], len(short) - 1, boxes)
        for index, cells in users.items():
            if cells and index not in blamed:
                blamed.add(index)
                yield index, Problem.at(ProblemKind.DECK, cells, message)
