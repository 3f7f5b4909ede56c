"""Turns view trees into JSON for the page. `page/types.d.ts` describes the same forms."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from itertools import product
from typing import Any, TypeAlias

from companion.messages import joined, msg
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, beside
from companion.pieces.squares import Face, Mark, face_name
from ui.shared import theme
from ui.shared.files import MEDIA_TYPES
from ui.shared.language import Language
from ui.view import nodes
from ui.view.controls import list_row
from ui.view.files import CopyButton, FileButton, LinkButton, PickButton, ProbeButton
from ui.view.grids import Grid, Painter, PhotoGrid, SideBySide, Tile, Tiles, label_size
from ui.view.photos import CornerMarker, Overlay, Viewfinder

Encoded: TypeAlias = dict[str, Any]

_ITEMS_AT_ONCE = 24
_CORNERS = msg("Top left"), msg("Top right"), msg("Bottom right"), msg("Bottom left")


class Encoder:
    """Encodes the nodes of one screen, and keeps the files that they refer to."""

    def __init__(self, language: Language) -> None:
        """The language is for the labels that only a screen reader says."""
        self._words = language.words
        self.files: dict[str, bytes] = {}

    def node(self, node: nodes.Node) -> Encoded:
        return self._own(node) | {"layout": vars(node.layout)}

    def items(self, listed: nodes.LongList, first: int) -> list[Encoded]:
        """Some of a list's items, from one on."""
        indices = range(first, min(listed.count, first + _ITEMS_AT_ONCE))
        return [self.node(list_row(listed, listed.item(index))) for index in indices]

    def overlay(self, overlay: Overlay) -> Encoded:
        outlines = [{"points": points, "colour": colour} for points, colour in overlay.outlines]
        return {"outlines": outlines, "caption": self.node(overlay.caption)}

    def cells(self, grid: Tiles, faces: Mapping[Cell, Face]) -> list[Encoded]:
        marks = grid.marks
        sides = {cell: _ends(cell, domino) for domino in grid.dominoes for cell in domino}
        borders = {cell: _ends(cell, each) for each in marks.territories for cell in each}

        def encoded(cell: Cell) -> Encoded:
            face = faces.get(cell, Mark.EMPTY)
            own = _art(face, grid.castle, grid.art) | {
                "marks": _marks(grid, cell),
                "faded": cell in marks.lifted or bool(marks.lit and cell not in marks.lit),
                "crossed": cell in marks.lifted,
            }
            if seams := sides.get(cell):
                own["seams"] = seams
            if border := borders.get(cell):
                own["border"] = border
            if words := marks.labels.get(cell):
                size, high = label_size(words), theme.shows_crowns(face)
                own["plate"] = {"words": words, "size": size, "high": high}
            if cell in marks.points:
                own["tag"] = {"words": f"+{marks.points[cell]}", "high": theme.shows_crowns(face)}
            if isinstance(grid, Painter):
                own["label"] = self._words(joined(", ", _spoken(grid, cell, face)))
            return own

        return list(map(encoded, all_cells(grid)))

    def _own(self, node: nodes.Node) -> Encoded:
        match node:
            case nodes.Text():
                return {"kind": "text", **vars(node)}
            case nodes.Icon():
                return {"kind": "icon", **vars(node)}
            case nodes.Group():
                return self._group(node)
            case Tile(face, castle):
                return {
                    "kind": "tile",
                    "label": self._words(face_name(face)),
                    **_art(face, castle, node.art),
                }
            case nodes.Picture(str(art)):
                return {"kind": "picture", "art": art}
            case nodes.Picture(bytes(data), outline):
                return {"kind": "picture", "file": self._file(data), "outline": outline}
            case Grid():
                return self._grid(node)
            case SideBySide(first, second, share):
                grids = {"first": self.node(first), "second": self.node(second)}
                return {"kind": "side-by-side", "share": share, **grids}
            case nodes.Meter():
                return {"kind": "meter", **vars(node)}
            case nodes.Chart(curves, label):
                return {"kind": "chart", "curves": list(map(vars, curves)), "label": label}
            case nodes.Scroll(content, topic):
                return {"kind": "scroll", "content": self.node(content), "topic": topic}
            case nodes.LongList():
                own = _fields(node, "id", "count", "margin", "topic")
                return {"kind": "list", "items": self.items(node, 0), **own}
            case nodes.TextField():
                own = _fields(node, "id", "text", "placeholder", "selected", "keyboard")
                return {"kind": "field", **own}
            case CornerMarker():
                own = _fields(node, "id", "points", "shape")
                own["labels"] = list(map(self._words, _CORNERS))
                return {"kind": "corners", "file": self._file(node.jpeg), **own}
            case Viewfinder():
                return {"kind": "viewfinder", "overlay": self.overlay(node.overlay())}
        return {"kind": "space"}

    def _group(self, group: nodes.Group) -> Encoded:
        own = _fields(group, "vertical", "gap", "padding", "align", "opacity", "live")
        own |= {"fill": group.fill and vars(group.fill), "parts": list(map(self.node, group.parts))}
        if isinstance(group, nodes.Button):
            own |= _fields(group, "id", "enabled", "name", "chosen", "repeats")
        match group:
            case PickButton():
                return own | {"kind": "pick-button", "wanted": group.wanted}
            case LinkButton():
                return own | {"kind": "link-button", "url": group.url}
            case CopyButton():
                return own | {"kind": "copy-button", "text": group.text}
            case ProbeButton():
                return own | {"kind": "probe-button"}
            case FileButton(file_name=name):
                file = {"id": self._file(group.data), "name": name, "type": _media_type(name)}
                return own | {"kind": "file-button", "file": file, "shares": group.shares}
            case nodes.Button():
                return own | {"kind": "button"}
            case nodes.Modal():
                return own | {"kind": "modal", "id": group.id}
            case nodes.Cheer():
                return own | {"kind": "cheer"}
            case nodes.Toast():
                return own | {"kind": "toast"}
        return own | {"kind": "group"}

    def _grid(self, grid: Grid) -> Encoded:
        own: Encoded = {"rows": len(grid.rows), "columns": len(grid.columns)}
        match grid:
            case Painter():
                return own | {
                    "kind": "painter",
                    "id": grid.id,
                    "cells": self.cells(grid, grid.faces),
                }
            case Tiles():
                tiles = {
                    "label": self._words(_read_out(grid)),
                    "cells": self.cells(grid, grid.faces),
                }
                return own | {"kind": "tiles", **tiles}
            case PhotoGrid(covered=(rows, columns)):
                top, left = rows.start - grid.rows.start, columns.start - grid.columns.start
                box = left, top, len(columns), len(rows)
                own["photo"] = {"file": self._file(grid.jpeg), "box": box}
        marked = [{"marks": _marks(grid, cell)} for cell in all_cells(grid)]
        return own | {"kind": "photo-grid", "label": self._words(msg("The photo")), "cells": marked}

    def _file(self, data: bytes) -> str:
        self.files[id := sha256(data).hexdigest()[:24]] = data
        return id


def all_cells(grid: Grid) -> list[Cell]:
    """A grid's cells, row by row. The page knows each by its place in this list."""
    return list(product(grid.rows, grid.columns))


def _read_out(grid: Tiles) -> str:
    rows = ([grid.faces.get((r, c), Mark.EMPTY) for c in grid.columns] for r in grid.rows)
    return joined(". ", (joined(", ", map(face_name, row)) for row in rows))


def _spoken(grid: Grid, cell: Cell, face: Face) -> Iterator[str]:
    row, column = cell[0] - grid.rows.start + 1, cell[1] - grid.columns.start + 1
    yield msg("Row {row}, column {column}", row=row, column=column)
    yield face_name(face)
    if cell in grid.marks.lit:
        yield msg("lit up")
    if cell in grid.marks.labels:
        yield grid.marks.labels[cell]
    if cell in grid.marks.doubts:
        yield msg("not certain")
    if cell in grid.marks.faults:
        yield msg("breaks a rule")


def _marks(grid: Grid, cell: Cell) -> list[str]:
    marked = {"fault": grid.marks.faults, "doubt": grid.marks.doubts, "lit": grid.marks.lit}
    return [mark for mark, own in marked.items() if cell in own]


def _ends(cell: Cell, group: Collection[Cell]) -> list[bool]:
    """Tell on which sides of a cell its domino or territory ends, clockwise from the top."""
    above, left, right, below = beside(cell)
    return [each not in group for each in (above, right, below, left)]


def _art(face: Face, castle: Colour | None, folder: str) -> Encoded:
    art = theme.tile_art(face, castle, folder)
    tokens = [
        {"art": picture.relative_to(theme.ART).as_posix(), "left": left, "width": width}
        for picture, left, width in theme.tokens_on(face)
    ]
    return {"art": art and art.relative_to(theme.ART).as_posix()} | (
        {"tokens": tokens} if tokens else {}
    )


def _media_type(file_name: str) -> str:
    return MEDIA_TYPES[file_name[file_name.rindex(".") :]]


def _fields(node: nodes.Node, *names: str) -> Encoded:
    return {name: getattr(node, name) for name in names}
