"""The resources of Origins, and the totems that go to whoever has the most of a kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.boxes.ledger import Hand, Holdings, Item, Ledger, Pile, Tie
from companion.boxes.origins.land import FIRES, GRASSLAND, JUNGLE, LAKE, QUARRY
from companion.boxes.records import Scored
from companion.errors import InputError
from companion.messages import Message, msg, n_points, plural
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.squares import Square, Token
from companion.pieces.terrains import Terrain
from companion.score_row import ScoreRow

RESOURCE = Token(
    "natural-resource",
    mark="*",
    title=msg("Resource"),
    noun=plural("a resource", "{count} resources", 1),
    explanation=msg("A mammoth, a fish, a mushroom or a flint, as its square has it."),
    terrains=(GRASSLAND, LAKE, JUNGLE, QUARRY),
)


@dataclass(frozen=True)
class _Totem:
    name: str
    terrain: Terrain
    points: int
    title: Message
    resources: Message

    @property
    def explanation(self) -> Message:
        return msg(
            "{points} for the most {resources}.",
            points=n_points(self.points),
            resources=self.resources,
        )

    @property
    def item(self) -> Item:
        picture = self.points, Square(self.terrain, tokens=(RESOURCE,))
        return Item(self.name, self.title, self.explanation, picture)

    def cells_in(self, kingdom: Kingdom) -> list[Cell]:
        """Where its resources lie."""
        with_one = (c for c, square in kingdom.with_tokens.items() if RESOURCE in square.tokens)
        return [cell for cell in with_one if kingdom.squares[cell].terrain is self.terrain]

    def leaders(self, table: Sequence[Hand]) -> list[int]:
        counts = [len(self.cells_in(hand.kingdom)) for hand in table]
        return [player for player, count in enumerate(counts) if count == max(counts)]

    def is_won_outright(self, table: Sequence[Hand]) -> bool:
        first, *others = self.leaders(table)
        return not others and bool(self.cells_in(table[first].kingdom))

    def holder(self, table: Sequence[Hand]) -> int | None:
        """Whoever has strictly the most or, in a tie, is said to hold it."""
        said = [at for at, hand in enumerate(table) if self.name in _claimed(hand.holdings)]
        if said[1:]:
            cause = msg("{totem}: only one kingdom can have it, but several do", totem=self.title)
            raise InputError(cause)
        leaders = self.leaders(table)
        if self.is_won_outright(table):
            return leaders[0]
        return next((player for player in said if player in leaders), None)


TOTEMS = (
    _Totem("mammoth", GRASSLAND, 3, msg("Mammoth totem"), msg("mammoths")),
    _Totem("fish", LAKE, 4, msg("Fish totem"), msg("fish tokens")),
    _Totem("mushroom", JUNGLE, 5, msg("Mushroom totem"), msg("mushrooms")),
    _Totem("flint", QUARRY, 6, msg("Flint totem"), msg("flints")),
)


@dataclass(frozen=True, kw_only=True)
class Totems(Holdings):
    totems: tuple[str, ...] = ()
    """Those that the player is said to hold. That counts only where a majority is tied."""


def score_rows(scored: Scored) -> Iterator[ScoreRow]:
    cells = sorted(cell for totem in TOTEMS for cell in totem.cells_in(scored.kingdom))
    yield ScoreRow(
        "resources",
        len(cells),
        tuple((cell,) for cell in cells),
        caption=msg("Resources"),
        explanation=msg("1 point for each."),
        token=RESOURCE,
    )
    for totem in TOTEMS:
        if totem.holder(scored.table) == scored.player:
            yield ScoreRow(f"{totem.name}-totem", totem.points, caption=totem.title)


def _claimed(holdings: Holdings | None) -> tuple[str, ...]:
    return holdings.totems if isinstance(holdings, Totems) else ()


def _with_totem(name: str, holdings: Holdings | None) -> Totems:
    return Totems(totems=_PILE.in_order({*_claimed(holdings), name}))


def _without_totem(name: str, holdings: Holdings) -> Holdings:
    if name not in (claimed := _claimed(holdings)):
        return holdings
    return Totems(totems=tuple(each for each in claimed if each != name))


def _foregone(table: Sequence[Hand], player: int) -> dict[str, bool]:
    return {
        totem.name: player in totem.leaders(table)
        for totem in TOTEMS
        if totem.is_won_outright(table) or player not in totem.leaders(table)
    }


def _ties(table: Sequence[Hand]) -> Iterator[Tie]:
    for totem in (each for each in TOTEMS if len(table) > 1 and each.holder(table) is None):
        leaders = totem.leaders(table)
        is_none_left = not totem.cells_in(table[leaders[0]].kingdom)
        # A totem stays with its holder even if a fire has destroyed the last of its resources.
        if not is_none_left or any(_has_burnt(totem, hand.kingdom) for hand in table):
            yield Tie(
                name=totem.name,
                question=_who_holds(totem, is_none_left=is_none_left),
                players=leaders,
                may_be_nobodys=is_none_left,
                award=partial(_with_totem, totem.name),
                withdraw=partial(_without_totem, totem.name),
                written=f"totems: {totem.name}",
            )


def _who_holds(totem: _Totem, *, is_none_left: bool) -> Message:
    title, resources = totem.title, totem.resources
    if is_none_left:
        return msg(
            "{totem}: does anyone still hold it? No {resources} are left.",
            totem=title,
            resources=resources,
        )
    return msg(
        "{totem}: who holds it? It is a tie for the most {resources}.",
        totem=title,
        resources=resources,
    )


def _has_burnt(totem: _Totem, kingdom: Kingdom) -> bool:
    squares = (each for each in kingdom.with_tokens.values() if each.terrain is totem.terrain)
    return any(token in FIRES for square in squares for token in square.tokens)


def _oddities(name: str, table: Sequence[Hand], player: int, _boxes: int) -> Iterator[Message]:
    for totem in TOTEMS:
        if totem.name in _claimed(table[player].holdings) and totem.holder(table) != player:
            yield msg(
                "{totem}: {name} does not get it, since another player has more {resources}.",
                totem=totem.title,
                name=name,
                resources=totem.resources,
            )


_PILE = Pile(
    "totems",
    msg("Totems"),
    tuple(totem.item for totem in TOTEMS),
    advice=lambda _: msg("A totem goes to the most resources by itself. Tap one only in a tie."),
    is_shared=True,
    foregone=_foregone,
)
LEDGER = Ledger(
    blank=Totems(),
    inputs=(_PILE,),
    title=msg("Totems"),
    noun=msg("totems"),
    icon="flag",
    oddities=_oddities,
    ties=_ties,
)
