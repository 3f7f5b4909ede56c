"""A plain static host on the loopback address, to try the site with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from ui.shared.files import MEDIA_TYPES


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """Say nothing of a browser that has hung up."""


@dataclass(frozen=True)
class Host:
    port: int
    thread: Thread

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def wait(self) -> None:
        self.thread.join()


@contextmanager
def static_host(folder: Path, port: int = 0) -> Iterator[Host]:
    with _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder))) as server:
        thread = Thread(target=server.serve_forever, args=[0.05], daemon=True)
        thread.start()
        try:
            yield Host(server.server_port, thread)
        finally:
            server.shutdown()
