"""The dominoes in the box."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from companion.errors import InputError
from companion.notation import parse_square, quoted
from companion.squares import Square


@dataclass(frozen=True, slots=True)
class Domino:
    """A domino is known by its set and its label: numbers repeat from one set to the next."""

    set: str
    label: str
    first: Square
    second: Square

    def __str__(self) -> str:
        return f"{self.first} {self.second}"


Deck: TypeAlias = tuple[Domino, ...]

_BASE_FACES = """
    W0-W0 W0-W0 F0-F0 F0-F0 F0-F0 F0-F0 L0-L0 L0-L0 L0-L0 G0-G0 G0-G0 S0-S0
    W0-F0 W0-L0 W0-G0 W0-S0 F0-L0 F0-G0 W1-F0 W1-L0 W1-G0 W1-S0 W1-M0 F1-W0
    F1-W0 F1-W0 F1-W0 F1-L0 F1-G0 L1-W0 L1-W0 L1-F0 L1-F0 L1-F0 L1-F0 W0-G1
    L0-G1 W0-S1 G0-S1 M1-W0 W0-G2 L0-G2 W0-S2 G0-S2 M2-W0 S0-M2 S0-M2 W0-M3
"""
_GIANTS_FACES = "F0-W0 F0-W0 L0-W0 M0-G0 S0-G0 L0-G0 W2-F1 F2-L1 L2-G1 G2-S1 S2-M1 M2-S1"
_QUEENDOMINO_FACES = """
    W0-W0 W0-W0 F0-F0 F0-F0 L0-L0 L0-L0 G0-G0 G0-G0 S0-S0 W1-F0 W1-L0 W1-G0
    W1-S0 W1-M0 F1-W0 F1-W0 F1-W0 F1-L0 F1-G0 L1-W0 L1-F0 L1-F0 L1-F0 G1-W0
    S1-W0 G2-W0 G2-F0 S2-W0 S2-F0 M2-W0 M2-W0 T0-F0 T0-L0 T0-L0 T0-G0 T0-G0
    T0-S0 F1-T0 L1-T0 L1-T0 G1-T0 S1-T0 M1-T0 M2-T0 M3-T0 T0-T0 T0-T0 T0-T0
"""


def _deck(name: str, labels: Iterable[object], faces: str) -> Deck:
    return tuple(
        Domino(name, str(label), *map(parse_square, halves.split("-")))
        for label, halves in zip(labels, faces.split(), strict=True)
    )


BASE_DECK = _deck("base", range(1, 49), _BASE_FACES)
GIANTS_DECK = _deck("giants", [*"ABCDEF", *range(49, 55)], _GIANTS_FACES)
QUEENDOMINO_DECK = _deck("queendomino", range(1, 49), _QUEENDOMINO_FACES)


def parse_domino(text: str, deck: Deck = BASE_DECK) -> tuple[Square, Square]:
    """The halves of a domino given by its number, as `19`, or by its squares, as `W1 F0`."""
    if domino := _labelled(text, deck):
        return domino.first, domino.second
    if halves := re.fullmatch(r"\W*([^\W\d]\d*)\W*([^\W\d]\d*)\W*", text):
        return parse_square(halves[1]), parse_square(halves[2])
    raise InputError(
        f"{quoted(text)} is not a domino: give its number, {deck[0].label} to {deck[-1].label},"
        " or its two squares, as in 'W1 F0'"
    )


def find_domino(label: str, deck: Deck) -> Domino:
    if domino := _labelled(label, deck):
        return domino
    raise InputError(
        f"there is no domino {quoted(label)}: the numbers run from {deck[0].label}"
        f" to {deck[-1].label}"
    )


def _labelled(text: str, deck: Deck) -> Domino | None:
    label = text.strip().lstrip("#0").upper()
    return next((domino for domino in deck if domino.label == label), None)


def labels_of(first: Square, second: Square, deck: Deck = BASE_DECK) -> list[str]:
    """The labels of the dominoes that have these halves."""
    halves = {first.as_printed, second.as_printed}
    return list(dict.fromkeys(d.label for d in deck if {d.first, d.second} == halves))
