"""The page on the Python API is true, and leaves nothing out."""

import ast
import dataclasses
import inspect
import re
from pathlib import Path

import pytest

import companion
import vision

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
EXPORTS = {name: getattr(each, name) for each in (companion, vision) for name in each.__all__}


@pytest.mark.parametrize(("code", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_the_page_says(code, output, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out == output


def test_every_example_has_its_output():
    assert len(EXAMPLES) == PAGE.count("```python") > 0


def test_every_exported_name_is_listed():
    listed = PAGE.partition("## All names")[2]
    assert [name for name in EXPORTS if f"`{name}`" not in listed] == []


@pytest.mark.parametrize("name", ["Result", "Standing", "Score", "Question"])
def test_every_field_of_the_result_is_explained(name):
    table = PAGE.partition(f"| `{name}` | |")[2].partition("\n\n")[0]
    fields = [field.name for field in dataclasses.fields(EXPORTS[name])]
    assert [field for field in fields if f"`{field}`" not in table] == []


def test_every_exported_class_and_function_has_a_docstring():
    def has_docstring(export):  # A dataclass makes up a `__doc__` of its own.
        return ast.get_docstring(ast.parse(inspect.getsource(export)).body[0])

    assert [
        name for name, each in EXPORTS.items() if callable(each) and not has_docstring(each)
    ] == []
