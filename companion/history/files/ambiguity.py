"""What a file leaves open, and only its owner can say."""

from collections.abc import Mapping
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message

Answers: TypeAlias = Mapping[str, str]
"""For each topic that was asked about, the key of the answer."""


class AmbiguousError(InputError):
    """A question about a file. Read the file again with its answer."""

    def __init__(self, question: Message, topic: str, answers: Mapping[str, str]) -> None:
        """`answers` has the words for each possible answer, by its key."""
        super().__init__(question)
        self.topic, self.answers = topic, answers


def answer_to(question: Message, topic: str, choices: Mapping[str, str], answers: Answers) -> str:
    """The key of the answer that was given. Without a valid one, the question is raised."""
    if answers.get(topic) not in choices:
        raise AmbiguousError(question, topic, choices)
    return answers[topic]
