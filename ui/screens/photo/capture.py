"""Getting a photo from the camera, or a sample."""

from collections.abc import Iterator
from functools import partial

from ui.app.widgets.boxes import Box, Part, column, grid, row, spacer
from ui.app.widgets.buttons import Style, Tappable, button, tool
from ui.app.widgets.layout import Laid
from ui.app.widgets.paint import Glyph, icon, photo_texture
from ui.app.widgets.text import Text, heading, hint
from ui.app.widgets.viewfinder import Viewfinder
from ui.platform.desktop.folders import SAMPLES, Sample
from ui.platform.desktop.webcam import Feed
from ui.shared import theme
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.table.editor import Purpose, TableEditor
from ui.view.scaffolds import View, page, staged


def viewfinder(view: View, here: pages.Viewfinder) -> Box:
    session, camera = view.session, view.session.camera
    if camera.feed is Feed.LIVE:
        picture: Laid = Viewfinder(camera, session.live_reader, here.editor.table.rules)
    else:
        words = Text(camera.feed.value, size=17, colour=theme.CREAM, centred=True)
        picture = column(
            spacer(), icon("camera", 56, theme.CREAM), words, spacer(), pad=20
        ).stretched()
    stage = column(picture).stretched().filled(theme.INK, radius=12)
    others = row(*_other_ways(view, here.editor), align="fill")
    if camera.feed not in (Feed.LIVE, Feed.STARTING):
        retry = button("Look for a camera again", camera.close, "swap")
        return staged(
            view, "Take a photo", stage, hint("These work without one:"), others, footer=[retry]
        )

    source = camera.sources[camera.chosen].name if camera.feed is Feed.LIVE else ""
    switch = partial(errands.switch_camera, session)
    shoot = partial(errands.shoot, session, here.editor) if camera.feed is Feed.LIVE else None
    alone = here.editor.purpose is Purpose.PLACING
    what = "the kingdom so far" if alone else "the whole table, or one kingdom at a time"
    return staged(
        view,
        "Take a photo",
        stage,
        hint(f"From above, get {what}.", centred=True),
        others,
        bool(source and camera.sources[1:])
        and button(f"{source}: switch", switch, "swap", name="Switch camera"),
        footer=[button("Take the photo", shoot, "camera", Style.PRIMARY, large=True)],
    )


def _other_ways(view: View, editor: TableEditor) -> Iterator[Part]:
    session = view.session
    yield tool("Open a photo", partial(errands.open_photo, session, editor), "folder")
    if editor.purpose is Purpose.GAME:
        yield tool("Use my phone", partial(errands.use_phone, session, editor), "phone")
    yield tool("Enter by hand", partial(errands.enter_by_hand, session, editor), "pencil")
    yield tool("Try a sample", partial(errands.offer_samples, session, editor), "picture")


def samples(view: View, here: pages.Samples) -> Box:
    columns = 2 if view.width > 600 else 1

    def offer(sample: Sample) -> Tappable:
        picture = Glyph(photo_texture(sample.preview()))
        picture.high(140 if view.compact else 260)
        parts = picture, heading(sample.title, centred=True), hint(sample.text, centred=True)
        read = partial(errands.read_sample, view.session, here.editor, sample)
        shown = Tappable(sample.title, read, *parts, spacer(), vertical=True, gap=4, pad=12)
        return shown.filled(theme.CARD, radius=16, lip=3)

    return page(
        view,
        "Try a sample",
        grid(columns, map(offer, SAMPLES), gap=12),
        hint("These tables are drawn, and are read just as your own photo would be.", centred=True),
        widest=900,
    )
