"""Queendomino: its dominoes, its queen and its score sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.boxes.challenges import is_bleak
from companion.boxes.queendomino.treasury import (
    LEDGER,
    PRINTED_POINTS,
    QUEENS_TOWER,
    TOWN,
    TRADE_POINTS,
    TRADES,
    Building,
    queen_host,
    treasury_of,
)
from companion.boxes.records import Box, Scored, TokenSet, Turn
from companion.messages import Message, msg
from companion.pieces.colours import Colour
from companion.pieces.deck import make_deck
from companion.pieces.terrains import BASE_TERRAINS
from companion.pieces.territories import Guest, Territory, ranked
from companion.score_row import ScoreRow

_TERRAINS = *BASE_TERRAINS, TOWN
_COINS_PER_POINT = 3
_QUEEN = Guest(msg("with the queen"), msg("Q"))

_FACES = """
    W0-W0 W0-W0 F0-F0 F0-F0 L0-L0 L0-L0 G0-G0 G0-G0 S0-S0 W1-F0 W1-L0 W1-G0
    W1-S0 W1-M0 F1-W0 F1-W0 F1-W0 F1-L0 F1-G0 L1-W0 L1-F0 L1-F0 L1-F0 G1-W0
    S1-W0 G2-W0 G2-F0 S2-W0 S2-F0 M2-W0 M2-W0 T0-F0 T0-L0 T0-L0 T0-G0 T0-G0
    T0-S0 F1-T0 L1-T0 L1-T0 G1-T0 S1-T0 M1-T0 M2-T0 M3-T0 T0-T0 T0-T0 T0-T0
"""
QUEENDOMINO_DECK = make_deck("queendomino", range(1, 49), _FACES, _TERRAINS, certain=False)

_ROW_TITLES = {
    "coins": msg("Coins"),
    "territory-buildings": msg("Territory buildings"),
    "towers": msg("Travelling castles × towers"),
    "knights": msg("Training camps × knights"),
    "fixed-values": msg("Fixed values"),
}


def _with_queen(scored: Scored) -> tuple[Territory, ...]:
    """Add the queen, as a crown, to her host's largest. Of equals, she spares a bleak one."""
    territories = scored.territories
    if not territories or queen_host([each.holdings for each in scored.table]) != scored.player:
        return territories
    seat = max(territories, key=lambda territory: (territory.size, not is_bleak(territory)))
    crowned = replace(seat, crowns=seat.crowns + 1, guest=_QUEEN)
    return ranked(crowned if territory is seat else territory for territory in territories)


def _holding_rows(scored: Scored) -> list[ScoreRow]:
    """The rows of the score sheet that are not terrain: coins, then the four for buildings."""
    holdings, territories = treasury_of(scored.table[scored.player].holdings), scored.territories
    owned, separate = Counter(holdings.buildings), Counter(each.terrain for each in territories)
    trades = sum(owned[building] * separate[terrain] for building, terrain in TRADES.items())
    points = {
        "coins": holdings.coins // _COINS_PER_POINT,
        "territory-buildings": TRADE_POINTS * trades,
        "towers": holdings.towers * owned[Building.TRAVELLING_CASTLE],
        "knights": holdings.knights * owned[Building.TRAINING_CAMP],
        "fixed-values": sum(PRINTED_POINTS.get(each, 0) for each in holdings.buildings),
    }
    return [ScoreRow(name, points[name], caption=title) for name, title in _ROW_TITLES.items()]


def _pad(scored: Scored) -> tuple[ScoreRow, ...]:
    """The twelve rows of the pad in the box, in its order."""
    coins, *buildings = _holding_rows(scored)
    lands = (
        ScoreRow.of_terrain(
            terrain, sum(t.points for t in scored.territories if t.terrain is terrain)
        )
        for terrain in _TERRAINS
    )
    return coins, *lands, *buildings


def _reminders(turn: Turn) -> Iterator[Message]:
    if turn.to_place:
        yield msg("After placing, you may tax, build, and bribe the dragon.")


_TOWERS = TokenSet(
    kinds=(QUEENS_TOWER,),
    title=QUEENS_TOWER.title,
    noun=msg("queen's towers"),
    icon="tower",
    how=msg("Tap the town square that it stands on. It counts as a crown there."),
    may_be_on=lambda _: False,  # They are entered among the buildings.
)
QUEENDOMINO = Box(
    name="queendomino",
    title=msg("Queendomino"),
    tag=msg("Queendomino"),
    summary=msg("Its own dominoes, with towns, buildings and coins."),
    decks=(QUEENDOMINO_DECK,),
    terrains=_TERRAINS,
    colours=(Colour.RED, Colour.ORANGE, Colour.PURPLE, Colour.WHITE),
    large_for=(2,),
    ledger=LEDGER,
    known_as=r"queen ?domino|qd",
    tokens=_TOWERS,
    setup=(msg("Each kingdom gets 7 coins and 1 knight. Put 6 buildings on sale."),),
    how_to_write=msg(
        "Below each kingdom, add lines such as 'coins: 11', 'knights: 2', 'towers: 1' and"
        " 'buildings: church, statue'. The queen's tower is T1."
    ),
    territories=_with_queen,
    score_rows=_holding_rows,
    pad=_pad,
    reminders=_reminders,
)
