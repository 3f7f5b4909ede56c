"""Sorts the lines of typed text into rows, names and details."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from string import ascii_uppercase
from typing import TypeAlias

from companion.boxes.catalogue import all_terrains
from companion.boxes.ledger import Claim, Pile
from companion.errors import InputError, refusal_at
from companion.messages import msg, quoted
from companion.notation.faces import parse_face, without_join
from companion.notation.holdings import (
    Detail,
    blank_detail,
    mentions_a_count,
    names_of_counts,
    one_count_a_line,
    read_detail,
)
from companion.pieces.colours import Colour
from companion.pieces.kingdom import MAX_SIDE
from companion.pieces.squares import Face, Mark
from companion.players import INVISIBLE, tidy_name

_MAX_LINE_LENGTH = 2_000
_TERMINAL_CODES = re.compile("\x1b\\[[0-9;]*m|\x1a")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TWO_LINE_CELL = re.compile(r'^"([^"\r\n]*)\r?\n([^"\r\n]*)"', re.MULTILINE)
_PADDING = ' \t\u00a0,;"'
_DIVIDER = re.compile(r"```\w*|[-=_*~]{3,}")
_SPREADSHEET_HINT = re.compile(r"sep=.?", re.IGNORECASE)
_QUOTED_NAME = re.compile(r'\s*"(?P<name>(?:[^"]|"")+)":\s*(?:#.*)?')

_POINTS = re.compile(
    r"[(=]? ?(?:\d+ ?(?:points?|pts?\.?|punkte?|puntos?|punten?)|(?:score|total) \d+)\)?",
    re.IGNORECASE,
)
"""A score that people note beside a kingdom. It is no name, and is worked out afresh."""

STAND_IN = re.compile(
    rf"\((?:(?P<colour>{'|'.join(Colour)})|kingdom \d)(?: \(\d\))?\)", re.IGNORECASE
)
_FEWEST_COLUMN_HEADS = 3
_TAB_WIDTH = 4
_MISPLACED = {
    r"giants? ?: ?\S.*": msg("write a g on the square for each giant, as in M2g"),
    r"challenges? ?: ?\S.*": msg("challenges hold for the whole game").about_rule("challenges"),
    r"[^\d:]+: ?-?\d+": msg(
        "only {counts} take a number; a comment starts with #", counts=names_of_counts()
    ),
}
_LETTERS = "".join(terrain.letter for terrain in all_terrains())
_NEARLY_A_SQUARE = re.compile(
    rf"[a-z]?\d*[a-z]\d+[g?!*]*|\d[a-z]|[{_LETTERS}][oil]|(?:castle|{'|'.join(all_terrains())})\d?"
    r"|(?:[a-z]\d+|c)[*+\[(].*|\[[a-z\d-]+\]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Margin:
    indent: str
    pitch: int
    """How many characters lie from the start of a row's first square to that of its second."""


@dataclass(frozen=True)
class Row:
    faces: tuple[Face, ...]
    padding: int
    """Empty cells after the last face. They count as squares only as far as other rows reach."""
    line: int
    margin: _Margin | None = None
    """For a row on a line of its own, with spaces between its squares."""
    joins: tuple[tuple[int, str], ...] = ()
    """The column and the mark of each square that names the other half of its domino."""

    def starts_right_of(self, other: "Row") -> bool:
        """Whether it is indented by at least the other's first square."""
        own, others = self.margin, other.margin
        if not (own and others and own.indent.startswith(others.indent)):
            return False
        return len(own.indent.removeprefix(others.indent).expandtabs(_TAB_WIDTH)) >= others.pitch


@dataclass(frozen=True)
class Rows:
    """A line that holds one row, or several with slashes between them."""

    rows: tuple[Row, ...]
    line: int


@dataclass(frozen=True)
class Name:
    text: str
    has_colon: bool
    line: int
    columns: int
    """How many spreadsheet cells it fills."""
    or_detail: Detail | None
    """What else it may be: "Knights:" is a team, or a count that was left blank."""
    is_verbatim: bool = False

    def could_be_row_of(self, width: int) -> bool:
        """Whether it has a word for each square of a row, and a real square among them."""
        words = _words(self.text)
        return not self.has_colon and len(words) == width and any(map(_is_full_square, words))


TextLine: TypeAlias = Rows | Name | Detail | None


def read_lines(text: str) -> Iterator[TextLine]:
    """Sort each line. A blank one gives None, and a comment nothing."""
    above: TextLine = None
    heading_open = False  # Whether a name, or details above a kingdom, still wait for its rows.
    for line, below in pairwise(chain(_each_line(text), [None])):
        settled = line
        if isinstance(line, Name) and not line.has_colon and _POINTS.fullmatch(line.text):
            continue
        if isinstance(line, Name) and _is_blank_detail(line, above, below, heading_open):
            settled = line.or_detail
        if isinstance(settled, Name | Rows) or (settled and not above):
            heading_open = not isinstance(settled, Rows)
        yield settled
        above = settled


def _is_blank_detail(name: Name, above: TextLine, below: TextLine, heading_open: bool) -> bool:
    """Whether a key such as "Knights:" stands among details, rather than heading a kingdom."""
    if not name.or_detail:
        return False
    if isinstance(below, Rows):
        return heading_open and (isinstance(above, Detail) or _is_count_with_colon(name))
    if _is_count_with_colon(name) or isinstance(above, Rows | Detail):
        return True
    return above is not None and bool(below.or_detail if isinstance(below, Name) else below)


def _is_count_with_colon(name: Name) -> bool:
    return name.has_colon and not (name.or_detail and isinstance(name.or_detail.input, Claim))


def _each_line(text: str) -> Iterator[TextLine]:
    # A name that wraps within its cell is joined; the comment keeps the line numbers right.
    text = _TWO_LINE_CELL.sub(r'#\n"\1 \2"', _TERMINAL_CODES.sub("", INVISIBLE.sub("", text)))
    for number, line in enumerate(_LINE_BREAK.split(text), start=1):
        if not (content := line.strip(_PADDING).strip()) or _DIVIDER.fullmatch(content):
            yield None
            continue
        if len(line.partition("#")[0].rstrip(_PADDING)) > _MAX_LINE_LENGTH:
            raise refusal_at(
                number, msg("this is far too long for a grid of {side}×{side}", side=MAX_SIDE)
            )
        line = line[:_MAX_LINE_LENGTH]
        if verbatim := _QUOTED_NAME.fullmatch(line):
            name = tidy_name(verbatim["name"].replace('""', '"'))
            yield Name(
                name, has_colon=True, line=number, columns=1, or_detail=None, is_verbatim=True
            )
            continue
        line = _without_comment(line)
        content = line.strip(_PADDING).strip()
        if content and not _SPREADSHEET_HINT.fullmatch(content) and not _is_column_heads(content):
            yield from _read_line(line, number)


def _is_column_heads(line: str) -> bool:
    """Whether a line is "A B C ..." or "1 2 3 ...", as people write above a grid."""
    heads = _words(line.upper())
    letters, numbers = list(ascii_uppercase), [str(number + 1) for number in range(MAX_SIDE)]
    return len(heads) >= _FEWEST_COLUMN_HEADS and heads in (
        letters[: len(heads)],
        numbers[: len(heads)],
    )


def _without_comment(line: str) -> str:
    before, _, after = line.partition("#")
    numbered_name = re.search(r"[^\W\d] ?$", before) and after[:1].isdigit() and not _is_row(before)
    return f"{before}#{after.partition('#')[0]}" if numbered_name else before


def _read_line(line: str, number: int) -> Iterator[Rows | Name | Detail]:
    words = " ".join(" ".join(_fields(line)).split())
    name, colon, rest = line.rpartition(":")
    detail = read_detail(_fields(line), number)
    # Some buildings are castles, and a 1 mistyped as l is a lake: neither is a kingdom.
    if detail and (isinstance(detail.input, Pile) or len(_words(rest)) == 1):
        yield detail
    elif colon and _is_row(rest) and not _is_row(name, at_least=3):
        yield _name(name, number, has_colon=True)
        yield _rows(rest.lstrip() if "/" in rest else rest, number)
    elif detail:
        yield detail
    elif cause := next((c for p, c in _MISPLACED.items() if re.fullmatch(p, words, re.I)), None):
        raise refusal_at(
            number, msg("{text} cannot be read: {cause}", text=quoted(words), cause=cause)
        )
    elif _is_row(line, at_least=3 if words.endswith(":") else 1):
        yield _with_margin(_rows(line, number), line)
    else:
        yield _name(line, number, has_colon=words.endswith(":"))


def _name(line: str, number: int, *, has_colon: bool) -> Name:
    fields = _fields(line)
    words = fields[0] if len(fields) == 1 or not any(fields[1:]) else line.strip(_PADDING)
    text = tidy_name(words).removesuffix(":").strip()
    if mentions_a_count(text):
        raise refusal_at(number, one_count_a_line())
    left_blank = blank_detail(text, number) if has_colon or len(fields) > 1 else None
    return Name(text, has_colon, number, sum(map(bool, fields)), left_blank)


def _is_row(line: str, at_least: int = 1) -> bool:
    """Whether a line is mostly squares, and so a row, even if it is mistyped."""
    words = _words(line)
    if len(words) < at_least:
        return False
    if len(words) == 1:  # Names such as "P1" or "Mo" are near misses too.
        return _is_face(words[0]) or bool(
            re.fullmatch(rf"(?i)([{_LETTERS}]\d+g*|[c.])+([*+\[].*)?", words[0])
        )
    squares = [word for word in words if _is_face(word) or _NEARLY_A_SQUARE.fullmatch(word)]
    # Half is enough, but not for a name such as "Anna M".
    return 2 * len(squares) + any(map(_is_full_square, squares)) > len(words)


def _words(line: str) -> list[str]:
    words = re.findall(r"""[^\s,;/"|]+""", unicodedata.normalize("NFKC", line))
    return list(map(without_join, words))


def _is_full_square(word: str) -> bool:
    return len(word) > 1 and _is_face(word)


def _is_face(word: str) -> bool:
    try:
        parse_face(word)
    except InputError:
        return False
    return True


def _rows(line: str, number: int) -> Rows:
    parts = unicodedata.normalize("NFKC", line).split("/")
    try:
        return Rows(tuple(_row(part, number) for part in parts if part.strip(_PADDING)), number)
    except InputError as cause:
        raise refusal_at(number, cause.message) from None


def _with_margin(rows: Rows, line: str) -> Rows:
    start = re.match(r"(\s*)(\S+ +)", f"{line} ")
    if not start or len(rows.rows) != 1 or re.search("[;,/]", line):
        return rows
    return Rows((replace(rows.rows[0], margin=_Margin(start[1], len(start[2]))),), rows.line)


def _row(text: str, number: int) -> Row:
    cells = [field.strip('"') for field in _fields(text)]
    if re.search("[;,]", text) and sum(" " in cell for cell in cells) > 1:
        raise InputError(msg("this may be one row or several, so put / or a new line between rows"))
    if any(" " in cell for cell in cells):  # Then spaces separate, and the rest is indentation.
        cells = " ".join(cells).split()
    used = max((index + 1 for index, cell in enumerate(cells) if cell), default=0)
    faces = tuple(parse_face(without_join(cell)) if cell else Mark.EMPTY for cell in cells[:used])
    joins = tuple((at, cell[-1]) for at, cell in enumerate(cells) if cell != without_join(cell))
    return Row(faces, len(cells) - used, number, joins=joins)


def _fields(line: str) -> list[str]:
    """Split at semicolons or commas or, failing those, at tabs, as a spreadsheet would."""
    delimiter = max(";,", key=line.count) if re.search("[;,]", line) else "\t"
    fields = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    return [" ".join(field.split()) for field in fields] or [""]
