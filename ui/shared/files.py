"""What the command line and the app both need to know about files."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

PHOTO_SUFFIXES = {
    ".avif",
    ".bmp",
    ".gif",
    ".heic",
    ".heif",
    ".jpeg",
    ".jpg",
    ".png",
    ".tif",
    ".tiff",
    ".webp",
}
SPREADSHEET_SUFFIXES = {".numbers", ".ods", ".xls", ".xlsx"}
TAKEN_FOR_HISTORY = {".csv", ".json", ".sqlite", ".tsv", *SPREADSHEET_SUFFIXES}
"""A spreadsheet is among them so that its user learns how to save it."""
MAX_HISTORY_BYTES = 250_000_000
MEDIA_TYPES = {
    ".bgsplay": "application/octet-stream",
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".sqlite": "application/octet-stream",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
"""Not from `mimetypes`, which on Windows believes whatever the registry says."""


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a path to write to, so that the file appears complete or not at all."""
    unfinished = path.with_name(f".{path.name[:100]}.part")
    try:
        yield unfinished
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A path with that name or, if it is taken, with a number too."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not (path := folder / f"{each}{suffix}").exists())
