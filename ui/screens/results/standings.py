"""Who won, and everyone's points side by side: for the open game and for saved ones."""

from collections.abc import Iterable, Sequence

from companion import Result, Square
from companion.history.game import Finish, finishes_of
from companion.messages import msg
from ui.shared import theme
from ui.shared.score_sheet import SharedLine, side_by_side
from ui.shared.wording import provisos, verdict
from ui.view.boxes import Part, card, column, row
from ui.view.grids import Tile
from ui.view.nodes import Box, Node, Text
from ui.view.pieces import king
from ui.view.text import icon

_FEW_PLAYERS = 5
"""With more, the table has no room for the terrains' names."""


def winner(result: Result) -> Box:
    return banner(*verdict(result), finishes_of(result), provisos(result))


def banner(
    headline: str, reason: str, finishes: Sequence[Finish], doubts: Iterable[str] = ()
) -> Box:
    words = column(
        Text(headline, size=26, bold=True, colour=theme.GOLD, level=2),
        Text(reason, colour=theme.CREAM),
        *(Text(each, colour=theme.DOUBT, bold=True) for each in doubts),
        gap=2,
    )
    places = (
        row(
            Text(str(finish.place), colour=theme.CREAM, bold=True).wide(16),
            king(finish.colour, 24),
            Text(finish.name, colour=theme.CREAM, one_line=True),
            Text(str(finish.total), colour=theme.GOLD, bold=True, centred=True).wide(44),
        )
        for finish in sorted(finishes, key=lambda finish: finish.place)
    )
    return column(
        row(icon("crown", 48, theme.GOLD), words.announced(), gap=14),
        len(finishes) > 1 and column(*places, gap=4),
        gap=10,
        pad=(16, 12, 12, 16),
    ).filled(theme.PLUM, radius=18, lip=3)


def points_table(result: Result) -> Part:
    """A column for each player, and a line for each terrain and bonus. The most is in bold."""
    standings = sorted(result.standings, key=lambda standing: standing.place)
    if len(standings) < 2:
        return None

    def line(front: Node, cells: Iterable[Node]) -> Box:
        return row(front.share(2), *cells, gap=2, pad=(4, 2))

    def points(shared: SharedLine) -> Box:
        most = max(1, *shared.points)
        cells = (
            Text(str(n), bold=n == most, colour=theme.INK if n else theme.MUTED, centred=True)
            for n in shared.points
        )
        title = Text(shared.title, size=12, one_line=bool(shared.terrain))
        if not shared.terrain:
            return line(title, cells)
        named = len(standings) <= _FEW_PLAYERS and title
        return line(row(Tile(Square(shared.terrain)).square(22), named, gap=5), cells)

    heads = (
        column(king(each.colour, 24), Text(each.name, size=11, centred=True, one_line=True), gap=1)
        for each in standings
    )
    totals = (Text(str(each.score.total), bold=True, centred=True) for each in standings)
    return card(
        line(Text(msg("Points"), bold=True, level=2), heads),
        *map(points, side_by_side([standing.score for standing in standings])),
        line(Text(msg("Total"), bold=True), totals).filled(theme.PAGE, radius=8),
        gap=2,
    )
