"""Queendomino: its dominoes, its queen and its score sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.colours import Colour
from companion.deck import make_deck
from companion.errors import InputError
from companion.expansions.challenges import is_bleak
from companion.expansions.holdings import PRINTED_POINTS, TRADE_POINTS, TRADES, Building, Holdings
from companion.expansions.records import Box, Finished, Scored, TokenSet, Turn
from companion.kingdom import Kingdom
from companion.messages import Message, all_of, any_of, msg, plural
from companion.score_row import ScoreRow
from companion.squares import QUEENS_TOWER, Square, Terrain
from companion.territories import Territory, ranked

_COINS_PER_POINT = 3
_QUEENS_TOWERS = 3

_FACES = """
    W0-W0 W0-W0 F0-F0 F0-F0 L0-L0 L0-L0 G0-G0 G0-G0 S0-S0 W1-F0 W1-L0 W1-G0
    W1-S0 W1-M0 F1-W0 F1-W0 F1-W0 F1-L0 F1-G0 L1-W0 L1-F0 L1-F0 L1-F0 G1-W0
    S1-W0 G2-W0 G2-F0 S2-W0 S2-F0 M2-W0 M2-W0 T0-F0 T0-L0 T0-L0 T0-G0 T0-G0
    T0-S0 F1-T0 L1-T0 L1-T0 G1-T0 S1-T0 M1-T0 M2-T0 M3-T0 T0-T0 T0-T0 T0-T0
"""
QUEENDOMINO_DECK = make_deck("queendomino", range(1, 49), _FACES, certain=False)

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
    if not territories or queen_host(scored.holdings) != scored.player:
        return territories
    seat = max(territories, key=lambda territory: (territory.size, not is_bleak(territory)))
    crowned = replace(seat, crowns=seat.crowns + 1, queen=True)
    return ranked(crowned if territory is seat else territory for territory in territories)


def _holding_rows(scored: Scored) -> list[ScoreRow]:
    """The rows of the score sheet that are not terrain: coins, then the four for buildings."""
    holdings, territories = scored.holdings[scored.player] or Holdings(), scored.territories
    owned, separate = Counter(holdings.buildings), Counter(each.terrain for each in territories)
    trades = sum(owned[building] * separate[terrain] for building, terrain in TRADES.items())
    points = {
        "coins": holdings.coins // _COINS_PER_POINT,
        "territory-buildings": TRADE_POINTS * trades,
        "towers": holdings.towers * owned[Building.TRAVELLING_CASTLE],
        "knights": holdings.knights * owned[Building.TRAINING_CAMP],
        "fixed-values": sum(PRINTED_POINTS.get(each, 0) for each in holdings.buildings),
    }
    return [ScoreRow(name, points[name], title=title) for name, title in _ROW_TITLES.items()]


def _pad(scored: Scored) -> tuple[ScoreRow, ...]:
    """The twelve rows of the pad in the box, in its order."""
    coins, *buildings = _holding_rows(scored)
    lands = (
        ScoreRow(terrain.value, sum(t.points for t in scored.territories if t.terrain is terrain))
        for terrain in Terrain
    )
    return coins, *lands, *buildings


def possible_hosts(players: Sequence[Holdings | None]) -> list[int]:
    """Who may host the queen: whoever is said to, or else those with the most towers."""
    own = dict(enumerate(each or Holdings() for each in players))
    if said := [player for player, holdings in own.items() if holdings.queen]:
        if said[1:]:
            raise InputError(
                msg("there is only one queen, but more than one kingdom is said to host her")
            )
        return said
    most = max(holdings.towers for holdings in own.values())
    return [player for player, h in own.items() if h.towers == most > 0 and h.queen is None]


def queen_host(players: Sequence[Holdings | None]) -> int | None:
    """The player who hosts the queen, or None.

    She stays with whoever matched the most towers last, which a tie does not show.
    """
    hosts = possible_hosts(players)
    # Nor do the towers of one player alone, or of some.
    told = any(each and each.queen for each in players) or (len(players) > 1 and all(players))
    return hosts[0] if len(hosts) == 1 and told else None


def queen_is_undecided(players: Sequence[Holdings | None]) -> bool:
    """Whether somebody hosts the queen, but the towers do not tell who."""
    return bool(possible_hosts(players)) and queen_host(players) is None


def _missing(game: Finished) -> Iterator[Message]:
    if None in game.holdings:
        yield msg("coins")
    if queen_is_undecided(game.holdings):
        yield msg("the queen")


def _notes(game: Finished) -> Iterator[Message]:
    """What is missing, or cannot be so. The game is scored as given all the same."""
    names, kingdoms, players = game.names, game.kingdoms, game.holdings
    if missing := [name for name, own in zip(names, players, strict=True) if own is None]:
        yield msg("No coins or buildings are given for {names}.", names=all_of(missing))
    yield from _queen_notes(names, players)
    for name, kingdom, own in zip(names, kingdoms, players, strict=True):
        if own:
            yield from _building_notes(name, kingdom, own)
    yield from _surplus_notes(kingdoms, [own for own in players if own], game.boxes)


def _queen_notes(names: Sequence[str], players: Sequence[Holdings | None]) -> Iterator[Message]:
    host, towers = queen_host(players), [own.towers if own else 0 for own in players]
    if queen_is_undecided(players):
        yield msg(
            "The queen is not counted: she may be with {rivals}, so say who hosts her.",
            rivals=any_of(names[player] for player in possible_hosts(players)),
        )
    elif host is None and max(towers) and len(players) > 1:
        yield msg("There are towers, but nobody is said to host the queen.")
    elif host is not None and towers[host] < max(towers):
        yield msg(
            "{name} is said to host the queen, but does not have the most towers.", name=names[host]
        )


def _building_notes(name: str, kingdom: Kingdom, own: Holdings) -> Iterator[Message]:
    if len(own.buildings) > (sites := free_sites(kingdom)):
        yield plural(
            "{name} has {count} building, but {sites} to put them on.",
            "{name} has {count} buildings, but {sites} to put them on.",
            len(own.buildings),
            name=name,
            sites=n_town_squares(sites),
        )
    # These buildings come with a piece, so a count of none must be an oversight.
    if Building.TRAVELLING_CASTLE in own.buildings and not own.towers:
        yield msg("{name} has a travelling castle, but no towers are given.", name=name)
    if Building.GUARD_TOWER in own.buildings and not own.towers:
        yield msg("{name} has a guard tower, but no towers are given.", name=name)
    if Building.TRAINING_CAMP in own.buildings and not own.knights:
        yield msg("{name} has a training camp, but no knights are given.", name=name)


def n_town_squares(count: int) -> Message:
    return plural("{count} town square", "{count} town squares", count)


def free_sites(kingdom: Kingdom) -> int:
    """How many town squares have nothing on them."""
    return sum(square == Square(Terrain.TOWN) for square in kingdom.squares.values())


def queens_towers(kingdom: Kingdom) -> int:
    return sum(s.crowns for s in kingdom.squares.values() if s.terrain is Terrain.TOWN)


def _surplus_notes(
    kingdoms: Sequence[Kingdom], players: Sequence[Holdings], boxes: int
) -> Iterator[Message]:
    built = Counter(building for own in players for building in own.buildings)
    counts = [(each.caption, built[each], each.copies) for each in Building]
    counts.append((QUEENS_TOWER.title, sum(map(queens_towers, kingdoms)), _QUEENS_TOWERS))
    for name, count, copies in counts:
        if count > copies * boxes:
            yield msg(
                "{building} is built {count} times, but the game has only {held}.",
                building=name,
                count=count,
                held=copies * boxes,
            )


def _reminders(turn: Turn) -> Iterator[Message]:
    if turn.to_place:
        yield msg("After placing, you may tax, build, and bribe the dragon.")


TOWER_TOKENS = TokenSet(
    kinds=(QUEENS_TOWER,),
    title=QUEENS_TOWER.title,
    noun=msg("queen's towers"),
    icon="tower",
    how=msg("Tap the town square that it stands on. It counts as a crown there."),
)
QUEENDOMINO = Box(
    name="queendomino",
    title=msg("Queendomino"),
    tag=msg("Queendomino"),
    summary=msg("Its own dominoes, with towns, buildings and coins."),
    decks=(QUEENDOMINO_DECK,),
    colours=(Colour.RED, Colour.ORANGE, Colour.PURPLE, Colour.WHITE),
    large_for=(2,),
    has_holdings=True,
    tokens=TOWER_TOKENS,
    setup=(msg("Each kingdom gets 7 coins and 1 knight. Put 6 buildings on sale."),),
    how_to_write=msg(
        "Below each kingdom, add lines such as 'coins: 11', 'knights: 2', 'towers: 1' and"
        " 'buildings: church, statue'. The queen's tower is T1."
    ),
    territories=_with_queen,
    score_rows=_holding_rows,
    pad=_pad,
    missing=_missing,
    notes=_notes,
    reminders=_reminders,
)
