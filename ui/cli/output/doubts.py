"""What the reader is unsure of, as messages."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion import Kingdom, Mark
from companion.kingdom import place
from companion.messages import Message, all_of, any_of, msg, paragraph, sentence
from companion.squares import Face
from ui.cli.inputs import LoadedInput
from ui.cli.words import printable
from ui.shared.wording import about, stray_question

if TYPE_CHECKING:
    from vision import Reading, Stray

_MARKS: dict[Face, Message] = {Mark.EMPTY: msg("empty"), Mark.CASTLE: msg("the castle")}


def doubts_about(reading: Reading) -> Iterator[Message]:
    yield from (concern.value for concern in reading.other_concerns)
    yield from (_stray(stray, reading.kingdom) for stray in reading.strays)
    for cell in reading.doubtful:
        doubt = msg(
            "{place} is read as {face}, but may be {others}",
            place=place(cell),
            face=_spoken(reading.kingdom[cell]),
            others=any_of(map(_spoken, reading.alternatives(cell))),
        )
        obstacle = reading.obstacles.get(cell)
        yield paragraph(sentence(doubt), obstacle.explanation if obstacle else None)


def advice_on(source: LoadedInput) -> list[Message]:
    """What is wrong with a photo, apart from what its kingdoms' concerns say already."""
    if any(reading.unfamiliar for reading in source.readings):
        return [flaw.value for flaw in source.flaws if flaw is not flaw.UNFAMILIAR]
    return source.advice


def advice_by_file(sources: Sequence[LoadedInput]) -> list[Message]:
    read = [source for source in sources if source.entries]
    return [about(printable(source.file), each) for source in read for each in advice_on(source)]


def _stray(stray: Stray, kingdom: Kingdom) -> Message:
    cells = sorted(stray.faces)
    if stray.counted:
        squares = (msg("{face} at {place}", face=stray.faces[c], place=place(c)) for c in cells)
        verdict = msg("Counted: {squares}.", squares=all_of(squares))
    else:
        nearest = min(kingdom.filled, key=partial(math.dist, cells[0]))
        faces = " ".join(str(stray.faces[cell]) for cell in cells)
        verdict = msg("Left out: {faces}, next to {place}.", faces=faces, place=place(nearest))
    return paragraph(stray_question(len(cells)), verdict)


def _spoken(face: Face) -> str:
    return _MARKS.get(face, str(face))
