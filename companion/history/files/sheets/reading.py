"""Reads a family's own score sheets into games."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import pairwise
from typing import NamedTuple

from companion.errors import InputError
from companion.history.files.ambiguity import AmbiguousError, Answers
from companion.history.files.incoming import Incoming, check_game_count
from companion.history.files.sheets.games import game_rows, packed, score_rows
from companion.history.files.sheets.games.lines import Play, refusal
from companion.history.files.sheets.games.oddities import Oddities
from companion.history.files.sheets.layout import blocks, headings, owners
from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.columns import columns_of
from companion.history.files.sheets.layout.doubts import Doubts, excerpt, undated_remark
from companion.history.files.sheets.refusal import SheetError
from companion.history.files.sheets.table import Row, Table, column_letters
from companion.history.files.sheets.values import dating, figures, titles
from companion.history.files.sheets.values.cells import Kind, kind_of
from companion.history.files.sheets.values.dates import NO_YEAR, written_date
from companion.history.files.sheets.values.words import Role, folded, head_of, is_numbered_game
from companion.history.files.totals import game_of_totals, is_overruled, overruled_remark
from companion.messages import Message, msg, plural, quoted
from companion.players import name_key
from companion.rules.rules import Rules

_PLAIN_SHEET_NAME = re.compile(r"(sheet|tabelle|hoja|feuil|feuille|blad)?[ \d]*")


class _Found(NamedTuple):
    block: Block
    plays: list[Play]

    @property
    def is_marked(self) -> bool:
        """Whether a date or a number shows that these are games. Standings have titles too."""
        no_marks = "", headings.date_among_words(self.block)
        return any(play.line.date not in no_marks or play.line.number for play in self.plays)


class _Dated(NamedTuple):
    when: datetime
    block: Block
    play: Play


def read(tables: Sequence[Table], incoming: Incoming, answers: Answers) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1."""
    doubts = Doubts(answers)
    found: list[_Found] = []
    for table in tables:
        own = list(_found_in(table, doubts)) if _is_of_our_game(table, tables, doubts) else []
        if table.rows and not own:
            doubts.left_out.add(msg("the sheet {name}", name=quoted(table.name)))
        found += own
        yield 0
    if not (found := _without_standings(found, doubts)):
        if doubts.has_places:
            raise SheetError(msg("it has places such as 1, 2 and 3, but a game needs the points"))
        if doubts.other_titles:
            raise SheetError(msg("none of its games is Kingdomino or Queendomino"))
        raise SheetError(msg("no players' names with their points were found in it"))
    check_game_count(sum(len(each.plays) for each in found))
    incoming.remarks += doubts.remarks()
    games = _dated(found, incoming.remarks, answers)
    oddities = Oddities()
    for number, (when, block, play) in enumerate(games, start=1):
        oddities.check(when, block, play)
        try:
            rules = play.line.rules or Rules()
            game = game_of_totals(play.totals, rules, when, play.winners, play.note, number)
            incoming.add(game, is_dated=bool(play.line.date))
        except InputError as error:
            raise refusal(block.row_place(play.line.row).words, error.message) from None
        yield number / len(games)
    incoming.remarks += oddities.remarks()
    if count := sum(is_overruled(each.play.totals, each.play.winners) for each in games):
        incoming.remarks.append(overruled_remark(count))


def _is_of_our_game(table: Table, tables: Sequence[Table], doubts: Doubts) -> bool:
    """Beside a worksheet called "Kingdomino", one called "Azul" may be of another game."""
    if titles.is_relative(table.name):
        return False
    is_plain = titles.is_ours(table.name) or _PLAIN_SHEET_NAME.fullmatch(folded(table.name))
    if is_plain or not any(titles.is_ours(each.name) for each in tables):
        return True
    if _holds_games(table) is False:
        return False
    question = msg("Has the sheet {name} games of Kingdomino?", name=quoted(table.name))
    choices = {"game": msg("Yes, take them"), "skip": msg("No, leave it out")}
    return doubts.ask(question, f"sheet-{table.position}", choices) == "game"


def _holds_games(table: Table) -> bool | None:
    try:
        return any(_found_in(table, Doubts({})))
    except InputError:
        return None


def _found_in(table: Table, doubts: Doubts) -> Iterator[_Found]:
    for columns in blocks.side_by_side(table):
        rows = table.rows
        if columns.start or any(len(row.cells) > columns.stop for row in rows):
            cut = (Row.of(row.number, row.cells[columns.start : columns.stop]) for row in rows)
            rows = [row for row in cut if row.cells]
        is_unmarked = blocks.games_lie_across(rows) is None
        if columns.start and is_unmarked and blocks.games_lie_across(table.rows) is not None:
            beside = msg("column {letters}", letters=column_letters(columns.start + 1))
            doubts.left_out.add(msg("the table that begins in {place}", place=beside))
            continue
        rows, numbers = packed.unpacked(table, rows, [at + 1 for at in columns])
        for block in _blocks(table, rows, numbers, doubts):
            plays = _plays(block, doubts)
            has_places = figures.are_places([each for _, each in play.totals] for play in plays)
            doubts.has_places |= has_places
            if plays and not has_places:
                yield _Found(block, plays)
            elif block.heads.cells or plays:
                heads = block.row_place(block.heads).words
                doubts.left_out.add(msg("the table that begins in {place}", place=heads))


def _blocks(table: Table, rows: list[Row], numbers: list[int], doubts: Doubts) -> list[Block]:
    """The blocks of some rows, turned if they have a column for each game."""
    lie_across = blocks.games_lie_across(rows)
    if lie_across:
        return blocks.turned(table, rows, numbers) or blocks.upright(table, rows, numbers)
    upright = blocks.upright(table, rows, numbers)
    if upright and (lie_across is False or _has_heads_of_games(upright[0])):
        return upright
    turned = blocks.turned(table, rows, numbers)
    if not (upright and turned):
        return upright or turned
    if Role.PART in _roles_over(turned[0]):
        return upright
    corner = next(iter(upright[0].heads.filled), "")
    if head_of(corner).role is Role.PLAYER or _has_heads_of_games(turned[0]):
        return turned
    ways = {"game-rows": upright, "game-columns": turned}
    working = {key: way for key, way in ways.items() if any(map(_may_have_games, way))}
    if len(working) < 2:
        return next(iter(working.values()), upright)
    choices = {key: excerpt(_names_over(way[0])) for key, way in ways.items()}
    topic = f"sheet-{table.position}-layout" if table.position else "layout"
    return ways[doubts.ask(msg("Who are the players?"), topic, choices)]


def _has_heads_of_games(block: Block) -> bool:
    """Tell whether the heads are those of a list of games or scores."""
    if owners.lists_who_played(block):
        return True
    roles = _roles_over(block)
    if Role.PLAYER in roles and {Role.SCORE, Role.DATE} & set(roles):
        return True
    is_one_score = set(roles) >= {Role.PLAYER, Role.SUM} and len(roles) == len(block.heads.filled)
    return is_one_score or bool({Role.DATE, Role.WINNER, Role.LOCATION, Role.GAME} & set(roles))


def _roles_over(block: Block) -> list[Role | None]:
    heads = (head_of(cell) for cell in block.heads.filled if not is_numbered_game(cell))
    return [head.role for head in heads if not head.rest]


def _may_have_games(block: Block) -> bool:
    try:
        return bool(_plays(block, Doubts({})))
    except AmbiguousError:
        return True
    except SheetError:
        return False


def _names_over(block: Block) -> list[str]:
    return [
        cell
        for at, cell in enumerate(block.heads.cells)
        if any(kind_of(row.cell(at)) is Kind.NUMBER for row in block.rows)
    ]


def _plays(block: Block, doubts: Doubts) -> list[Play]:
    columns = columns_of(block, doubts)
    if len(columns.names) == 1:
        return list(score_rows.plays_in(block, columns, doubts))
    if columns.names or any(columns.players.values()):
        return list(game_rows.plays_in(block, columns, doubts))
    return []


def _without_standings(found: list[_Found], doubts: Doubts) -> list[_Found]:
    """Beside games with dates or numbers, a table without any may only sum them up."""
    sums: Counter[str] = Counter()
    for play in (play for each in found if each.is_marked for play in each.plays):
        sums.update({name_key(name): points for name, points in play.totals})
    kept = []
    for each in found:
        first = each.plays[0]
        place = each.block.row_place(first.line.row)
        if each.is_marked or not sums:
            kept.append(each)
        elif all(sums[name_key(name)] == points for name, points in first.totals):
            doubts.leave_out(place)
        elif doubts.is_game(place, (f"{name} {points}" for name, points in first.totals)):
            kept.append(each)
        else:
            doubts.leave_out(place)
    return kept


def _dated(found: Sequence[_Found], remarks: list[Message], answers: Answers) -> list[_Dated]:
    """All games with their moments, oldest first."""
    texts = [play.line.date for each in found for play in each.plays]
    days = dating.days_of(texts, answers)
    games: list[_Dated] = []
    today = dating.moment_at(date.today(), None)
    for block, plays in found:
        lines = [play.line for play in plays if play.line.date]
        example = next((line.date for line in lines if days[line.date].year == NO_YEAR), "")
        years = [line.year for line in lines]
        settled = dating.with_years([days[line.date] for line in lines], years, example, answers)
        moments = iter(map(_moment, settled, (play for play in plays if play.line.date)))
        own = [_Dated(next(moments) if each.line.date else today, block, each) for each in plays]
        falls = sum((a > b) - (a < b) for a, b in pairwise(settled))
        games += reversed(own) if falls > len(set(settled)) / 2 else own  # The newest is on top.
    remarks += _date_remarks(texts, days)
    return sorted(games, key=lambda game: game.when)


def _moment(day: date, play: Play) -> datetime:
    written = written_date(play.line.date)
    return dating.moment_at(
        day, play.line.clock or (dating.stated_time(written) if written else None)
    )


def _date_remarks(texts: Sequence[str], days: dict[str, date]) -> Iterator[Message]:
    if count := texts.count(""):
        yield undated_remark(count)
    if count := sum(days[text].year == NO_YEAR for text in texts if text):
        yield plural(
            "{count} game has no year in its date, so check the one that it got.",
            "{count} games have no year in their dates, so check those that they got.",
            count,
        )
    if count := sum(bool((each := written_date(text)) and each.lacks_day) for text in texts):
        yield plural(
            "{count} game has only a month, and gets its first day.",
            "{count} games have only a month, and get its first day.",
            count,
        )
