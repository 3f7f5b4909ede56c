"""The history as CSV, with a line for each kingdom."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from companion import InputError
from companion.boxes.catalogue import EXPANSIONS, all_ledgers
from companion.boxes.ledger import Claim, Count, Input, Ledger
from companion.entry import check_kingdom_count
from companion.history.files.ambiguity import Answers
from companion.history.files.documents import Document, game_document, game_from
from companion.history.files.incoming import Incoming, check_game_count
from companion.history.files.sheets.layout.doubts import Doubts, undated_remark
from companion.history.files.sheets.named_rows import CellError, SheetRow, heads_of, rows_under
from companion.history.files.sheets.sources.text import broken_line
from companion.history.files.sheets.table import Table
from companion.history.files.sheets.values import dating
from companion.history.files.sheets.values.cells import Kind, kind_of
from companion.history.files.sheets.values.dates import NO_YEAR, written_date
from companion.history.files.sheets.values.words import EXTREMES, names_figures
from companion.history.game import SavedGame
from companion.messages import all_of, msg, plural, quoted
from companion.players import name_key
from companion.storage.codec import NONSENSE, decode_holdings

_OF_EVERY_RELEASE = (
    *("game", "played_at", "name", "colour", "place", "total", "base_score", "bonus_points"),
    *("largest_territory", "crowns", "legal", "sure", "size", "edition", "middle_kingdom"),
    *("harmony", "boxes", "rows"),
)
_OF_FORMAT_6 = (
    *_OF_EVERY_RELEASE,
    *("giants", "challenges", "queendomino", "coins", "knights", "towers", "queen", "buildings"),
    *("note", "identity"),
)
_INPUTS = [each.name for ledger in all_ledgers() for each in ledger.inputs]
_COLUMNS = tuple(dict.fromkeys((*_OF_FORMAT_6, *(e.name for e in EXPANSIONS), *_INPUTS, "named")))
_WORKED_OUT = {"base_score", "bonus_points", "largest_territory", "crowns", "legal"}
_NEEDED = "played_at", "name", "total"
_NEEDED_WITH_GRIDS = [column for column in _OF_EVERY_RELEASE if column not in _WORKED_OUT]
_SWITCHES = "middle_kingdom", "harmony", *(each.name for each in EXPANSIONS)
_USUAL_NUMBERS = {"edition": 2, "size": 5, "boxes": 1}
"""For a game that was typed under the export without them."""
_HEADS_OF_AN_EXPORT = 10
_FORMULA = re.compile("'*[=+\\-@\t\r\uff1d\uff0b\uff0d\uff20]")
"""With the full-width forms, which some spreadsheets also obey."""


def write(games: Iterable[SavedGame]) -> Iterator[str]:
    yield _as_text([_COLUMNS])
    for game in games:
        lines = _lines(game_document(game))
        yield _as_text([_cell(line.get(column, "")) for column in _COLUMNS] for line in lines)


def is_export(table: Table) -> bool:
    """Tell our export from a family's own sheet, which may also have "game" and "total"."""
    heads = heads_of(table, _COLUMNS)[1].keys() & _COLUMNS
    return len(heads) >= _HEADS_OF_AN_EXPORT or heads >= {*_NEEDED, "game", "identity"}


def read(tables: Sequence[Table], incoming: Incoming, answers: Answers) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1.

    They keep their numbers, and so the order of the history that they are from.
    """
    doubts = Doubts(answers)
    games: list[list[SheetRow]] = []
    for table in tables:
        if is_export(table):
            games += _games_in(table, doubts)
        elif table.rows:
            doubts.left_out.add(msg("the sheet {name}", name=quoted(table.name)))
        table.rows.clear()  # So that each game's cells are freed once it is added.
    incoming.remarks += doubts.remarks()
    hints = {lines[0]["played_at"]: day for lines in games if (day := _day_saved(lines[0]))}
    days = dating.days_of((line["played_at"] for lines in games for line in lines), answers, hints)
    numbers = [next((e.number_in("game") for e in lines if e["game"]), None) for lines in games]
    last_number = max(filter(None, numbers), default=0)
    undated = 0
    for at, (lines, number) in enumerate(zip(games, numbers, strict=True)):
        if number is None:
            number = last_number = last_number + 1
        try:
            game = game_from(_game_document(lines, number, days))
            incoming.add(game, is_dated=bool(lines[0]["played_at"]))
        except CellError:
            raise
        except InputError as error:
            cause = error.message
        except NONSENSE:
            cause = msg("it is not as an export writes it")
        else:
            undated += not lines[0]["played_at"]
            lines.clear()
            yield at / len(games)
            continue
        raise InputError(msg("the game at line {line}: {cause}", line=lines[0].number, cause=cause))
    if undated:
        incoming.remarks.append(undated_remark(undated))


def _games_in(table: Table, doubts: Doubts) -> Iterable[list[SheetRow]]:
    heads, columns = heads_of(table, _COLUMNS)
    needed = _NEEDED_WITH_GRIDS if "rows" in columns else _NEEDED
    if missing := [column for column in needed if column not in columns]:
        raise InputError(
            plural(
                "the column {columns} is missing",
                "the columns {columns} are missing",
                len(missing),
                columns=all_of(missing),
            )
        )
    games: dict[int, list[SheetRow]] = {}  # Sorting may have parted a game's lines.
    latest: list[SheetRow] = []
    for line in rows_under(table, heads, columns):
        if _is_no_score(line):
            doubts.left_out.add(msg("row {number}", number=str(line.number)))
            continue
        if line["game"]:
            latest = games.setdefault(line.number_in("game"), [])
        elif not _goes_on(latest, line):
            line = line.with_cell("played_at", line["played_at"] or _date_of(latest))
            latest = games[-line.number] = []
        latest.append(line)
        check_game_count(len(games))
    if latest[1:] and _is_cut_off(*latest[-2:]):
        raise broken_line(latest[-1].number)
    return _rejoined(games)


def _rejoined(games: dict[int, list[SheetRow]]) -> Iterable[list[SheetRow]]:
    """Put lines whose number was erased back into the game that they were exported with."""
    numbered = {lines[0]["identity"]: lines for lines in games.values() if lines[0]["game"]}
    for key, lines in list(games.items()):
        is_parted = lines[0]["identity"] and not lines[0]["game"]
        own = numbered.get(lines[0]["identity"]) if is_parted else None
        if own and all(_goes_on(own, line) for line in lines):
            own[:] = sorted([*own, *games.pop(key)], key=lambda line: line.number)
    return games.values()


def _is_cut_off(above: SheetRow, last: SheetRow) -> bool:
    """Tell whether the last line was exported with the one above it, but lacks its end."""
    return bool(last["identity"] and above[_COLUMNS[-1]] and not last[_COLUMNS[-1]])


def _is_no_score(line: SheetRow) -> bool:
    """Tell whether a line has sums, a remark or the heads again."""
    if line["total"].lower() == "total":
        return True
    if line["rows"] or written_date(line["played_at"]):
        return not (line["name"] or line["total"])
    name = line["name"]
    is_label = names_figures(name) and name.lower() not in EXTREMES and not line["game"]
    has_label = names_figures(line["game"]) or names_figures(line["played_at"])
    return kind_of(name) is not Kind.TEXT or is_label or has_label


def _goes_on(game: Sequence[SheetRow], line: SheetRow) -> bool:
    """Tell whether a line without a number belongs to the game above it."""
    if not game or (game[0]["identity"] and game[0]["identity"] != line["identity"]):
        return False
    is_same_day = line["played_at"] in ("", game[0]["played_at"])
    return is_same_day and all(name_key(each["name"]) != name_key(line["name"]) for each in game)


def _date_of(game: Sequence[SheetRow]) -> str:
    """The date that a typed game hands on to the next one, which has none."""
    return game[0]["played_at"] if game and not game[0]["identity"] else ""


def _day_saved(line: SheetRow) -> date | None:
    """The day that a game had when it was first saved, with which its identity begins."""
    with suppress(ValueError):
        return date.fromisoformat(line["identity"][:8])
    return None


def _lines(game: Mapping[str, Any]) -> Iterator[Document]:
    for kingdom in game["kingdoms"]:
        yield {
            **game,
            **game["rules"],
            **(kingdom["holdings"] or {}),
            **kingdom,
            "game": game["id"],
            "bonus_points": sum(kingdom["bonuses"].values()) if kingdom["rows"] else None,
            "rows": " / ".join(kingdom["rows"]),
        }


def _cell(value: object) -> object:
    """An apostrophe keeps a name such as =1+1 from running as a formula."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(value)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _text(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _as_text(lines: Iterable[Sequence[object]]) -> str:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return text.getvalue()


def _game_document(lines: Sequence[SheetRow], number: int, days: Mapping[str, date]) -> Document:
    check_kingdom_count(len(lines))
    first = lines[0]
    played_at, rules = _moment(first, days), _rules_document(first)
    for line in lines[1:]:
        is_same_time = line["played_at"] in ("", first["played_at"])
        is_same_time = is_same_time or _moment(line, days) == played_at
        own = _rules_document(line)
        if not is_same_time or any(own[each] != rules[each] for each in rules if line[each]):
            raise InputError(
                msg("line {line} has its number, but another date or other rules", line=line.number)
            )
    return {
        "id": number,
        "played_at": played_at,
        "rules": rules,
        "kingdoms": [
            {
                "name": _text(line["name"]),
                "named": line.says_yes("named") if line["named"] else None,
                "colour": line["colour"].lower(),
                "rows": [row for row in line["rows"].split("/") if row.strip()],
                "sure": line.says_yes("sure"),
                "total": line.number_in("total"),
                "place": place,
                "holdings": holdings,
            }
            for line, place, holdings in zip(
                lines, _places(lines), _holdings_documents(lines), strict=True
            )
        ],
        "note": _text(next((line["note"] for line in lines if line["note"]), "")),
        "identity": first["identity"],
    }


def _moment(line: SheetRow, days: Mapping[str, date]) -> str:
    if not (text := line["played_at"]):
        return dating.moment_at(date.today(), None).isoformat()
    if not (written := written_date(text)) or days[text].year == NO_YEAR:
        raise dating.no_date(text)
    return dating.moment_at(days[text], dating.stated_time(written)).isoformat()


def _places(lines: Sequence[SheetRow]) -> list[int]:
    """The places as given. If some are blank, the totals tell, and a first place breaks a tie."""
    given = [line.number_in("place") if line["place"] else None for line in lines]
    if None not in given:
        return [place or 0 for place in given]
    totals = [line.number_in("total") for line in lines]
    merits = [(total, place == 1) for total, place in zip(totals, given, strict=True)]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _rules_document(line: SheetRow) -> Document:
    numbers = {
        column: line.number_in(column) if line[column] else usual
        for column, usual in _USUAL_NUMBERS.items()
    }
    challenges = line["challenges"].split()
    return {
        **numbers,
        **{each: line.says_yes(each) for each in _SWITCHES},
        "challenges": challenges,
    }


def _holdings_documents(lines: Sequence[SheetRow]) -> list[Document | None]:
    """A claim's column says who has it. That is only noted where nothing else tells."""
    ledger = next((e for e in all_ledgers() if any(_has_entered(line, e) for line in lines)), None)
    if not ledger:
        return [None] * len(lines)
    documents: list[Document | None] = [
        {each.name: _value(line, each) for each in ledger.inputs}
        if _has_entered(line, ledger)
        else None
        for line in lines
    ]
    for claim in ledger.claims:
        said = next((at for at, line in enumerate(lines) if line.says_yes(claim.name)), None)
        follows = claim.holder(list(map(decode_holdings, documents)))
        if said != follows and (own := documents[(follows or 0) if said is None else said]):
            own[claim.name] = said is not None
    return documents


def _has_entered(line: SheetRow, ledger: Ledger) -> bool:
    return any(line[each.name] for each in ledger.inputs if not isinstance(each, Claim))


def _value(line: SheetRow, kind: Input) -> object:
    if isinstance(kind, Claim):
        return None
    if isinstance(kind, Count):
        return line.number_in(kind.name)
    return line[kind.name].lower().split()
