"""The options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from random import Random
from typing import Any, TypeVar

import click

from companion import Challenge, Edition, InputError, Rules
from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.challenges import draw_challenges, parse_challenge
from companion.messages import msg
from companion.rules.rules import BOXES, LARGE, SIZES
from companion.taught import with_own_lists
from ui.cli.boxes import taught_boxes
from ui.cli.words import flag_for, speak_of

_Command = TypeVar("_Command", bound=Callable[..., object])

_MOST_SECONDS = 600

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
names_argument = click.argument(
    "names",
    metavar="NAME...",
    nargs=-1,
    required=True,
    # People type lists as "Ann, Bob, Cy".
    callback=lambda _context, _parameter, names: [n.removesuffix(",") for n in names if n != ","],
)
kingdom_option = click.option(
    "--kingdom",
    "position",
    type=click.IntRange(min=1),
    metavar="N",
    help="Which kingdom, from 1, if INPUT holds several.",
)
name_option = click.option(
    "--name", "names", multiple=True, help="Name the kingdoms, one --name each, in order."
)

as_read_option = click.option(
    "--as-read",
    is_flag=True,
    help="Take the squares as they were read, and the tokens, coins and challenges as complete.",
)
finished_option = click.option(
    "--finished", is_flag=True, help="The game is over, although a photo shows a draft line."
)
draw_challenges_option = click.option(
    "--draw-challenges", "draw_two", is_flag=True, help="Draw two challenges at random."
)
"""It joins the rule options, which take it in."""
picture_option = click.option(
    "--picture", metavar="OUT", help="Draw the result into a .png, .jpg or .webp file."
)

_RULE_OPTIONS = (
    click.option(
        "--edition",
        type=click.Choice([edition.value for edition in Edition]),
        help="The first edition has one more tiebreak: crowns. It is asked for if it matters.",
    ),
    click.option(
        "--size",
        type=click.Choice(SIZES),
        help="Rows and columns of a kingdom. Without it, the kingdoms tell, or it is asked.",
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
    *(
        click.option(flag_for(each.name), is_flag=True, help=f"{each.title}. {each.summary}")
        for each in EXPANSIONS
    ),
    click.option(
        "--challenge",
        "challenges",
        multiple=True,
        metavar="NAME",
        help="A challenge tile that is in play; the challenges command lists them.",
    ),
)


def seconds_option(help: str, default: float | None = None) -> Callable[[_Command], _Command]:
    def checked(
        _context: click.Context, _parameter: click.Parameter, value: float | None
    ) -> object:
        if value is not None and not 0 < value <= _MOST_SECONDS:
            raise InputError(
                msg("give --seconds a number above 0, and at most {most}", most=_MOST_SECONDS)
            )
        return value

    return click.option(
        "--seconds", type=float, metavar="S", default=default, callback=checked, help=help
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
        edition: int | None,
        size: int | None,
        mighty_duel: bool,
        middle_kingdom: bool,
        harmony: bool,
        boxes: int,
        challenges: Sequence[str],
        **others: Any,
    ) -> int:
        if mighty_duel and size not in (None, LARGE):
            raise InputError(
                msg("Mighty Duel is played on 7×7, so it cannot go with --size {size}", size=size)
            )
        drawn = named = tuple(_challenge(name) for names in challenges for name in names.split(","))
        if others.pop("draw_two", False):
            if drawn:
                raise InputError(msg("either name the challenges or have them drawn, not both"))
            drawn = draw_challenges(Random())
        expansions = [each for each in EXPANSIONS if others.pop(each.name)]
        rules = Rules.of(
            expansions,
            edition=Edition(edition) if edition else None,
            size=LARGE if mighty_duel else size,
            middle_kingdom=middle_kingdom and Challenge.MIDDLE_KINGDOM not in named,
            harmony=harmony and Challenge.HARMONY not in named,
            boxes=boxes,
            challenges=drawn,
        )
        speak_of(rules.box)
        return command(rules=with_own_lists(rules, taught_boxes()), **others)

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
