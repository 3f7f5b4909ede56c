"""Tells from the kingdoms whether a game is 5×5 or 7×7, as far as they show it."""

from collections.abc import Sequence

from companion.pieces.kingdom import Kingdom, span
from companion.rules.rules import LARGE, SMALL, Rules

_FULL = SMALL**2
_PLAINLY_LARGE = _FULL + 6
"""So many squares are three dominoes more than a 5×5 kingdom gets."""


def finished_sizes(kingdoms: Sequence[Kingdom], rules: Rules, players: int = 0) -> tuple[int, ...]:
    """The sizes that a finished game may have had, the likeliest first."""
    if rules.size:
        return (rules.size,)
    players, counts = max(players, len(kingdoms)), [len(each.filled) for each in kingdoms]
    if not kingdoms and players in rules.box.large_for:
        return (LARGE,)
    if not _has_outgrown(kingdoms):
        return (SMALL,)
    if players in rules.box.large_for or min(counts) >= _PLAINLY_LARGE:
        return (LARGE,)
    if not _has_dominoes_for_large(players, rules) or max(counts) <= _FULL:
        return (SMALL,)
    if max(counts) >= _PLAINLY_LARGE:
        return (LARGE,)
    return (LARGE, SMALL) if min(counts) > _FULL else (SMALL, LARGE)


def growing_sizes(kingdoms: Sequence[Kingdom], rules: Rules, players: int = 0) -> tuple[int, ...]:
    """The sizes that a game in play may have, the likeliest first."""
    if rules.size or not _has_dominoes_for_large(len(kingdoms), rules):
        return finished_sizes(kingdoms, rules, players)
    if not _has_dominoes_for_large(players, rules):  # The line-up may be that of another game.
        return (LARGE, SMALL) if _has_outgrown(kingdoms) else (SMALL,)
    if _has_outgrown(kingdoms):
        return (LARGE,)
    is_usual = max(players, len(kingdoms)) in rules.box.large_for
    return (LARGE, SMALL) if is_usual else (SMALL, LARGE)


def outnumber_a_large_draft(kingdoms: Sequence[Kingdom], rules: Rules, drafted: int) -> bool:
    """Tell whether these are of another game than the one tracked, and too many to be 7×7."""
    is_too_many = len(kingdoms) > drafted and not _has_dominoes_for_large(len(kingdoms), rules)
    return is_too_many and not _has_outgrown(kingdoms)


def _has_outgrown(kingdoms: Sequence[Kingdom]) -> bool:
    return any(span(kingdom.filled) > SMALL for kingdom in kingdoms)


def _has_dominoes_for_large(players: int, rules: Rules) -> bool:
    return players * (LARGE**2 // 2) <= len(rules.deck)
