"""The warning that nothing is being saved, and the rescue of a damaged file."""

from functools import partial
from typing import BinaryIO

from companion.messages import msg, paragraph, sentence
from ui.pages.common.backups import back_up
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, saving, show_saved
from ui.session import Ask, Option, Session, View
from ui.session.ports import Destination, Job
from ui.shared import theme
from ui.shared.wording import rescued
from ui.view.controls import Style, button
from ui.view.nodes import Group
from ui.view.parts import notice

NOT_SAVING = msg("Nothing is being saved, but the app still works.")


def storage_warning(view: View, *, brief: bool = False) -> Group | None:
    autosave = view.session.autosave
    if not (problem := autosave.problem or autosave.device_problem):
        return None
    if not autosave.is_damaged or not view.session.owns_history:
        words = NOT_SAVING if brief else paragraph(NOT_SAVING, sentence(problem))
        hand_over = button("hand-over", msg("Keep it all as a file"), view.action(back_up), "save")
        return notice("warning", words, view.session.owns_history and hand_over, colour=theme.FAULT)
    effect = msg(
        "All that can be read goes into a new file, and saving works again. The damaged file is"
        " kept."
    )
    option = Option("rescue-now", msg("Rescue it"), view.action(_rescue), "check")
    ask = view.opening(Ask(msg("Rescue the saved data?"), effect, (option,)))
    words = paragraph(msg("The saved data is damaged."), None if brief else NOT_SAVING)
    rescue = button("rescue", msg("Rescue it"), ask, style=Style.PRIMARY)
    return notice("warning", words, rescue, colour=theme.FAULT)


def _rescue(session: Session) -> None:
    session.check_owns_history()
    kept = session.shared.rescue()
    damaged = kept.read_bytes()  # A browser has it as a file only for a moment.

    async def write(file: BinaryIO, _job: Job) -> None:
        file.write(damaged)

    work = saving(session, Destination.DOWNLOADS, "kingdomino-damaged", ".sqlite", write)
    get = partial(
        LongWork.of(session).start, msg("Exporting"), work, partial(show_saved, session), NOT_SAVED
    )
    options = (
        Option("ok", msg("OK"), lambda: None),
        Option("get-damaged", msg("Get a copy of the damaged file"), get, "save"),
    )
    news = rescued(session.history.count - len(session.history.damaged))
    session.navigator.open(Ask(msg("A fresh start"), news, options))
