"""Who plays the next game, and in which colour."""

from dataclasses import replace

from companion import Colour, Rules
from companion.messages import msg
from ui.pages.common.typing import naming
from ui.session import Session, View
from ui.session.saved.settings import Settings
from ui.shared import theme
from ui.view.controls import button, icon_button, toggle
from ui.view.nodes import Group
from ui.view.parts import card, heading, hint, row
from ui.view.pieces import king


def line_up(view: View) -> Group:
    settings = view.session.settings
    colours = settings.rules.colours

    def line(colour: Colour, below: Colour) -> Group:
        name, flip = settings.player(colour).name, view.action(_toggle, colour)
        plays = colour in settings.playing
        who = msg("Who plays {colour}?", colour=colour)
        swap = msg("Swap {first} and {second}", first=colour, second=below)
        ask, trade = (
            view.action(_ask_name, colour),
            view.action(set_up, settings.swapped((colour, below))),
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
        button("name-all", msg("Name the players"), view.action(name_everyone), "pencil"),
        hint(msg("The arrows swap colours with the next player.")),
        gap=4,
    )


def set_up(session: Session, settings: Settings) -> None:
    """Keep what somebody has chosen for the next game."""
    session.autosave.keep_settings(replace(settings, set_up=True))


def set_next_rules(session: Session, rules: Rules) -> None:
    set_up(session, session.settings.with_rules(rules))


def _toggle(session: Session, colour: Colour) -> None:
    playing = set(session.settings.playing) ^ {colour}
    set_up(session, replace(session.settings, playing=tuple(c for c in Colour if c in playing)))


def name_everyone(session: Session) -> None:
    """Ask for one name after another."""
    if colours := session.settings.players or session.settings.rules.colours:
        _ask_name(session, *colours)


def _ask_name(session: Session, colour: Colour, *following: Colour) -> None:
    def accept(name: str | None) -> None:
        set_up(session, session.settings.with_player(colour, name))
        if following:
            _ask_name(session, *following)

    question = msg("Who plays {colour}?", colour=colour)
    session.navigator.open(naming(question, session.settings.names.get(colour), accept))
