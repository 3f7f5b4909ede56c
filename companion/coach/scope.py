"""Which games the coach knows, and what it leaves out of them."""

from collections.abc import Iterable
from dataclasses import replace

from companion.errors import InputError
from companion.messages import Message, about, all_of, msg
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import Rules


def can_coach(rules: Rules) -> bool:
    return rules.box.is_coached


def check_coachable(rules: Rules) -> None:
    if not can_coach(rules):
        raise InputError(
            msg(
                "the coach cannot help with {game}, since it does not know how that is scored",
                game=rules.game,
            )
        )


def left_out(rules: Rules) -> tuple[Message, ...]:
    """Say what its figures do not count."""
    things = [each.tokens.noun for each in rules.add_ons if each.tokens]
    if rules.challenges_drawn:
        things.append(msg("challenges"))
    if not things:
        return ()
    return (msg("The coach leaves out {what}, so its points may differ.", what=all_of(things)),)


def unmarked(rules: Rules, kingdoms: Iterable[tuple[str, Kingdom | None]]) -> tuple[Message, ...]:
    """Say, under each player's name, which tokens their kingdom seems to lack."""
    tokens = rules.box.tokens
    return tuple(
        about(name, advice)
        for name, kingdom in kingdoms
        if tokens and kingdom and (advice := tokens.advice(kingdom))
    )


def as_coached(rules: Rules) -> Rules:
    """The rules with the same dominoes, but only the points that the coach counts."""
    check_coachable(rules)
    return replace(rules, challenges=())


def as_counted(kingdom: Kingdom, rules: Rules) -> Kingdom:
    """A kingdom without the tokens that the coach leaves out. It knows those that are thrown."""
    thrown = {throw.token for terrain in rules.box.terrains for throw in terrain.throws.values()}
    counted = {
        cell: square.carrying(thrown.intersection(square.tokens))
        for cell, square in kingdom.with_tokens.items()
    }
    return Kingdom.from_cells({**kingdom.filled, **counted}, kingdom.dominoes)
