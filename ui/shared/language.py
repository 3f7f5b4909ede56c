"""Puts messages into a person's language. Each catalogue in `ui/languages` is one language.

English is the source, and needs neither a catalogue nor Babel, which is imported late for that.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from companion.boxes.flavour import Flavour
from companion.boxes.records import Box
from companion.messages import Message, Wording
from companion.pieces.colours import Colour
from companion.pieces.terrains import Terrain

FOLDER = Path(__file__).parents[1] / "languages"


class Language(Wording):
    """English, in which a message is its own words."""

    code = "en"

    def words(self, text: str) -> str:
        """Put a message into this language. Other text stays as it is."""
        return text

    def in_words_of(self, box: Box) -> "Language":
        return _in_words_of(self, box.flavour) if box.flavour.words else self


class _InOwnWords(Language):
    """A language, with a box's words for crown, castle and king."""

    def __init__(self, language: Language, flavour: Flavour) -> None:
        self.code, self._language, self._flavour = language.code, language, flavour

    def words(self, text: str) -> str:
        return text.worded(self) if isinstance(text, Message) else text

    def template(self, message: Message) -> str:
        own = tuple(map(self._flavour.reworded, message.templates))
        if own != message.templates:
            message = Message.of(own, message.arguments)
        return self._language.template(message)

    def argument(self, value: object) -> object:
        return self._language.argument(value)

    def fill(self, template: str, arguments: Mapping[str, object]) -> str:
        return self._language.fill(template, arguments)


class _Translated(Language):
    def __init__(self, file: Path) -> None:
        self.code, self._formatter = file.stem, _LocalFormatter(file.stem)
        with file.open("rb") as compiled:
            self._catalogue = GNUTranslations(compiled)

    def words(self, text: str) -> str:
        return text.worded(self) if isinstance(text, Message) else text

    def template(self, message: Message) -> str:
        match message.templates, message.arguments.get("count"):
            case (one, several), int(count):
                return self._catalogue.ngettext(one, several, count)
        # The empty text is where a catalogue keeps its header.
        return message.template and self._catalogue.gettext(message.template)

    def argument(self, value: object) -> object:
        return value.noun if isinstance(value, Terrain | Colour) else value

    def fill(self, template: str, arguments: Mapping[str, object]) -> str:
        return self._formatter.vformat(template, (), arguments)


class _LocalFormatter(Formatter):
    """Writes dates and numbers. A format such as `.1f` says what is wanted, and Babel says how."""

    def __init__(self, code: str) -> None:
        self._code = code

    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec or isinstance(value, str):
            return format(value, format_spec)
        from babel import dates, numbers

        match value:
            case datetime() if format_spec == "%H:%M":
                return dates.format_time(value.time(), "short", locale=self._code)
            case date() if format_spec == "%b %Y":
                return dates.format_date(value, "LLL y", locale=self._code)
            case datetime() if "%H" in format_spec:
                time = dates.format_time(value.time(), "short", locale=self._code)
                return f"{self.format_field(value.date(), '%d %b %Y')}, {time}"
            case date():
                words = dates.format_date(
                    value, "long" if "%B" in format_spec else "medium", self._code
                )
                # French alone writes the first of a month as an ordinal, which Babel does not.
                return f"1er{words[1:]}" if (self._code, value.day) == ("fr", 1) else words
            case float() | int() if format_spec.endswith("%"):
                return numbers.format_percent(value, locale=self._code)
        return format(value, format_spec).replace(".", numbers.get_decimal_symbol(self._code))


ENGLISH = Language()
_load, _in_words_of = cache(_Translated), cache(_InOwnWords)


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH.code, *sorted(file.stem for file in FOLDER.glob("*.mo"))


def own_name(code: str) -> str:
    """What a language's speakers call it."""
    if code == ENGLISH.code:
        return "English"
    from babel import Locale

    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def best_code(wished: Iterable[str | None]) -> str | None:
    """The first of some tags, such as `de-CH` or `fr_FR.UTF-8`, that the app speaks."""
    known = {code.lower(): code for code in codes()}
    for tag in filter(None, wished):
        parts = re.split("[-_.@;]", tag.strip().lower())
        if code := known.get("_".join(parts[:2])) or known.get(parts[0]):
            return code
    return None


def language_for(*wished: str | None) -> Language:
    """The first of these languages that the app speaks, or else English."""
    code = best_code(wished)
    return ENGLISH if code in (None, ENGLISH.code) else _load(FOLDER / f"{code}.mo")
