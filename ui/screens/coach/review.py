"""The review: one player's kingdom beside the best that their dominoes could have made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion import Kingdom, Result
from companion.draft.log import Draft
from companion.kingdom import bounds
from companion.messages import msg
from ui.screens.coach.running import running_scores
from ui.screens.coach.slips import slips_card
from ui.screens.context import View
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.state import pages
from ui.state.actions.coach import CoachActions
from ui.view.boxes import Part, card, column, grid, masonry, notice, present, row
from ui.view.controls import button, choice, tappable
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Box, Button, Meter, Text
from ui.view.pieces import player_chip
from ui.view.scaffolds import MARGIN, page
from ui.view.text import heading, hint, icon

if TYPE_CHECKING:
    from companion.coach.review.best import Best
    from companion.coach.review.differences import Difference, Scoring
    from companion.coach.review.review import KingdomReview


def review_button(coach: CoachActions, result: Result, draft: Draft | None) -> Button:
    ask = partial(coach.review, result, draft)
    return button("review", msg("What could we have scored?"), ask, "bulb")


def reviewed(view: View, here: pages.Reviewed) -> Box:
    kingdoms = here.review.kingdoms
    own = kingdoms[here.shown]

    def chip(at: int, each: KingdomReview) -> Button:
        show, standing = partial(view.navigator.choose, shown=at, lit=0), each.standing
        chosen = at == here.shown
        return player_chip(f"player:{at}", standing.colour, standing.name, show, chosen=chosen)

    chips = [chip(at, each) for at, each in enumerate(kingdoms)]
    in_play = present([running_scores(kingdoms, here.shown), slips_card(view, own)])
    cards = _comparison(view, here, own), column(*in_play, gap=MARGIN) if in_play else None
    return page(
        view,
        msg("Review"),
        len(chips) > 1 and grid(min(len(chips), 4), chips, gap=6),
        *(notice("question", note) for note in here.review.notes),
        masonry(view.card_columns, cards),
        widest=1000 if in_play else 600,
    )


def _comparison(view: View, here: pages.Reviewed, own: KingdomReview) -> Box:
    in_order = here.in_order and own.best_in_order is not None
    if not (best := own.best_in_order if in_order else own.best):
        return card(notice("warning", words.NOT_REVIEWED), _share(own))

    def choose_order(chosen: bool) -> None:
        view.navigator.choose(in_order=chosen, lit=0)

    orders = {False: msg("Any order"), True: msg("As taken")}
    lit = best.differences[here.lit] if here.lit is not None and best.differences else None
    return card(
        own.best_in_order is not None and choice("in-order", orders, in_order, choose_order),
        heading(words.verdict_on(own.total, best, in_order=in_order)),
        _both_kingdoms(view, own, best, lit),
        *(_difference(view, at, each, lit) for at, each in enumerate(best.differences)),
        *map(hint, words.about_discards(own.kingdom, best)),
        _share(own),
    )


def _both_kingdoms(view: View, own: KingdomReview, best: Best, lit: Difference | None) -> Box:
    height = min(150 if view.compact and not view.landscape else 220, view.height * 0.5)

    def shown(caption: str, total: int, kingdom: Kingdom, scorings: Sequence[Scoring]) -> Box:
        marks = Marks(
            lit=[cell for each in scorings for cell in each.cells],
            points={min(each.cells): each.points for each in scorings},
        )
        faces, colour = kingdom.filled, own.standing.colour
        points = Text(str(total), size=22, bold=True, snug=True)
        return column(
            row(Text(caption, bold=True, snug=True), points),
            Tiles(*bounds(faces), faces=faces, castle=colour, marks=marks).high(height),
            gap=2,
        )

    built = shown(words.BUILT, own.total, own.kingdom, lit.own if lit else ())
    if best.total == own.total:
        return built
    better = shown(words.best_caption(best), best.total, best.kingdom, lit.better if lit else ())
    return row(built, better, gap=10, align="bottom")


def _difference(view: View, at: int, difference: Difference, lit: Difference | None) -> Part:
    if not difference.better:
        return row(Text(difference.words), pad=(10, 2))
    is_lit = difference is lit
    light = partial(view.navigator.choose, lit=None if is_lit else at)
    parts = Text(difference.words, bold=is_lit), icon("eye", 20)
    shown = tappable(f"difference:{at}", light, *parts, pad=(10, 4), chosen=is_lit)
    return shown.filled(theme.GOLD if is_lit else theme.PAGE, radius=12)


def _share(own: KingdomReview) -> Part:
    if own.share is None:
        return None
    return column(Meter(own.share, theme.GOOD), hint(words.share_in_words(own.share)), gap=4)
