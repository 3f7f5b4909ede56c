"""The state behind one window or phone. Every tap, key and finished job goes through it."""

from collections.abc import Callable
from pathlib import Path

from companion import InputError
from companion.draft.log import Draft
from companion.messages import msg, sentence
from companion.watching.follow import is_another_turn, is_watchable
from ui.shared.files import TAKEN_FOR_HISTORY
from ui.state import pages, sheets
from ui.state.actions.coach import CoachActions
from ui.state.actions.draft import DraftActions
from ui.state.actions.export import ExportActions
from ui.state.actions.following import Following, editor_for
from ui.state.actions.history import HistoryActions
from ui.state.actions.importing import ImportActions
from ui.state.actions.long_work import LongWork
from ui.state.actions.numbering import NumberingActions
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.actions.placing import PlacingActions
from ui.state.actions.settings import SettingsActions
from ui.state.actions.system_photos import SystemPhotos
from ui.state.actions.totals import TotalsActions
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photos.file_browser import FileBrowser
from ui.state.photos.hands_free import HandsFree
from ui.state.photos.live_reader import LiveReader
from ui.state.photos.phone_link import PhoneLink
from ui.state.photos.photo_import import PhotoImport
from ui.state.ports import Platform, Post
from ui.state.saved.tracker import overtaken
from ui.state.shared import SharedState
from ui.state.table.editor import Purpose, TableEditor

_AT_WORK = (
    pages.SeatPage,
    pages.Corners,
    sheets.Typing,
    sheets.FacePicker,
    sheets.Resizing,
    pages.Working,
)
_INSTEAD_OF_WATCHING = pages.Unsure, pages.Numbering, pages.CatchingUp, pages.TakePhoto
_MOST_DROPPED = 16
"""A phone's photos wait in memory."""


class Session:
    def __init__(
        self,
        shared: SharedState,
        platform: Platform,
        post: Post,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        def deliver(call: pages.Action) -> None:
            """Post a call that may change what is shown."""
            post(lambda: self._attempt(call))

        self._on_change, self._keep_awake = on_change, platform.keep_awake
        self._dropped: list[FileInput] = []
        self._seen_entries = shared.editor.table.entries

        self.shared, self.saved_games = shared, shared.saved_games
        self.autosave, self.tracker = autosave, tracker = shared.autosave, shared.tracker
        self.navigator = navigator = Navigator()
        self.game = OpenGame(autosave, navigator, tracker, shared.editor)

        # Thumbnails and the live picture get queues of their own, so no photo waits for them.
        images, self.jobs = platform.images, platform.jobs(deliver)
        self.following = following = Following(navigator, autosave, tracker, platform.chime)
        self.long_work = work = LongWork(navigator, self.jobs)
        self.coach = CoachActions(navigator, tracker, work)
        self.placing = PlacingActions(navigator, autosave, tracker, self.coach)
        self.photo_import = PhotoImport(navigator, images, self.jobs, following.follow_photos)
        self.phone = PhoneLink(platform.serve, shared, self.photo_import, post, deliver)
        self.live_reader = self.hands_free = self.file_browser = system = None
        if platform.webcam:
            live_jobs = platform.jobs(post)
            self.live_reader = LiveReader(platform.webcam, images, live_jobs, deliver)
            self.hands_free = HandsFree(
                self.live_reader, following, images, live_jobs, post, deliver
            )
        if platform.folders:
            self.file_browser = FileBrowser(platform.folders, images, platform.jobs(post))
        if apps := platform.photo_apps:
            system = SystemPhotos(
                apps, navigator, autosave, self.photo_import, tracker, shared.editor, self.placing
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
        self.settings = SettingsActions(navigator, autosave, shared.editor, platform)
        self.drafting = DraftActions(navigator, autosave, tracker)
        self.numbering = NumberingActions(navigator, tracker)
        self.history = HistoryActions(navigator, shared, platform.open_link)
        self.totals = TotalsActions(navigator, autosave)
        self.exports = ExportActions(navigator, shared, platform, work, self.settings)
        self.imports = ImportActions(navigator, shared, work, self.file_browser, system)

        shared.members.append(self)
        self._resume()
        if system:
            system.listen(deliver)

    @property
    def situation(self) -> tuple[object, ...]:
        """What a screen's actions take for granted. A photo or another player can change it."""
        page, question = self.navigator.page, next(iter(self.photo_import.questions), None)
        table = page.editor.table if isinstance(page, pages.TablePage) else None
        games = self.saved_games.cache if isinstance(page, pages.HistoryPage) else None
        draft = self.tracker.draft, self.following.doubt
        return page, self.navigator.sheet, question, table, draft, games

    def perform(self, action: pages.Action) -> None:
        """Do what the user asked for. A refusal is shown, and changes nothing."""
        meant_for = self.situation

        def unless_overtaken() -> None:
            if self.situation != meant_for:
                raise overtaken()
            action()

        self.navigator.toast(None)
        self._attempt(unless_overtaken)

    def drop(self, file: Path) -> None:
        """Read a file that was dropped on the window."""
        if self.file_browser:
            is_history = file.suffix.lower() in TAKEN_FOR_HISTORY
            receive = self.receive_history if is_history else self.receive
            receive(self.file_browser.file(file))

    def receive_history(self, file: FileInput) -> None:
        """Read a backup or an export, and ask whether to add what it holds."""
        self.navigator.toast(None)
        self._attempt(lambda: self.imports.read(file))

    def receive(self, photo: FileInput) -> None:
        """Read a photo into the game that asked for one, or that is in view, or into a new one."""
        self.navigator.toast(None)
        self._attempt(lambda: self._receive(photo))

    def settle(self) -> None:
        self._fit_pages()
        self._on_change()

    def close(self) -> None:
        self.shared.members = [each for each in self.shared.members if each is not self]
        self.photo_import.cancel()
        self.long_work.cancel()
        self.jobs.close()
        self.phone.stop()
        if self.file_browser:
            self.file_browser.close()
        if self.live_reader:
            self.live_reader.close()

    def _receive(self, photo: FileInput) -> None:
        page, sheet = self.navigator.page, self.navigator.sheet
        if isinstance(sheet, sheets.PickPhoto):
            self.photo_import.read(sheet.editor, photo)
            return
        if isinstance(page, pages.TablePage) and page.editor.purpose is not Purpose.SAMPLE:
            self.photo_import.read(page.editor, photo)
            return
        draft = self.tracker.draft if isinstance(page, pages.DraftPage) else None
        if draft and not draft.position.finished and is_watchable(draft.rules):
            self.photo_import.read(editor_for(draft), photo)
            return
        # Several files dropped together come one by one, and share one question.
        self._dropped = [*self._dropped, photo][-_MOST_DROPPED:] if sheet else [photo]

        def read(editor: TableEditor) -> None:
            photos, self._dropped = self._dropped, []
            for each in photos:
                self.photo_import.read(editor, each)

        self.game.begin(read, draft)

    def _attempt(self, action: pages.Action) -> None:
        if self not in self.shared.members:  # A late message must not open the camera again.
            return
        self.shared.poll()
        try:
            action()
        except InputError as error:
            self.navigator.open_sheet(sheets.Ask(msg("That did not work"), sentence(error.message)))
        self._follow_phone()
        self.placing.settle()
        self.shared.settle()

    def _resume(self) -> None:
        """Go to where the others are, or where the app was if it was killed."""
        editor, busy_with = self.game.editor, self.autosave.settings.busy_with
        if busy_with == "draft":
            self.navigator.push(pages.Tracking())
        elif busy_with == "table" and editor.table.entries:
            self.navigator.push(pages.Results(editor))
            if editor.table.questions:
                self.navigator.push(pages.Doubts(editor))
        self._fit_pages()

    def _follow_phone(self) -> None:
        at_work = isinstance(self.navigator.sheet or self.navigator.page, _AT_WORK)
        self.phone.follow(may_interrupt=not at_work)

    def _fit_pages(self) -> None:
        """Close what has nothing left to show, and start or stop what the page in view needs."""
        navigator, editor = self.navigator, self.game.editor
        seen, self._seen_entries = self._seen_entries, editor.table.entries
        if isinstance(navigator.page, pages.Phone) and editor.table.entries not in (seen, {}):
            navigator.return_to(pages.Results(editor))
        for page in (page for page in navigator.pages if isinstance(page, pages.Arrival)):
            self.photo_import.forget_absent_twins(page.editor.table)
        navigator.pages = [page for page in navigator.pages if self._has_content(page)]
        if not self._has_content(navigator.sheet):
            navigator.close_sheet()

        if not isinstance(navigator.page, pages.Progress):
            self.photo_import.cancel()
        if not isinstance(navigator.page, pages.Working):
            self.long_work.cancel()
        self._fit_camera()

    def _fit_camera(self) -> None:
        page, is_watching = self.navigator.page, False
        if self.live_reader and self.hands_free:
            if not any(isinstance(each, pages.Tracking) for each in self.navigator.pages):
                self.hands_free.stop()
            self.hands_free.rests = isinstance(page, _INSTEAD_OF_WATCHING)
            is_watching = self.hands_free.is_on
            if not is_watching and not isinstance(page, pages.TakePhoto):
                self.live_reader.stop()
            elif not self.live_reader.is_open:
                self.live_reader.open(self.autosave.settings.camera)
        self._keep_awake(is_watching or isinstance(page, pages.DraftPage))

    def _has_content(self, place: pages.Page | sheets.Sheet | None) -> bool:
        draft = self.tracker.draft
        match place:
            case pages.Fault(editor, seat_id):
                return editor.table.has(seat_id) and bool(editor.table.problems(seat_id))
            case (
                pages.SeatPage(editor, seat_id)
                | sheets.FacePicker(editor, seat_id)
                | sheets.Resizing(editor, seat_id)
                | sheets.Whose(editor, seat_id)
            ):
                return editor.table.has(seat_id)
            case pages.Doubts(editor):
                return bool(editor.table.questions)
            case pages.Phone():
                return self.phone.server is not None
            case pages.Arrival():
                return bool(self.photo_import.questions)
            case pages.Progress() | pages.Working():
                return place is self.navigator.page
            case pages.Game(game_id) | pages.GameDraft(game_id):
                return self.saved_games.cache.game(game_id) is not None
            case pages.PlayerProfile(name):
                return bool(self.saved_games.cache.records(name))
            case pages.DynastyStandings():
                return self.saved_games.cache.dynasty is not None
            case pages.Results(editor):
                return bool(editor.table.entries) or editor.can_undo
            case pages.FirstOrder(players=players):
                return players == self.autosave.settings.players
            case pages.Hinted(_, Draft() as asked):
                return bool(
                    draft and draft.is_same_game(asked) and not is_another_turn(asked, draft)
                )
            case pages.Unsure():
                return self.following.doubt is not None
            case pages.CatchingUp(players=players):
                return draft is not None and draft.players == players
        return draft is not None or not isinstance(place, (pages.DraftPage, sheets.TrackerMenu))
