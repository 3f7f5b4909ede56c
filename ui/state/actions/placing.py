"""Asking whether a domino fits, on a table of its own."""

from contextlib import suppress
from dataclasses import replace

from companion import InputError, Kingdom
from companion.draft.log import Draft
from companion.rules import LARGE
from companion.watching.follow import with_kingdom
from companion.watching.memory import domino_to_place, kingdom_so_far, staleness
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import Tracker
from ui.state.table.board import Board
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


class PlacingActions:
    def __init__(self, navigator: Navigator, autosave: Autosave, tracker: Tracker) -> None:
        self._navigator, self._autosave, self._tracker = navigator, autosave, tracker
        self._asked: tuple[TableEditor, Draft, int] | None = None
        """The open question, if it is for the player in turn."""

    def ask(self, *, in_turn: bool = False) -> TableEditor:
        """Open the question, under the rules of any draft in play."""
        draft = self._tracker.draft
        fresh = self._autosave.settings.fresh_table(draft)
        table = replace(fresh, draft=None, players=())
        if draft and in_turn and (player := draft.position.next) is not None:
            page = _for_player(draft, player, table)
            self._asked = page.editor, draft, player
        else:
            page = pages.Placing(TableEditor(Purpose.PLACING, table))
        self._navigator.push(page)
        return page.editor

    def choose_kingdom(self, editor: TableEditor, seat_id: int) -> None:
        """Choose one of several kingdoms. The others can still show that the game is 7×7."""
        table = editor.table
        rules = replace(table.rules, size=LARGE) if table.side == LARGE else table.rules
        editor.change(replace(table, rules=rules, seats=(table.seat(seat_id),)))
        self._navigator.push(pages.Doubts(editor))

    def begin_afresh(self, editor: TableEditor) -> None:
        editor.reset(replace(editor.table, seats=()))
        self._navigator.choose(move=None, warning=None)

    def place(self, editor: TableEditor, kingdom: Kingdom) -> None:
        """Go back to the tracker, which is to remember the kingdom with its new domino."""
        editor.edit(editor.table.seats[0].id, Board.of(kingdom))
        self._navigator.return_to(pages.Tracking())

    def settle(self) -> None:
        """Find the kingdom of the player in turn, and remember it once the question is closed."""
        if not self._asked:
            return
        (editor, draft, player), page = self._asked, self._navigator.page
        seats, colour = editor.table.seats, draft.players[player].colour
        own = [seat for seat in seats if seat.colour is colour]
        if isinstance(page, pages.Placing) and len(seats) > len(own) == 1:
            self.choose_kingdom(editor, own[0].id)
        if any(each.is_same_place(pages.Placing(editor)) for each in self._navigator.pages):
            return
        self._asked = None
        if len(seats) == 1 and seats[0].colour in (None, colour) and seats[0].board.sure:
            self._remember(draft, player, seats[0].board.kingdom)

    def _remember(self, asked: Draft, player: int, kingdom: Kingdom | None) -> None:
        draft = self._tracker.draft
        is_news = kingdom and kingdom != kingdom_so_far(asked, player)
        if draft and kingdom and is_news and draft.is_same_game(asked):
            with suppress(InputError):  # Another program has stepped, and it was only a help.
                self._tracker.step(lambda current: with_kingdom(current, player, kingdom))


def _for_player(draft: Draft, player: int, table: Table) -> pages.Placing:
    if kingdom := kingdom_so_far(draft, player):
        table = table.added(Board.of(kingdom), draft.players[player].colour)
    domino = domino_to_place(draft)
    return pages.Placing(
        TableEditor(Purpose.PLACING, table),
        halves=(domino.first, domino.second) if domino else (),
        player=player,
        warning=staleness(draft, player),
    )
