"""Draws a result: each photo with its grids, territories and points over it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.messages import Message, about, joined, msg, n_points
from companion.pieces.kingdom import Cell
from companion.pieces.territories import Territory
from companion.scoring.result import Result, Standing
from ui.shared import theme
from ui.shared.language import Language
from ui.shared.picture import shapes
from ui.shared.score_sheet import place_for_sum, score_sheet
from vision import geometry
from vision.geometry import UNIT_CORNERS, Homography
from vision.photo import Photo
from vision.reading import Reading

_PHOTO_SIDES = 2400, 3200
_TILE = 256
_MARGIN = 96
_HEADROOM = 224
_MIN_WIDTH = 1800
_PANEL_HEIGHT = 2200
_LINE_HEIGHT = 104
_TITLE_SIZES = 48, 104
_CAPTION_SIZES = 80, 60


@dataclass(frozen=True)
class Panel:
    """The kingdoms of one photo, or one typed kingdom."""

    standings: Sequence[Standing]
    photo: Photo | None = None
    readings: Sequence[Reading] = ()


@dataclass(frozen=True)
class Lettering:
    """Says which words a message has, and how wide they are."""

    language: Language
    text_width: shapes.TextWidth

    def width(self, text: str, size: float) -> float:
        return self.text_width(self.language.words(text), size)


def draw_result(result: Result, panels: Sequence[Panel], lettering: Lettering) -> shapes.Drawing:
    box = result.rules.box
    lettering = replace(lettering, language=lettering.language.in_words_of(box))
    drawings = [
        _over_photo(panel, panel.photo, lettering)
        if panel.photo
        else _from_tiles(panel.standings[0], lettering, box.flavour.art)
        for panel in panels
    ]
    lines = [(result.announcement, theme.CREAM)]
    lines += [(_breakdown(s), theme.CREAM) for s in result.standings if s.score.bonuses]
    lines += [
        (each.message, theme.DOUBT)
        for each in result.questions[:3]
        if each.message is not result.announcement
    ]
    if any(standing.problems for standing in result.standings):
        lines.append((msg("The squares in a red frame break a rule."), "#ff8fa6"))
    return _with_caption(_side_by_side(drawings), lines, lettering)


def _breakdown(standing: Standing) -> Message:
    sums = [(msg("Territories"), standing.score.base)]
    sums += [(line.caption, line.points) for line in score_sheet(standing.score).extras]
    return about(
        standing.name,
        joined(
            ", ", (msg("{title} {points}", title=title, points=points) for title, points in sums)
        ),
    )


def _over_photo(panel: Panel, photo: Photo, lettering: Lettering) -> shapes.Drawing:
    longer = max(photo.pixels.shape)
    zoom = float(np.clip(longer, *_PHOTO_SIDES)) / longer
    height, width = (round(side * zoom) for side in photo.pixels.shape[:2])
    to_shown = geometry.resizing(photo.full_size[::-1], (height, width))
    top = min(geometry.project(to_shown, reading.corners)[:, 1].min() for reading in panel.readings)
    headroom = int(np.clip(_HEADROOM - top, 0, _HEADROOM))
    drawing = shapes.Drawing(width, height + headroom, theme.INK)
    drawing.add(shapes.Pixels(photo.pixels, 0, headroom, width, height))
    to_drawing = geometry.similarity(0, headroom) @ to_shown
    for standing, reading in zip(panel.standings, panel.readings, strict=True):
        overlay = _Overlay(drawing, standing, to_drawing @ reading.homography, lettering)
        overlay.draw_reading()
        overlay.draw_ruling(reading.doubtful)
    return drawing


def _from_tiles(standing: Standing, lettering: Lettering, folder: str) -> shapes.Drawing:
    kingdom = standing.kingdom
    width = max(5, kingdom.width) * _TILE + 2 * _MARGIN
    drawing = shapes.Drawing(width, kingdom.height * _TILE + _HEADROOM + _MARGIN, theme.TABLE)
    left = (width - kingdom.width * _TILE) // 2
    for (row, column), face in kingdom.filled.items():
        if art := theme.tile_art(face, standing.colour, folder):
            drawing.add(
                shapes.Pixels(art, left + column * _TILE, _HEADROOM + row * _TILE, _TILE, _TILE)
            )
    to_drawing = geometry.similarity(left + _TILE / 2, _HEADROOM + _TILE / 2, scale=_TILE)
    _Overlay(drawing, standing, to_drawing, lettering).draw_ruling(doubtful=())
    return drawing


class _Overlay:
    """Draws in one kingdom's grid coordinates. Sizes are in squares."""

    def __init__(
        self,
        drawing: shapes.Drawing,
        standing: Standing,
        to_drawing: Homography,
        lettering: Lettering,
    ) -> None:
        self._drawing, self._lettering = drawing, lettering
        self._standing, self._to_drawing = standing, to_drawing
        kingdom = standing.kingdom
        self._square = float(
            geometry.side_of(geometry.frame_at(to_drawing, (kingdom.width / 2, kingdom.height / 2)))
        )

    def draw_reading(self) -> None:
        """The grid, and what each square was read as."""
        for cell, face in self._standing.kingdom.filled.items():
            self._outline([cell], "#ffffffb0", 0.015)
            corner = self._point(cell, 0.27, 0.32)
            self._label(str(face), corner, self._square * 0.15, "#33263fb8", theme.CREAM)

    def draw_ruling(self, doubtful: Sequence[Cell]) -> None:
        territories = self._standing.score.territories
        for colour, width in ((theme.CREAM, 0.085), (theme.INK, 0.055)):
            for territory in territories:
                self._outline(territory.cells, colour, width)
        for cell in doubtful:
            self._drawing.add(shapes.Polygon(self._corners(cell), f"{theme.DOUBT}70"))
            self._label(
                "?", self._point(cell, -0.28, -0.27), self._square * 0.3, theme.DOUBT, theme.INK
            )
        for problem in self._standing.problems:
            self._outline(problem.squares, theme.CREAM, 0.13)
            self._outline(problem.squares, theme.FAULT, 0.09)
        for territory in territories:
            if territory.points:
                self._points(territory)
        for cell, square in self._standing.kingdom.with_tokens.items():
            words = joined(", ", (token.title for token in square.tokens))
            size = self._square * min(0.17, 0.85 / self._lettering.width(words, 100) * 100)
            self._label(words, self._point(cell, 0, -0.3), size, theme.INK, theme.CREAM)
        for cell, points in self._standing.score.points_by_cell.items():
            face = self._standing.kingdom[cell]
            spot = self._point(cell, -0.2, -0.3 if theme.shows_crowns(face) else 0.3)
            self._label(f"+{points}", spot, self._square * 0.2, theme.GOLD, theme.INK, rim=True)
        self._title()

    def _points(self, territory: Territory) -> None:
        row, column = place_for_sum(territory, self._standing.kingdom)
        text = territory.sum.replace(" ", "")
        if territory.guest:
            text = joined(" ", [text, territory.guest.initial])
        colours = territory.terrain.colour, theme.text_colour(territory.terrain)
        self._label(text, self._point((row, column)), self._square * 0.21, *colours, rim=True)

    def _title(self) -> None:
        standing = self._standing
        corners = np.array([self._corners(cell) for cell in standing.kingdom.filled]).reshape(-1, 2)
        name = standing.name if len(standing.name) <= 18 else f"{standing.name[:17]}…"
        text = about(name, n_points(standing.score.total))
        size = float(np.clip(self._square * 0.33, *_TITLE_SIZES))
        reach = self._lettering.width(text, size) / 2 + size
        middle = np.clip(
            (corners[:, 0].min() + corners[:, 0].max()) / 2, reach, self._drawing.width - reach
        )
        fill = theme.GOLD if standing.place == 1 else theme.CREAM
        spot = float(middle), max(size, float(corners[:, 1].min()) - size * 1.1)
        self._label(text, spot, size, fill, theme.INK, rim=True)

    def _outline(self, cells: Iterable[Cell], colour: str, width: float) -> None:
        inside, pixels = set(cells), max(1, round(width * self._square))
        for row, column in inside:
            corners = self._corners((row, column))
            clockwise = (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)
            for side, neighbour in enumerate(clockwise):
                if neighbour not in inside:
                    self._drawing.add(
                        shapes.Segment(corners[side], corners[(side + 1) % 4], colour, pixels)
                    )

    def _label(
        self,
        text: str,
        at: shapes.Point,
        size: float,
        fill: str,
        ink: str,
        *,
        rim: bool = False,
    ) -> None:
        x, y = at
        across, down = self._lettering.width(text, size) / 2 + size * 0.3, size * 0.68
        box = x - across, y - down, x + across, y + down
        edge = theme.CREAM if rim else None
        self._drawing.add(shapes.Plate(box, size * 0.4, fill, edge, max(1, round(size / 12))))
        self._drawing.add(_centred(text, at, size, ink, self._lettering))

    def _corners(self, cell: Cell) -> list[shapes.Point]:
        return [self._point(cell, x, y) for x, y in UNIT_CORNERS]

    def _point(self, cell: Cell, right: float = 0, down: float = 0) -> shapes.Point:
        x, y = geometry.project(self._to_drawing, (cell[1] + right, cell[0] + down))
        return float(x), float(y)


def _centred(
    text: str, middle: shapes.Point, size: float, colour: str, lettering: Lettering
) -> shapes.Words:
    start = middle[0] - lettering.width(text, size) / 2, middle[1] + size * 0.35
    return shapes.Words(lettering.language.words(text), start, size, colour)


def _side_by_side(drawings: list[shapes.Drawing]) -> shapes.Drawing:
    """Lay drawings out two to a row, with the taller ones shrunk to match the others."""
    most = max(_PANEL_HEIGHT, min(drawing.height for drawing in drawings))
    insets = [shapes.Inset(drawing, scale=min(1, most / drawing.height)) for drawing in drawings]
    height = max(inset.height for inset in insets)
    rows = [insets[at : at + 2] for at in range(0, len(insets), 2)]
    width = max(_MIN_WIDTH, *(sum(inset.width for inset in row) for row in rows))
    sheet = shapes.Drawing(width, height * len(rows), theme.TABLE)
    for index, row in enumerate(rows):
        left = (width - sum(inset.width for inset in row)) // 2
        for inset in row:
            sheet.add(replace(inset, left=left, top=height * index))
            left += inset.width
    return sheet


def _with_caption(
    above: shapes.Drawing, lines: Sequence[tuple[str, str]], lettering: Lettering
) -> shapes.Drawing:
    sheet = shapes.Drawing(above.width, above.height + _LINE_HEIGHT * (len(lines) + 1), theme.INK)
    sheet.add(shapes.Inset(above))
    for number, (text, colour) in enumerate(lines, start=1):
        size = _CAPTION_SIZES[number > 1]
        fitted = size * min(1, (above.width - 2 * _MARGIN) / lettering.width(text, size))
        middle = above.width / 2, above.height + _LINE_HEIGHT * number
        sheet.add(_centred(text, middle, fitted, colour, lettering))
    return sheet
