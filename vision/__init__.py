"""Photo in, readings out: `Reader().read(load_photo(data))`."""

from vision.photo import Photo, load_photo
from vision.reader import Reader
from vision.reading import Concern, Reading

__all__ = ["Concern", "Photo", "Reader", "Reading", "load_photo"]
