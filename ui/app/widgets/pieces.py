"""The game's own things as buttons and pictures: tiles, kings and dominoes."""

from companion import Colour, Kingdom, Mark, Square, Terrain
from companion.squares import Face
from ui.app.widgets.boxes import Box, column
from ui.app.widgets.buttons import TOUCH, Tappable
from ui.app.widgets.grids import Tiles, draw_giants
from ui.app.widgets.layout import Laid
from ui.app.widgets.paint import Glyph, Icon, icon
from ui.app.widgets.text import Text
from ui.shared import theme
from ui.state.pages import Action
from ui.state.table.board import Board

BASE_TERRAINS = [terrain for terrain in Terrain if terrain is not Terrain.TOWN]
TOWN = Square(Terrain.TOWN)


class _WithGiants(Glyph):
    def __init__(self, square: Square, side: float | None) -> None:
        super().__init__(theme.tile_art(square), side)
        self._giants = square.giants

    def arrange(self) -> None:
        super().arrange()
        self.canvas.after.clear()
        with self.canvas.after:
            draw_giants(self._giants, self.area.pos, self.area.size[0])


def face_picture(face: Face, side: float | None = None, castle: Colour | None = None) -> Glyph:
    if face is Mark.EMPTY:
        return Glyph(Icon("empty"), side, theme.MUTED)
    if isinstance(face, Square) and face.giants:
        return _WithGiants(face, side)
    return Glyph(theme.tile_art(face, castle), side)


def swatch(
    name: str, action: Action, picture: Laid, *, chosen: bool, side: float = TOUCH
) -> Tappable:
    """A square picture to tap, framed while it is the chosen one."""
    pressable = Tappable(name, action, picture, pad=5 if chosen else 2, least=side)
    return pressable.filled(theme.GOLD, radius=8, rim=theme.INK) if chosen else pressable


def king(colour: Colour | None, side: float = 32) -> Box:
    """On a disc of its colour, so that it reads on any ground."""
    fill, ink = (
        (theme.PLAYER_COLOURS[colour], theme.text_colour_on(colour))
        if colour
        else (theme.MUTED, theme.CREAM)
    )
    return (
        column(icon("king", side * 0.7, ink), pad=side * 0.15)
        .wide(side)
        .filled(fill, radius=side / 2)
    )


def player_chip(colour: Colour, label: str, action: Action | None, *, chosen: bool) -> Tappable:
    paint = theme.PLAYER_COLOURS[colour]
    ink = theme.text_colour_on(colour) if chosen else theme.INK
    words = Text(label, size=12, bold=True, colour=ink, centred=True, one_line=True)
    figure = icon("king", 24, ink if chosen else theme.on_paper(colour))
    chip = Tappable(label, action, figure, words, vertical=True, gap=1, pad=(4, 5))
    return chip.filled(paint if chosen else theme.CARD, radius=12, rim=paint)


def domino_picture(first: Square, second: Square) -> Tiles:
    return Tiles(Board.of(Kingdom(((first, second),))))
