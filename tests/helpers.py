import io
from pathlib import Path
from random import Random

import pytest

from companion import Entry, Kingdom, Rules, judge, parse_entries, parse_kingdom
from companion.draft.log import Draft, players_named
from companion.messages import Message

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SAMPLE = FIXTURES / "table.jpg"
BLUE, PINK = (entry.kingdom for entry in parse_entries((FIXTURES / "table.txt").read_bytes()))


def game(*kingdoms, **rules):
    entries = [Entry(parse_kingdom(k) if isinstance(k, str) else k) for k in kingdoms]
    return judge(entries, Rules(**rules))


def standing(kingdom, **rules):
    return game(kingdom, **rules).standings[0]


def hints(message):
    """The rules that a message, and those within it, point to."""
    within = (each for each in message.arguments.values() if isinstance(each, Message))
    return [*(hint for each in within for hint in hints(each)), *filter(None, [message.hint])]


def kinds(result):
    return [problem.kind for problem in result.problems]


def turned(kingdom):
    return Kingdom(tuple(zip(*kingdom.rows[::-1], strict=True)))


def mirrored(kingdom):
    return Kingdom(tuple(row[::-1] for row in kingdom.rows))


def rotations(kingdom):
    return [kingdom, turned(kingdom), turned(turned(kingdom)), turned(turned(turned(kingdom)))]


def encoded(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def draft_of(names="ABCD", **rules):
    return Draft.start(players_named(list(names), rules=Rules(**rules)), Rules(**rules))


# Players, rules, dominoes in a line, and rounds: the table in the rulebooks.
SETUPS = [
    pytest.param(2, {"edition": 1}, 4, 6, id="2 players, first edition"),
    pytest.param(2, {"edition": 2}, 4, 6, id="2 players, second edition"),
    pytest.param(2, {"edition": 1, "size": 7}, 4, 12, id="duel, first edition"),
    pytest.param(2, {"edition": 2, "size": 7}, 4, 12, id="duel, second edition"),
    pytest.param(3, {"edition": 1}, 3, 12, id="3 players, first edition"),
    pytest.param(3, {"edition": 2}, 4, 12, id="3 players, second edition"),
    pytest.param(4, {"edition": 1}, 4, 12, id="4 players, first edition"),
    pytest.param(4, {"edition": 2}, 4, 12, id="4 players, second edition"),
]


def scripted_rounds(names, line, rounds):
    """Who picks which slot in each round, and the last order, worked out without the engine."""
    random, script = Random(len(names) + line + rounds), []
    order = [*names, *reversed(names)] if len(names) == 2 else list(names)
    for _ in range(rounds):
        picks = list(zip(order, random.sample(range(1, line + 1), len(order)), strict=True))
        script.append(picks)
        order = [name for name, _ in sorted(picks, key=lambda pick: pick[1])]
    return script, order
