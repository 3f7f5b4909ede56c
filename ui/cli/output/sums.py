"""One kingdom's score sheet, as text for people."""

from rich.text import Text

from companion import Rules, Standing
from companion.messages import msg, n_crowns, n_squares
from ui.cli.output.grid import NEW, numbered_grid, terrain_style
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown
from ui.shared.score_sheet import PointsLine, TerritoryLine, score_sheet
from ui.shared.wording import describe_challenge


def print_score_sheet(terminal: Terminal, standing: Standing, rules: Rules) -> None:
    sheet = score_sheet(standing.score, rules)
    for territory in sheet.territories:
        _territory(terminal, territory)
    if sheet.pad:
        terminal.line(f"\n      {shown(msg('Score sheet'))}", "bold")
    for line in sheet.pad:
        _points(terminal, line, " ")
    for line in (*sheet.bonuses, *sheet.challenges):
        _points(terminal, line, "+")
    terminal.line(f"      {shown(msg('Total')):<31}   {standing.score.total:>3}", "bold")
    terminal.line()
    for challenge, line in zip(rules.challenges, sheet.challenges, strict=True):
        if line.cells:
            terminal.line(describe_challenge(challenge))
            marks = dict.fromkeys(line.cells, NEW)
            labels = {cell: f"+{points}" for cell, points in line.points_by_cell.items()}
            terminal.line(numbered_grid(standing.kingdom.filled, marks, labels))
            terminal.line()


def _points(terminal: Terminal, line: PointsLine, sign: str) -> None:
    style = "" if line.points else "dim"
    terminal.line(f"      {shown(line.title):<31} {sign} {line.points:>3}", style)


def _territory(terminal: Terminal, line: TerritoryLine) -> None:
    territory = line.territory
    squares = _aligned(shown(n_squares(territory.size)), 2, 10)
    crowns = _aligned(shown(n_crowns(territory.crowns)), 1, 8)
    sums = f" {territory.terrain:<9} {squares} × {crowns} = {territory.points:>3}"
    if territory.queen:
        sums = shown(msg("{sum}, with the queen", sum=sums))
    swatch = ("  ", terrain_style(territory.terrain))
    terminal.line(Text.assemble("   ", swatch, (sums, "" if territory.points else "dim")))


def _aligned(counted: str, digits: int, width: int) -> str:
    """A number and its noun, padded so that both line up with those above."""
    number, _, noun = counted.partition(" ")
    return f"{number:>{digits}} {noun}".ljust(width)
