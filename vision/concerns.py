"""Doubts about a whole kingdom in a photo."""

from enum import Enum

from companion.messages import msg


class Concern(Enum):
    """A doubt about the kingdom as a whole. Its value says so in words."""

    UNFAMILIAR = msg("The reader does not know the art on these tiles. Enter the kingdom by hand.")
    TOWNS = msg("This kingdom has towns, so the game seems to be Queendomino.").about_rule(
        "queendomino"
    )
    NO_TOWNS = msg("These dominoes fit Kingdomino's box, so the game seems not to be Queendomino.")
    NO_CASTLE = msg("No castle was found.")
    NOT_IN_BOX = msg("These squares do not pair up into the dominoes of the box.")
    CUT_OFF = msg("The kingdom may go on beyond the edge of the photo.")
    COVERED = msg("Something lies on the kingdom or against it, and may cover a domino.")
    CROWDED = msg("The kingdom touches another or the draft line, so where it ends is a guess.")
    STRAY = msg(
        "A domino lies off the grid, or sticks out. Does this domino belong to the kingdom?"
    )
    EDGE = msg("A square may be missing at the kingdom's edge.")
    BROKEN = msg(
        "The kingdom comes out in pieces or out of line, so a domino may be in the wrong place."
    )
    OVERSIZE = msg("The kingdom comes out too large, so something beside it may have been counted.")
    TOKENS = msg("The tokens on this kingdom are not read, and one may hide its square.")
