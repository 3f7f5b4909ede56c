"""Photo in, readings out: `Reader().read(load_photo("table.jpg"))`."""

from companion.game.doubts import Concern, Obstacle
from vision.flaws import Flaw
from vision.lines.line import DraftLine, LineDomino
from vision.photo import Photo, load_photo
from vision.pipeline import Reader, Study
from vision.reading import Reading, Stray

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
