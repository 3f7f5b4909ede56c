"""All that a player can know at their turn, and which dominoes are still in the box."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from companion.coach.bits import BitKingdom, Spot, grid_of
from companion.coach.value.space import hastily_placed
from companion.draft.supply import Supply
from companion.draft.watching.layouts import (
    Arrangement,
    halves_of,
    kingdom_of,
    layout_of,
    layout_with_tokens,
)
from companion.errors import InputError
from companion.messages import Message, msg
from companion.pieces.colours import Colour
from companion.pieces.deck import Deck, Domino, Halves
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Square, square_name
from companion.rules.rules import Rules
from companion.search.cuts import domino_sets
from companion.search.sharing import share_box
from companion.search.stock import Stock


@dataclass(frozen=True)
class Builder:
    """A player, as far as they are known."""

    name: str | None = None
    colour: Colour | None = None
    kingdom: Kingdom | None = None
    placed: Sequence[Domino] = ()
    """The dominoes that are known to be behind them. They stand in for an unseen kingdom."""

    @property
    def dominoes(self) -> int:
        """How many their kingdom is seen to hold."""
        return len(self.kingdom.squares) // 2 if self.kingdom else 0

    def as_bits(self, rules: Rules) -> BitKingdom:
        """Their kingdom, or one that they may have made of their dominoes."""
        if self.kingdom:
            return BitKingdom.of(self.kingdom, rules.side)
        supposed = BitKingdom.bare(rules.side)
        for domino in self.placed:
            supposed = hastily_placed(supposed, domino.halves, rules)
        return supposed


class Move(NamedTuple):
    """All that a player does in one turn."""

    spot: Spot | None = None
    """None for a discard, or without a domino."""
    slot: int | None = None
    """The index of the pick in the line."""


class Waiting(NamedTuple):
    """A king that has yet to move in this round."""

    player: int
    domino: Domino | None = None


@dataclass(frozen=True)
class Situation:
    """A player is known by their index in `builders`, and a slot by its index in `line`."""

    rules: Rules
    """With a size."""
    builders: tuple[Builder, ...]
    player: int
    domino: Domino | None
    """To place now."""
    line: tuple[Domino, ...]
    """The new line from its lowest number on, if it is known."""
    owners: Mapping[int, int]
    """The player on each slot that is taken."""
    later: tuple[Waiting, ...]
    unseen: tuple[Domino, ...]
    left: int = 0
    """How many dominoes the player will get besides those in hand and on the line."""
    notes: tuple[Message, ...] = ()
    forced_slot: int | None = None
    """The only one that the rules leave this player, although others are free."""

    @property
    def own(self) -> Builder:
        return self.builders[self.player]

    @property
    def kings_each(self) -> int:
        return 2 if len(self.builders) == 2 else 1

    @property
    def free_slots(self) -> list[int]:
        return [slot for slot in range(len(self.line)) if slot not in self.owners]

    @property
    def pickable_slots(self) -> list[int]:
        return self.free_slots if self.forced_slot is None else [self.forced_slot]

    @property
    def kings(self) -> list[int]:
        """Whose kings have yet to pick, in turn."""
        return [self.player, *(king.player for king in self.later)][: len(self.free_slots)]

    def coming_to(self, player: int, owners: Mapping[int, int]) -> list[Halves]:
        """The dominoes that a player's later kings hold, and then those of their slots."""
        held = [king.domino for king in self.later if king.player == player and king.domino]
        picked = [self.line[slot] for slot in sorted(owners) if owners[slot] == player]
        return [domino.halves for domino in (*held, *picked)]

    def left_for(self, player: int) -> int:
        """How many dominoes a player has coming, apart from the one to be placed now."""
        return self.left + len(self.coming_to(player, self.owners)) + self.kings.count(player)

    def laid(self, move: Move) -> Arrangement:
        """The squares that a move adds to the player's kingdom."""
        if not self.domino or not move.spot:
            return {}
        return grid_of(self.rules.side).laid(self.domino.halves, move.spot)

    def thrown(self, move: Move) -> Arrangement:
        """The square on which the move's token lands, if it throws one."""
        if not (self.domino and move.spot and (kingdom := self.own.kingdom)):
            return {}
        return grid_of(self.rules.side).thrown(layout_of(kingdom), self.domino.halves, move.spot)

    def kingdom_after(self, move: Move) -> Kingdom | None:
        """The player's, if it is known."""
        if not (before := self.own.kingdom):
            return None
        return kingdom_of({**layout_with_tokens(before), **self.laid(move), **self.thrown(move)})

    @cached_property
    def spots(self) -> list[Spot]:
        """Every legal place for the domino in hand."""
        return sorted(self.own.as_bits(self.rules).spots(self.domino.halves)) if self.domino else []

    def after_having(self, dominoes: int) -> "Situation":
        """The same for a player who has placed or discarded so many."""
        known = len(self.coming_to(self.player, self.owners)) + self.kings.count(self.player)
        left = self.rules.dominoes_each - dominoes - bool(self.domino) - known
        return replace(self, left=max(left, 0))


def unseen(
    deck: Deck, in_play: Sequence[Domino], gone: Sequence[Domino], kingdoms: Sequence[Kingdom]
) -> tuple[Domino, ...]:
    """Those in play are in no kingdom yet. Those that are gone may be, or were discarded."""
    supply = Supply(deck).without(in_play)
    left = supply.without(gone).left
    built = Counter(own.as_printed for kingdom in kingdoms for own in kingdom.squares.values())
    if not built - halves_of(gone):
        return tuple(left)
    if surplus := built - halves_of(supply.left):
        raise InputError(
            msg(
                "the kingdoms and the dominoes in play have more squares of {square} than the box",
                square=square_name(next(iter(surplus))),
            )
        )
    if (designs := _designs_in(kingdoms, tuple(supply.left))) is None:
        if _designs_in(kingdoms, deck) is not None:
            raise InputError(msg("a domino that is given as in play lies in a kingdom already"))
        return tuple(left)  # A kingdom breaks a rule, so it cannot tell.
    for design in (designs - Counter(domino.design for domino in gone)).elements():
        left.remove(next(domino for domino in left if domino.design == design))
    return tuple(left)


def _designs_in(kingdoms: Sequence[Kingdom], deck: Deck) -> Counter[frozenset[Square]] | None:
    """Those of one way to make all the kingdoms from a deck, if there is any."""
    stock = Stock(deck)
    options = {at: domino_sets(kingdom, stock) for at, kingdom in enumerate(kingdoms)}
    if not all(options.values()) or (shares := share_box(options, stock)) is None:
        return None
    designs = (alike[0].design for alike in stock.copies.values())
    return Counter(dict(zip(designs, stock.counts(sum(shares.values())), strict=True)))
