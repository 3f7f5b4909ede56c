"""All that a player can know at their turn. The order of the stack is no part of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.colours import Colour
from companion.deck import Domino, Halves
from companion.kingdom import Kingdom
from companion.messages import Message
from companion.rules import Rules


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

    @property
    def own(self) -> Builder:
        return self.builders[self.player]

    @property
    def free_slots(self) -> list[int]:
        return [slot for slot in range(len(self.line)) if slot not in self.owners]

    @property
    def kings(self) -> list[int]:
        """Whose kings have yet to pick, in turn."""
        return [self.player, *(king.player for king in self.later)][: len(self.free_slots)]

    def coming_to(self, player: int, owners: Mapping[int, int]) -> list[Halves]:
        """The dominoes that a player's later kings hold, and then those of their slots."""
        held = [king.domino for king in self.later if king.player == player and king.domino]
        picked = [self.line[slot] for slot in sorted(owners) if owners[slot] == player]
        return [domino.halves for domino in (*held, *picked)]

    def after_having(self, dominoes: int) -> "Situation":
        """The same for a player who has placed or discarded so many."""
        known = len(self.coming_to(self.player, self.owners)) + self.kings.count(self.player)
        left = self.rules.dominoes_each - dominoes - bool(self.domino) - known
        return replace(self, left=max(left, 0))
