"""Tells whose points a column has, where both the heads and the cells have names."""

import re
from collections.abc import Sequence

from companion.history.files.sheets.layout.blocks import Block
from companion.history.files.sheets.layout.column import ROWS_COMPARED, Column
from companion.history.files.sheets.layout.doubts import Doubts
from companion.history.files.sheets.table import Row
from companion.history.files.sheets.values import figures
from companion.history.files.sheets.values.cells import Kind, kind_of
from companion.history.files.sheets.values.words import Role, folded, head_of

_EVERYONE = re.compile(
    r"all( of us)?|every(one|body)|both|alle[ns]?|allemaal|beiden?|iedereen|tod[oa]s|ambos"
    r"|tous|toutes|tout le monde|les deux"
)
_GUEST = re.compile(
    r"\b(guests?|visitors?|opponent|gast|gaste|gastname|gastnaam|gastspieler|besuch|besucher"
    r"|gegner|invitad[oa]s?|rival|invitee?s?|adversaire|bezoek|tegenstander)\b"
)


def heads_name_players(
    block: Block, words: Sequence[Column], numbers: Sequence[Column], doubts: Doubts
) -> bool:
    """Tell whether heads such as "Ann score" name the players, whatever a "Who" column says."""
    owned = [each for each in numbers if each.role in (Role.SCORE, Role.SUM) and each.head.rest]
    who = [each for each in words if each.role is Role.PLAYER]
    if not owned or any(each.is_plainly(Role.SCORE) for each in numbers):
        return False
    owners = {folded(each.head.rest) for each in owned}
    others = {folded(each.text) for each in numbers if each.role is None and each.text}
    if len(owners | others) < 2 or any(folded(each.head.rest) in owners for each in words):
        return False  # As in "Red, Red score".
    if any(_name_any(each.cells[:ROWS_COMPARED], owners) for each in words):
        return True
    if len(who) != 1 or len(owners) < 2:
        return False
    if all(_EVERYONE.fullmatch(folded(cell)) for cell in who[0].cells):
        return True
    return doubts.is_player(block.column_place(owned[0].at), [owned[0].text, *owned[0].cells])


def lists_who_played(block: Block) -> bool:
    """Tell whether the first column repeats the names in heads such as "Ann score"."""
    heads = map(head_of, block.heads.filled)
    owners = {folded(head.rest) for head in heads if head.role is Role.SCORE and head.rest}
    return _name_any([row.filled[0] for row in block.rows[:ROWS_COMPARED]], owners)


def guests_among(
    block: Block, words: Sequence[Column], numbers: Sequence[Column], doubts: Doubts
) -> dict[int, Column]:
    """The column of names for each one of guests' points, beside players who have their own."""
    pairs = {points: names for names in words if (points := _points_of(names, numbers))}
    regulars = [each for each in numbers if each not in pairs and _may_be_regular(each)]
    has_other_names = any(
        each.is_plainly(Role.PLAYER) and not _is_for_guests(each) and each not in pairs.values()
        for each in words
    )
    if not regulars or has_other_names:
        return {}
    guests = {}
    for points, names in pairs.items():
        if _is_for_guests(names):
            guests[points.at] = names
        elif sum(each.at < names.at for each in regulars) > 1 and points.text:
            rows = (row for row in block.rows if _is_filled(row, regulars[0]))
            filled = {(_is_filled(row, names), _is_filled(row, points)) for row in rows}
            comes_and_goes = filled == {(True, True), (False, False)}
            shown = [names.cells[0], points.cells[0]]
            if comes_and_goes or doubts.is_player(block.column_place(points.at), shown):
                guests[points.at] = names
        elif names.role is Role.PLAYER:
            return {}
    return guests


def _name_any(cells: Sequence[str], folded_names: set[str]) -> bool:
    return any(f" {name} " in f" {folded(cell)} " for cell in cells for name in folded_names)


def _points_of(names: Column, numbers: Sequence[Column]) -> Column | None:
    """The column whose points would go with these names."""
    if names.role not in (None, Role.PLAYER):
        return None
    for each in numbers:
        is_plain = each.is_plainly(Role.SCORE) or not each.text
        repeats = each.role is Role.SCORE and folded(each.head.rest) == folded(names.head.rest)
        if each.at == names.at + 1 and (is_plain or repeats):
            return each
    if not _is_for_guests(names):
        return None
    own = [each for each in numbers if each.role in (None, Role.SCORE) and _is_for_guests(each)]
    numbered_alike = [each for each in own if _digits(each) == _digits(names)]
    return min(numbered_alike, key=lambda each: abs(each.at - names.at), default=None)


def _digits(column: Column) -> list[str]:
    return re.findall(r"\d+", column.text)


def _is_for_guests(column: Column) -> bool:
    return bool(_GUEST.search(folded(column.text)))


def _may_be_regular(column: Column) -> bool:
    is_named = bool(column.head.rest) and column.role in (None, Role.SCORE)
    return is_named and not figures.counts_on(column.numbers)


def _is_filled(row: Row, column: Column) -> bool:
    return kind_of(row.cell(column.at)) is not Kind.BLANK
