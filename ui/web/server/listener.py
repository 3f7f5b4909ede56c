"""Runs the page on a thread of its own, at an address that only the QR code tells."""

import asyncio
import io
import os
import secrets
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from threading import Thread

import ifaddr
import segno
import uvicorn

from companion import InputError
from companion.errors import system_cause
from companion.messages import msg, quoted
from ui.session.ports import Platform, Post
from ui.session.shared import SharedState
from ui.web.server.guests import Guests
from ui.web.server.routes import make_app

_EVERY_INTERFACE = "0.0.0.0", "::"
_MAX_CONNECTIONS = 100


class Server:
    def __init__(
        self,
        shared: SharedState,
        post: Post,
        phone: Platform,
        address: str | None = None,
        port: int = 0,
    ) -> None:
        """Start to listen. Port 0 is any free one."""
        address = address or os.environ.get("KINGDOMINO_HOST") or local_address()
        shown = local_address() if address in _EVERY_INTERFACE else address
        listener, token = _listen(address, port), secrets.token_urlsafe(16)
        self.url = (
            f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/{token}/"
        )
        self.code = segno.make_qr(self.url, error="l")
        Thread(target=phone.images).start()  # Loads the reader before the first photo comes.
        self._post, self.guests = post, Guests(shared, post, phone)
        config = uvicorn.Config(
            make_app(token, self.guests, post),
            http="h11",
            ws="none",
            lifespan="off",
            # The log would hold the token, and a phone could fake its address through a header.
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MAX_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._thread = Thread(target=self._run, args=[listener], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def qr_code(self) -> bytes:
        self.code.save(picture := io.BytesIO(), "png", scale=16, border=3)
        return picture.getvalue()

    def wait(self) -> None:
        self._thread.join()

    def stop(self) -> None:
        """Close the port within a moment, without waiting for that."""
        self._server.should_exit = True

    def _run(self, listener: socket.socket) -> None:
        try:
            # Windows' default loop can drop the listener after an aborted connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._server.serve([listener]))
        finally:
            listener.close()
            self._post(self.guests.close)


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        known = error.errno is not None and error.errno > 0
        cause = system_cause(error) if known else msg("there is no such address")
    except (TypeError, ValueError):
        cause = msg("there is no such address")
    where = (
        msg("{address}, port {port}", address=quoted(address), port=port)
        if port
        else quoted(address)
    )
    raise InputError(msg("nothing can be served at {address}: {cause}", address=where, cause=cause))


_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""In the order in which home routers favour them."""
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vm",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


def local_address(adapters: Iterable[ifaddr.Adapter] | None = None) -> str:
    """This computer's address at home. A public one would offer the page to the internet."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), rank, ip.ip)
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    if not found:
        raise InputError(
            msg("this computer is on no local network, so join the Wi-Fi that the phone uses")
        )
    return min(found)[2]
