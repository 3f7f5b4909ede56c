"""Bringing in a backup or an export: choosing it, showing what it adds, and adding that."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from companion import InputError
from companion.draft.rematch import rematch_of
from companion.errors import system_cause
from companion.messages import joined, msg
from companion.storage import Store
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from ui.shared.history_files import importing
from ui.state import pages, sheets
from ui.state.actions.long_work import LongWork
from ui.state.actions.system_photos import SystemPhotos
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photos.file_browser import FileBrowser
from ui.state.ports import Job
from ui.state.shared import SharedState

_READING = msg("Reading the file")
_NOT_IMPORTED = msg("Nothing was imported")


@dataclass(frozen=True)
class ImportActions:
    navigator: Navigator
    shared: SharedState
    work: LongWork
    file_browser: FileBrowser | None
    system: SystemPhotos | None
    _being_read: list[FileInput] = field(default_factory=list)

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
        """Read a file, together with any that were dropped with it, and offer what they add."""
        if not (isinstance(page := self.navigator.page, pages.Working) and page.doing is _READING):
            self._being_read.clear()
        self._being_read.append(file)
        files = tuple(self._being_read)

        async def work(job: Job) -> Merge:
            sources = [await self._incoming(each, job) for each in files]
            merge = Merge(Store(self.shared.autosave.store.folder), sources)
            await self.work.go_through((0.8 + 0.2 * each for each in merge.plan()), job)
            return merge

        self.work.start(_READING, work, self._offer, _NOT_IMPORTED)

    async def _incoming(self, file: FileInput, job: Job) -> Incoming:
        incoming = Incoming()
        try:
            with await file.open() as stream:
                steps = importing.read(file.name, stream, incoming)
            await self.work.go_through((0.8 * each for each in steps), job)
        except (InputError, OSError) as error:
            cause = error.message if isinstance(error, InputError) else system_cause(error)
            raise InputError(msg("“{file}”: {cause}", file=file.name, cause=cause)) from None
        return incoming

    def _offer(self, merge: Merge) -> None:
        self._being_read.clear()
        self.navigator.return_from(pages.ChooseHistory)
        warnings = [each for source in merge.sources for each in importing.warnings(source)]
        news = joined("\n", [*importing.additions(merge), *warnings])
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
