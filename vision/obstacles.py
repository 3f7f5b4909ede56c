"""What can come between the reader and a square."""

from enum import StrEnum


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

    @property
    def explanation(self) -> str:
        return {
            Obstacle.HIDDEN: "It is hidden, so it is worked out from the other dominoes.",
            Obstacle.FIGURE: "A figure seems to stand on it.",
            Obstacle.BUILDING: "A building seems to lie on it.",
            Obstacle.UNFAMILIAR: "The reader does not know its picture.",
            Obstacle.GLARE: "Light is reflected in it.",
        }[self]
