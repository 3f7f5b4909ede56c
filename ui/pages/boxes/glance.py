"""Shows what was learnt from a box's photos, for a glance and a correction."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from functools import partial

from companion.boxes.records import Box
from companion.messages import msg, plural
from companion.pieces.deck import Domino, Halves, domino_name
from companion.pieces.squares import Square, face_name
from companion.taught import TaughtBox, game_of, may_differ, with_own_lists
from ui.pages.photos.reading import PhotoImport
from ui.session import GamePage, Page, Session, Sheet, View
from ui.shared import theme
from ui.shared.wording import TEACH_MY_BOX, misfit_words
from ui.view.controls import Style, button, tappable
from ui.view.grids import Tile
from ui.view.nodes import Button, Group, Picture, Text
from ui.view.parts import Part, column, grid, heading, hint, notice, row
from ui.view.pieces import domino_picture, swatch
from ui.view.scaffolds import page, sheet

_WIDTH = 100


class Glance(Page):
    passing = True
    box: TaughtBox
    pictures: Sequence[bytes] = field(repr=False)
    misfits: Mapping[int, Halves]
    """Those that nobody has decided about, with what each seems to show."""
    came_from: type[Page]
    """The page that took the photos, and has done its job once the box is kept."""

    def show(self, view: View) -> Group:
        def domino(at: int) -> Button:
            own = self.box.dominoes[at]
            return tappable(
                f"domino:{own.label}",
                view.opening(Mending(self.box, at, self.pictures[at], self._decider(at))),
                hint(own.label, centred=True),
                Picture(self.pictures[at]).high(40),
                domino_picture(*own.halves).high(40),
                vertical=True,
                gap=2,
                pad=4,
                name=msg(
                    "Domino {label}: {domino}", label=own.label, domino=domino_name(*own.halves)
                ),
            ).filled(theme.CARD, radius=10, lip=2)

        keep = None if self.misfits else view.action(self._keep)
        return page(
            view,
            TEACH_MY_BOX,
            *self._about_misfits(view),
            heading(msg("Does each picture match the squares under it?")),
            hint(msg("Tap a domino to correct it.")),
            grid(
                int(min(view.width - 24, 800) // _WIDTH),
                map(domino, range(len(self.pictures))),
                gap=4,
            ),
            footer=[button("keep-box", msg("Keep this box"), keep, "check", Style.PRIMARY)],
            widest=824,
            topic=str(len(self.misfits)),
        )

    def _about_misfits(self, view: View) -> list[Part]:
        """One at a time, since each has to be compared with the cardboard."""
        if not self.misfits:
            return []
        at, seen = min(self.misfits.items())
        listed, decide = self.box.dominoes[at], self._decider(at)
        more = len(self.misfits) - 1
        return [
            notice(
                "question",
                misfit_words(listed, seen),
                Picture(self.pictures[at]).high(64),
                may_differ(self.box.expansion)
                and _answer("as-seen", msg("Our box has this"), seen, decide),
                _answer("as-listed", msg("The picture shows this"), listed.halves, decide),
                button("lay-again", msg("It lies in the wrong place"), view.back, "back"),
            ),
            more > 0
            and hint(
                plural(
                    "{count} more question may follow.", "{count} more questions may follow.", more
                ),
                centred=True,
            ),
        ]

    def _decider(self, at: int) -> Callable[[Halves], None]:
        def decide(halves: Halves) -> None:
            self.box = self.box.with_halves(at, halves)
            self.misfits = {other: seen for other, seen in self.misfits.items() if other != at}

        return decide

    def _keep(self, session: Session) -> None:
        box, editor = (
            session.autosave.change_boxes(lambda boxes: boxes.add(self.box)),
            session.open_game,
        )
        editor.set_rules(with_own_lists(editor.game.rules, session.autosave.boxes))
        session.navigator.return_from(Glance)
        session.navigator.return_from(self.came_from)
        page, photos = session.navigator.page, PhotoImport.of(session)
        if isinstance(page, GamePage) and photos.read_with_box(page.editor, box.expansion):
            session.navigator.toast(msg("The app now knows {name}.", name=box.title))
        else:
            session.navigator.toast(
                msg("The app now knows {name}. Take a photo as usual.", name=box.title)
            )

    def game_box(self, session: Session) -> Box:
        return game_of(self.box.expansion)

    def subject(self, session: Session) -> object:
        return self.box, len(self.misfits)


class Mending(Sheet):
    """Sets the halves of one domino."""

    box: TaughtBox
    at: int
    picture: bytes = field(repr=False)
    decide: Callable[[Halves], None]

    def show(self, view: View) -> Group:
        own = self.box.dominoes[self.at]

        def change(halves: Halves) -> None:
            self.decide(halves)
            self.box = self.box.with_halves(self.at, halves)

        faces = dict.fromkeys(half for each in self.box.expansion.printed for half in each.halves)
        halves = (
            _half_picker(own, side, sorted(faces, key=str), change)
            for side in ((0, 1) if may_differ(self.box.expansion) else ())
        )

        def lay_again() -> None:
            view.navigator.close_sheet()
            view.back()

        return sheet(
            view,
            msg("Domino {label}", label=own.label),
            row(Picture(self.picture).high(64), domino_picture(*own.halves).high(64)),
            button(
                "swap-halves", msg("Swap the halves"), partial(change, own.halves[::-1]), "swap"
            ),
            *halves,
            button("lay-again", msg("It lies in the wrong place"), lay_again, "back"),
            button("ok", msg("OK"), view.back, style=Style.PRIMARY),
        )


def _half_picker(
    own: Domino, side: int, faces: Sequence[Square], change: Callable[[Halves], None]
) -> Group:
    def offer(face: Square) -> Button:
        choose = partial(change, (own.first, face) if side else (face, own.second))
        return swatch(
            f"half-{side}:{face}",
            face_name(face),
            choose,
            Tile(face),
            chosen=face == own.halves[side],
        )

    return column(
        hint(msg("Right half") if side else msg("Left half")),
        grid(6, map(offer, faces), gap=0),
        gap=2,
    )


def _answer(id: str, label: str, halves: Halves, decide: Callable[[Halves], None]) -> Button:
    parts = domino_picture(*halves).high(36).wide(72), Text(label, bold=True)
    return tappable(id, partial(decide, halves), *parts, pad=8).filled(
        theme.TABLE, radius=14, lip=3
    )
