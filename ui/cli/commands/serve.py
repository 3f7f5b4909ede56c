"""`serve`: lets phones use the app, with the game kept on this computer."""

import signal

import click

from companion import Rules
from companion.messages import msg
from ui.cli.commands.options import rule_options
from ui.cli.status import Status
from ui.cli.words import shown


@click.command()
@click.option("--host", help="The address to listen on. Default: this computer's on the network.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@rule_options
def serve(host: str | None, port: int, rules: Rules) -> int:
    """Show a QR code that lets phones on the same Wi-Fi use the app."""
    from ui.platform.desktop.serving import Windowless  # Late, so that no other command waits.

    app = Windowless(rules, host, port)
    for ending in (signal.SIGINT, signal.SIGTERM):  # A job in the background starts deaf to Ctrl+C.
        signal.signal(ending, lambda *_: app.stop())
    click.echo(app.server.url)
    app.server.code.terminal(border=2, compact=True)
    click.echo(shown(msg("Scan this with a phone on the same Wi-Fi. Ctrl+C stops it.")))
    app.run()
    return Status.DONE
