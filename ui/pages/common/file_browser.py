"""The app's own picker for a photo or a backup."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import cast

from companion import InputError
from companion.messages import msg, sentence
from ui.session import Service, Session, View
from ui.session.photo_data import FileInput
from ui.session.ports import Failure, FolderItem, Folders
from ui.shared import theme
from ui.shared.files import PHOTO_SUFFIXES
from ui.shared.wording import day_and_time
from ui.view.controls import icon_button, option_button
from ui.view.nodes import Action, Group, ListItem, LongList, Node
from ui.view.parts import column, hint, row, spacer
from ui.view.scaffolds import bar

_LARGEST_PREVIEWED = 30_000_000
"""In bytes. Larger files take too much memory to decode in passing."""
_THUMBNAILS_KEPT = 256


class FileBrowser(Service):
    """The user's files, on a device that has `Folders`."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.folders = cast(Folders, session.platform.folders)
        self._jobs = session.platform.jobs(session.post)  # So that no photo waits for a thumbnail.
        self._thumbnails: dict[FolderItem, bytes] = {}

    def file(self, file: Path) -> FileInput:
        return FileInput.from_file(file.name, partial(self.folders.open, file))

    def fetch_thumbnail(
        self, item: FolderItem, show: Callable[[bytes], object]
    ) -> Callable[[], None]:
        """Have a small JPEG made, and return how to call that off."""

        def done(jpeg: bytes | Failure | None) -> None:
            if isinstance(jpeg, bytes):
                show(jpeg)

        return self._jobs.submit(lambda _: self._thumbnail(item), done).cancel

    def close(self) -> None:
        self._jobs.close()

    async def _thumbnail(self, item: FolderItem) -> bytes | None:
        kept = self._thumbnails
        if item not in kept and item.size <= _LARGEST_PREVIEWED:
            kept[item] = await self.session.platform.images().thumbnail(self.file(item.path))
            if len(kept) > _THUMBNAILS_KEPT:
                del kept[next(iter(kept))]
        return kept.get(item)


def choose_file(
    view: View, shown: Path, suffixes: Collection[str], none: str, choose: Callable[[Path], object]
) -> Group:
    """List a folder, on a page that has it as its `folder`. `none` is for one without files."""

    def enter(folder: Path) -> Action:
        return partial(view.navigator.choose, folder=folder)

    parent = shown.parent
    go_up = enter(parent) if parent != shown else None
    up = icon_button("up", msg("Parent folder"), go_up, "up").filled(theme.TABLE, radius=14, lip=3)
    shortcuts = (
        option_button(
            f"shortcut:{each.id}", each.name, enter(each.folder), chosen=each.folder == shown
        )
        for each in FileBrowser.of(view.session).folders.shortcuts()
    )
    return column(
        bar(view, _name(shown)),
        row(up, *shortcuts, gap=6, pad=(view.margin(), 6)),
        hint(msg("Choose a file."), centred=True),
        _listing(view, shown, suffixes, none, choose),
        gap=0,
    )


def _listing(
    view: View, shown: Path, suffixes: Collection[str], none: str, choose: Callable[[Path], object]
) -> Node:
    browser = FileBrowser.of(view.session)
    try:
        items = browser.folders.listing(shown, suffixes)
    except InputError as error:
        return _remark(sentence(error.message))
    if not items:
        return _remark(none)

    def open_item(at: int) -> None:
        if items[at].is_folder:
            view.navigator.choose(folder=items[at].path)
        else:
            choose(items[at].path)

    return LongList(
        id="files",
        action=open_item,
        count=len(items),
        item=lambda at: _described(items[at], browser),
        margin=view.margin(),
        topic=str(shown),
    )


def _described(item: FolderItem, browser: FileBrowser) -> ListItem:
    if item.is_folder:
        return ListItem(_name(item.path), msg("Folder"), "folder", theme.PLUM)
    if item.path.suffix.lower() not in PHOTO_SUFFIXES:
        return ListItem(item.path.name, day_and_time(item.modified), "save")
    fetch = partial(browser.fetch_thumbnail, item)
    return ListItem(item.path.name, day_and_time(item.modified), "picture", fetch_picture=fetch)


def _remark(words: str) -> Group:
    return column(spacer(), hint(words, centred=True), spacer(), pad=24).stretched()


def _name(folder: Path) -> str:
    """A folder's name or, for the top of a drive, its whole path."""
    return folder.name or str(folder)
