"""Royal Wedding: both boxes at once, by the rules of Queendomino."""

from collections.abc import Iterator
from dataclasses import replace

from companion.boxes.kingdomino import KINGDOMINO
from companion.boxes.queendomino.box import QUEENDOMINO
from companion.boxes.records import LineLayout, Turn
from companion.messages import Message, msg

_IN_TURN = QUEENDOMINO, KINGDOMINO


def _reminders(turn: Turn) -> Iterator[Message]:
    if turn.lays_out_a_line:
        box = _IN_TURN[(turn.round - 1) % len(_IN_TURN)]
        yield msg("This round's line comes from the {box} box.", box=box.title)
    yield from QUEENDOMINO.reminders(turn)


ROYAL_WEDDING = replace(
    QUEENDOMINO,
    name="royal_wedding",
    title=msg("Royal Wedding"),
    tag=msg("Royal Wedding"),
    summary=msg("Kingdomino and Queendomino together, for 3 to 8 players or for teams."),
    known_as=r"royal wedding|konigliche hochzeit|mariage royal|boda real",
    includes=(QUEENDOMINO,),
    decks=tuple(deck for box in _IN_TURN for deck in box.decks),
    colours=(*KINGDOMINO.colours, *QUEENDOMINO.colours),
    fewest_players=3,
    large_for=range(1, 5),  # One or two kingdoms are scored too, as part of a table.
    teams_for=(6, 8),
    lines=dict.fromkeys(range(5, 9), LineLayout(8)),
    takes_add_ons=False,
    setup=(msg("The lines come from each box in turn, Queendomino first."), *QUEENDOMINO.setup),
    reminders=_reminders,
)
