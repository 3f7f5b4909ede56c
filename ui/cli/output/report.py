"""Readings, scores, verdicts and moves, as text for people."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from rich.text import Text

from companion import Choices, Kingdom, Result, Rules, Square, Standing
from companion.deck import domino_name, labels_of
from companion.kingdom import pair_place, place
from companion.messages import counted, listed
from ui.cli.inputs import LoadedInput, readings_of
from ui.cli.output.grid import AT_FAULT, DOUBTFUL, NEW, face_style, numbered_grid
from ui.cli.output.sums import print_score_sheet
from ui.cli.output.terminal import Terminal
from ui.cli.status import printable
from ui.shared.wording import still_missing, stray_question

if TYPE_CHECKING:
    from vision import DraftLine, Reading, Stray

_ADD_GIANTS = "Giants are not read: write a g on the square for each, as in M2g."
_ADD_HOLDINGS = (
    "Below each kingdom, add lines such as 'coins: 11', 'knights: 2', 'towers: 1' and"
    " 'buildings: church, statue'. The queen's tower is T1."
)
_VIA_TEXT = "To add what a photo cannot tell, save the output of scan, edit it, and score that."
_DISCARDS = "A finished kingdom cannot show whether a discard was allowed, so gaps are not judged."


def print_scan(sources: Sequence[LoadedInput], rules: Rules) -> None:
    """In the notation, with the doubts as comments, so that it can be fed back."""
    terminal, numbers = Terminal(), count(1)
    several = sum(len(source.entries) for source in sources) > 1
    for source in (source for source in sources if source.entries or source.lines):
        terminal.line(f"# {printable(source.file)}", "dim")
        for advice in _advice(source):
            terminal.line(f"# {DOUBTFUL} {advice}", "yellow")
        for entry, reading in zip(source.entries, source.readings, strict=True):
            name = entry.called(next(numbers))
            if entry.colour or several:  # A name line keeps even a castleless kingdom apart.
                terminal.line(f"{name}:", "bold")
            for row in reading.kingdom.rows:
                terminal.line(Text(" ").join(Text(f"{face!s:2}", face_style(face)) for face in row))
            for doubt in _doubts(reading):
                terminal.line(f"# {DOUBTFUL} {doubt}", "yellow")
            terminal.line()
        for line in source.lines:
            _draft_line(terminal, line)
    if any(source.entries for source in sources):
        for wanted, hint in ((rules.giants, _ADD_GIANTS), (rules.queendomino, _ADD_HOLDINGS)):
            if wanted:
                terminal.line(f"# {hint}", "dim")


def print_score(result: Result, sources: Sequence[LoadedInput], remarks: Sequence[str]) -> None:
    terminal = Terminal()
    for standing, reading in zip(result.standings, readings_of(sources), strict=True):
        _kingdom(terminal, standing, reading, counted(standing.score.total, "point"))
        print_score_sheet(terminal, standing, result.rules)
        _remarks(terminal, standing, reading)
    if len(result.standings) > 1:
        for standing in sorted(result.standings, key=lambda standing: standing.place):
            terminal.line(
                f"{standing.place}. {standing.name}: {counted(standing.score.total, 'point')}"
            )
        terminal.line()
    terminal.line(" ".join([result.announcement, *still_missing(result)]), "bold")
    if unsure := [standing.name for standing in result.standings if not standing.sure]:
        terminal.remark(DOUBTFUL, f"Not sure of {listed(unsure)}: compare the grid with the table.")
    pairs = zip(result.standings, readings_of(sources), strict=True)
    if illegal := [s.name for s, reading in pairs if not s.legal and not _is_guess(reading)]:
        terminal.remark(AT_FAULT, f"Illegal, but scored as it lies: {listed(illegal)}.")
    expanded = result.rules.giants or result.rules.queendomino
    unread = [_VIA_TEXT] * (expanded and any(source.readings for source in sources))
    _notes(terminal, [*_all_advice(sources), *unread, *result.notes, *remarks])


def print_check(result: Result, sources: Sequence[LoadedInput], *, explain: bool) -> None:
    terminal = Terminal()
    for standing, reading in zip(result.standings, readings_of(sources), strict=True):
        verdict = "legal" if standing.legal else "not legal"
        _kingdom(terminal, standing, reading, verdict if standing.sure else f"{verdict}, as read")
        if explain and standing.steps:
            _build_order(terminal, standing, result.rules)
        _remarks(terminal, standing, reading)
    illegal = [standing.name for standing in result.standings if not standing.legal]
    terminal.line(f"Not legal: {listed(illegal)}." if illegal else "No illegal placement.", "bold")
    gaps = any(len(s.kingdom.filled) < result.rules.side**2 for s in result.standings)
    _notes(terminal, [*_all_advice(sources), *result.notes, *[_DISCARDS] * gaps])


def print_moves(kingdom: Kingdom, domino: tuple[Square, Square], choices: Choices) -> None:
    terminal, name = Terminal(), f"The domino of {domino_name(*domino)}"
    if choices.must_discard:
        terminal.line(f"{name} fits nowhere, so it must be discarded.", "bold")
        terminal.line(numbered_grid(kingdom.filled, {}))
    else:
        ways = counted(len(choices.moves), "way")
        terminal.line(f"{name} fits in {ways}, so it may not be discarded.", "bold")
        best = dict(choices.moves[0].placement)
        terminal.line(numbered_grid({**kingdom.filled, **best}, dict.fromkeys(best, NEW)))
        terminal.line()
        for index, move in enumerate(choices.moves):
            halves = " and ".join(f"{half} at {place(cell)}" for cell, half in move.placement)
            terminal.line(
                f"{' ' if index else NEW} {counted(move.score.total, 'point'):>10}: {halves}"
            )
        if any(min(cell) < 0 for move in choices.moves for cell, _ in move.placement):
            terminal.line(
                "Rows 0 and -1 lie above row 1; columns 0 and -1 lie left of column 1.", "dim"
            )
    _notes(terminal, choices.notes)


def _draft_line(terminal: Terminal, line: DraftLine) -> None:
    terminal.line("# Draft line:" if line.sure else f"# {DOUBTFUL} Draft line, not sure:", "bold")
    for domino in line.dominoes:
        halves = Text(" ").join(Text(str(face), face_style(face)) for face in domino.faces)
        details = [f"no. {listed(domino.numbers, 'or')}"] if domino.numbers else []
        details += [f"{domino.king} king"] if domino.king else []
        terminal.line(Text.assemble("#   ", halves, f"  {', '.join(details)}"))
    terminal.line()


def _kingdom(terminal: Terminal, standing: Standing, reading: Reading | None, verdict: str) -> None:
    marks = dict.fromkeys(reading.doubtful if reading else (), DOUBTFUL)
    for stray in (stray for stray in (reading.strays if reading else ()) if stray.counted):
        marks |= dict.fromkeys(stray.faces, DOUBTFUL)
    problems = () if _is_guess(reading) else standing.problems
    for cell in {cell for problem in problems for cell in problem.squares}:
        marks[cell] = marks.get(cell, "") + AT_FAULT
    terminal.line(f"{standing.name}: {verdict}", "bold")
    terminal.line(numbered_grid(standing.kingdom.filled, marks))
    terminal.line()


def _build_order(terminal: Terminal, standing: Standing, rules: Rules) -> None:
    squares = standing.kingdom.squares
    turns = {cell: str(n) for n, step in enumerate(standing.steps, start=1) for cell in step.cells}
    terminal.line("One way to build it:")
    terminal.line(numbered_grid(standing.kingdom.filled, {}, turns))
    terminal.line()
    for turn, step in enumerate(standing.steps, start=1):
        first, second = (squares[cell] for cell in step.cells)
        numbers = listed(labels_of(first, second, rules.deck), "or")
        anchor = squares.get(step.touches)
        reason = f"{anchor.terrain} of step {turns[step.touches]}" if anchor else "castle"
        where = pair_place(*step.cells)
        terminal.line(
            f"{turn:>3}. {first} {second} at {where} touches the {reason} (no. {numbers})"
        )
    terminal.line()


def _remarks(terminal: Terminal, standing: Standing, reading: Reading | None) -> None:
    remarks = [(DOUBTFUL, doubt) for doubt in _doubts(reading)] if reading else []
    if not _is_guess(reading):
        remarks += [(AT_FAULT, problem.message) for problem in standing.problems]
    for mark, text in remarks:
        terminal.remark(mark, text)
    if remarks:
        terminal.line()


def _doubts(reading: Reading) -> Iterator[str]:
    yield from (concern.value for concern in reading.other_concerns)
    yield from (_stray(stray, reading.kingdom) for stray in reading.strays)
    for cell in reading.doubtful:
        others = listed((_spoken(str(face)) for face in reading.alternatives(cell)), "or")
        read = _spoken(str(reading.kingdom[cell]))
        why = f" {reading.obstacles[cell].explanation}" if cell in reading.obstacles else ""
        yield f"{place(cell).capitalize()} is read as {read}, but may be {others}.{why}"


def _stray(stray: Stray, kingdom: Kingdom) -> str:
    cells = sorted(stray.faces)
    if stray.counted:
        verdict = f"Counted: {listed(f'{stray.faces[cell]} at {place(cell)}' for cell in cells)}."
    else:
        nearest = min(kingdom.filled, key=partial(math.dist, cells[0]))
        faces = " ".join(str(stray.faces[cell]) for cell in cells)
        verdict = f"Left out: {faces}, next to {place(nearest)}."
    return f"{stray_question(len(cells))} {verdict}"


def _is_guess(reading: Reading | None) -> bool:
    """Faults in a guess at unknown art would say nothing about the table."""
    return reading is not None and reading.unfamiliar


def _advice(source: LoadedInput) -> list[str]:
    """Only what its kingdoms do not say already."""
    said = {concern.value for reading in source.readings for concern in reading.concerns}
    return [line for line in source.advice if line not in said]


def _all_advice(sources: Sequence[LoadedInput]) -> list[str]:
    read = [source for source in sources if source.entries]
    return [f"{printable(source.file)}: {line}" for source in read for line in _advice(source)]


def _spoken(face: str) -> str:
    return {".": "empty", "C": "the castle"}.get(face, face)


def _notes(terminal: Terminal, notes: Sequence[str]) -> None:
    for note in notes:
        terminal.remark("-", note)
