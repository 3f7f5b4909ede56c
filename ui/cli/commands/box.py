"""The `box` commands: teach the reader a box's art, and manage the boxes that were taught."""

from collections.abc import Sequence

import click

from companion import InputError, Rules
from companion.history.files import box_file
from companion.history.store import Store
from companion.messages import about, msg, paragraph, quoted
from companion.taught import TaughtBox, may_differ, named_by
from ui.cli.commands.options import UnsortedGroup, json_option, rule_options
from ui.cli.inputs import propose_box
from ui.cli.output import json_forms
from ui.cli.output.files import new_file
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status
from ui.shared.wording import misfit_words

_MISFITS_NAMED = 6


@click.group(cls=UnsortedGroup)
def box() -> None:
    """Teach the reader the pictures on your own dominoes."""


@box.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@click.option("--name", help="What to call the box. Default: the name of its game.")
@click.option("--as-seen", is_flag=True, help="Where the box differs from our list, go by the box.")
@click.option("--as-listed", is_flag=True, help="Every domino is in its place, whatever it seems.")
@json_option
@rule_options
def learn(
    photos: Sequence[str],
    name: str | None,
    as_seen: bool,
    as_listed: bool,
    as_json: bool,
    rules: Rules,
) -> int:
    """Learn the box that the rule options name.

    Its dominoes lie face up and apart, either way round, rising down each column and then from
    left to right, over one photo or several. The start squares come last.
    """
    expansion = named_by(rules)
    if as_seen and as_listed:
        raise InputError(msg("give either --as-seen or --as-listed, not both"))
    proposal = propose_box(photos, expansion)
    taught, misfits = proposal.box, proposal.misfits
    if misfits and not as_seen and not as_listed:
        advice = msg("Lay them out again, or add --as-listed if they are in their places.")
        if may_differ(expansion):
            advice = paragraph(advice, msg("If your box differs from our list, add --as-seen."))
        named = [misfit_words(taught.dominoes[at], seen) for at, seen in misfits.items()]
        if others := len(named[_MISFITS_NAMED:]):
            named[_MISFITS_NAMED:] = [msg("And {count} more.", count=others)]
        raise InputError(paragraph(*named, advice))
    for at, seen in misfits.items() if as_seen else ():
        taught = taught.with_halves(at, seen)
    taught = Store().boxes.add(taught if name is None else taught.renamed(name))
    if as_json:
        json_forms.emit(_form(taught))
    else:
        Terminal().line(msg("The app now knows {name}. Take a photo as usual.", name=taught.title))
    return Status.DONE


@box.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List the boxes that were taught."""
    boxes = Store().boxes.all()
    if as_json:
        json_forms.emit({"boxes": list(map(_form, boxes))})
    else:
        lines = [about(each.name, each.expansion.title) for each in boxes]
        Terminal().lines(lines or [msg("No box has been taught.")])


@box.command()
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Give a box another name."""
    boxes = Store().boxes
    renamed = boxes.rename(before := boxes.named(old), new)
    Terminal().line(msg("{old} is now called {new}.", old=before.name, new=renamed.name))


@box.command()
@click.argument("name")
@click.argument("file")
def send(name: str, file: str) -> None:
    """Write a box into a file, which `history import` reads on another device."""
    data = box_file.write(Store().boxes.named(name))
    with new_file(file, lambda path: path.read_bytes() == data) as stream:
        stream.write(data)
    if file != "-":
        Terminal().line(msg("Saved as {file}", file=file))


@box.command()
@click.argument("name")
def forget(name: str) -> None:
    """Forget a box. Saved games stay as they are."""
    boxes = Store().boxes
    boxes.forget(forgotten := boxes.named(name))
    Terminal().line(msg("The box {name} is forgotten.", name=quoted(forgotten.name)))


def _form(taught: TaughtBox) -> dict[str, object]:
    return {
        "name": taught.name,
        "game": taught.expansion.name,
        "dominoes": {each.label: list(map(str, each.halves)) for each in taught.dominoes},
        "start_squares": taught.starts,
        "bytes": len(taught.pictures),
    }
