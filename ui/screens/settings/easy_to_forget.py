"""The rules that people misremember. The sums in the examples come from the scoring itself."""

from companion import Colour, Entry, judge, parse_kingdom
from companion.kingdom import Cell
from companion.messages import msg
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.state.table.board import Board
from ui.view.boxes import card, column, masonry, row
from ui.view.grids import Marks
from ui.view.nodes import Box, Text
from ui.view.scaffolds import page

_MINES = "C W0 M2 / . S0 M2"
_LAKES = "L1 W0 C / F0 L1 W0"


def easy_to_forget(view: View) -> Box:
    cards = (
        _card(
            msg("Mines are not special"),
            msg(
                "Like any terrain, they score squares × crowns. These two make {points} points.",
                points=_points(_MINES),
            ),
            _MINES,
            lit=((0, 2), (1, 2)),
        ),
        _card(
            msg("Gaps cost nothing"),
            msg(
                "No points are lost for a hole or a discard. Only the Harmony bonus needs a full"
                " grid."
            ),
            "F1 F0 F0 / W0 . F0 / W0 W0 C",
        ),
        _card(
            msg("Diagonals do not connect"),
            msg(
                "Squares join by their sides only. These lakes are two territories, worth {points}"
                " points.",
                points=_points(_LAKES),
            ),
            _LAKES,
            lit=((0, 0), (1, 1)),
        ),
        _card(
            msg("The castle goes anywhere"),
            msg(
                "Even in a corner, as long as everything fits in 5×5. The centre only matters with"
                " the Middle Kingdom bonus."
            ),
            "C W0 G1 / F0 F0 G0 / L0 L0 G0",
            lit=((0, 0),),
        ),
        _card(
            msg("If it fits, it must be placed"),
            msg(
                "Even where it hurts. One half beside the castle, or beside its own terrain, is"
                " enough."
            ),
            "C G0 G0 / . . G0 / . . S2",
            lit=((1, 2), (2, 2)),
        ),
    )
    return page(view, msg("Easy to forget"), masonry(view.card_columns, cards), widest=960)


def _points(example: str) -> int:
    return judge([Entry(parse_kingdom(example))]).standings[0].score.total


def _card(title: str, text: str, example: str, lit: tuple[Cell, ...] = ()) -> Box:
    tiles = tiles_of(Board.of(parse_kingdom(example)), Colour.GREEN, Marks(lit=lit))
    words = column(Text(title, size=16, bold=True), Text(text, size=14), gap=4)
    return card(row(tiles.square(114), words, gap=12))
