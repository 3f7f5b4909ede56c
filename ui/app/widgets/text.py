"""Text that wraps, and that shows any name as it was typed."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from kivy.core.text import Label
from kivy.core.text.markup import MarkupLabel
from kivy.graphics import Color, Rectangle
from kivy.metrics import sp
from kivy.utils import escape_markup

from ui.app.widgets.layout import Block
from ui.app.widgets.paint import Texture, rgba
from ui.shared import fonts, theme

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
"""Those whose letters change shape or place beside each other."""
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u06ff]+(?: +[\u0590-\u06ff]+)*")


@dataclass(frozen=True)
class _Look:
    pixels: float
    bold: bool
    centred: bool
    one_line: bool


class Text(Block):
    """As high as its lines need. With `one_line`, what does not fit is cut with an ellipsis."""

    def __init__(
        self,
        words: str,
        *,
        size: float = 15,
        colour: str = theme.INK,
        bold: bool = False,
        centred: bool = False,
        one_line: bool = False,
    ) -> None:
        super().__init__()
        self.words, self._look = words, _Look(sp(size), bold, centred, one_line)
        with self.canvas:
            Color(*rgba(colour))
            self._area = Rectangle()

    def wide(self, width: float) -> Self:
        """In sp, since it is the text that needs the room."""
        self.own_width = sp(width)
        return self

    def snug(self) -> Self:
        """No wider than its words, so that it can be centred together with an icon."""
        self.widest = _rendered(self.words, self._look, None).width + 2
        return self

    def measure(self, width: float) -> float:
        return float(_rendered(self.words, self._look, max(1, int(width))).height)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        super().place(x, y, width, height)
        self.label = label = _rendered(self.words, self._look, max(1, int(width)))
        self._area.texture, self._area.size = label.texture, label.size if self.words else (0, 0)
        self._area.pos = self.x, round(self.center_y - label.height / 2)


@lru_cache(maxsize=600)
def _rendered(words: str, look: _Look, width: int | None) -> Label:
    """Most of a rebuilt screen says what it said before."""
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
    """To draw on a canvas."""
    return _rendered(words, _Look(pixels, bold=True, centred=False, one_line=False), None).texture


def heading(words: str, *, colour: str = theme.INK, centred: bool = False) -> Text:
    return Text(words, size=18, bold=True, colour=colour, centred=centred)


def hint(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=13.5, colour=theme.MUTED, centred=centred)


def _script_of(words: str) -> str:
    names = (unicodedata.name(letter, "?").split()[0] for letter in words)
    return next((_SCRIPTS[name] for name in names if name in _SCRIPTS), "Latn")


def _markup(words: str) -> str | None:
    """Only for words that need another font, and with all else in them escaped."""
    if words.isascii() or not any(font for _, font in fonts.runs(words)):
        return None
    # Kivy lays every line out from left to right, so it needs these letters in that order.
    runs = fonts.runs(_RIGHT_TO_LEFT.sub(lambda match: _reversed(match[0]), words))
    return "".join(
        f"[font={font}]{escape_markup(run)}[/font]" if font else escape_markup(run)
        for run, font in runs
    )


def _reversed(words: str) -> str:
    """Vowel marks stay behind their letters."""
    letters: list[str] = []
    for character in words:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return "".join(reversed(letters))
