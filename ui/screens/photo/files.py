"""Choosing a photo on this device."""

from functools import partial
from pathlib import Path

from companion import InputError
from companion.messages import sentence
from ui.app.widgets.boxes import Box, column, row, spacer
from ui.app.widgets.buttons import Style, button, icon_button
from ui.app.widgets.lists import Line, LongList
from ui.app.widgets.paint import Glyph, photo_texture
from ui.app.widgets.text import hint
from ui.platform.desktop import folders
from ui.shared import theme
from ui.state import pages
from ui.state.actions import photos as errands
from ui.view.scaffolds import View, bar


def files(view: View, here: pages.Files) -> Box:
    session = view.session
    try:
        items, nothing = (
            folders.listing(here.folder),
            "No photos here. You can also drop one on the window.",
        )
    except InputError as error:
        items, nothing = [], sentence(str(error))

    def enter(folder: Path) -> None:
        view.navigator.choose(folder=folder)

    def fetch_thumbnail(file: Path, glyph: Glyph) -> pages.Action:
        return session.thumbnails.fetch(file, lambda jpeg: glyph.show(photo_texture(jpeg)))

    def describe(index: int) -> Line:
        path, when = items[index].path, f"{items[index].modified:%d %b %Y, %H:%M}"
        if items[index].is_folder:
            return Line(path.name, "Folder", partial(enter, path), "folder", theme.PLUM)
        read = partial(errands.read_file, session, here.editor, path)
        return Line(path.name, when, read, "picture", fetch_picture=partial(fetch_thumbnail, path))

    view.scrolls.about(here.folder)
    parent = here.folder.parent
    up = icon_button(
        "up", "Parent folder", partial(enter, parent) if parent != here.folder else None
    )
    shortcuts = (
        button(
            name, partial(enter, path), style=Style.CHOSEN if path == here.folder else Style.PLAIN
        )
        for name, path in folders.places().items()
    )
    return column(
        bar(view, here.folder.name or str(here.folder)),
        row(up.filled(theme.TABLE, radius=14, lip=3), *shortcuts, gap=6, pad=(view.margin(), 6)),
        LongList(len(items), describe, view.margin(), view.scrolls)
        if items
        else column(spacer(), hint(nothing, centred=True), spacer(), pad=24).stretched(),
        gap=0,
    )
