"""The lines that go with a kingdom in the notation, such as `coins: 11`. A box names their keys."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from companion.boxes.catalogue import all_ledgers, ledger_of
from companion.boxes.ledger import MAX_COUNT, Claim, Count, Holdings, Input, Pile
from companion.errors import InputError, refusal_at
from companion.messages import Message, all_of, msg, quoted
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Square

_BULLET = re.compile(r"[-*•] ")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
_COUNTED = re.compile(r"(?:(\d+) ?[x×*]? ?)?(.*?)(?: ?[x×*] ?(\d+))?")
_BETWEEN_ITEMS = "[,;&]| and "
_MAX_ITEMS = 99


@dataclass(frozen=True)
class Detail:
    input: Input
    value: str
    line: int


def read_detail(fields: Sequence[str], line: int) -> Detail | None:
    """Read a line's spreadsheet cells as a detail. "Queen:" alone, or "Tower Hill", is none."""
    first, *others = [unicodedata.normalize("NFKC", field) for field in fields if field] or [""]
    after_first = ", " if " " in first and others else " "
    text = f"{first}{after_first}{', '.join(others)}".strip()
    text = text[2:] if _BULLET.match(text) else text
    if turned := re.fullmatch(rf"(\d+),? ((?:{_keys_of_counts()})s?)", text, re.IGNORECASE):
        text = f"{turned[2]}: {turned[1]}"
    inputs = _inputs()
    pattern = rf"(?P<key>{'|'.join(inputs)})s?(?: ?(?P<sign>[:=]) ?| )(?P<value>.*)"
    if not (match := re.fullmatch(pattern, text, re.IGNORECASE)):
        return None
    value = match["value"].strip()
    plain = value.isdecimal() or value.lower() in _ANSWERS or bool(others)
    is_detail = bool(value or match["sign"] == "=") if match["sign"] else plain
    return Detail(inputs[match["key"].lower()], value, line) if is_detail else None


def blank_detail(text: str, line: int) -> Detail | None:
    """Read a word as a key with no value. It may also be a player's name."""
    return next((Detail(e, "", line) for e in _inputs().values() if e.name == text.lower()), None)


def resembles_detail(text: str) -> bool:
    """Whether a line that is no detail was probably meant as one."""
    key, colon, _ = text.lower().partition(":")
    inputs = _inputs().values()
    if get_close_matches(key, [each.name for each in inputs], cutoff=0.75 if colon else 1):
        return True
    return any(
        key.startswith(pile.name) or all(_item(e, pile)[0] for e in re.split(_BETWEEN_ITEMS, key))
        for pile in inputs
        if isinstance(pile, Pile)
    )


def mentions_a_count(text: str) -> bool:
    """Whether a line that is something else has a count within it. "Knight 2" is a name."""
    keys = _keys_of_counts()
    return bool(re.search(rf"\b(?:{keys})s\W+\d|\d\W*(?:{keys})s?\b", text, re.IGNORECASE))


def one_count_a_line() -> Message:
    return msg("put {counts} each on a line of its own", counts=names_of_counts())


def names_of_counts() -> str:
    return all_of(each.name for each in _inputs().values() if isinstance(each, Count))


def parse_holdings(details: Sequence[Detail], kingdom: Kingdom) -> Holdings:
    ledger = next(each for each in all_ledgers() if details[0].input in each.inputs)
    given: dict[str, Any] = {}
    for detail in details:
        name = detail.input.name
        try:
            if detail.input not in ledger.inputs:
                first = details[0].input.name
                raise InputError(msg("no game has both {key} and {other}", key=first, other=name))
            given[name] = _value(detail, given, kingdom)
        except InputError as cause:
            raise refusal_at(detail.line, cause.message) from None
    for pile in (each for each in ledger.inputs if isinstance(each, Pile) and each.token):
        items = {item.name for item in pile.items}
        given[pile.name] = [name for name in given.get(pile.name, ()) if name in items]
    return ledger.filled(given)


def detail_lines(holdings: Holdings) -> Iterator[str]:
    for each in ledger_of(holdings).inputs:
        value = holdings[each.name]
        if isinstance(each, Count):
            yield f"{each.name}: {value}"
        elif isinstance(each, Claim) and value is not None:
            yield f"{each.name}: {'yes' if value else 'no'}"
        elif value:
            owned = Counter(map(_spelt, value)).items()
            yield f"{each.name}: " + ", ".join(f"{e} x{n}" if n > 1 else e for e, n in owned)


def _inputs() -> dict[str, Input]:
    """Those of every box, by their names in the singular."""
    return {e.name.removesuffix("s"): e for ledger in all_ledgers() for e in ledger.inputs}


def _keys_of_counts() -> str:
    return "|".join(key for key, each in _inputs().items() if isinstance(each, Count))


def _value(detail: Detail, given: dict[str, Any], kingdom: Kingdom) -> object:
    """Read a detail. A pile may be listed over several lines."""
    kind = detail.input
    if isinstance(kind, Pile):
        names = [*given.get(kind.name, ()), *_item_names(detail.value, kind)]
        _check_token(names, kind, kingdom)
        return names
    if kind.name in given:
        raise InputError(msg("this kingdom has a line for {key} already", key=kind.name))
    return _answer(detail.value) if isinstance(kind, Claim) else _count(detail.value)


def _spelt(name: str) -> str:
    return name.replace("-", " ")


def _count(text: str) -> int:
    whole = re.fullmatch(r"(\d{1,9})(?:\.0+)?", text or "0")
    if mentions_a_count(text):
        raise InputError(one_count_a_line())
    if not whole or int(whole[1]) > MAX_COUNT:
        raise InputError(
            msg("{text} is not a whole number from 0 to {most}", text=quoted(text), most=MAX_COUNT)
        )
    return int(whole[1])


def _answer(text: str) -> bool | None:
    if text and text.lower() not in _ANSWERS:
        raise InputError(msg("write yes or no instead of {text}", text=quoted(text)))
    return _ANSWERS.get(text.lower())


def _item_names(text: str, pile: Pile) -> Iterator[str]:
    for words in filter(None, map(str.strip, re.split(_BETWEEN_ITEMS, text))):
        if words.lower() in ("none", "-", "0"):
            continue
        name, number = _item(words, pile)
        if name is None:
            raise InputError(
                msg(
                    "{text} is none of the {things}: with commas between, write {known}",
                    text=quoted(words),
                    things=pile.name,
                    known=", ".join(_spelt(item.name) for item in pile.items),
                )
            )
        if (copies := _count(number)) > _MAX_ITEMS:
            raise InputError(
                msg("{text} is over the limit of {most}", text=quoted(words), most=_MAX_ITEMS)
            )
        yield from [name] * copies


def _item(words: str, pile: Pile) -> tuple[str | None, str]:
    """Which item one part of a list is, if any, and how many as written."""
    counted = _COUNTED.fullmatch(words.strip().lower())
    assert counted  # Every part of the pattern is optional.
    spellings = {each: item.name for item in pile.items for each in (item.name, *item.spellings)}
    spellings |= {pile.token.name: pile.token.name} if pile.token else {}
    known = {spelling.replace("-", ""): name for spelling, name in spellings.items()}
    written = re.sub(r"^the\b|[\W_]", "", counted[2])
    singulars = (re.sub("ies$", "y", written), written[:-1], written[:-2])
    forms = (written, *(singulars if written.endswith("s") else ()))
    name = next((known[form] for form in forms if form in known), None)
    return name, counted[1] or counted[3] or "1"


def _check_token(names: Sequence[str], pile: Pile, kingdom: Kingdom) -> None:
    if not (token := pile.token):
        return
    if names.count(token.name) > sum(token in e.tokens for e in kingdom.with_tokens.values()):
        square = Square(token.terrains[0], tokens=(token,))
        raise InputError(
            msg(
                "{token} stands on a square, so write that as {face}", token=token.noun, face=square
            )
        )
