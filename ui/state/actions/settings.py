"""Changing who plays, by which rules, and in which language."""

from functools import partial

from companion import Colour, Rules
from companion.messages import msg
from companion.players import Player
from companion.rule_changes import changed_alike
from ui.shared.language import Language, language_for
from ui.state import sheets
from ui.state.navigator import Navigator
from ui.state.ports import Platform
from ui.state.saved.autosave import Autosave
from ui.state.saved.settings import Settings
from ui.state.table.editor import TableEditor
from ui.state.table.seating import with_usual


class SettingsActions:
    def __init__(
        self, navigator: Navigator, autosave: Autosave, open_game: TableEditor, platform: Platform
    ) -> None:
        self._navigator, self._autosave, self._open_game = navigator, autosave, open_game
        self.device_languages, self._forced_language = platform.languages, platform.forced_language

    @property
    def current(self) -> Settings:
        return self._autosave.settings

    @property
    def language(self) -> Language:
        """The one to speak on this device."""
        return language_for(self._forced_language, self.current.language, *self.device_languages)

    def set_language(self, code: str | None) -> None:
        """Choose a language for all devices or, with None, leave each to its own."""
        self._forced_language = None
        self._autosave.remember(language=code)

    def toggle_player(self, colour: Colour) -> None:
        playing = set(self.current.playing) ^ {colour}
        self._autosave.remember(playing=tuple(each for each in Colour if each in playing))

    def ask_name(self, colour: Colour) -> None:
        question = msg("Who plays {colour}?", colour=colour)
        name = self.current.names.get(colour)
        self._navigator.open_sheet(sheets.naming(question, name, partial(self._set_name, colour)))

    def swap_colours(self, first: Colour, second: Colour) -> None:
        self._autosave.keep_settings(self.current.swapped((first, second)))

    def set_next_rules(self, rules: Rules) -> None:
        """Set the rules of the games to come."""
        self._autosave.keep_settings(self.current.with_rules(rules))

    def set_rules(self, rules: Rules) -> None:
        """Set the rules of the games to come, and of an open one that has no draft to go by."""
        table = self._open_game.table
        if table.seats and not table.draft:
            self._open_game.set_rules(changed_alike(table.rules, self.current.rules, rules))
        self.set_next_rules(rules)

    def _set_name(self, colour: Colour, name: str | None) -> None:
        """Name a player for the games to come, and in an open game that has no name for them."""
        self._autosave.keep_settings(self.current.with_player(colour, name))
        table = self._open_game.table
        if table.seats and name and colour not in table.names:
            self._open_game.change(with_usual(table, Player(name, colour)))
