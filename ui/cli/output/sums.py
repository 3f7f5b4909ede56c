"""One kingdom's score sheet, as text for people."""

from rich.text import Text

from companion import Standing, Terrain
from companion.messages import Message, joined, msg, n_crowns, n_squares
from ui.cli.output.grid import NEW, numbered_grid, terrain_style
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown
from ui.shared.score_sheet import PointsLine, TerritoryLine, score_sheet


def print_score_sheet(terminal: Terminal, standing: Standing) -> None:
    sheet = score_sheet(standing.score)
    for territory in sheet.territories:
        _territory(terminal, territory)
    if sheet.pad:
        terminal.line(f"\n      {shown(msg('Score sheet'))}", "bold")
    for line in sheet.pad:
        _points(terminal, line, " ")
    for line in (*sheet.bonuses, *sheet.explained):
        _points(terminal, line, "+")
    terminal.line(
        f"      {shown(msg('Total')):<{_title_width()}}   {standing.score.total:>3}", "bold"
    )
    terminal.line()
    for line in sheet.explained:
        if line.cells and line.row.explanation:
            terminal.line(joined(". ", [line.title, line.row.explanation]))
            # Among tokens, the mark would read as a resource.
            marks = {} if line.row.token else dict.fromkeys(line.cells, NEW)
            labelled = line.cells if line.row.token else line.points_by_cell
            labels = {cell: f"+{line.points_by_cell.get(cell, 0)}" for cell in labelled}
            terminal.line(numbered_grid(standing.kingdom.filled, marks, labels))
            terminal.line()


def _points(terminal: Terminal, line: PointsLine, sign: str) -> None:
    style = "" if line.points else "dim"
    terminal.line(f"      {shown(line.title):<{_title_width()}} {sign} {line.points:>3}", style)


def _territory(terminal: Terminal, line: TerritoryLine) -> None:
    territory = line.territory
    factors = _factors(territory.terrain, territory.size, territory.crowns)
    sums = f" {factors} = {territory.points:>3}"
    if territory.queen:
        sums = shown(msg("{sum}, with the queen", sum=sums))
    swatch = ("  ", terrain_style(territory.terrain))
    terminal.line(Text.assemble("   ", swatch, (sums, "" if territory.points else "dim")))


def _factors(terrain: Terrain, squares: int, crowns: int) -> str:
    width = max(len(shown(each.noun)) for each in Terrain)
    counts = _aligned(n_squares(squares), 2), _aligned(n_crowns(crowns), 1)
    return f"{shown(terrain.noun):<{width}} {' × '.join(counts)}"


def _title_width() -> int:
    return len(_factors(Terrain.WHEAT, 1, 1))


def _aligned(counted: Message, digits: int) -> str:
    """A number and its noun, padded so that both line up with those above."""
    number, _, noun = shown(counted).partition(" ")
    several = shown(counted.recounted(2)).partition(" ")[2]
    return f"{number:>{digits}} {noun:<{len(several)}}"
