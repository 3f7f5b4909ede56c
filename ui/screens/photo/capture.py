"""Getting a photo from the webcam or a browser's picker, or a sample."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.shared.samples import SAMPLES, Sample
from ui.state import pages, sheets
from ui.state.actions.photos import PhotoActions
from ui.state.actions.table import enter_by_hand
from ui.state.photos.live_reader import LiveReader
from ui.state.ports import Feed
from ui.state.table.editor import Purpose, TableEditor
from ui.view.boxes import column, grid, row, spacer
from ui.view.controls import Style, button, tappable, tool
from ui.view.files import Wanted, pick_button
from ui.view.nodes import Box, Button, Node, Picture, Text
from ui.view.photos import Overlay, Viewfinder
from ui.view.scaffolds import page, sheet, staged
from ui.view.text import heading, hint, icon

_WAITING = {
    Feed.STARTING: msg("Starting the camera …"),
    Feed.ASKING: msg("If the system asks, allow the app to use the camera."),
}
_NO_PICTURE = {
    Feed.MISSING: msg("No camera was found, or the app is not allowed to use it."),
    Feed.FORBIDDEN: msg("The app has no permission to use the camera."),
    Feed.LOST: msg("The camera stopped sending pictures."),
}
FEED_WORDS = _WAITING | _NO_PICTURE


def take_photo(
    view: View, here: pages.TakePhoto, live_reader: LiveReader, photos: PhotoActions
) -> Box:
    editor, status, title = here.editor, live_reader.status, msg("Take a photo")
    stage = column(_picture(live_reader, editor)).filled(theme.INK, radius=12)
    others = row(*other_ways_in(view, editor, photos, lambda way: way(editor)), align="fill")
    if status.feed in _NO_PICTURE:
        # The session opens a closed webcam again while this page is in view.
        retry = button("retry", msg("Look for a camera again"), live_reader.stop, "swap")
        advice = hint(msg("Without a camera:"))
        return staged(view, title, stage, advice, others, footer=[retry])

    switch = None
    if len(status.names) > 1:
        label = msg("{camera}: switch", camera=status.names[status.chosen])
        switch = button("switch-camera", label, photos.switch_webcam, "swap")
    shoot = partial(photos.shoot, editor) if status.feed is Feed.LIVE else None
    return staged(
        view,
        title,
        stage,
        hint(_aim(editor), centred=True),
        others,
        switch,
        footer=[button("shoot", msg("Take the photo"), shoot, "camera", Style.PRIMARY, large=True)],
    )


def other_ways_in(
    view: View,
    editor: TableEditor,
    photos: PhotoActions,
    begin: Callable[[Callable[[TableEditor], object]], object],
) -> Iterator[Button]:
    """The tools for all but the camera. `begin` is given the way chosen, to call with a table."""
    yield tool("open-photo", msg("Open a photo"), partial(begin, photos.open_photo), "folder")
    if editor.purpose is Purpose.DRAFT:
        return
    if photos.can_use_phone(editor):
        yield tool("use-phone", msg("Use my phone"), partial(photos.use_phone, editor), "phone")
    by_hand = partial(enter_by_hand, view.navigator)
    yield tool("by-hand", msg("Enter by hand"), partial(begin, by_hand), "pencil")
    yield tool("samples", msg("Try a sample"), partial(photos.offer_samples, editor), "picture")


def _picture(live_reader: LiveReader, editor: TableEditor) -> Node:
    if (feed := live_reader.status.feed) is Feed.LIVE:
        overlay = partial(_overlay, live_reader, editor)
        return Viewfinder(frame=lambda: live_reader.frame, overlay=overlay)
    words = Text(FEED_WORDS[feed], size=17, colour=theme.CREAM, centred=True)
    return column(spacer(), icon("camera", 56, theme.CREAM), words, spacer(), pad=20).stretched()


def _overlay(live_reader: LiveReader, editor: TableEditor) -> Overlay:
    live_reader.look(editor.table.rules, lines=editor.purpose is Purpose.DRAFT)
    reading = live_reader.reading
    symbol, fill = ("check", theme.GOOD) if reading.ready else ("question", f"{theme.PLUM}e6")
    words = Text(reading.advice, size=14, bold=True, colour=theme.CREAM, snug=True)
    return Overlay(
        tuple(
            (corners, theme.CREAM if sure else theme.DOUBT) for corners, sure in reading.outlines
        ),
        row(icon(symbol, 20, theme.CREAM), words, pad=(10, 6)).filled(fill, radius=12),
    )


def pick_photo(view: View, asked: sheets.PickPhoto) -> Box:
    """What lies under a browser's picker, and opens it if the browser wants a tap for that."""
    if asked.camera:
        title, label, symbol = msg("Take a photo"), msg("Open the camera"), "camera"
    else:
        title, label, symbol = msg("Open a photo"), msg("Choose a photo"), "folder"
    look = button("pick", label, view.back, symbol, Style.PRIMARY, large=True)
    wanted = Wanted.NEW_PHOTO if asked.camera else Wanted.PHOTO
    return sheet(view, title, hint(_aim(asked.editor)), pick_button(look, wanted))


def _aim(editor: TableEditor) -> str:
    if editor.purpose is Purpose.PLACING:
        return msg("From above, get the kingdom so far.")
    if editor.purpose is Purpose.DRAFT:
        return msg("From above, get both lines with their kings, and the kingdoms if you can.")
    return msg("From above, get the whole table, or one kingdom at a time.")


def samples(view: View, here: pages.Samples, photos: PhotoActions) -> Box:
    def offer(sample: Sample) -> Button:
        return tappable(
            f"sample:{sample.id}",
            partial(photos.read_sample, here.editor, sample),
            Picture(sample.preview()).high(140 if view.compact else 260),
            heading(sample.title, centred=True),
            hint(sample.text, centred=True),
            spacer(),
            vertical=True,
            gap=4,
            pad=12,
        ).filled(theme.CARD, radius=16, lip=3)

    remark = msg("These tables are drawn, and are read just as your own photo would be.")
    return page(
        view,
        msg("Try a sample"),
        grid(2 if view.width > 600 else 1, map(offer, SAMPLES), gap=12),
        hint(remark, centred=True),
        widest=900,
    )
