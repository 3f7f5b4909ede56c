"""The kinds of game. Different ones score too differently to share records."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.records import Expansion
from companion.errors import InputError
from companion.messages import Message, any_of, joined, msg, quoted
from companion.rules.rules import SIZES, SMALL, Rules


@dataclass(frozen=True)
class Variant:
    expansions: tuple[Expansion, ...] = ()
    size: int = SMALL

    @classmethod
    def of(cls, rules: Rules) -> "Variant":
        return cls(tuple(rules.chosen), rules.side)

    @property
    def rules(self) -> Rules:
        return Rules(size=self.size).with_only(self.expansions)

    @property
    def code(self) -> str:
        """Its stored name, such as "5x5-queendomino"."""
        return "-".join([f"{self.size}x{self.size}", *map(_spelt, self.expansions)])

    @property
    def caption(self) -> Message:
        return joined(" ", [f"{self.size}×{self.size}", *(each.tag for each in self.expansions)])

    def __lt__(self, other: "Variant") -> bool:
        return self._order < other._order

    @property
    def _order(self) -> tuple[list[bool], int]:
        return [each in self.expansions for each in EXPANSIONS], self.size


def parse_variant(text: str) -> Variant:
    """Read a code, or its words in any order. Without a size, it is 5×5."""
    words = set(re.findall(r"[^\W_]+", text.lower().replace("×", "x"))) - {"kingdomino"}
    sizes = [size for size in SIZES if f"{size}x{size}" in words] or [SMALL]
    named = [each for each in EXPANSIONS if words.issuperset(each.name.split("_"))]
    variant = Variant(tuple(named), sizes[0])
    if not words <= set(variant.code.split("-")):
        parts = [*(Variant(size=size).code for size in SIZES), *map(_spelt, EXPANSIONS)]
        raise InputError(
            msg("{text} is no variant: use {parts}", text=quoted(text), parts=any_of(parts))
        )
    return Variant.of(variant.rules)


def variants_of(codes: Iterable[str]) -> list[Variant]:
    """Read stored codes, in the usual order. One that makes no sense is passed over."""
    found = []
    for code in codes:
        with suppress(InputError):
            found += [variant] if (variant := parse_variant(str(code))).code == code else []
    return sorted(found)


def _spelt(expansion: Expansion) -> str:
    return expansion.name.replace("_", "-")
