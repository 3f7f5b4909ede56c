"""Who plays the next game, and in which colour."""

from functools import partial

from companion import Colour
from companion.messages import msg
from ui.shared import theme
from ui.state.actions.settings import SettingsActions
from ui.view.boxes import card, row
from ui.view.controls import icon_button, toggle
from ui.view.nodes import Box
from ui.view.pieces import king
from ui.view.text import heading, hint


def line_up(settings: SettingsActions) -> Box:
    colours = settings.current.rules.colours

    def line(colour: Colour, below: Colour) -> Box:
        name, flip = settings.current.player(colour).name, partial(settings.toggle_player, colour)
        plays = colour in settings.current.playing
        who = msg("Who plays {colour}?", colour=colour)
        swap = msg("Swap {first} and {second}", first=colour, second=below)
        ask, trade = (
            partial(settings.ask_name, colour),
            partial(settings.swap_colours, colour, below),
        )
        return row(
            toggle(f"plays:{colour}", name, "", flip, king(colour), on=plays),
            icon_button(f"name:{colour}", who, ask, "pencil", ink=theme.MUTED),
            icon_button(f"swap:{colour}", swap, trade, "swap-down", ink=theme.MUTED),
            gap=0,
        )

    return card(
        heading(msg("Who is playing?")),
        *map(line, colours, (*colours[1:], colours[0])),
        hint(msg("The arrows swap colours with the next line.")),
        gap=4,
    )
