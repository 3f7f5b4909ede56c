"""The coach's findings in sentences, for every interface."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion import Kingdom
from companion.history.records import Profile
from companion.messages import Message, msg, n_points, plural
from ui.shared.wording import percent

if TYPE_CHECKING:
    from companion.coach.review.best import Best
    from companion.coach.review.slips import Slip

BUILT, PLACED, BETTER = msg("Built"), msg("Placed"), msg("Better")
RUNNING_CAPTION = msg("The points of the land with each round's dominoes, without bonuses.")
NOT_REVIEWED = msg("This kingdom breaks a rule, so it is not reviewed.")
SHARE_TITLE = msg("Making the most of it")
NO_SLIP = msg("No placement that is known cost much. Well played!")
SLIPS_JUDGED = msg("Each is judged by what could be known at the time.")


def best_caption(best: Best) -> Message:
    return msg("The best") if best.proven else msg("At least")


def verdict_on(total: int, best: Best, *, in_order: bool = False) -> Message:
    points = n_points(best.total)
    if best.total == total:
        if best.proven:
            return msg("Perfect! No kingdom of these dominoes scores more.")
        return msg("Well built! The coach found nothing better.")
    if in_order and best.proven:
        return msg("In the order taken, the best kingdom scores {points}.", points=points)
    if in_order:
        return msg("In the order taken, they could score at least {points}.", points=points)
    if best.proven:
        return msg("The best kingdom of these dominoes scores {points}.", points=points)
    return msg("These dominoes could score at least {points}.", points=points)


def about_discards(own: Kingdom, best: Best) -> Iterator[Message]:
    if (count := (len(best.kingdom.squares) - len(own.squares)) // 2) > 0:
        yield plural(
            "That kingdom has room for one more of the dominoes that were taken.",
            "That kingdom has room for {count} more of the dominoes that were taken.",
            count,
        )


def share_in_words(share: float) -> Message:
    return msg("Its land scores {share} of the most that it could.", share=percent(share))


def short_share(share: float) -> Message:
    return msg("{share} of the most", share=percent(share))


def share_caption(profile: Profile) -> Message:
    return plural(
        "The land of their latest kingdom scored so much of the most that it could.",
        "The land of their latest {count} kingdoms scored so much of the most that it could.",
        profile.terrain_games,
    )


def slip_title(slip: Slip) -> Message:
    return msg(
        "The domino of round {round}: about {points} lost",
        round=slip.round,
        points=n_points(round(slip.cost)),
    )
