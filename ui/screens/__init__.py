"""One function for each page and sheet. It shows the state, and forwards taps to it."""

from ui.app.widgets.boxes import Box
from ui.screens import home
from ui.state import pages
from ui.view.scaffolds import View


def build(view: View, place: pages.Page | pages.Sheet) -> Box:
    if isinstance(place, pages.Home):
        return home.home(view)
    # Late, so that the first frame waits for no other screen's code.
    from ui.screens.index import SCREENS

    return SCREENS[type(place)](view, place)
