"""What the app remembers from one game to the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from companion import Colour, Rules
from companion.colours import BASE_COLOURS
from companion.draft.log import Draft
from companion.draft.rematch import Rematch
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.records import Box
from companion.players import Player, name_key
from companion.rule_changes import changed_alike
from ui.state.table.seating import renamed_in, with_name
from ui.state.table.table import Table

Activity: TypeAlias = Literal["table", "draft"]

_OF_OTHER_BOXES = (
    colour for each in EXPANSIONS if isinstance(each, Box) for colour in each.colours
)
_IN_A_BOX = tuple(dict.fromkeys((*BASE_COLOURS, *_OF_OTHER_BOXES)))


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
    """Who is to have each colour in the next game."""
    playing: tuple[Colour, ...] = _IN_A_BOX
    """The colours that are ticked, of whichever game."""
    camera: int = 0
    folder: str | None = None
    """Where the latest photo was opened from."""
    busy_with: Activity | None = None
    """Where a phone that joins goes, or an app that was killed. Closing the window clears it."""
    awaited: Awaited | None = None
    backed_up: int = 0
    """How many games there were at the last backup, or when that was last put off."""
    rulings: bool = True
    """Whether the tracker points out the slips that it sees."""
    chime: bool = False
    language: str | None = None
    """Its code, or None for each device's own."""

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
            return Table(
                draft.rules, _names_of(draft.builders), draft=draft, players=draft.builders
            )
        return Table(self.rules, self.names, players=tuple(map(self.player, self.players)))

    def with_rules(self, rules: Rules) -> "Settings":
        """Change the rules. With another box, the same people take its colours."""
        gone = [colour for colour in self.rules.colours if colour not in rules.colours]
        new = [colour for colour in rules.colours if colour not in self.rules.colours]
        return replace(self.swapped(*zip(gone, new, strict=False)), rules=rules)

    def swapped(self, *pairs: tuple[Colour, Colour]) -> "Settings":
        """Have the players of some pairs of colours change places."""
        other = dict(pairs) | {second: first for first, second in pairs}
        return replace(
            self,
            names={other.get(colour, colour): name for colour, name in self.names.items()},
            playing=tuple(colour for colour in Colour if other.get(colour, colour) in self.playing),
        )

    def with_player(self, colour: Colour, name: str | None) -> "Settings":
        """Have someone play a colour. If they had another, its player gets that one."""
        keys = {name_key(self.names[each]): each for each in self.players if each in self.names}
        settings = self.swapped((keys.get(name_key(name or ""), colour), colour))
        playing = (
            settings.playing
            if colour in settings.playing or not name
            else (*settings.playing, colour)
        )
        return replace(settings, names=with_name(settings.names, colour, name), playing=playing)

    def with_players(self, players: Sequence[Player], rules: Rules) -> "Settings":
        """Have just these play. Whoever has another colour is remembered on it."""
        names = self.names
        for player in players:
            names = with_name(names, player.colour, player.name if player.is_named else None)
        other_box = (colour for colour in self.playing if colour not in rules.colours)
        return replace(self, names=names, playing=(*(each.colour for each in players), *other_box))

    def ready_for(self, rematch: Rematch) -> "Settings":
        settings = self.with_rules(replace(rematch.rules, size=None))
        return settings.with_players(rematch.players, rematch.rules)

    def following(self, before: Table, after: Table) -> "Settings":
        """Take over the rules that differ between two tables, and no others."""
        if before.rules == after.rules:
            return self
        return self.with_rules(changed_alike(self.rules, before.rules, after.rules))

    def renamed(self, old: str, new: str) -> "Settings":
        return replace(self, names=renamed_in(self.names, old, new))


def _names_of(players: Iterable[Player]) -> dict[Colour, str]:
    """The names by colour, without those that only say the colour."""
    return {player.colour: player.name for player in players if player.is_named}
