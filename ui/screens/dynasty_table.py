"""A dynasty's running totals, which go with each of its results."""

from companion.history.dynasty import GAMES, Dynasty
from companion.messages import msg
from ui.shared import theme
from ui.view.boxes import card, row
from ui.view.nodes import Box, Text
from ui.view.text import hint, icon


def dynasty_table(dynasty: Dynasty) -> Box:
    def line(name: Text, scores: list[str], total: str, colour: str) -> Box:
        cells = (Text(score, colour=colour, centred=True).wide(32) for score in scores)
        last = Text(total, bold=True, colour=colour, centred=True).wide(42)
        return row(name, *cells, last, gap=4)

    header = line(hint(msg("Game")), [str(n + 1) for n in range(GAMES)], msg("Sum"), theme.MUTED)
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
