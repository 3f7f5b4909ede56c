"""The ways to get a kingdom onto a table."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.messages import msg
from ui.shared.samples import Sample
from ui.state import pages, sheets
from ui.state.actions.system_photos import SystemPhotos
from ui.state.actions.table import enter_by_hand, mark_corners
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photos.file_browser import FileBrowser
from ui.state.photos.live_reader import LiveReader
from ui.state.photos.phone_link import PhoneLink
from ui.state.photos.photo_import import PhotoImport
from ui.state.saved.autosave import Autosave
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


@dataclass(frozen=True)
class PhotoActions:
    """Opens the system's camera and picker, or else the app's own pages, or else a browser's."""

    navigator: Navigator
    autosave: Autosave
    photo_import: PhotoImport
    phone: PhoneLink
    system: SystemPhotos | None
    live_reader: LiveReader | None
    file_browser: FileBrowser | None

    def take_photo(self, editor: TableEditor) -> None:
        if self.system:
            self.system.take(editor)
        elif self.live_reader:
            self.navigator.push(pages.TakePhoto(editor))
        else:
            self.navigator.open_sheet(sheets.PickPhoto(editor, camera=True))

    def shoot(self, editor: TableEditor) -> None:
        """Read the webcam's picture."""
        if self.live_reader and (photo := self.live_reader.photo()):
            self.photo_import.read(editor, photo)

    def switch_webcam(self) -> None:
        if self.live_reader:
            status = self.live_reader.status
            self.autosave.remember(camera=(status.chosen + 1) % len(status.names))
            self.live_reader.open(self.autosave.settings.camera)

    def open_photo(self, editor: TableEditor) -> None:
        if self.system:
            self.system.pick(editor)
        elif self.file_browser:
            folder = self.file_browser.folders.first(self.autosave.settings.folder)
            self.navigator.push(pages.ChoosePhoto(editor, folder))
        else:
            self.navigator.open_sheet(sheets.PickPhoto(editor, camera=False))

    def read_file(self, editor: TableEditor, file: Path) -> None:
        if self.file_browser:
            self.autosave.remember(folder=str(file.parent))
            self.photo_import.read(editor, self.file_browser.file(file))

    def can_use_phone(self, editor: TableEditor) -> bool:
        return self.phone.available and editor.purpose is Purpose.GAME

    def use_phone(self, editor: TableEditor) -> None:
        self.phone.start()
        self.navigator.push(pages.Phone(editor))

    def offer_samples(self, editor: TableEditor) -> None:
        """List the samples. One gets a table of its own, so it never mixes with a real game."""
        if editor.purpose is not Purpose.PLACING:
            editor = TableEditor(Purpose.SAMPLE, Table())
        self.navigator.push(pages.Samples(editor))

    def read_sample(self, editor: TableEditor, sample: Sample) -> None:
        self.photo_import.read(editor, FileInput.of(sample.title, sample.photo))

    def switch_game(self, editor: TableEditor) -> None:
        """Go from Kingdomino to Queendomino or back, and read the waiting photos again."""
        towns = not editor.table.rules.has_towns
        if editor.purpose is Purpose.GAME:
            settings = self.autosave.settings
            rules = settings.rules.with_towns(played=towns)
            self.autosave.keep_settings(settings.with_rules(rules))
        editor.set_rules(editor.table.rules.with_towns(played=towns))
        self.photo_import.read_again(editor)

    def ways_in(self, editor: TableEditor) -> list[sheets.Option]:
        by_hand = partial(enter_by_hand, self.navigator, editor)
        ways = [
            sheets.Option(
                "take-photo", msg("Take a photo"), partial(self.take_photo, editor), "camera"
            ),
            sheets.Option(
                "open-photo", msg("Open a photo"), partial(self.open_photo, editor), "folder"
            ),
            sheets.Option("by-hand", msg("Enter by hand"), by_hand, "pencil"),
        ]
        if self.can_use_phone(editor):
            use_phone = partial(self.use_phone, editor)
            ways.insert(1, sheets.Option("use-phone", msg("Use my phone"), use_phone, "phone"))
        if editor.purpose is Purpose.PLACING:
            samples = partial(self.offer_samples, editor)
            ways.append(sheets.Option("samples", msg("Try a sample"), samples, "picture"))
        elif (latest := self.photo_import.latest) and latest[0] is editor:
            mark = partial(mark_corners, self.navigator, *latest)
            ways.append(
                sheets.Option("mark-corners", msg("Mark one in the last photo"), mark, "corners")
            )
        return ways

    def offer_ways_in(self, editor: TableEditor) -> None:
        self.navigator.open_sheet(
            sheets.Ask(msg("Add a kingdom"), options=tuple(self.ways_in(editor)))
        )
