"""The report of a misread kingdom: a zip file with the photo, the reading and the right answer."""

import json
from dataclasses import dataclass
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from companion import InputError, Kingdom, Rules
from companion.history.files.documents import rows_of
from companion.messages import msg
from companion.storage import codec

SUFFIX = ".zip"

_PHOTO, _FACTS = "photo.jpg", "report.json"


@dataclass(frozen=True)
class Misread:
    jpeg: bytes
    """Made afresh from the pixels, so it has neither the place nor the time of the photo."""
    rules: Rules
    corners: tuple[tuple[float, float], ...]
    """Of the kingdom as it was read. Each is right and down, from 0 to 1 across the photo."""
    read: Kingdom
    right: Kingdom

    def write(self, file: BinaryIO) -> None:
        facts = {
            "rules": codec.encode_rules(self.rules),
            "corners": self.corners,
            "read": rows_of(self.read),
            "right": rows_of(self.right),
        }
        with ZipFile(file, "w") as archive:
            archive.writestr(_PHOTO, self.jpeg)
            archive.writestr(_FACTS, json.dumps(facts, indent=1))

    @classmethod
    def load(cls, file: BinaryIO) -> "Misread":
        try:
            with ZipFile(file) as archive:
                jpeg, facts = archive.read(_PHOTO), json.loads(archive.read(_FACTS))
            read, right = (codec.decode_kingdom("\n".join(facts[key])) for key in ("read", "right"))
            corners = tuple((float(x), float(y)) for x, y in facts["corners"])
            return cls(jpeg, codec.decode_rules(facts["rules"]), corners, read, right)
        except (BadZipFile, *codec.NONSENSE):
            raise InputError(msg("this is no report of a misread")) from None
