"""Where the user can be: a page, or a sheet over it. Each holds its choices, and shows itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Concatenate, ParamSpec, dataclass_transform

from companion.boxes.catalogue import BASE_GAME
from companion.boxes.records import Box
from ui.session.editor import GameEditor
from ui.session.saved.history import SavedGameEditor
from ui.session.saved.settings import Activity
from ui.view.nodes import Action, Group
from ui.view.scaffolds import Viewport

if TYPE_CHECKING:
    from ui.session.navigator import Navigator
    from ui.session.session import Session

Rest = ParamSpec("Rest")


@dataclass(frozen=True)
class View(Viewport):
    """The room that a place is shown in, and the session that it is shown to."""

    session: Session

    @property
    def navigator(self) -> Navigator:
        return self.session.navigator

    def action(
        self,
        do: Callable[Concatenate[Session, Rest], object],
        *rest: Rest.args,
        **named: Rest.kwargs,
    ) -> Action:
        """Make an action of a function that takes the session first."""
        return partial(do, self.session, *rest, **named)

    def opening(self, place: Page | Sheet) -> Action:
        return partial(self.navigator.open, place)


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Place(ABC):
    """A record of what has been chosen there. Two are never equal."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    @abstractmethod
    def show(self, view: View) -> Group: ...

    def is_stale(self, session: Session) -> bool:
        """Whether it has nothing left to show, and so is closed."""
        return False

    def may_leave(self, session: Session) -> bool:
        """Deal with any input that Back would lose. False if it has to stay open for that."""
        return True


class Sheet(Place):
    """Covers the page until it is answered or dismissed."""

    @property
    def key(self) -> str:
        """What tells it from the sheet before, whose widgets a renderer would otherwise keep."""
        return type(self).__name__


class Page(Place):
    """Fills the window."""

    passing: ClassVar[bool] = False
    """A step on the way to another page, to which Back does not return."""
    keeps_awake: ClassVar[bool] = False

    def is_same_place(self, other: Page) -> bool:
        """Whether the other is this page, whatever has been chosen on either."""
        return type(self) is type(other)

    def subject(self, session: Session) -> object:
        """What its actions take for granted. A tap lapses if that has changed since."""
        return None

    def game_box(self, session: Session) -> Box:
        """The one whose art and words it is shown in."""
        return BASE_GAME

    def activity(self, session: Session) -> Activity | None:
        """What a phone that joins, or an app that was killed, is to go on with."""
        return None

    def uses_camera(self, session: Session) -> bool:
        return False

    def spoken(self, session: Session) -> str | None:
        """What to read aloud, whenever it changes."""
        return None

    def on_digit(self, session: Session, digit: int) -> Action | None:
        return None


class NextGamePage(Page):
    """A page about the game that the settings suggest."""

    def game_box(self, session: Session) -> Box:
        return session.settings.rules.box


class GamePage(Page):
    """A page about one game."""

    editor: GameEditor
    keeps_blank_kingdoms: ClassVar[bool] = False

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, type(self)) and other.editor is self.editor

    def is_stale(self, session: Session) -> bool:
        """True for a saved game that has been deleted, perhaps on another phone."""
        editor = self.editor
        return isinstance(editor, SavedGameEditor) and not session.history.game(editor.saved.id)

    def subject(self, session: Session) -> object:
        return self.editor.game

    def game_box(self, session: Session) -> Box:
        return self.editor.game.rules.box

    def activity(self, session: Session) -> Activity | None:
        return "table" if self.editor is session.open_game and self.editor.game.entries else None


class SeatPage(GamePage):
    """A page about one kingdom of a game."""

    seat_id: int

    def is_stale(self, session: Session) -> bool:
        return super().is_stale(session) or not self.editor.game.has(self.seat_id)


class SeatSheet(Sheet):
    editor: GameEditor
    seat_id: int

    def is_stale(self, session: Session) -> bool:
        return not self.editor.game.has(self.seat_id)


class DraftPage(Page):
    """A page about the draft in play."""

    keeps_awake = True

    def is_stale(self, session: Session) -> bool:
        return session.tracker.draft is None

    def game_box(self, session: Session) -> Box:
        return session.tracker.require().rules.box


class HistoryPage(Page):
    """A page that shows saved games."""

    def subject(self, session: Session) -> object:
        return session.history

    def after_renaming(self, new: str) -> Page:
        return self
