"""The state behind one window or phone. Every tap, key and finished job goes through it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, cast

from companion import InputError
from companion.history.variant import Variant
from companion.messages import msg, sentence
from ui.session.ask import Ask
from ui.session.editor import GameEditor, Purpose
from ui.session.navigator import Navigator
from ui.session.photo_data import PhotoResult
from ui.session.places import Page
from ui.session.ports import Platform, Post
from ui.session.saved.history import HistoryCache
from ui.session.saved.settings import Settings
from ui.session.saved.tracker import overtaken
from ui.session.shared import SharedState
from ui.shared.language import Language, language_for
from ui.view.nodes import Action


@dataclass(frozen=True)
class Landmarks:
    """The pages that the others return to, without having to import them."""

    home: Page
    tracker: Page
    overview: Callable[[GameEditor], Page]
    """The page that a game is for: its scores, or where a domino fits in it."""
    history: Callable[[str | None, Variant | None], Page]
    """The games of a player and a variant, or of all."""
    saved_game: Callable[[int, bool], Page]
    """The page of a game, given its number and whether it was just saved."""
    follow: Callable[[PhotoResult], object]
    """Goes back to the tracker, and has it follow a photo."""
    teach: Action
    """Begins to teach the app a box."""


class Service:
    """What a feature keeps for as long as a session lasts, such as a camera or a job under way."""

    keeps_awake = False

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    def of(cls, session: Session) -> Self:
        """The session's own, which is made on first use."""
        if cls not in session.services:
            session.services[cls] = cls(session)
        return cast(Self, session.services[cls])

    def after_step(self) -> None:
        """Follow up on a step of this session. It may change the shared state."""

    def settle(self) -> None:
        """Start or stop what the pages need, after a change in any session."""

    def close(self) -> None: ...


class Session:
    def __init__(
        self,
        shared: SharedState,
        platform: Platform,
        post: Post,
        landmarks: Landmarks,
        on_change: Callable[[], object],
    ) -> None:
        self.shared, self.platform, self.post, self.landmarks = shared, platform, post, landmarks
        self.autosave, self.tracker, self.open_game = shared.autosave, shared.tracker, shared.editor
        self.device_languages, self.forced_language = platform.languages, platform.forced_language
        self.is_dark = platform.is_dark()
        self.navigator, self.jobs = Navigator(landmarks.home), platform.jobs(self.deliver)
        self.services: dict[type[Service], Service] = {}
        self._on_change = on_change
        shared.members.append(self)

    @property
    def settings(self) -> Settings:
        return self.autosave.settings

    @property
    def history(self) -> HistoryCache:
        return self.shared.history

    @property
    def language(self) -> Language:
        """The one to speak on this device."""
        return language_for(self.forced_language, self.settings.language, *self.device_languages)

    @property
    def wording(self) -> Language:
        """The same, in the words of the box that the page in view is about."""
        return self.language.in_words_of(self.navigator.page.game_box(self))

    @property
    def owns_history(self) -> bool:
        """Whether it may delete, change, import or download saved games."""
        return not self.platform.is_guest or self.shared.trusts_guests

    def check_owns_history(self) -> None:
        if not self.owns_history:
            raise InputError(msg("the history belongs to the computer, which has not allowed that"))

    @property
    def premises(self) -> tuple[object, ...]:
        """What a screen's actions take for granted. A photo or another player can change it."""
        page = self.navigator.page
        return page, self.navigator.sheet, page.subject(self), self.tracker.draft

    def perform(self, action: Action) -> None:
        """Do what the user asked for, unless another program has changed what it was meant for."""
        meant_for = self.premises

        def unless_overtaken() -> None:
            if self.premises != meant_for:
                raise overtaken()
            action()

        self.navigator.toast(None)
        self.attempt(unless_overtaken)

    def attempt(self, action: Action) -> None:
        """Take a step, and show it in every session. A refusal is shown, and changes nothing."""
        if self not in self.shared.members:  # A late message must not open the camera again.
            return
        self.shared.poll()
        try:
            action()
        except InputError as error:
            self.navigator.open(Ask(msg("That did not work"), sentence(error.message)))
        for service in list(self.services.values()):
            service.after_step()
        self.shared.settle()

    def deliver(self, action: Action) -> None:
        """Post a step. Any thread may call this."""
        self.post(lambda: self.attempt(action))

    def back(self) -> None:
        if (self.navigator.sheet or self.navigator.page).may_leave(self):
            self.navigator.back()

    def hides_points(self, editor: GameEditor) -> bool:
        """Whether the players have yet to count this game together."""
        is_new = editor.purpose in (Purpose.GAME, Purpose.SAMPLE)
        return self.settings.counting and is_new and not editor.counted.is_revealed

    def return_to_overview(self, editor: GameEditor) -> None:
        self.navigator.return_to(self.landmarks.overview(editor))

    def settle(self) -> None:
        self.fit_pages()
        self._on_change()

    def fit_pages(self) -> None:
        """Close what has nothing left to show, and start or stop what the rest needs."""
        navigator, services = self.navigator, list(self.services.values())
        navigator.pages = [page for page in navigator.pages if not page.is_stale(self)]
        if navigator.sheet and navigator.sheet.is_stale(self):
            navigator.close_sheet()
        for service in services:
            service.settle()
        if keep_awake := self.platform.keep_awake:
            keep_awake(navigator.page.keeps_awake or any(each.keeps_awake for each in services))

    def close(self) -> None:
        self.shared.members = [each for each in self.shared.members if each is not self]
        for service in self.services.values():
            service.close()
        self.jobs.close()
