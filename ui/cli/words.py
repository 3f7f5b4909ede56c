"""Puts messages into words for a shell, with the flags that would change what they say."""

from collections.abc import Mapping

from companion.boxes.catalogue import BASE_GAME
from companion.boxes.records import Box
from companion.messages import Message, RuleHint, Wording
from companion.players import INVISIBLE
from ui.shared.language import ENGLISH, Language

language = ENGLISH
"""That of the command which is running."""
_box = BASE_GAME


def flag_for(rule: str) -> str:
    """The option that sets a field of `Rules`, or that switches on the expansion of that name."""
    return "--challenge" if rule == "challenges" else f"--{rule.replace('_', '-')}"


def speak(chosen: Language) -> None:
    global language
    language = chosen


def speak_of(box: Box) -> None:
    """Use a box's own words from now on."""
    global _box
    _box = box


def with_flags(text: str) -> str:
    """A message's English, for JSON. Each part that is about a rule ends in that rule's flag."""
    return text.worded(_WithFlags(ENGLISH.in_words_of(_box))) if isinstance(text, Message) else text


def shown(text: str) -> str:
    """The same in the user's language, without invisible characters that could reverse a line."""
    own = language.in_words_of(_box)
    words = text.worded(_WithFlags(own)) if isinstance(text, Message) else own.words(text)
    return INVISIBLE.sub("", words)


def printable(text: str) -> str:
    """Text without the line breaks and escape codes that a file's name can hold."""
    return "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


class _WithFlags(Wording):
    def __init__(self, plain: Wording) -> None:
        self._plain = plain

    def template(self, message: Message) -> str:
        template = self._plain.template(message)
        if message.hint is None:
            return template
        words = template.removesuffix(".")
        return f"{words} ({_flag(message.hint)}){template.removeprefix(words)}"

    def argument(self, value: object) -> object:
        return self._plain.argument(value)

    def fill(self, template: str, arguments: Mapping[str, object]) -> str:
        return self._plain.fill(template, arguments)


def _flag(hint: RuleHint) -> str:
    flag = flag_for(hint.field)
    return flag if hint.value is None else f"{flag} {hint.value}"
