"""A kingdom as coloured text. Every mark is also a character, so it shows without colour."""

from collections.abc import Mapping

from rich.text import Text

from companion.pieces.kingdom import Cell, bounds
from companion.pieces.squares import Face, Mark, Square
from companion.pieces.terrains import Terrain
from ui.shared import theme

DOUBTFUL, AT_FAULT, NEW, NEVER_TAKEN = "?", "!", "*", "~"
_WIDEST_SHARED = 5
"""A longer face, such as one with a character, widens only its own column."""
MARK_STYLES = {
    DOUBTFUL: f"bold {theme.INK} on {theme.DOUBT}",
    AT_FAULT: f"bold {theme.CREAM} on {theme.FAULT}",
    NEW: f"bold {theme.INK} on {theme.CREAM}",
    NEVER_TAKEN: f"bold {theme.INK} on {theme.DOUBT}",
}


def terrain_style(terrain: Terrain) -> str:
    return f"{theme.text_colour(terrain)} on {terrain.colour}"


def face_style(face: Face) -> str:
    if isinstance(face, Square):
        return (
            f"bold {terrain_style(face.terrain)}"
            if face.free_crowns
            else terrain_style(face.terrain)
        )
    return f"bold {theme.INK} on {theme.CREAM}" if face is Mark.CASTLE else "dim"


def numbered_grid(
    faces: Mapping[Cell, Face], marks: Mapping[Cell, str], labels: Mapping[Cell, str] | None = None
) -> Text:
    """A grid whose rows and columns count from 1. `labels` replaces the notation on some cells."""
    rows, columns = bounds(faces)
    shown = {cell: str(face) for cell, face in faces.items()} | dict(labels or {})
    needed = {
        c: max(2, len(text) + max(0, len(marks.get(c, "")) - 1)) + 1 for c, text in shown.items()
    }
    usual = max((width for width in needed.values() if width <= _WIDEST_SHARED), default=0)
    widths = {c: max(usual, *(needed.get((r, c), 0) for r in rows)) for c in columns}
    heads = "".join(f" {column + 1:<{widths[column]}}" for column in columns)
    lines = [Text(f"   {heads.rstrip()}", "dim")]
    for row in rows:
        line = Text.assemble((f"{row + 1:>2} ", "dim"))
        for cell in ((row, column) for column in columns):
            text, mark = shown.get(cell, str(Mark.EMPTY)), marks.get(cell, "")
            width = widths[cell[1]] - len(mark)
            line.append(f" {text:<{width}}", face_style(faces.get(cell, Mark.EMPTY)))
            for sign in mark:
                line.append(sign, MARK_STYLES[sign])
        lines.append(line)
    return Text("\n").join(lines)
