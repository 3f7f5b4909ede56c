"""Asking whether a domino fits, or where it is best placed, on a table of its own."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion import InputError, Kingdom
from companion.coach.hint.from_draft import can_advise, line_of, situation_in
from companion.coach.scope import check_coachable
from companion.draft.log import Draft
from companion.messages import msg
from companion.watching.follow import with_kingdom
from companion.watching.memory import domino_to_place, kingdom_so_far, staleness
from ui.state import pages
from ui.state.actions.coach import CoachActions
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave
from ui.state.saved.tracker import Tracker
from ui.state.table.board import Board
from ui.state.table.editor import TableEditor
from ui.state.table.placing_editor import PlacingEditor
from ui.state.table.table import Table

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint


class PlacingActions:
    def __init__(
        self, navigator: Navigator, autosave: Autosave, tracker: Tracker, coach: CoachActions
    ) -> None:
        self._navigator, self._autosave, self._tracker = navigator, autosave, tracker
        self._coach = coach
        self._asked: tuple[PlacingEditor, Draft, int] | None = None
        """The open question, if it is for the player in turn."""

    def ask(self, *, in_turn: bool = False, for_hint: bool = False) -> PlacingEditor:
        """Open the question, under the rules of any draft in play."""
        draft = self._tracker.draft
        fresh = self._autosave.settings.fresh_table(draft)
        table = replace(fresh, draft=None, players=())
        if for_hint:
            check_coachable(table.rules)
        if draft and in_turn and (player := draft.position.next) is not None:
            page = _for_player(draft, player, table)
            self._asked = page.editor, draft, player
        else:
            page = pages.Placing(PlacingEditor(table))
        self._navigator.push(replace(page, for_hint=for_hint))
        return page.editor

    def ask_hint(self) -> None:
        self.ask(for_hint=True)

    def show_kingdom(self) -> None:
        """Ask for the kingdom of the player in turn afresh, and then give their hint again."""
        self._navigator.return_to(pages.Tracking())
        self.begin_afresh(self.ask(in_turn=True, for_hint=True))

    def hint_from_tracker(self) -> None:
        """Give a hint at once if the draft knows enough, or else ask for what it lacks."""
        if can_advise(draft := self._tracker.require()):
            self._coach.hint(partial(situation_in, draft), draft)
        elif draft.position.past:
            self.ask(in_turn=True, for_hint=True)
        else:
            check_coachable(draft.rules)
            raise InputError(msg("the coach needs the line, so tap Photo or Dominoes first"))

    def hint(self, page: pages.Placing) -> None:
        """Give a hint for the question's kingdom. The lines are the draft's, or else a photo's."""
        editor = page.editor
        if draft := self._draft_for(page):
            kingdom = editor.table.seats[0].board.kingdom
            self._coach.hint(
                lambda: situation_in(draft, kingdom, editor.domino(page.halves)), draft
            )
        else:
            self._coach.hint(partial(editor.situation, page.halves))

    def knows_line(self, page: pages.Placing) -> bool:
        draft = self._draft_for(page)
        return bool(line_of(draft) if draft else page.editor.turn.line)

    def follow(self, found: Hint) -> None:
        self._coach.follow(found)
        self._asked = None  # Its kingdom lacks the domino that was just placed.

    def choose_kingdom(self, editor: PlacingEditor, seat_id: int) -> None:
        editor.choose(seat_id)
        self._navigator.push(pages.Doubts(editor))

    def begin_afresh(self, editor: PlacingEditor) -> None:
        editor.begin_afresh()
        self._navigator.choose(move=None, warning=None)

    def place(self, editor: TableEditor, kingdom: Kingdom) -> None:
        """Go back to the tracker, which is to remember the kingdom with its new domino."""
        editor.edit(editor.table.seats[0].id, Board.of(kingdom))
        self._navigator.return_to(pages.Tracking())

    def settle(self) -> None:
        """Skip the questions whose answers are known, and remember a kingdom once it is left."""
        if isinstance(page := self._navigator.page, pages.Placing):
            self._skip_ahead(page)
        if not self._asked:
            return
        editor, draft, player = self._asked
        if any(each.is_same_place(pages.Placing(editor)) for each in self._navigator.pages):
            return
        self._asked, seats = None, editor.table.seats
        colour = draft.players[player].colour
        if len(seats) == 1 and seats[0].colour in (None, colour) and seats[0].board.sure:
            self._remember(draft, player, seats[0].board.kingdom)

    def _draft_for(self, page: pages.Placing) -> Draft | None:
        """The draft whose turn a question is about, unless its photo shows more."""
        draft = self._tracker.draft
        if not draft or page.player is None or page.player != draft.position.next:
            return None
        return draft if line_of(draft) or not page.editor.lines else None

    def _skip_ahead(self, page: pages.Placing) -> None:
        editor = page.editor
        if len(editor.table.seats) > 1 and (seat_id := self._seat_meant(page)) is not None:
            editor.choose(seat_id)
            if editor.table.questions:
                self._navigator.push(pages.Doubts(editor))
                return
        if not page.for_hint or len(editor.table.entries) != 1:
            return
        turn = editor.turn
        halves = turn.domino.halves if turn.domino and not page.halves else page.halves
        if len(halves) == 2:
            self._navigator.choose(halves=halves, for_hint=False)
            self.hint(replace(page, halves=halves))

    def _seat_meant(self, page: pages.Placing) -> int | None:
        if not self._asked:
            return page.editor.seat_in_turn if page.for_hint else None
        _, draft, player = self._asked
        own = [s.id for s in page.editor.table.seats if s.colour is draft.players[player].colour]
        return own[0] if len(own) == 1 else None

    def _remember(self, asked: Draft, player: int, kingdom: Kingdom | None) -> None:
        draft = self._tracker.draft
        is_news = kingdom and kingdom != kingdom_so_far(asked, player)
        is_shared = asked.position.schedule.in_teams
        if draft and kingdom and is_news and draft.is_same_game(asked) and not is_shared:
            with suppress(InputError):  # Another program has stepped, and it was only a help.
                self._tracker.step(lambda current: with_kingdom(current, player, kingdom))


def _for_player(draft: Draft, player: int, table: Table) -> pages.Placing:
    if kingdom := kingdom_so_far(draft, player):
        table = table.added(Board.of(kingdom), draft.players[player].colour)
    domino = domino_to_place(draft)
    return pages.Placing(
        PlacingEditor(table),
        halves=domino.halves if domino else (),
        player=player,
        warning=staleness(draft, player),
    )
