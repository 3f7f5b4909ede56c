"""Puts messages into a person's language. Each `.po` file in `ui/languages` is one language.

English is the source, and needs neither a catalogue nor Babel, which is imported late for that.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cache, cached_property
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from companion.colours import Colour
from companion.messages import Message, Wording
from companion.players import spoken_name
from companion.squares import Terrain

FOLDER = Path(__file__).parents[1] / "languages"


class Language(Wording):
    """English, in which a message is its own words."""

    code = "en"

    def words(self, text: str) -> str:
        """Put a message into this language. Other text stays as it is."""
        return text


class _Translated(Language):
    def __init__(self, file: Path) -> None:
        self.code, self._file, self._formatter = file.stem, file, _LocalFormatter(file.stem)

    def words(self, text: str) -> str:
        return message.worded(self) if isinstance(message := spoken_name(text), Message) else text

    def template(self, message: Message) -> str:
        match message.templates, message.arguments.get("count"):
            case (one, several), int(count):
                return self._catalogue.ngettext(one, several, count)
        # The empty text is where a catalogue keeps its header.
        return message.template and self._catalogue.gettext(message.template)

    def argument(self, value: object) -> object:
        if isinstance(value, Terrain | Colour):
            return value.noun
        return spoken_name(value) if isinstance(value, str) else value

    def fill(self, template: str, arguments: Mapping[str, object]) -> str:
        return self._formatter.vformat(template, (), arguments)

    @cached_property
    def _catalogue(self) -> GNUTranslations:
        """Read on first use, since a command that prints JSON needs none."""
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        with self._file.open("rb") as source:
            write_mo(compiled := BytesIO(), read_po(source))
        compiled.seek(0)
        return GNUTranslations(compiled)


class _LocalFormatter(Formatter):
    """Writes dates and numbers. A format such as `.1f` says what is wanted, and Babel says how."""

    def __init__(self, code: str) -> None:
        self._code = code

    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec or isinstance(value, str):
            return format(value, format_spec)
        from babel import dates, numbers

        match value:
            case datetime() if "%H" in format_spec:
                time = dates.format_time(value.time(), "short", locale=self._code)
                return f"{dates.format_date(value, locale=self._code)}, {time}"
            case date():
                return dates.format_date(value, locale=self._code)
            case float() | int() if format_spec.endswith("%"):
                return numbers.format_percent(value, locale=self._code)
        return format(value, format_spec).replace(".", numbers.get_decimal_symbol(self._code))


ENGLISH = Language()


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH.code, *sorted(file.stem for file in FOLDER.glob("*.po"))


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
    return ENGLISH if code in (None, ENGLISH.code) else _load(FOLDER / f"{code}.po")


@cache
def _load(file: Path) -> Language:
    return _Translated(file)
