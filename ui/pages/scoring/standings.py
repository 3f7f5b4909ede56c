"""Who won, everyone's points side by side, and a dynasty's running totals."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from companion import Result, Square
from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import Finish, finishes_of
from companion.messages import msg
from ui.shared import theme
from ui.shared.score_sheet import SharedLine, side_by_side
from ui.shared.wording import total_of, verdict
from ui.view.grids import Tile
from ui.view.nodes import Group, Node, Text
from ui.view.parts import Part, card, column, hint, icon, row
from ui.view.pieces import king

_FEW_PLAYERS = 5
"""With more, the table has no room for the terrains' names."""


def winner(result: Result) -> Group:
    return banner(
        *verdict(result), finishes_of(result), list(map(result.may_change, result.standings))
    )


def banner(
    headline: str, reason: str, finishes: Sequence[Finish], unsure: Sequence[bool] = ()
) -> Group:
    """`unsure` says for each finish whether its total may still change."""
    words = column(
        Text(headline, size=26, bold=True, colour=theme.GOLD, level=2),
        Text(reason, colour=theme.CREAM),
        gap=2,
    )
    places = (
        row(
            Text(str(finish.place), colour=theme.CREAM, bold=True).wide(16),
            king(finish.colour, 24),
            Text(finish.name, colour=theme.CREAM, one_line=True),
            Text(
                total_of(finish.total, unsure=bool(marked)),
                colour=theme.GOLD,
                bold=True,
                centred=True,
            ).wide(44),
        )
        for finish, marked in sorted(zip_longest(finishes, unsure), key=lambda pair: pair[0].place)
    )
    return column(
        row(icon("crown", 48, theme.GOLD), words.announced(), gap=14),
        len(finishes) > 1 and column(*places, gap=4),
        gap=10,
        pad=(16, 12, 12, 16),
    ).filled(theme.PLUM, radius=18, lip=3)


def points_table(result: Result) -> Part:
    """A column for each player, and a line for each terrain and bonus. The most is in bold."""
    standings = result.ranking
    if len(standings) < 2:
        return None

    def line(front: Node, cells: Iterable[Node]) -> Group:
        return row(front.share(2), *cells, gap=2, pad=(4, 2))

    def points(shared: SharedLine) -> Group:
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
    totals = (
        Text(total_of(each.score.total, unsure=result.may_change(each)), bold=True, centred=True)
        for each in standings
    )
    return card(
        line(Text(msg("Points"), bold=True, level=2), heads),
        *map(points, side_by_side([standing.score for standing in standings])),
        line(Text(msg("Total"), bold=True), totals).filled(theme.PAGE, radius=8),
        gap=2,
    )


def dynasty_table(dynasty: Dynasty) -> Group:
    def line(name: Text, scores: list[str], total: str, colour: str) -> Group:
        cells = (Text(score, colour=colour, centred=True).wide(32) for score in scores)
        last = Text(total, bold=True, colour=colour, centred=True).wide(52)
        return row(name, *cells, last, gap=4)

    header = line(hint(msg("Game")), [str(n + 1) for n in range(GAMES)], msg("Total"), theme.MUTED)
    unplayed = ["-"] * (GAMES - len(dynasty.games))
    lines = (
        line(
            Text(each.name, bold=True, one_line=True),
            [*map(str, each.scores), *unplayed],
            str(each.total),
            theme.INK,
        )
        for each in sorted(dynasty.contenders, key=dynasty.place)
    )
    said = row(icon("flag", 26), Text(dynasty.announcement, size=16, bold=True), gap=10)
    return card(said, header, *lines, gap=6)
