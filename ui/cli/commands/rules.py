"""`rules` and `challenges`: how to play."""

from random import Random

import click

from companion import Challenge, Rules, parse_kingdom
from companion.boxes.challenges import draw_challenges
from companion.messages import msg
from ui.cli.commands.options import json_option, rule_options
from ui.cli.output import json_forms
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status
from ui.cli.words import shown
from ui.shared.how_to_play import easy_to_forget, how_to_play


@click.command("rules")
@rule_options
def explain_rules(rules: Rules) -> int:
    """Say how to play, how ties are broken, and what is easy to forget."""
    terminal = Terminal()
    for topic in (*how_to_play(rules), *easy_to_forget(rules)):
        terminal.line(topic.title, "bold")
        for sentence in topic.sentences:
            terminal.remark("-", sentence)
        if topic.example:
            terminal.lines(f"    {row}" for row in str(parse_kingdom(topic.example)).splitlines())
        terminal.line()
    return Status.DONE


@click.command()
@click.option("--draw", is_flag=True, help="Draw two at random.")
@json_option
def challenges(draw: bool, as_json: bool) -> None:
    """List the challenges of Age of Giants."""
    listed = draw_challenges(Random()) if draw else tuple(Challenge)
    if as_json:
        json_forms.emit(json_forms.challenges(listed))
        return
    for challenge in listed:
        click.echo(f"{challenge:<26}{shown(challenge.explanation)}")
    if draw:
        flags = " ".join(f"--challenge {each}" for each in listed)
        click.echo(f"\n{shown(msg('To play with them: {flags}', flags=flags))}")
