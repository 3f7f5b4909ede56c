"""Moving the history: backups, imports, exports, and single games to BG Stats."""

from collections.abc import Callable
from functools import partial

from companion.messages import msg
from ui.screens.context import View, storage_warning
from ui.shared.history_files.kinds import Export
from ui.state import sheets
from ui.state.actions.export import ExportActions
from ui.state.actions.importing import ImportActions
from ui.view.boxes import Part, notice, row
from ui.view.controls import Style, button, menu_item
from ui.view.files import Wanted, link_button, pick_button
from ui.view.nodes import Box, Text
from ui.view.scaffolds import page, sheet
from ui.view.text import heading, hint, icon

_EXPORTS = {
    Export.CSV: (msg("CSV"), msg("For a spreadsheet"), "grid"),
    Export.JSON: (msg("JSON"), msg("For other programs"), "hash"),
    Export.BGSTATS: (msg("BG Stats"), msg("All games, in a file that it opens"), "send"),
}
_WHAT_IMPORTS = msg("A backup, or a JSON or CSV export. You see what it adds first.")


def transfer(view: View, exports: ExportActions, imports: ImportActions, *, has_games: bool) -> Box:
    kinds = (
        menu_item(kind.name.lower(), title, text, partial(exports.export, kind), icon(symbol, 28))
        for kind, (title, text, symbol) in _EXPORTS.items()
    )
    everything = msg("Everything in one file, to keep or to take to another device")
    return page(
        view,
        msg("Backup and export"),
        storage_warning(view),
        menu_item("back-up", msg("Back up"), everything, exports.back_up, icon("save", 28)),
        menu_item("import", msg("Import"), _WHAT_IMPORTS, imports.choose, icon("folder", 28)),
        has_games and heading(msg("Export the games")),
        *(kinds if has_games else ()),
    )


def backup_reminder(exports: ExportActions) -> Part:
    if not exports.backup_is_due:
        return None
    words = msg("A browser may clear what it stores. A backup keeps your games safe.")
    answers = row(
        button("not-now", msg("Not now"), exports.put_off_backup),
        button("back-up", msg("Back up"), exports.back_up, style=Style.PRIMARY),
        align="fill",
    )
    return notice("save", words, answers)


def pick_history(view: View) -> Box:
    look = button("pick", msg("Choose a file"), view.back, "folder", Style.PRIMARY, large=True)
    return sheet(view, msg("Import"), hint(_WHAT_IMPORTS), pick_button(look, Wanted.HISTORY))


def send_game(view: View, asked: sheets.SendGame, open_link: Callable[[str], object] | None) -> Box:
    def send() -> None:
        view.back()
        if open_link:
            open_link(asked.link)

    look = button("open-link", msg("Open BG Stats"), send, "send", Style.PRIMARY)
    words = msg("This opens a link to BG Stats, which holds the names, scores, date and note.")
    opener = look if open_link else link_button(look, asked.link)
    return sheet(view, msg("Send to BG Stats?"), Text(words), opener)
