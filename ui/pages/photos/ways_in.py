"""The ways in which a game can get a kingdom, and the page of the webcam."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.messages import msg
from ui.pages.kingdom.editing import enter_by_hand
from ui.pages.photos.live_reader import LiveReader
from ui.pages.photos.phones import can_use_phone, use_phone
from ui.pages.photos.picker import PickPhoto, aim, open_photo
from ui.pages.photos.reading import PhotoImport, WayIn
from ui.pages.photos.samples import offer_samples
from ui.pages.photos.system_photos import SystemPhotos
from ui.session import Ask, GameEditor, GamePage, Option, Purpose, Session, View
from ui.session.photo_data import FileInput
from ui.session.ports import Feed
from ui.shared import theme
from ui.view.controls import Style, button, tool
from ui.view.nodes import Action, Button, Group, Node, Text
from ui.view.parts import column, hint, icon, row, spacer
from ui.view.photos import Overlay, Viewfinder
from ui.view.scaffolds import staged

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


def take_photo(session: Session, editor: GameEditor) -> None:
    PhotoImport.of(session).get_another = take_photo
    if session.platform.photo_apps:
        SystemPhotos.of(session).take(editor)
    elif session.platform.webcam:
        session.navigator.open(TakePhoto(editor))
        LiveReader.of(session).settle()
    else:
        session.navigator.open(PickPhoto(editor, camera=True))


class TakePhoto(GamePage):
    passing = True

    def show(self, view: View) -> Group:
        live_reader = LiveReader.of(view.session)
        editor, status, title = self.editor, live_reader.status, msg("Take a photo")
        stage = column(_picture(live_reader, editor, view.action(self._shoot_once_sure))).filled(
            theme.INK, radius=12
        )
        others = row(
            *other_ways_in(view, editor, lambda way: way(view.session, editor)), align="fill"
        )
        if status.feed in _NO_PICTURE:
            # A closed webcam is opened again while this page is in view.
            retry = button("retry", msg("Look for a camera again"), live_reader.stop, "swap")
            advice = hint(msg("Without a camera:"))
            return staged(view, title, stage, advice, others, footer=[retry])

        switch = None
        if len(status.names) > 1:
            label = msg("{camera}: switch", camera=status.names[status.chosen])
            switch = button("switch-camera", label, live_reader.switch, "swap")
        shoot = view.action(self._shoot) if status.feed is Feed.LIVE else None
        return staged(
            view,
            title,
            stage,
            hint(aim(editor), centred=True),
            others,
            switch,
            footer=[
                button("shoot", msg("Take the photo"), shoot, "camera", Style.PRIMARY, large=True)
            ],
        )

    def uses_camera(self, session: Session) -> bool:
        return True

    def _shoot(self, session: Session) -> None:
        live_reader = LiveReader.of(session)
        earlier = [live_reader.as_photo(each.frame) for each in live_reader.looks.useful[:-1]]
        if photo := live_reader.photo():
            self._read(session, [*earlier, photo])

    def _shoot_once_sure(self, session: Session) -> None:
        """Take the photo unasked, once everyone who is known to be missing is in view and sure."""
        live_reader, game, navigator = LiveReader.of(session), self.editor.game, session.navigator
        looks, missing = live_reader.looks, len(game.players) - len(game.counted)

        def shoot() -> None:
            if navigator.page is self and not navigator.sheet:
                self._read(session, photos)

        is_time = looks.are_enough(missing) and looks.add_to(game)
        if is_time and self.editor.purpose is not Purpose.DRAFT:
            photos = [live_reader.as_photo(each.frame) for each in looks.useful]
            session.attempt(shoot)

    def _read(self, session: Session, photos: list[FileInput]) -> None:
        for photo in photos:
            PhotoImport.of(session).read(self.editor, photo)


def other_ways_in(
    view: View, editor: GameEditor, go: Callable[[WayIn], object]
) -> Iterator[Button]:
    """The tools for all but the camera. `go` is given the way that is chosen."""
    yield tool("open-photo", msg("Open a photo"), partial(go, open_photo), "folder")
    if editor.purpose in (Purpose.DRAFT, Purpose.TEACHING):
        return
    if can_use_phone(view.session, editor):
        yield tool("use-phone", msg("Use my phone"), view.action(use_phone), "phone")
    yield tool("by-hand", msg("Enter by hand"), partial(go, enter_by_hand), "pencil")
    yield tool("samples", msg("Try a sample"), view.action(offer_samples, editor), "picture")


def _picture(live_reader: LiveReader, editor: GameEditor, then: Action) -> Node:
    if (feed := live_reader.status.feed) is Feed.LIVE:
        overlay = partial(_overlay, live_reader, editor, then)
        return Viewfinder(frame=lambda: live_reader.frame, overlay=overlay)
    words = Text(FEED_WORDS[feed], size=17, colour=theme.CREAM, centred=True)
    return column(spacer(), icon("camera", 56, theme.CREAM), words, spacer(), pad=20).stretched()


def _overlay(live_reader: LiveReader, editor: GameEditor, then: Action) -> Overlay:
    if editor.purpose is Purpose.TEACHING:
        return Overlay((), row())
    live_reader.look(editor.game.rules, lines=editor.purpose is Purpose.DRAFT, then=then)
    reading = live_reader.reading
    symbol, fill = ("check", theme.GOOD) if reading.ready else ("question", f"{theme.PLUM}e6")
    advice, missing = reading.advice, len(editor.game.players) - len(editor.game.counted)
    if reading.ready and editor.purpose is Purpose.GAME and len(reading.looks) < missing:
        advice = msg(
            "{count} of {kingdoms} kingdoms in view. Step back, or take them one at a time.",
            count=len(reading.looks),
            kingdoms=missing,
        )
    words = Text(advice, size=14, bold=True, colour=theme.CREAM, snug=True)
    return Overlay(
        tuple(
            (corners, theme.CREAM if sure else theme.DOUBT) for corners, sure in reading.outlines
        ),
        row(icon(symbol, 20, theme.CREAM), words, pad=(10, 6)).filled(fill, radius=12),
    )


def ways_in(session: Session, editor: GameEditor) -> list[Option]:
    by_hand = partial(enter_by_hand, session, editor)
    ways = [
        Option("take-photo", msg("Take a photo"), partial(take_photo, session, editor), "camera"),
        Option("open-photo", msg("Open a photo"), partial(open_photo, session, editor), "folder"),
        Option("by-hand", msg("Enter by hand"), by_hand, "pencil"),
    ]
    if can_use_phone(session, editor):
        join = partial(use_phone, session)
        ways.insert(1, Option("use-phone", msg("Use my phone"), join, "phone"))
    if editor.purpose is Purpose.PLACING:
        samples = partial(offer_samples, session, editor)
        ways.append(Option("samples", msg("Try a sample"), samples, "picture"))
    elif (latest := PhotoImport.of(session).latest) and latest[0] is editor:
        mark = partial(PhotoImport.of(session).mark_corners, *latest)
        ways.append(Option("mark-corners", msg("Mark one in the last photo"), mark, "corners"))
    return ways


def offer_ways_in(session: Session, editor: GameEditor) -> None:
    session.navigator.open(Ask(msg("Add a kingdom"), options=tuple(ways_in(session, editor))))
