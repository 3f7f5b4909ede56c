"""The base game, in its two editions."""

from dataclasses import replace

from companion.boxes.records import Box, LineLayout
from companion.decider import Decider
from companion.messages import msg
from companion.pieces.colours import BASE_COLOURS
from companion.pieces.deck import BASE_DECK

_SECOND_EDITION = Box(
    name="kingdomino",
    title=msg("Kingdomino"),
    tag=msg("2nd ed."),
    summary=msg("The base game."),
    decks=(BASE_DECK,),
    colours=BASE_COLOURS,
    is_coached=True,
)
_FIRST_EDITION = replace(
    _SECOND_EDITION,
    tag=msg("1st ed."),
    lines={3: LineLayout(3)},
    tiebreaks=(Decider.LARGEST_TERRITORY, Decider.CROWNS),
)


KINGDOMINO = replace(_SECOND_EDITION, first_edition=_FIRST_EDITION)
