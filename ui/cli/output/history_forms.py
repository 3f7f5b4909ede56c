"""What `--json` prints about the history. Add to these names, but never change one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.history.records import Profile, Record, position_of, shares_in
from companion.history.variant import Variant
from companion.storage.codec import switches
from companion.storage.games import NO_EXTRAS, Extras
from companion.storage.merge import Merge
from ui.cli.output.coach_forms import rounded_share
from ui.cli.output.json_forms import placements, slots
from ui.shared.export import Document, rows_of
from ui.shared.history_files.documents import game_document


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
    records = (_record(variant, record) for variant, own in by_variant.items() for record in own)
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
        "winners": [leader.name for leader in shown.leaders if shown.finished],
    }


def merged(merge: Merge, *, dry_run: bool) -> Document:
    return {
        "dry_run": dry_run,
        "added": len(merge.dates),
        "known": merge.known,
        "differing": merge.differing,
        "completed": merge.completed,
        "unreadable": sum(source.unreadable for source in merge.sources),
        "players": merge.players,
        "drafts": len(merge.drafts),
        "dynasty": merge.dynasty and merge.dynasty.names,
    }


def _record(variant: Variant, record: Record) -> Document:
    return {
        "name": record.name,
        **switches(variant.rules),
        "size": variant.size,
        "games": record.games,
        "wins": record.wins,
        "average": round(record.average, 2),
        "best": record.best,
        "win_rate": round(record.win_rate, 3),
    }
