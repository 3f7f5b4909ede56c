"""What runs the pages of one window or phone. These are the names that a page is built on."""

from ui.session.ask import Ask, Option
from ui.session.editor import GameEditor, Purpose
from ui.session.places import (
    DraftPage,
    GamePage,
    HistoryPage,
    NextGamePage,
    Page,
    SeatPage,
    SeatSheet,
    Sheet,
    View,
)
from ui.session.session import Service, Session

__all__ = [
    "Ask",
    "DraftPage",
    "GameEditor",
    "GamePage",
    "HistoryPage",
    "NextGamePage",
    "Option",
    "Page",
    "Purpose",
    "SeatPage",
    "SeatSheet",
    "Service",
    "Session",
    "Sheet",
    "View",
]
