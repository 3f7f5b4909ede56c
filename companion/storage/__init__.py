"""Everything that is kept between runs, in one SQLite file."""

from companion.storage.file.failures import DamageError, StorageError
from companion.storage.store import Store, data_folder

__all__ = ["DamageError", "StorageError", "Store", "data_folder"]
