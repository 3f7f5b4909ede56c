"""Scores, verdicts and moves, as text for people."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.text import Text

from companion import (
    Choices,
    Game,
    Kingdom,
    Question,
    QuestionKind,
    Rules,
    Square,
    Standing,
    Terrain,
)
from companion.boxes.catalogue import all_terrains
from companion.game.placing import cost_of_discard
from companion.game.removals import effect_of_removing, removing_all
from companion.messages import (
    Message,
    about,
    all_of,
    any_of,
    joined,
    msg,
    n_crowns,
    n_points,
    n_squares,
    paragraph,
    plural,
)
from companion.pieces.deck import domino_name, labels_of
from companion.pieces.kingdom import pair_place, place
from companion.pieces.territories import Territory
from companion.score_row import ScoreRow
from ui.cli.inputs import LoadedGame
from ui.cli.output.grid import AT_FAULT, DOUBTFUL, NEVER_TAKEN, NEW, numbered_grid, terrain_style
from ui.cli.output.questions import with_way_out
from ui.cli.output.scan_report import advice_by_file
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown
from ui.shared.score_sheet import score_sheet, side_by_side

OUTSIDE_KEY = msg("Rows 0 and -1 lie above row 1; columns 0 and -1 lie left of column 1.")
_DISCARDS = msg(
    "A finished kingdom cannot show whether a discard was allowed, so gaps are not judged."
)

_ABOUT_THE_LAND = {
    QuestionKind.KINGDOM,
    QuestionKind.STRAY,
    QuestionKind.SQUARE,
    QuestionKind.READING,
    QuestionKind.BOXES,
    QuestionKind.FINISHED,
    QuestionKind.SIZE,
}


def print_score(loaded: LoadedGame, remarks: Sequence[str]) -> None:
    terminal, game, result = Terminal(), loaded.game, loaded.game.result

    def points(standing: Standing) -> Message:
        words = n_points(standing.score.total)
        return msg("about {points}", points=words) if result.may_change(standing) else words

    for standing in result.standings:
        _kingdom(terminal, game, standing, points(standing))
        _score_sheet(terminal, standing)
        _remarks(terminal, game, standing)
    if len(result.standings) > 1 and result.final:
        ranked = result.ranking
        lines = side_by_side([standing.score for standing in ranked])
        terminal.table(
            ["", *(standing.name for standing in ranked)],
            [[line.title, *line.points] for line in lines],
        )
        terminal.line()
        for standing in ranked:
            terminal.line(f"{standing.place}. {shown(about(standing.name, points(standing)))}")
        terminal.line()
    terminal.line(result.announcement if result.final else msg("There is no result yet."), "bold")
    print_questions(terminal, result.questions)
    if illegal := [standing.name for standing in result.standings if standing.problems]:
        warning = msg("Illegal, but scored as it lies: {names}.", names=all_of(illegal))
        terminal.remark(AT_FAULT, warning)
    how_to_write = (part.how_to_write for part in game.rules.parts if not result.final)
    _notes(terminal, [*advice_by_file(loaded), *filter(None, how_to_write), *remarks])


def print_check(loaded: LoadedGame, *, explain: bool) -> None:
    terminal, game, result = Terminal(), loaded.game, loaded.game.result
    verdicts = {True: msg("legal"), False: msg("not legal"), None: msg("no verdict yet")}
    # The other questions are about the points or the players.
    questions = [each for each in result.questions if each.kind in _ABOUT_THE_LAND]
    for standing in result.standings:
        verdict = verdicts[standing.legal]
        if standing.legal and any(each.seat == standing.seat for each in questions):
            verdict = msg("{verdict}, as read", verdict=verdict)
        _kingdom(terminal, game, standing, verdict)
        if explain and standing.steps:
            _build_order(terminal, standing, result.rules)
        _remarks(terminal, game, standing)
    if illegal := [standing.name for standing in result.standings if standing.problems]:
        terminal.line(msg("Not legal: {names}.", names=all_of(illegal)), "bold")
    elif any(each.is_headline for each in questions):
        terminal.line(msg("There is no result yet."), "bold")
    else:
        terminal.line(msg("No illegal placement."), "bold")
    print_questions(terminal, questions)
    _notes(terminal, advice_by_file(loaded))
    if any(len(standing.kingdom.filled) < result.rules.side**2 for standing in result.standings):
        _notes(terminal, [_DISCARDS])


def print_questions(terminal: Terminal, questions: Iterable[Question[Game]]) -> None:
    for question in questions:
        terminal.remark(DOUBTFUL, with_way_out(question))


def print_moves(kingdom: Kingdom, domino: tuple[Square, Square], choices: Choices) -> None:
    terminal, name = Terminal(), domino_name(*domino)
    if not choices.final:
        terminal.line(msg("There is no result yet."), "bold")
    elif choices.must_discard:
        verdict = msg("The domino of {faces} fits nowhere, so it must be discarded.", faces=name)
        terminal.line(paragraph(verdict, cost_of_discard(choices.rules)), "bold")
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
    print_questions(terminal, choices.questions)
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


def _kingdom(terminal: Terminal, game: Game, standing: Standing, verdict: Message) -> None:
    seat, comparison = game.seat(standing.seat), game.comparison(standing.seat)
    asked = (cell for each in game.result.questions if each.seat == seat.id for cell in each.cells)
    marks = dict.fromkeys(map(seat.in_kingdom, asked), DOUBTFUL)
    for cell in {cell for problem in standing.problems for cell in problem.squares}:
        marks[cell] = marks.get(cell, "") + AT_FAULT
    for cell in comparison.cells if comparison else ():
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


def _remarks(terminal: Terminal, game: Game, standing: Standing) -> None:
    remarks: list[tuple[str, str]] = [(AT_FAULT, each.message) for each in standing.problems]
    if outcome := effect_of_removing(game, removing_all(game, standing.seat), standing.seat):
        remarks.append(("-", outcome))
    comparison = game.comparison(standing.seat)
    strange = len(comparison.never_taken) if comparison else 0
    for at, (domino, remark) in enumerate(comparison.remarks if comparison else ()):
        words = msg("{remark}: {domino}.", remark=remark, domino=domino) if domino else remark
        remarks.append((NEVER_TAKEN if at < strange else "-", words))
    for mark, text in remarks:
        terminal.remark(mark, text)
    if remarks:
        terminal.line()


def _notes(terminal: Terminal, notes: Iterable[str]) -> None:
    for note in notes:
        terminal.remark("-", note)


def _score_sheet(terminal: Terminal, standing: Standing) -> None:
    sheet = score_sheet(standing.score)
    for territory in standing.score.territories:
        _territory(terminal, territory)
    if sheet.pad:
        terminal.line(f"\n      {shown(msg('Score sheet'))}", "bold")
    for line in sheet.pad:
        _points(terminal, line, " ")
    for line in (*sheet.bonuses, *sheet.explained):
        _points(terminal, line, "+")
    terminal.line(
        f"      {shown(msg('Total')):<{_title_width()}}   {standing.score.total:>3}", "bold"
    )
    terminal.line()
    for line in sheet.explained:
        if line.cells and line.explanation:
            terminal.line(joined(". ", [line.caption, line.explanation]))
            # Among tokens, the mark would read as a resource.
            marks = {} if line.token else dict.fromkeys(line.cells, NEW)
            labelled = line.cells if line.token else line.points_by_cell
            labels = {cell: f"+{line.points_by_cell.get(cell, 0)}" for cell in labelled}
            terminal.line(numbered_grid(standing.kingdom.filled, marks, labels))
            terminal.line()


def _points(terminal: Terminal, line: ScoreRow, sign: str) -> None:
    style = "" if line.points else "dim"
    terminal.line(f"      {shown(line.caption):<{_title_width()}} {sign} {line.points:>3}", style)


def _territory(terminal: Terminal, territory: Territory) -> None:
    factors = _factors(territory.terrain, territory.size, territory.crowns)
    sums = f" {factors} = {territory.points:>3}"
    if territory.guest:
        sums = f"{sums}, {shown(territory.guest.phrase)}"
    swatch = ("  ", terrain_style(territory.terrain))
    terminal.line(Text.assemble("   ", swatch, (sums, "" if territory.points else "dim")))


def _factors(terrain: Terrain, squares: int, crowns: int) -> str:
    width = max(len(shown(each.noun)) for each in all_terrains())
    counts = _aligned(n_squares(squares), 2), _aligned(n_crowns(crowns), 1)
    return f"{shown(terrain.noun):<{width}} {' × '.join(counts)}"


def _title_width() -> int:
    return len(_factors(Terrain.WHEAT, 1, 1))


def _aligned(counted: Message, digits: int) -> str:
    """A number and its noun, padded so that both line up with those above."""
    number, _, noun = shown(counted).partition(" ")
    several = shown(counted.recounted(2)).partition(" ")[2]
    return f"{number:>{digits}} {noun:<{len(several)}}"
