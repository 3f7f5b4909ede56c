"""The players' colours."""

from enum import StrEnum

from companion.messages import Message, msg


class Colour(StrEnum):
    """The colour of a player's castle and kings."""

    BLUE = "blue"
    GREEN = "green"
    PINK = "pink"
    YELLOW = "yellow"
    BROWN = "brown"
    RED = "red"
    ORANGE = "orange"
    PURPLE = "purple"
    WHITE = "white"
    BLACK = "black"

    @property
    def noun(self) -> Message:
        return _COLOUR_NOUNS[self]


_COLOUR_NOUNS = {
    Colour.BLUE: msg("blue"),
    Colour.GREEN: msg("green"),
    Colour.PINK: msg("pink"),
    Colour.YELLOW: msg("yellow"),
    Colour.BROWN: msg("brown"),
    Colour.RED: msg("red"),
    Colour.ORANGE: msg("orange"),
    Colour.PURPLE: msg("purple"),
    Colour.WHITE: msg("white"),
    Colour.BLACK: msg("black"),
}

BASE_COLOURS = Colour.BLUE, Colour.GREEN, Colour.PINK, Colour.YELLOW
