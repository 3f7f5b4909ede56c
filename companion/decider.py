"""What can decide a game."""

from enum import StrEnum


class Decider(StrEnum):
    """What put the winner ahead of the runner-up."""

    POINTS = "points"
    LARGEST_TERRITORY = "largest-territory"
    CROWNS = "crowns"
    SHARED = "shared"
