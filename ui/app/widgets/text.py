"""Text that wraps, and that shows any name as it was typed."""

import re
import unicodedata
from typing import Any, Self

from kivy.metrics import sp
from kivy.uix.label import Label
from kivy.utils import escape_markup

from ui import fonts, theme
from ui.app.widgets.paint import rgba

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
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u06ff]+(?: +[\u0590-\u06ff]+)*")


class Text(Label):
    """As high as its lines need. With `one_line`, what does not fit is cut with an ellipsis."""

    size_hint_x: float | None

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
        super().__init__(
            font_size=sp(size),
            color=rgba(colour),
            bold=bold,
            halign="center" if centred else "left",
            shorten=one_line,
            shorten_from="right",
            size_hint_y=None,
            height=sp(size) * 1.2,
            pos_hint={"center_y": 0.5},
            **_typeset(words),
        )
        self.words = words
        self.fbind("width", self._wrap)
        self.fbind("texture_size", self._grow)

    def show(self, words: str) -> None:
        self.words = words
        for name, value in _typeset(words).items():
            setattr(self, name, value)

    def wide(self, width: float) -> Self:
        """In sp, since it is the text that needs the room."""
        self.size_hint_x, self.width = None, sp(width)
        return self

    def natural_width(self) -> float:
        """In pixels, on one line. Letters from other fonts are allowed a full square."""
        foreign = sum(len(run) for run, font in fonts.runs(self.words) if font)
        return float(self._label.get_extents(self.words)[0] + foreign * self.font_size * 0.6 + 2)

    def _wrap(self, _label: Label, width: float) -> None:
        self.text_size = max(1, width), None

    def _grow(self, _label: Label, size: tuple[int, int]) -> None:
        self.height = size[1]


def heading(words: str, *, colour: str = theme.INK, centred: bool = False) -> Text:
    return Text(words, size=18, bold=True, colour=colour, centred=centred)


def hint(words: str, *, centred: bool = False) -> Text:
    return Text(words, size=13.5, colour=theme.MUTED, centred=centred)


def script_of(words: str) -> str:
    names = (unicodedata.name(letter, "?").split()[0] for letter in words)
    return next((_SCRIPTS[name] for name in names if name in _SCRIPTS), "Latn")


def _typeset(words: str) -> dict[str, Any]:
    """Markup serves only to change fonts, and all else in it is escaped."""
    words = re.sub(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]", "?", words)
    if words.isascii() or not any(font for _, font in fonts.runs(words)):
        return {"markup": False, "text": words}
    # Kivy lays every line out from left to right, so it needs these letters in that order.
    runs = fonts.runs(_RIGHT_TO_LEFT.sub(lambda match: _reversed(match[0]), words))
    marked = (
        f"[font={font}]{escape_markup(run)}[/font]" if font else escape_markup(run)
        for run, font in runs
    )
    return {"markup": True, "text": "".join(marked), "font_script_name": script_of(words)}


def _reversed(words: str) -> str:
    """Vowel marks stay behind their letters."""
    letters: list[str] = []
    for character in words:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return "".join(reversed(letters))
