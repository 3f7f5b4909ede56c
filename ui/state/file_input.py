"""A file on its way in, from a camera, a picker or a sample."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import BinaryIO, Self


@dataclass(frozen=True)
class FileInput:
    name: str
    open: Callable[[], Awaitable[BinaryIO]] = field(repr=False)
    """Called by a job, since it can be slow."""

    @classmethod
    def from_file(cls, name: str, open_file: Callable[[], BinaryIO]) -> Self:
        async def opened() -> BinaryIO:
            return open_file()

        return cls(name, opened)

    @classmethod
    def of(cls, name: str, load: Callable[[], bytes]) -> Self:
        return cls.from_file(name, lambda: BytesIO(load()))
