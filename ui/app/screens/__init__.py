"""One function for each page and sheet. It shows the state, and forwards taps to it."""

from ui.app.frames import View
from ui.app.screens import home
from ui.app.widgets.boxes import Box
from ui.state import pages


def build(view: View, place: pages.Page | pages.Sheet) -> Box:
    if isinstance(place, pages.Home):
        return home.home(view)
    # Late, so that the first frame waits for no other screen's code.
    from ui.app.screens.index import SCREENS

    return SCREENS[type(place)](view, place)
