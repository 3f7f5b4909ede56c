"""What a player brings to the scoring."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.colours import Colour
from companion.errors import InputError
from companion.expansions.holdings import Holdings
from companion.kingdom import Kingdom
from companion.messages import msg
from companion.players import INVISIBLE
from companion.rules import Rules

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
        if name := INVISIBLE.sub("", self.name or ""):
            return name
        return self.colour.title() if self.colour else f"Kingdom {number}"


def check_holdings(entries: Iterable[Entry], rules: Rules) -> None:
    if any(entry.holdings for entry in entries) and not rules.box.has_holdings:
        raise InputError(
            msg("coins, knights, towers and buildings count only in Queendomino").about_rule(
                "queendomino"
            )
        )


def check_kingdom_count(count: int) -> None:
    if count > MAX_KINGDOMS:
        raise InputError(
            msg("there are more kingdoms than the limit of {most} in one game", most=MAX_KINGDOMS)
        )
