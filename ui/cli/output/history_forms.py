"""What `--json` prints about the history. Add to these names, but never change one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from companion.history.dynasty import Dynasty
from companion.history.files.documents import Document, game_document, rows_of
from companion.history.files.merge import Merge
from companion.history.game import SavedGame
from companion.history.records import Profile, Record, position_of, shares_in
from companion.history.standings import places_of
from companion.history.tables.extras import NO_EXTRAS, Extras
from companion.history.variant import Variant
from companion.history.versions.past import PastVersion
from companion.storage.codec import switches
from ui.cli.output.coach_forms import rounded_share
from ui.cli.output.json_forms import placements, slots


def saved_game(game: SavedGame, extras: Extras = NO_EXTRAS) -> Document:
    draft = extras.draft
    rounds = draft and [slots(line, draft.names) for line in draft.position.picked_lines]
    return {
        "games": [game_document(game)],
        "draft": rounds,
        "placements": draft and placements(draft),
        "shares": list(map(rounded_share, shares_in(game))),
        "has_photo": bool(extras.photo),
    }


def players(by_variant: Mapping[Variant, Sequence[Record]]) -> Document:
    records = (
        _record(variant, record) | {"place": place}
        for variant, own in by_variant.items()
        for record, place in zip(own, places_of(own), strict=True)
    )
    return {"players": list(records)}


def profile(variant: Variant, shown: Profile, latest: Sequence[SavedGame]) -> Document:
    name, best = shown.record.name, shown.best_kingdom

    def score(game: SavedGame) -> Document:
        finish, played_at = game.finishes[position_of(name, game)], game.played_at.isoformat()
        return {"id": game.id, "played_at": played_at, "total": finish.total, "place": finish.place}

    return _record(variant, shown.record) | {
        "latest": [score(game) for game in latest if game.has_player(name)],
        "best_kingdom": best
        and score(best) | {"rows": rows_of(best.entries[position_of(name, best)].kingdom)},
        "terrains": {terrain: round(points, 2) for terrain, points in shown.terrains.items()},
        "share": rounded_share(shown.share),
        "rivals": list(map(asdict, shown.rivalries)),
    }


def dynasty(shown: Dynasty) -> Document:
    return {
        "players": [
            {"name": c.name, "scores": c.scores, "total": c.total, "place": shown.place(c)}
            for c in shown.contenders
        ],
        "games": [game.id for game in shown.games],
        "finished": shown.finished,
        "ended": shown.ended,
        "winners": [leader.name for leader in shown.leaders if shown.finished],
    }


def merged(merge: Merge, *, dry_run: bool) -> Document:
    news = merge.news
    return {
        "dry_run": dry_run,
        "added": len(news.dates),
        "known": news.known + news.in_the_bin + news.erased_here + len(news.changed),
        "differing": len(news.changed),
        "completed": news.completed,
        "unreadable": sum(source.unreadable for source in merge.sources),
        "players": list(news.players.values()),
        "drafts": len(news.drafts),
        "dynasty": news.dynasties[-1].names if news.dynasties else None,
        "changed": [
            {"game": each.game.summary, "changes": each.changes, "disputed": each.is_disputed}
            for each in news.changed
        ],
        "renamed": [{"old": old, "new": new} for old, new in news.renamings],
    }


def versions(past: Sequence[PastVersion]) -> Document:
    documents = [
        {
            "version": number,
            "changed_at": each.time and each.time.isoformat(),
            "changes": each.changes,
            "counts": number == len(past),
            "disputed": each.is_rival,
            "game": each.game and game_document(each.game),
        }
        for number, each in enumerate(past, start=1)
    ]
    return {"versions": documents}


def _record(variant: Variant, record: Record) -> Document:
    return {
        "name": record.name,
        **switches(variant.rules),
        "size": variant.size,
        "games": record.games,
        "wins": record.wins,
        "points": record.points,
        "average": round(record.average, 2),
        "best": record.best,
        "win_rate": round(record.win_rate, 3),
    }
