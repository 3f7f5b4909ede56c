"""Choosing a photo or a backup on this device."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion import InputError
from companion.messages import msg, sentence
from ui.screens.context import View
from ui.shared import theme
from ui.shared.files import PHOTO_SUFFIXES, TAKEN_FOR_HISTORY
from ui.shared.wording import day_and_time
from ui.state import pages
from ui.state.photos.file_browser import FileBrowser
from ui.state.ports import FolderItem
from ui.view.boxes import column, row, spacer
from ui.view.controls import icon_button, option_button
from ui.view.nodes import Action, Box, ListItem, LongList, Node
from ui.view.scaffolds import bar
from ui.view.text import hint


def choose_file(
    view: View,
    here: pages.ChoosePhoto | pages.ChooseHistory,
    browser: FileBrowser,
    choose: Callable[[Path], object],
) -> Box:
    def enter(folder: Path) -> Action:
        return partial(view.navigator.choose, folder=folder)

    parent = here.folder.parent
    go_up = enter(parent) if parent != here.folder else None
    up = icon_button("up", msg("Parent folder"), go_up, "up").filled(theme.TABLE, radius=14, lip=3)
    shortcuts = (
        option_button(
            f"shortcut:{each.id}", each.name, enter(each.folder), chosen=each.folder == here.folder
        )
        for each in browser.folders.shortcuts()
    )
    return column(
        bar(view, _name(here.folder)),
        row(up, *shortcuts, gap=6, pad=(view.margin(), 6)),
        _listing(view, here, browser, choose),
        gap=0,
    )


def _listing(
    view: View,
    here: pages.ChoosePhoto | pages.ChooseHistory,
    browser: FileBrowser,
    choose: Callable[[Path], object],
) -> Node:
    suffixes, none = TAKEN_FOR_HISTORY, msg("No backups here. You can also drop one on the window.")
    if isinstance(here, pages.ChoosePhoto):
        suffixes, none = PHOTO_SUFFIXES, msg("No photos here. You can also drop one on the window.")
    try:
        items = browser.folders.listing(here.folder, suffixes)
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
        topic=str(here.folder),
    )


def _described(item: FolderItem, browser: FileBrowser) -> ListItem:
    if item.is_folder:
        return ListItem(_name(item.path), msg("Folder"), "folder", theme.PLUM)
    if item.path.suffix.lower() not in PHOTO_SUFFIXES:
        return ListItem(item.path.name, day_and_time(item.modified), "save")
    fetch = partial(browser.fetch_thumbnail, item)
    return ListItem(item.path.name, day_and_time(item.modified), "picture", fetch_picture=fetch)


def _remark(words: str) -> Box:
    return column(spacer(), hint(words, centred=True), spacer(), pad=24).stretched()


def _name(folder: Path) -> str:
    """A folder's name or, for the top of a drive, its whole path."""
    return folder.name or str(folder)
