"""What the command line and the app both need to know about files."""

from collections.abc import Iterator
from contextlib import contextmanager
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
TAKEN_FOR_HISTORY = {".bgsplay", ".csv", ".json", ".sqlite", ".tsv", ".txt", *SPREADSHEET_SUFFIXES}
"""Spreadsheets other than `.xlsx` are among them so that their users learn how to save them."""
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
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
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
