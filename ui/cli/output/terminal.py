"""Lines for people on the terminal. Everything is `Text`, so a name is never taken for markup."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ui.cli.output.grid import MARK_STYLES


class Terminal:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)

    def line(self, text: str | Text = "", style: str = "") -> None:
        """Never wrapped here: a wrapped comment would not read back as one."""
        self._console.print(Text(text, style) if isinstance(text, str) else text, soft_wrap=True)

    def remark(self, mark: str, text: str) -> None:
        if not self._console.is_terminal:
            self.line(f"{mark} {text}")
            return
        hanging = Table.grid(padding=(0, 1))
        hanging.add_row(Text.assemble((mark, MARK_STYLES.get(mark, ""))), Text(text))
        self._console.print(hanging)

    def table(self, header: list[str], rows: list[list[object]]) -> None:
        """The first column is a name, and the others are numbers."""
        table = Table(box=None, pad_edge=False, header_style="dim")
        for at, title in enumerate(header):
            table.add_column(Text(title), justify="right" if at else "left")
        for cells in rows:
            table.add_row(*(Text(str(cell)) for cell in cells))
        self._console.print(table)
