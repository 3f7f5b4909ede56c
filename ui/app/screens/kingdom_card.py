"""One player's score sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Square, Standing
from companion.territories import Territory
from companion.words import counted
from ui import theme
from ui.app.frames import View
from ui.app.widgets.boxes import Box, Part, card, column, grid, notice, row
from ui.app.widgets.buttons import Tappable, button
from ui.app.widgets.grids import Marks, Tiles
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import face_picture, player_chip
from ui.app.widgets.text import Text, hint
from ui.state import errands, pages, rulings
from ui.state.desk import Desk
from ui.state.table import Seat


def kingdom_card(view: View, desk: Desk, seat: Seat, standing: Standing, *, roomy: bool) -> Box:
    table, score = desk.table, standing.score
    rename = partial(errands.rename_seat, view.session, desk, seat.id)
    name = Text(standing.name, size=20, bold=True, one_line=True)
    edit = partial(view.navigator.go, pages.Editor(desk, seat.id))
    lifted = {cell: seat.board[cell] for cell in seat.lifted}
    marks = Marks(seat.counted.doubts, table.blamed(seat.id), lifted=lifted)
    tiles = Tiles(seat.board.trimmed(), marks, seat.colour)
    chips = (
        player_chip(
            colour,
            table.player(colour),
            partial(desk.change, table.coloured(seat.id, colour)),
            chosen=colour is seat.colour,
        ).named(f"Give {standing.name} to {colour}")
        for colour in table.colours
    )
    tiles.high(min(260, view.height * 0.55))
    picture = Tappable(f"Edit {standing.name}", edit, tiles).share(1.2)
    sums = column(
        grid(2 if roomy else 3, _territories(seat, standing, tiles), gap=4),
        hint("Squares × crowns. Tap a sum to see its squares, or the grid to change it."),
    )
    return card(
        row(
            standing.place == 1 and len(table.entries) > 1 and icon("crown", 26, "#d9a400"),
            Tappable(f"Rename {standing.name}", rename, name, icon("pencil", 16, theme.MUTED)),
            Text(str(score.total), size=28, bold=True, centred=True).wide(56),
        ),
        row(*chips, gap=4, align="fill"),
        row(picture, sums, gap=12, align="top") if roomy else column(picture, sums),
        *(
            row(
                Text(bonus.name.replace("-", " ").title()),
                Text(f"+{bonus.points}", bold=True, centred=True).wide(56),
            )
            for bonus in score.bonuses
        ),
        hint(
            f"Largest territory: {counted(score.largest_territory, 'square')}."
            f" {counted(score.crowns, 'crown')} in all."
        ),
        *_rulings(view, desk, seat, standing),
    )


def _territories(seat: Seat, standing: Standing, tiles: Tiles) -> Iterator[Tappable]:
    chips: dict[Territory, Tappable] = {}

    def light(territory: Territory) -> None:
        cells = seat.counted.locate(territory.cells)
        lit = cells != tiles.marks.lit
        tiles.marks = replace(tiles.marks, lit=cells if lit else ())
        tiles.arrange()
        for other, chip in chips.items():
            chip.filled(
                theme.GOLD if lit and other == territory else theme.PAGE, radius=10
            ).arrange()

    for territory in standing.score.territories:
        sums = f"{territory.size}×{territory.crowns} = {territory.points}"
        ink = theme.INK if territory.points else theme.MUTED
        words = Text(sums, size=13, bold=bool(territory.points), colour=ink)
        picture = face_picture(Square(territory.terrain), 26)
        chip = Highlighter(
            f"{territory.terrain} {sums}",
            partial(light, territory),
            picture,
            words,
            gap=4,
            pad=(4, 0, 0, 0),
        )
        chips[territory] = chip.filled(theme.PAGE, radius=10)
        yield chip


class Highlighter(Tappable):
    """Changes only what is lit, so the screen need not be rebuilt."""

    def fire(self) -> None:
        if self.action:
            self.action()


def _rulings(view: View, desk: Desk, seat: Seat, standing: Standing) -> Iterator[Part]:
    if seat.lifted:
        restored = rulings.put_back(desk.table, seat.id)
        words = (
            f"The crossed squares are not counted. {rulings.outcome(restored, desk.table, seat.id)}"
        )
        yield notice(
            "close",
            words,
            button("Put them back", partial(desk.change, restored)),
            colour=theme.TABLE,
        )
    if standing.problems and seat.forgiven:
        again = button("Look again", partial(view.navigator.go, pages.Fault(desk, seat.id)))
        yield notice(
            "warning", "It breaks a rule, and you chose to count it.", again, colour=theme.TABLE
        )
    if comparison := desk.table.comparison(seat.id):
        colour = theme.DOUBT if comparison.never_taken else theme.TABLE
        yield notice("domino", " ".join(comparison.remarks), colour=colour)
