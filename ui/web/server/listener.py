"""Runs the page on a thread of its own, at an address that only the QR code tells."""

import asyncio
import io
import os
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Thread

import segno
import uvicorn

from companion import InputError
from companion.errors import system_cause
from companion.messages import msg, quoted
from ui.state.ports import Host, Platform
from ui.web.server.address import local_address
from ui.web.server.guests import Guests
from ui.web.server.routes import make_app

_EVERY_INTERFACE = "0.0.0.0", "::"
_MAX_CONNECTIONS = 100


class Server:
    def __init__(
        self, host: Host, phone: Platform, address: str | None = None, port: int = 0
    ) -> None:
        """Start to listen. Port 0 is any free one."""
        address = address or os.environ.get("KINGDOMINO_HOST") or local_address()
        shown = local_address() if address in _EVERY_INTERFACE else address
        listener, token = _listen(address, port), secrets.token_urlsafe(16)
        self.url = (
            f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/{token}/"
        )
        self.code = segno.make_qr(self.url, error="l")
        self._reader = ThreadPoolExecutor(max_workers=1)
        self._reader.submit(phone.images)
        self._post, self.guests = host.post, Guests(host, phone)
        config = uvicorn.Config(
            make_app(token, host, phone, self.guests, self._reader),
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
            self._reader.shutdown(cancel_futures=True)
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
