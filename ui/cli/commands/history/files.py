"""The commands that move the history: `backup`, `import` and `rescue`."""

from collections.abc import Sequence

import click

from companion import InputError
from companion.messages import msg
from companion.storage import Store
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from ui.cli.commands.options import json_option
from ui.cli.inputs import FileError, opened
from ui.cli.output import history_forms, json_forms
from ui.cli.output.new_file import new_file
from ui.cli.output.terminal import Terminal
from ui.cli.progress import go_through, progress
from ui.cli.status import complain, report_damage
from ui.shared.history_files import exporting, importing
from ui.shared.wording import about, n_games, rescued


@click.command()
@click.argument("file")
def backup(file: str) -> None:
    """Write everything into one file, which import reads."""
    store = Store()
    with new_file(file, store) as stream:
        go_through(exporting.back_up(store, stream), msg("Making a backup"))
    if file != "-":
        games = n_games(store.games.count())
        Terminal().line(msg("Backed up {games} in {file}.", games=games, file=file))
    report_damage(store)


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Only say what would be added.")
@json_option
def import_(files: Sequence[str], dry_run: bool, as_json: bool) -> None:
    """Merge backups, data files, or JSON or CSV exports. Nothing is added twice."""
    merge = Merge(Store(), [_read(file) for file in files])
    go_through(merge.plan(), msg("Comparing"))
    if not dry_run:
        with progress(msg("Importing")) as report:
            merge = merge.apply(report)
    if as_json:
        json_forms.emit(history_forms.merged(merge, dry_run=dry_run))
    else:
        title = msg("This would be added:") if dry_run else msg("Added:")
        Terminal().lines([*([title] if merge.adds_anything else []), *importing.additions(merge)])
    for file, incoming in zip(files, merge.sources, strict=True):
        for warning in importing.warnings(incoming):
            complain(about(file, warning))


@click.command()
def rescue() -> None:
    """Replace damaged saved data with all that can be read from it. The old file is kept."""
    # Late, since they bring in the app's state.
    from ui.state.saved import rescue as rescuing
    from ui.state.saved.autosave import Autosave

    autosave = Autosave(store := Store())
    autosave.read(store.drafts.all)
    if not autosave.is_damaged:
        raise InputError(autosave.problem or msg("the saved data is sound, and needs no rescue"))
    kept = rescuing.rescue(autosave)
    Terminal().lines(
        [
            rescued(store.games.count()),
            msg("The damaged file is kept as {file}", file=str(kept)),
        ]
    )


def _read(file: str) -> Incoming:
    try:
        with opened(file) as stream:
            steps = importing.read(file, stream, incoming := Incoming())
        go_through(steps, msg("Reading the file"))
    except InputError as error:
        raise FileError(file, error.message) from None
    return incoming


COMMANDS = backup, import_, rescue
