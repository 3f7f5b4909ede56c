"""Photos from the system's camera and picker, even if the app is killed while they are open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from companion import InputError
from companion.messages import msg
from ui.pages.photos.reading import PhotoImport
from ui.session import GameEditor, Service, Session
from ui.session.photo_data import FileInput
from ui.session.ports import PhotoApps
from ui.session.saved.history import SavedGameEditor
from ui.session.saved.settings import Awaited


class SystemPhotos(Service):
    """For a device that has `PhotoApps`."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._apps, self._autosave = cast(PhotoApps, session.platform.photo_apps), session.autosave
        self._reopen: Callable[[Awaited], GameEditor] = lambda _: session.open_game
        self._asker: GameEditor | None = None
        """The game that asked for a photo, if the app has lived since."""
        self._take_file: Callable[[FileInput], object] | None = None

    def listen(self, reopen: Callable[[Awaited], GameEditor]) -> None:
        """`reopen` goes back to where a photo was asked for, before the app was killed."""
        self._reopen, post = reopen, self.session.deliver
        self._apps.listen(lambda picked: post(partial(self._collect, picked)))
        # The camera's answer is dropped if it comes before a restarted app is listening.
        if self._autosave.settings.awaited:
            post(self._collect)

    def take(self, editor: GameEditor) -> None:
        uri, self._asker = self._apps.new_photo(), editor
        saved_game = editor.saved.id if isinstance(editor, SavedGameEditor) else None
        self._autosave.remember(awaited=Awaited(uri, editor.purpose.name, saved_game))
        try:
            self._apps.open_camera(uri)
        except InputError:
            self._collect()
            raise

    def pick(self, editor: GameEditor) -> None:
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

    def _read(self, editor: GameEditor, uri: str) -> None:
        photo = FileInput.from_file(msg("The photo"), partial(self._apps.open, uri))
        PhotoImport.of(self.session).read(editor, photo)

    def _was_taken(self, uri: str) -> bool:
        """Whether there is a photo, as told by its file: the camera's own word may be lost."""
        with suppress(InputError, OSError), self._apps.open(uri) as file:
            return bool(file.read(1))
        return False
