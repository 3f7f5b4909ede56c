"""The history as CSV, with a line for each kingdom."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from companion import Building, InputError
from companion.entry import check_kingdom_count
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.queendomino import queen_host
from companion.history.game import SavedGame
from companion.messages import msg, quoted
from companion.storage.codec import NONSENSE, decode_holdings
from companion.storage.incoming import Incoming, check_game_count
from ui.shared.export import Document
from ui.shared.history_files import spreadsheets
from ui.shared.history_files.documents import game_document, game_from
from ui.shared.history_files.spreadsheets import Line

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
_COLUMNS = tuple(dict.fromkeys((*_OF_FORMAT_6, *(each.name for each in EXPANSIONS))))
_WORKED_OUT = {"base_score", "bonus_points", "largest_territory", "crowns", "legal"}
_NEEDED = [column for column in _OF_EVERY_RELEASE if column not in _WORKED_OUT]
_FORMULA = re.compile("'*[=+\\-@\t\r\uff1d\uff0b\uff0d\uff20]")
"""With the full-width forms, which some spreadsheets also obey."""


def write(games: Iterable[SavedGame]) -> Iterator[str]:
    yield _as_text([_COLUMNS])
    for game in games:
        lines = _lines(game_document(game))
        yield _as_text([_cell(line.get(column, "")) for column in _COLUMNS] for line in lines)


def read(text: str, incoming: Incoming) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1."""
    games: dict[int, list[Line]] = defaultdict(list)  # Sorting may have parted a game's lines.
    for line in spreadsheets.lines(text, _NEEDED):
        games[line.number_in("game")].append(line)
        check_game_count(len(games))
    dates = spreadsheets.Dates([lines[0]["played_at"] for lines in games.values()])
    for count, lines in enumerate(games.values()):
        try:
            incoming.add(game_from(_game_document(lines, dates)))
        except spreadsheets.CellError:
            raise
        except InputError as error:
            cause = error.message
        except NONSENSE:
            cause = msg("it is not as an export writes it")
        else:
            yield count / len(games)
            continue
        raise InputError(msg("the game at line {line}: {cause}", line=lines[0].number, cause=cause))


def _lines(game: Mapping[str, Any]) -> Iterator[Document]:
    for kingdom in game["kingdoms"]:
        yield {
            **game,
            **game["rules"],
            **(kingdom["holdings"] or {}),
            **kingdom,
            "game": game["id"],
            "bonus_points": kingdom["total"] - kingdom["base_score"],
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


def _game_document(lines: Sequence[Line], dates: spreadsheets.Dates) -> Document:
    check_kingdom_count(len(lines))
    first, rules = lines[0], _rules_document(lines[0])
    played_at = dates.read(first["played_at"])
    for line in lines[1:]:
        if (dates.read(line["played_at"]), _rules_document(line)) != (played_at, rules):
            raise InputError(
                msg("line {line} has its number, but another date or other rules", line=line.number)
            )
    return {
        "id": first.number_in("game"),
        "played_at": played_at,
        "rules": rules,
        "kingdoms": [
            {
                "name": _text(line["name"]),
                "colour": line["colour"].lower(),
                "rows": [row for row in line["rows"].split("/") if row.strip()],
                "sure": line.says_yes("sure"),
                "total": line.number_in("total"),
                "place": line.number_in("place"),
                "holdings": holdings,
            }
            for line, holdings in zip(lines, _holdings_documents(lines), strict=True)
        ],
        "note": _text(next((line["note"] for line in lines if line["note"]), "")),
        "identity": first["identity"],
    }


def _rules_document(line: Line) -> Document:
    numbers = {column: line.number_in(column) for column in ("edition", "size", "boxes")}
    switches = "middle_kingdom", "harmony", *(each.name for each in EXPANSIONS)
    challenges = line["challenges"].split()
    return {**numbers, **{each: line.says_yes(each) for each in switches}, "challenges": challenges}


def _holdings_documents(lines: Sequence[Line]) -> list[Document | None]:
    """The column `queen` says who has her. That is only noted where the towers do not tell."""
    documents: list[Document | None] = [
        {
            **{column: line.number_in(column) for column in ("coins", "knights", "towers")},
            "buildings": list(map(_building, line["buildings"].split())),
            "queen": None,
        }
        if line["coins"]
        else None
        for line in lines
    ]
    host = next((at for at, line in enumerate(lines) if line.says_yes("queen")), None)
    by_towers = queen_host(list(map(decode_holdings, documents)))
    if host != by_towers and (own := documents[(by_towers or 0) if host is None else host]):
        own["queen"] = host is not None
    return documents


def _building(name: str) -> Building:
    if name.lower() not in tuple(Building):
        raise InputError(msg("there is no building {name}", name=quoted(name)))
    return Building(name.lower())
