"""Says what a step has changed in a draft, and what is still open."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from companion.draft.line import Line, kings_on
from companion.draft.log import Draft, Seen
from companion.draft.position import Position
from companion.draft.watching.guesses import without_guesses
from companion.messages import Message, all_of, msg, plural


@dataclass(frozen=True)
class Mend:
    """A pick that the table has shown to be otherwise. Slots count from 1."""

    round: int
    player: int
    was: int
    now: int | None
    """None if the player's pick is not known, or not made yet."""

    def in_words(self, names: list[str]) -> Message:
        name = names[self.player]
        if self.now is None:
            return msg(
                "Put right: {name} did not take slot {was} in round {round}.",
                name=name,
                was=self.was,
                round=self.round,
            )
        return msg(
            "Put right: {name} took slot {now} in round {round}, not slot {was}.",
            name=name,
            now=self.now,
            was=self.was,
            round=self.round,
        )


def is_another_turn(before: Draft, after: Draft) -> bool:
    old, new = before.position, after.position
    return (len(old.past), old.turns_left[:1]) != (len(new.past), new.turns_left[:1])


def round_question(draft: Draft) -> Message | None:
    """Ask for the round, for as long as it is a guess."""
    position = draft.position
    if not position.count.guessed_from:
        return None
    if position.finished:
        return msg("Is the box empty, so that no new line can be laid out?")
    return msg("Is this round {round}? A round may have gone by unseen.", round=position.round)


def mends(before: Draft, after: Draft) -> list[Mend]:
    """The picks that one step has changed. Those of rounds that it has renumbered are left out."""
    old, new = without_guesses(before.position), after.position
    rounds = len(old.lines)
    if shift := _shift(before, after):
        rounds = min(new.count.watched.start - shift, new.count.watched.start) - 1
    lines = zip_longest(old.lines[:rounds], new.lines[:rounds], fillvalue=new.blank)
    return [
        mend
        for round_, (earlier, later) in enumerate(lines, start=1)
        for player in range(len(after.players))
        for mend in _mends(round_, player, earlier, later)
    ]


def corrections(before: Draft, after: Draft) -> Iterator[Message]:
    """Say what one step has put right."""
    if _shift(before, after):
        yield msg("Put right: this is round {round}.", round=after.position.round)
    yield from (mend.in_words(after.names) for mend in mends(before, after))


def news(before: Draft, after: Draft) -> Iterator[Message]:
    """Say what a look at the table has added."""
    if after == before:
        yield msg("Nothing has changed.")
        return
    old, new = before.position, after.position
    if (picks := _picks(new) - _picks(old)) > 0:
        yield plural("{count} new pick.", "{count} new picks.", picks)
    skipped = new.past[len(old.past) :]
    if missed := sum(len(kings_on(line)) < len(new.order) for line in skipped):
        yield plural("{count} round was missed.", "{count} rounds were missed.", missed)
    if _dominoes(new) > _dominoes(old):
        yield msg("The dominoes are noted.")
    pairs = zip(after.names, before.stages, after.stages, strict=True)
    if grown := [
        name
        for name, earlier, later in pairs
        if [each.kingdom for each in earlier] != [each.kingdom for each in later]
    ]:
        yield plural(
            "The kingdom of {names} is noted.",
            "The kingdoms of {names} are noted.",
            len(grown),
            names=all_of(grown),
        )


def _mends(round_: int, player: int, earlier: Line, later: Line) -> Iterator[Mend]:
    old, new = (
        [at for at, slot in enumerate(line, start=1) if slot.king == player]
        for line in (earlier, later)
    )
    arrived = (at for at in new if at not in old)
    return (Mend(round_, player, at, next(arrived, None)) for at in old if at not in new)


def _shift(before: Draft, after: Draft) -> int:
    step = after.events[len(before.events) :]
    return sum(each.lines.shift for each in step if isinstance(each, Seen) and each.lines)


def _picks(position: Position) -> int:
    return sum(slot.king is not None for slot in position.slots)


def _dominoes(position: Position) -> int:
    return sum(slot.domino is not None for slot in position.slots)
