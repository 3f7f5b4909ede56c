"""Scores, verdicts and moves, as text for people."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TYPE_CHECKING

from companion import Choices, Kingdom, Problem, Result, Rules, Square, Standing
from companion.deck import domino_name, labels_of
from companion.draft.audit import Comparison
from companion.kingdom import Cell, pair_place, place
from companion.messages import Message, all_of, any_of, msg, n_points, paragraph, plural
from companion.scoring.caveats import still_missing
from companion.scoring.result import unsure_notes
from ui.cli.inputs import LoadedInput, readings_of
from ui.cli.output.doubts import advice_by_file, doubts_about
from ui.cli.output.grid import AT_FAULT, DOUBTFUL, NEVER_TAKEN, NEW, numbered_grid
from ui.cli.output.sums import print_score_sheet
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown
from ui.shared.score_sheet import side_by_side
from ui.shared.wording import about

if TYPE_CHECKING:
    from vision import Reading

OUTSIDE_KEY = msg("Rows 0 and -1 lie above row 1; columns 0 and -1 lie left of column 1.")
_VIA_TEXT = msg(
    "To add what a photo cannot tell, save the output of scan, edit it, and score that."
)
_DISCARDS = msg(
    "A finished kingdom cannot show whether a discard was allowed, so gaps are not judged."
)


def print_score(
    result: Result,
    sources: Sequence[LoadedInput],
    remarks: Sequence[str],
    compared: Sequence[Comparison | None] = (),
) -> None:
    terminal, rules = Terminal(), result.rules
    kingdoms = list(zip(result.standings, readings_of(sources), strict=True))
    for (standing, reading), comparison in zip(kingdoms, compared or repeat(None), strict=False):
        strange = comparison.cells if comparison else ()
        _kingdom(terminal, standing, reading, n_points(standing.score.total), strange)
        print_score_sheet(terminal, standing)
        _remarks(terminal, standing, reading, comparison)
    if len(result.standings) > 1:
        ranked = sorted(result.standings, key=lambda standing: standing.place)
        lines = side_by_side([standing.score for standing in ranked])
        terminal.table(
            ["", *(standing.name for standing in ranked)],
            [[line.title, *line.points] for line in lines],
        )
        terminal.line()
        for standing in ranked:
            points = about(standing.name, n_points(standing.score.total))
            terminal.line(f"{standing.place}. {shown(points)}")
        terminal.line()
    missing = still_missing([standing.entry for standing in result.standings], rules)
    terminal.line(paragraph(result.announcement, missing), "bold")
    for warning in unsure_notes(result):
        terminal.remark(DOUBTFUL, warning)
    if illegal := [standing.name for standing, reading in kingdoms if _problems(standing, reading)]:
        warning = msg("Illegal, but scored as it lies: {names}.", names=all_of(illegal))
        terminal.remark(AT_FAULT, warning)
    _notes(terminal, advice_by_file(sources))
    if any(part.how_to_write for part in rules.parts) and any(
        source.readings for source in sources
    ):
        _notes(terminal, [_VIA_TEXT])
    _notes(terminal, [*result.notes, *remarks])


def print_check(result: Result, sources: Sequence[LoadedInput], *, explain: bool) -> None:
    terminal = Terminal()
    for standing, reading in zip(result.standings, readings_of(sources), strict=True):
        verdict = msg("legal") if standing.legal else msg("not legal")
        if not standing.sure:
            verdict = msg("{verdict}, as read", verdict=verdict)
        _kingdom(terminal, standing, reading, verdict)
        if explain and standing.steps:
            _build_order(terminal, standing, result.rules)
        _remarks(terminal, standing, reading)
    if illegal := [standing.name for standing in result.standings if not standing.legal]:
        terminal.line(msg("Not legal: {names}.", names=all_of(illegal)), "bold")
    else:
        terminal.line(msg("No illegal placement."), "bold")
    _notes(terminal, [*advice_by_file(sources), *result.notes])
    if any(len(standing.kingdom.filled) < result.rules.side**2 for standing in result.standings):
        _notes(terminal, [_DISCARDS])


def print_moves(kingdom: Kingdom, domino: tuple[Square, Square], choices: Choices) -> None:
    terminal, name = Terminal(), domino_name(*domino)
    if choices.must_discard:
        verdict = msg("The domino of {faces} fits nowhere, so it must be discarded.", faces=name)
        terminal.line(verdict, "bold")
        terminal.line(numbered_grid(kingdom.filled, {}))
    else:
        verdict = plural(
            "The domino of {faces} fits in {count} way, so it may not be discarded.",
            "The domino of {faces} fits in {count} ways, so it may not be discarded.",
            len(choices.moves),
            faces=name,
        )
        terminal.line(verdict, "bold")
        _moves(terminal, kingdom, choices)
    _notes(terminal, choices.notes)


def _moves(terminal: Terminal, kingdom: Kingdom, choices: Choices) -> None:
    best = dict(choices.moves[0].placement)
    terminal.line(numbered_grid({**kingdom.filled, **best}, dict.fromkeys(best, NEW)))
    terminal.line()
    for index, move in enumerate(choices.moves):
        halves = all_of(
            msg("{face} at {place}", face=half, place=place(cell)) for cell, half in move.placement
        )
        points = shown(n_points(move.score.total))
        terminal.line(f"{' ' if index else NEW} {points:>10}: {shown(halves)}")
    if any(min(cell) < 0 for move in choices.moves for cell, _ in move.placement):
        terminal.line(OUTSIDE_KEY, "dim")


def _kingdom(
    terminal: Terminal,
    standing: Standing,
    reading: Reading | None,
    verdict: Message,
    never_taken: Iterable[Cell] = (),
) -> None:
    marks = dict.fromkeys(reading.doubtful if reading else (), DOUBTFUL)
    for stray in (stray for stray in (reading.strays if reading else ()) if stray.counted):
        marks |= dict.fromkeys(stray.faces, DOUBTFUL)
    for cell in {cell for problem in _problems(standing, reading) for cell in problem.squares}:
        marks[cell] = marks.get(cell, "") + AT_FAULT
    for cell in never_taken:
        marks[cell] = marks.get(cell, "") + NEVER_TAKEN
    terminal.line(about(standing.name, verdict), "bold")
    terminal.line(numbered_grid(standing.kingdom.filled, marks))
    terminal.line()


def _build_order(terminal: Terminal, standing: Standing, rules: Rules) -> None:
    squares = standing.kingdom.squares
    turns = {cell: str(n) for n, step in enumerate(standing.steps, start=1) for cell in step.cells}
    terminal.line(msg("One way to build it:"))
    terminal.line(numbered_grid(standing.kingdom.filled, {}, turns))
    terminal.line()
    for turn, step in enumerate(standing.steps, start=1):
        first, second = (squares[cell] for cell in step.cells)
        anchor = msg("the castle")
        if touched := squares.get(step.touches):
            anchor = msg(
                "the {terrain} of step {step}", terrain=touched.terrain, step=turns[step.touches]
            )
        words = msg(
            "{faces} at {place} touches {anchor} (no. {numbers})",
            faces=f"{first} {second}",
            place=pair_place(*step.cells),
            anchor=anchor,
            numbers=any_of(labels_of(first, second, rules.deck)),
        )
        terminal.line(f"{turn:>3}. {shown(words)}")
    terminal.line()


def _remarks(
    terminal: Terminal,
    standing: Standing,
    reading: Reading | None,
    comparison: Comparison | None = None,
) -> None:
    remarks: list[tuple[str, str]] = []
    if reading:
        remarks += [(DOUBTFUL, doubt) for doubt in doubts_about(reading)]
    remarks += [(AT_FAULT, problem.message) for problem in _problems(standing, reading)]
    strange = len(comparison.never_taken) if comparison else 0
    for at, (domino, remark) in enumerate(comparison.remarks if comparison else ()):
        words = msg("{remark}: {domino}.", remark=remark, domino=domino) if domino else remark
        remarks.append((NEVER_TAKEN if at < strange else "-", words))
    for mark, text in remarks:
        terminal.remark(mark, text)
    if remarks:
        terminal.line()


def _problems(standing: Standing, reading: Reading | None) -> Sequence[Problem]:
    """A kingdom's problems, but none for a guess at unknown art: they would be the guess's own."""
    return () if reading and reading.unfamiliar else standing.problems


def _notes(terminal: Terminal, notes: Iterable[str]) -> None:
    for note in notes:
        terminal.remark("-", note)
