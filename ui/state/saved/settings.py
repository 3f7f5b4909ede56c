"""What the app remembers from one game to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from companion import Colour, Rules
from companion.draft.log import Draft
from companion.draft.rematch import Rematch
from companion.expansions import queendomino
from companion.players import Player
from companion.rules import changed_alike
from companion.squares import BASE_COLOURS
from ui.state.table.table import Table, with_name

Activity: TypeAlias = Literal["table", "draft"]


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
    busy_with: Activity | None = None
    """Where a phone that joins goes, or an app that was killed. Closing the window clears it."""
    awaited: Awaited | None = None

    @property
    def players(self) -> tuple[Colour, ...]:
        """The ticked colours that the rules allow."""
        return tuple(colour for colour in self.rules.colours if colour in self.playing)

    def player(self, colour: Colour) -> Player:
        name = self.names.get(colour)
        return Player(name, colour) if name else Player.unnamed(colour)

    def fresh_table(self, draft: Draft | None = None) -> Table:
        """An empty table, with a draft's players and rules or else with these."""
        if draft:
            return Table(draft.rules, _names_of(draft.players), draft=draft)
        return Table(self.rules, self.names)

    def ready_for(self, rematch: Rematch) -> "Settings":
        """Take over a rematch's players and rules. What is set for other colours stays."""
        colours = [player.colour for player in rematch.players]
        other_names = {c: name for c, name in self.names.items() if c not in colours}
        other_games = (colour for colour in self.playing if colour not in rematch.rules.colours)
        return replace(
            self,
            rules=replace(rematch.rules, size=None),
            names=other_names | _names_of(rematch.players),
            playing=(*colours, *other_games),
        )

    def following(self, before: Table, after: Table) -> "Settings":
        """Take over the rules and names that differ between two tables, and no others."""
        names = self.names
        for colour in (c for c in Colour if after.names.get(c) != before.names.get(c)):
            names = with_name(names, colour, after.names.get(colour))
        return replace(
            self, rules=changed_alike(self.rules, before.rules, after.rules), names=names
        )


def _names_of(players: Iterable[Player]) -> dict[Colour, str]:
    """The names by colour, without those that only say the colour."""
    return {
        player.colour: player.name for player in players if player != Player.unnamed(player.colour)
    }
