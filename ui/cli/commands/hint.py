"""`hint`: where to place and what to pick, for kingdoms and dominoes that are given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import click

from companion import Game, InputError, Question, Rules
from companion.coach.hint.from_photo import in_play, next_player, turn_seen
from companion.coach.hint.from_table import situation_of
from companion.coach.scope import check_coachable
from companion.coach.search.situation import Situation, Waiting
from companion.coach.thinking import HINT_SECONDS, conclude
from companion.game.placing import choices_in
from companion.messages import joined, msg, plural, quoted
from companion.pieces.deck import Deck, Domino, find_domino, label_for
from ui.cli.commands import options
from ui.cli.commands.judging import chosen_kingdom, game_of
from ui.cli.inputs import complain_of, lines_in
from ui.cli.output import coach_forms, coach_report, json_forms
from ui.cli.output.questions import question_fields
from ui.cli.status import Status

_Owner = TypeVar("_Owner", bound=int | None)

hint_seconds_option = options.seconds_option(
    f"Think for at most so long.  [default: {HINT_SECONDS}]", HINT_SECONDS
)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@options.kingdom_option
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
@options.as_read_option
@hint_seconds_option
@options.json_option
@options.rule_options
def hint(
    inputs: Sequence[str],
    position: int | None,
    domino: str | None,
    line: Sequence[str],
    taken: Sequence[str],
    held: Sequence[str],
    gone: Sequence[str],
    as_read: bool,
    seconds: float,
    as_json: bool,
    rules: Rules,
) -> int:
    """Say where to place and what to pick, and why.

    Each INPUT is a photo, a text file, or - for standard input. A photo that shows the lines with
    their kings needs no option.
    """
    check_coachable(rules)
    loaded = game_of(inputs, rules, as_read=as_read)
    if status := complain_of(loaded.sources):
        if as_json:
            json_forms.emit(coach_forms.hint(None))
        return status
    game = in_play(loaded.game, lines := lines_in(loaded.sources, rules))
    entries, colours = list(game.entries.values()), [seat.colour for seat in game.counted]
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
    sized = replace(rules, size=game.sizes[0])
    situation = situation_of(entries, sized, replace(turn, gone=typed.dominoes(gone)))
    questions: Sequence[Question[Game]] = ()
    if situation.domino:
        choices = choices_in(game, game.counted[player].id, situation.domino.halves)
        # The hint itself says where a token is thrown.
        notes = choices.warnings if rules.box.throws_tokens else choices.notes
        situation = replace(situation, notes=(*situation.notes, *notes))
        questions = choices.questions
    give_hint(situation, seconds, questions, as_json=as_json)
    return Status.DONE


def give_hint(
    situation: Situation, seconds: float, questions: Sequence[Question[Game]] = (), *, as_json: bool
) -> None:
    from companion.coach.hint.hint import hint as find_hint  # Late, for a quick start.

    found = conclude(find_hint(situation, seconds))
    if as_json:
        json_forms.emit(coach_forms.hint(found) | question_fields(questions))
    else:
        coach_report.print_hint(found, questions)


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
