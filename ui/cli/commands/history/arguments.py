"""What several commands of `history` take."""

from collections.abc import Sequence
from datetime import date, datetime, time

import click

from companion import InputError
from companion.history.files.sheets.values.dating import typed_date
from companion.history.game import moment_on, parse_total
from companion.history.records import Record
from companion.history.store import Store
from companion.history.variant import Variant, parse_variant
from companion.messages import msg, quoted
from companion.players import parse_name

game_argument = click.argument("game_id", metavar="GAME", type=int)
date_option = click.option(
    "--date",
    "when",
    metavar="D",
    help="When it was played, as in 2026-01-31 or '31 Jan 2026 19:30'.",
)
since_option = click.option(
    "--since",
    metavar="DATE",
    callback=lambda _context, _parameter, text: None if text is None else _start_of(text),
    help="Only the games from that day or time on.",
)
note_option = click.option("--note", help="A note on the game.")
variant_option = click.option(
    "--variant",
    callback=lambda _context, _parameter, text: text and parse_variant(text),
    help="Only this variant, such as 5x5, 7x7, queendomino or 5x5-giants.",
)


def day_or_moment(text: str) -> date | datetime:
    return typed_date(text)


def moment_of(text: str) -> datetime:
    when = day_or_moment(text)
    return when if isinstance(when, datetime) else moment_on(when)


def totals_of(pairs: Sequence[str]) -> list[tuple[str, int]]:
    totals = []
    for pair in (each.removesuffix(",") for each in pairs if each != ","):
        name, equals, total = pair.rpartition("=")
        if not equals:
            raise InputError(
                msg("{text} is not a name and a total, as in Ann=42", text=quoted(pair))
            )
        totals.append((parse_name(name), parse_total(total)))
    return totals


def records_of(store: Store, name: str) -> dict[Variant, Record]:
    if not (records := store.people.records(parse_name(name))):
        raise InputError(msg("nobody in the history is called {name}", name=quoted(name)))
    return {variant: record for variant, (record,) in records.items()}


def _start_of(text: str) -> datetime:
    when = day_or_moment(text)
    return when if isinstance(when, datetime) else datetime.combine(when, time()).astimezone()
