"""Files that the user asks for: a picture of the scores, or the history."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from pathlib import Path

from companion import Result
from companion.messages import msg, sentence
from companion.storage import Store
from ui.shared import export
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.ports import Destination, Failure, Files, Images, Job, Jobs


class ExportActions:
    def __init__(
        self,
        navigator: Navigator,
        files: Files | None,
        images: Callable[[], Images],
        jobs: Jobs,
        data_folder: Path,
    ) -> None:
        self._navigator, self._files, self._images, self._jobs = navigator, files, images, jobs
        self._data_folder = data_folder

    def save_picture(self, result: Result) -> None:
        self._save(Destination.PICTURES, "kingdomino", ".png", lambda: self._images().draw(result))

    def offer_history(self) -> None:
        # A job reads through a store of its own, outside the app's transactions.
        games = Store(self._data_folder).games

        async def csv() -> bytes:
            # Excel takes a file without a byte order mark for another encoding.
            return export.as_csv(games.all()).encode("utf-8-sig")

        async def json() -> bytes:
            return export.as_json(games.all()).encode()

        save = partial(self._save, Destination.DOWNLOADS, "kingdomino-history")
        as_csv, as_json = partial(save, ".csv", csv), partial(save, ".json", json)
        options = (
            pages.Option("csv", msg("CSV, for a spreadsheet"), as_csv, "grid"),
            pages.Option("json", msg("JSON, with every detail"), as_json, "save"),
        )
        self._navigator.open_sheet(pages.Ask(msg("Export the history"), options=options))

    def _save(
        self, destination: Destination, stem: str, suffix: str, make: Callable[[], Awaitable[bytes]]
    ) -> None:
        async def work(_job: Job) -> str | pages.HandOver:
            data = await make()
            if self._files:
                return self._files.save(destination, stem, suffix, data)
            return pages.HandOver(f"{stem}-{date.today()}{suffix}", data)

        def done(saved: str | pages.HandOver | Failure) -> None:
            self._navigator.toast(None)
            if isinstance(saved, Failure):
                self._navigator.open_sheet(
                    pages.Ask(msg("Nothing was saved"), sentence(saved.message))
                )
            elif isinstance(saved, pages.HandOver):
                self._navigator.open_sheet(saved)
            else:
                self._navigator.toast(msg("Saved as {file}", file=saved))

        self._navigator.toast(msg("Saving …"))
        self._jobs.submit(work, done)
