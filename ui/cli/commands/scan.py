"""The `scan` command."""

from collections.abc import Sequence

import click

from companion import Rules
from ui.cli.commands import options
from ui.cli.inputs import complain_of, scan_photos
from ui.cli.output import json_forms


@click.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@options.json_option
@options.rule_options
def scan(photos: Sequence[str], as_json: bool, rules: Rules) -> int:
    """Print the kingdoms in each photo as text.

    The text can be corrected and given to score, check or moves.
    """
    sources = scan_photos(photos, rules)
    if as_json:
        json_forms.emit(json_forms.scan(sources, rules))
    else:
        from ui.cli.output import scan_report  # Late, since JSON needs no terminal.

        scan_report.print_scan(sources, rules)
    return complain_of(sources)
