"""Opening, deleting and playing again the games of the history."""

from companion import Result
from companion.draft.rematch import rematch_of
from companion.history.dynasty import Dynasty
from companion.messages import msg
from companion.rules import LARGE
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave
from ui.state.saved.history import SavedGameEditor


class HistoryActions:
    def __init__(self, navigator: Navigator, autosave: Autosave) -> None:
        self._navigator, self._autosave = navigator, autosave

    def reopen(self, game_id: int) -> None:
        self._navigator.push(pages.Results(SavedGameEditor(self._autosave, game_id)))

    def ask_to_delete(self, game_id: int) -> None:
        def delete() -> None:
            with self._autosave.writing() as store:
                store.games.delete(game_id)
            self._navigator.back()

        option = pages.Option(
            "delete-for-good", msg("Delete for good"), delete, "trash", destructive=True
        )
        self._navigator.open_sheet(
            pages.Ask(msg("Delete this game?"), msg("This cannot be undone."), (option,))
        )

    def rematch(self, result: Result) -> None:
        """Show the set-up, with a game's players and rules."""
        rematch = rematch_of(result)
        self._autosave.keep_settings(self._autosave.settings.ready_for(rematch))
        self._navigator.return_to(pages.Home())
        self._navigator.push(pages.Setup(large=rematch.rules.size == LARGE))

    def start_dynasty(self) -> None:
        settings = self._autosave.settings
        dynasty = Dynasty.of([settings.player(colour).name for colour in settings.players])
        with self._autosave.writing() as store:
            store.dynasties.start(dynasty)
        self._navigator.back()
