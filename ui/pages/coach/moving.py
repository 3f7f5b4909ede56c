"""The controls for making a move by touch: in a game, in a puzzle, or to try it in a review."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion import Colour, Mark
from companion.coach.bits import Spot
from companion.coach.search.situation import Move, Situation
from companion.draft.watching.layouts import Arrangement, layout_of
from companion.legality.moves import MUST_TOUCH, why_nowhere
from companion.messages import msg
from companion.pieces.deck import domino_name
from companion.pieces.kingdom import Cell, around, bounds
from companion.pieces.squares import Face
from ui.session import View
from ui.shared import theme
from ui.view.controls import Style, button, key_button, tappable
from ui.view.grids import Marks, Painter, Tiles
from ui.view.nodes import TOUCH, Action, Group, Text
from ui.view.parts import Part, column, hint, row
from ui.view.pieces import domino_picture, king

_CASTLE = 0, 0
_MOST_IN_A_ROW = 7


def board(layout: Arrangement, colour: Colour | None, new: Arrangement | None = None) -> Tiles:
    """A kingdom, with any new domino outlined. A small one gets room all round its castle."""
    faces: dict[Cell, Face] = {_CASTLE: Mark.CASTLE, **layout, **(new or {})}
    frame = bounds([*faces, *around(_CASTLE)] if len(faces) < 9 else faces)
    marks = Marks(territories=[list(new)]) if new else Marks()
    return Tiles(*frame, faces=faces, castle=colour, marks=marks)


def line_to_pick(situation: Situation, pick: Callable[[int], object] | None) -> Group:
    def slot(at: int) -> Group:
        domino, owner = situation.line[at], situation.owners.get(at)
        picture = domino_picture(*domino.halves).high(36)
        if owner is not None:
            rival = situation.builders[owner]
            who = Text(rival.name or "", size=11, one_line=True)
            return column(picture, row(king(rival.colour, 20), who, gap=2), gap=2, pad=3)
        parts = picture, Text(domino.label, bold=True, centred=True)
        if not pick:
            return column(*parts, gap=0, pad=3)
        action = partial(pick, at)
        name = msg(
            "Domino {label}: {domino}", label=domino.label, domino=domino_name(*domino.halves)
        )
        shown = tappable(f"pick:{at + 1}", action, *parts, vertical=True, gap=0, pad=3, name=name)
        return shown.filled(theme.CARD, radius=10, lip=3)

    return row(*map(slot, range(len(situation.line))), gap=4, align="fill")


@dataclass(frozen=True)
class Moving:
    """The domino can be moved about until the pick, which makes the move."""

    view: View
    situation: Situation
    chosen: Spot | None
    """The page in view keeps it, as its `spot`."""
    make: Callable[[Move], object]

    @property
    def _spot(self) -> Spot | None:
        return self.chosen if self.chosen in self.situation.spots else None

    def board(self) -> Painter:
        situation = self.situation
        layout, laid = layout_of(situation.own.kingdom), situation.laid(Move(self._spot))
        free = {cell for spot in situation.spots for cell in self._cells(spot)}
        faces: dict[Cell, Face] = {_CASTLE: Mark.CASTLE, **layout, **laid}
        marks = Marks(
            territories=[list(laid)] if laid else [], labels=dict.fromkeys(free - laid.keys(), "+")
        )
        return Painter(
            *bounds([*faces, *free, *(around(_CASTLE) if len(layout) < 8 else ())]),
            id="grid",
            action=self._touch,
            faces=faces,
            castle=situation.own.colour,
            marks=marks,
            preview=lambda _: faces,
        )

    @property
    def room(self) -> float:
        """For the board, so that each square is a fingertip wide, up to seven of them."""
        board = self.board()
        cells = max(len(board.rows), len(board.columns) if self.view.landscape else 0)
        return min(cells, _MOST_IN_A_ROW) * TOUCH

    def controls(self) -> Iterator[Part]:
        situation, spots = self.situation, self.situation.spots
        if domino := situation.domino:
            yield row(
                domino_picture(*domino.halves).high(36).wide(72),
                column(Text(self._task(), size=14, bold=True)).announced(),
                bool(spots) and key_button("next-place", msg("Next place"), self._next, "next"),
                gap=6,
            )
        else:
            yield Text(msg("Pick a domino"), bold=True, centred=True)
        if situation.free_slots:
            yield line_to_pick(situation, self._finish)
        else:
            label = msg("Place it here") if spots else msg("Discard it")
            finish: Action = partial(self._finish, None)
            yield button("place", label, finish, "check", Style.PRIMARY)
        if domino and not spots and situation.own.kingdom:
            yield hint(why_nowhere(situation.own.kingdom, situation.rules.side))
        for each in situation.coming_to(situation.player, situation.owners):
            yield row(domino_picture(*each).high(24).wide(48), hint(msg("This one is yours too.")))

    def _task(self) -> str:
        if not self.situation.spots:
            return msg("It fits nowhere, so it is discarded.")
        if not self._spot:
            return msg("Tap a + to place this domino.")
        if self.situation.free_slots:
            return msg("Tap it to turn it. Then pick your next domino.")
        return msg("Tap it to turn it.")

    def _cells(self, spot: Spot) -> list[Cell]:
        return list(self.situation.laid(Move(spot)))

    def _touch(self, stroke: Sequence[Cell]) -> None:
        """A stroke runs from the first half to the second. Taps go through the ways to cover it."""
        first, spots = stroke[0], self.situation.spots
        covering = [spot for spot in spots if first in self._cells(spot)]
        covering.sort(key=lambda spot: self._cells(spot).index(first))
        if drawn := [spot for spot in covering if set(self._cells(spot)) == {first, stroke[-1]}]:
            self.view.navigator.choose(spot=drawn[0])
        elif covering:
            self._choose_after(covering)
        elif spots:
            self.view.navigator.toast(MUST_TOUCH)

    def _next(self) -> None:
        self._choose_after(self.situation.spots)

    def _choose_after(self, spots: Sequence[Spot]) -> None:
        at = spots.index(self._spot) + 1 if self._spot and self._spot in spots else 0
        self.view.navigator.choose(spot=spots[at % len(spots)])

    def _finish(self, slot: int | None) -> None:
        if self.situation.spots and not self._spot:
            self.view.navigator.toast(msg("First place your domino: tap a + in your kingdom."))
            return
        self.make(Move(self._spot, slot))
