"""Why a photo leaves a doubt about a kingdom, or about one of its squares."""

from enum import Enum, StrEnum

from companion.boxes.catalogue import KNOWN_BY_SIGHT
from companion.messages import Message, msg

_, _WITH_TOWNS = KNOWN_BY_SIGHT


class Concern(Enum):
    """A doubt about the kingdom as a whole. Its value says so in words."""

    UNFAMILIAR = msg(
        "The app does not know the pictures on these dominoes."
        " Teach it your box, or enter the kingdom by hand."
    )
    TOWNS = msg(
        "This kingdom has towns, so the game seems to be {game}.", game=_WITH_TOWNS.title
    ).about_rule(_WITH_TOWNS.name)
    NO_TOWNS = msg(
        "These dominoes fit Kingdomino's box, so the game seems not to be {game}.",
        game=_WITH_TOWNS.title,
    )
    NO_CASTLE = msg("No castle was found.")
    NOT_IN_BOX = msg("These squares do not pair up into the dominoes of the box.")
    CUT_OFF = msg("The kingdom may go on beyond the edge of the photo.")
    COVERED = msg("Something lies on the kingdom or against it, and may cover a domino.")
    CROWDED = msg("The kingdom touches other dominoes, so it is not clear where it ends.")
    STRAY = msg(
        "A domino lies off the grid, or sticks out. Does this domino belong to the kingdom?"
    )
    EDGE = msg("A square may be missing at the kingdom's edge.")
    BROKEN = msg(
        "The kingdom comes out in pieces or out of line, so a domino may be in the wrong place."
    )
    OVERSIZE = msg("The kingdom comes out too large, so something beside it may have been counted.")
    TOKENS = msg("The tokens on this kingdom are not read, and one may hide its square.")
    OVERDRAWN = msg("Together, the kingdoms in the photo have dominoes that one box does not hold.")
    UNSURE = msg("The photo was not read with certainty.")


class Obstacle(StrEnum):
    """Why a square is doubtful, apart from looking like another."""

    HIDDEN = "hidden"
    """Half of it or more is behind a castle, a hand or a cup."""
    FIGURE = "figure"
    """A king, a giant, a knight or a tower stands on it."""
    BUILDING = "building"
    UNFAMILIAR = "unfamiliar"
    """Its picture is from no printing that the reader knows."""
    GLARE = "glare"
    TOKEN = "token"
    """In a game with flat tokens, it does not look quite like a bare square."""
    DIFFERENT = "different"
    """The same, for a square whose face is certain all the same."""

    @property
    def explanation(self) -> Message:
        return {
            Obstacle.HIDDEN: msg("It is hidden, so it is worked out from the other dominoes."),
            Obstacle.FIGURE: msg("A figure seems to stand on it."),
            Obstacle.BUILDING: msg("A building seems to lie on it."),
            Obstacle.UNFAMILIAR: msg("The app does not know its picture."),
            Obstacle.GLARE: msg("Light is reflected in it."),
            Obstacle.TOKEN: msg("A token or a tile may lie on it. Say which square is beneath."),
            Obstacle.DIFFERENT: msg("It differs from its picture, so a token may lie on it."),
        }[self]
