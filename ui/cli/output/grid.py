"""A kingdom as coloured text. Every mark is also a character, so it shows without colour."""

from collections.abc import Mapping

from rich.text import Text

from companion.kingdom import Cell, bounds
from companion.squares import Face, Mark, Square, Terrain
from ui.shared import theme

DOUBTFUL, AT_FAULT, NEW, NEVER_TAKEN = "?", "!", "*", "~"
MARK_STYLES = {
    DOUBTFUL: f"bold {theme.INK} on {theme.DOUBT}",
    AT_FAULT: f"bold {theme.CREAM} on {theme.FAULT}",
    NEW: f"bold {theme.INK} on {theme.CREAM}",
    NEVER_TAKEN: f"bold {theme.INK} on {theme.DOUBT}",
}


def terrain_style(terrain: Terrain) -> str:
    return f"{theme.text_colour(terrain)} on {theme.TERRAIN_COLOURS[terrain]}"


def face_style(face: Face) -> str:
    if isinstance(face, Square):
        return f"bold {terrain_style(face.terrain)}" if face.crowns else terrain_style(face.terrain)
    return f"bold {theme.INK} on {theme.CREAM}" if face is Mark.CASTLE else "dim"


def numbered_grid(
    faces: Mapping[Cell, Face], marks: Mapping[Cell, str], labels: Mapping[Cell, str] | None = None
) -> Text:
    """A grid whose rows and columns count from 1. `labels` replaces the notation on some cells."""
    rows, columns = bounds(faces)
    shown = {cell: str(face) for cell, face in faces.items()} | dict(labels or {})
    width = max(2, *(len(text) + len(marks.get(cell, "")) - 1 for cell, text in shown.items()))
    width = max(width, *map(len, shown.values())) + 1
    lines = [Text("   " + "".join(f" {column + 1:<{width}}" for column in columns).rstrip(), "dim")]
    for row in rows:
        line = Text.assemble((f"{row + 1:>2} ", "dim"))
        for cell in ((row, column) for column in columns):
            text, mark = shown.get(cell, str(Mark.EMPTY)), marks.get(cell, "")
            line.append(f" {text:<{width - len(mark)}}", face_style(faces.get(cell, Mark.EMPTY)))
            for sign in mark:
                line.append(sign, MARK_STYLES[sign])
        lines.append(line)
    return Text("\n").join(lines)
