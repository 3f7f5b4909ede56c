"""A hint and a review, as text for people."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from companion import Game, Kingdom, Question
from companion.draft.watching.layouts import Arrangement, in_kingdom, kingdom_of
from companion.messages import about, all_of, msg, n_points
from companion.pieces.deck import domino_name
from companion.pieces.kingdom import place
from ui.cli.output.grid import AT_FAULT, NEW, numbered_grid
from ui.cli.output.report import OUTSIDE_KEY, print_questions
from ui.cli.output.terminal import Terminal
from ui.shared import coach_wording as words

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint
    from companion.coach.review.best import Best
    from companion.coach.review.review import KingdomReview, Review


def print_review(review: Review) -> None:
    terminal = Terminal()
    for reviewed in review.kingdoms:
        terminal.line(about(reviewed.standing.name, n_points(reviewed.total)), "bold")
        best, in_order = reviewed.best, reviewed.best_in_order
        if not best:
            terminal.remark(AT_FAULT, words.NOT_REVIEWED)
        elif not in_order or in_order.total < best.total:
            _comparison(terminal, reviewed, best)
        if in_order:
            _comparison(terminal, reviewed, in_order, in_order=True)
        if best and reviewed.share is not None:
            terminal.line(words.share_in_words(reviewed.share), "dim")
        _slips(terminal, reviewed)
        terminal.line()
    _running_scores(terminal, [each for each in review.kingdoms if any(each.running)])
    for note in review.notes:
        terminal.remark("-", note)


def _comparison(
    terminal: Terminal, reviewed: KingdomReview, best: Best, *, in_order: bool = False
) -> None:
    def grid(kingdom: Kingdom) -> Text:
        return numbered_grid(kingdom.filled, {})

    grids: dict[str, Text] = {about(words.BUILT, str(reviewed.total)): grid(reviewed.kingdom)}
    if best.total > reviewed.total:
        grids[about(words.best_caption(best), str(best.total))] = grid(best.kingdom)
    terminal.side_by_side(grids)
    terminal.line(words.verdict_on(reviewed.total, best, in_order=in_order))
    terminal.lines(difference.words for difference in best.differences)
    terminal.lines(words.about_search(reviewed.kingdom, reviewed.total, best))


def _slips(terminal: Terminal, reviewed: KingdomReview) -> None:
    def grid(before: Arrangement, domino: Arrangement) -> Text:
        after = {**before, **domino}
        marks = dict.fromkeys(in_kingdom(after, domino), NEW)
        return numbered_grid(kingdom_of(after).filled, marks)

    for at in reviewed.slips:
        turn, verdict = reviewed.turns[at], reviewed.verdicts[at]
        terminal.line()
        terminal.line(words.slip_title(turn, verdict), "bold")
        if round(verdict.placing_loss):
            before, better = turn.before or {}, verdict.situation.laid(verdict.best_placed.move)
            grids = grid(before, turn.laid), grid(before, better)
            terminal.side_by_side(dict(zip((words.PLACED, words.BETTER), grids, strict=True)))
        terminal.lines(loss.why for loss in verdict.losses)
    if summary := words.about_moves(reviewed):
        terminal.line()
        terminal.line(summary)
        terminal.line(words.SLIPS_JUDGED, "dim")


def _running_scores(terminal: Terminal, kingdoms: Sequence[KingdomReview]) -> None:
    if kingdoms:
        rounds = enumerate(zip(*(each.running for each in kingdoms), strict=True), start=1)
        terminal.table(
            [msg("Round"), *(each.standing.name for each in kingdoms)],
            [[at, *("?" if own is None else own for own in points)] for at, points in rounds],
        )
        terminal.line(words.RUNNING_CAPTION, "dim")


def print_hint(found: Hint, questions: Sequence[Question[Game]]) -> None:
    terminal, situation = Terminal(), found.situation
    if any(question.is_headline for question in questions):
        terminal.line(msg("There is no result yet."), "bold")
        print_questions(terminal, questions)
        return
    terminal.line(msg("A hint for {name}.", name=situation.own.name), "dim")
    if (kingdom := situation.own.kingdom) and found.placement:
        laid = dict(found.placement)
        new = laid | dict(filter(None, [found.thrown]))
        terminal.line(numbered_grid({**kingdom.filled, **new}, dict.fromkeys(new, NEW)))
        halves = (msg("{face} at {place}", face=half, place=place(c)) for c, half in laid.items())
        terminal.line(msg("Place {halves}.", halves=all_of(halves)), "bold")
    if found.thrown:
        cell, square = found.thrown
        throw = msg("Throw {token} onto {place}.", token=square.tokens[0].noun, place=place(cell))
        terminal.line(throw, "bold")
    if found.why_there:
        terminal.line(found.why_there)
    if any(min(cell) < 0 for cell, _ in found.placement or ()):
        terminal.line(OUTSIDE_KEY, "dim")
    if found.slot is not None and found.why_that:
        pick = situation.line[found.slot]
        words = msg("Pick {label}: {faces}.", label=pick.label, faces=domino_name(*pick.halves))
        terminal.line(words, "bold")
        terminal.line(found.why_that)
    print_questions(terminal, questions)
    for note in found.notes:
        terminal.remark("-", note)
