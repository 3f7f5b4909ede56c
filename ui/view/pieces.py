"""Builds the game's own things as buttons and pictures: tiles, kings and dominoes."""

from collections.abc import Sequence

from companion import Colour, Mark, Player, Square
from companion.pieces.squares import Face, Token
from companion.pieces.terrains import Terrain
from ui.shared import theme
from ui.view.controls import tappable
from ui.view.grids import Tile, Tiles
from ui.view.nodes import TOUCH, Action, Button, Group, Icon, Node, Text
from ui.view.parts import column, icon, row


def face_picture(face: Face, castle: Colour | None = None) -> Node:
    return Icon("empty", theme.MUTED) if face is Mark.EMPTY else Tile(face, castle)


def token_picture(token: Token) -> Tile:
    """A token on a square that it could be on."""
    under = Square(next(iter(token.terrains), Terrain.WHEAT), crowns=int(token.covers_a_crown))
    return Tile(under.carrying([token]))


def domino_picture(first: Square, second: Square) -> Tiles:
    return Tiles(range(1), range(2), faces={(0, 0): first, (0, 1): second})


def swatch(
    id: str, name: str, action: Action, picture: Node, *, chosen: bool, side: float = TOUCH
) -> Button:
    """A square picture to tap, framed while it is the chosen one."""
    pad = 5 if chosen else 2
    shown = tappable(id, action, picture, pad=pad, least=side, name=name, chosen=chosen)
    return shown.filled(theme.GOLD, radius=8, rim=theme.INK) if chosen else shown


def king(colour: Colour | None, side: float = 32) -> Group:
    """A king on a disc of its colour, so that it reads on any ground."""
    fill, ink = _paints(colour)
    figure = column(icon("king", side * 0.7, ink), pad=side * 0.15)
    return figure.wide(side).filled(fill, radius=side / 2)


def king_button(colour: Colour, name: str, action: Action | None, id: str = "") -> Button:
    ink = theme.text_colour_on(colour)
    parts = icon("king", 36, ink), Text(name, size=19, bold=True, colour=ink, one_line=True)
    shown = tappable(f"king:{id or colour}", action, *parts, pad=10, least=64)
    return shown.filled(theme.PLAYER_COLOURS[colour], radius=16, lip=3)


def kings_in_order(players: Sequence[Player], count: int) -> Group:
    """The kings that have their place so far, and a number for each place that is left."""

    side, gap = (44, 8) if count <= 5 else (34, 4)

    def place(at: int) -> Group:
        if at < len(players):
            name = Text(players[at].name, size=10, centred=True, one_line=True)
            return column(king(players[at].colour, side), name, gap=1).wide(side)
        number = Text(str(at + 1), size=18, bold=True, colour=theme.MUTED, centred=True)
        return row(number).square(side).filled(theme.TABLE, radius=side / 2)

    return row(*map(place, range(count)), gap=gap, align="top").wide((side + gap) * count - gap)


def player_chip(
    id: str, colour: Colour | None, label: str, action: Action, *, chosen: bool
) -> Button:
    paint, ink_on_paint = _paints(colour)
    ink = ink_on_paint if chosen else theme.INK
    words = Text(label, size=12, bold=True, colour=ink, centred=True, one_line=True)
    figure = icon("king", 24, ink if chosen else theme.on_paper(colour))
    chip = tappable(id, action, figure, words, vertical=True, gap=1, pad=(4, 5), chosen=chosen)
    return chip.filled(paint if chosen else theme.CARD, radius=12, rim=paint)


def _paints(colour: Colour | None) -> tuple[str, str]:
    """A player's colour, and the ink on it."""
    if colour is None:
        return theme.MUTED, theme.CREAM
    return theme.PLAYER_COLOURS[colour], theme.text_colour_on(colour)
