"""Turns view trees into JSON for the page. `page/types.d.ts` describes the same forms."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import product
from typing import Any, TypeAlias

from companion.colours import Colour
from companion.kingdom import Cell
from companion.messages import joined, msg
from companion.squares import Face, Mark
from ui.shared import theme
from ui.shared.files import MEDIA_TYPES
from ui.shared.language import Language
from ui.shared.wording import face_name
from ui.view.controls import list_row
from ui.view.files import FileButton, LinkButton, PickButton
from ui.view.grids import Grid, Painter, PhotoGrid, SideBySide, Tile, Tiles
from ui.view.nodes import (
    Box,
    Button,
    Chart,
    Icon,
    LongList,
    Meter,
    Modal,
    Node,
    Picture,
    Scroll,
    Text,
    TextField,
    Toast,
)
from ui.view.photos import CornerMarker, Overlay, Viewfinder

Json: TypeAlias = dict[str, Any]

_ITEMS_AT_ONCE = 24
_CORNERS = msg("Top left"), msg("Top right"), msg("Bottom right"), msg("Bottom left")


class Encoder:
    """Encodes the nodes of one screen, and keeps the files that they refer to."""

    def __init__(self, language: Language) -> None:
        """The language is for the labels that only a screen reader says."""
        self._words = language.words
        self.files: dict[str, bytes] = {}

    def node(self, node: Node) -> Json:
        return self._own(node) | {"layout": vars(node.layout)}

    def items(self, listed: LongList, first: int) -> list[Json]:
        """Some of a list's items, from one on."""
        indices = range(first, min(listed.count, first + _ITEMS_AT_ONCE))
        return [self.node(list_row(listed.item(index))) for index in indices]

    def overlay(self, overlay: Overlay) -> Json:
        outlines = [{"points": points, "colour": colour} for points, colour in overlay.outlines]
        return {"outlines": outlines, "caption": self.node(overlay.caption)}

    def cells(self, grid: Tiles, faces: Mapping[Cell, Face]) -> list[Json]:
        marks = grid.marks

        def encoded(cell: Cell) -> Json:
            face = faces.get(cell, Mark.EMPTY)
            own = _art(face, grid.castle) | {
                "marks": _marks(grid, cell),
                "faded": cell in marks.lifted or bool(marks.lit and cell not in marks.lit),
                "crossed": cell in marks.lifted,
            }
            if cell in marks.points:
                own["tag"] = {"words": f"+{marks.points[cell]}", "high": theme.shows_crowns(face)}
            if isinstance(grid, Painter):
                own["label"] = self._words(joined(", ", _spoken(grid, cell, face)))
            return own

        return list(map(encoded, all_cells(grid)))

    def _own(self, node: Node) -> Json:
        match node:
            case Text():
                return {"kind": "text", **vars(node)}
            case Icon():
                return {"kind": "icon", **vars(node)}
            case Box():
                return self._box(node)
            case Tile(face, castle):
                return {"kind": "tile", "label": self._words(face_name(face)), **_art(face, castle)}
            case Picture(str(art)):
                return {"kind": "picture", "art": art}
            case Picture(bytes(data), outline):
                return {"kind": "picture", "file": self._file(data), "outline": outline}
            case Grid():
                return self._grid(node)
            case SideBySide(first, second, share):
                grids = {"first": self.node(first), "second": self.node(second)}
                return {"kind": "side-by-side", "share": share, **grids}
            case Meter():
                return {"kind": "meter", **vars(node)}
            case Chart(curves, label):
                return {"kind": "chart", "curves": list(map(vars, curves)), "label": label}
            case Scroll(content, topic):
                return {"kind": "scroll", "content": self.node(content), "topic": topic}
            case LongList():
                own = _fields(node, "id", "count", "margin", "topic")
                return {"kind": "list", "items": self.items(node, 0), **own}
            case TextField():
                own = _fields(node, "id", "text", "placeholder", "selected", "keyboard")
                return {"kind": "field", **own}
            case CornerMarker():
                own = _fields(node, "id", "points", "shape")
                own["labels"] = list(map(self._words, _CORNERS))
                return {"kind": "corners", "file": self._file(node.jpeg), **own}
            case Viewfinder():
                return {"kind": "viewfinder", "overlay": self.overlay(node.overlay())}
        return {"kind": "space"}

    def _box(self, box: Box) -> Json:
        own = _fields(box, "vertical", "gap", "padding", "align", "opacity", "live")
        own |= {"fill": box.fill and vars(box.fill), "parts": list(map(self.node, box.parts))}
        if isinstance(box, Button):
            own |= _fields(box, "id", "enabled", "name", "chosen", "repeats")
        match box:
            case PickButton():
                return own | {"kind": "pick-button", "wanted": box.wanted}
            case LinkButton():
                return own | {"kind": "link-button", "url": box.url}
            case FileButton(file_name=name):
                file = {"id": self._file(box.data), "name": name, "type": _media_type(name)}
                return own | {"kind": "file-button", "file": file, "shares": box.shares}
            case Button():
                return own | {"kind": "button"}
            case Modal():
                return own | {"kind": "modal", "id": box.id}
            case Toast():
                return own | {"kind": "toast"}
        return own | {"kind": "box"}

    def _grid(self, grid: Grid) -> Json:
        own: Json = {"rows": len(grid.rows), "columns": len(grid.columns)}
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
    if cell in grid.marks.doubts:
        yield msg("not certain")
    if cell in grid.marks.faults:
        yield msg("breaks a rule")


def _marks(grid: Grid, cell: Cell) -> list[str]:
    marked = {"fault": grid.marks.faults, "doubt": grid.marks.doubts, "lit": grid.marks.lit}
    return [mark for mark, own in marked.items() if cell in own]


def _art(face: Face, castle: Colour | None) -> Json:
    art = theme.tile_art(face, castle)
    tokens = [
        {"art": picture.relative_to(theme.ART).as_posix(), "left": left, "width": width}
        for picture, left, width in theme.tokens_on(face)
    ]
    return {"art": art and art.name} | ({"tokens": tokens} if tokens else {})


def _media_type(file_name: str) -> str:
    return MEDIA_TYPES[file_name[file_name.rindex(".") :]]


def _fields(node: Node, *names: str) -> Json:
    return {name: getattr(node, name) for name in names}
