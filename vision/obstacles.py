"""What can come between the reader and a square."""

from enum import StrEnum

from companion.messages import Message, msg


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

    @property
    def explanation(self) -> Message:
        return {
            Obstacle.HIDDEN: msg("It is hidden, so it is worked out from the other dominoes."),
            Obstacle.FIGURE: msg("A figure seems to stand on it."),
            Obstacle.BUILDING: msg("A building seems to lie on it."),
            Obstacle.UNFAMILIAR: msg("The reader does not know its picture."),
            Obstacle.GLARE: msg("Light is reflected in it."),
            Obstacle.TOKEN: msg("A token or a tile may lie on it. Say which square is beneath."),
        }[self]
