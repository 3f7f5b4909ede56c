"""Judges a game under each answer to its questions, to find what its result really rests on."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from companion.game.unknowns import about_boxes, unknowns
from companion.legality.problems import ProblemKind
from companion.questions import Question, QuestionKind, Stake, weighed, worth_asking
from companion.scoring.result import Result, Standing

if TYPE_CHECKING:
    from companion.game.game import Game

_Faults: TypeAlias = frozenset[tuple[int, ProblemKind]]
"""Each with its seat."""

_ABOUT_SQUARES = QuestionKind.READING, QuestionKind.STRAY, QuestionKind.SQUARE
_MOST_CHECKS = 20
"""Of answers, since each takes a search. Any further question is taken to change a verdict."""


def result_of(game: Game) -> Result:
    """The game's result, with the questions that matter, and no accusation that one could lift."""
    faults, questions = _faults_of(game), weighed(game, unknowns(game), _outcome)
    certain, checks = set(faults), 0
    for at, question in enumerate(questions):
        if question.kind not in (*_ABOUT_SQUARES, QuestionKind.SIZE):
            continue
        checks += len(question.answers) - 1
        if (
            question.kind is QuestionKind.READING
            or not question.answers[1:]
            or checks > _MOST_CHECKS
        ):
            others = [_unless_misread(faults, question.seat)]
        else:
            others = _faults_by_answer(game, question, faults)
        certain.intersection_update(*others)
        if checks > _MOST_CHECKS or any(other != faults for other in others):
            questions[at] = replace(question, stake=max(question.stake, Stake.VERDICT))

    # No table has dominoes that its box lacks, so a photo that shows some is in doubt.
    overdrawn = [seat for seat in game.counted if (seat.id, ProblemKind.DECK) in certain]
    if unchecked := [seat for seat in overdrawn if seat.looks and not seat.vouched]:
        # A correction of one kingdom can be what leaves too little for another.
        unchecked += [
            s for s in game.counted if s.was_misread and not s.vouched and s not in unchecked
        ]
        questions.insert(0, about_boxes(game, unchecked))
        for seat in unchecked:
            certain &= _unless_misread(faults, seat.id)

    def as_certain(standing: Standing) -> Standing:
        problems = tuple(p for p in standing.problems if (standing.seat, p.kind) in certain)
        sure = standing.sure and game.seat(standing.seat) not in unchecked
        legal = None if standing.problems and not problems else standing.legal
        return replace(
            standing, entry=replace(standing.entry, sure=sure), problems=problems, legal=legal
        )

    standings = tuple(map(as_certain, game.as_it_lies.standings))
    return replace(game.as_it_lies, standings=standings, questions=worth_asking(questions))


def _outcome(game: Game) -> Mapping[Stake, Hashable]:
    standings = game.ranked.standings if game.entries else ()
    return {
        Stake.DETAILS: tuple(each.score.total for each in standings),
        Stake.PLACES: tuple((each.seat, each.place) for each in standings),
    }


def _faults_of(game: Game) -> _Faults:
    return frozenset((s.seat, p.kind) for s in game.as_it_lies.standings for p in s.problems)


def _faults_by_answer(game: Game, question: Question[Game], faults: _Faults) -> list[_Faults]:
    """The faults under the less likely answers, apart from those that no box could have made."""
    games = (answer.apply(game) for answer in question.answers[1:])
    found = (_faults_of(each) for each in games if each.entries)
    return [own for own in found if all(kind is not ProblemKind.DECK for _, kind in own - faults)]


def _unless_misread(faults: _Faults, seat_id: int | None) -> _Faults:
    """The faults that stand whatever one kingdom really is. It shares the box with all others."""
    return frozenset(
        (seat, kind) for seat, kind in faults if seat != seat_id and kind is not ProblemKind.DECK
    )
