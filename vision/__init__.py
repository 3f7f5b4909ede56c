"""Photo in, readings out: `Reader().read(load_photo(data))`."""

from importlib import import_module
from typing import TYPE_CHECKING

from vision.concerns import Concern
from vision.obstacles import Obstacle

if TYPE_CHECKING:
    from vision.flaws import Flaw
    from vision.lines.line import DraftLine, LineDomino
    from vision.photo import Photo, load_photo
    from vision.pipeline import Study
    from vision.reader import Reader
    from vision.reading import Reading, Stray
else:
    _HOMES = {
        "Flaw": "flaws",
        "DraftLine": "lines.line",
        "LineDomino": "lines.line",
        "Photo": "photo",
        "load_photo": "photo",
        "Reader": "reader",
        "Study": "pipeline",
        "Reading": "reading",
        "Stray": "reading",
    }

    def __getattr__(name: str) -> object:
        """Import a name on first use, so that the app can show a saved doubt without OpenCV."""
        if name not in _HOMES:
            raise AttributeError(f"module 'vision' has no attribute {name!r}")
        return getattr(import_module(f"vision.{_HOMES[name]}"), name)


__all__ = [
    "Concern",
    "DraftLine",
    "Flaw",
    "LineDomino",
    "Obstacle",
    "Photo",
    "Reader",
    "Reading",
    "Stray",
    "Study",
    "load_photo",
]
