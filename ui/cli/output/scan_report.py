"""What photos show, in the notation and with the doubts as comments, so that it can be fed back."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from rich.text import Text

from companion import Kingdom, Mark, Rules
from companion.game.doubts import Concern, Obstacle
from companion.messages import (
    Message,
    about,
    all_of,
    any_of,
    capitalised,
    joined,
    msg,
    paragraph,
    sentence,
)
from companion.notation.writer import name_line, words_of
from companion.pieces.kingdom import place
from companion.pieces.squares import Face
from companion.pieces.tokens import with_supplied
from companion.players import stand_in
from ui.cli.inputs import LoadedGame, LoadedInput
from ui.cli.output.grid import DOUBTFUL, face_style
from ui.cli.output.terminal import Terminal
from ui.cli.words import printable, shown

if TYPE_CHECKING:
    from vision import DraftLine, Reading, Stray


def print_scan(sources: Sequence[LoadedInput], rules: Rules) -> None:
    terminal, numbers = Terminal(), count(1)
    kingdoms = sum(len(source.readings) for source in sources)
    for source in (source for source in sources if source.readings or source.lines):
        terminal.comment(printable(source.file))
        for advice in advice_on(source):
            _doubt(terminal, advice)
        for reading in source.readings:
            name = stand_in(reading.colour, next(numbers))
            if reading.colour or kingdoms > 1:  # A name line keeps even a castleless kingdom apart.
                terminal.line(name_line(name), "bold")
            kingdom = with_supplied(reading.kingdom, rules.supplied)
            for words, faces in zip(words_of(kingdom), kingdom.rows, strict=True):
                terminal.line(Text(" ").join(map(Text, words, map(face_style, faces))))
            for doubt in doubts_about(reading):
                _doubt(terminal, doubt)
            terminal.line()
        for line in source.lines:
            _draft_line(terminal, line)
    for part in rules.parts:
        if kingdoms and part.how_to_write:
            terminal.comment(part.how_to_write)


def _doubt(terminal: Terminal, message: str, style: str = "yellow") -> None:
    terminal.comment(joined(" ", [DOUBTFUL, message]), style)


def _draft_line(terminal: Terminal, line: DraftLine) -> None:
    if line.sure:
        terminal.comment(msg("Draft line:"), "bold")
    else:
        _doubt(terminal, msg("Draft line, not sure:"), "bold")
    for domino in line.dominoes:
        halves = Text(" ").join(Text(str(face), face_style(face)) for face in domino.faces)
        details = []
        if domino.numbers:
            details.append(msg("no. {numbers}", numbers=any_of(domino.numbers)))
        if domino.king:
            details.append(msg("{colour} king", colour=domino.king))
        terminal.line(Text.assemble("#   ", halves, "  ", shown(joined(", ", details))))
    terminal.line()


_MARKS: dict[Face, Message] = {Mark.EMPTY: msg("empty"), Mark.CASTLE: msg("the castle")}


def doubts_about(reading: Reading) -> Iterator[Message]:
    yield from (concern.value for concern in reading.concerns if concern is not Concern.STRAY)
    yield from (_stray(stray, reading.kingdom) for stray in reading.strays)
    for cell in reading.doubtful:
        if reading.obstacles.get(cell) is Obstacle.DIFFERENT:
            yield about(capitalised(place(cell)), Obstacle.DIFFERENT.explanation)
            continue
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


def advice_by_file(loaded: LoadedGame) -> list[Message]:
    """What is wrong with each photo. Once no question is left, only a missed kingdom matters."""
    return [
        about(printable(source.file), flaw.value)
        for source in loaded.sources
        for flaw in (source.flaws if source.readings else ())
        if flaw is flaw.TOO_SMALL or (loaded.game.result.questions and flaw is not flaw.UNFAMILIAR)
    ]


def _stray(stray: Stray, kingdom: Kingdom) -> Message:
    cells = sorted(stray.faces)
    if stray.counted:
        squares = (msg("{face} at {place}", face=stray.faces[c], place=place(c)) for c in cells)
        verdict = msg("Counted: {squares}.", squares=all_of(squares))
    else:
        nearest = min(kingdom.filled, key=partial(math.dist, cells[0]))
        faces = " ".join(str(stray.faces[cell]) for cell in cells)
        verdict = msg("Left out: {faces}, next to {place}.", faces=faces, place=place(nearest))
    return paragraph(msg("A domino may not belong to the kingdom."), verdict)


def _spoken(face: Face) -> str:
    return _MARKS.get(face, str(face))
