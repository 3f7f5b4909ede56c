"""The boxes that were taught: to rename, to send to another device, or to forget."""

from functools import partial
from typing import BinaryIO

from companion.history.files import box_file, parcel
from companion.messages import msg
from companion.taught import TaughtBox, with_own_lists
from ui.pages.boxes.laying_out import teach
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, saving, share_saved
from ui.pages.common.typing import Typed, Typing
from ui.session import Ask, Option, Page, Session, View
from ui.session.ports import Destination, Job
from ui.shared.wording import TEACH_MY_BOX
from ui.view.controls import Style, button, tool
from ui.view.nodes import Group, Picture, Text
from ui.view.parts import card, heading, hint, row
from ui.view.scaffolds import page

MY_BOXES = msg("My boxes")


class MyBoxes(Page):
    def show(self, view: View) -> Group:
        about = msg(
            "Does the app not know the pictures on your dominoes?"
            " Teach it your box from a photo or two."
        )
        return page(
            view,
            MY_BOXES,
            Text(about),
            *(_box(view, at, box) for at, box in enumerate(view.session.autosave.boxes, start=1)),
            hint(msg("To add a box that someone has sent you, import its file under History.")),
            footer=[button("teach", TEACH_MY_BOX, view.action(teach), "plus", Style.PRIMARY)],
        )

    def subject(self, session: Session) -> object:
        return session.autosave.boxes


def _box(view: View, at: int, box: TaughtBox) -> Group:
    tools = row(
        tool(f"rename:{at}", msg("Rename"), view.action(_rename, box), "pencil"),
        tool(f"send:{at}", msg("Send"), view.action(_send, box), "send"),
        tool(f"forget:{at}", msg("Forget"), view.action(_ask_to_forget, box), "trash"),
        align="fill",
    )
    title = box.expansion.title
    return card(
        heading(box.title),
        box.name != title and hint(title),
        Picture(box.pictures).high(120),
        view.session.owns_history and tools,
    )


def _rename(session: Session, box: TaughtBox) -> None:
    def accept(name: str) -> None:
        session.autosave.change_boxes(lambda boxes: boxes.rename(box, name))

    session.navigator.open(Typing(msg("Name of the box"), box.title, accept, Typed.NOTE))


def _send(session: Session, box: TaughtBox) -> None:
    async def write(file: BinaryIO, _job: Job) -> None:
        file.write(box_file.write(box))

    work = saving(session, Destination.DOWNLOADS, "kingdomino-box", parcel.SUFFIX, write)
    LongWork.of(session).start(
        msg("Exporting"), work, partial(share_saved, session), NOT_SAVED, MY_BOXES
    )


def _ask_to_forget(session: Session, box: TaughtBox) -> None:
    def forget() -> None:
        session.autosave.change_boxes(lambda boxes: boxes.forget(box))
        editor = session.open_game
        editor.set_rules(with_own_lists(editor.game.rules, session.autosave.boxes))

    option = Option("forget-box", msg("Forget it"), forget, "trash", destructive=True)
    effect = msg("The app will no longer read its pictures. Saved games stay as they are.")
    session.navigator.open(Ask(msg("Forget the box {name}?", name=box.title), effect, (option,)))
