"""What the app remembers from one game to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from companion import Colour, Game, Rules
from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.records import Box
from companion.draft.schedule import can_play
from companion.draft.teams import members_of
from companion.history.game import SavedGame
from companion.history.rematch import Rematch, rematch_of
from companion.pieces.colours import BASE_COLOURS
from companion.players import Player, is_called, name_key

Activity: TypeAlias = Literal["table", "draft", "coach"]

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
    """The rules and players here are only a suggestion: each game has its own."""

    rules: Rules = field(default_factory=Rules)
    names: Mapping[Colour, str] = field(default_factory=dict)
    """Who is to have each colour in the next game."""
    playing: tuple[Colour, ...] = _IN_A_BOX
    """The colours that are ticked, of whichever game."""
    set_up: bool = False
    """Whether all that was chosen for the next game, and is not just left from the last."""
    camera: int = 0
    folder: str | None = None
    """Where the latest photo was opened from."""
    busy_with: Activity | None = None
    """Where a phone that joins goes, or an app that was killed. Closing the window clears it."""
    awaited: Awaited | None = None
    backed_up: int = 0
    """How many games there were at the last backup. Putting one off raises it too."""
    rulings: bool = True
    """Whether the tracker points out the slips that it sees."""
    chime: bool = False
    counting: bool = False
    """Whether the players count the points themselves, before the winner is shown."""
    reads_aloud: bool = False
    language: str | None = None
    """Its code, or None for each device's own."""

    @property
    def players(self) -> tuple[Colour, ...]:
        """The ticked colours that the rules allow."""
        return tuple(colour for colour in self.rules.colours if colour in self.playing)

    def player(self, colour: Colour) -> Player:
        name = self.names.get(colour)
        return Player(name, colour) if name else Player.unnamed(colour)

    @property
    def named_players(self) -> tuple[Player, ...]:
        return tuple(player for player in map(self.player, self.players) if player.is_named)

    def new_game(self) -> Game:
        if self.set_up:
            return Game(self.rules, self.named_players)
        return Game(self.rules, last_players=self.named_players)

    def are_those_of(self, game: Game) -> bool:
        """Tell whether a game is the one that these settings were set up for."""
        rules = replace(
            game.rules,
            size=self.rules.size,
            challenges=self.rules.challenges,
            own_dominoes=self.rules.own_dominoes,
        )
        names = {
            name for player in game.players if player.is_named for name in members_of(player.name)
        }
        return rules == self.rules and names >= {player.name for player in self.named_players}

    def after(self, game: Game, saved: SavedGame | None = None) -> "Settings":
        """Suggest the rules and players of a game that is put away, unless others are set up."""
        if self.set_up:
            return self
        settings = self._suggesting(game.rules)
        if saved and can_play(len(saved.finishes), saved.rules):
            coaches = [player.colour for player in game.players if player.level]
            people = [p for p in rematch_of(saved, self.names).players if p.colour not in coaches]
            return settings.with_players(people, saved.rules)
        return settings

    def with_rules(self, rules: Rules) -> "Settings":
        """Change the rules. With another box, the same people take its colours."""
        gone = [colour for colour in self.rules.colours if colour not in rules.colours]
        new = [colour for colour in rules.colours if colour not in self.rules.colours]
        settings = self.swapped(*zip(gone, new, strict=False))
        # A box with more colours brings no more people, although those are ticked from the start.
        spare = set(new[len(gone) :] if rules.box is not self.rules.box else ()) - self.names.keys()
        playing = tuple(colour for colour in settings.playing if colour not in spare)
        return replace(settings, rules=rules, playing=playing)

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
        return replace(settings, names=_with_name(settings.names, colour, name), playing=playing)

    def with_players(self, players: Sequence[Player], rules: Rules) -> "Settings":
        """Have just these play. Whoever has another colour is remembered on it."""
        names = self.names
        for player in players:
            names = _with_name(names, player.colour, player.name if player.is_named else None)
        other_box = (colour for colour in self.playing if colour not in rules.colours)
        return replace(self, names=names, playing=(*(each.colour for each in players), *other_box))

    def ready_for(self, rematch: Rematch) -> "Settings":
        return self._suggesting(rematch.rules).with_players(rematch.players, rematch.rules)

    def renamed(self, old: str, new: str) -> "Settings":
        names = self.names
        for colour in [colour for colour, name in names.items() if is_called(name, old)]:
            names = _with_name(names, colour, new)
        return replace(self, names=names)

    def _suggesting(self, rules: Rules) -> "Settings":
        """Take over a game's rules. Its size and challenges were its own, and the box is ours."""
        edition = self.rules.edition or rules.edition
        return self.with_rules(replace(rules, size=self.rules.size, challenges=(), edition=edition))


def _with_name(names: Mapping[Colour, str], colour: Colour, name: str | None) -> dict[Colour, str]:
    """Names by colour, with someone on this colour and on no other."""
    others = {c: own for c, own in names.items() if c is not colour and not is_called(name, own)}
    return others | {colour: name} if name else others
