"""A review, as text for people."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from companion import Kingdom
from companion.messages import msg, n_points
from companion.watching.layouts import Layout, in_kingdom, kingdom_of
from ui.cli.output.grid import AT_FAULT, NEW, numbered_grid
from ui.cli.output.terminal import Terminal
from ui.shared import coach_wording as words
from ui.shared.wording import about

if TYPE_CHECKING:
    from companion.coach.review.best import Best
    from companion.coach.review.review import KingdomReview, Review
    from companion.coach.review.slips import Slip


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
        if reviewed.share is not None:
            terminal.line(words.share_in_words(reviewed.share), "dim")
        if reviewed.slips is not None:
            _slips(terminal, reviewed.slips)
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
    terminal.lines(words.about_discards(reviewed.kingdom, best))


def _slips(terminal: Terminal, slips: Sequence[Slip]) -> None:
    def grid(before: Layout, domino: Layout) -> Text:
        after = {**before, **domino}
        marks = dict.fromkeys(in_kingdom(after, domino), NEW)
        return numbered_grid(kingdom_of(after).filled, marks)

    for slip in slips:
        terminal.line()
        terminal.line(words.slip_title(slip), "bold")
        played, better = grid(slip.before, slip.played), grid(slip.before, slip.better)
        terminal.side_by_side({words.PLACED: played, words.BETTER: better})
        terminal.line(slip.why)
    terminal.line(words.SLIPS_JUDGED if slips else words.NO_SLIP, "dim")


def _running_scores(terminal: Terminal, kingdoms: Sequence[KingdomReview]) -> None:
    if kingdoms:
        rounds = enumerate(zip(*(each.running for each in kingdoms), strict=True), start=1)
        terminal.table(
            [msg("Round"), *(each.standing.name for each in kingdoms)],
            [[at, *("?" if own is None else own for own in points)] for at, points in rounds],
        )
        terminal.line(words.RUNNING_CAPTION, "dim")
