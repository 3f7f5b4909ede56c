"""Questions on the command line, each with the option or the step that answers it."""

from collections.abc import Iterable
from typing import Any

from companion import Question, QuestionKind
from companion.history.files.documents import Document
from companion.messages import Message, any_of, msg, paragraph

_BY_TEXT = msg(
    "Add --as-read if that is right. If not, save the output of scan, correct it, and use that."
)
_WAYS_OUT = {
    QuestionKind.KINGDOM: msg("Add --as-read to leave them out, or take another photo."),
    QuestionKind.BOXES: msg("Correct the output of scan, or add --boxes 2 or --as-read."),
    QuestionKind.FINISHED: msg("Add --finished if it is."),
    QuestionKind.SIZE: msg("Add --size 5 or --size 7."),
    QuestionKind.OWNER: msg("Name the kingdoms in order with --name."),
    QuestionKind.MISSING: msg("Add its photo, give the names with --name, or add --without NAME."),
    QuestionKind.CHALLENGES: msg("Give each with --challenge, or add --as-read for none."),
    QuestionKind.TOKENS: msg(
        "Write them into the kingdom's text, which scan prints, or add --as-read for none."
    ),
    QuestionKind.HOLDINGS: msg(
        "Write them below the kingdom's text, which scan prints, or add --as-read."
    ),
    QuestionKind.EDITION: msg("Add --edition 1 or --edition 2."),
}


def with_way_out(question: Question[Any]) -> Message:
    if question.kind is QuestionKind.SQUARE:
        faces = any_of(answer.id for answer in question.answers)
        return paragraph(question.message, msg("It may be {faces}.", faces=faces), _BY_TEXT)
    if question.written:
        write = msg("Write '{line}' below that kingdom's text.", line=question.written)
        may_be_nobodys = question.answers[0].id == "as-it-is"
        or_else = msg("If nobody has it, add --as-read.") if may_be_nobodys else None
        return paragraph(question.message, write, or_else)
    return paragraph(question.message, _WAYS_OUT.get(question.kind, _BY_TEXT))


def question_fields(questions: Iterable[Question[Any]]) -> Document:
    """The fields that every answer in JSON has on its questions."""
    asked = list(questions)
    return {
        "final": not any(question.is_headline for question in asked),
        "questions": [
            {"kind": each.kind, "message": with_way_out(each), "changes": each.stake.name.lower()}
            for each in asked
        ],
    }
