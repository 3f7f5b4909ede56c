"""What `--json` prints for the coach. Add to these names, but never change one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion import Rules
from companion.coach.search.situation import Move, Situation
from companion.history.files.documents import Document, rows_of

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint, Option
    from companion.coach.review.best import Best
    from companion.coach.review.review import KingdomReview, Review
    from companion.coach.review.turns import PastTurn
    from companion.coach.review.verdict import Verdict

_MOST_SLIPS = 3


def hint(found: Hint | None) -> Document:
    if found is None:
        placing = "kingdom", "name", "placement", "throw", "must_discard", "why_there"
        return dict.fromkeys((*placing, "pick", "slot", "why_that")) | {
            "options": [],
            "notes": [],
            "final": False,
            "questions": [],
        }
    situation, slot = found.situation, found.slot
    options = [_option(situation, each) for each in found.options]
    return {
        "kingdom": situation.player + 1,
        "name": situation.own.name,
        "placement": options[0]["placement"],
        "throw": options[0]["throw"],
        "must_discard": found.must_discard,
        "why_there": found.why_there,
        "pick": options[0]["pick"],
        "slot": None if slot is None else slot + 1,
        "why_that": found.why_that,
        "options": options,
        "notes": found.notes,
    }


def _option(situation: Situation, option: Option) -> Document:
    placement = option.placement
    return {
        "placement": placement and [[*cell, str(square)] for cell, square in placement],
        "throw": option.thrown and [*option.thrown[0], str(option.thrown[1])],
        "pick": _pick(situation, option.move),
        "value": round(option.value, 1),
    }


def _pick(situation: Situation, move: Move) -> str | None:
    return None if move.slot is None else situation.line[move.slot].label


def review(found: Review | None, rules: Rules) -> Document:
    if found is None:
        return {"size": rules.side, "kingdoms": [], "notes": []}
    kingdoms = list(map(_kingdom, found.kingdoms))
    return {"size": found.rules.side, "kingdoms": kingdoms, "notes": found.notes}


def rounded_share(share: float | None) -> float | None:
    return None if share is None else round(share, 3)


def _kingdom(reviewed: KingdomReview) -> Document:
    return {
        "name": reviewed.standing.name,
        "rows": rows_of(reviewed.kingdom),
        "total": reviewed.total,
        "share": rounded_share(reviewed.share),
        **_best(reviewed.best),
        "legal": reviewed.standing.legal,
        "sure": reviewed.standing.sure,
        "in_order": reviewed.best_in_order and _best(reviewed.best_in_order),
        "running": reviewed.running,
        "slips": _slips(reviewed) if reviewed.verdicts else None,
        "moves": [_move(reviewed.turns[at], own) for at, own in sorted(reviewed.verdicts.items())],
        "accuracy": rounded_share(reviewed.accuracy),
        "unjudged": reviewed.unjudged,
    }


def _best(best: Best | None) -> Document:
    if best is None:
        return {
            "best": None,
            "best_rows": None,
            "proven": False,
            "cut_short": False,
            "differences": [],
        }
    return {
        "best": best.total,
        "best_rows": rows_of(best.kingdom),
        "proven": best.proven,
        "cut_short": best.is_cut_short,
        "differences": [{"points": d.points, "message": d.words} for d in best.differences],
    }


def _slips(reviewed: KingdomReview) -> list[Document]:
    """The costliest placements, each with the round in which its domino was picked."""
    slips = [(reviewed.turns[at], reviewed.verdicts[at]) for at in reviewed.slips]
    slips.sort(key=lambda each: -each[1].placing_loss)
    return [
        {
            "round": turn.round - 1,
            "cost": round(verdict.placing_loss, 1),
            "played_rows": _rows_after(verdict.situation, verdict.move),
            "better_rows": _rows_after(verdict.situation, verdict.best_placed.move),
            "message": verdict.why_placement_lost,
        }
        for turn, verdict in slips[:_MOST_SLIPS]
        if verdict.is_misplaced
    ]


def _move(turn: PastTurn, verdict: Verdict) -> Document:
    situation = verdict.situation

    def rated(move: Move, value: float) -> Document:
        rows, pick = _rows_after(situation, move), _pick(situation, move)
        return {"rows": rows, "pick": pick, "value": round(value, 1)}

    return {
        "round": turn.round,
        "domino": turn.domino and turn.domino.label,
        **rated(verdict.move, verdict.played.value),
        "loss": round(verdict.loss, 1),
        "reasons": [loss.why for loss in verdict.losses if verdict.is_slip],
        "options": [rated(each.move, each.value) for each in verdict.options],
    }


def _rows_after(situation: Situation, move: Move) -> list[str] | None:
    kingdom = situation.kingdom_after(move)
    return rows_of(kingdom) if kingdom else None
