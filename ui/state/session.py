"""All of the app's state, put together. Every tap, key and finished job goes through it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from companion import InputError
from companion.messages import msg, sentence
from companion.storage import Store
from companion.storage.watcher import Watcher
from ui.state import pages
from ui.state.actions.draft import DraftActions
from ui.state.actions.export import ExportActions
from ui.state.actions.history import HistoryActions
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.actions.settings import SettingsActions
from ui.state.actions.system_photos import SystemPhotos
from ui.state.navigator import Navigator
from ui.state.photo_data import PhotoInput
from ui.state.photos.file_browser import FileBrowser
from ui.state.photos.live_reader import LiveReader
from ui.state.photos.phone_link import PhoneLink
from ui.state.photos.photo_import import PhotoImport
from ui.state.ports import Platform, Post
from ui.state.saved.autosave import Autosave
from ui.state.saved.history import SavedGames
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor

_DRAFT_PAGES = pages.Tracking, pages.Numbering, pages.CatchingUp, pages.Dominoes
_AT_WORK = pages.SeatPage, pages.Corners, pages.Naming, pages.FacePicker, pages.Resizing


class Session:
    def __init__(
        self,
        store: Store,
        platform: Platform,
        post: Post,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        def deliver(call: pages.Action) -> None:
            """Post a call that may change what is shown."""
            post(lambda: self._attempt(call))

        self._on_change, self._keep_awake = on_change, platform.keep_awake
        self._watcher = Watcher(store.database.path)
        self._stamp = self._watcher.stamp()
        self._dropped: list[PhotoInput] = []

        self.navigator = navigator = Navigator()
        self.autosave = autosave = Autosave(store)
        self.tracker = Tracker(autosave)
        self.saved_games = SavedGames(autosave, self._watcher)
        self.game = OpenGame(autosave, navigator, self.tracker)

        # Thumbnails and the live picture get queues of their own, so no photo waits for them.
        images, self.jobs = platform.images, platform.jobs(deliver)
        self.photo_import = PhotoImport(navigator, images, self.jobs)
        self.phone = PhoneLink(platform.serve, self.photo_import, deliver)
        self.live_reader = self.file_browser = system = None
        if platform.webcam:
            self.live_reader = LiveReader(platform.webcam, images, platform.jobs(post), deliver)
        if platform.folders:
            self.file_browser = FileBrowser(platform.folders, images, platform.jobs(post))
        if apps := platform.photo_apps:
            system = SystemPhotos(
                apps, navigator, autosave, self.photo_import, self.tracker, self.game.editor
            )

        self.photos = PhotoActions(
            navigator,
            autosave,
            self.photo_import,
            self.phone,
            system,
            self.live_reader,
            self.file_browser,
        )
        self.settings = SettingsActions(navigator, autosave, self.game.editor)
        self.drafting = DraftActions(navigator, autosave, self.tracker)
        self.history = HistoryActions(navigator, autosave)
        self.exports = ExportActions(
            navigator, platform.files, images, self.jobs, store.database.path.parent
        )

        self._resume()
        if system:
            system.listen(deliver)

    @property
    def situation(self) -> tuple[object, ...]:
        """What a screen's actions take for granted. A photo or another program can change it."""
        page, question = self.navigator.page, next(iter(self.photo_import.questions), None)
        table = page.editor.table if isinstance(page, pages.TablePage) else None
        return page, self.navigator.sheet, question, table, self.tracker.draft

    def perform(self, action: pages.Action) -> None:
        """Do what the user asked for. A refusal is shown, and changes nothing."""
        self.navigator.toast(None)
        self._attempt(action)

    def drop(self, file: Path) -> None:
        """Read a photo that was dropped on the window, into the game in view or a new one."""
        if browser := self.file_browser:
            self.perform(lambda: self._receive(browser.photo(file)))

    def poll(self) -> None:
        """Show what the command line has saved since the last look."""
        if self._others_have_saved():
            self._attempt(lambda: None)

    def close(self) -> None:
        self.navigator.return_to(pages.Home())  # Or a late message would open the camera again.
        self.photo_import.cancel()
        self.jobs.close()
        self.phone.stop()
        if self.file_browser:
            self.file_browser.close()
        if self.live_reader:
            self.live_reader.close()
        self.autosave.remember(busy_with=None)
        self._watcher.close()

    def _receive(self, photo: PhotoInput) -> None:
        page = self.navigator.page
        if isinstance(page, pages.TablePage) and page.editor.purpose is not Purpose.SAMPLE:
            self.photo_import.read(page.editor, photo)
            return
        # Several files dropped together come one by one, and share one question.
        self._dropped = [*self._dropped, photo] if self.navigator.sheet else [photo]

        def read(editor: TableEditor) -> None:
            photos, self._dropped = self._dropped, []
            for each in photos:
                self.photo_import.read(editor, each)

        self.game.begin(read, self.tracker.draft if isinstance(page, _DRAFT_PAGES) else None)

    def _others_have_saved(self) -> bool:
        return self._watcher.stamp() != self._stamp

    def _attempt(self, action: pages.Action) -> None:
        behind = self._others_have_saved()
        try:
            action()
        except InputError as error:
            self.navigator.open_sheet(pages.Ask(msg("That did not work"), sentence(error.message)))
        if behind:
            self.tracker.refresh()
        self._settle()
        self._on_change()

    def _resume(self) -> None:
        """Go back to where the app was, if it was killed."""
        editor, busy_with = self.game.editor, self.autosave.settings.busy_with
        if busy_with == "draft":
            self.navigator.push(pages.Tracking())
        elif busy_with == "table" and editor.table.entries:
            self.navigator.push(pages.Results(editor))
            if editor.table.questions:
                self.navigator.push(pages.Doubts(editor))
        self._settle()

    def _settle(self) -> None:
        """Bring everything in line with the page in view, however the user got there."""
        navigator = self.navigator
        self._follow_phone()
        self._drop_blank_kingdoms()
        navigator.pages = [page for page in navigator.pages if self._has_content(page)]
        if not isinstance(navigator.page, pages.Progress):
            self.photo_import.cancel()
        if self.live_reader and not isinstance(navigator.page, pages.TakePhoto):
            self.live_reader.stop()
        elif self.live_reader and not self.live_reader.is_open:
            self.live_reader.open(self.autosave.settings.camera)
        self._keep_awake(isinstance(navigator.page, _DRAFT_PAGES))
        self.autosave.remember(busy_with=self._busy_with())
        self._stamp = self._watcher.stamp()

    def _follow_phone(self) -> None:
        navigator = self.navigator
        if linked := [page for page in navigator.pages if isinstance(page, pages.Phone)]:
            at_work = isinstance(navigator.sheet or navigator.page, _AT_WORK)
            self.phone.follow(linked[0].editor, may_interrupt=not at_work)
        else:
            self.phone.stop()

    def _drop_blank_kingdoms(self) -> None:
        opened = [page for page in self.navigator.pages if isinstance(page, pages.TablePage)]
        editing = {page.editor for page in opened if isinstance(page, pages.EditKingdom)}
        for editor in {self.game.editor, *(page.editor for page in opened)} - editing:
            with suppress(InputError):  # They are tried again after the next action.
                editor.drop_blanks()

    def _has_content(self, page: pages.Page) -> bool:
        match page:
            case pages.Fault(editor, seat_id):
                return editor.table.has(seat_id) and bool(editor.table.problems(seat_id))
            case pages.SeatPage(editor, seat_id):
                return editor.table.has(seat_id)
            case pages.Doubts(editor):
                return bool(editor.table.questions)
            case pages.Phone():
                return self.phone.server is not None
            case pages.Arrival():
                return bool(self.photo_import.questions)
            case pages.Progress():
                return page is self.navigator.page
            case pages.Results(editor):
                return bool(editor.table.entries) or editor.can_undo
        return self.tracker.draft is not None or not isinstance(page, _DRAFT_PAGES)

    def _busy_with(self) -> Literal["table", "draft"] | None:
        editor = self.game.editor
        for page in reversed(self.navigator.pages):
            if isinstance(page, pages.TablePage) and page.editor is editor and editor.table.entries:
                return "table"
            if isinstance(page, pages.Tracking):
                return "draft"
        return None
