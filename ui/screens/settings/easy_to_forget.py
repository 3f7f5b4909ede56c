"""The rules that people misremember. The sums and verdicts come from the referee itself."""

from dataclasses import dataclass

from companion import Colour, Entry, judge, parse_kingdom
from companion.kingdom import Cell
from ui.app.widgets.boxes import Box, card, column, masonry, row
from ui.app.widgets.grids import Marks, Tiles
from ui.app.widgets.text import Text
from ui.state import pages
from ui.state.table.board import Board
from ui.view.scaffolds import View, page


@dataclass(frozen=True)
class Reminder:
    title: str
    text: str
    """`{points}` stands for the example's score."""
    example: str
    lit: tuple[Cell, ...] = ()


_REMINDERS = (
    Reminder(
        "Mines are not special",
        "Like any terrain, they score squares × crowns. These two make {points} points.",
        "C W0 M2 / . S0 M2",
        ((0, 2), (1, 2)),
    ),
    Reminder(
        "Gaps cost nothing",
        "No points are lost for a hole or a discard. Only the Harmony bonus needs a full grid.",
        "F1 F0 F0 / W0 . F0 / W0 W0 C",
    ),
    Reminder(
        "Diagonals do not connect",
        "Squares join by their sides only. These lakes are two territories, worth {points} points.",
        "L1 W0 C / F0 L1 W0",
        ((0, 0), (1, 1)),
    ),
    Reminder(
        "The castle goes anywhere",
        "Even in a corner, as long as everything fits in 5×5. The centre only matters with the"
        " Middle Kingdom bonus.",
        "C W0 G1 / F0 F0 G0 / L0 L0 G0",
        ((0, 0),),
    ),
    Reminder(
        "If it fits, it must be placed",
        "Even where it hurts. One half beside the castle, or beside its own terrain, is enough.",
        "C G0 G0 / . . G0 / . . S2",
        ((1, 2), (2, 2)),
    ),
)


def reminders(view: View, _here: pages.Reminders) -> Box:
    cards = masonry(2 if view.width > 700 else 1, map(_card, _REMINDERS))
    return page(view, "Easy to forget", cards, widest=960)


def _card(reminder: Reminder) -> Box:
    kingdom = parse_kingdom(reminder.example)
    points = judge([Entry(kingdom)]).standings[0].score.total
    tiles = Tiles(Board.of(kingdom), Marks(lit=reminder.lit), Colour.GREEN).high(114)
    words = (
        Text(reminder.title, size=16, bold=True),
        Text(reminder.text.format(points=points), size=14),
    )
    return card(row(column(tiles).wide(114), column(*words, gap=4), gap=12))
