"""What a player brings to the scoring."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import InputError
from companion.expansions.holdings import Holdings
from companion.kingdom import Kingdom
from companion.rules import Rules
from companion.squares import Colour

MAX_KINGDOMS = 8


@dataclass(frozen=True)
class Entry:
    kingdom: Kingdom
    name: str | None = None
    sure: bool = True
    """False for a kingdom from a photo that may have been misread."""
    colour: Colour | None = None
    holdings: Holdings | None = None
    """For Queendomino."""

    def called(self, number: int) -> str:
        """Its name or, failing that, its colour or its number in the game."""
        return self.name or (self.colour.title() if self.colour else f"Kingdom {number}")


def check_holdings(entries: Iterable[Entry], rules: Rules) -> None:
    if not rules.queendomino and any(entry.holdings for entry in entries):
        raise InputError(
            "coins, knights, towers and buildings count only in Queendomino (--queendomino)"
        )


def check_kingdom_count(count: int) -> None:
    if count > MAX_KINGDOMS:
        raise InputError(f"there are more kingdoms than the limit of {MAX_KINGDOMS} in one game")
