"""The ways into the pages: a session that starts, and a file that is dropped or picked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion import Game
from companion.boxes.catalogue import BASE_GAME
from companion.draft.watching.follow import is_watchable
from companion.draft.watching.memory import player_in_turn
from ui.pages.boxes.laying_out import LayingOut, begin_teaching, teach
from ui.pages.coach.advice.asking import PlacingQuestions
from ui.pages.coach.advice.hint import Hinted
from ui.pages.coach.advice.placing import Placing
from ui.pages.coach.advice.placing_editor import PlacingEditor
from ui.pages.coach.playing.game import Playing
from ui.pages.coach.playing.turns import CoachsTurn
from ui.pages.common.backups import AutoBackup
from ui.pages.common.file_browser import FileBrowser
from ui.pages.common.narrator import Narrator
from ui.pages.draft.following import Following
from ui.pages.draft.tracking import Tracking
from ui.pages.history.game import SavedGamePage
from ui.pages.history.importing import HistoryImport
from ui.pages.history.lists import History
from ui.pages.home import Home
from ui.pages.photos.picker import PickPhoto, open_photo
from ui.pages.photos.reading import PhotoImport
from ui.pages.photos.system_photos import SystemPhotos
from ui.pages.scoring.open_game import begin_game
from ui.pages.scoring.scores import Scores
from ui.session import DraftPage, GameEditor, GamePage, Page, Purpose, Service, Session, Sheet
from ui.session.photo_data import FileInput, PhotoResult
from ui.session.ports import Platform, Post
from ui.session.saved.history import SavedGameEditor
from ui.session.saved.settings import Awaited
from ui.session.session import Landmarks
from ui.session.shared import SharedState
from ui.shared.files import TAKEN_FOR_HISTORY


def start_session(
    shared: SharedState, platform: Platform, post: Post, on_change: Callable[[], object]
) -> Session:
    def overview(editor: GameEditor) -> Page:
        if isinstance(editor, PlacingEditor):
            return Placing(editor, PlacingQuestions.of(session))
        return Scores(editor)

    def follow(photo: PhotoResult) -> None:
        Following.of(session).follow_photos([photo])

    landmarks = Landmarks(
        Home(),
        Tracking(),
        overview,
        History,
        SavedGamePage,
        follow,
        lambda: teach(session),
    )
    session = Session(shared, platform, post, landmarks, on_change)
    if session.settings.busy_with == "draft":
        session.navigator.open(Tracking())
    elif session.settings.busy_with == "table":
        session.navigator.open(Scores(session.open_game))
    elif session.settings.busy_with == "coach":
        session.navigator.open(Playing())
    Narrator.of(session)
    CoachsTurn.of(session)
    session.fit_pages()
    if platform.vault:
        AutoBackup.of(session).after_step()
    if platform.photo_apps:
        SystemPhotos.of(session).listen(partial(_reopen, session))
    return session


def _reopen(session: Session, awaited: Awaited) -> GameEditor:
    """Go back to where a photo was asked for."""
    if awaited.saved_game is not None:
        saved = SavedGameEditor(session.autosave, awaited.saved_game)
        session.navigator.open(Scores(saved))
        return saved
    if awaited.purpose == Purpose.TEACHING.name:
        return begin_teaching(session, BASE_GAME)
    if awaited.purpose == Purpose.SAMPLE.name:
        return GameEditor(Purpose.SAMPLE, Game())
    if awaited.purpose == Purpose.PLACING.name:
        in_turn = isinstance(session.navigator.page, Tracking)
        draft = session.tracker.draft
        return PlacingQuestions.of(session).ask(
            player_in_turn(draft) if draft and in_turn else None
        )
    if awaited.purpose == Purpose.DRAFT.name and (draft := session.tracker.draft):
        return Following.of(session).editor_for(draft)
    return session.open_game


_MOST_WAITING = 16
"""A phone's photos wait in memory."""


class Arrivals(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting: list[FileInput] = []
        self._question: Sheet | None = None
        """The one for whose answer those photos wait."""

    def drop(self, file: Path) -> None:
        if self.session.platform.folders:
            receive = self.history if file.suffix.lower() in TAKEN_FOR_HISTORY else self.photo
            receive(FileBrowser.of(self.session).file(file))

    def history(self, file: FileInput) -> None:
        """Read a backup or an export, and ask whether to add what it holds."""
        self.session.navigator.toast(None)
        self.session.attempt(lambda: HistoryImport.of(self.session).read(file))

    def photo(self, photo: FileInput) -> None:
        """Read a photo into the game that asked for one, or that is in view, or into a new one."""
        self.session.navigator.toast(None)
        self.session.attempt(lambda: self._read(photo))

    def _read(self, photo: FileInput) -> None:
        session, photo_import = self.session, PhotoImport.of(self.session)
        page, sheet = session.navigator.page, session.navigator.sheet
        photo_import.get_another = photo_import.get_another or open_photo
        is_about_the_draft = isinstance(page, DraftPage) or (
            isinstance(page, Hinted) and page.draft
        )
        draft = session.tracker.draft if is_about_the_draft else None

        def read_waiting(_session: Session, editor: GameEditor) -> None:
            photos, self._waiting = self._waiting, []
            for each in photos:
                photo_import.read(editor, each)

        teaching = next((p for p in session.navigator.pages if isinstance(p, LayingOut)), None)
        if teaching:
            photo_import.read(teaching.editor, photo)
        elif isinstance(sheet, PickPhoto):
            photo_import.read(sheet.editor, photo)
        elif isinstance(page, GamePage) and page.editor.purpose is not Purpose.SAMPLE:
            photo_import.read(page.editor, photo)
        elif draft and not draft.position.finished and is_watchable(draft.rules):
            photo_import.read(Following.of(session).editor_for(draft), photo)
        else:
            # Several files dropped together come one by one, and share one question.
            earlier = self._waiting if sheet and sheet is self._question else []
            self._waiting = [*earlier, photo][-_MOST_WAITING:]
            begin_game(session, read_waiting, draft)
            self._question = session.navigator.sheet
