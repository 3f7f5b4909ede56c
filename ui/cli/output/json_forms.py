"""What `--json` prints. These names are a contract: add to them, but never change one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from companion import Challenge, Choices, Result, Rules, Standing
from companion.deck import Domino, labels_of
from companion.draft.audit import Comparison
from companion.draft.log import Draft
from companion.draft.position import Line
from companion.draft.reminders import reminders
from companion.draft.rulings import Fault
from companion.watching.memory import is_up_to_date, running_scores
from companion.watching.replay import steps_of
from ui.cli.inputs import LoadedInput, readings_of
from ui.cli.words import with_flags
from ui.shared.export import Document, rows_of, standing_document

if TYPE_CHECKING:
    from vision import DraftLine, Reading


def emit(document: Document) -> None:
    click.echo(json.dumps(_worded(document)))


def scan(sources: Sequence[LoadedInput]) -> Document:
    return {
        "photos": [
            {
                "file": source.file,
                "error": source.error,
                "kingdoms": [_reading(reading) for reading in source.readings],
                "lines": [_draft_line(line) for line in source.lines],
                "advice": source.advice,
            }
            for source in sources
        ]
    }


def game(
    result: Result | None,
    sources: Sequence[LoadedInput],
    rules: Rules,
    *,
    explain: bool = False,
    compared: Sequence[Comparison | None] = (),
) -> Document:
    advice = list(dict.fromkeys(line for source in sources for line in source.advice))
    if result is None:
        return {
            "size": rules.side,
            "decided_by": None,
            "kingdoms": [],
            "notes": [],
            "advice": advice,
        }
    kingdoms = [
        standing_document(standing)
        | _doubts(reading)
        | (_steps(standing, rules) if explain else {})
        for standing, reading in zip(result.standings, readings_of(sources), strict=True)
    ]
    for kingdom, each in zip(kingdoms, compared, strict=False):
        kingdom["draft"] = _comparison(each)
    return {
        "size": result.rules.side,
        "decided_by": result.decided_by,
        "kingdoms": kingdoms,
        "notes": result.notes,
        "advice": advice,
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


def challenges(shown: Sequence[Challenge]) -> Document:
    return {"challenges": [{"name": each, "explanation": each.explanation} for each in shown]}


def draft(shown: Draft) -> Document:
    position, names = shown.position, shown.names

    return {
        "round": position.round,
        "rounds": position.schedule.rounds,
        "order": [names[king] for king in position.order],
        "next": None if position.next is None else names[position.next],
        "finished": position.finished,
        "placing": slots(position.placing, names) if position.past else [],
        "line": slots(position.line, names),
        "taken": {
            name: [domino.label for domino in position.taken_by(player)]
            for player, name in enumerate(names)
        },
        "unseen": [domino.label for domino in position.unseen],
        "unseen_crowns": position.unseen_crowns if position.knows_faces else None,
        "removed": position.schedule.removed,
        "challenges": shown.rules.challenges,
        "reminders": list(reminders(shown)),
        "kingdoms": {name: _kingdom_so_far(shown, player) for player, name in enumerate(names)},
        "rulings": [
            {
                "kind": ruling.fault,
                "player": None if ruling.fault is Fault.OUT_OF_ORDER else names[ruling.player],
                "squares": ruling.cells,
                "message": ruling.in_words(names),
            }
            for ruling in shown.rulings
        ],
    }


def slots(line: Line, names: Sequence[str]) -> list[Document]:
    return [
        {
            "king": None if slot.king is None else names[slot.king],
            "domino": slot.domino and _domino(slot.domino),
        }
        for slot in line
    ]


def placements(shown: Draft) -> list[list[Document]]:
    """For each round, the kingdoms that were seen with its dominoes."""
    return [
        [
            {
                "name": shown.names[step.player],
                "rows": rows_of(step.kingdom),
                "new": step.new,
                "points": step.points,
            }
            for step in steps_of(shown, round_)
            if step
        ]
        for round_ in range(1, len(shown.position.picked_lines) + 1)
    ]


def _kingdom_so_far(shown: Draft, player: int) -> Document | None:
    if not shown.stages[player]:
        return None
    return {
        "rows": rows_of(shown.stages[player][-1].kingdom),
        "points": running_scores(shown)[player],
        "up_to_date": is_up_to_date(shown, player),
    }


def _comparison(compared: Comparison | None) -> Document | None:
    if compared is None:
        return None
    return {
        "never_taken": [
            {"squares": pair, "faces": [str(domino.first), str(domino.second)]}
            for pair, domino in compared.never_taken
        ],
        "discarded": [_domino(domino) for domino in compared.discarded],
        "untracked": compared.untracked,
    }


def _worded(value: object) -> object:
    """A document, or a part of one, with its messages in words."""
    match value:
        case str():
            return with_flags(value)
        case dict():
            return {name: _worded(each) for name, each in value.items()}
        case list() | tuple():
            return list(map(_worded, value))
    return value


def _domino(domino: Domino) -> Document:
    faces = [str(domino.first), str(domino.second)]
    number = (
        {"number": None, "numbers": domino.numbers} if domino.is_open else {"number": domino.label}
    )
    return {**number, "faces": faces if domino.certain else None}


def _draft_line(line: DraftLine) -> Document:
    return {
        "sure": line.sure,
        "dominoes": [
            {"faces": list(map(str, domino.faces)), "numbers": domino.numbers, "king": domino.king}
            for domino in line.dominoes
        ],
    }


def _reading(reading: Reading) -> Document:
    kingdom = reading.kingdom
    return {
        "rows": rows_of(kingdom),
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
        return {"doubtful": [], "concerns": [], "strays": []}
    return {
        "doubtful": [
            {
                "square": cell,
                "alternatives": [str(face) for face in reading.alternatives(cell)],
                "obstacle": reading.obstacles.get(cell),
            }
            for cell in reading.doubtful
        ],
        "concerns": [concern.value for concern in reading.concerns],
        "strays": [
            {
                "squares": [[*cell, str(face)] for cell, face in stray.faces.items()],
                "counted": stray.counted,
            }
            for stray in reading.strays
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
