"""One column of a block, with its head and the kind of its cells."""

from collections import Counter
from dataclasses import dataclass

from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.table import Row
from companion.history.files.sheets.values import figures, titles
from companion.history.files.sheets.values.cells import Kind, kind_of, number_in
from companion.history.files.sheets.values.words import Head, Role, head_of

ROWS_COMPARED = 50


@dataclass(eq=False)
class Column:
    at: int
    text: str
    head: Head
    cells: list[str]
    """Those that are not blank, and in no row that is labelled as one of figures."""
    kind: Kind

    @classmethod
    def of(cls, block: Block, rows: list[Row], at: int) -> "Column":
        text = block.heads.cell(at)
        text = text if kind_of(text) is Kind.TEXT or text.isalpha() else ""
        if titles.is_ours(text):  # A title in the corner.
            text = ""
        cells = [cell for row in rows if kind_of(cell := row.cell(at)) is not Kind.BLANK]
        kinds = Counter(map(kind_of, cells))
        kind = max((Kind.DATE, Kind.NUMBER, Kind.TEXT), key=kinds.__getitem__)
        return cls(at, text, head_of(text), cells, kind)

    @property
    def role(self) -> Role | None:
        return self.head.role

    @property
    def numbers(self) -> list[float]:
        return figures.given([number_in(cell) for cell in self.cells])

    def is_plainly(self, *roles: Role) -> bool:
        return self.role in roles and not self.head.rest
