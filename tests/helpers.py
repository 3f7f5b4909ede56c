import io
from pathlib import Path
from random import Random

import pytest

from companion import Colour, Entry, Kingdom, Look, Rules, judge, parse_entries, parse_kingdom
from companion.draft.log import Draft, players_named
from companion.history.game import SavedGame, now
from companion.history.store import Store
from companion.history.tables.games import NO_EXTRAS
from companion.messages import Message

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
HARD = FIXTURES / "hard"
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


def save_entries(store, entries, rules, played_at=None, extras=NO_EXTRAS):
    """Put kingdoms straight into a history, as often as asked."""
    return store.games.add(SavedGame.of(entries, rules, played_at or now()), extras)


def asked(result):
    """The kinds of the open questions."""
    return [question.kind for question in result.questions]


def wording(result):
    return " ".join(question.message for question in result.questions)


def look_at(kingdom, colour=None, turns=0, **doubts):
    """What a photo shows of a kingdom. Doubts are by the cells as they are after the turns."""
    kingdom = parse_kingdom(kingdom) if isinstance(kingdom, str) else kingdom
    return Look(rotations(kingdom)[turns].filled, colour and Colour(colour), **doubts)


def totals(game):
    return {standing.name: standing.score.total for standing in game.result.standings}


def answered(game, *ids):
    """The game after these answers, each to the question that is then the first."""
    for id in ids:
        game = game.result.questions[0].answer(id).apply(game)
    return game


def add_totals(rules=None, **totals):
    return Store().games.add(SavedGame.of_totals(list(totals.items()), rules or Rules(), now()))
