"""`hint`: where to place and what to pick, for kingdoms and dominoes that are given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import click

from companion import Entry, InputError, Rules, find_moves
from companion.coach.hint.from_photo import next_player, turn_seen
from companion.coach.hint.from_table import situation_of
from companion.coach.hint.situation import Situation, Waiting
from companion.coach.scope import check_coachable
from companion.coach.thinking import HINT_SECONDS, conclude
from companion.deck import Deck, Domino, find_domino, label_for
from companion.messages import Message, joined, msg, plural, quoted
from ui.cli.commands.judging import chosen_kingdom, complain_of
from ui.cli.commands.options import json_option, kingdom_option, rule_options, seconds_option
from ui.cli.inputs import lines_in, load_game
from ui.cli.output import coach_forms, hint_report, json_forms
from ui.cli.status import Status

_Owner = TypeVar("_Owner", bound=int | None)

hint_seconds_option = seconds_option(
    f"Think for at most so long.  [default: {HINT_SECONDS}]", HINT_SECONDS
)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@kingdom_option
@click.option("--domino", help="The one to place now: 19, or W1-F0.")
@click.option(
    "--line", metavar="LIST", multiple=True, help="The new line's free dominoes: 7,19,41."
)
@click.option("--taken", metavar="LIST", multiple=True, help="The rest of it, as KINGDOM:DOMINO.")
@click.option(
    "--held",
    metavar="LIST",
    multiple=True,
    help="What those who move later must place, as KINGDOM:DOMINO.",
)
@click.option("--gone", metavar="LIST", multiple=True, help="All that were placed or discarded.")
@hint_seconds_option
@json_option
@rule_options
def hint(
    inputs: Sequence[str],
    position: int | None,
    domino: str | None,
    line: Sequence[str],
    taken: Sequence[str],
    held: Sequence[str],
    gone: Sequence[str],
    seconds: float,
    as_json: bool,
    rules: Rules,
) -> int:
    """Say where to place and what to pick, and why.

    Each INPUT is a photo, a text file, or - for standard input. A photo that shows the lines with
    their kings needs no option.
    """
    check_coachable(rules)
    sources = load_game(inputs, rules)
    entries = [entry for source in sources for entry in source.entries]
    if status := complain_of(sources):
        if as_json:
            json_forms.emit(coach_forms.hint(None))
        return status
    colours, lines = [entry.colour for entry in entries], lines_in(sources, rules)
    player = None if position else next_player(colours, lines)
    if player is None:
        player = chosen_kingdom(position, len(entries), joined(", ", inputs))

    turn, typed = turn_seen(colours, lines, player), _Typed(rules.deck, len(entries))
    if domino is not None:
        turn = replace(turn, domino=typed.domino(domino))
    if line or taken:
        slots = typed.in_order(
            [*((None, each) for each in typed.dominoes(line)), *typed.pairs(taken)]
        )
        owners = {at: king for at, (king, _) in enumerate(slots) if king is not None}
        turn = replace(turn, line=[each for _, each in slots], owners=owners)
    if held:
        turn = replace(turn, later=[Waiting(*each) for each in typed.in_order(typed.pairs(held))])
    situation = situation_of(entries, rules, replace(turn, gone=typed.dominoes(gone)))
    notes = *situation.notes, *_placing_notes(entries, situation, rules)
    give_hint(replace(situation, notes=tuple(dict.fromkeys(notes))), seconds, as_json=as_json)
    return Status.DONE


def give_hint(situation: Situation, seconds: float, *, as_json: bool) -> None:
    from companion.coach.hint.hint import hint as find_hint  # Late, for a quick start.

    found = conclude(find_hint(situation, seconds))
    if as_json:
        json_forms.emit(coach_forms.hint(found))
    else:
        hint_report.print_hint(found)


@dataclass(frozen=True)
class _Typed:
    """Reads the dominoes that the options name."""

    deck: Deck
    kingdoms: int

    def domino(self, text: str) -> Domino:
        return find_domino(label_for(text.strip(), self.deck), self.deck)

    def dominoes(self, lists: Sequence[str]) -> list[Domino]:
        return list(map(self.domino, _items(lists)))

    def pairs(self, lists: Sequence[str]) -> list[tuple[int, Domino]]:
        """The index of a kingdom, with a domino."""
        pairs = []
        for item in _items(lists):
            if not (match := re.fullmatch(r"(\d{1,3}):(.+)", item)):
                cause = msg("{text} is not KINGDOM:DOMINO, as in 2:19", text=quoted(item))
                raise InputError(cause)
            if not 1 <= int(match[1]) <= self.kingdoms:
                raise InputError(
                    plural(
                        "there is no kingdom {number}, since only one is given",
                        "there is no kingdom {number}: they run from 1 to {count}",
                        self.kingdoms,
                        number=int(match[1]),
                    )
                )
            pairs.append((int(match[1]) - 1, self.domino(match[2])))
        return pairs

    def in_order(self, slots: Sequence[tuple[_Owner, Domino]]) -> list[tuple[_Owner, Domino]]:
        labels = [domino.label for domino in self.deck]
        return sorted(slots, key=lambda slot: labels.index(slot[1].numbers[0]))


def _items(lists: Sequence[str]) -> Iterator[str]:
    return (item for text in lists for item in re.split(r"[,\s]+", text) if item)


def _placing_notes(
    entries: Sequence[Entry], situation: Situation, rules: Rules
) -> Sequence[Message]:
    if not situation.domino:
        return ()
    return find_moves(
        entries[situation.player], situation.domino.halves, rules, table=entries
    ).notes
