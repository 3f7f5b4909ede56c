"""The buttons that only a browser can work, since it guards files and links behind a real tap."""

from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import Any

from ui.view.nodes import Button


class Wanted(StrEnum):
    NEW_PHOTO = auto()
    PHOTO = auto()
    HISTORY = auto()


@dataclass(frozen=True, kw_only=True)
class PickButton(Button):
    """Opens the browser's picker, by itself if it may. It is worked if no file is chosen."""

    wanted: Wanted


@dataclass(frozen=True, kw_only=True)
class FileButton(Button):
    """Downloads a file, or shares it, and tells the action whether it was shared.

    One that shares is left out where the browser cannot, and downloads if it is refused.
    """

    file_name: str
    data: bytes = field(repr=False)
    shares: bool


@dataclass(frozen=True, kw_only=True)
class LinkButton(Button):
    """Opens a link in another tab, and is then worked."""

    url: str


@dataclass(frozen=True, kw_only=True)
class CopyButton(Button):
    """Copies a text. A browser's renderer does that itself, and tells the action if it could."""

    text: str


@dataclass(frozen=True)
class BrowserFacts:
    """What only a page can find out, and only during a tap."""

    description: str
    can_share: bool
    wake_lock: str
    """Either "granted", "missing", or the name of the error."""
    wake_lock_seconds: float


@dataclass(frozen=True, kw_only=True)
class ProbeButton(Button):
    """A browser's renderer gives its action `BrowserFacts`."""


def copy_button(look: Button, text: str) -> CopyButton:
    return CopyButton(**_values(look), text=text)


def probe_button(look: Button) -> ProbeButton:
    return ProbeButton(**_values(look))


def pick_button(look: Button, wanted: Wanted) -> PickButton:
    return PickButton(**_values(look), wanted=wanted)


def file_button(look: Button, file_name: str, data: bytes, *, shares: bool) -> FileButton:
    return FileButton(**_values(look), file_name=file_name, data=data, shares=shares)


def link_button(look: Button, url: str) -> LinkButton:
    return LinkButton(**_values(look), url=url)


def _values(button: Button) -> dict[str, Any]:
    return {each.name: getattr(button, each.name) for each in fields(button) if each.init}
