"""Reads the plays of Kingdomino from a backup of BG Stats, or from a `.bgsplay` file."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeAlias

from companion.boxes.catalogue import expansion_named
from companion.history.files.bgstats import IDENTITY_FIELD
from companion.history.files.incoming import Incoming
from companion.history.files.sheets.values import titles
from companion.history.files.sheets.values.cells import worked_out
from companion.history.files.sheets.values.dates import written_date
from companion.history.files.sheets.values.dating import moment_at
from companion.history.files.totals import (
    game_of_totals,
    is_overruled,
    other_titles_remark,
    overruled_remark,
)
from companion.history.game import SavedGame, parse_total
from companion.messages import Message, msg, plural
from companion.players import MAX_NAME_LENGTH, stand_in, tidy_name, told_apart
from companion.storage.codec import NONSENSE

_Json: TypeAlias = Mapping[str, Any]
_ById: TypeAlias = Mapping[str, _Json]


def is_play_log(document: _Json) -> bool:
    return isinstance(document.get("plays"), list)


def read(document: _Json, incoming: Incoming) -> Iterator[float]:
    """Add the games to `incoming`, and yield how far that is, from 0 to 1."""
    boxes, players = _by_id(document.get("games")), _by_id(document.get("players"))
    plays = _objects(document["plays"])
    games: list[SavedGame] = []
    counts: Counter[str] = Counter()
    for at, play in enumerate(plays):
        yield at / len(plays) / 2
        if not titles.is_ours(_title(boxes.get(str(play.get("gameRefId")), {}))):
            counts["other"] += 1
        elif play.get("ignored"):
            counts["ignored"] += 1
        else:
            try:
                game, winners = _game(play, boxes, players)
            except NONSENSE:
                counts["unfit"] += 1
            else:
                games.append(game)
                counts["overruled"] += is_overruled(game.totals, winners)
    games.sort(key=lambda game: game.played_at)
    for number, game in enumerate(games, start=1):
        incoming.add(replace(game, id=number), is_whole=False)
        yield (1 + number / len(games)) / 2
    if counts["other"] == len(plays):
        incoming.remarks.append(msg("It has no play of Kingdomino or Queendomino."))
    incoming.remarks += _remarks(counts)


def _remarks(counts: Counter[str]) -> Iterator[Message]:
    if counts["other"]:
        yield other_titles_remark(counts["other"])
    if counts["ignored"]:
        yield plural(
            "{count} play that BG Stats is told to ignore is left out.",
            "{count} plays that BG Stats is told to ignore are left out.",
            counts["ignored"],
        )
    if counts["unfit"]:
        yield plural(
            "{count} play lacks points or cannot be a game here, and is left out.",
            "{count} plays lack points or cannot be games here, and are left out.",
            counts["unfit"],
        )
    if counts["overruled"]:
        yield overruled_remark(counts["overruled"])


def _objects(values: object) -> list[_Json]:
    return [each for each in values if isinstance(each, dict)] if isinstance(values, list) else []


def _by_id(values: object) -> _ById:
    return {str(each.get("id")): each for each in _objects(values)}


def _title(box: _Json) -> str:
    """A game's title. Its owner may have renamed it, but not its id on BoardGameGeek."""
    own, on_bgg = str(box.get("name") or ""), str(box.get("bggName") or "")
    known = (
        name for name, number in titles.BGG_IDS.items() if str(number) == str(box.get("bggId"))
    )
    if name := next(known, None):
        return f"Kingdomino {expansion_named(name).title}"
    return on_bgg or own


def _game(play: _Json, boxes: _ById, players: _ById) -> tuple[SavedGame, list[str]]:
    """A play as a game, and the winners that it names. It raises one of `NONSENSE` if unfit."""
    parts = [play, *_objects(play.get("expansionPlays"))]
    named = [_title(boxes.get(str(part.get("gameRefId")), part)) for part in parts]
    rules = titles.rules_named(*named, str(play.get("board") or ""))
    scores = _objects(play.get("playerScores"))
    people = (players.get(str(score.get("playerRefId")), {}) for score in scores)
    names = list(told_apart(_name(each, at) for at, each in enumerate(people, start=1)))
    points = [_points(score.get("score")) for score in scores]
    totals = [(name, parse_total(str(int(own)))) for name, own in zip(names, points, strict=True)]
    winners = [names[at] for at in _winners(scores, points)]
    game = game_of_totals(totals, rules, _moment(play), winners, str(play.get("comments") or ""), 0)
    return replace(game, identity=_identity(play)), winners


def _winners(scores: list[_Json], points: list[float]) -> list[int]:
    """Who won: by the marks and ranks, or else by the points, whose decimals may be a tiebreak."""
    marked = [at for at, score in enumerate(scores) if score.get("winner")]
    first = [at for at, score in enumerate(scores) if str(score.get("rank")) == "1"]
    best = [at for at, own in enumerate(points) if own == max(points)]
    return [at for at in marked if at in first] or marked or first or best


def _name(player: _Json, position: int) -> str:
    name = tidy_name(str(player.get("name") or ""))[:MAX_NAME_LENGTH].rstrip()
    return name if name and not player.get("isAnonymous") else stand_in(None, position)


def _points(score: object) -> float:
    points = worked_out(str(score).strip().lstrip("=").rstrip("+"))
    if points is None:
        raise ValueError(score)
    return points


def _moment(play: _Json) -> datetime:
    written = written_date(str(play.get("playDate") or play["playDateYmd"]))
    if written is None:
        raise ValueError(play)
    at = written.clock
    is_day_only = at is not None and not (at.hour or at.minute or at.second or _identity(play))
    return moment_at(next(iter(written.days.values())), None if is_day_only else at)


def _identity(play: _Json) -> str:
    """What a play of our own export is known by."""
    with suppress(*NONSENSE):
        return str(json.loads(play["metaData"])[IDENTITY_FIELD])
    return ""
