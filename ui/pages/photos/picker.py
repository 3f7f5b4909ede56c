"""Opening a photo: with the system's picker, the app's own, or a browser's."""

from pathlib import Path

from companion.messages import msg
from ui.pages.common.file_browser import FileBrowser, choose_file
from ui.pages.photos.reading import PhotoImport
from ui.pages.photos.system_photos import SystemPhotos
from ui.session import GameEditor, GamePage, Purpose, Session, Sheet, View
from ui.shared.files import PHOTO_SUFFIXES
from ui.view.controls import Style, button
from ui.view.files import Wanted, pick_button
from ui.view.nodes import Group
from ui.view.parts import hint
from ui.view.scaffolds import sheet


def open_photo(session: Session, editor: GameEditor) -> None:
    PhotoImport.of(session).get_another = open_photo
    if session.platform.photo_apps:
        SystemPhotos.of(session).pick(editor)
    elif folders := session.platform.folders:
        session.navigator.open(ChoosePhoto(editor, folders.first(session.settings.folder)))
    else:
        session.navigator.open(PickPhoto(editor, camera=False))


class ChoosePhoto(GamePage):
    passing = True
    folder: Path

    def show(self, view: View) -> Group:
        def read(file: Path) -> None:
            view.session.autosave.remember(folder=str(file.parent))
            PhotoImport.of(view.session).read(self.editor, FileBrowser.of(view.session).file(file))

        none = msg("No photos here. You can also drop one on the window.")
        return choose_file(view, self.folder, PHOTO_SUFFIXES, none, read)


class PickPhoto(Sheet):
    """Waits while a browser's own camera or picker is open."""

    editor: GameEditor
    camera: bool

    def show(self, view: View) -> Group:
        """What lies under a browser's picker, and opens it if the browser wants a tap for that."""
        if self.camera:
            title, label, symbol = msg("Take a photo"), msg("Open the camera"), "camera"
        else:
            title, label, symbol = msg("Open a photo"), msg("Choose photos"), "folder"
        look = button("pick", label, view.back, symbol, Style.PRIMARY, large=True)
        wanted = Wanted.NEW_PHOTO if self.camera else Wanted.PHOTO
        return sheet(view, title, hint(aim(self.editor)), pick_button(look, wanted))


def aim(editor: GameEditor) -> str:
    if editor.purpose is Purpose.PLACING:
        return msg("Take a photo of your kingdom from above.")
    if editor.purpose is Purpose.TEACHING:
        return msg("Take a photo from straight above, of whole columns of dominoes.")
    if editor.purpose is Purpose.DRAFT:
        return msg(
            "Take a photo from above of both lines and their kings. Show the kingdoms too if"
            " you can."
        )
    return msg("Take a photo from above: of the whole table, or of one kingdom at a time.")
