"""What a box has its players enter besides their kingdoms, as data.

The notation, the stored forms, the questions and the page for it all follow from a `Ledger`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple, Self, TypeAlias

from companion.errors import InputError
from companion.messages import Message, msg, quoted
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Square, Token

MAX_COUNT = 999


@dataclass(frozen=True, kw_only=True)
class Holdings:
    """What a player has apart from the kingdom. A box adds a field for each of its inputs."""

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def having(self, name: str, value: object) -> Self:
        return replace(self, **{name: value})


class Hand(NamedTuple):
    """All that one player has."""

    kingdom: Kingdom
    holdings: Holdings | None = None


@dataclass(frozen=True)
class Count:
    """A number, such as of coins. Its name is a plural."""

    name: str
    caption: Message
    steps: tuple[int, ...] = ()
    """Amounts that can be added with one tap, besides 1."""


@dataclass(frozen=True)
class Claim:
    """Something that at most one player has. Its value is None unless the players have said."""

    name: str
    caption: Message
    explanation: Message
    holder: Callable[[Sequence[Holdings | None]], int | None]
    """Which player has it, if that is known. It refuses two who claim it."""


Emblem: TypeAlias = int | Square | str
"""Part of an item's picture: its points, a square, "×" or the name of an icon."""


@dataclass(frozen=True)
class Item:
    name: str
    caption: Message
    explanation: Message
    picture: tuple[Emblem, ...]
    copies: int = 1
    spellings: tuple[str, ...] = ()
    """Other ways in which people write it."""


@dataclass(frozen=True)
class Pile:
    """Any number of some items. Its name is a plural, and its value is a tuple of theirs."""

    name: str
    caption: Message
    items: tuple[Item, ...]
    _: KW_ONLY
    advice: Callable[[Hand], Message]
    is_shared: bool = False
    """Whether whoever takes an item takes it from the player who had it."""
    foregone: Callable[[Sequence[Hand], int], Mapping[str, bool]] = lambda *_: {}
    """The items that the table decides by itself, each with whether a player has it."""
    token: Token | None = None
    """One that people list with these, although it stands on a square."""

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        known = [item.name for item in self.items]
        if unknown := [name for name in names if name not in known]:
            raise InputError(
                msg("{name} is none of the {things}", name=quoted(unknown[0]), things=self.name)
            )
        return tuple(sorted(names, key=known.index))

    def tapped(self, names: Sequence[str], item: Item, boxes: int) -> tuple[str, ...]:
        """Some names with one more of an item or, when the game has no more of it, with none."""
        if names.count(item.name) < item.copies * boxes:
            return self.in_order([*names, item.name])
        return tuple(name for name in names if name != item.name)


Input: TypeAlias = Count | Claim | Pile


@dataclass(frozen=True, kw_only=True)
class Tie:
    """A prize whose holder only the players can tell."""

    name: str
    question: Message
    players: Sequence[int]
    """Those who may have it."""
    may_be_nobodys: bool
    award: Callable[[Holdings | None], Holdings]
    withdraw: Callable[[Holdings], Holdings] = lambda holdings: holdings
    """Takes it from a player who was said to have it, but is not in the tie."""
    written: str
    """The line of the notation that gives it to a kingdom."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Ledger:
    blank: Holdings
    inputs: tuple[Input, ...]
    """One for each field of `blank`. No two boxes' have the same name."""
    title: Message
    noun: Message
    """For the middle of a sentence."""
    icon: str
    ask: Callable[[str], Message] | None = None
    """The question for a player who has entered nothing. With None, nobody has to."""
    oddities: Callable[[str, Sequence[Hand], int, int], Iterable[Message]] = lambda *_: ()
    """What is likely to be a wrong tap: from a name, the table, the player and the boxes."""
    ties: Callable[[Sequence[Hand]], Iterable[Tie]] = lambda _: ()

    @property
    def claims(self) -> list[Claim]:
        return [each for each in self.inputs if isinstance(each, Claim)]

    def owns(self, holdings: Holdings | None) -> bool:
        return type(holdings) is type(self.blank)

    def filled(self, values: Mapping[str, Any]) -> Holdings:
        """Make holdings of plain values, by the names of the inputs. The others stay blank."""
        given = [each for each in self.inputs if each.name in values]
        return replace(self.blank, **{e.name: _checked(e, values[e.name]) for e in given})


def _checked(kind: Input, value: Any) -> object:
    if isinstance(kind, Pile):
        return kind.in_order(list(value))
    if isinstance(kind, Claim):
        return None if value is None else bool(value)
    if not 0 <= int(value) <= MAX_COUNT:
        raise InputError(msg("{things} run from 0 to {most}", things=kind.name, most=MAX_COUNT))
    return int(value)
