"""Reads a kingdom's stored doubts: codes from format 4 on, and English sentences before that."""

from ui.state.table.board import SavedConcern
from vision import Concern, Obstacle

_CONCERNS_BEFORE_FORMAT_4 = {
    "The reader does not know the art on these tiles. Enter the kingdom by hand.": "UNFAMILIAR",
    "This kingdom has towns, so the game seems to be Queendomino.": "TOWNS",
    "These dominoes fit Kingdomino's box, so the game seems not to be Queendomino.": "NO_TOWNS",
    "No castle was found.": "NO_CASTLE",
    "These squares do not pair up into the dominoes of the box.": "NOT_IN_BOX",
    "The kingdom may go on beyond the edge of the photo.": "CUT_OFF",
    "Something beside the kingdom may cover a domino of it.": "COVERED",
    "Something lies on the kingdom or against it, and may cover a domino.": "COVERED",
    "The kingdom touches another, so where it ends is a guess.": "CROWDED",
    "The kingdom touches another or the draft line, so where it ends is a guess.": "CROWDED",
    "A domino sticks out of the kingdom. It may be a spare one that lies beside it.": "STRAY",
    "A square may be missing at the kingdom's edge.": "EDGE",
    "The kingdom comes out in pieces or out of line, so a domino may be in the wrong place.": (
        "BROKEN"
    ),
    "The kingdom comes out too large, so something beside it may have been counted.": "OVERSIZE",
}
_REASONS_BEFORE_FORMAT_4 = {
    "It is hidden, so it is worked out from the other dominoes.": "hidden",
    "A figure seems to stand on it.": "figure",
    "A building seems to lie on it.": "building",
    "The reader does not know its picture.": "unfamiliar",
    "Light is reflected in it.": "glare",
}


def decode_concern(stored: str) -> Concern | SavedConcern:
    """Read a concern. One that is not known still keeps its kingdom unsure."""
    code = _CONCERNS_BEFORE_FORMAT_4.get(stored, stored)
    return Concern.__members__.get(code, SavedConcern.UNSURE)


def decode_reason(stored: str) -> Obstacle:
    return Obstacle(_REASONS_BEFORE_FORMAT_4.get(stored, stored))
