"""The buttons that only a browser can work, since it guards files behind a tap of its own."""

from dataclasses import dataclass, field, fields
from typing import Any

from ui.view.nodes import Button


@dataclass(frozen=True, kw_only=True)
class PhotoButton(Button):
    """Opens the browser's picker, by itself if it may. It is worked if no photo is chosen."""

    camera: bool
    """Whether it asks for a new photo."""


@dataclass(frozen=True, kw_only=True)
class FileButton(Button):
    """Downloads a file, or shares it. One that shares is left out where the browser cannot."""

    file_name: str
    data: bytes = field(repr=False)
    shares: bool


def photo_button(look: Button, *, camera: bool) -> PhotoButton:
    return PhotoButton(**_values(look), camera=camera)


def file_button(look: Button, file_name: str, data: bytes, *, shares: bool) -> FileButton:
    return FileButton(**_values(look), file_name=file_name, data=data, shares=shares)


def _values(button: Button) -> dict[str, Any]:
    return {each.name: getattr(button, each.name) for each in fields(button) if each.init}
