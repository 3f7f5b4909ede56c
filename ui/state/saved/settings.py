"""What the app remembers from one game to the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from companion import Colour, Rules
from companion.expansions import queendomino
from companion.players import Player
from companion.squares import BASE_COLOURS
from ui.state.table.table import Table, with_name

_BONUSES = {"giants", "challenges", "harmony", "middle_kingdom"}
"""The rules that make sense only with Age of Giants on, or only with it off."""


@dataclass(frozen=True)
class Awaited:
    """A photo that a phone's camera app is taking. This app may be killed before it comes."""

    uri: str
    purpose: str
    saved_game: int | None = None


@dataclass(frozen=True)
class Settings:
    rules: Rules = field(default_factory=Rules)
    names: Mapping[Colour, str] = field(default_factory=dict)
    playing: tuple[Colour, ...] = (*BASE_COLOURS, *queendomino.COLOURS)
    """The colours that are ticked, of whichever game."""
    camera: int = 0
    folder: str | None = None
    """Where the latest photo was opened from."""
    busy_with: Literal["table", "draft"] | None = None
    """Cleared on a clean exit, so that only an app that was killed goes straight back there."""
    awaited: Awaited | None = None

    @property
    def players(self) -> tuple[Colour, ...]:
        """The ticked colours that the rules allow."""
        return tuple(colour for colour in self.rules.colours if colour in self.playing)

    def player(self, colour: Colour) -> Player:
        return Player(self.names.get(colour) or colour.title(), colour)

    def following(self, before: Table, after: Table) -> "Settings":
        """With the rules and names that differ between two tables, and no others."""
        names = self.names
        for colour in (c for c in Colour if after.names.get(c) != before.names.get(c)):
            names = with_name(names, colour, after.names.get(colour))
        return replace(
            self, rules=changed_alike(self.rules, before.rules, after.rules), names=names
        )


def changed_alike(rules: Rules, before: Rules, after: Rules) -> Rules:
    """With what differs between two other sets of rules, and nothing else."""
    changed = dict(asdict(after).items() - asdict(before).items())
    return replace(
        rules.with_giants(after.giants) if _BONUSES & changed.keys() else rules, **changed
    )
