"""Shows how to lay a box out, and takes its photos."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion import Game
from companion.boxes.catalogue import BASE_GAME
from companion.boxes.records import Box, Expansion
from companion.messages import msg, paragraph, plural
from companion.taught import game_of, teachable
from ui.pages.boxes.glance import Glance
from ui.pages.common.long_work import LongWork
from ui.pages.photos.picker import open_photo
from ui.pages.photos.ways_in import take_photo
from ui.session import Ask, GameEditor, GamePage, Option, Purpose, Session, View
from ui.session.ask import ask_before_leaving
from ui.session.photo_data import FileInput
from ui.session.ports import Job
from ui.shared import theme
from ui.shared.wording import TEACH_MY_BOX
from ui.view.controls import Style, button, tool
from ui.view.nodes import Group, Text
from ui.view.parts import card, column, heading, hint, icon, notice, row
from ui.view.scaffolds import page

if TYPE_CHECKING:
    from vision.teaching.pieces import LaidOut
    from vision.teaching.proposal import Proposal

_SHOWN_ROWS, _SHOWN_COLUMNS = 3, 3
_MOST_PHOTOS = 12


class Teaching(GameEditor):
    """The photos of one box so far."""

    def __init__(self, session: Session, expansion: Expansion) -> None:
        super().__init__(Purpose.TEACHING, Game())
        self._session, self.expansion, self.take_file = session, expansion, self._take
        self.photos: list[LaidOut] = []
        self._waiting: list[FileInput] = []

    @property
    def count(self) -> int:
        """How many dominoes have been found."""
        return sum(len(piece.squares) == 2 for photo in self.photos for piece in photo)

    def propose(self) -> None:
        def show(found: tuple[Proposal, Sequence[bytes]]) -> None:
            proposal, pictures = found
            glance = Glance(proposal.box, pictures, proposal.misfits, LayingOut)
            self._session.navigator.open(glance)

        photos, images = tuple(self.photos), self._session.platform.images
        LongWork.of(self._session).start(
            msg("Learning the pictures"),
            lambda _: images().propose(photos, self.expansion),
            show,
            msg("The box is not learnt yet"),
            TEACH_MY_BOX,
        )

    def _take(self, photo: FileInput) -> None:
        """Photos that are picked together come one by one, and are read in one go."""
        session, work = self._session, LongWork.of(self._session)
        earlier = self._waiting if work.is_under_way else []
        self._waiting = waiting = [*earlier, photo][: _MOST_PHOTOS - len(self.photos)]

        async def find(_job: Job) -> list[LaidOut]:
            return [await session.platform.images().lay_out(each) for each in waiting]

        def add(found: list[LaidOut]) -> None:
            for each in filter(None, found):
                if any(_is_same_photo(each, other) for other in self.photos):
                    session.navigator.toast(msg("That photo has been added already."))
                else:
                    self.photos.append(each)
            if not all(found):
                advice = msg("Lay the dominoes face up and apart, on a plain table.")
                session.navigator.open(Ask(msg("No domino was found in a photo"), advice))

        session.navigator.return_to(LayingOut(self))
        refusal = msg("That photo could not be used")
        work.start(msg("Looking for dominoes"), find, add, refusal, TEACH_MY_BOX)


class LayingOut(GamePage):
    editor: Teaching
    keeps_awake = True

    def show(self, view: View) -> Group:
        teaching = self.editor
        total = len(teaching.expansion.printed)
        is_all = teaching.count == total
        found = plural(
            "{count} of {all} dominoes has been found.",
            "{count} of {all} dominoes have been found.",
            teaching.count,
            all=total,
        )
        if teaching.count > total:
            found = paragraph(found, msg("That is too many. Show each domino only once."))
        drop = button("drop-photo", msg("Take back the last photo"), teaching.photos.pop, "undo")
        shoot = view.action(take_photo, teaching)
        return page(
            view,
            TEACH_MY_BOX,
            bool(teaching.photos) and notice("check" if is_all else "camera", found, drop),
            card(
                heading(
                    msg(
                        "Lay out the {count} dominoes of {box}",
                        count=total,
                        box=teaching.expansion.title,
                    )
                ),
                _example(teaching.expansion),
                Text(msg("Sort them by their backs. Lay them face up in columns, a finger apart.")),
                Text(
                    msg("Start at the top left, and go down each column. Start squares come last.")
                ),
                hint(
                    msg(
                        "They may lie either way round. With several photos, show each domino once."
                    )
                ),
            ),
            footer=[
                tool(
                    "take-photo",
                    msg("Take a photo"),
                    shoot,
                    "camera",
                    Style.PLAIN if is_all else Style.PRIMARY,
                ),
                tool(
                    "open-photo", msg("Open a photo"), view.action(open_photo, teaching), "folder"
                ),
                tool(
                    "learn-box",
                    msg("That is all"),
                    teaching.propose if teaching.photos else None,
                    "check",
                    Style.PRIMARY if is_all else Style.PLAIN,
                ),
            ],
        )

    def game_box(self, session: Session) -> Box:
        return game_of(self.editor.expansion)

    def subject(self, session: Session) -> object:
        return len(self.editor.photos)

    def may_leave(self, session: Session) -> bool:
        if self.editor.photos:
            ask_before_leaving(session)
        return not self.editor.photos


def _is_same_photo(one: LaidOut, other: LaidOut) -> bool:
    return one[0].squares.tobytes() == other[0].squares.tobytes()


def teach(session: Session, *, offers_all: bool = False) -> None:
    """Ask which box it is. Unknown pictures may be of an expansion that is not switched on."""
    in_use = BASE_GAME, *session.settings.rules.in_force, *session.open_game.game.rules.in_force
    options = [
        Option(
            f"teach:{each.name}", each.title, partial(begin_teaching, session, each), chosen=False
        )
        for each in teachable()
        if offers_all or each in in_use
    ]
    if len(options) < len(teachable()):
        more = partial(teach, session, offers_all=True)
        options.append(Option("teach-another", msg("Another game or expansion"), more, "plus"))
    session.navigator.open(Ask(msg("Which box is it?"), options=tuple(options)))


def begin_teaching(session: Session, expansion: Expansion) -> Teaching:
    session.navigator.open(LayingOut(teaching := Teaching(session, expansion)))
    return teaching


def _example(expansion: Expansion) -> Group:
    def domino(label: str) -> Group:
        shown = row(Text(label, bold=True, centred=True)).high(30).wide(60)
        return shown.filled(theme.TABLE, radius=6, rim=theme.PLUM)

    labels = [each.label for each in expansion.printed]
    columns = (
        column(*map(domino, labels[at * _SHOWN_ROWS :][:_SHOWN_ROWS]), gap=6).wide(60)
        for at in range(_SHOWN_COLUMNS)
    )
    return row(*columns, icon("next", 24, theme.MUTED), gap=12)
