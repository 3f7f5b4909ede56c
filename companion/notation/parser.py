"""Reads kingdoms from text as people type it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from companion.entry import MAX_KINGDOMS, Entry, check_kingdom_count
from companion.errors import InputError, refusal_at
from companion.messages import msg, plural, quoted
from companion.notation.encoding import plain_text
from companion.notation.faces import JOINS
from companion.notation.holdings import Detail, parse_holdings, resembles_detail
from companion.notation.lexer import STAND_IN, Name, Row, Rows, read_lines
from companion.pieces.colours import Colour
from companion.pieces.kingdom import MAX_SIDE, Cell, Kingdom, Pair
from companion.pieces.squares import Face, Mark, Square
from companion.players import parse_name
from companion.rules.rules import SIZES

_MAX_LINES = 1_000
_MAX_CELLS = 10_000


@dataclass
class _Block:
    """Rows with no blank line between them."""

    rows: list[Row]
    gap: int
    """Blank lines above it."""

    @property
    def castles(self) -> int:
        return sum(row.faces.count(Mark.CASTLE) for row in self.rows)


@dataclass
class _Section:
    """A name line and everything up to the next."""

    name: Name | None
    interrupts: bool = False
    """Whether the name line comes straight after a row."""
    blocks: list[_Block] = field(default_factory=list)
    details: list[Detail] = field(default_factory=list)
    after_blanks: set[int] = field(default_factory=set)
    """The numbers of its lines that come straight after a blank one."""

    @property
    def castles(self) -> int:
        return sum(block.castles for block in self.blocks)


def parse_entries(text: str | bytes) -> list[Entry]:
    """Read the kingdoms in a text, or raise an `InputError` that names the line and the cause."""
    sections = _sections(plain_text(text))
    _check_names(sections)
    entries: list[Entry] = []
    for section in sections:
        grids = list(_grids(section.blocks))
        for index, (rows, details) in enumerate(zip(grids, _dealt(section, grids), strict=True)):
            name, colour = _player(section.name) if section.name and index == 0 else (None, None)
            kingdom = _kingdom(rows)
            holdings = parse_holdings(details, kingdom) if details else None
            entries.append(Entry(kingdom, name, colour=colour, holdings=holdings))
    check_kingdom_count(len(entries))
    return entries


def parse_kingdom(text: str) -> Kingdom:
    """Read the one kingdom in a text, such as `"C W1 W0 / . F0 F0"`."""
    first, *others = parse_entries(text)
    if others:
        raise InputError(msg("the text holds {count} kingdoms, not one", count=len(others) + 1))
    return first.kingdom


def _player(name: Name) -> tuple[str | None, Colour | None]:
    """Read a name line. A stand-in in brackets, such as "(Blue)", gives no name."""
    if not name.is_verbatim and (found := STAND_IN.fullmatch(name.text)):
        return None, Colour(found["colour"].lower()) if found["colour"] else None
    try:
        return parse_name(name.text) if name.text else None, None
    except InputError as cause:
        raise refusal_at(name.line, cause.message) from None


def _sections(text: str) -> list[_Section]:
    sections = [_Section(None)]
    previous: Rows | Name | Detail | None = None
    gap = lines = cells = 0
    for line in read_lines(text):
        if line is None:
            gap += 1
            continue
        lines += 1
        cells += sum(len(row.faces) for row in line.rows) if isinstance(line, Rows) else 0
        if lines > _MAX_LINES or cells > _MAX_CELLS:
            raise refusal_at(
                line.line,
                msg(
                    "this is far too much for the limit of {most} kingdoms of {side}×{side}",
                    most=MAX_KINGDOMS,
                    side=MAX_SIDE,
                ),
            )
        follows_row = isinstance(previous, Rows) and not gap
        blocks = sections[-1].blocks
        if gap:
            sections[-1].after_blanks.add(line.line)
        if isinstance(line, Name):
            astray = isinstance(previous, Name) and resembles_detail(line.text)
            if not line.has_colon and not gap and (astray or isinstance(previous, Detail)):
                raise _neither_detail_nor_name(line)
            sections.append(_Section(line, interrupts=follows_row))
        elif isinstance(line, Detail):
            sections[-1].details.append(line)
        elif follows_row and not (_is_whole(line) and _is_whole(previous)):
            blocks[-1].rows += line.rows
        else:
            blocks.append(_Block(list(line.rows), gap))
        previous, gap = line, 0
    return sections


def _dealt(section: _Section, grids: list[list[Row]]) -> list[list[Detail]]:
    """Give each detail to the grid that it touches, or else to the one above it."""
    details, tops = section.details, [rows[0].line for rows in grids]
    dealt: list[list[Detail]] = [[] for _ in grids]
    headed = bool(details and tops) and details[0].line < tops[0]
    for detail in details:
        above = sum(top < detail.line for top in tops)
        if not tops:
            raise refusal_at(
                detail.line, msg("it is unclear whose this is, so put it under a kingdom")
            )
        if 0 < above < len(tops):
            since, until = grids[above - 1][-1].line, tops[above]
            touches_above = not any(since < at <= detail.line for at in section.after_blanks)
            touches_below = not any(detail.line < at <= until for at in section.after_blanks)
            above += headed if touches_above == touches_below else touches_below
        dealt[max(0, above - 1)].append(detail)
    return dealt


def _is_whole(line: object) -> bool:
    """Whether a line is a kingdom of its own, written with slashes."""
    return isinstance(line, Rows) and len(line.rows) > 1 and _Block(list(line.rows), 0).castles > 0


def _check_names(sections: list[_Section]) -> None:
    """Make sure that each name was meant as one, since any line that is no row passes for it."""
    if not any(section.blocks for section in sections):
        if name := next((section.name for section in sections if section.name), None):
            raise refusal_at(
                name.line,
                msg("{text} is not a row of squares, and none follows", text=quoted(name.text)),
            )
        raise InputError(msg("there is no kingdom in the text"))
    started, detailed = False, any(section.details for section in sections)
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        if section.name and section.blocks:
            _check_heading(section.name, section.blocks[0])
        name, next_name = section.name, following.name if following else None
        started = started or bool(section.blocks)
        if name and not section.blocks and started and (name.has_colon or not following):
            raise refusal_at(name.line, msg("no kingdom follows {name}", name=quoted(name.text)))
        if name and not section.blocks and started and detailed:
            raise _neither_detail_nor_name(name)
        if following and next_name and not next_name.has_colon:
            splits = following.interrupts and not (section.castles and following.castles)
            if splits or (name and name.has_colon and not section.blocks):
                raise _neither_row_nor_name(next_name)


def _check_heading(name: Name, below: _Block) -> None:
    first = below.rows[0]
    if any(name.could_be_row_of(len(first.faces) + extra) for extra in {0, first.padding}):
        raise _neither_row_nor_name(name)
    if name.columns == below.castles > 1:
        raise refusal_at(
            name.line, msg("these kingdoms are side by side, so put one below the other")
        )


def _neither_row_nor_name(name: Name) -> InputError:
    if resembles_detail(name.text):
        return _neither_detail_nor_name(name)
    cause = msg(
        "{text} is not a row of squares; if it is a name, end it with a colon",
        text=quoted(name.text),
    )
    return refusal_at(name.line, cause)


def _neither_detail_nor_name(name: Name) -> InputError:
    return refusal_at(
        name.line,
        msg(
            "{text} cannot be read: write each entry on one line, as in 'coins: 11',"
            " 'queen: yes' or 'buildings: church, statue', and end a name with a colon",
            text=quoted(name.text),
        ),
    )


def _grids(blocks: list[_Block]) -> Iterator[list[Row]]:
    """Part kingdoms at blank lines, unless the castles show that the rows belong together."""
    rows = [row for block in blocks for row in block.rows]
    castles = sum(block.castles for block in blocks)
    double_spaced = len(blocks) == len(rows) > 1
    if double_spaced and castles > 1 and len(gaps := {block.gap for block in blocks[1:]}) > 1:
        starts = [block.rows[0].line for block in blocks[1:] if block.gap > min(gaps)]
        for _, group in groupby(rows, lambda row: sum(start <= row.line for start in starts)):
            yield from _grids([_Block([row], 1) for row in group])
    elif (double_spaced and castles <= 1) or (castles == 1 and _could_be_one(rows)):
        yield rows
    else:
        for above, below in pairwise(blocks):
            if not (above.castles and below.castles) and _could_be_one(above.rows + below.rows):
                raise refusal_at(
                    below.rows[0].line,
                    msg(
                        "it is unclear whether a new kingdom starts here, so remove the blank line"
                        " above or add a name line"
                    ),
                )
        yield from (block.rows for block in blocks)


def _could_be_one(rows: list[Row]) -> bool:
    return len(rows) <= max(SIZES) and _odd_row(rows) is None


def _odd_row(rows: list[Row]) -> tuple[Row, int] | None:
    """The first row of the wrong length, and the usual length."""
    if max(len(row.faces) for row in rows) <= min(len(row.faces) + row.padding for row in rows):
        return None
    usual = Counter(len(row.faces) + row.padding for row in rows).most_common(1)[0][0]
    return next(r for r in rows if not len(r.faces) <= usual <= len(r.faces) + r.padding), usual


def _indented_row(rows: list[Row]) -> Row | None:
    """The first row that is typed a square further right than another, with no dot to say so."""
    undotted = (row for row in rows if row.faces[:1] != (Mark.EMPTY,))
    return next((row for row in undotted if any(map(row.starts_right_of, rows))), None)


def _kingdom(rows: list[Row]) -> Kingdom:
    if odd := _odd_row(rows):
        row, usual = odd
        length = len(row.faces) + row.padding
        raise refusal_at(
            row.line,
            plural(
                "this row has {count} square where another has {usual},"
                " so write a dot for each empty one",
                "this row has {count} squares where another has {usual},"
                " so write a dot for each empty one",
                length,
                usual=usual,
            ),
        )
    if indented := _indented_row(rows):
        raise refusal_at(
            indented.line,
            msg(
                "it is unclear where this indented row starts,"
                " so write a dot for each empty square, or line it up"
            ),
        )
    faces = {
        (r, c): face
        for r, row in enumerate(rows)
        for c, face in enumerate(row.faces)
        if face is not Mark.EMPTY
    }
    if not faces:
        raise refusal_at(rows[0].line, msg("this kingdom is empty"))
    kingdom = Kingdom.from_cells(faces, _dominoes(rows, faces))
    if max(kingdom.height, kingdom.width) > MAX_SIDE:
        raise refusal_at(
            rows[0].line,
            msg(
                "a grid of {height}×{width} is over the limit of {side}×{side}",
                height=kingdom.height,
                width=kingdom.width,
                side=MAX_SIDE,
            ),
        )
    return kingdom


def _dominoes(rows: list[Row], faces: Mapping[Cell, Face]) -> Iterator[Pair]:
    taken: set[Cell] = set()
    for r, row in enumerate(rows):
        for c, mark in row.joins:
            down, right = JOINS[mark]
            pair = (r + down, c + right), (r, c)
            text = quoted(f"{row.faces[c]}{mark}")
            if not all(isinstance(faces.get(cell), Square) for cell in pair):
                raise refusal_at(row.line, msg("{text} joins no two squares", text=text))
            if not taken.isdisjoint(pair):
                raise refusal_at(
                    row.line, msg("{text} points to half of another domino", text=text)
                )
            taken.update(pair)
            yield pair
