"""The commands that move the history: `backup`, `send`, `import` and `rescue`."""

import shlex
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click

from companion import InputError
from companion.history.files import exporting, importing, parcel
from companion.history.files.ambiguity import AmbiguousError, Answers
from companion.history.files.incoming import Incoming
from companion.history.files.merge import Merge
from companion.history.files.news import warnings
from companion.history.files.sheets.refusal import WORKING_LAYOUT, SheetError
from companion.history.game import now
from companion.history.standings import Period
from companion.history.store import Store
from companion.messages import about, any_of, joined, msg, n_games, paragraph, sentence
from ui.cli.commands.history.arguments import since_option
from ui.cli.commands.options import json_option
from ui.cli.damage import report_damage
from ui.cli.inputs import FileError, opened
from ui.cli.output import history_forms, history_report, json_forms
from ui.cli.output.files import new_file
from ui.cli.output.terminal import Terminal
from ui.cli.progress import go_through, progress
from ui.cli.status import complain
from ui.shared.wording import rescued


@click.command()
@click.argument("file")
def backup(file: str) -> None:
    """Write everything into one file, which import reads.

    FILE is replaced only if it is a backup that holds nothing that this history lacks.
    """
    store = Store()
    with new_file(file, _is_outdated_backup) as stream:
        go_through(exporting.back_up(store, stream), msg("Making a backup"))
    if file != "-":
        games = n_games(store.games.count())
        Terminal().line(msg("Backed up {games} in {file}.", games=games, file=file))
    report_damage(store)


@click.command()
@click.argument("file")
@click.argument("game_ids", metavar="[GAME]...", type=int, nargs=-1)
@since_option
def send(file: str, game_ids: Sequence[int], since: datetime | None) -> None:
    """Write some games into a small file for another player. With none named, tonight's."""
    store = Store()
    if not since and not game_ids:
        since = Period.TONIGHT.start(now())
    ids = dict.fromkeys([*game_ids, *(store.games.select(since=since).ids if since else ())])
    if not (games := list(map(store.games.get, ids))):
        raise InputError(msg("no game was saved in that time, so give the games' numbers"))
    data = parcel.write(store, games)
    with new_file(file, lambda path: path.read_bytes() == data) as stream:
        stream.write(data)
    if file != "-":
        Terminal().line(msg("{file} now has {games}.", games=n_games(len(games)), file=file))


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Only say what would change.")
@click.option(
    "--answer",
    "answers",
    metavar="TOPIC=KEY",
    multiple=True,
    help="Answer a question about a sheet.",
)
@json_option
def import_(files: Sequence[str], dry_run: bool, answers: Sequence[str], as_json: bool) -> None:
    """Merge backups, sent games, exports, your own score sheets or BG Stats' files."""
    from ui.session.saved.autosave import Autosave  # Late, since it brings in the app's state.

    answered = {topic: key for topic, _, key in (each.rpartition("=") for each in answers)}
    sources, autosave = [_read(file, answered) for file in files], Autosave(store := Store())
    if autosave.is_damaged and not dry_run:
        complain(msg("The damaged file is kept as {file}", file=str(autosave.rescue())))
    go_through((merge := Merge(store, sources)).plan(), msg("Comparing"))
    if not dry_run:
        with progress(msg("Importing")) as report:
            merge = merge.apply(report)
        autosave.follow(merge.news.renamings)
    if as_json:
        json_forms.emit(history_forms.merged(merge, dry_run=dry_run))
    else:
        history_report.print_news(merge, dry_run=dry_run)
    for file, incoming in zip(files, merge.sources, strict=True):
        for warning in (*incoming.remarks, *warnings(incoming)):
            complain(about(file, warning))


@click.command()
def rescue() -> None:
    """Replace damaged saved data with all that can be read from it. The old file is kept."""
    from ui.session.saved.autosave import Autosave  # Late, since it brings in the app's state.

    autosave = Autosave(store := Store())
    autosave.read(store.drafts.all)
    if not autosave.is_damaged:
        raise InputError(autosave.problem or msg("the saved data is sound, and needs no rescue"))
    kept = autosave.rescue()
    Terminal().lines(
        [
            rescued(store.games.count() - len(store.games.damaged())),
            msg("The damaged file is kept as {file}", file=str(kept)),
        ]
    )


def _is_outdated_backup(path: Path) -> bool:
    """Tell whether a file is a sound backup, all of which is in this history too."""
    with path.open("rb") as file:
        if file.read(len(importing.SQLITE_START)) != importing.SQLITE_START:
            return False
    try:
        backup = _read(str(path), {})
    except InputError:
        return False
    go_through((merge := Merge(Store(), [backup])).plan(), msg("Comparing"))
    is_whole = not backup.is_damaged and not backup.unreadable
    return is_whole and not merge.adds_anything


def _read(file: str, answers: Answers) -> Incoming:
    try:
        with opened(file) as stream:
            steps = importing.read(file, stream, incoming := Incoming(), answers)
            go_through(steps, msg("Reading the file"))
    except InputError as error:
        raise FileError(file, _with_way_out(error)) from None
    return incoming


def _with_way_out(error: InputError) -> str:
    if isinstance(error, AmbiguousError):
        ways = (f"--answer {shlex.quote(f'{error.topic}={key}')}" for key in error.answers)
        options = (
            msg("{option} ({meaning})", option=way, meaning=words)
            for way, words in zip(ways, error.answers.values(), strict=True)
        )
        return paragraph(sentence(error.message), msg("Add {options}", options=any_of(options)))
    if isinstance(error, SheetError):
        lines = (joined(",", cells) for cells in WORKING_LAYOUT)
        layout = msg("A sheet with these lines works: {lines}", lines=joined(" / ", lines))
        return joined(". ", [error.message, layout])
    return error.message


COMMANDS = backup, send, import_, rescue
