"""Sets of rules beside each other: carrying a change over, and what others would allow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.records import Expansion
from companion.errors import InputError
from companion.rules.rules import Rules


def one_expansion_more(rules: Rules) -> Iterator[tuple[Expansion, Rules]]:
    """Each expansion that could be added, with the rules that it would make."""
    for expansion in (each for each in EXPANSIONS if each not in rules.in_force):
        with suppress(InputError):
            yield expansion, rules.switched(expansion, on=True)


def with_lapsed_back(rules: Rules, earlier: Sequence[Rules]) -> Rules:
    """Bring back the bonuses or the challenges that were in play when rules last had that kind."""
    for each in reversed(earlier):
        if bool(each.challenges_drawn) == bool(rules.challenges_drawn):
            return replace(
                rules,
                challenges=each.challenges,
                middle_kingdom=each.middle_kingdom,
                harmony=each.harmony,
            )
    return rules


def contradicts(asked: Rules, played: Rules) -> bool:
    """Whether `asked` needs another deck or size than a game was played with."""
    with_both = Rules(boxes=played.boxes).with_only([*played.chosen, *asked.chosen])
    return with_both.deck != played.deck or asked.size not in (None, played.size)


def with_extras(played: Rules, asked: Rules) -> Rules:
    """The rules played, with whatever in `asked` is not the default."""
    both = played.with_only([*played.chosen, *asked.chosen])
    return replace(both, **_differences(asked, Rules()))


def _differences(rules: Rules, other: Rules) -> dict[str, Any]:
    """The fields in which some rules differ from others, apart from their expansions."""
    differing = vars(rules).items() - vars(other).items()
    return {field: value for field, value in differing if field not in ("box", "add_ons")}
