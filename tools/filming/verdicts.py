"""Compares what was followed with what was played."""

from collections.abc import Iterator

from companion import Kingdom
from companion.draft.log import Draft
from companion.draft.watching.layouts import layout_of
from companion.pieces.kingdom import turned


def recorded_picks(draft: Draft) -> set[tuple[int, int, int]]:
    """Each as its round, its slot and its player."""
    return {
        (round_, at, slot.king)
        for round_, line in enumerate(draft.position.lines, start=1)
        for at, slot in enumerate(line, start=1)
        if slot.king is not None
    }


def misrecorded(draft: Draft, truth: Draft) -> Iterator[tuple[int, int]]:
    """The round and slot of every king or domino that is not as in the finished game."""
    lines = zip(draft.position.lines, truth.position.lines, strict=False)
    for round_, (line, real_line) in enumerate(lines, start=1):
        for at, (slot, real) in enumerate(zip(line, real_line, strict=True), start=1):
            is_other = slot.domino and real.domino and real.domino.label not in slot.domino.numbers
            if is_other or slot.king not in (None, real.king):
                yield round_, at


def same_kingdom(first: Kingdom, second: Kingdom) -> bool:
    squares = layout_of(first).items()
    turns = ({turned(cell, turn): own for cell, own in squares} for turn in range(4))
    return dict(layout_of(second)) in list(turns)


def wrong_picks(draft: Draft, truth: Draft) -> Iterator[tuple[int, int]]:
    """As `misrecorded`, but a guessed slot only has to hold a domino that its player took."""
    for round_, at in misrecorded(draft, truth):
        slot = draft.position.lines[round_ - 1][at - 1]
        taken = truth.position.taken_by(slot.king) if slot.king is not None else []
        if not (slot.is_guess and slot.domino and slot.domino.design in {d.design for d in taken}):
            yield round_, at
