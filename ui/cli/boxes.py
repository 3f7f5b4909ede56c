"""The taught boxes, for the commands that only read with them."""

from companion.storage.boxes import boxes_at
from companion.storage.paths import DATA_FILE, data_folder
from companion.taught import TaughtBox


def taught_boxes() -> list[TaughtBox]:
    return boxes_at(data_folder() / DATA_FILE)
