"""Small pictures for the list of files, made by a worker of their own."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from ui.platform.jobs import Post, Worker
from ui.state.photo_data import Failure

_MAX_BYTES = 30_000_000
"""Larger files keep their symbol: they take too much memory to decode in passing."""


class Thumbnails:
    def __init__(self, post: Post) -> None:
        self._worker = Worker(post)

    def fetch(self, file: Path, show: Callable[[bytes], object]) -> Callable[[], None]:
        """Returns how to call it off, for a line that has scrolled out of view."""

        def done(jpeg: bytes | Failure | None) -> None:
            if isinstance(jpeg, bytes):
                show(jpeg)

        return self._worker.submit(lambda _: _thumbnail(file), done).cancel

    def close(self) -> None:
        self._worker.close()


def _thumbnail(file: Path) -> bytes | None:
    facts = file.stat()
    return _remembered(file, facts.st_mtime_ns) if facts.st_size <= _MAX_BYTES else None


@lru_cache(maxsize=256)
def _remembered(file: Path, _version: int) -> bytes:
    from ui.platform import images as photos

    return photos.thumbnail(file)
