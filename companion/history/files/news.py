"""What an import does to the history, in words that hold before it and after."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from companion.draft.log import Draft
from companion.history.dynasty import Dynasty
from companion.history.files.incoming import Incoming
from companion.history.game import SavedGame
from companion.history.variant import Variant
from companion.history.versions.dynasty_bodies import decode_dynasty
from companion.history.versions.game_bodies import decode_game, decode_outline
from companion.history.versions.past import differences, past_of
from companion.history.versions.renames import Name, Renames, Renaming
from companion.history.versions.version import Version
from companion.messages import Message, all_of, day, joined, msg, n_games, paragraph, plural, quoted
from companion.players import name_key
from companion.taught import TaughtBox

FIRST_GAMES = 5
_NAMES_LISTED = 8


@dataclass(frozen=True)
class ChangedGame:
    game: SavedGame
    """As it was here, and without its kingdoms."""
    changes: tuple[Message, ...]
    is_disputed: bool = False
    set_aside: tuple[Message, ...] = ()
    """What the files have changed in it, where a change that was made here counts instead."""


@dataclass
class News:
    dates: list[datetime] = field(default_factory=list)
    """When each new game was played."""
    first_games: list[SavedGame] = field(default_factory=list)
    """The first few of them, to see whether the file was understood."""
    players: dict[str, str] = field(default_factory=dict)
    """The names of those who are new, by their keys."""
    changed: list[ChangedGame] = field(default_factory=list)
    known: int = 0
    """How many of the files' games are here already, and stay as they are."""
    in_the_bin: int = 0
    erased_here: int = 0
    """How many of them were deleted for good here, and stay so."""
    erased: int = 0
    """How many games they delete for good."""
    completed: int = 0
    """How many games that are here gain a photo or a draft."""
    renames: list[Message] = field(default_factory=list)
    renamings: list[Renaming] = field(default_factory=list)
    """What becomes of names outside the history."""
    dynasties: list[Dynasty] = field(default_factory=list)
    """Those that are new here, without their games."""
    ended: list[Dynasty] = field(default_factory=list)
    has_dynasty_games: bool = False
    drafts: list[Draft] = field(default_factory=list)
    boxes: list[TaughtBox] = field(default_factory=list)
    boxes_left_out: int = 0
    """How many more there are than can be kept."""

    def add_game(
        self,
        before: Sequence[Version],
        after: Sequence[Version],
        renames: Renames,
        *,
        is_mended: bool,
    ) -> None:
        """Note what becomes of one game, from its versions."""
        was, now = (_latest(versions) for versions in (before, after))
        if now and is_mended:
            game = decode_outline(now.body, renames).game
            self.changed.append(ChangedGame(game, (msg("It was damaged, and is whole again."),)))
        elif was and list(before) != list(after):
            self._add_changed(decode_outline(was.body, renames).game, before, after, renames)
        elif was and was is not before[-1]:
            self.in_the_bin += 1
        elif was:
            self.known += 1
        elif before and not after[-1].has_contents:
            self.erased_here += 1
        elif now and now is after[-1]:
            self._add_new(decode_outline(now.body, renames).game)

    def add_renames(self, before: Renames, after: Renames) -> None:
        old_ids, new_ids = ({each.id for each in renames.steps} for renames in (before, after))
        for each in (each for each in before.steps if each.id not in new_ids):
            self.renames.append(msg("{old} is no longer called {new}.", old=each.old, new=each.new))
        for each in (each for each in after.steps if each.id not in old_ids):
            # If both sides have renamed someone, the later name holds.
            (was,), (now,) = (
                renames.applied([Name(each.old, each.knew)]) for renames in (before, after)
            )
            if (old := each.new if was == now else was) != now:
                self.renames.append(msg("{old} is now called {new}.", old=old, new=now))

    def add_dynasty(
        self, before: Sequence[Version], after: Sequence[Version], renames: Renames
    ) -> None:
        was, now = (
            decode_dynasty(versions[-1], renames)
            if versions and versions[-1].has_contents
            else None
            for versions in (before, after)
        )
        if now and not now.ended and (not was or was.ended):
            self.dynasties.append(now)
        elif was and not was.ended and (not now or now.ended):
            self.ended.append(was)

    def leave_out_players(self, known: Iterable[str]) -> None:
        for name in known:
            self.players.pop(name_key(name), None)

    def summary(self) -> Iterator[Message]:
        """Say all but which games change."""
        yield from (sentences := list(self._additions()))
        if not sentences and not self.changed:
            yield msg("Nothing is new.")
        if self.known:
            yield plural(
                "{count} game is here already.", "{count} games are here already.", self.known
            )
        if count := self.in_the_bin:
            yield plural(
                "{count} game is in the bin, and stays there.",
                "{count} games are in the bin, and stay there.",
                count,
            )
        if count := self.erased_here:
            yield plural(
                "{count} game was deleted for good, and stays so.",
                "{count} games were deleted for good, and stay so.",
                count,
            )

    def _additions(self) -> Iterator[Message]:
        if self.dates:
            first, last = day(min(self.dates)), day(max(self.dates))
            games = plural("{count} new game", "{count} new games", len(self.dates))
            if first == last:
                yield msg("{games}, of {day}.", games=games, day=first)
            else:
                yield msg("{games}, from {first} to {last}.", games=games, first=first, last=last)
        if players := list(self.players.values()):
            names = players[:_NAMES_LISTED]
            if others := len(players) - len(names):
                names.append(msg("{count} more", count=others))
            yield plural(
                "New player: {names}.", "New players: {names}.", len(players), names=all_of(names)
            )
        yield from self.renames
        if self.completed:
            yield msg("A photo or a draft for {games}.", games=n_games(self.completed))
        if self.drafts:
            yield plural(
                "The turns of {count} game.", "The turns of {count} games.", len(self.drafts)
            )
        for box in self.boxes:
            yield msg("The taught box {name}.", name=quoted(box.name))
        if self.boxes_left_out:
            yield msg("There is no room for another taught box, so forget one first.")
        for dynasty in self.dynasties:
            yield msg("The dynasty of {names}.", names=all_of(dynasty.names))
        for dynasty in self.ended:
            yield msg("The dynasty of {players} is over.", players=all_of(dynasty.names))
        if self.has_dynasty_games and not self.dynasties:
            yield msg("The games of a dynasty change.")

    def _add_new(self, game: SavedGame) -> None:
        self.dates.append(game.played_at)
        self.first_games += [game] if len(self.first_games) < FIRST_GAMES else []
        for finish in game.finishes:
            if finish.is_named:
                self.players.setdefault(name_key(finish.name), finish.name)

    def _add_changed(
        self, game: SavedGame, before: Sequence[Version], after: Sequence[Version], renames: Renames
    ) -> None:
        if not _latest(after):
            self.erased += 1
            self.changed.append(ChangedGame(game, (msg("It is deleted for good."),)))
            return
        was, now = (
            decode_game(versions[-1].body, renames) if versions[-1].has_contents else None
            for versions in (before, after)
        )
        old_rivals, rivals = (
            {each.id for each in past_of(versions, renames) if each.is_rival}
            for versions in (before, after)
        )
        changes, is_disputed = (*differences(was, now),), bool(rivals - old_rivals)
        if changes or is_disputed:
            theirs = (each for each in past_of(after, renames) if each.id in rivals - old_rivals)
            set_aside = () if changes else tuple(c for each in theirs for c in each.changes)
            self.changed.append(ChangedGame(game, changes, is_disputed, set_aside))
        elif now:
            self.known += 1
        else:
            self.in_the_bin += 1


def what_changes(changed: ChangedGame) -> Message:
    both = None
    if changed.is_disputed and changed.changes:
        both = msg("Both sides changed it. The later change counts, and the other is kept.")
    elif changed.is_disputed:
        both = msg(
            "Both sides changed it. It stays as it is here. The other change is kept: {change}",
            change=paragraph(*changed.set_aside),
        )
    return paragraph(*changed.changes, both)


def understood_as(game: SavedGame) -> Message:
    """Say all that a sheet can have told about a game."""
    tie = None
    if winners := game.tie_winners:
        tie = plural("{names} wins", "{names} share the win", len(winners), names=all_of(winners))
    variant = game.variant.caption if game.variant != Variant() else None
    return joined(" · ", filter(None, [game.summary, tie, variant, game.note]))


def warnings(incoming: Incoming) -> Iterator[Message]:
    """Say what was amiss in a file that could be read."""
    if incoming.is_damaged:
        yield msg("The file is damaged, so games may be missing from it.")
    if incoming.unreadable:
        yield plural(
            "{count} game in it cannot be read, and is left out.",
            "{count} games in it cannot be read, and are left out.",
            incoming.unreadable,
        )
    if incoming.rescored:
        yield plural(
            "In {count} game, the totals or places in the file are not those of its kingdoms."
            " The kingdoms count.",
            "In {count} games, the totals or places in the file are not those of their kingdoms."
            " The kingdoms count.",
            incoming.rescored,
        )


def _latest(versions: Sequence[Version]) -> Version | None:
    return next((each for each in reversed(versions) if each.has_contents), None)


def first_games_title(news: News) -> Message:
    are_all = len(news.first_games) == len(news.dates)
    return msg("New games") if are_all else msg("The first new games")


def changed_games_title(news: News) -> Message:
    return plural("{count} game changes", "{count} games change", len(news.changed))
