"""The dominoes in the box."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import TypeAlias

from companion.errors import InputError
from companion.messages import Message, all_of, msg, quoted
from companion.pieces.squares import Square, parse_square, square_name
from companion.pieces.terrains import BASE_TERRAINS, Terrain

_OR = "/"

Halves: TypeAlias = tuple[Square, Square]
Design: TypeAlias = frozenset[Square]


@dataclass(frozen=True, slots=True)
class Domino:
    """One domino, known by its set and its label: numbers repeat from one set to the next."""

    set: str
    label: str
    """Such as "19". Where only its faces were seen, all that it may be: "46/47"."""
    first: Square
    second: Square
    certain: bool = True
    """False if its label may belong to another domino of its set, so nothing may rest on it."""
    design: Design = field(init=False, repr=False, compare=False)
    """Its two faces, in either order."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "design", _design(self.first, self.second))

    @property
    def numbers(self) -> list[str]:
        return self.label.split(_OR)

    @property
    def short_label(self) -> str:
        """Such as "24-27"."""
        first, *_, last = self.numbers * 2
        return f"{first}-{last}" if self.is_open and first.isdigit() else self.label

    @property
    def is_open(self) -> bool:
        """Whether it may be any of several that look alike."""
        return _OR in self.label

    @property
    def halves(self) -> Halves:
        return self.first, self.second

    def __str__(self) -> str:
        return f"{self.first} {self.second}"


@cache
def _design(first: Square, second: Square) -> Design:
    """One object for each, since designs are compared all the time."""
    return frozenset((first, second))


Deck: TypeAlias = tuple[Domino, ...]

_BASE_FACES = """
    W0-W0 W0-W0 F0-F0 F0-F0 F0-F0 F0-F0 L0-L0 L0-L0 L0-L0 G0-G0 G0-G0 S0-S0
    W0-F0 W0-L0 W0-G0 W0-S0 F0-L0 F0-G0 W1-F0 W1-L0 W1-G0 W1-S0 W1-M0 F1-W0
    F1-W0 F1-W0 F1-W0 F1-L0 F1-G0 L1-W0 L1-W0 L1-F0 L1-F0 L1-F0 L1-F0 W0-G1
    L0-G1 W0-S1 G0-S1 M1-W0 W0-G2 L0-G2 W0-S2 G0-S2 M2-W0 S0-M2 S0-M2 W0-M3
"""


def make_deck(
    name: str,
    labels: Iterable[object],
    faces: str,
    terrains: Sequence[Terrain] = BASE_TERRAINS,
    *,
    certain: bool = True,
) -> Deck:
    square = partial(parse_square, terrains=terrains)
    return tuple(
        Domino(name, str(label), square(halves[:2]), square(halves[3:]), certain)
        for label, halves in zip(labels, faces.split(), strict=True)
    )


BASE_DECK = make_deck("base", range(1, 49), _BASE_FACES)


def terrains_in(deck: Deck) -> list[Terrain]:
    """In the order in which they first come up."""
    return list(dict.fromkeys(half.terrain for domino in deck for half in domino.halves))


def shuffled_together(deck: Deck, added: Deck) -> Deck:
    """A deck with more dominoes, in the order of a line: letters before numbers."""
    letters = tuple(domino for domino in added if domino.label.isalpha())
    return letters + deck + tuple(domino for domino in added if domino not in letters)


def parse_domino(text: str, deck: Deck = BASE_DECK) -> tuple[Square, Square]:
    """Read a domino's halves from its number, as `19`, or from its squares, as `W1 F0`."""
    if domino := _labelled(text, deck):
        return domino.first, domino.second
    if halves := re.fullmatch(r"\W*([^\W\d]\d*)\W*([^\W\d]\d*)\W*", text):
        first, second = (parse_square(half, terrains_in(deck)) for half in halves.groups())
        return first, second
    raise InputError(
        msg(
            "{text} is not a domino: give its number, {numbers}, or its two squares, as in 'W1 F0'",
            text=quoted(text),
            numbers=_label_range(deck),
        )
    )


def one_of(alike: Sequence[Domino]) -> Domino:
    """A domino that is any of these."""
    numbers = dict.fromkeys(number for domino in alike for number in domino.numbers)
    return replace(alike[0], label=_OR.join(numbers))


def with_faces(first: Square, second: Square, deck: Sequence[Domino]) -> Domino | None:
    alike = [domino for domino in deck if domino.design == {first.as_printed, second.as_printed}]
    return one_of(alike) if alike else None


def label_for(text: str, deck: Deck) -> str:
    """The label of a domino that is given by its number or by its squares, as `W1-F0`."""
    if not re.search(r"[^\W\d].*[^\W\d]", text):
        return text
    first, second = parse_domino(text, deck)
    if domino := with_faces(first, second, [each for each in deck if each.certain]):
        return domino.label
    raise InputError(msg("no domino of {domino} is known", domino=domino_name(first, second)))


def find_domino(label: str, deck: Deck) -> Domino:
    alike = [_labelled(number, deck) for number in label.split(_OR)]
    if all(domino and alike[0] and domino.design == alike[0].design for domino in alike):
        return one_of([domino for domino in alike if domino])
    raise InputError(
        msg(
            "there is no domino {label}: the numbers run from {numbers}",
            label=quoted(label),
            numbers=_label_range(deck),
        )
    )


def _label_range(deck: Deck) -> str:
    letters = [domino.label for domino in deck if domino.label.isalpha()]
    ranges = [(letters[0], letters[-1])] if letters else []
    ranges.append(("1", deck[-1].label))
    return all_of(msg("{first} to {last}", first=first, last=last) for first, last in ranges)


def _labelled(text: str, deck: Deck) -> Domino | None:
    label = text.strip().lstrip("#0").upper()
    found = [domino for domino in deck if domino.label == label]
    if any(domino.design != found[0].design for domino in found):
        raise InputError(
            msg(
                "each box has its own domino {label}, so give its two squares, as in 'W1 F0'",
                label=label,
            )
        )
    return found[0] if found else None


def labels_of(first: Square, second: Square, deck: Deck = BASE_DECK) -> list[str]:
    """The labels of the dominoes that have these halves."""
    domino = with_faces(first, second, deck)
    return domino.numbers if domino else []


def domino_name(first: Square, second: Square) -> Message:
    return msg("{first} and {second}", first=square_name(first), second=square_name(second))
