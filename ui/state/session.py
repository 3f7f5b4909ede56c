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
from ui.state.actions.open_game import Scoring
from ui.state.navigator import Navigator
from ui.state.photo_data import Shot
from ui.state.photos.live_reader import Lookout
from ui.state.photos.phone_link import PhoneLink
from ui.state.photos.photo_import import Intake
from ui.state.photos.thumbnails import Thumbnails
from ui.state.ports import Desktop, Device
from ui.state.saved.autosave import Keeper
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Desk, Purpose

if TYPE_CHECKING:
    from ui.state.saved.history import Archive

_DRAFT_PAGES = pages.Tracking, pages.Numbering, pages.CatchingUp, pages.Dominoes
_AT_WORK = pages.AtSeat, pages.Corners, pages.Naming, pages.FacePicker, pages.Resizing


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
        self.keeper = Keeper(store)
        self.worker = Worker(deliver)
        self.thumbnails = Thumbnails(post)
        self.camera = Camera(deliver)
        self.lookout = Lookout(self.camera, post)
        self.intake = Intake(self.navigator, self.worker)
        self.phone = PhoneLink(self.intake, deliver)
        self.tracker = Tracker(self.keeper)
        self.scoring = Scoring(self.keeper, self.navigator, self.tracker)
        self._stamp = store.database.stamp()
        self._waiting: list[Shot] = []
        self._resume()
        self.device.start(self)

    @cached_property
    def archive(self) -> "Archive":
        from ui.state.saved.history import Archive  # Late, for a quicker launch.

        return Archive(self.keeper)

    @property
    def situation(self) -> tuple[object, ...]:
        """What a screen's actions take for granted. A photo or another program can change it."""
        page, question = self.navigator.page, next(iter(self.intake.questions), None)
        table = page.desk.table if isinstance(page, pages.AtDesk) else None
        return page, self.navigator.sheet, question, table, self.tracker.draft

    def perform(self, action: pages.Action) -> None:
        """A refusal is shown, and changes nothing."""
        self.navigator.toast = None
        self._attempt(action)

    def receive(self, shot: Shot) -> None:
        """A photo that was dropped on the window joins the game in view, or begins one."""
        page = self.navigator.page
        if isinstance(page, pages.AtDesk) and page.desk.purpose is not Purpose.SAMPLE:
            self.intake.read(page.desk, shot)
            return
        # Several files dropped together come one by one, and share one question.
        self._waiting = [*self._waiting, shot] if self.navigator.sheet else [shot]

        def read(desk: Desk) -> None:
            shots, self._waiting = self._waiting, []
            for each in shots:
                self.intake.read(desk, each)

        self.scoring.begin(read, self.tracker.draft if isinstance(page, _DRAFT_PAGES) else None)

    def poll(self) -> None:
        """Show what the command line has saved since the last look."""
        if self._others_have_saved():
            self._attempt(lambda: None)

    def close(self) -> None:
        self.navigator.land(pages.Home())  # Or a late message would open the camera again.
        self.intake.cancel()
        self.worker.close()
        self.thumbnails.close()
        self.lookout.close()
        self.phone.stop()
        self.camera.close(wait=True)
        self.keeper.remember(busy_with=None)

    def _others_have_saved(self) -> bool:
        return self.keeper.store.database.stamp() != self._stamp

    def _attempt(self, action: pages.Action) -> None:
        behind = self._others_have_saved()
        try:
            action()
        except InputError as error:
            self.navigator.show(pages.Ask("That did not work", sentence(without_flags(str(error)))))
        if behind:
            self.tracker.refresh()
        self._settle()
        self._on_change()

    def _resume(self) -> None:
        desk, busy_with = self.scoring.desk, self.keeper.settings.busy_with
        if busy_with == "draft":
            self.navigator.go(pages.Tracking())
        elif busy_with == "table" and desk.table.entries:
            self.navigator.go(pages.Results(desk))
            if desk.table.questions:
                self.navigator.go(pages.Doubts(desk))
        self._settle()

    def _settle(self) -> None:
        """Bring everything in line with the page in view, however the user got there."""
        navigator = self.navigator
        if linked := [page for page in navigator.pages if isinstance(page, pages.Phone)]:
            at_work = isinstance(navigator.sheet or navigator.page, _AT_WORK)
            self.phone.follow(linked[0].desk, may_interrupt=not at_work)
        else:
            self.phone.stop()
        editing = {page.desk for page in navigator.pages if isinstance(page, pages.Editor)}
        desks = {page.desk for page in navigator.pages if isinstance(page, pages.AtDesk)}
        for desk in {self.scoring.desk, *desks} - editing:
            with suppress(InputError):  # They are tried again after the next action.
                desk.drop_blanks()
        navigator.pages = [page for page in navigator.pages if self._has_content(page)]
        if not isinstance(navigator.page, pages.Reading):
            self.intake.cancel()
        if not isinstance(navigator.page, pages.Viewfinder):
            self.camera.close()
            self.lookout.forget()
        elif not self.camera.is_open:
            self.camera.open(self.keeper.settings.camera)
        self.device.keep_awake(isinstance(navigator.page, _DRAFT_PAGES))
        self.keeper.remember(busy_with=self._busy_with())
        self._stamp = self.keeper.store.database.stamp()

    def _has_content(self, page: pages.Page) -> bool:
        match page:
            case pages.Fault(desk, seat_id):
                return desk.table.has(seat_id) and bool(desk.table.problems(seat_id))
            case pages.AtSeat(desk, seat_id):
                return desk.table.has(seat_id)
            case pages.Doubts(desk):
                return bool(desk.table.questions)
            case pages.Phone():
                return self.phone.server is not None
            case pages.Arrival():
                return bool(self.intake.questions)
            case pages.Reading():
                return page is self.navigator.page
            case pages.Results(desk):
                return bool(desk.table.entries) or desk.can_undo
        return self.tracker.draft is not None or not isinstance(page, _DRAFT_PAGES)

    def _busy_with(self) -> Literal["table", "draft"] | None:
        desk = self.scoring.desk
        for page in reversed(self.navigator.pages):
            if isinstance(page, pages.AtDesk) and page.desk is desk and desk.table.entries:
                return "table"
            if isinstance(page, pages.Tracking):
                return "draft"
        return None
