"""What to do with a photo that is too poor to go on with unasked."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.boxes.catalogue import modes_of
from companion.messages import msg, paragraph, plural
from ui.pages.kingdom.editing import enter_by_hand
from ui.session import GamePage, Session, View
from ui.shared.wording import OTHER_PICTURES, TEACH_MY_BOX
from ui.view.controls import Style, button, mode_choice, tool
from ui.view.nodes import Button, Group, Picture, Text
from ui.view.parts import Part, row
from ui.view.scaffolds import staged

if TYPE_CHECKING:
    from ui.pages.photos.reading import PhotoImport

_TIPS = msg(
    "Hold the camera above the table, with some room around each kingdom. Switch on a"
    " light, but avoid glare on the dominoes."
)
_UNKNOWN_ART = msg(
    "The app does not know the pictures on these dominoes. You can teach it your box."
)
_DOUBTS_OF_NEW_ART = 8
"""With more doubtful squares, the flaws that the reader names may only be unknown pictures."""


class PoorPhoto(GamePage):
    passing = True
    photo_import: PhotoImport

    def show(self, view: View) -> Group:
        editor, photos, poor = self.editor, self.photo_import, self.photo_import.poor_photos[0]
        accept, by_hand = partial(photos.accept, editor, poor), view.action(enter_by_hand, editor)

        def asking(title: str, why: str, footer: list[Button], tools: Part = None) -> Group:
            return staged(view, title, Picture(poor.photo.jpeg), Text(why), tools, footer=footer)

        if other := poor.other_box:
            why = msg(
                "The app is set to {set}, but these dominoes look like {game}.",
                set=editor.game.rules.box.title,
                game=other.title,
            )
            title, no = (
                msg("Is this {game}?", game=other.title),
                button("accept", msg("No"), accept),
            )
            if modes := mode_choice(modes_of(other), None, partial(photos.switch_game, editor)):
                why = paragraph(why, msg("If it is, choose the mode that you played."))
                return asking(title, why, [no], modes)
            switch = partial(photos.switch_game, editor, other)
            yes = button("switch-game", msg("Yes, use its rules"), switch, style=Style.PRIMARY)
            return asking(title, why, [no, yes.share(2)])
        teach = tool("teach", TEACH_MY_BOX, view.session.landmarks.teach, "book")
        if poor.unfamiliar:
            enter = button("by-hand", msg("Enter by hand"), by_hand, style=Style.PRIMARY)
            guess = [button("accept", msg("Let the app guess"), accept)] if poor.looks else []
            return asking(msg("Unknown dominoes"), _UNKNOWN_ART, [*guess, enter], row(teach))

        if poor.looks:
            label = plural("Check {count} square", "Check {count} squares", poor.doubts)
            title, go_on = msg("Hard to read"), tool("accept", label, accept, "question")
        else:
            title, mark = msg("No kingdom found"), partial(photos.mark_corners, editor, poor.photo)
            go_on = tool("mark-corners", msg("Mark the corners"), mark, "corners")
        again = partial(photos.try_another, editor)
        may_be_new_art = not poor.advice or poor.doubts > _DOUBTS_OF_NEW_ART
        return asking(
            title,
            paragraph(*poor.advice[:2] or [_TIPS], OTHER_PICTURES if may_be_new_art else None),
            [button("try-another", msg("Try another photo"), again, "camera", Style.PRIMARY)],
            row(
                go_on, tool("by-hand", msg("Enter by hand"), by_hand, "pencil"), teach, align="fill"
            ),
        )

    def is_stale(self, session: Session) -> bool:
        return not self.photo_import.poor_photos

    def subject(self, session: Session) -> object:
        return self.editor.game, self.photo_import.poor_photos[:1]
