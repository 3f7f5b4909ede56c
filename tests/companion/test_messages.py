"""Messages are values, which an interface can word in its own way."""

import ast
import pickle
from copy import deepcopy
from string import Formatter

import pytest

from companion import AGE_OF_GIANTS, InputError, Rules
from companion.messages import RuleHint, Wording, all_of, msg, paragraph, plural, sentence
from tests.helpers import ROOT, game, hints


def test_a_message_within_another_is_worded_too_and_a_name_is_not():
    names = all_of(["Ann", "{Bob}"])
    message = paragraph(sentence(msg("{names} win", names=names)), None, plural("one", "more", 2))
    assert message == "Ann and {Bob} win. more"

    class Shouting(Wording):
        def template(self, message):
            return message.template.replace(" and ", " AND ")

    shouted = message.worded(Shouting())
    assert shouted == "Ann AND {Bob} win. more"


def test_an_error_keeps_its_message_as_a_value():
    with pytest.raises(InputError) as refused:
        Rules(add_ons=(AGE_OF_GIANTS,), harmony=True)
    assert hints(refused.value.message) == [RuleHint("challenges", "harmony")]


@pytest.mark.parametrize("copy", [deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_result_can_be_copied_with_its_messages(copy):
    result = game("C W2 F1")
    (problem,) = copy(result).standings[0].problems
    assert problem == result.standings[0].problems[0]
    assert hints(problem.message) == [RuleHint("giants")]


def calls(*packages):
    """Every call of `msg` or `plural` in the source, with its templates."""
    for file in (file for package in packages for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "plural"):
                yield f"{file.name}:{node.lineno}", node, node.args[:2]


def test_every_template_is_a_literal_whose_arguments_are_all_given():
    for where, call, templates in calls("companion", "vision", "ui"):
        given = {keyword.arg for keyword in call.keywords}
        given |= {"count"} if call.func.id == "plural" else set()
        for template in templates:
            assert isinstance(template, ast.Constant), where
            fields = {field for _, field, _, _ in Formatter().parse(template.value) if field}
            assert fields <= given, where


def test_only_the_command_line_names_a_flag():
    for where, _, templates in calls("companion", "vision", "ui/shared", "ui/session", "ui/pages"):
        assert not any("--" in template.value for template in templates), where
