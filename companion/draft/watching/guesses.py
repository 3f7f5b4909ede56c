"""Takes the guesses off a position before a look at the table, and puts them back after it."""

from collections import Counter
from dataclasses import replace

from companion.draft.line import Line
from companion.draft.position import Position


def without_guesses(position: Position) -> Position:
    if not any(slot.is_guess for slot in position.slots):
        return position
    return replace(position, past=tuple(map(_known_part, position.past)))


def with_earlier_guesses(position: Position, earlier: Position) -> Position:
    """Take over an earlier position's guesses, if nothing that they rest on has changed."""
    past = position.past
    guessed = {at: line for at, line in enumerate(earlier.past) if any(s.is_guess for s in line)}
    if not guessed or any(
        past[at : at + 1] != (_known_part(line),) for at, line in guessed.items()
    ):
        return position
    needed = Counter(s.domino.design for s in earlier.slots if s.domino and s.domino_guessed)
    if needed - Counter(domino.design for domino in position.unseen):
        return position
    return replace(position, past=tuple(guessed.get(at, line) for at, line in enumerate(past)))


def _known_part(line: Line) -> Line:
    return tuple(slot.without_guess() for slot in line)
