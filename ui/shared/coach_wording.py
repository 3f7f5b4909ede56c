"""The coach's findings in sentences, for every interface."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion import Kingdom
from companion.history.records import Profile
from companion.messages import Message, joined, msg, n_points, paragraph, plural
from companion.pieces.deck import domino_name
from ui.shared.wording import one_decimal, percent

if TYPE_CHECKING:
    from companion.coach.review.best import Best
    from companion.coach.review.review import KingdomReview
    from companion.coach.review.turns import PastTurn
    from companion.coach.review.verdict import Verdict

BUILT, PLACED, BETTER = msg("Your kingdom"), msg("Placed"), msg("Better")
RUNNING_CAPTION = msg("The points after each round, without bonuses.")
NOT_REVIEWED = msg("This kingdom breaks a rule, so it is not reviewed.")
SHARE_TITLE = msg("How well the land was joined")
VALUES_EXPLAINED = msg("Each figure is how far ahead or behind that move is likely to finish.")
OUT_OF_TIME = msg("The time ran out before the coach came to this move.")
NOT_JUDGED = msg("The app did not see enough of this move to judge it.")
SLIPS_JUDGED = msg("The coach looks only at what you could know at the time.")
_NOTHING = 0.05
"""A loss that no figure would show."""


def best_caption(best: Best) -> Message:
    return msg("The best kingdom") if best.proven else msg("A better kingdom")


def verdict_on(total: int, best: Best, *, in_order: bool = False) -> Message:
    points = n_points(best.total)
    if best.total == total:
        if best.proven:
            return msg("Perfect! No kingdom of these dominoes scores more.")
        if best.is_cut_short:
            return msg("The time ran out before the coach found a better kingdom.")
        return msg("Well built! The coach found nothing better.")
    if in_order and best.proven:
        return msg(
            "Placed in the same order, these dominoes can score {points} at best.", points=points
        )
    if in_order:
        return msg(
            "Placed in the same order, these dominoes could score {points} or more.", points=points
        )
    if best.proven:
        return msg("The best kingdom of these dominoes scores {points}.", points=points)
    return msg("These dominoes could score at least {points}.", points=points)


def about_search(own: Kingdom, total: int, best: Best) -> Iterator[Message]:
    if best.is_cut_short and best.total > total:
        yield msg("The time ran out, so there may be a better kingdom still.")
    if (count := (len(best.kingdom.squares) - len(own.squares)) // 2) > 0:
        yield plural(
            "That kingdom has room for one more of the dominoes that were taken.",
            "That kingdom has room for {count} more of the dominoes that were taken.",
            count,
        )


def share_in_words(share: float) -> Message:
    return msg(
        "If all squares of each terrain were joined, they would score the most. This"
        " kingdom has {share} of that.",
        share=percent(share),
    )


def short_share(share: float) -> Message:
    return msg("Well joined: {share}", share=percent(share))


def share_caption(profile: Profile) -> Message:
    return plural(
        "For their latest kingdom. At 100%, all squares of each terrain are joined.",
        "For their latest {count} kingdoms. At 100%, all squares of each terrain are joined.",
        profile.terrain_games,
    )


def slip_title(turn: PastTurn, verdict: Verdict) -> Message:
    """In a duel, a round has two turns, so the domino is named too."""
    when = msg("Round {number}", number=turn.round)
    where = joined(", ", [when, domino_name(*turn.domino.halves)]) if turn.domino else when
    return joined(". ", [where, headline(verdict)])


def headline(verdict: Verdict) -> Message:
    if verdict.is_slip:
        return msg("A slip: about {points} lost", points=n_points(round(verdict.loss)))
    if verdict.is_forced:
        return msg("There was no other move")
    return msg("The best move") if verdict.loss < _NOTHING else msg("A good move")


def lead(value: float) -> Message:
    return joined("", ["+" if round(value, 1) >= 0 else "-", one_decimal(abs(value))])


def where_to_look(verdict: Verdict) -> Message:
    if verdict.placing_loss > verdict.loss / 2:
        return msg("Look for a better place.")
    return msg("Look for a better pick.")


def about_moves(reviewed: KingdomReview) -> Message | None:
    """Praise only what was judged."""
    judged, slips = reviewed.choices, reviewed.slips
    lost = sum(round(reviewed.verdicts[at].loss) for at in slips)
    placing = sum(round(reviewed.verdicts[at].placing_loss) for at in slips)
    good = plural(
        "Good moves: {good} of {count} that was judged.",
        "Good moves: {good} of the {count} that were judged.",
        judged,
        good=judged - len(slips),
    )
    cost = plural(
        "{count} slip cost about {points}: {placing} in placing, and {picking} in picking.",
        "{count} slips cost about {points}: {placing} in placing, and {picking} in picking.",
        len(slips),
        points=n_points(lost),
        placing=placing,
        picking=lost - placing,
    )
    rest = plural(
        "The time ran out before {count} move was judged.",
        "The time ran out before {count} moves were judged.",
        reviewed.unjudged,
    )
    said = good if judged else None, cost if slips else None, rest if reviewed.unjudged else None
    return paragraph(*said) if any(said) else None
