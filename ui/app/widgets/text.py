"""Text that wraps, and that shows any name as it was typed."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kivy.core.text import Label, LabelBase
from kivy.core.text.markup import MarkupLabel
from kivy.graphics import Color, Rectangle
from kivy.metrics import sp
from kivy.utils import escape_markup

from ui.app.widgets.layout import NodeWidget
from ui.app.widgets.textures import Texture, rgba
from ui.shared import fonts
from ui.view.nodes import Text

_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""The scripts whose letters change shape or place beside each other."""
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u06ff]+(?: +[\u0590-\u06ff]+)*")


@dataclass(frozen=True)
class _Look:
    pixels: float
    bold: bool
    centred: bool
    one_line: bool


class TextWidget(NodeWidget):
    def __init__(self, node: Text) -> None:
        super().__init__(node)
        self.words = node.words
        self._look = _Look(sp(node.size), node.bold, node.centred, node.one_line)
        self.own_width = node.layout.width and sp(node.layout.width)
        if node.snug:
            self.widest = _rendered(self.words, self._look, None).width + 2
        with self.canvas:
            Color(*rgba(node.colour))
            self._area = Rectangle()

    def measure(self, width: float) -> float:
        return float(_rendered(self.words, self._look, max(1, int(width))).height)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        super().place(x, y, width, height)
        self.label = label = _rendered(self.words, self._look, max(1, int(width)))
        self._area.texture, self._area.size = label.texture, label.size if self.words else (0, 0)
        self._area.pos = self.x, round(self.center_y - label.height / 2)


@lru_cache(maxsize=600)
def _rendered(words: str, look: _Look, width: int | None) -> Label:
    """Lay words out. They are cached, since most of a new screen says what the last one said."""
    markup = _markup(words := _UNPRINTABLE.sub("?", words))
    label = (MarkupLabel if markup else Label)(
        text=markup or words,
        font_size=look.pixels,
        font_script_name=_script_of(words) if markup else "Latn",
        bold=look.bold,
        halign="center" if look.centred else "left",
        shorten=look.one_line,
        shorten_from="right",
        split_str="",
        text_size=(width, None),
    )
    label.refresh()
    return label


def word_texture(words: str, pixels: int) -> Texture:
    """A few bold letters, to draw on a canvas."""
    return _rendered(words, _Look(pixels, bold=True, centred=False, one_line=False), None).texture


def _script_of(words: str) -> str:
    names = (unicodedata.name(letter, "?").split()[0] for letter in words)
    return next((_SCRIPTS[name] for name in names if name in _SCRIPTS), "Latn")


def _markup(words: str) -> str | None:
    """Markup for words that need another font, with all else in them escaped; else None."""
    if words.isascii() or not any(font for _, font in fonts.runs(words)):
        return None
    # Kivy lays every line out from left to right, so it needs these letters in that order.
    runs = fonts.runs(_RIGHT_TO_LEFT.sub(lambda match: _reversed(match[0]), words))
    return "".join(
        f"[font={_alias(font)}]{escape_markup(run)}[/font]" if font else escape_markup(run)
        for run, font in runs
    )


@cache
def _alias(font: Path) -> str:
    """Register a font under a name that is safe in markup, as a path with a bracket is not."""
    alias = str(font).encode(errors="surrogateescape").hex()
    LabelBase.register(alias, str(font))
    return alias


def _reversed(words: str) -> str:
    """Words from their last letter to their first. Vowel marks stay behind their letters."""
    letters: list[str] = []
    for character in words:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return "".join(reversed(letters))
