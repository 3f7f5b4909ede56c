"""The wait for a photo to be read, for a file of the history, or for the coach."""

from companion import Colour, Mark
from companion.messages import msg
from ui.screens.context import View
from ui.view.boxes import column, spacer
from ui.view.controls import button
from ui.view.grids import Tile
from ui.view.nodes import Box, Meter
from ui.view.scaffolds import bar
from ui.view.text import heading


def waiting(view: View, title: str, fraction: float, words: str) -> Box:
    middle = column(
        Tile(Mark.CASTLE, Colour.BLUE).square(88),
        column(heading(words, centred=True)).announced(),
        Meter(fraction),
        button("cancel", msg("Cancel"), view.back, "close"),
        gap=16,
    )
    return column(bar(view, title), spacer(), middle.wide(280), spacer())
