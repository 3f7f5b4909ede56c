"""Opens “Can I place this?”, leads on to a hint, and has the draft remember the kingdom."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion import Game, InputError, Kingdom, Look
from companion.coach.hint.from_draft import can_advise, line_of, situation_in
from companion.coach.scope import check_coachable, unmarked
from companion.coach.search.situation import Situation
from companion.draft.log import Draft
from companion.draft.watching.follow import (
    is_watchable,
    with_kingdom,
    with_part_of_kingdom,
    with_placement,
)
from companion.draft.watching.memory import domino_to_place, kingdom_so_far, staleness
from companion.messages import Message, msg
from ui.pages.coach.advice.hint import Hinted
from ui.pages.coach.advice.placing import Placing
from ui.pages.coach.advice.placing_editor import PlacingEditor
from ui.pages.common.long_work import LongWork
from ui.session import Service, Session

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint


class PlacingQuestions(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._navigator, self._tracker = session.navigator, session.tracker
        self._asked: tuple[PlacingEditor, Draft, int] | None = None
        """The open question, if it is for the player in turn."""
        self._latest: PlacingEditor | None = None
        """The latest that was for no player. What was said about its size holds for the next."""

    def ask(self, player: int | None = None, *, for_hint: bool = False) -> PlacingEditor:
        """Open the question, under the rules of any draft in play, and for one of its players."""
        draft = self._tracker.draft
        game = Game.drafted(draft) if draft else self.session.settings.new_game()
        if for_hint:
            check_coachable(game.rules)
        if draft and player is not None:
            page = _for_player(self, draft, player, game)
            self._asked = page.editor, draft, player
        else:
            # A size that only follows from the line-up is open to what the photo will show.
            unsized = replace(game, growing=True).with_rules(size=None)
            is_implied = draft and unsized.sizes == game.sizes
            earlier = self._latest.game if self._latest else None
            self._latest = PlacingEditor(unsized if is_implied else game, earlier)
            page = Placing(self._latest, self)
        self._navigator.open(replace(page, for_hint=for_hint))
        return page.editor

    def show_kingdom(self, player: int) -> None:
        """Ask for a player's kingdom afresh, and then give their hint again."""
        self._navigator.return_to(self.session.landmarks.tracker)
        self.begin_afresh(self.ask(player, for_hint=True))

    def hint_from_tracker(self, player: int | None) -> None:
        """Give a hint at once if the draft knows enough, or else ask for what it lacks."""
        draft = self._tracker.require()
        if player is None or (can_advise(draft, player) and not _lacks_tokens(draft, player)):
            self._think(partial(situation_in, draft, player=player), draft)
        elif draft.position.past:
            self.ask(player, for_hint=True)
        else:
            raise InputError(msg("the coach needs the line, so tap Photo or Dominoes first"))

    def hint(self, page: Placing) -> None:
        """Give a hint for the question's kingdom. The lines are the draft's, or else a photo's."""
        editor = page.editor
        if draft := self._draft_for(page):
            kingdom = editor.seat.kingdom if editor.seat and not self.lacks(page) else None
            domino = editor.domino(page.halves)
            self._think(partial(situation_in, draft, kingdom, domino, page.player), draft)
        else:
            self._think(partial(editor.situation, page.halves))

    def lacks(self, page: Placing) -> Message | None:
        """Say how far the question's kingdom is behind, unless it is whole."""
        draft, seat = self._tracker.draft, page.editor.seat
        if (
            not draft
            or page.player is None
            or not seat
            or not seat.kingdom
            or not page.editor.is_remembered
        ):
            return None
        return staleness(with_part_of_kingdom(draft, page.player, seat.kingdom), page.player)

    def call_whole(self, editor: PlacingEditor) -> None:
        editor.is_remembered = False

    def knows_line(self, page: Placing) -> bool:
        draft = self._draft_for(page)
        return bool(line_of(draft) if draft else page.editor.turn.line)

    def choose_kingdom(self, editor: PlacingEditor, seat_id: int) -> None:
        editor.chosen = seat_id
        self._navigator.choose(move=None)

    def begin_afresh(self, editor: PlacingEditor) -> None:
        editor.begin_afresh()
        self._navigator.choose(move=None)

    def place(self, kingdom: Kingdom) -> None:
        """Go back to the tracker, which is to remember the kingdom with its new domino."""
        if self._asked:
            _, _, player = self._asked
            self._asked = None
            self._tracker.step(lambda draft: with_placement(draft, player, kingdom))
        self._navigator.return_to(self.session.landmarks.tracker)

    def after_step(self) -> None:
        """Skip the questions whose answers are known, and remember a kingdom once it is left."""
        self._follow_photo()
        if isinstance(page := self._navigator.page, Placing):
            self._skip_ahead(page)
        if not self._asked:
            return
        editor, draft, player = self._asked
        if any(each.is_same_place(Placing(editor, self)) for each in self._navigator.pages):
            return
        self._asked, seat = None, editor.seat
        if seat and seat.colour in (None, draft.players[player].colour) and seat.sure:
            self._remember(draft, player, seat.kingdom, is_whole=not editor.is_remembered)

    def _think(self, situation: Callable[[], Situation], draft: Draft | None = None) -> None:
        """Give a hint. `draft` is the one whose next turn it is about, if any."""
        from companion.coach.hint.hint import hint  # Late, for a quick launch.

        def forget() -> None:
            self._asked = None  # Its kingdom lacks the domino that was just placed.

        def show(found: Hint) -> None:
            self._navigator.open(
                Hinted(found, draft, partial(self.show_kingdom, found.situation.player), forget)
            )

        LongWork.of(self.session).think(msg("Hint"), lambda: hint(situation()), show)

    def _draft_for(self, page: Placing) -> Draft | None:
        """The draft whose turn a question is about, unless its photo shows more."""
        draft = self._tracker.draft
        if not draft or page.player is None:
            return None
        if page.player != draft.position.next and not draft.position.finished:
            return None
        return draft if line_of(draft) or not page.editor.lines else None

    def _follow_photo(self) -> None:
        """Give a photo with a line to the tracker. If it needs no answer, ask afresh."""
        page, draft = self._navigator.page, self._tracker.draft
        if not self._asked or not draft or not isinstance(page, Placing):
            return
        photo, page.editor.latest = page.editor.latest, None
        lines = photo.sighting.lines if photo and is_watchable(draft.rules) else ()
        if not photo or all(len(line.slots) < draft.position.schedule.line for line in lines):
            return
        self._asked = None
        self.session.landmarks.follow(photo)
        is_followed = self._navigator.page.is_same_place(self.session.landmarks.tracker)
        if is_followed and not self._navigator.sheet:
            draft = self._tracker.require()
            player = page.player if draft.position.finished else draft.position.next
            with suppress(InputError):  # The tracker says what it has made of the photo.
                (self.hint_from_tracker if page.for_hint else self.ask)(player)

    def _skip_ahead(self, page: Placing) -> None:
        editor = page.editor
        if not editor.seat:
            editor.chosen = self._seat_meant(page)
        if not page.for_hint or not editor.seat or self.lacks(page):
            return
        turn = editor.turn
        halves = turn.domino.halves if turn.domino and not page.halves else page.halves
        if choices := editor.choices(halves):
            is_ready = choices.final and not choices.awaits_tokens
            if is_ready or halves != page.halves:
                self._navigator.choose(halves=halves, for_hint=not is_ready)
            if is_ready:
                self.hint(replace(page, halves=halves))

    def _seat_meant(self, page: Placing) -> int | None:
        if not self._asked:
            return page.editor.seat_in_turn if page.for_hint else None
        _, draft, player = self._asked
        own = [s.id for s in page.editor.game.counted if s.colour is draft.players[player].colour]
        return own[0] if len(own) == 1 else None

    def _remember(
        self, asked: Draft, player: int, kingdom: Kingdom | None, *, is_whole: bool
    ) -> None:
        draft, remember = self._tracker.draft, with_kingdom if is_whole else with_part_of_kingdom
        if draft and kingdom and draft.is_same_game(asked) and not asked.position.schedule.in_teams:
            with suppress(InputError):  # Another program has stepped, and it was only a help.
                self._tracker.step(lambda current: remember(current, player, kingdom))


def _lacks_tokens(draft: Draft, player: int) -> bool:
    return bool(unmarked(draft.rules, [(draft.names[player], kingdom_so_far(draft, player))]))


def _for_player(questions: PlacingQuestions, draft: Draft, player: int, game: Game) -> Placing:
    if kingdom := kingdom_so_far(draft, player):
        game = game.with_photo([Look(kingdom.filled, draft.players[player].colour)])
    domino, editor = domino_to_place(draft, player), PlacingEditor(game)
    editor.is_remembered = bool(kingdom)
    return Placing(editor, questions, halves=domino.halves if domino else (), player=player)
