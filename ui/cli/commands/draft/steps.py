"""A draft by hand. Every step is saved before it is shown."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import click

from companion import Colour, InputError, Rules
from companion.draft.log import Draft, players_named
from companion.draft.teams import for_teams
from companion.draft.watching.follow import in_round
from companion.history.store import Store
from companion.messages import all_of, msg, plural
from companion.pieces.deck import label_for
from ui.cli.commands import options
from ui.cli.drafts import draft_in_play
from ui.cli.output import draft_report, json_forms
from ui.cli.status import complain
from ui.cli.words import speak_of


@click.command()
@options.names_argument
@click.option("--shuffle", is_flag=True, help="Draw the first order at random.")
@click.option(
    "--colour",
    "colours",
    multiple=True,
    type=click.Choice([colour.value for colour in Colour], case_sensitive=False),
    help="Each player's colour, in the order of the names, for the app to show.",
)
@click.option("--teams", is_flag=True, help="In Royal Wedding: each two names share a kingdom.")
@options.draw_challenges_option
@options.json_option
@options.rule_options
def new(
    names: Sequence[str],
    shuffle: bool,
    colours: Sequence[str],
    teams: bool,
    as_json: bool,
    rules: Rules,
) -> int:
    """Start a draft, with the names in the order their kings were drawn.

    Two players A and B pick in the order A B B A; give four names for another order.
    """
    if teams:
        rules = for_teams(len(names), rules)
    players = players_named(names, [Colour(colour) for colour in colours], rules)
    started = Draft.start(players, rules, shuffle=Random() if shuffle else None)
    begin(replace(started, colours_known=bool(colours)), as_json=as_json)
    return 0


def begin(started: Draft, *, as_json: bool) -> None:
    aside = Store().drafts.start(started)
    _show(started, as_json=as_json, setup=True)
    if aside:
        complain(
            msg(
                "The draft of {players} is set aside: `draft resume` brings it back",
                players=all_of(aside.draft.names),
            )
        )


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("slot", type=int)
@options.json_option
def pick(slot: int, as_json: bool) -> None:
    """The next king takes SLOT; slot 1 is the lowest number."""
    _step(lambda current: current.pick(slot), as_json=as_json)


@click.command()
@click.argument("numbers", metavar="DOMINO...", nargs=-1, required=True)
@options.json_option
def line(numbers: Sequence[str], as_json: bool) -> None:
    """Give the dominoes on the line now being picked from. Optional.

    Each DOMINO is its number, such as 19, or its squares: W1-F0.
    """
    given = re.findall(r"[^\s,;]+", " ".join(numbers))
    _step(
        lambda current: current.number([label_for(each, current.rules.deck) for each in given]),
        as_json=as_json,
    )


@click.command("catch-up")
@click.argument("round_", metavar="ROUND", type=int)
@options.names_argument
@options.json_option
def catch_up(round_: int, names: Sequence[str], as_json: bool) -> None:
    """Jump to the start of ROUND, with a name for each king in turn order."""
    _step(
        lambda current: current.catch_up(round_, [current.player_called(name) for name in names]),
        as_json=as_json,
    )


@click.command("round")
@click.argument("round_", metavar="N", type=int)
@options.json_option
def tell_round(round_: int, as_json: bool) -> None:
    """Say which round it is. The lines and their picks stay."""
    _step(lambda current: in_round(current, round_), as_json=as_json)


@click.command()
@options.json_option
def undo(as_json: bool) -> None:
    """Take back the last step."""
    _step(Draft.undo, as_json=as_json)


@click.command()
@options.json_option
def show(as_json: bool) -> None:
    """Show whose turn it is."""
    _show(draft_in_play(), as_json=as_json, taken=True)


@click.command()
@click.argument("back", metavar="[N]", type=click.IntRange(min=1), default=1)
@options.json_option
def resume(back: int, as_json: bool) -> None:
    """Go back to the draft that was set aside last, or to the Nth last."""
    drafts = Store().drafts
    aside = drafts.aside()
    if not aside:
        raise InputError(msg("no draft was set aside"))
    if back > len(aside):
        raise InputError(
            plural(
                "only {count} draft was set aside", "only {count} drafts were set aside", len(aside)
            )
        )
    drafts.resume(aside[back - 1].id)
    _show(aside[back - 1].draft, as_json=as_json)


def _step(change: Callable[[Draft], Draft], *, as_json: bool) -> None:
    _show(Store().drafts.step(change).draft, as_json=as_json)


def _show(shown: Draft, *, as_json: bool, setup: bool = False, taken: bool = False) -> None:
    speak_of(shown.rules.box)
    if as_json:
        json_forms.emit(json_forms.draft(shown))
    else:
        draft_report.print_draft(shown, setup=setup, taken=taken)


COMMANDS = new, pick, line, catch_up, tell_round, undo, show, resume
