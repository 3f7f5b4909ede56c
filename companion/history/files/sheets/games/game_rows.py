"""Finds the games of a block that has a row for each game."""

from collections.abc import Iterator, Sequence

from companion.history.files.sheets.games.lines import (
    Line,
    Play,
    lines_of,
    name_in,
    points_in,
    refusal,
    winners_named,
)
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.columns import Columns
from companion.history.files.sheets.layout.doubts import Doubts, excerpt
from companion.history.files.sheets.layout.ranks import says_first
from companion.history.files.sheets.values import figures
from companion.history.files.sheets.values.cells import (
    NO_RESULT,
    Kind,
    is_marked_as_won,
    kind_of,
    number_in,
)
from companion.history.files.sheets.values.words import Role, head_of
from companion.messages import msg
from companion.players import stand_in

_GAMES_COMPARED = 5
_ROWS_OF_FIGURES = 6
"""How many rows at either end of a block may be figures that have no label."""


def plays_in(block: Block, columns: Columns, doubts: Doubts) -> Iterator[Play]:
    places = list(columns.players or columns.points)
    for line in _game_lines(block, columns, places, doubts):
        if line.rules is None:
            doubts.other_titles += 1
            continue
        totals: list[tuple[str, int]] = []
        marked = []
        for position, at in enumerate(places):
            if (points := points_in(block, line.row, at, doubts)) is None:
                continue
            name = _name(block, line, columns, position, at) or stand_in(None, len(totals) + 1)
            totals.append((name, points))
            rank = line.row.cell(columns.ranks.get(at))
            marked += [name] if is_marked_as_won(line.row.cell(at)) or says_first(rank) else []
        if totals:
            winners = winners_named(_winner_cell(block, line, columns), [n for n, _ in totals])
            note = ", ".join(filter(None, [line.odd_date.strip("?"), line.note]))
            yield Play(line, totals, winners or marked, note)


def _name(block: Block, line: Line, columns: Columns, position: int, at: int) -> str | None:
    if kind_of(guest := line.row.cell(columns.guests.get(at))) is Kind.TEXT:
        return name_in(block, line.row, columns.guests[at], guest)
    if columns.players:
        head = columns.players[at]
        return head and name_in(block, block.heads, at, head)
    if not (text := line.row.cell(columns.names[position])):
        raise refusal(block.cell_place(line.row, at).words, msg("these points have no name"))
    return name_in(block, line.row, columns.names[position], text)


def _winner_cell(block: Block, line: Line, columns: Columns) -> str:
    among_names = (at for at in columns.names if head_of(block.heads.cell(at)).role is Role.WINNER)
    return line.row.cell(columns.of_role.get(Role.WINNER, next(among_names, None)))


def _game_lines(block: Block, columns: Columns, places: list[int], doubts: Doubts) -> list[Line]:
    """The lines that are games, without those of sums and other figures."""
    lines = [line for line in lines_of(block, columns) if _has_points(line, places)]
    lines = _without_parts(lines)
    games: list[Line] = []
    points: list[figures.Points] = []
    since_start, since_sum = figures.Sums(), figures.Sums()
    follows_figures = False
    for at, line in enumerate(lines):
        row = [number_in(line.row.cell(place)) for place in places]
        is_game: bool | None = not line.label
        if is_game and not _is_marked(line, columns):
            is_at_end = at >= len(lines) - _ROWS_OF_FIGURES
            is_unlike = _all_marked(games[-_GAMES_COMPARED:], columns)
            has_words = line.odd_date or line.row.cell(columns.of_role.get(Role.GAME))
            is_apart = follows_figures or (is_unlike and bool(line.follows_gap or has_words))
            sums = [each.games for each in (since_start, since_sum) if each.match(row)]
            is_last = at + 1 == len(lines) or bool(lines[at + 1].label)
            may_be_figures = is_at_end and (is_apart or is_unlike or is_last)
            is_game = _is_game(row, sums, points if may_be_figures else [], is_apart=is_apart)
            if not figures.given(row):  # Formulas without results, which a game is refused for.
                is_game = not (is_at_end and games)
        if is_game is None and line.odd_date.strip("?"):
            is_game = True  # It is asked about with all that have words for a date.
        if is_game is None:
            is_game = doubts.is_game(block.row_place(line.row), line.row.cells)
        if is_game and line.odd_date.strip("?"):
            is_game = _wants_undated(block, line, doubts)
        follows_figures = not is_game
        if not is_game:
            doubts.leave_out(block.row_place(line.row), line.label)
            since_sum = figures.Sums()
        else:
            games.append(line)
            if figures.given(row):
                points.append(row)
                since_start.add(row)
                since_sum.add(row)
    return _without_figures_on_top(block, games, points, columns, doubts)


def _has_points(line: Line, places: Sequence[int]) -> bool:
    """Tell whether a row is filled in. Formulas give noughts in rows that await their games."""
    cells = [line.row.cell(at) for at in places]
    if not any(cell == NO_RESULT or any(map(str.isdigit, cell)) for cell in cells):
        return False
    return line.has_date or not all(number_in(cell) == 0 for cell in cells if cell)


def _without_parts(lines: list[Line]) -> list[Line]:
    """On a score pad, the terrains come first, and the sum under them is the game."""
    kept: list[Line] = []
    parts: list[Line] = []
    start = 0
    for line in lines:
        first = head_of(line.row.filled[0])
        if first.role is Role.PART and not first.rest:
            start = start if parts else len(kept)
            parts.append(line)
        elif parts and head_of(line.label).role in (Role.SUM, Role.SCORE):
            line.label, line.has_number, line.note, line.rules = "", True, "", parts[0].rules
            kept[start:] = [line]
            parts = []
            continue
        kept.append(line)
    for line in parts:
        line.label = line.row.filled[0]
    return kept


def _is_marked(line: Line, columns: Columns) -> bool:
    """Tell whether a row has a date, a number or names that show it to be a game."""
    return line.has_date or line.has_number or any(map(line.row.cell, columns.names))


def _all_marked(lines: Sequence[Line], columns: Columns) -> bool:
    return bool(lines) and all(_is_marked(line, columns) for line in lines)


def _is_game(
    row: figures.Points, summed: list[int], games: Sequence[figures.Points], *, is_apart: bool
) -> bool | None:
    """Tell whether a row without a label is a game. None if only its owner can say.

    `summed` says of how many games it is the sum, and `games` are those that it may be figures of.
    """
    if not (numbers := figures.given(row)):
        return False
    if summed:
        return False if max(summed) > 1 or is_apart else None
    if figures.sums_up(row, games):
        is_whole = all(number.is_integer() for number in numbers)
        return None if is_whole and not is_apart else False
    if games and (is_apart or figures.is_out_of_scale(row, games)):
        return None
    return True


def _without_figures_on_top(
    block: Block, games: list[Line], points: list[figures.Points], columns: Columns, doubts: Doubts
) -> list[Line]:
    for count in range(min(_ROWS_OF_FIGURES, len(points)), 0, -1):
        top, rest = games[:count], points[count:]
        if any(_is_marked(line, columns) for line in top):
            continue
        is_by_chance = not _is_marked(games[min(count, len(games) - 1)], columns)
        sums = figures.Sums()
        for row in rest:
            sums.add(row)
        if all(
            (len(rest) > 1 and sums.match(row)) or (not is_by_chance and figures.sums_up(row, rest))
            for row in points[:count]
        ):
            for line in top:
                doubts.leave_out(block.row_place(line.row))
            return games[count:]
    return games


def _wants_undated(block: Block, line: Line, doubts: Doubts) -> bool:
    question = msg(
        "Are there games without a date? In {place}, it says: {cells}.",
        place=block.row_place(line.row).words,
        cells=excerpt(line.row.cells),
    )
    choices = {"game": msg("Yes, such lines are games"), "skip": msg("No, leave them out")}
    return doubts.ask(question, "undated", choices) == "game"
