"""The lines that go with a Queendomino kingdom in the notation, such as `coins: 11`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from companion.errors import InputError
from companion.expansions.holdings import MAX_COUNT, Building, Holdings
from companion.expansions.queendomino import queens_towers
from companion.kingdom import Kingdom
from companion.messages import msg, quoted
from companion.notation.refusal import refuse

_DETAIL = re.compile(
    r"(?P<key>coin|knight|tower|queen|building)s?(?: ?(?P<sign>[:=]) ?| )(?P<value>.*)",
    re.IGNORECASE,
)
_KEYS = "coins", "knights", "towers", "queen", "buildings"
_NUMBER_FIRST = re.compile(r"(\d+),? (coins?|knights?|towers?)", re.IGNORECASE)
_BULLET = re.compile(r"[-*•] ")
MENTION = re.compile(
    r"\b(coins?|knights|towers)\W+\d|\d\W*(coins?|knights?|towers?)\b", re.IGNORECASE
)
"""A count within a line that is something else."""
ONE_COUNT_A_LINE = msg("put coins, knights and towers each on a line of its own")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
_QUEENS_TOWER = "queenstower"
_BUILDINGS = {building.replace("-", ""): building for building in Building} | {
    "travelingcastle": Building.TRAVELLING_CASTLE
}
_COUNTED = re.compile(r"(?:(\d+) ?[x×*]? ?)?(.*?)(?: ?[x×*] ?(\d+))?")
_BETWEEN_BUILDINGS = "[,;&]| and "
_MAX_BUILDINGS = 99


@dataclass(frozen=True)
class Detail:
    key: str
    value: str
    line: int


def read_detail(fields: Sequence[str], line: int) -> Detail | None:
    """Read a line's spreadsheet cells as a detail. "Queen:" alone, or "Tower Hill", is none."""
    first, *others = [unicodedata.normalize("NFKC", field) for field in fields if field] or [""]
    after_first = ", " if " " in first and others else " "
    text = f"{first}{after_first}{', '.join(others)}".strip()
    text = text[2:] if _BULLET.match(text) else text
    if turned := _NUMBER_FIRST.fullmatch(text):
        text = f"{turned[2]}: {turned[1]}"
    if not (match := _DETAIL.fullmatch(text)):
        return None
    value = match["value"].strip()
    plain = value.isdecimal() or value.lower() in _ANSWERS or bool(others)
    is_detail = bool(value or match["sign"] == "=") if match["sign"] else plain
    return Detail(match["key"].lower(), value, line) if is_detail else None


def blank_detail(text: str, line: int) -> Detail | None:
    """Read a word as a key with no value. It may also be a player's name."""
    return Detail(text.lower().removesuffix("s"), "", line) if text.lower() in _KEYS else None


def resembles_detail(text: str) -> bool:
    """Whether a line that is no detail was probably meant as one."""
    key, colon, _ = text.lower().partition(":")
    if key.startswith("buildings") or get_close_matches(key, _KEYS, cutoff=0.75 if colon else 1):
        return True
    return all(_building(item)[0] for item in re.split(_BETWEEN_BUILDINGS, key))


def parse_holdings(details: Sequence[Detail], kingdom: Kingdom) -> Holdings:
    given: dict[str, Any] = {}
    names: list[str] = []
    for detail in details:
        try:
            if detail.key == "building":
                names += _building_names(detail.value)
                _check_towers(names.count(_QUEENS_TOWER), kingdom)
                continue
            field = detail.key if detail.key == "queen" else f"{detail.key}s"
            if field in given:
                raise InputError(msg("this kingdom has a line for {key} already", key=field))
            given[field] = _answer(detail.value) if field == "queen" else _count(detail.value)
        except InputError as cause:
            raise refuse(detail.line, cause.message) from None
    return Holdings(**given, buildings=tuple(_BUILDINGS[n] for n in names if n != _QUEENS_TOWER))


def detail_lines(holdings: Holdings) -> Iterator[str]:
    yield f"coins: {holdings.coins}"
    yield f"knights: {holdings.knights}"
    yield f"towers: {holdings.towers}"
    if holdings.queen is not None:
        yield f"queen: {'yes' if holdings.queen else 'no'}"
    if owned := Counter(holdings.buildings):
        names = (f"{_spelt(each)} x{n}" if n > 1 else _spelt(each) for each, n in owned.items())
        yield f"buildings: {', '.join(names)}"


def _spelt(building: Building) -> str:
    return building.replace("-", " ")


def _count(text: str) -> int:
    whole = re.fullmatch(r"(\d{1,9})(?:\.0+)?", text or "0")
    if MENTION.search(text):
        raise InputError(ONE_COUNT_A_LINE)
    if not whole or int(whole[1]) > MAX_COUNT:
        raise InputError(
            msg("{text} is not a whole number from 0 to {most}", text=quoted(text), most=MAX_COUNT)
        )
    return int(whole[1])


def _answer(text: str) -> bool | None:
    if text and text.lower() not in _ANSWERS:
        raise InputError(
            msg(
                "the queen is there or not, so write yes or no instead of {text}", text=quoted(text)
            )
        )
    return _ANSWERS.get(text.lower())


def _building_names(text: str) -> Iterator[str]:
    for item in filter(None, map(str.strip, re.split(_BETWEEN_BUILDINGS, text))):
        if item.lower() in ("none", "-", "0"):
            continue
        name, number = _building(item)
        if name is None:
            known = ", ".join(map(_spelt, Building))
            raise InputError(
                msg(
                    "{text} is not a building: with commas between, write {known}",
                    text=quoted(item),
                    known=known,
                )
            )
        if (copies := _count(number)) > _MAX_BUILDINGS:
            raise InputError(
                msg(
                    "{text} is over the limit of {most} buildings",
                    text=quoted(item),
                    most=_MAX_BUILDINGS,
                )
            )
        yield from [name] * copies


def _building(item: str) -> tuple[str | None, str]:
    """Which building an item of a list is, if any, and how many as written."""
    counted = _COUNTED.fullmatch(item.strip().lower())
    assert counted  # Every part of the pattern is optional.
    written = re.sub(r"^the\b|[\W_]", "", counted[2])
    singulars = (re.sub("ies$", "y", written), written[:-1], written[:-2])
    forms = (written, *(singulars if written.endswith("s") else ()))
    name = next((form for form in forms if form in (*_BUILDINGS, _QUEENS_TOWER)), None)
    return name, counted[1] or counted[3] or "1"


def _check_towers(listed: int, kingdom: Kingdom) -> None:
    if listed > queens_towers(kingdom):
        raise InputError(
            msg("the queen's tower is a crown on its town square, so write that as T1")
        )
