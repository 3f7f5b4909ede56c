"""Asking whether a domino fits, on a table of its own."""

from dataclasses import replace

from companion.draft.reminders import domino_being_placed
from companion.rules import LARGE
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


def ask_placing(navigator: Navigator, fresh: Table) -> TableEditor:
    """Open the question on an empty table. If its draft has numbers, the domino is known."""
    editor, draft = (
        TableEditor(Purpose.PLACING, replace(fresh, draft=None, players=())),
        fresh.draft,
    )
    domino = domino_being_placed(draft) if draft else None
    navigator.push(pages.Placing(editor, halves=(domino.first, domino.second) if domino else ()))
    return editor


def place_in(navigator: Navigator, editor: TableEditor, seat_id: int) -> None:
    """Choose one of several kingdoms. The others can still show that the game is 7×7."""
    table = editor.table
    rules = replace(table.rules, size=LARGE) if table.side == LARGE else table.rules
    editor.change(replace(table, rules=rules, seats=(table.seat(seat_id),)))
    navigator.push(pages.Doubts(editor))


def place_afresh(navigator: Navigator, editor: TableEditor) -> None:
    editor.reset(replace(editor.table, seats=()))
    navigator.choose(move=None)
