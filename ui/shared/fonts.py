"""Finds a font for any name: Kivy's own where they have the letters, else one of the system's."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

_SYSTEM_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/system/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "$WINDIR/Fonts",
)
_LIKELY = ("cjk", "pingfang", "hiragino", "msyh", "malgun", "nirmala", "segui", "notosans")
"""Wide-ranging fonts, tried first."""
_MAX_TRIED = 400
_IN_NO_FONT = "\U0010fffd"


def bundled(name: str) -> Path:
    """The file of one of Kivy's fonts, found without importing Kivy, which has side effects."""
    if moved := os.environ.get("KIVY_DATA_DIR"):  # As in a PyInstaller bundle.
        return Path(moved) / "fonts" / f"{name}.ttf"
    kivy = find_spec("kivy")
    if kivy is None or kivy.origin is None:
        raise ModuleNotFoundError("kivy")
    return Path(kivy.origin).parent / "data" / "fonts" / f"{name}.ttf"


@cache
def usual(*, bold: bool = False) -> Path:
    return bundled("Roboto-Bold" if bold else "Roboto-Regular")


def runs(text: str) -> list[tuple[str, Path | None]]:
    """The text in stretches, each with the font that it needs; None for the usual one."""
    needs: list[Path | None] = []
    for letter in text:
        attached = needs and unicodedata.category(letter) in ("Mn", "Mc", "Cf")
        needs.append(needs[-1] if attached else _fallback(letter))
        if text[len(needs) - 2 : len(needs) - 1] == " " and needs[-3:-2] == needs[-1:]:
            needs[-2] = needs[-1]  # Or the words of a right-to-left name would swap places.
    pairs = groupby(zip(text, needs, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), font) for font, run in pairs]


def best_for(text: str) -> Path:
    """The font that has most of a text's letters, for where one font must do."""
    choices = [usual(), *(font for _, font in runs(text) if font)]
    if len(choices) == 1:
        return choices[0]
    return max(choices, key=lambda font: sum(_has(font, letter) for letter in text))


@cache
def _fallback(letter: str) -> Path | None:
    if letter < "\u0180" or letter in "–—‘’“”…−" or _has(usual(), letter):  # noqa: RUF001
        return None
    return next((font for font in _candidates(letter) if _has(font, letter)), None)


def _candidates(letter: str) -> Iterator[Path]:
    yield bundled("DejaVuSans")
    script = unicodedata.name(letter, "?").split()[0].lower()

    def unlikeliness(font: Path) -> tuple[bool, int, bool]:
        name = font.name.lower()
        rank = next((at for at, part in enumerate(_LIKELY) if part in name), len(_LIKELY))
        return script not in name, rank, "sans" not in name or "bold" in name

    yield from sorted(_system_fonts(), key=unlikeliness)[:_MAX_TRIED]


@cache
def _system_fonts() -> list[Path]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS)
    return sorted(font for folder in folders for font in folder.rglob("*.[ot]t[fc]"))


@cache
def _has(font: Path, letter: str) -> bool:
    """Whether a font has a letter. One that it lacks is drawn as the same box as any other."""

    try:
        face = ImageFont.truetype(font, 24, layout_engine=ImageFont.Layout.BASIC)
        return bytes(face.getmask(letter)) != bytes(face.getmask(_IN_NO_FONT))
    except (OSError, ValueError):  # Such as a colour font, which comes in one size only.
        return False
