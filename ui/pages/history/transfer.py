"""Backups and exports, and the way to an import."""

from codecs import BOM_UTF8
from typing import BinaryIO

from companion.history.files import exporting
from companion.history.files.exporting import Export
from companion.messages import msg
from ui.pages.common.backups import back_up, store_for_a_job
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, Saved, saving, show_saved
from ui.pages.common.storage_warning import storage_warning
from ui.pages.history.importing import WHAT_IMPORTS, HistoryImport
from ui.pages.history.sending import send_games, tonights_games
from ui.session import Page, Session, View
from ui.session.ports import Destination, Job
from ui.view.controls import menu_item
from ui.view.nodes import Group
from ui.view.parts import heading, hint, icon, notice
from ui.view.scaffolds import page

_ONLY_THE_COMPUTER = msg(
    "The history belongs to the computer. To change, import or download it from a phone, allow"
    " that on the computer, where it shows the code."
)
_AUTOMATIC = msg("After every change, the app also keeps a backup in Download/Kingdomino.")
_EXPORTS = {
    Export.CSV: (msg("CSV"), msg("For a spreadsheet"), "grid"),
    Export.JSON: (msg("JSON"), msg("For other programs"), "hash"),
    Export.BGSTATS: (msg("BG Stats"), msg("All games, in a file for BG Stats"), "send"),
}


class Transfer(Page):
    def show(self, view: View) -> Group:
        title = msg("Backup and export")
        if not view.session.owns_history:
            return page(view, title, notice("phone", _ONLY_THE_COMPUTER))
        has_games, choose = view.session.history.count > 0, HistoryImport.of(view.session).choose
        kinds = (
            menu_item(kind.name.lower(), title, text, view.action(_export, kind), icon(symbol, 28))
            for kind, (title, text, symbol) in _EXPORTS.items()
        )
        everything = msg("Everything in one file, to keep or to take to another device")
        return page(
            view,
            title,
            storage_warning(view),
            menu_item(
                "back-up", msg("Back up"), everything, view.action(back_up), icon("save", 28)
            ),
            view.session.platform.vault is not None and hint(_AUTOMATIC),
            menu_item("import", msg("Import"), WHAT_IMPORTS, choose, icon("folder", 28)),
            bool(tonight := tonights_games(view.session))
            and menu_item(
                "send-tonight",
                msg("Send tonight's games"),
                msg("A small file for the other players"),
                view.action(send_games, tonight),
                icon("people", 28),
            ),
            has_games and heading(msg("Export the games")),
            *(kinds if has_games else ()),
        )


def _export(session: Session, kind: Export) -> None:
    session.check_owns_history()
    games = store_for_a_job(session).games.select()

    async def write(file: BinaryIO, job: Job) -> None:
        if kind is Export.CSV:
            file.write(BOM_UTF8)  # Without it, Excel takes the file for another encoding.
        await LongWork.of(session).go_through(
            exporting.export(games, exporting.WRITERS[kind], file), job
        )

    def done(saved: Saved) -> None:
        show_saved(session, saved, exporting.left_out(games.unreadable))

    work = saving(session, Destination.DOWNLOADS, "kingdomino-history", kind.value, write)
    LongWork.of(session).start(msg("Exporting"), work, done, NOT_SAVED)
