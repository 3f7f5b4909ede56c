"""The review of one game, which runs all of its searches by turns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat

from companion.coach.review.best import Best, BestSoFar
from companion.coach.review.searches import in_any_order, in_order
from companion.coach.review.turns import PastTurn, Replay
from companion.coach.review.verdict import Verdict, judge_move
from companion.coach.scope import as_coached, as_counted, left_out
from companion.coach.thinking import JUDGING_SECONDS, REVIEW_SECONDS, Thinking, Timer
from companion.draft.audit import compare, drafted_player
from companion.draft.log import Draft
from companion.draft.watching.memory import known, steps_of, taken_by
from companion.messages import Message
from companion.pieces.deck import Halves
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import Rules
from companion.scoring.bound import share_of_bound
from companion.scoring.result import Result, Standing
from companion.scoring.score import score_kingdom


@dataclass(frozen=True)
class KingdomReview:
    standing: Standing
    kingdom: Kingdom
    """As the coach counts it."""
    total: int
    share: float | None = None
    """Of the bound of its own squares, without bonuses."""
    best: Best | None = None
    """In any order. None for an illegal kingdom."""
    best_in_order: Best | None = None
    """Where every pick was tracked."""
    running: Sequence[int | None] = ()
    """For each round, the points of its territories with that round's dominoes, if known."""
    turns: Sequence[PastTurn] = ()
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    """By the index of a turn."""
    softening: float = 1
    """The share of each placement's loss that its verdict counts."""
    is_coach: bool = False

    @property
    def slips(self) -> list[int]:
        """The indices of those turns."""
        return [at for at, verdict in sorted(self.verdicts.items()) if verdict.is_slip]

    @property
    def choices(self) -> int:
        """In how many of the judged turns there was more than one move."""
        return sum(not verdict.is_forced for verdict in self.verdicts.values())

    @property
    def unjudged(self) -> int:
        """How many turns could have been judged, if the time had not run out."""
        return sum(bool(turn.situation) for turn in self.turns) - len(self.verdicts)

    @property
    def accuracy(self) -> float | None:
        """The share of those choices that were no slip."""
        return 1 - len(self.slips) / self.choices if self.choices else None


@dataclass(frozen=True)
class Review:
    rules: Rules
    kingdoms: tuple[KingdomReview, ...]
    """In the order of the result's standings."""
    notes: tuple[Message, ...]

    @property
    def is_cut_short(self) -> bool:
        bests = (best for own in self.kingdoms for best in (own.best, own.best_in_order) if best)
        return any(own.unjudged for own in self.kingdoms) or any(b.is_cut_short for b in bests)


def review(
    result: Result, draft: Draft | None = None, seconds: float | None = None, patience: int = 1
) -> Thinking[Review]:
    """Review a finished game, in at most `seconds` in all, or `patience` times the usual time."""
    rules, standings = as_coached(result.rules), result.standings
    draft = replace(draft, rules=rules) if draft and _can_replay(draft, rules) else None
    for_best, for_moves = REVIEW_SECONDS[rules.side], JUDGING_SECONDS[rules.side] if draft else 0
    scale = seconds / (for_best + for_moves) if seconds else len(standings) * patience
    timer, studies = Timer(for_moves * scale), list[_Study]()
    tracked = _tracked_in(draft, standings) if draft else repeat(_Tracked())
    for standing, own in zip(standings, tracked, strict=False):
        studies.append(_Study(standing, own, rules))
        yield 0

    # A slow device should get to the people's moves at least.
    people, coaches = (
        _by_turns([each.judge_moves() for each in studies if each.is_coach == is_coach])
        for is_coach in (False, True)
    )
    share = for_moves / (for_best + for_moves)
    yield from (used * share for used in timer.limit(chain(people, coaches)))
    searches = _by_turns([each for study in studies for each in study.searches()])
    yield from (share + used * (1 - share) for used in Timer(for_best * scale).limit(searches))
    notes = *(each.message for each in result.questions), *left_out(result.rules)
    return Review(rules, tuple(study.so_far() for study in studies), notes)


def _can_replay(draft: Draft, rules: Rules) -> bool:
    """Whether the game was scored with the dominoes and the size that it was drafted with."""
    return draft.rules.deck == rules.deck and draft.rules.side == rules.side


def _by_turns(work: Sequence[Iterator[object]]) -> Iterator[None]:
    searches = list(work)
    while searches:
        if next(search := searches.pop(0), search) is not search:
            searches.append(search)
        yield None


@dataclass(frozen=True)
class _Tracked:
    dominoes: Sequence[Halves] = ()
    """In the order taken. Empty unless all are known, and agree with the kingdom."""
    running: Sequence[int | None] = ()
    turns: Sequence[PastTurn] = ()
    is_coach: bool = False


def _tracked_in(draft: Draft, standings: Sequence[Standing]) -> Iterator[_Tracked]:
    players = [(drafted_player(draft, each.name, each.colour), each) for each in standings]
    replay = Replay(draft, {at: own.kingdom for at, own in players if at is not None and own.legal})
    for player, standing in players:
        yield _Tracked() if player is None else _tracked(standing, draft, replay, player)


def _tracked(standing: Standing, draft: Draft, replay: Replay, player: int) -> _Tracked:
    turns, schedule = replay.turns_of(player), draft.position.schedule
    if not draft.position.finished:
        return _Tracked(turns=turns)
    running: Sequence[int | None]
    if draft.rules.box.throws_tokens:
        running = ()
    elif retraced := replay.retraced.get(player):
        running = retraced.points[schedule.kings_each - 1 :: schedule.kings_each]
    else:
        running = [_points_seen(draft, player, at + 1) for at in range(schedule.rounds)]
    compared = standing.legal and compare(standing.kingdom, draft, player)
    agrees = compared and not compared.never_taken and not compared.untracked
    dominoes = [each.halves for each in known(taken_by(draft, player))] if agrees else []
    return _Tracked(dominoes, running, turns, player in draft.coaches)


def _points_seen(draft: Draft, player: int, round_: int) -> int | None:
    step, lines = steps_of(draft, round_)[player], draft.position.past
    has_guesses = any(slot.is_guess for slot in lines[round_ - 1])
    return step.points if step and step.new and not has_guesses else None


class _Study:
    """The searches for one kingdom, and what they have found."""

    def __init__(self, standing: Standing, tracked: _Tracked, rules: Rules) -> None:
        self._standing, self._tracked, self._rules = standing, tracked, rules
        self._kingdom = kingdom = as_counted(standing.kingdom, rules)
        self.is_coach = tracked.is_coach
        self._verdicts: dict[int, Verdict] = {}
        self._any_order = self._in_order = None
        if standing.legal:
            self._dominoes = tracked.dominoes or _dominoes_in(kingdom, standing)
            self._any_order = BestSoFar(kingdom, self._dominoes, rules)
            self._in_order = BestSoFar(kingdom, self._dominoes, rules) if tracked.dominoes else None

    def judge_moves(self) -> Iterator[None]:
        for at, turn in enumerate(self._tracked.turns):
            if turn.situation and turn.move:
                self._verdicts[at] = yield from judge_move(turn.situation, turn.move)

    def searches(self) -> Iterator[Iterator[object]]:
        if self._any_order:
            yield self._any_order.improve(in_any_order(self._dominoes, self._rules))
        if self._in_order:
            yield self._in_order.improve(in_order(self._dominoes, self._rules))

    def so_far(self) -> KingdomReview:
        if self._any_order and self._in_order:
            self._any_order.offer(self._in_order.kingdom)
        best = self._any_order.best() if self._any_order else None
        total = score_kingdom(self._kingdom, self._rules).total
        # Each loss counts on dominoes that may come. Together they cannot exceed what did come.
        lost = sum(verdict.placing_loss for verdict in self._verdicts.values())
        is_too_much = best and lost > best.total - total and not best.is_cut_short
        softening = (best.total - total) / lost if best and is_too_much else 1
        return KingdomReview(
            self._standing,
            self._kingdom,
            total,
            share_of_bound(self._standing.kingdom),
            best,
            self._in_order.best() if self._in_order else None,
            self._tracked.running,
            self._tracked.turns,
            {at: verdict.softened(softening) for at, verdict in self._verdicts.items()},
            softening,
            self.is_coach,
        )


def _dominoes_in(kingdom: Kingdom, standing: Standing) -> list[Halves]:
    """By the cut that the referee found, which one box allows beside the other kingdoms."""
    pairs = (step.cells for step in standing.steps)
    return [(kingdom.squares[a].as_printed, kingdom.squares[b].as_printed) for a, b in pairs]
