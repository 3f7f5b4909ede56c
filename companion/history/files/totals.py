"""Makes games of the totals that a sheet or a play log has."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from companion.history.game import MAX_NOTE_LENGTH, SavedGame, with_most_points
from companion.messages import Message, plural
from companion.players import tidy_name
from companion.rules.rules import Rules


def game_of_totals(
    totals: Sequence[tuple[str, int]],
    rules: Rules,
    played_at: datetime,
    winners: Collection[str],
    note: str,
    number: int,
) -> SavedGame:
    """Make a game in which `winners` only break a tie. A long note is cut."""
    best = [name for name in with_most_points(totals) if name in winners]
    game = SavedGame.of_totals(totals, rules, played_at, best)
    return replace(game, note=tidy_name(note)[:MAX_NOTE_LENGTH].rstrip(), id=number)


def is_overruled(totals: Sequence[tuple[str, int]], winners: Collection[str]) -> bool:
    """Tell whether a file names a winner who lacks the most points."""
    return not set(winners) <= set(with_most_points(totals))


def overruled_remark(count: int) -> Message:
    return plural(
        "In {count} game, the winner in the file lacks the most points. The points count.",
        "In {count} games, the winner in the file lacks the most points. The points count.",
        count,
    )


def other_titles_remark(count: int) -> Message:
    return plural(
        "{count} play of another board game is left out.",
        "{count} plays of other board games are left out.",
        count,
    )
