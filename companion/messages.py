"""Messages as values: a template and its arguments, which an interface puts into words.

>>> message = plural("{name} has {count} point.", "{name} has {count} points.", 3, name="Ann")
>>> message
'Ann has 3 points.'
>>> message.template, message.arguments
('{name} has {count} points.', {'count': 3, 'name': 'Ann'})
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Self

_LONGEST_QUOTE = 30


@dataclass(frozen=True)
class RuleHint:
    """The field of `Rules` or the expansion, and perhaps the value, that a message is about."""

    field: str
    value: object = None


class Wording:
    """The steps of putting a message into words. As they are here, they give the English."""

    def template(self, message: "Message") -> str:
        return message.template

    def argument(self, value: object) -> object:
        """An argument, or a message to stand in for it."""
        return value

    def fill(self, template: str, arguments: Mapping[str, object]) -> str:
        return template.format_map(arguments)


class Message(str):
    """Words for people. As a `str` it is the English. Make one with `msg` or `plural`."""

    templates: tuple[str, ...]
    """One, or else the singular and the plural, between which the argument `count` chooses."""
    arguments: Mapping[str, object]
    hint: RuleHint | None = None

    @classmethod
    def of(cls, templates: tuple[str, ...], arguments: Mapping[str, object]) -> Self:
        wordless = cls()
        wordless.templates, wordless.arguments = templates, arguments
        message = cls(wordless.worded(Wording()))
        message.templates, message.arguments = templates, arguments
        return message

    @property
    def template(self) -> str:
        """The English one that fits the arguments."""
        return self.templates[0] if self.arguments.get("count") == 1 else self.templates[-1]

    def about_rule(self, field: str, value: object = None) -> Self:
        """The same message, pointing to the rule that would change what it says."""
        message = self.of(self.templates, self.arguments)
        message.hint = RuleHint(field, value)
        return message

    def recounted(self, count: int) -> Self:
        """The same plural message, for another count."""
        return self.of(self.templates, {**self.arguments, "count": count})

    def worded(self, wording: Wording) -> str:
        """Put it into words, and each message within it."""
        values = {name: wording.argument(value) for name, value in self.arguments.items()}
        words = {
            name: value.worded(wording) if isinstance(value, Message) else value
            for name, value in values.items()
        }
        return wording.fill(wording.template(self), words)


class _Capitalised(Message):
    def worded(self, wording: Wording) -> str:
        words = super().worded(wording)
        return f"{words[:1].upper()}{words[1:]}"


class _Sentence(_Capitalised):
    def worded(self, wording: Wording) -> str:
        words = super().worded(wording)
        return words if words.endswith((".", "?")) else f"{words}."


def msg(template: str, /, **arguments: object) -> Message:
    return Message.of((template,), arguments)


def plural(one: str, several: str, count: int, /, **arguments: object) -> Message:
    """A message whose wording depends on its `{count}`."""
    return Message.of((one, several), {"count": count, **arguments})


def sentence(cause: str) -> Message:
    """An error's cause with a capital and a stop. It is worded to follow a file's name."""
    return _Sentence.of(("{cause}",), {"cause": cause})


def capitalised(words: str) -> Message:
    return _Capitalised.of(("{words}",), {"words": words})


def joined(separator: str, parts: Iterable[str]) -> Message:
    named = {f"part{index}": part for index, part in enumerate(parts)}
    return Message.of((separator.join(f"{{{name}}}" for name in named),), named)


def paragraph(*sentences: str | None) -> Message:
    """Whole sentences, one after another. None is left out."""
    return joined(" ", filter(None, sentences))


def about(subject: str, message: str) -> Message:
    """A message under the name of the player or the file that it is about."""
    return msg("{subject}: {message}", subject=subject, message=message)


def all_of(items: Iterable[str]) -> str:
    """A list, as in "Ann, Bob and Cy"."""
    *first, last = items
    return msg("{first} and {last}", first=joined(", ", first), last=last) if first else last


def any_of(items: Iterable[str]) -> str:
    """A list, as in "Ann, Bob or Cy"."""
    *first, last = items
    return msg("{first} or {last}", first=joined(", ", first), last=last) if first else last


def spelt_out(count: int) -> str:
    words = {2: msg("two"), 3: msg("three"), 4: msg("four"), 5: msg("five")}
    return words.get(count) or str(count)


def n_points(count: int) -> Message:
    return plural("{count} point", "{count} points", count)


def n_squares(count: int) -> Message:
    return plural("{count} square", "{count} squares", count)


def n_crowns(count: int) -> Message:
    return plural("{count} crown", "{count} crowns", count)


def n_rows(count: int) -> Message:
    return plural("{count} row", "{count} rows", count)


def n_columns(count: int) -> Message:
    return plural("{count} column", "{count} columns", count)


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text."""
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")


def day(when: date) -> Message:
    return msg("{when:%d %b %Y}", when=when)


def n_games(count: int) -> Message:
    return plural("{count} game", "{count} games", count)
