"""Photos from the system's camera and picker, even if the app is killed while they are open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion import InputError
from companion.messages import msg
from ui.state import pages
from ui.state.actions.following import editor_for
from ui.state.actions.placing import PlacingActions
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photos.photo_import import PhotoImport
from ui.state.ports import PhotoApps, Post
from ui.state.saved.autosave import Autosave
from ui.state.saved.history import SavedGameEditor
from ui.state.saved.settings import Awaited
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor


class SystemPhotos:
    def __init__(
        self,
        apps: PhotoApps,
        navigator: Navigator,
        autosave: Autosave,
        photo_import: PhotoImport,
        tracker: Tracker,
        open_game: TableEditor,
        placing: PlacingActions,
    ) -> None:
        self._apps, self._navigator, self._autosave = apps, navigator, autosave
        self._photo_import, self._tracker, self._open_game = photo_import, tracker, open_game
        self._placing = placing
        self._asker: TableEditor | None = None
        """The table that asked for a photo, if the app has lived since."""
        self._take_file: Callable[[FileInput], object] | None = None

    def listen(self, post: Post) -> None:
        self._apps.listen(lambda picked: post(partial(self._collect, picked)))
        # The camera's answer is dropped if it comes before a restarted app is listening.
        if self._autosave.settings.awaited:
            post(self._collect)

    def take(self, editor: TableEditor) -> None:
        uri, self._asker = self._apps.new_photo(), editor
        saved_game = editor.game.id if isinstance(editor, SavedGameEditor) else None
        self._autosave.remember(awaited=Awaited(uri, editor.purpose.name, saved_game))
        try:
            self._apps.open_camera(uri)
        except InputError:
            self._collect()
            raise

    def pick(self, editor: TableEditor) -> None:
        self._asker = editor
        self._apps.open_picker(photos=True)

    def pick_file(self, take: Callable[[FileInput], object]) -> None:
        self._take_file = take
        self._apps.open_picker(photos=False)

    def _collect(self, picked: str | None = None) -> None:
        awaited, asker, self._asker = self._autosave.settings.awaited, self._asker, None
        take_file, self._take_file = self._take_file, None
        if awaited:
            self._autosave.remember(awaited=None)
            if self._was_taken(awaited.uri):
                self._read(asker or self._reopen(awaited), awaited.uri)
            else:
                with suppress(InputError):
                    self._apps.delete(awaited.uri)
        elif picked and take_file:
            take_file(FileInput.from_file(msg("The file"), partial(self._apps.open, picked)))
        elif picked and asker:
            self._read(asker, picked)

    def _read(self, editor: TableEditor, uri: str) -> None:
        photo = FileInput.from_file(msg("The photo"), partial(self._apps.open, uri))
        self._photo_import.read(editor, photo)

    def _was_taken(self, uri: str) -> bool:
        """Whether there is a photo, as told by its file: the camera's own word may be lost."""
        with suppress(InputError, OSError), self._apps.open(uri) as file:
            return bool(file.read(1))
        return False

    def _reopen(self, awaited: Awaited) -> TableEditor:
        """Go back to where the photo was asked for, before the app was killed."""
        navigator = self._navigator
        if awaited.saved_game is not None:
            navigator.push(
                pages.Results(saved := SavedGameEditor(self._autosave, awaited.saved_game))
            )
            return saved
        if awaited.purpose == Purpose.PLACING.name:
            return self._placing.ask(in_turn=isinstance(navigator.page, pages.Tracking))
        if awaited.purpose == Purpose.DRAFT.name and (draft := self._tracker.draft):
            return editor_for(draft)
        return self._open_game
