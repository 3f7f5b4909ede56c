"""What a Queendomino player owns besides the kingdom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from companion.boxes.ledger import Claim, Count, Emblem, Hand, Holdings, Item, Ledger, Pile, Tie
from companion.errors import InputError
from companion.messages import Message, about, msg, n_points, plural
from companion.pieces.squares import Square, Token
from companion.pieces.terrains import Terrain

TOWN = Terrain(
    "town",
    noun=msg("town"),
    caption=msg("Towns"),
    touches_none=msg("This town touches no other town."),
    colour="#eb8f6c",
    has_crowns=False,
)
QUEENS_TOWER = Token(
    "queens-tower",
    mark="",
    title=msg("Queen's tower"),
    noun=plural("the queen's tower", "{count} queen's towers", 1),
    explanation=msg("It counts as a crown on its town square."),
    crowns=1,
    terrains=(TOWN,),
    copies=3,
)


class Building(StrEnum):
    """A building, other than the queen's tower: that is a token on its town square."""

    BAKERY = "bakery"
    SAWMILL = "sawmill"
    FISHMONGER = "fishmonger"
    WEAVING_SHOP = "weaving-shop"
    MAGIC_SCHOOL = "magic-school"
    FOUNDRY = "foundry"
    CHURCH = "church"
    TRAVELLING_CASTLE = "travelling-castle"
    TRAINING_CAMP = "training-camp"
    STATUE = "statue"
    SMALL_TAVERN = "small-tavern"
    GUARD_TOWER = "guard-tower"
    BIG_TAVERN = "big-tavern"
    FORTIFIED_CASTLE = "fortified-castle"
    SAFE = "safe"

    @property
    def caption(self) -> Message:
        return _CAPTIONS[self]

    @property
    def copies(self) -> int:
        return {Building.STATUE: 3, Building.BIG_TAVERN: 1, Building.FORTIFIED_CASTLE: 1}.get(
            self, 2
        )

    @property
    def explanation(self) -> Message:
        if self in TRADES:
            return msg(
                "{points} per {terrain} territory", points=TRADE_POINTS, terrain=TRADES[self]
            )
        if self in PRINTED_POINTS:
            return n_points(PRINTED_POINTS[self])
        return msg("1 per tower") if self is Building.TRAVELLING_CASTLE else msg("1 per knight")

    @property
    def picture(self) -> tuple[Emblem, ...]:
        if self in TRADES:
            return TRADE_POINTS, "×", Square(TRADES[self])
        if self in PRINTED_POINTS:
            return PRINTED_POINTS[self], *_BESIDE_THE_POINTS.get(self, ())
        return 1, "×", "tower" if self is Building.TRAVELLING_CASTLE else "knight"


_CAPTIONS = {
    Building.BAKERY: msg("Bakery"),
    Building.SAWMILL: msg("Sawmill"),
    Building.FISHMONGER: msg("Fishmonger"),
    Building.WEAVING_SHOP: msg("Weaving shop"),
    Building.MAGIC_SCHOOL: msg("Magic school"),
    Building.FOUNDRY: msg("Foundry"),
    Building.CHURCH: msg("Church"),
    Building.TRAVELLING_CASTLE: msg("Travelling castle"),
    Building.TRAINING_CAMP: msg("Training camp"),
    Building.STATUE: msg("Statue"),
    Building.SMALL_TAVERN: msg("Small tavern"),
    Building.GUARD_TOWER: msg("Guard tower"),
    Building.BIG_TAVERN: msg("Big tavern"),
    Building.FORTIFIED_CASTLE: msg("Fortified castle"),
    Building.SAFE: msg("Safe"),
}

TRADE_POINTS = 2
TRADES = {
    Building.BAKERY: Terrain.WHEAT,
    Building.SAWMILL: Terrain.FOREST,
    Building.FISHMONGER: Terrain.LAKE,
    Building.WEAVING_SHOP: Terrain.GRASSLAND,
    Building.MAGIC_SCHOOL: Terrain.SWAMP,
    Building.FOUNDRY: Terrain.MINE,
    Building.CHURCH: TOWN,
}
"""Each pays for every separate territory of its terrain."""
PRINTED_POINTS = {
    Building.STATUE: 5,
    Building.SMALL_TAVERN: 3,
    Building.GUARD_TOWER: 3,
    Building.BIG_TAVERN: 2,
    Building.FORTIFIED_CASTLE: 2,
    Building.SAFE: 2,
}
_BESIDE_THE_POINTS = {
    Building.SMALL_TAVERN: ["knight"] * 2,
    Building.BIG_TAVERN: ["knight"] * 3,
    Building.GUARD_TOWER: ["tower"] * 2,
    Building.SAFE: ["coins"],
}
"""What else these tiles show, which tells apart those with the same points."""
_SPELLINGS = {Building.TRAVELLING_CASTLE: ("traveling-castle",)}


@dataclass(frozen=True, kw_only=True)
class Treasury(Holdings):
    """What a Queendomino player has apart from the kingdom."""

    coins: int = 0
    """Their value, not their number."""
    knights: int = 0
    """Placed or not."""
    towers: int = 0
    buildings: tuple[Building, ...] = ()
    queen: bool | None = None
    """Whether this player hosts her. None leaves it to be told from the towers."""

    def __post_init__(self) -> None:
        ordered = sorted(map(Building, self.buildings), key=list(Building).index)
        object.__setattr__(self, "buildings", tuple(ordered))


def treasury_of(holdings: Holdings | None) -> Treasury:
    return holdings if isinstance(holdings, Treasury) else Treasury()


def _possible_hosts(players: Sequence[Holdings | None]) -> list[int]:
    """Who may host the queen: whoever is said to, or else those with the most towers."""
    own = dict(enumerate(map(treasury_of, players)))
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
    hosts = _possible_hosts(players)
    # Nor do the towers of one player alone, or of some.
    told = any(treasury_of(each).queen for each in players) or (len(players) > 1 and all(players))
    return hosts[0] if len(hosts) == 1 and told else None


def _oddities(name: str, table: Sequence[Hand], player: int, boxes: int) -> Iterator[Message]:
    everyone = [treasury_of(each.holdings) for each in table]
    own = everyone[player]
    built, sites = _built_and_sites(table[player])
    if built > sites:
        yield plural(
            "{name} has {count} building, but {sites} to put them on.",
            "{name} has {count} buildings, but {sites} to put them on.",
            built,
            name=name,
            sites=_n_town_squares(sites),
        )
    # These buildings come with a piece, so a count of none must be an oversight.
    if Building.TRAVELLING_CASTLE in own.buildings and not own.towers:
        yield msg("{name} has a travelling castle, but no towers are given.", name=name)
    if Building.GUARD_TOWER in own.buildings and not own.towers:
        yield msg("{name} has a guard tower, but no towers are given.", name=name)
    if Building.TRAINING_CAMP in own.buildings and not own.knights:
        yield msg("{name} has a training camp, but no knights are given.", name=name)
    if own.queen and own.towers < max(each.towers for each in everyone):
        yield msg("{name} is said to host the queen, but does not have the most towers.", name=name)
    for building in dict.fromkeys(own.buildings):
        count = sum(each.buildings.count(building) for each in everyone)
        if count > building.copies * boxes:
            too_many = msg(
                "{building} is built {count} times, but the game has only {held}.",
                building=building.caption,
                count=count,
                held=building.copies * boxes,
            )
            yield about(name, too_many)


def _ties(table: Sequence[Hand]) -> Iterator[Tie]:
    given = [treasury_of(each.holdings) for each in table if each.holdings]
    most = max((own.towers for own in given), default=0)
    if len(given) == len(table) and most and queen_host(given) is None:
        hosts = _possible_hosts(given)
        yield Tie(
            name="queen",
            question=msg("Who hosts the queen?"),
            players=hosts or [at for at, own in enumerate(given) if own.towers == most],
            may_be_nobodys=len(hosts) < 2,  # Her host may be a player whose kingdom is not here.
            award=lambda own: replace(treasury_of(own), queen=True),
            written="queen: yes",
        )


def _about_sites(hand: Hand) -> Message:
    built, sites = _built_and_sites(hand)
    return msg(
        "{count} on {sites}. Another tap adds a copy, or takes them off.",
        count=built,
        sites=_n_town_squares(sites),
    )


def _n_town_squares(count: int) -> Message:
    return plural("{count} town square", "{count} town squares", count)


def _built_and_sites(hand: Hand) -> tuple[int, int]:
    """Count the buildings, queen's towers included, and the town squares that can take one."""
    squares = hand.kingdom.squares.values()
    towers = sum(QUEENS_TOWER in square.tokens for square in squares)
    free = sum(square == Square(TOWN) for square in squares)
    return len(treasury_of(hand.holdings).buildings) + towers, free + towers


_BUILDINGS = tuple(
    Item(each, each.caption, each.explanation, each.picture, each.copies, _SPELLINGS.get(each, ()))
    for each in Building
)
LEDGER = Ledger(
    blank=Treasury(),
    inputs=(
        Count("coins", msg("Coins"), steps=(3, 9)),
        Count("knights", msg("Knights")),
        Count("towers", msg("Towers")),
        Claim(
            "queen",
            msg("Hosts the queen"),
            msg("She goes to the most towers by herself."),
            queen_host,
        ),
        Pile("buildings", msg("Buildings"), _BUILDINGS, advice=_about_sites, token=QUEENS_TOWER),
    ),
    title=msg("Coins and buildings"),
    noun=msg("coins, knights, towers and buildings"),
    icon="coins",
    ask=lambda name: msg("Which coins and buildings does {name} have?", name=name),
    oddities=_oddities,
    ties=_ties,
)
