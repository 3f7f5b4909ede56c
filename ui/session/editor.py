"""A game that is being worked on, with undo."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from companion import Answer, Game, Rules
from companion.coach.play.seat import with_coachs_kingdom
from companion.game.seat import Seat
from ui.session.photo_data import FileInput, PhotoResult, Snapshot


class Purpose(Enum):
    """What a game is for. These names are stored."""

    GAME = auto()
    """The game on the real table. It outlasts the app, and ends up in the history."""
    SAMPLE = auto()
    PLACING = auto()
    """An unfinished kingdom, to ask where a domino fits."""
    DRAFT = auto()
    """It stays empty: its photos go to the tracker."""
    SAVED = auto()
    """A game from the history."""
    TEACHING = auto()
    """It stays empty: its photos are of a box that is being taught."""


@dataclass(frozen=True)
class Counted:
    """How far the players have come with counting a game together."""

    territories: Mapping[int, int] = field(default_factory=dict)
    """How many are done, by seat."""
    is_revealed: bool = False
    """Whether they have come to the winner, or skipped to it."""
    resting: frozenset[int] = frozenset()
    """The seats whose players will not count for themselves."""

    def after(self, before: Game, game: Game) -> "Counted":
        """A kingdom that has changed is counted afresh."""
        done = {
            seat: count
            for seat, count in self.territories.items()
            if before.has(seat) and game.has(seat)
            if before.seat(seat).kingdom == game.seat(seat).kingdom
        }
        return replace(self, territories=done)


class GameEditor:
    """Holds a game, its earlier states, and the pictures of its looks."""

    def __init__(
        self, purpose: Purpose, game: Game, keep: Callable[[Game], None] = lambda _: None
    ) -> None:
        """`keep` gets every new game first, and may refuse it by raising."""
        self.purpose, self.game, self._keep = purpose, game, keep
        self.snapshots: dict[str, Snapshot] = {}
        self.saved_photo: bytes | None = None
        """The photo of the table, for a game from the history, which has no snapshots."""
        self.forward: Callable[[Sequence[PhotoResult]], object] | None = None
        """Gets the photos that are read for this game, if it is not to get them itself."""
        self.take_file: Callable[[FileInput], object] | None = None
        """Gets its photos unread, if they show no game."""
        self.counted = Counted()
        self._earlier: list[Game] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def photo(self) -> bytes | None:
        """The one that shows the most kingdoms."""
        spots = (self.snapshot(seat).spot for seat in self.game.counted)
        photos = [spot.jpeg for spot in spots if spot]
        return max(photos, key=photos.count, default=None)

    def snapshot(self, seat: Seat) -> Snapshot:
        return self.snapshots.get(seat.seen.photo, Snapshot())

    def change(self, game: Game) -> None:
        if self.purpose is Purpose.GAME and game.entries and not self.game.entries:
            game = with_coachs_kingdom(game)
        if game != (earlier := self.game):
            self._set(game)
            self._earlier.append(earlier)

    def edit(self, seat: Seat) -> None:
        self.change(self.game.with_seat(seat))

    def answer(self, answer: Answer[Game]) -> None:
        self.change(answer.apply(self.game))

    def set_rules(self, rules: Rules) -> None:
        self.change(replace(self.game, rules=rules))

    def add_photo(self, photo: PhotoResult) -> None:
        self.snapshots.update(photo.snapshots)
        self.change(self.game.with_photo(photo.looks))

    def undo(self) -> None:
        if self._earlier:
            self._set(self._earlier[-1])
            self._earlier.pop()

    def undo_all(self) -> None:
        if self._earlier:
            self._set(self._earlier[0])
            self._earlier.clear()

    def reset(self, game: Game) -> None:
        """Begin another game, from which undo does not lead back.

        A kingdom that someone is about to enter on another phone moves into it.
        """
        blanks = tuple(seat for seat in self.game.seats if not seat.faces)
        self._set(replace(game, seats=blanks) if blanks and not game.seats else game)
        self._earlier.clear()
        self.snapshots.clear()
        self.counted = Counted()

    def adopt(self, game: Game) -> None:
        """Take over a game that another program has kept already."""
        self.game = game
        self._earlier.clear()

    def drop_blanks(self) -> None:
        """Remove the kingdoms that have no square, so that undo never stops at one either."""
        if (tidy := _without_blanks(self.game)) != self.game:
            self._set(tidy)
            while self._earlier and _without_blanks(self._earlier[-1]) == tidy:
                self._earlier.pop()

    def _set(self, game: Game) -> None:
        self._keep(game)
        self.game, self.counted = game, self.counted.after(self.game, game)


def _without_blanks(game: Game) -> Game:
    return replace(game, seats=tuple(seat for seat in game.seats if seat.faces))
