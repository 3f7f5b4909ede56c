"""Offers to report a kingdom that the players had to correct."""

from functools import partial
from typing import BinaryIO

from companion import Kingdom
from companion.game.seat import Seat
from companion.messages import msg
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, saving, share_saved
from ui.session import GameEditor, Session, View
from ui.session.ports import Destination, Job
from ui.shared import misreads
from ui.view.controls import button
from ui.view.parts import Part, column, hint


def report_button(view: View, editor: GameEditor, seat: Seat) -> Part:
    snapshot = editor.snapshot(seat)
    if not snapshot.spot or not seat.was_misread or not seat.faces:
        return None
    misread = misreads.Misread(
        snapshot.as_read or snapshot.spot.jpeg,
        editor.game.rules,
        snapshot.spot.corners,
        Kingdom.from_cells(seat.looks[-1].faces),
        Kingdom.from_cells(seat.squares_at(seat.faces)),
    )
    return column(
        button(
            f"report:{seat.id}", msg("Report this mistake"), view.action(_report, misread), "send"
        ),
        hint(msg("You get a file with the photo and your correction. You decide where it goes.")),
        gap=4,
    )


def _report(session: Session, misread: misreads.Misread) -> None:
    async def write(file: BinaryIO, _job: Job) -> None:
        misread.write(file)

    work = saving(session, Destination.DOWNLOADS, "kingdomino-misread", misreads.SUFFIX, write)
    done = partial(share_saved, session)
    LongWork.of(session).start(msg("Exporting"), work, done, NOT_SAVED, msg("Report this mistake"))
