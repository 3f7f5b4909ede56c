"""The base game, in its two editions."""

from dataclasses import replace

from companion.colours import BASE_COLOURS
from companion.decider import Decider
from companion.deck import BASE_DECK
from companion.expansions.records import Box, LineLayout
from companion.messages import msg

KINGDOMINO = Box(
    name="kingdomino",
    title=msg("Kingdomino"),
    tag=msg("2nd ed."),
    summary=msg("The base game."),
    decks=(BASE_DECK,),
    colours=BASE_COLOURS,
)
FIRST_EDITION = replace(
    KINGDOMINO,
    tag=msg("1st ed."),
    lines={3: LineLayout(3)},
    tiebreaks=(Decider.LARGEST_TERRITORY, Decider.CROWNS),
)
