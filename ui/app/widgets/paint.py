"""Colours and textures, ready for a canvas."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from kivy.core.image import Image as CoreImage
from kivy.graphics import Color, Rectangle
from kivy.utils import get_color_from_hex

from companion import Colour
from companion.squares import Face
from ui import theme
from ui.app.widgets.layout import Block

Texture: TypeAlias = Any
"""Kivy's is compiled, and has no types."""


@cache
def rgba(colour: str, alpha: float = 1, shade: float = 1) -> tuple[float, ...]:
    *channels, own_alpha = get_color_from_hex(colour)
    return (*(channel * shade for channel in channels), own_alpha * alpha)


@cache
def tile_texture(face: Face, castle: Colour | None = None) -> Texture:
    art = theme.tile_art(face, castle)
    return art and _shrinkable(art)


@cache
def icon_texture(name: str) -> Texture:
    return _shrinkable(files("ui") / "art" / "icons" / f"{name}.png")


def _shrinkable(file: Traversable) -> Texture:
    texture = CoreImage(str(file), mipmap=True).texture
    texture.min_filter = "linear_mipmap_linear"
    return texture


@lru_cache(maxsize=48)
def jpeg_texture(jpeg: bytes) -> Texture:
    return CoreImage(io.BytesIO(jpeg), ext="jpg", nocache=True).texture


class Glyph(Block):
    """A texture, as large as fits without stretching. With a `side`, it is that large."""

    def __init__(self, texture: Texture, side: float | None = None, tint: str = "#ffffff") -> None:
        super().__init__()
        if side:
            self.wide(side).high(side)
        else:
            self.stretched()
        with self.canvas:
            self._tint = Color(*rgba(tint))
            self.area = Rectangle(texture=texture)
        self.texture, self._zoom = texture, 1.0

    def show(self, texture: Texture, tint: str = "#ffffff", zoom: float = 1) -> None:
        self.texture = self.area.texture = texture
        self._tint.rgba, self._zoom = rgba(tint), zoom
        self.arrange()

    def arrange(self) -> None:
        width, height = self.texture.size if self.texture else (0, 0)
        scale = self._zoom * min(self.width / width, self.height / height) if width else 0
        self.area.size = width * scale, height * scale
        self.area.pos = self.center_x - width * scale / 2, self.center_y - height * scale / 2


def icon(name: str, side: float = 24, tint: str = theme.INK) -> Glyph:
    return Glyph(icon_texture(name), side, tint)
