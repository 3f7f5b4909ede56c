"""What `--json` prints. These names are a contract: add to them, but never change one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

import click

from companion import Choices, Kingdom, Result, Rules, Standing
from companion.deck import labels_of
from ui.cli.inputs import Source, readings_of

if TYPE_CHECKING:
    from vision import Reading

Document: TypeAlias = dict[str, object]


def emit(document: Document) -> None:
    click.echo(json.dumps(document))


def scan(sources: Sequence[Source]) -> Document:
    return {
        "photos": [
            {"file": s.file, "error": s.error, "kingdoms": [_reading(r) for r in s.readings]}
            for s in sources
        ]
    }


def game(
    result: Result | None, sources: Sequence[Source], rules: Rules, *, explain: bool = False
) -> Document:
    if result is None:
        return {"size": rules.side, "decided_by": None, "kingdoms": [], "notes": []}
    return {
        "size": result.rules.side,
        "decided_by": result.decided_by,
        "kingdoms": [
            _standing(standing) | _doubts(reading) | (_steps(standing, rules) if explain else {})
            for standing, reading in zip(result.standings, readings_of(sources), strict=True)
        ],
        "notes": result.notes,
    }


def moves(choices: Choices | None, rules: Rules) -> Document:
    if choices is None:
        return {"size": rules.side, "must_discard": None, "moves": [], "notes": []}
    return {
        "size": choices.rules.side,
        "must_discard": choices.must_discard,
        "moves": [
            {
                "squares": [[*cell, str(square)] for cell, square in move.placement],
                "total": move.score.total,
            }
            for move in choices.moves
        ],
        "notes": choices.notes,
    }


def _rows(kingdom: Kingdom) -> list[str]:
    return [" ".join(map(str, row)) for row in kingdom.rows]


def _reading(reading: Reading) -> Document:
    kingdom = reading.kingdom
    return {
        "rows": _rows(kingdom),
        "corners": reading.corners.round().astype(int).tolist(),
        "colour": reading.colour,
        "sure": reading.sure,
        **_doubts(reading),
        "confidence": [
            [round(reading.confidence((row, column)), 3) for column in range(kingdom.width)]
            for row in range(kingdom.height)
        ],
    }


def _doubts(reading: Reading | None) -> Document:
    if reading is None:
        return {"doubtful": [], "concerns": []}
    return {
        "doubtful": [
            {"square": cell, "alternatives": [str(face) for face in reading.alternatives(cell)]}
            for cell in reading.doubtful
        ],
        "concerns": [concern.value for concern in reading.concerns],
    }


def _standing(standing: Standing) -> Document:
    score = standing.score
    return {
        "name": standing.name,
        "rows": _rows(standing.kingdom),
        "sure": standing.sure,
        "territories": [
            {"terrain": t.terrain, "squares": t.size, "crowns": t.crowns, "points": t.points}
            for t in score.territories
        ],
        "base_score": score.base,
        "bonuses": {bonus.name: bonus.points for bonus in score.bonuses},
        "total": score.total,
        "largest_territory": score.largest_territory,
        "crowns": score.crowns,
        "place": standing.place,
        "legal": standing.legal,
        "problems": [
            {"kind": problem.kind, "squares": problem.squares, "message": problem.message}
            for problem in standing.problems
        ],
    }


def _steps(standing: Standing, rules: Rules) -> Document:
    squares = standing.kingdom.squares
    return {
        "steps": [
            {
                "squares": [[*cell, str(squares[cell])] for cell in step.cells],
                "numbers": labels_of(squares[step.cells[0]], squares[step.cells[1]], rules.deck),
                "touches": step.touches,
            }
            for step in standing.steps
        ]
    }
