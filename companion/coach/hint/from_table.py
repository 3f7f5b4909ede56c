"""Makes a situation of some kingdoms, and of whatever else is told about the turn."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from companion.coach.scope import as_coached, as_counted, left_out
from companion.coach.search.situation import Builder, Situation, Waiting, unseen
from companion.draft.schedule import Schedule, schedule_for
from companion.entry import Entry
from companion.errors import InputError
from companion.legality.problems import fits
from companion.messages import Message, msg, plural
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Kingdom
from companion.rules.rules import LARGE, Rules
from companion.rules.sizes import growing_sizes

_USUAL_PLAYERS = 4
"""Taken to be playing, if only one kingdom is given."""
_LONGEST_LINE = 5


@dataclass(frozen=True)
class TurnClues:
    """What is known besides the kingdoms. A player is known by the index of their kingdom."""

    player: int = 0
    domino: Domino | None = None
    line: Sequence[Domino] = ()
    """The new line, from its lowest number on."""
    owners: Mapping[int, int] = field(default_factory=dict)
    """By the index of a slot."""
    later: Sequence[Waiting] = ()
    """The kings that are known to move after this one, in turn."""
    gone: Sequence[Domino] = ()
    """Placed or discarded by anyone. If any are named, all should be."""
    unknown: Collection[int] = ()
    """The players who may well have built another of the kingdoms than that of their index."""
    notes: Sequence[Message] = ()


def situation_of(entries: Sequence[Entry], rules: Rules, turn: TurnClues) -> Situation:
    """Refuse what cannot be, and work out what is not told: who moves later, and what is left."""
    players = max(_kings_named(turn)) + 1
    size = growing_sizes([entry.kingdom for entry in entries], rules, players)[0]
    rules = replace(as_coached(rules), size=size)
    check_buildable(entries[turn.player].kingdom, rules)
    builders = _builders(entries, rules, turn)
    # Only its kings and lines matter here, so a lone 7×7 kingdom needs no second box.
    schedule = schedule_for(min(len(builders), len(rules.colours)), replace(rules, size=None))
    _check_kings(turn, builders, schedule.kings_each)

    later = (*turn.later, *_not_named(turn, len(builders), schedule.kings_each))
    in_play = [turn.domino, *turn.line, *(king.domino for king in later)]
    box_without = partial(unseen, rules.deck, [each for each in in_play if each], turn.gone)
    try:
        box = box_without([entry.kingdom for entry in entries])
    except InputError:  # Another player's misread square must not stand in the way.
        box = box_without(
            [e.kingdom for at, e in enumerate(entries) if e.sure or at == turn.player]
        )
    had = _dominoes_had(turn, later, builders, schedule)
    notes = *turn.notes, *left_out(rules)
    situation = Situation(
        rules, tuple(builders), turn.player, turn.domino, tuple(turn.line), turn.owners, later, box
    )
    return replace(situation.after_having(had), notes=notes)


def check_buildable(kingdom: Kingdom, rules: Rules) -> None:
    if len(kingdom.castles) != 1:
        raise InputError(msg("a hint needs a kingdom with exactly one castle"))
    if not fits(kingdom, rules.side):
        cause = msg("the kingdom is already larger than {side}×{side}", side=rules.side)
        raise InputError(cause if rules.side == LARGE else cause.about_rule("size", LARGE))


def buildable(kingdom: Kingdom | None, rules: Rules) -> Kingdom | None:
    """A kingdom as the coach counts it, or None if nothing could be built on it."""
    if not kingdom or len(kingdom.castles) != 1 or not fits(kingdom, rules.side):
        return None
    is_of_this_game = all(each.terrain in rules.box.terrains for each in kingdom.squares.values())
    return as_counted(kingdom, rules) if is_of_this_game else None


def _builders(entries: Sequence[Entry], rules: Rules, turn: TurnClues) -> list[Builder]:
    known = {
        at: Builder(entry.called(at + 1), entry.colour, buildable(entry.kingdom, rules))
        for at, entry in enumerate(entries)
        if at not in turn.unknown
    }
    players = max(len(entries), max(_kings_named(turn)) + 1)
    return [known.get(at, Builder()) for at in range(players if players > 1 else _USUAL_PLAYERS)]


def _check_kings(turn: TurnClues, builders: Sequence[Builder], kings_each: int) -> None:
    if len(turn.line) > _LONGEST_LINE:
        raise InputError(msg("a line has at most {most} dominoes", most=_LONGEST_LINE))
    if turn.line and len(turn.owners) == len(turn.line):
        raise InputError(msg("no domino of the line is free, so there is nothing to pick"))
    if not turn.line and not turn.domino:
        raise InputError(msg("a hint needs a domino to place, or a line to pick from"))
    for player, count in _kings_named(turn).items():
        if count > kings_each:
            raise InputError(
                plural(
                    "{name} has {count} king, but {named} dominoes in this turn and on the lines",
                    "{name} has {count} kings, but {named} dominoes in this turn and on the lines",
                    kings_each,
                    name=builders[player].name or msg("another player"),
                    named=count,
                )
            )


def _kings_named(turn: TurnClues) -> Counter[int]:
    return Counter([turn.player, *turn.owners.values(), *(king.player for king in turn.later)])


def _not_named(turn: TurnClues, players: int, kings_each: int) -> list[Waiting]:
    """While the line has room, a king that is named nowhere has yet to move."""
    missing = Counter([*range(players)] * kings_each) - _kings_named(turn)
    own_last = sorted(missing.elements(), key=lambda player: player == turn.player)
    room = len(turn.line) - len(turn.owners) - len(turn.later) - 1
    return [Waiting(player) for player in own_last[: max(room, 0)]]


def _dominoes_had(
    turn: TurnClues, later: Sequence[Waiting], builders: Sequence[Builder], schedule: Schedule
) -> int:
    """At least how many the player has placed or discarded. Nobody can be a round ahead."""
    kings_each = schedule.kings_each
    placed = [each.dominoes for each in builders]
    waiting = Counter(king.player for king in later)
    waiting[turn.player] += bool(turn.domino)
    moved = [kings_each - waiting[player] for player in range(len(builders))]
    by_kingdoms = max(
        ceil((own - now) / kings_each) for own, now in zip(placed, moved, strict=True)
    )
    by_box = (len(turn.gone) - sum(moved)) // schedule.drawn
    knows_order = turn.line or turn.gone or later
    if not any(placed) or not knows_order:
        return max(placed[turn.player], by_kingdoms * kings_each, 0)
    return max(placed[turn.player], max(by_kingdoms, by_box) * kings_each + moved[turn.player])
