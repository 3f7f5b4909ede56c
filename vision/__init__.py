"""Photo in, readings out: `Reader().read(load_photo(data))`."""

from vision.flaws import Flaw
from vision.obstacles import Obstacle
from vision.photo import Photo, load_photo
from vision.reader import Reader, Study
from vision.reading import Concern, Reading

__all__ = ["Concern", "Flaw", "Obstacle", "Photo", "Reader", "Reading", "Study", "load_photo"]
