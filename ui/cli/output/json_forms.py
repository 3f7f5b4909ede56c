"""What `--json` prints. These names are a contract: add to them, but never change one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from companion import Challenge, Choices, Rules, Standing
from companion.draft.audit import Comparison
from companion.draft.guidance import reminders
from companion.draft.line import Line
from companion.draft.log import Draft
from companion.draft.observed import Fault
from companion.draft.watching.memory import is_up_to_date, lacking, running_scores, steps_of
from companion.draft.watching.news import mends, round_question
from companion.game.seat import Seat
from companion.history.files.documents import Document, rows_of, standing_document
from companion.pieces.deck import Domino, labels_of
from companion.pieces.tokens import with_supplied
from ui.cli.inputs import LoadedGame, LoadedInput
from ui.cli.output.questions import question_fields
from ui.cli.words import with_flags

if TYPE_CHECKING:
    from vision import DraftLine, Reading


def emit(document: Document) -> None:
    click.echo(json.dumps(_worded(document)))


def scan(sources: Sequence[LoadedInput], rules: Rules) -> Document:
    return {
        "photos": [
            {
                "file": source.file,
                "error": source.error,
                "kingdoms": [_reading(reading, rules) for reading in source.readings],
                "lines": [_draft_line(line) for line in source.lines],
                "advice": source.advice,
            }
            for source in sources
        ]
    }


def game(loaded: LoadedGame, *, explain: bool = False) -> Document:
    played = loaded.game
    advice = list(dict.fromkeys(line for source in loaded.sources for line in source.advice))
    if not played.entries:
        nothing: Document = {
            "size": played.rules.side,
            "decided_by": None,
            "kingdoms": [],
            "notes": [],
        }
        return nothing | {"advice": advice, "final": False, "questions": []}
    result = played.result
    kingdoms = [
        standing_document(standing)
        | _doubts(played.seat(standing.seat))
        | (_steps(standing, played.rules) if explain else {})
        | ({"draft": _comparison(played.comparison(standing.seat))} if played.draft else {})
        for standing in result.standings
    ]
    return {
        "size": result.rules.side,
        "decided_by": result.decided_by,
        "kingdoms": kingdoms,
        "notes": [question.message for question in result.questions],
        "advice": advice,
        **question_fields(result.questions),
    }


def moves(choices: Choices | None, rules: Rules) -> Document:
    if choices is None:
        return {
            "size": rules.side,
            "must_discard": None,
            "moves": [],
            "notes": [],
            "final": False,
            "questions": [],
        }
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
        "notes": [*(question.message for question in choices.questions), *choices.notes],
        **question_fields(choices.questions),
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
        "questions": [
            {"kind": "round", "message": each} for each in [round_question(shown)] if each
        ],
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


def draft_step(before: Draft, after: Draft, doubt: str | None) -> Document:
    return {
        "changed": after != before,
        "doubt": doubt,
        "mended": [
            {
                "round": mend.round,
                "player": after.names[mend.player],
                "was": mend.was,
                "now": mend.now,
                "message": mend.in_words(after.names),
            }
            for mend in mends(before, after)
        ],
    }


def slots(line: Line, names: Sequence[str]) -> list[Document]:
    return [
        {
            "king": None if slot.king is None else names[slot.king],
            "domino": slot.domino and _domino(slot.domino),
            **({"guessed": True} if slot.is_guess else {}),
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
        "lacks": lacking(shown, player),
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


def _reading(reading: Reading, rules: Rules) -> Document:
    kingdom = with_supplied(reading.kingdom, rules.supplied)
    return {
        "rows": rows_of(kingdom),
        "dominoes": [
            {"squares": pair, "numbers": reading.numbers[pair]} for pair in sorted(kingdom.dominoes)
        ],
        "corners": reading.corners.round().astype(int).tolist(),
        "colour": reading.colour,
        "sure": reading.sure,
        **_doubts(Seat(1, (reading.look(),))),
        "confidence": [
            [round(reading.confidence((row, column)), 3) for column in range(kingdom.width)]
            for row in range(kingdom.height)
        ],
    }


def _doubts(seat: Seat) -> Document:
    return {
        "doubtful": [
            {
                "square": seat.in_kingdom(cell),
                "alternatives": list(map(str, alternatives)),
                "obstacle": seat.seen.obstacles.get(cell),
            }
            for cell, alternatives in seat.doubts.items()
        ],
        "concerns": [] if seat.vouched else [concern.value for concern in seat.seen.concerns],
        "strays": [
            {
                "squares": [[*seat.in_kingdom(cell), str(face)] for cell, face in stray.items()],
                "counted": stray.keys() <= seat.faces.keys(),
            }
            for stray in seat.strays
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
