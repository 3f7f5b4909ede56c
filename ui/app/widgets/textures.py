"""Colours and textures, ready for a canvas."""

import io
import math
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from kivy.core.image import Image as CoreImage
from kivy.graphics.texture import Texture as KivyTexture
from kivy.utils import get_color_from_hex
from PIL import Image

from ui.shared import theme

_SIZE_STEP = 1.2
_LONGEST_SIDE = 4096

Texture: TypeAlias = Any
"""Kivy's is compiled, and has no types."""


@cache
def rgba(colour: str, alpha: float = 1, shade: float = 1) -> tuple[float, ...]:
    *channels, own_alpha = get_color_from_hex(colour)
    return (*(channel * shade for channel in channels), own_alpha * alpha)


def icon_texture(name: str, pixels: float) -> Texture:
    stored = min((n for n in theme.ICON_PIXELS if n >= pixels), default=theme.ICON_PIXELS[-1])
    return art_texture(f"icons/{stored}/{name}.png")


def tile_texture(art: Path, pixels: float) -> Texture:
    """A tile near its size on the screen, which is sharper and quicker to make than mipmaps."""
    steps = math.ceil(math.log(max(8, pixels), _SIZE_STEP))
    return _scaled(art, math.ceil(_SIZE_STEP**steps))


@cache
def art_texture(file: str) -> Texture:
    return CoreImage(str(theme.ART / file), nocache=True).texture


@lru_cache(maxsize=48)
def photo_texture(file: bytes) -> Texture:
    """A JPEG or a PNG. The extension only chooses SDL's loader, which goes by the content."""
    if not _is_showable(file):
        return icon_texture("picture", math.inf)
    return CoreImage(io.BytesIO(file), ext="jpg", nocache=True).texture


def forget_textures() -> None:
    """Empty the caches, since Android may take the graphics memory from an app out of view."""
    for cached in (art_texture, photo_texture, _scaled):
        cached.cache_clear()


def _is_showable(file: bytes) -> bool:
    """Whether a picture is whole and of a sane size. An imported one may be anything."""
    try:
        with Image.open(io.BytesIO(file), formats=["JPEG", "PNG"]) as image:
            if max(image.size) > _LONGEST_SIDE:
                return False
            image.draft(None, (1, 1))
            image.load()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False
    return True


@lru_cache(maxsize=300)
def _scaled(art: Path, pixels: int) -> Texture:
    with Image.open(art) as stored:
        image = stored.convert("RGBA")
    image.thumbnail((pixels, pixels), Image.Resampling.HAMMING, reducing_gap=1.5)
    texture = KivyTexture.create(size=image.size)
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture
