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
@click.option(
    "--trust-phones", is_flag=True, help="Let them delete, rename, import and download the history."
)
@rule_options
def serve(host: str | None, port: int, trust_phones: bool, rules: Rules) -> int:
    """Show a QR code that lets phones on the same Wi-Fi use the app."""
    from ui.platform.desktop.serving import Windowless  # Late, so that no other command waits.

    app = Windowless(rules, host, port)
    app.shared.trusts_guests = trust_phones
    for ending in (signal.SIGINT, signal.SIGTERM):  # A job in the background starts deaf to Ctrl+C.
        signal.signal(ending, lambda *_: app.stop())
    click.echo(app.server.url)
    app.server.code.terminal(border=2, compact=True)
    click.echo(shown(msg("Scan this with a phone on the same Wi-Fi. Ctrl+C stops it.")))
    if not trust_phones:
        click.echo(
            shown(msg("With --trust-phones, phones may also change and download the history."))
        )
    app.run()
    return Status.DONE
