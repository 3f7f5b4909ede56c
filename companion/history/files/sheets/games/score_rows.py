"""Finds the games of a block that has a row for each score."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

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
from companion.history.files.sheets.layout.doubts import Doubts
from companion.history.files.sheets.values.cells import Kind, is_marked_as_won, kind_of, number_in
from companion.history.files.sheets.values.words import (
    EXTREMES,
    YES,
    Role,
    folded,
    head_of,
    names_figures,
)
from companion.messages import Message, all_of, joined, msg
from companion.players import name_key

_WON = {*YES, "w", "o", "g", "s", "v"}
"""With the first letters of "won" and "yes" in our languages."""
_GAMES_SHOWN = 3


class _Score(NamedTuple):
    line: Line
    name: str
    points: int
    rank: float | None


_Games: TypeAlias = list[list[_Score]]


def plays_in(block: Block, columns: Columns, doubts: Doubts) -> Iterator[Play]:
    sums: Counter[str] = Counter()
    for count, play in enumerate(_plays_and_sums(block, columns, doubts)):
        may_be_sums = count > 1 and not (play.line.has_date or play.line.has_number)
        if may_be_sums and all(sums[name_key(name)] == points for name, points in play.totals):
            doubts.leave_out(block.row_place(play.line.row))
        else:
            sums.update({name_key(name): points for name, points in play.totals})
            yield play


def _plays_and_sums(block: Block, columns: Columns, doubts: Doubts) -> Iterator[Play]:
    lines = list(_score_lines(block, columns, doubts))
    if not any(line.date or line.number for line in lines) and _is_standings(block, columns):
        return
    numbers = Counter((line.date, line.number) for line in lines)
    counts_rows = len(lines) > 1 and max(numbers.values()) == 1 and _shares_dates(lines)
    occasions: dict[object, list[Line]] = defaultdict(list)
    for line in lines:
        number = "" if counts_rows else line.number
        occasions[line.date, line.clock, line.year, number, id(line.rules)].append(line)
    has_gaps = not all(line.follows_gap for line in lines[1:])
    dates_once = any(line.date and not line.has_date for line in lines) and not any(
        line.has_date and after.has_date and not _has_name_of(after, line, columns)
        for line, after in pairwise(lines)
        if line.date == after.date
    )
    for together in occasions.values():
        if together[0].rules is None:
            doubts.other_titles += max(Counter(_key(each, columns) for each in together).values())
            continue
        for run in _runs(together, at_gaps=has_gaps, at_dates=dates_once):
            for at in columns.points:
                scores = list(_scores(block, run, columns, at, doubts))
                yield from (_play(game, columns, at) for game in _games(scores, doubts))


def _key(line: Line, columns: Columns) -> str:
    return name_key(line.row.cell(columns.names[0]))


def _has_name_of(line: Line, other: Line, columns: Columns) -> bool:
    return _key(line, columns) == _key(other, columns)


def _shares_dates(lines: Sequence[Line]) -> bool:
    return len({line.date for line in lines}) < len(lines)


def _is_standings(block: Block, columns: Columns) -> bool:
    roles = {head_of(cell).role for cell in block.heads.cells}
    return Role.FIGURE in roles and len(columns.points) == 1


def _score_lines(block: Block, columns: Columns, doubts: Doubts) -> Iterator[Line]:
    since_sum = 0.0
    for line in lines_of(block, columns):
        name = line.row.cell(columns.names[0])
        cells = [line.row.cell(at) for at in columns.points]
        if all(kind_of(cell) is Kind.BLANK for cell in cells) and not name:
            continue
        is_label = names_figures(name) and not head_of(name).rest and folded(name) not in EXTREMES
        points = number_in(cells[0]) or 0
        is_marked = line.has_date or line.has_number
        if not (name or line.label) and is_marked and points != since_sum:
            place = block.cell_place(line.row, columns.points[0])
            raise refusal(place.words, msg("these points have no name"))
        if line.label or is_label or not name:
            doubts.leave_out(block.row_place(line.row), line.label or name)
            since_sum = 0
        elif line.odd_date.strip("?") and not doubts.is_game(
            block.row_place(line.row)._replace(topic="undated"), line.row.cells
        ):
            doubts.leave_out(block.row_place(line.row), line.odd_date)
        else:
            since_sum += points
            yield line


def _runs(lines: Sequence[Line], *, at_gaps: bool, at_dates: bool) -> Iterator[list[Line]]:
    """Part the lines of one day where the sheet does: at an empty row, or a date given anew."""
    runs: list[list[Line]] = []
    for line in lines:
        is_parted = (at_gaps and line.follows_gap) or (at_dates and line.has_date)
        if not runs or (is_parted and not line.number):
            runs.append([])
        runs[-1].append(line)
    # A stray empty row, or one between the players of a sorted sheet, parts no games.
    if any(len(run) == 1 for run in runs):
        runs = [list(lines)]
    return iter(runs)


def _scores(
    block: Block, lines: Sequence[Line], columns: Columns, at: int, doubts: Doubts
) -> Iterator[_Score]:
    for line in lines:
        if (points := points_in(block, line.row, at, doubts)) is not None:
            name = name_in(block, line.row, columns.names[0], line.row.cell(columns.names[0]))
            words = folded(line.row.cell(columns.of_role.get(Role.RANK))).split()
            rank = number_in(words[0]) if words and len(columns.points) == 1 else None
            yield _Score(line, name, points, rank)


def _games(scores: list[_Score], doubts: Doubts) -> _Games:
    """Part the scores of one occasion, so that nobody plays twice in a game."""
    early = _parted(scores)
    if len(early) < 2:
        return early
    doubts.parted_days += 1
    by_name = [list(run) for _, run in groupby(scores, lambda score: name_key(score.name))]
    if 1 < len(by_name) == len({name_key(score.name) for score in scores}):  # Sorted by player.
        return [[run[at] for run in by_name if run[at:]] for at in range(max(map(len, by_name)))]
    late = [game[::-1] for game in reversed(_parted(scores[::-1]))]
    if list(map(len, early)) == list(map(len, late)):
        return early
    signs: list[Callable[[_Games], bool]] = [_has_no_lone_player, _ranks_fit, _starts_alike]
    for sign in signs:
        if sign(early) != sign(late):
            return early if sign(early) else late
    question = msg("Several games share a date. Who played together?")
    choices = {"early": _in_words(early), "late": _in_words(late)}
    return early if doubts.ask(question, "same-day", choices) == "early" else late


def _parted(scores: Sequence[_Score]) -> _Games:
    games: _Games = []
    names: set[str] = set()
    ranks: dict[float | None, int] = {}
    for score in scores:
        is_rank_taken = score.rank and ranks.get(score.rank, score.points) != score.points
        if not games or name_key(score.name) in names or is_rank_taken:
            games.append([])
            names, ranks = set(), {}
        games[-1].append(score)
        names.add(name_key(score.name))
        ranks[score.rank] = score.points
    return games


def _has_no_lone_player(games: _Games) -> bool:
    return all(len(game) > 1 for game in games)


def _ranks_fit(games: _Games) -> bool:
    return all(max(game, key=lambda score: score.points).rank == 1 for game in games)


def _starts_alike(games: _Games) -> bool:
    return len({name_key(game[0].name) for game in games}) == 1


def _in_words(games: _Games) -> Message:
    shown = games[:_GAMES_SHOWN]
    return joined("; ", (all_of(f"{each.name} {each.points}" for each in game) for game in shown))


def _play(game: list[_Score], columns: Columns, at: int) -> Play:
    names = [score.name for score in game]
    winners = []
    for score in game:
        cell = score.line.row.cell(columns.of_role.get(Role.WINNER))
        if _says_won(cell, names) or is_marked_as_won(score.line.row.cell(at)):
            winners.append(score.name)
        elif len(cell) > 1:
            winners += winners_named(cell, names)
    winners = winners or [score.name for score in game if score.rank == 1]
    notes = (text for each in game for text in (each.line.odd_date.strip("?"), each.line.note))
    note = ", ".join(dict.fromkeys(filter(None, notes)))
    return Play(game[0].line, [(score.name, score.points) for score in game], winners, note)


def _says_won(cell: str, names: Sequence[str]) -> bool:
    if cell in names:
        return False
    return folded(cell) in _WON or is_marked_as_won(cell) or head_of(cell).role is Role.WINNER
