"""`./run translations [CODE...]` brings the catalogues in `ui/languages` up to the source."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter

import click
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from companion.boxes.catalogue import all_boxes
from ui.shared.language import FOLDER

ROOT = Path(__file__).parent.parent
_PACKAGES = "companion", "vision", "ui"
_MAKERS = "msg", "plural"
_HEADER = "# The Kingdomino companion in {name}. See docs/languages.md."


@click.command()
@click.argument("new", metavar="[CODE]...", nargs=-1)
def translations(new: Sequence[str]) -> None:
    """Update every catalogue, start one for each CODE, and list what is left to do."""
    source, is_done = source_messages(), True
    for code in sorted({*new, *(file.stem for file in FOLDER.glob("*.po"))}):
        file = FOLDER / f"{code}.po"
        catalogue = read(file) if file.exists() else _blank(code)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as target:
            write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        for fault in faults(read(file), source):
            click.echo(f"{file.name}: {fault}")
            is_done = False
    raise SystemExit(not is_done)


def source_messages() -> Catalog:
    catalogue = Catalog()
    for file in (file for each in _PACKAGES for file in sorted((ROOT / each).rglob("*.py"))):
        for templates in _templates_in(file):
            for own in (templates, *_in_words_of_each_box(templates, file)):
                id = own if own[1:] else own[0]
                catalogue.add(id, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    for message in catalogue:
        message.flags.discard("python-format")  # A date's %d is no such placeholder.
    return catalogue


def _in_words_of_each_box(templates: tuple[str, ...], file: Path) -> set[tuple[str, ...]]:
    """What a box or an add-on says itself is in its own words already."""
    boxes = () if file.is_relative_to(ROOT / "companion" / "boxes") else all_boxes()
    return {tuple(map(box.flavour.reworded, templates)) for box in boxes} - {templates}


def _templates_in(file: Path) -> list[tuple[str, ...]]:
    """Babel's own extractor misses calls within f-strings before Python 3.12."""
    nodes = ast.walk(ast.parse(file.read_bytes()))
    calls = (n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in _MAKERS)
    in_order = sorted(calls, key=lambda call: (call.lineno, call.col_offset))
    return [tuple(map(ast.literal_eval, call.args[:2])) for call in in_order]


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, abort_invalid=True)


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """What a catalogue lacks, has left over, or would fill in wrongly."""
    for wanted in (message for message in source if message.id):
        templates, found = _forms(wanted.id), catalogue.get(wanted.id)
        forms = _forms(found.string or "") if found and _forms(found.id) == templates else []
        needed = catalogue.num_plurals if wanted.pluralizable else 1
        if not found or found.fuzzy or len(forms) != needed or not all(forms):
            yield f"{templates[0]!r} is not translated"
        elif not all(_fits(form, templates) for form in forms):
            yield f"{templates[0]!r} has other placeholders"
    for message in (each for each in catalogue if each.id and each.id not in source):
        yield f"{_forms(message.id)[0]!r} is no longer used"


def _fits(form: str, templates: Sequence[str]) -> bool:
    """Whether it has the placeholders of the singular or of the plural, give or take the count."""
    optional = {("count", "")} if templates[1:] else set()
    try:
        return any(_fields(form) - optional == _fields(each) - optional for each in templates)
    except ValueError:
        return False


def _fields(template: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


def _forms(text: str | Sequence[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _blank(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise click.UsageError(f"{code!r} is no language code, such as it or pt_BR.") from None
    return Catalog(
        locale,
        header_comment=_HEADER.format(name=locale.english_name),
        project="kingdomino-companion",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


if __name__ == "__main__":
    translations(prog_name="./run translations")
