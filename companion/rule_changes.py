"""Sets of rules beside each other: carrying a change over, and what others would allow."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from companion.errors import InputError
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.records import Expansion
from companion.rules import Rules

_EXCLUDE_EACH_OTHER = {"challenges", "harmony", "middle_kingdom"}


def one_expansion_more(rules: Rules) -> Iterator[tuple[Expansion, Rules]]:
    """Each expansion that could be added, with the rules that it would make."""
    for expansion in (each for each in EXPANSIONS if each not in rules.in_force):
        with suppress(InputError):
            yield expansion, rules.switched(expansion, on=True)


def changed_alike(rules: Rules, before: Rules, after: Rules) -> Rules:
    """Make the change from `before` to `after` in other rules too, and leave the rest of them.

    Where the rest cannot go with that change, they become `after`.
    """
    changed = _differences(after, before)
    switched = set(before.chosen) ^ set(after.chosen)
    if _EXCLUDE_EACH_OTHER & changed.keys():
        switched |= {each for each in EXPANSIONS if Rules().with_only([each]).challenges_drawn}
    chosen = set(rules.chosen) - switched | set(after.chosen) & switched
    try:
        return replace(rules.with_only(chosen), **changed)
    except InputError:
        return after


def contradicts(asked: Rules, played: Rules) -> bool:
    """Whether `asked` needs another deck or size than a game was played with."""
    with_both = Rules(boxes=played.boxes).with_only([*played.chosen, *asked.chosen])
    return with_both.deck != played.deck or asked.size not in (None, played.size)


def with_extras(played: Rules, asked: Rules) -> Rules:
    """The rules played, with whatever in `asked` is not the default."""
    names = tuple(each.name for each in (*played.chosen, *asked.chosen))
    return replace(played, expansions=names, **_differences(asked, Rules()))


def _differences(rules: Rules, other: Rules) -> dict[str, Any]:
    """The fields in which some rules differ from others, apart from their expansions."""
    switches = {"expansions", *(each.name for each in EXPANSIONS)}
    differing = asdict(rules).items() - asdict(other).items()
    return {field: value for field, value in differing if field not in switches}
