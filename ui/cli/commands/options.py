"""The options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from companion import Challenge, Edition, InputError, Rules
from companion.expansions.challenges import parse_challenge
from companion.messages import msg
from companion.rules import BOXES, LARGE, SIZES

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
names_argument = click.argument(
    "names",
    metavar="NAME...",
    nargs=-1,
    required=True,
    # People type lists as "Ann, Bob, Cy".
    callback=lambda _context, _parameter, names: [n.removesuffix(",") for n in names if n != ","],
)
picture_option = click.option(
    "--picture", metavar="OUT", help="Draw the result into a .png, .jpg or .webp file."
)

_RULE_OPTIONS = (
    click.option(
        "--edition",
        type=click.Choice([edition.value for edition in Edition]),
        default=Edition.SECOND.value,
        show_default=True,
        help="The first edition has one more tiebreak: crowns.",
    ),
    click.option(
        "--size",
        type=click.Choice(SIZES),
        help="Rows and columns of a kingdom. Without it, more than 25 squares means 7.",
    ),
    click.option("--mighty-duel", is_flag=True, help="Two players, 7×7 kingdoms."),
    click.option("--middle-kingdom", is_flag=True, help="10 points for a castle in the centre."),
    click.option("--harmony", is_flag=True, help="5 points for a kingdom with no gap."),
    click.option(
        "--boxes",
        type=click.Choice(BOXES),
        default=1,
        show_default=True,
        help="How many boxes the dominoes came from.",
    ),
    click.option("--giants", is_flag=True, help="Age of Giants."),
    click.option(
        "--challenge",
        "challenges",
        multiple=True,
        metavar="NAME",
        help="A challenge of Age of Giants that is in play; the challenges command lists them.",
    ),
    click.option("--queendomino", is_flag=True, help="Queendomino instead of Kingdomino."),
)


class UnsortedGroup(click.Group):
    """Lists its commands in the order that they were added."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def rule_options(command: Callable[..., int]) -> Callable[..., int]:
    """Add the rule options to a command, which receives them as one `rules` value."""

    @wraps(command)
    def with_rules(
        *,
        edition: int,
        size: int | None,
        mighty_duel: bool,
        middle_kingdom: bool,
        harmony: bool,
        boxes: int,
        giants: bool,
        challenges: Sequence[str],
        queendomino: bool,
        **others: Any,
    ) -> int:
        if mighty_duel and size not in (None, LARGE):
            raise InputError(
                msg("Mighty Duel is played on 7×7, so it cannot go with --size {size}", size=size)
            )
        drawn = tuple(_challenge(name) for names in challenges for name in names.split(","))
        rules = Rules(
            edition=Edition(edition),
            size=LARGE if mighty_duel else size,
            middle_kingdom=middle_kingdom and Challenge.MIDDLE_KINGDOM not in drawn,
            harmony=harmony and Challenge.HARMONY not in drawn,
            boxes=boxes,
            giants=giants or bool(drawn),
            challenges=drawn,
            queendomino=queendomino,
        )
        return command(rules=rules, **others)

    decorated: Callable[..., int] = with_rules
    for option in reversed(_RULE_OPTIONS):
        decorated = option(decorated)
    return decorated


def _challenge(name: str) -> Challenge:
    try:
        return parse_challenge(name)
    except InputError as error:
        advice = msg("{cause}; `kingdomino challenges` lists them", cause=error.message)
        raise InputError(advice) from None
