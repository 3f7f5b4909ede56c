"""Files that the user asks for: saved on this device, or handed to a browser."""

from collections.abc import Awaitable, Callable
from dataclasses import field, replace
from datetime import date
from io import BytesIO
from typing import BinaryIO, TypeAlias

from companion import Result
from companion.history.standings import Standings
from companion.messages import msg, sentence
from ui.session import Ask, Session, Sheet, View
from ui.session.ports import Destination, Failure, Job, Work
from ui.shared import theme
from ui.view.controls import Style, button
from ui.view.files import file_button
from ui.view.nodes import Action, Group, Picture, Text
from ui.view.parts import hint
from ui.view.scaffolds import sheet

NOT_SAVED = msg("Nothing was saved")


class HandOver(Sheet):
    """Offers a file that is ready, for a browser to share or download."""

    name: str
    data: bytes = field(repr=False)
    taken: Action = field(default=lambda: None)
    warning: str | None = None

    def show(self, view: View) -> Group:
        def taken(_was_shared: bool = False) -> None:
            view.back()
            self.taken()

        download = button("download", msg("Download"), taken, "save")
        share = button("share", msg("Share"), taken, "people", Style.PRIMARY)
        return sheet(
            view,
            msg("Your file is ready"),
            self.name.endswith(".png") and Picture(self.data).high(min(320, view.height * 0.45)),
            hint(self.name, centred=True),
            Text(self.warning, colour=theme.FAULT) if self.warning else None,
            file_button(share, self.name, self.data, shares=True),
            file_button(download, self.name, self.data, shares=False),
        )


Saved: TypeAlias = str | HandOver
"""Where a file is, or the file itself for a browser."""


def save_picture(session: Session, shown: Result | Standings) -> None:
    language = session.language

    async def write(file: BinaryIO, _job: Job) -> None:
        images = session.platform.images()
        if isinstance(shown, Standings):
            file.write(await images.draw_standings(shown, language))
        else:
            file.write(await images.draw(shown, language))

    def done(saved: Saved | Failure) -> None:
        session.navigator.toast(None)
        if isinstance(saved, Failure):
            session.navigator.open(Ask(NOT_SAVED, sentence(saved.message)))
        elif isinstance(shown, Standings):
            share_saved(session, saved)
        else:
            show_saved(session, saved)

    session.navigator.toast(msg("Saving …"))
    session.jobs.submit(saving(session, Destination.PICTURES, "kingdomino", ".png", write), done)


def saving(
    session: Session,
    destination: Destination,
    stem: str,
    suffix: str,
    write: Callable[[BinaryIO, Job], Awaitable[None]],
) -> Work[Saved]:
    async def work(job: Job) -> Saved:
        if files := session.platform.files:
            with files.create(destination, stem, suffix) as (file, where):
                await write(file, job)
            return where
        await write(memory := BytesIO(), job)
        return HandOver(f"{stem}-{date.today()}{suffix}", memory.getvalue())

    return work


def show_saved(session: Session, saved: Saved, warning: str | None = None) -> None:
    if isinstance(saved, HandOver):
        session.navigator.open(replace(saved, warning=warning))
    elif warning:
        session.navigator.open(Ask(msg("Saved as {file}", file=saved), warning))
    else:
        session.navigator.toast(msg("Saved as {file}", file=saved))


def share_saved(session: Session, saved: Saved) -> None:
    """Show a file that is meant for others, and open the share sheet if the device has one."""
    show_saved(session, saved)
    if isinstance(saved, str) and session.platform.share:
        session.platform.share(saved)
