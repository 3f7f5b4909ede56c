"""Puts messages into words for a shell, with the flags that would change what they say."""

from companion.messages import Message, RuleHint
from companion.players import INVISIBLE

_FLAGS = {
    "size": "--size",
    "boxes": "--boxes",
    "giants": "--giants",
    "challenges": "--challenge",
    "queendomino": "--queendomino",
}
"""By the field of `Rules` that each sets."""


def with_flags(text: str) -> str:
    """A message's words. Each part of it that is about a rule ends in that rule's flag."""
    return text.worded(_template) if isinstance(text, Message) else text


def shown(text: str) -> str:
    """A message's words, without the invisible characters that could reverse a line."""
    return INVISIBLE.sub("", with_flags(text))


def printable(text: str) -> str:
    """Text without the line breaks and escape codes that a file's name can hold."""
    return "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


def _template(message: Message) -> str:
    if message.hint is None:
        return message.template
    words = message.template.removesuffix(".")
    return f"{words} ({_flag(message.hint)}){message.template.removeprefix(words)}"


def _flag(hint: RuleHint) -> str:
    return _FLAGS[hint.field] if hint.value is None else f"{_FLAGS[hint.field]} {hint.value}"
