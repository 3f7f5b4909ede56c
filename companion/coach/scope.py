"""Which games the coach knows, and what it leaves out of them."""

from dataclasses import replace

from companion.errors import InputError
from companion.kingdom import Kingdom
from companion.messages import Message, all_of, msg
from companion.rules import Rules


def can_coach(rules: Rules) -> bool:
    return not rules.box.has_holdings


def check_coachable(rules: Rules) -> None:
    if not can_coach(rules):
        raise InputError(
            msg(
                "the coach cannot help with {game}, since it knows nothing of coins and buildings",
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


def as_coached(rules: Rules) -> Rules:
    """The rules with the same dominoes, but only the points that the coach counts."""
    check_coachable(rules)
    return replace(rules, challenges=())


def without_tokens(kingdom: Kingdom) -> Kingdom:
    printed = {cell: square.as_printed for cell, square in kingdom.squares.items()}
    return Kingdom.from_cells({**kingdom.filled, **printed})
