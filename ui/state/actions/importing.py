"""Bringing in a backup or an export: choosing it, showing what it adds, and adding that."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion import InputError
from companion.draft.rematch import rematch_of
from companion.messages import joined, msg
from companion.storage import Store
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from ui.shared.history_files import importing
from ui.state import pages, sheets
from ui.state.actions.file_work import FileWork
from ui.state.actions.system_photos import SystemPhotos
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photos.file_browser import FileBrowser
from ui.state.ports import Job
from ui.state.shared import SharedState

_NOT_IMPORTED = msg("Nothing was imported")


@dataclass(frozen=True)
class ImportActions:
    navigator: Navigator
    shared: SharedState
    work: FileWork
    file_browser: FileBrowser | None
    system: SystemPhotos | None

    def choose(self) -> None:
        if self.system:
            self.system.pick_file(self.read)
        elif self.file_browser:
            folders = self.file_browser.folders
            downloads = (str(each.folder) for each in folders.shortcuts() if each.id == "downloads")
            self.navigator.push(
                pages.ChooseHistory(folders.first(next(downloads, str(Path.home()))))
            )
        else:
            self.navigator.open_sheet(sheets.PickHistory())

    def read_path(self, path: Path) -> None:
        if self.file_browser:
            self.read(self.file_browser.file(path))

    def read(self, file: FileInput) -> None:
        async def work(job: Job) -> Merge:
            incoming = Incoming()
            try:
                with await file.open() as stream:
                    steps = importing.read(file.name, stream, incoming)
                await self.work.go_through((0.8 * each for each in steps), job)
            except (InputError, OSError) as error:
                cause = error.message if isinstance(error, InputError) else error.strerror
                raise InputError(msg("“{file}”: {cause}", file=file.name, cause=cause)) from None
            merge = Merge(Store(self.shared.autosave.store.folder), [incoming])
            await self.work.go_through((0.8 + 0.2 * each for each in merge.plan()), job)
            return merge

        self.work.start(msg("Reading the file"), work, self._offer, _NOT_IMPORTED)

    def _offer(self, merge: Merge) -> None:
        self.navigator.return_from(pages.ChooseHistory)
        news = joined("\n", [*importing.additions(merge), *importing.warnings(*merge.sources)])
        if merge.adds_anything:
            add = sheets.Option(
                "add-them", msg("Add to the history"), partial(self._add, merge), "plus"
            )
            self.navigator.open_sheet(sheets.Ask(msg("This file adds"), news, (add,)))
        else:
            self.navigator.open_sheet(sheets.Ask(msg("Nothing to add"), news))

    def _add(self, merge: Merge) -> None:
        async def work(job: Job) -> Merge:
            return merge.apply(partial(self.work.report, job))

        def done(_: Merge) -> None:
            self._line_up_latest_players()
            self.navigator.return_to(pages.History())
            self.navigator.replace_page(pages.History())  # Without a filter that would hide them.
            self.navigator.toast(msg("It is all in the history now."))

        self.work.start(msg("Importing"), work, done, _NOT_IMPORTED)

    def _line_up_latest_players(self) -> None:
        """On a new phone, have the people and rules of the latest game ready for the next."""
        autosave, cache = self.shared.autosave, self.shared.saved_games.cache
        latest = cache.game_at(cache.select(), 0) if cache.count else None
        if latest and latest.finishes[1:] and not autosave.settings.names:
            with suppress(InputError):  # It had more players than a box has colours.
                autosave.keep_settings(autosave.settings.ready_for(rematch_of(latest)))
