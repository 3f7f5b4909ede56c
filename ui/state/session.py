"""All of the app's state. Every tap, key and finished job goes through `perform`."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from companion import InputError
from companion.messages import sentence, without_flags
from companion.storage import Store
from ui.platform.desktop.webcam import Camera
from ui.platform.jobs import Post, Worker
from ui.state import pages
from ui.state.actions.open_game import OpenGame
from ui.state.navigator import Navigator
from ui.state.photo_data import PhotoInput
from ui.state.photos.live_reader import LiveReader
from ui.state.photos.phone_link import PhoneLink
from ui.state.photos.photo_import import PhotoImport
from ui.state.photos.thumbnails import Thumbnails
from ui.state.ports import Desktop, Device
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor

if TYPE_CHECKING:
    from ui.state.saved.history import SavedGames

_DRAFT_PAGES = pages.Tracking, pages.Numbering, pages.CatchingUp, pages.Dominoes
_AT_WORK = pages.SeatPage, pages.Corners, pages.Naming, pages.FacePicker, pages.Resizing


class Session:
    def __init__(
        self,
        store: Store,
        post: Post,
        on_change: Callable[[], object] = lambda: None,
        device: Device | None = None,
    ) -> None:
        self._on_change = on_change

        def deliver(call: pages.Action) -> None:
            post(lambda: self._attempt(call))

        self.deliver = deliver
        """Has the app's own thread perform a call. Any thread may use it."""
        self.device = device or Desktop()
        self.navigator = Navigator()
        self.autosave = Autosave(store)
        self.worker = Worker(deliver)
        self.thumbnails = Thumbnails(post)
        self.camera = Camera(deliver)
        self.live_reader = LiveReader(self.camera, post)
        self.photo_import = PhotoImport(self.navigator, self.worker)
        self.phone = PhoneLink(self.photo_import, deliver)
        self.tracker = Tracker(self.autosave)
        self.game = OpenGame(self.autosave, self.navigator, self.tracker)
        self._stamp = store.database.stamp()
        self._waiting: list[PhotoInput] = []
        self._resume()
        self.device.start(self)

    @cached_property
    def saved_games(self) -> "SavedGames":
        from ui.state.saved.history import SavedGames  # Late, for a quicker launch.

        return SavedGames(self.autosave)

    @property
    def situation(self) -> tuple[object, ...]:
        """What a screen's actions take for granted. A photo or another program can change it."""
        page, question = self.navigator.page, next(iter(self.photo_import.questions), None)
        table = page.editor.table if isinstance(page, pages.TablePage) else None
        return page, self.navigator.sheet, question, table, self.tracker.draft

    def perform(self, action: pages.Action) -> None:
        """A refusal is shown, and changes nothing."""
        self.navigator.message = None
        self._attempt(action)

    def receive(self, shot: PhotoInput) -> None:
        """A photo that was dropped on the window joins the game in view, or begins one."""
        page = self.navigator.page
        if isinstance(page, pages.TablePage) and page.editor.purpose is not Purpose.SAMPLE:
            self.photo_import.read(page.editor, shot)
            return
        # Several files dropped together come one by one, and share one question.
        self._waiting = [*self._waiting, shot] if self.navigator.sheet else [shot]

        def read(editor: TableEditor) -> None:
            shots, self._waiting = self._waiting, []
            for each in shots:
                self.photo_import.read(editor, each)

        self.game.begin(read, self.tracker.draft if isinstance(page, _DRAFT_PAGES) else None)

    def poll(self) -> None:
        """Show what the command line has saved since the last look."""
        if self._others_have_saved():
            self._attempt(lambda: None)

    def close(self) -> None:
        self.navigator.return_to(pages.Home())  # Or a late message would open the camera again.
        self.photo_import.cancel()
        self.worker.close()
        self.thumbnails.close()
        self.live_reader.close()
        self.phone.stop()
        self.camera.close(wait=True)
        self.autosave.remember(busy_with=None)

    def _others_have_saved(self) -> bool:
        return self.autosave.store.database.stamp() != self._stamp

    def _attempt(self, action: pages.Action) -> None:
        behind = self._others_have_saved()
        try:
            action()
        except InputError as error:
            self.navigator.open_sheet(
                pages.Ask("That did not work", sentence(without_flags(str(error))))
            )
        if behind:
            self.tracker.refresh()
        self._settle()
        self._on_change()

    def _resume(self) -> None:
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
        if linked := [page for page in navigator.pages if isinstance(page, pages.Phone)]:
            at_work = isinstance(navigator.sheet or navigator.page, _AT_WORK)
            self.phone.follow(linked[0].editor, may_interrupt=not at_work)
        else:
            self.phone.stop()
        editing = {page.editor for page in navigator.pages if isinstance(page, pages.EditKingdom)}
        editors = {page.editor for page in navigator.pages if isinstance(page, pages.TablePage)}
        for editor in {self.game.editor, *editors} - editing:
            with suppress(InputError):  # They are tried again after the next action.
                editor.drop_blanks()
        navigator.pages = [page for page in navigator.pages if self._has_content(page)]
        if not isinstance(navigator.page, pages.Progress):
            self.photo_import.cancel()
        if not isinstance(navigator.page, pages.Viewfinder):
            self.camera.close()
            self.live_reader.forget()
        elif not self.camera.is_open:
            self.camera.open(self.autosave.settings.camera)
        self.device.keep_awake(isinstance(navigator.page, _DRAFT_PAGES))
        self.autosave.remember(busy_with=self._busy_with())
        self._stamp = self.autosave.store.database.stamp()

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
