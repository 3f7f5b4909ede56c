"""The kinds of export."""

from enum import Enum


class Export(Enum):
    """Each by the suffix of its file."""

    CSV = ".csv"
    JSON = ".json"
    BGSTATS = ".bgsplay"
