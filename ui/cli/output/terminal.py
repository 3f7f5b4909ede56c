"""Lines for people on the terminal. Everything is `Text`, so a name is never taken for markup."""

from collections.abc import Iterable, Mapping

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ui.cli.output.grid import MARK_STYLES
from ui.cli.words import shown


class Terminal:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)

    def line(self, text: str | Text = "", style: str = "") -> None:
        """Print a line, and never wrap it: a wrapped comment would not read back as one."""
        styled = Text(shown(text), style) if isinstance(text, str) else text
        self._console.print(styled, soft_wrap=True)

    def lines(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.line(text)

    def comment(self, text: str, style: str = "dim") -> None:
        """Print a line that the notation skips."""
        self.line(f"# {shown(text)}", style)

    def remark(self, mark: str, text: str) -> None:
        """Print a message that hangs from a mark."""
        if not self._console.is_terminal:
            self.line(f"{mark} {shown(text)}")
            return
        hanging = Table.grid(padding=(0, 1))
        hanging.add_row(Text.assemble((mark, MARK_STYLES.get(mark, ""))), Text(shown(text)))
        self._console.print(hanging)

    def side_by_side(self, blocks: Mapping[str, Text]) -> None:
        """Print blocks under their titles, next to each other as far as they fit."""
        titled = (Text("\n").join([Text(shown(title)), block]) for title, block in blocks.items())
        self._console.print(Columns(titled, padding=(0, 4)))

    def table(self, header: list[str], rows: list[list[object]]) -> None:
        """Print a table whose first column is a name, and whose others are numbers."""
        table = Table(box=None, pad_edge=False, header_style="dim")
        for at, title in enumerate(header):
            table.add_column(Text(shown(title)), justify="right" if at else "left")
        for cells in rows:
            table.add_row(
                *(Text(shown(cell if isinstance(cell, str) else str(cell))) for cell in cells)
            )
        self._console.print(table)
