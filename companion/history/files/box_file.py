"""A taught box in a file, for another device. Like a parcel of games, it is JSON in a `.txt`."""

import json
from base64 import b64decode, b64encode

from companion.errors import InputError
from companion.history.files.parcel import CUT_OFF
from companion.storage.boxes import decode_box, encode_box
from companion.storage.codec import NONSENSE
from companion.storage.failures import NEWER
from companion.taught import TaughtBox

_MARK = "kingdomino_box"
_FORMAT = 1
_ABOUT = "To add this box, open the Kingdomino companion, then History, then Import."


def write(box: TaughtBox) -> bytes:
    packed = {"box": encode_box(box), "pictures": b64encode(box.pictures).decode()}
    return json.dumps({_MARK: _FORMAT, "about": _ABOUT, **packed}, indent=1).encode()


def is_box(text: str) -> bool:
    return text[:100].lstrip().startswith("{") and f'"{_MARK}"' in text[:100]


def read(text: str) -> TaughtBox:
    try:
        if (stored := json.loads(text))[_MARK] <= _FORMAT:
            return decode_box(stored["box"], b64decode(stored["pictures"]))
    except NONSENSE:
        raise InputError(CUT_OFF) from None
    raise InputError(NEWER)
