"""Tells Kingdomino and its add-ons from other board games, by their titles."""

import re
from functools import lru_cache

from companion.boxes.catalogue import EXPANSIONS
from companion.history.files.sheets.values.words import folded
from companion.rules.rules import LARGE, SMALL, Rules

BGG_IDS = {"kingdomino": 204583, "giants": 240909, "court": 306171}
"""On BoardGameGeek. Queendomino's is not confirmed, so it goes by its name alone."""

_OURS = re.compile(r"\b(king ?domino|queen ?domino|age of giants|mighty duel)\b|^[kq]d$")
_RELATIVES = re.compile(r"\b(domino|kingdomino|queendomino) (duel|duell|duelo|legacy)\b")
_LARGE = re.compile(r"\b(mighty duel|7 (x )?7|grand duel|gran duelo|gro(ss|ot|te)\w* duell?)\b")
_SMALL = re.compile(r"\b(5 (x )?5|norma+le?s?|regular|standard|classic|klassisch|classique)\b")
_BOXES = re.compile(r"\b(king|queen) ?domino\b")


@lru_cache(maxsize=256)
def is_ours(title: str) -> bool:
    """Tell whether a title is that of one of our boxes or add-ons.

    >>> [is_ours(each) for each in ("Kingdomino: The Court", "Kingdomino Duel", "Dragomino")]
    [True, False, False]
    """
    return bool(_OURS.search(folded(title))) and not is_relative(title)


def is_relative(title: str) -> bool:
    """Tell whether a title is that of another game which has Kingdomino in its name."""
    return bool(_RELATIVES.search(folded(title)))


def names_box(title: str) -> bool:
    return bool(_BOXES.search(folded(title)))


def is_large(title: str) -> bool:
    """Tell whether a title names kingdoms of 7×7. In a date, "7 7" does not."""
    return bool(_LARGE.search(folded(re.sub(r"7[-./]7", "", title))))


def is_small(title: str) -> bool:
    return bool(_SMALL.search(folded(title)))


@lru_cache(maxsize=256)
def rules_named(*titles: str) -> Rules:
    """The box, add-ons and size that some titles name. It refuses those that do not go together."""
    texts = list(map(folded, titles))
    named = [
        each
        for each in EXPANSIONS
        if each.known_as and any(re.search(rf"\b({each.known_as})\b", text) for text in texts)
    ]
    return Rules.of(named, size=LARGE if any(map(is_large, titles)) else SMALL)
