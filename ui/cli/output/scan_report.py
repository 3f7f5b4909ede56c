"""What photos show, in the notation and with the doubts as comments, so that it can be fed back."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from rich.text import Text

from companion import Rules
from companion.messages import any_of, joined, msg
from ui.cli.inputs import LoadedInput
from ui.cli.output.doubts import advice_on, doubts_about
from ui.cli.output.grid import DOUBTFUL, face_style
from ui.cli.output.terminal import Terminal
from ui.cli.words import printable, shown

if TYPE_CHECKING:
    from vision import DraftLine


def print_scan(sources: Sequence[LoadedInput], rules: Rules) -> None:
    terminal, numbers = Terminal(), count(1)
    kingdoms = sum(len(source.entries) for source in sources)
    for source in (source for source in sources if source.entries or source.lines):
        terminal.comment(printable(source.file))
        for advice in advice_on(source):
            _doubt(terminal, advice)
        for entry, reading in zip(source.entries, source.readings, strict=True):
            name = entry.called(next(numbers))
            if entry.colour or kingdoms > 1:  # A name line keeps even a castleless kingdom apart.
                terminal.line(f"{name}:", "bold")
            for row in reading.kingdom.rows:
                terminal.line(Text(" ").join(Text(f"{face!s:2}", face_style(face)) for face in row))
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
