"""One kingdom's sums, as text for people."""

from rich.text import Text

from companion import Rules, Score, Standing
from companion.messages import counted
from companion.score_row import ScoreRow
from ui.cli.output.grid import NEW, numbered_grid, terrain_style
from ui.cli.output.terminal import Terminal
from ui.shared.wording import row_title


def print_score_sheet(terminal: Terminal, standing: Standing, rules: Rules) -> None:
    score = standing.score
    _territories(terminal, score)
    earned = {bonus.name: bonus for bonus in score.bonuses}
    challenges = [earned.get(each) or ScoreRow(each, 0) for each in rules.challenges]
    on_the_pad = {row.name for row in score.sheet}
    others = [row for row in score.bonuses if row.name not in {*on_the_pad, *rules.challenges}]
    if score.sheet:
        terminal.line("\n      Score sheet", "bold")
    for row in (*score.sheet, *others, *challenges):
        sign = " " if row in score.sheet else "+"
        terminal.line(
            f"      {row_title(row, rules):<31} {sign} {row.points:>3}", "dim" * (not row.points)
        )
    terminal.line(f"      {'Total':<31}   {score.total:>3}", "bold")
    terminal.line()
    for challenge, row in zip(rules.challenges, challenges, strict=True):
        if row.awards:
            terminal.line(f"{challenge.caption}. {challenge.explanation}")
            marks = {cell: NEW for cells in row.awards for cell in cells}
            labels = {cell: f"+{points}" for cell, points in row.points_by_cell.items()}
            terminal.line(numbered_grid(standing.kingdom.filled, marks, labels))
            terminal.line()


def _territories(terminal: Terminal, score: Score) -> None:
    for territory in score.territories:
        size, crowns = counted(territory.size, "square"), counted(territory.crowns, "crown")
        sums = f" {territory.terrain:<9} {size.rjust(9 + (territory.size > 1)):<10}"
        sums += f" × {crowns.rjust(7 + (territory.crowns != 1)):<8} = {territory.points:>3}"
        sums += ", with the queen" * territory.queen
        swatch = ("  ", terrain_style(territory.terrain))
        terminal.line(Text.assemble("   ", swatch, (sums, "" if territory.points else "dim")))
