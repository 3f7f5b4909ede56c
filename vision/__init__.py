"""Photo in, readings out: `Reader().read(load_photo(data))`."""

from vision.flaws import Flaw
from vision.lines.line import DraftLine, LineDomino
from vision.obstacles import Obstacle
from vision.photo import Photo, load_photo
from vision.reader import Reader, Study
from vision.reading import Concern, Reading, Stray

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
