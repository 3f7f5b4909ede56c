"""`rules`: how to play."""

import click

from companion import Rules, parse_kingdom
from ui.cli.commands.options import rule_options
from ui.cli.output.terminal import Terminal
from ui.cli.status import Status
from ui.shared.how_to_play import easy_to_forget, how_to_play


@click.command("rules")
@rule_options
def explain_rules(rules: Rules) -> int:
    """Say how to play, how ties are broken, and what is easy to forget."""
    terminal = Terminal()
    for topic in (*how_to_play(rules), *easy_to_forget()):
        terminal.line(topic.title, "bold")
        for sentence in topic.sentences:
            terminal.remark("-", sentence)
        if topic.example:
            terminal.lines(f"    {row}" for row in str(parse_kingdom(topic.example)).splitlines())
        terminal.line()
    return Status.DONE
