"""What the command line and the app both need to know about files."""

from collections.abc import Callable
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
MEDIA_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
"""Not from `mimetypes`, which on Windows believes whatever the registry says."""


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Write a file so that it appears complete or not at all."""
    unfinished = path.with_name(f".{path.name[:100]}.part")
    try:
        write(unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
