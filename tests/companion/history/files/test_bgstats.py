"""Plays come from BG Stats, and go to it."""

import json
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from urllib.parse import parse_qs, urlsplit

import pytest

from companion import AGE_OF_GIANTS, Rules
from companion.history.files import bgstats
from companion.history.game import MAX_NOTE_LENGTH, SavedGame
from companion.history.variant import parse_variant
from tests.companion.history.files.imports import imported
from tests.helpers import FIXTURES

TITLES = [
    *({"name": "Ours", "bggId": 204583}, {"name": "Queendomino", "bggId": 0}),
    *({"name": "Kingdomino: Age of Giants"}, {"name": "Kingdomino : La Cour", "bggId": 306171}),
    *({"name": "Kingdomino Duel"}, {"name": "Kingdomino Origins"}, {"name": "Dragomino"}),
]
PLAYERS = [{"name": "Ann"}, {"name": "Bob"}, {"name": "ann"}, {"name": "?", "isAnonymous": 1}]
EVENING = datetime(2026, 1, 31, 19, 30, tzinfo=timezone(timedelta(hours=-8)))
IDENTITY = "20260131T193000-0123456789abcdef"


def play(*scores, players=(0, 1), **fields):
    own = [each if isinstance(each, dict) else {"score": each} for each in scores or ("45", "52")]
    listed = [score | {"playerRefId": at} for score, at in zip(own, players, strict=True)]
    return {"gameRefId": 0, "playDate": "2025-03-14 19:30:00", "playerScores": listed} | fields


def backup(*plays):
    games, players = ([{"id": at} | x for at, x in enumerate(each)] for each in (TITLES, PLAYERS))
    return json.dumps({"games": games, "players": players, "plays": plays})


def game_of(rules):
    game = SavedGame.of_totals([("Ann", 45), ("Bob", 45)], rules, EVENING, ["Bob"])
    return replace(game, identity=IDENTITY, note="Close")


def test_the_sample_backup():
    found = imported((FIXTURES / "sheets" / "bgstats-backup.json").read_bytes())
    assert found.scores == ["Ann 41, Bo 58, Cy 58*", "Ann 120, Bo 131*"]
    assert [game.rules.size for game in found.games] == [5, 7]
    assert found.games[0].played_at == datetime(2024, 3, 2, 10).astimezone()


def test_only_our_titles_are_taken():
    plays = [play(gameRefId=at) for at in range(len(TITLES) + 1)]
    found = imported(backup(*plays, play(expansionPlays=[{"gameRefId": 2, "bggId": 0}])))
    codes = ["5x5", "5x5-queendomino", "5x5-giants", "5x5-court", "5x5-origins", "5x5-giants"]
    assert [game.variant.code for game in found.games] == codes
    assert found.remarks == "3 plays of other board games are left out."


@pytest.mark.parametrize(
    ("one", "scores"),
    [
        (play("12+30", 52.0), "Ann 42, Bob 52*"),
        (play("3x10+20-5", "45,5"), "Ann 45, Bob 45*"),
        (play({"score": "45", "rank": 0}, {"score": "45", "winner": 1}), "Ann 45, Bob 45*"),
        (play({"score": "45", "rank": 2}, {"score": "45", "rank": 1}), "Ann 45, Bob 45*"),
        (play({"score": "45", "winner": True}, "52"), "Ann 45, Bob 52*"),
        (play(players=(0, 2)), "Ann 45, ann (2) 52*"),
        (play(comments=None, board=None, expansionPlays=None, metaData={}), "Ann 45, Bob 52*"),
    ],
)
def test_odd_plays(one, scores):
    assert imported(backup(one)).scores == [scores]


def test_anonymous_players_are_stand_ins():
    (game,) = imported(backup(play("45", "52", "30", players=(0, 3, 3)))).games
    assert [finish.is_named for finish in game.finishes] == [True, False, False]


def test_plays_that_are_no_games_are_counted():
    unfit = play("", ""), play(None, "4"), play("-3", "4"), play(playDate="?"), play(playerScores=0)
    found = imported(backup(*unfit, play(ignored=True), play(comments="long " * 200)))
    assert [len(game.note) for game in found.games] == [MAX_NOTE_LENGTH - 1]
    assert ("5 plays lack points" in found.remarks, "ignore" in found.remarks) == (True, True)


@pytest.mark.parametrize(
    "code", ["5x5", "7x7-giants", "5x5-queendomino", "7x7-royal-wedding", "5x5-giants-court"]
)
def test_our_own_file_comes_back(code):
    game = game_of(parse_variant(code).rules)
    (back,) = imported("".join(bgstats.write([game]))).games
    assert (back.finishes, back.variant, back.note) == (game.finishes, game.variant, "Close")
    assert (back.played_at.hour, back.identity) == (19, IDENTITY)


def test_the_file_is_as_bg_stats_keeps_its_own():
    game = game_of(Rules(add_ons=(AGE_OF_GIANTS,)))
    document = json.loads("".join(bgstats.write([game])))
    (own,), ids = document["plays"], {each["id"]: each["bggId"] for each in document["games"]}
    assert own["playDate"] == "2026-01-31 19:30:00"
    assert [ids[part["gameRefId"]] for part in (own, *own["expansionPlays"])] == [204583, 240909]
    assert [score["startPlayer"] for score in own["playerScores"]] == [False, False]
    assert "meRefId" not in document["userInfo"]


def test_a_link_is_the_same_on_every_device():
    game = game_of(Rules(add_ons=(AGE_OF_GIANTS,)))
    assert bgstats.link(replace(game, id=1)) == bgstats.link(replace(game, id=2))
    own = json.loads(parse_qs(urlsplit(bgstats.link(game)).query)["data"][0])
    assert (own["sourcePlayId"], own["playDate"]) == (IDENTITY, "2026-02-01 03:30:00")
    assert (own["game"]["bggId"], own["board"]) == (204583, "Age of Giants")
