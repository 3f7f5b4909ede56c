"""A hint: where to place, what to pick, and why."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.boxes.records import Box
from companion.coach.play.moving import with_move
from companion.draft.log import Draft
from companion.draft.watching.news import is_another_turn
from companion.messages import all_of, msg
from companion.pieces.kingdom import around, bounds
from ui.session import Page, Session, View
from ui.shared import coach_wording, theme
from ui.view.controls import Style, button
from ui.view.grids import Marks, Tiles
from ui.view.nodes import Action, Group, Text
from ui.view.parts import Part, column, hint, icon, row
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import page, staged

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint

_FEW_SQUARES = 7
"""A smaller kingdom gets room all round its castle, or its tiles would be huge."""


class Hinted(Page):
    passing = True
    hint: Hint
    draft: Draft | None
    """The one whose next turn it is about, if any."""
    show_kingdom: Action
    on_follow: Action

    def show(self, view: View) -> Group:
        found, own = self.hint, self.hint.situation.own
        title = msg("Hint for {name}", name=own.name) if own.colour else msg("Hint")
        parts = [_placing(found), _picking(found), _outlook(found), *map(hint, _notes(found))]
        footer = [button("done", msg("Close"), view.back)]
        if self.draft:
            follow = view.action(self._follow)
            footer.append(button("follow", msg("I did that"), follow, "check", Style.PRIMARY))
        if self.draft and not own.kingdom:
            parts.append(
                button("show-kingdom", msg("Show it my kingdom"), self.show_kingdom, "camera")
            )
        if not own.kingdom:
            return page(view, title, *parts, footer=footer)
        laid = dict(found.placement or ())
        thrown = dict(filter(None, [found.thrown]))
        faces = {**own.kingdom.filled, **laid, **thrown}
        frame = bounds(
            [*faces, *around(own.kingdom.castles[0])] if len(faces) < _FEW_SQUARES else faces
        )
        tiles = Tiles(*frame, faces=faces, castle=own.colour, marks=Marks(lit=[*laid, *thrown]))
        return staged(view, title, tiles, *parts, footer=footer, least=160)

    def game_box(self, session: Session) -> Box:
        return self.hint.situation.rules.box

    def is_stale(self, session: Session) -> bool:
        asked, now = self.draft, session.tracker.draft
        return bool(asked) and not (
            asked and now and now.is_same_game(asked) and not is_another_turn(asked, now)
        )

    def _follow(self, session: Session) -> None:
        """Note in the draft that the player has done as a hint says."""
        situation, (best, *_) = self.hint.situation, self.hint.options
        session.tracker.step(lambda draft: with_move(draft, situation, best.move))
        session.navigator.return_to(session.landmarks.tracker)
        self.on_follow()


def _placing(found: Hint) -> Part:
    if not found.why_there or not (domino := found.situation.domino):
        return None
    what = (
        msg("Put this one back into the box")
        if found.must_discard
        else msg("Put it on the marked squares")
    )
    picture = domino_picture(*domino.halves).high(28).wide(56)
    return _advice(row(picture, Text(what, size=16, bold=True, level=2)), Text(found.why_there))


def _picking(found: Hint) -> Part:
    if found.slot is None or not found.why_that:
        return None
    what = msg("Then pick this one") if found.why_there else msg("Pick this one")
    slots = (_slot(found, at) for at in range(len(found.situation.line)))
    line = row(*slots, gap=2, align="fill")
    return _advice(Text(what, size=16, bold=True, level=2), line, Text(found.why_that))


def _outlook(found: Hint) -> Part:
    """Only with every kingdom in view does the lead mean anything."""
    if not all(each.kingdom for each in found.situation.builders):
        return None
    lead = coach_wording.lead(found.options[0].value)
    return hint(msg("Likely lead at the end, in points: {lead}", lead=lead))


def _slot(found: Hint, slot: int) -> Group:
    situation = found.situation
    picture = domino_picture(*situation.line[slot].halves).high(34)
    number = Text(str(slot + 1), bold=slot == found.slot, snug=True)
    if slot == found.slot:
        shown = column(picture, row(icon("up", 18), number, gap=2), gap=2, pad=3)
        return shown.filled(theme.GOLD, radius=8, rim=theme.INK)
    if (owner := situation.owners.get(slot)) is not None:
        taken = column(picture).faded(0.4)
        builder = situation.builders[owner]
        name = Text(builder.name or "", size=11, centred=True, one_line=True)
        return column(taken, king(builder.colour, 20), bool(builder.name) and name, gap=2, pad=3)
    return column(picture, row(number), gap=2, pad=3)


def _advice(*parts: Part) -> Group:
    return column(*parts, gap=4, pad=(10, 8)).filled(theme.CARD, radius=14)


def _notes(found: Hint) -> Iterator[str]:
    yield from found.notes
    if bonuses := [bonus.caption for bonus in found.situation.rules.bonuses]:
        yield msg("This hint tries to earn the bonus for {bonuses}.", bonuses=all_of(bonuses))
