"""What the app remembers from one game to the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from companion import Colour, Rules
from companion.players import Player
from companion.squares import BASE_COLOURS
from ui.state.table import Table, with_name


@dataclass(frozen=True)
class Settings:
    rules: Rules = field(default_factory=Rules)
    names: Mapping[Colour, str] = field(default_factory=dict)
    playing: tuple[Colour, ...] = tuple(BASE_COLOURS)
    """The colours in the latest draft."""
    camera: int = 0
    folder: str | None = None
    """Where the latest photo was opened from."""
    busy_with: Literal["table", "draft"] | None = None
    """Cleared on a clean exit, so that only an app that was killed goes straight back there."""

    def player(self, colour: Colour) -> Player:
        return Player(self.names.get(colour) or colour.title(), colour)

    def following(self, before: Table, after: Table) -> "Settings":
        """With the rules and names that differ between two tables, and no others."""
        changed = dict(asdict(after.rules).items() - asdict(before.rules).items())
        names = self.names
        for colour in (c for c in BASE_COLOURS if after.names.get(c) != before.names.get(c)):
            names = with_name(names, colour, after.names.get(colour))
        return replace(self, rules=replace(self.rules, **changed), names=names)
