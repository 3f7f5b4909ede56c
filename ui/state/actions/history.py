"""Changing the history: its games, its people and the dynasty."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame, parse_note
from companion.messages import msg
from companion.players import name_key, parse_name
from ui.shared.history_files import bgstats
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.saved.history import HistoryCache, SavedGameEditor
from ui.state.saved.people import rename_everywhere
from ui.state.shared import SharedState


class HistoryActions:
    def __init__(
        self, navigator: Navigator, shared: SharedState, open_link: Callable[[str], object] | None
    ) -> None:
        self._navigator, self._shared, self._autosave = navigator, shared, shared.autosave
        self.open_link = open_link

    @property
    def cache(self) -> HistoryCache:
        return self._shared.saved_games.cache

    def open_game(self, game_id: int) -> None:
        if self.cache.game(game_id):
            self._navigator.push(pages.Game(game_id))
            return
        text = msg("It cannot be read. If a backup has it, importing that brings it back.")
        self._ask_to_delete(game_id, msg("This game is damaged"), text)

    def correct(self, game: SavedGame) -> None:
        if game.entries:
            self._navigator.push(pages.Results(SavedGameEditor(self._autosave, game.id)))
        else:
            totals = tuple((finish.name, finish.total) for finish in game.finishes)
            day = game.played_at.date()
            self._navigator.push(pages.EditTotals(totals, game.variant, day, game.id))

    def ask_to_delete(self, game_id: int) -> None:
        self._ask_to_delete(game_id, msg("Delete this game?"), msg("This cannot be undone."))

    def ask_date(self, game: SavedGame) -> None:
        self._navigator.open_sheet(
            sheets.Dating(
                game.played_at.date(), lambda day: self._change(game.id, lambda now: now.on(day))
            )
        )

    def ask_note(self, game: SavedGame) -> None:
        def accept(text: str) -> None:
            self._change(game.id, partial(replace, note=parse_note(text)))

        title = msg("A note on this game")
        typing = sheets.Typing(title, game.note, accept, sheets.Typed.NOTE, edited=True)
        self._navigator.open_sheet(typing)

    def send_to_bgstats(self, game: SavedGame) -> None:
        self._navigator.open_sheet(sheets.SendGame(bgstats.link(game)))

    def ask_new_name(self, old: str) -> None:
        def rename(new: str) -> None:
            rename_everywhere(self._autosave, old, new)
            self._navigator.pages = [_after_renaming(each, new) for each in self._navigator.pages]
            self._shared.poll()

        def accept(text: str) -> None:
            new = parse_name(text)
            if name_key(new) == name_key(old) or not self.cache.records(new):
                rename(new)
                return
            question = msg("Are {old} and {new} one person?", old=old, new=new)
            effect = msg("All their games will be under {new}. This cannot be undone.", new=new)
            merge = sheets.Option("merge", msg("Yes, merge them"), partial(rename, new), "people")
            self._navigator.open_sheet(sheets.Ask(question, effect, (merge,)))

        self._navigator.open_sheet(sheets.Typing(msg("Rename in every game"), old, accept))

    def begin_dynasty_with(self, game: SavedGame) -> None:
        with self._autosave.writing() as store:
            store.dynasties.start(Dynasty.of([each.name for each in game.finishes]), [game.id])

    def ask_to_end_dynasty(self) -> None:
        def end() -> None:
            with self._autosave.writing() as store:
                store.dynasties.end()

        option = sheets.Option("end-for-good", msg("End it"), end, "trash", destructive=True)
        text = msg("Its games stay in the history.")
        self._navigator.open_sheet(sheets.Ask(msg("End this dynasty?"), text, (option,)))

    def _ask_to_delete(self, game_id: int, title: str, text: str) -> None:
        def delete() -> None:
            with self._autosave.writing() as store:
                store.games.delete(game_id)

        label = msg("Delete for good")
        option = sheets.Option("delete-for-good", label, delete, "trash", destructive=True)
        self._navigator.open_sheet(sheets.Ask(title, text, (option,)))

    def _change(self, game_id: int, change: Callable[[SavedGame], SavedGame]) -> None:
        with self._autosave.writing() as store:
            store.games.change(game_id, change)


def _after_renaming(page: pages.Page, new: str) -> pages.Page:
    if isinstance(page, pages.History):
        return replace(page, player=None)
    return replace(page, name=new) if isinstance(page, pages.PlayerProfile) else page
