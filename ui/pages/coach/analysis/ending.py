"""The last step of a review: a finished kingdom, and the best that its dominoes could make."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.messages import about, msg
from companion.pieces.kingdom import bounds
from ui.session import View
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.view.controls import choice, tappable
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Action, Meter, Text
from ui.view.parts import Part, column, heading, hint, icon, notice, row

if TYPE_CHECKING:
    from companion.coach.review.best import Best
    from companion.coach.review.differences import Difference
    from companion.coach.review.review import KingdomReview


@dataclass(frozen=True)
class Ending:
    """What is chosen there. The page in view keeps it, as its `ending`."""

    shows_best: bool = False
    in_order: bool = False
    lit: int | None = None
    """The index of the difference whose territories are outlined."""

    def board(self, own: KingdomReview) -> Tiles:
        best, lit = self._best(own), self._lit(own)
        is_better = best and self.shows_best
        faces = (best.kingdom if best and is_better else own.kingdom).filled
        scorings = () if not lit else lit.better if is_better else lit.own
        marks = Marks(
            territories=[each.cells for each in scorings],
            labels={min(each.cells): str(each.points) for each in scorings},
        )
        return Tiles(*bounds(faces), faces=faces, castle=own.standing.colour, marks=marks)

    def parts(self, view: View, own: KingdomReview) -> Iterator[Part]:
        if not (best := self._best(own)):
            yield notice("warning", words.NOT_REVIEWED)
            return

        def choose(**changes: Any) -> None:
            view.navigator.choose(ending=replace(self, **changes))

        if best.total > own.total:
            kingdoms = {
                False: about(words.BUILT, str(own.total)),
                True: about(words.best_caption(best), str(best.total)),
            }
            yield choice("best", kingdoms, self.shows_best, lambda on: choose(shows_best=on))
        yield heading(words.verdict_on(own.total, best, in_order=best is own.best_in_order))
        for at, each in enumerate(best.differences):
            yield _difference(
                at, each, at == self.lit, partial(choose, lit=None if at == self.lit else at)
            )
        yield from map(hint, words.about_search(own.kingdom, own.total, best))
        if own.best_in_order:
            orders = {False: msg("In any order"), True: msg("In your order")}
            yield choice(
                "in-order", orders, self.in_order, lambda on: choose(in_order=on, lit=None)
            )
        if own.share is not None and not self.shows_best:
            yield column(Meter(own.share, theme.GOOD), hint(words.share_in_words(own.share)), gap=4)

    def _best(self, own: KingdomReview) -> Best | None:
        return (own.best_in_order if self.in_order else None) or own.best

    def _lit(self, own: KingdomReview) -> Difference | None:
        best = self._best(own)
        return best.differences[self.lit] if best and self.lit is not None else None


def _difference(at: int, difference: Difference, is_lit: bool, light: Action) -> Part:
    if not difference.better:
        return row(Text(difference.words), pad=(10, 2))
    parts = Text(difference.words, bold=is_lit), icon("eye", 20)
    shown = tappable(f"difference:{at}", light, *parts, pad=(10, 4), chosen=is_lit)
    return shown.filled(theme.GOLD if is_lit else theme.CARD, radius=12)
