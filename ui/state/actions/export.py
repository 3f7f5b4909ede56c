"""Files that the user asks for: a picture of the scores, a backup, or an export."""

from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from functools import partial
from io import BytesIO
from typing import BinaryIO, TypeAlias

from companion import Result
from companion.messages import msg, sentence
from companion.storage import Store
from ui.shared.history_files import exporting
from ui.shared.history_files.kinds import Export
from ui.shared.wording import rescued
from ui.state import sheets
from ui.state.actions.long_work import LongWork
from ui.state.actions.settings import SettingsActions
from ui.state.navigator import Navigator
from ui.state.ports import Destination, Failure, Job, Platform, Work
from ui.state.shared import SharedState

_Saved: TypeAlias = str | sheets.HandOver
"""Where a file is, or the file itself for a browser."""

_GAMES_BETWEEN_BACKUPS = 5
_NOT_SAVED = msg("Nothing was saved")


class ExportActions:
    def __init__(
        self,
        navigator: Navigator,
        shared: SharedState,
        platform: Platform,
        work: LongWork,
        settings: SettingsActions,
    ) -> None:
        self._navigator, self._shared, self._platform = navigator, shared, platform
        self._autosave, self._work, self._settings = shared.autosave, work, settings

    @property
    def backup_is_due(self) -> bool:
        if not self._platform.may_lose_data:
            return False
        since = self._shared.saved_games.cache.count - self._autosave.settings.backed_up
        return since >= _GAMES_BETWEEN_BACKUPS

    def put_off_backup(self) -> None:
        """Suggest none until some more games are saved."""
        if self._platform.may_lose_data:
            self._autosave.remember(backed_up=self._shared.saved_games.cache.count)

    def save_picture(self, result: Result) -> None:
        language = self._settings.language

        async def write(file: BinaryIO, _job: Job) -> None:
            file.write(await self._platform.images().draw(result, language))

        def done(saved: _Saved | Failure) -> None:
            self._navigator.toast(None)
            if isinstance(saved, Failure):
                self._navigator.open_sheet(sheets.Ask(_NOT_SAVED, sentence(saved.message)))
            else:
                self._show(saved)

        self._navigator.toast(msg("Saving …"))
        self._work.jobs.submit(
            self._saving(Destination.PICTURES, "kingdomino", ".png", write), done
        )

    def back_up(self) -> None:
        async def write(file: BinaryIO, job: Job) -> None:
            await self._work.go_through(exporting.back_up(self._own_store(), file), job)

        def done(saved: _Saved) -> None:
            self._show(
                saved if isinstance(saved, str) else replace(saved, taken=self.put_off_backup)
            )

        work = self._saving(Destination.DOWNLOADS, "kingdomino-backup", ".sqlite", write)
        self._work.start(msg("Making a backup"), work, done, _NOT_SAVED)

    def export(self, kind: Export) -> None:
        games = self._own_store().games.select()

        async def write(file: BinaryIO, job: Job) -> None:
            if kind is Export.CSV:
                file.write(BOM_UTF8)  # Without it, Excel takes the file for another encoding.
            await self._work.go_through(exporting.export(games, exporting.WRITERS[kind], file), job)

        def done(saved: _Saved) -> None:
            self._show(saved, exporting.left_out(games))

        work = self._saving(Destination.DOWNLOADS, "kingdomino-history", kind.value, write)
        self._work.start(msg("Exporting"), work, done, _NOT_SAVED)

    def rescue(self) -> None:
        kept = self._shared.rescue()
        damaged = kept.read_bytes()  # A browser has it as a file only for a moment.

        async def write(file: BinaryIO, _job: Job) -> None:
            file.write(damaged)

        work = self._saving(Destination.DOWNLOADS, "kingdomino-damaged", ".sqlite", write)
        get = partial(self._work.start, msg("Exporting"), work, self._show, _NOT_SAVED)
        options = (
            sheets.Option("ok", msg("OK"), lambda: None),
            sheets.Option("get-damaged", msg("Get a copy of the damaged file"), get, "save"),
        )
        news = rescued(self._shared.saved_games.cache.count)
        self._navigator.open_sheet(sheets.Ask(msg("A fresh start"), news, options))

    def _own_store(self) -> Store:
        """One for a job, which reads outside the app's transactions."""
        return Store(self._autosave.store.folder)

    def _saving(
        self,
        destination: Destination,
        stem: str,
        suffix: str,
        write: Callable[[BinaryIO, Job], Awaitable[None]],
    ) -> Work[_Saved]:
        async def work(job: Job) -> _Saved:
            if files := self._platform.files:
                with files.create(destination, stem, suffix) as (file, where):
                    await write(file, job)
                return where
            await write(memory := BytesIO(), job)
            return sheets.HandOver(f"{stem}-{date.today()}{suffix}", memory.getvalue())

        return work

    def _show(self, saved: _Saved, warning: str | None = None) -> None:
        if isinstance(saved, sheets.HandOver):
            self._navigator.open_sheet(replace(saved, warning=warning))
        elif warning:
            self._navigator.open_sheet(sheets.Ask(msg("Saved as {file}", file=saved), warning))
        else:
            self._navigator.toast(msg("Saved as {file}", file=saved))
