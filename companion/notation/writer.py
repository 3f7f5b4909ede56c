"""Writes names and kingdoms so that the parser reads them back."""

from contextlib import suppress

from companion.errors import InputError
from companion.notation.faces import JOINS
from companion.notation.lexer import STAND_IN, Name, read_lines
from companion.pieces.kingdom import Kingdom
from companion.players import StandIn


def name_line(name: str) -> str:
    """A name and its colon: in brackets for a stand-in, and in quotes if it could be misread."""
    if isinstance(name, StandIn):
        return f"({name}):"
    plain = f"{name}:"
    with suppress(InputError):
        match list(read_lines(plain)):
            case [Name(text=text, has_colon=True, columns=1, or_detail=None)] if text == name:
                if not STAND_IN.fullmatch(name):
                    return plain
    escaped = name.replace('"', '""')
    return f'"{escaped}":'


def words_of(kingdom: Kingdom) -> list[list[str]]:
    """Write each cell, padded alike, with a mark on the second half of each known domino."""
    marks = {offset: mark for mark, offset in JOINS.items()}
    joins = {
        second: marks[first[0] - second[0], first[1] - second[1]]
        for first, second in kingdom.dominoes
    }
    width = 3 if joins else 2
    return [
        [f"{face}{joins.get((r, c), '')}".ljust(width) for c, face in enumerate(row)]
        for r, row in enumerate(kingdom.rows)
    ]


def grid_text(kingdom: Kingdom) -> str:
    return "\n".join(" ".join(row).rstrip() for row in words_of(kingdom))
