"""`./run web` builds `dist/web`."""

import webbrowser
from contextlib import suppress

import click

from tools.site.build import build, gzipped_size
from tools.site.host import static_host
from tools.site.tools import ROOT

_SITE = ROOT / "dist" / "web"


@click.command()
@click.option("--open", "try_it", is_flag=True, help="Then serve it here, and open a browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="For --open. The browser keeps its games apart for each port.",
)
def web(try_it: bool, port: int) -> None:
    """Build the static site into dist/web."""
    build(_SITE)
    click.echo(f"Made {_SITE}: {gzipped_size(_SITE) / 10**6:.1f} MB gzipped")
    if not try_it:
        return
    try:
        with static_host(_SITE, port) as host, suppress(KeyboardInterrupt):
            click.echo(f"{host.url}\nCtrl+C stops it.")
            webbrowser.open(host.url)
            host.wait()
    except OSError as error:
        cause = f"Port {port} cannot be used ({error.strerror}), so give another with --port."
        raise click.ClickException(cause) from None


if __name__ == "__main__":
    web(prog_name="./run web")
