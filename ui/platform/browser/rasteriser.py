"""Paints a drawing on a browser's canvas, since there is no Pillow for it."""

import json
from pathlib import Path
from typing import Any

from ui.shared.picture.shapes import UNITS_PER_PIXEL, Drawing


class CanvasRasteriser:
    """A `Painter`, for drawings without photos."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas

    def text_width(self, text: str, size: float) -> float:
        return float(self._canvas.textWidth(text, size))

    async def png(self, drawing: Drawing) -> bytes:
        file = await self._canvas.png(json.dumps(drawing, default=_plain), 1 / UNITS_PER_PIXEL)
        return bytes(file.to_bytes())


def _plain(value: object) -> object:
    return value.name if isinstance(value, Path) else {"kind": type(value).__name__, **vars(value)}
