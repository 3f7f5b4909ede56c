"""A file that a command writes, whole or not at all."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from companion.errors import system_cause
from companion.messages import msg
from companion.storage import Store
from ui.cli.inputs import FileError
from ui.shared.files import written_whole


@contextmanager
def new_file(name: str, store: Store) -> Iterator[BinaryIO]:
    """Open a file, or standard output for "-". It replaces any but the saved data itself."""
    if name == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(name)
    try:
        if path.is_dir():
            raise FileError(name, msg("this is a folder, so add a name for the file"))
        if path.resolve() == store.database.path.resolve():
            raise FileError(name, msg("this is the saved data itself, so choose another name"))
        if path.exists() and not path.is_file():
            raise FileError(name, msg("this is no ordinary file, so choose another name"))
        with written_whole(path) as unfinished, unfinished.open("wb") as file:
            yield file
    except OSError as error:
        cause = msg("the file cannot be written: {cause}", cause=system_cause(error))
        raise FileError(name, cause) from None
