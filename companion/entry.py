"""What a player brings to the scoring."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.boxes.catalogue import all_ledgers, ledger_of
from companion.boxes.ledger import Hand, Holdings
from companion.errors import InputError
from companion.messages import msg
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Kingdom
from companion.pieces.tokens import with_tokens_meant
from companion.players import INVISIBLE, stand_in, told_apart
from companion.rules.rules import Rules

MAX_KINGDOMS = 8


@dataclass(frozen=True)
class Entry:
    """One player's kingdom, as it is handed in for scoring."""

    kingdom: Kingdom
    name: str | None = None
    sure: bool = True
    """False for a kingdom from a photo that may have been misread."""
    colour: Colour | None = None
    holdings: Holdings | None = None
    """Whatever else the box has its players enter."""

    @property
    def hand(self) -> Hand:
        return Hand(self.kingdom, self.holdings)

    def under(self, rules: Rules) -> "Entry":
        """The same, with its marks taken for the tokens of these rules."""
        kingdom = with_tokens_meant(self.kingdom, rules.tokens)
        return self if kingdom is self.kingdom else replace(self, kingdom=kingdom)

    def called(self, number: int) -> str:
        """Its name or, failing that, a stand-in from its colour or its number in the game."""
        return INVISIBLE.sub("", self.name or "") or stand_in(self.colour, number)


def names_of(entries: Iterable[Entry]) -> list[str]:
    """What each kingdom of a game is called. No two are called alike."""
    return list(told_apart(entry.called(at) for at, entry in enumerate(entries, start=1)))


def check_holdings(entries: Iterable[Entry], rules: Rules) -> None:
    for ledger in (ledger_of(entry.holdings) for entry in entries if entry.holdings):
        if ledger is not rules.box.ledger:
            box = all_ledgers()[ledger]
            cause = msg("{things} count only in {game}", things=ledger.noun, game=box.title)
            raise InputError(cause.about_rule(box.name))


def check_kingdom_count(count: int) -> None:
    if count > MAX_KINGDOMS:
        raise InputError(
            msg("there are more kingdoms than the limit of {most} in one game", most=MAX_KINGDOMS)
        )
