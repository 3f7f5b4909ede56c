"""What `--json` prints for the coach. Add to these names, but never change one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion import Rules
from companion.watching.layouts import Layout, kingdom_of
from ui.shared.export import Document, rows_of

if TYPE_CHECKING:
    from companion.coach.hint.hint import Hint
    from companion.coach.review.best import Best
    from companion.coach.review.review import KingdomReview, Review
    from companion.coach.review.slips import Slip


def hint(found: Hint | None) -> Document:
    if found is None:
        placing = "kingdom", "name", "placement", "must_discard", "why_there"
        return dict.fromkeys((*placing, "pick", "slot", "why_that")) | {"notes": []}
    situation, placement, slot = found.situation, found.placement, found.slot
    return {
        "kingdom": situation.player + 1,
        "name": situation.own.name,
        "placement": placement and [[*cell, str(square)] for cell, square in placement],
        "must_discard": found.must_discard,
        "why_there": found.why_there,
        "pick": None if slot is None else situation.line[slot].label,
        "slot": None if slot is None else slot + 1,
        "why_that": found.why_that,
        "notes": found.notes,
    }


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
        "slips": reviewed.slips and list(map(_slip, reviewed.slips)),
    }


def _best(best: Best | None) -> Document:
    if best is None:
        return {"best": None, "best_rows": None, "proven": False, "differences": []}
    return {
        "best": best.total,
        "best_rows": rows_of(best.kingdom),
        "proven": best.proven,
        "differences": [{"points": d.points, "message": d.words} for d in best.differences],
    }


def _slip(slip: Slip) -> Document:
    def rows(domino: Layout) -> list[str]:
        return rows_of(kingdom_of({**slip.before, **domino}))

    return {
        "round": slip.round,
        "cost": round(slip.cost, 1),
        "played_rows": rows(slip.played),
        "better_rows": rows(slip.better),
        "message": slip.why,
    }
