"""`serve`: lets a phone's browser be the camera."""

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
    """Show a QR code that lets a phone on the same Wi-Fi score the table."""
    # Late, so that no other command waits for the server.
    from ui.platform.late_images import load_images
    from ui.state.ports import Host
    from ui.web.server import Server

    server = Server(Host(rules), load_images, host, port)
    for ending in (signal.SIGINT, signal.SIGTERM):  # A job in the background starts deaf to Ctrl+C.
        signal.signal(ending, signal.default_int_handler)
    try:
        click.echo(server.url)
        server.code.terminal(border=2, compact=True)
        click.echo(shown(msg("Scan this with a phone on the same Wi-Fi. Ctrl+C stops it.")))
        server.wait()
    except KeyboardInterrupt:
        server.stop()
        server.wait()
    return Status.DONE
