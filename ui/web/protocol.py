"""What the page and the server tell each other. The page holds the game, and decides nothing."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from companion import (
    Building,
    Colour,
    Entry,
    Holdings,
    InputError,
    Kingdom,
    Mark,
    Result,
    Rules,
    Square,
    Standing,
)
from companion.entry import check_kingdom_count
from companion.kingdom import MAX_SIDE
from companion.messages import counted, without_flags
from companion.search.stock import stock_of
from companion.squares import Face, parse_face
from ui.shared.export import Document
from ui.shared.wording import (
    describe_challenge,
    describe_rules,
    face_name,
    provisos,
    row_title,
    stray_question,
    verdict,
)
from ui.state.photo_data import FoundKingdom, PhotoResult


@dataclass(frozen=True)
class Sent:
    """A kingdom as the phone has it now."""

    photo_id: str
    entry: Entry
    answers: Mapping[tuple[int, int], Face]
    """The squares that were set on the phone."""


def setup(rules: Rules, max_bytes: int) -> Document:
    printed = sorted(stock_of(rules.deck).halves, key=lambda s: (s.crowns, str(s)))
    towers = [parse_face("T1")] * rules.queendomino
    faces: list[Face] = [*printed, *towers, *Mark]
    if rules.giants:
        crowned = [face for face in faces if isinstance(face, Square)]
        faces += [Square(s.terrain, s.crowns, n + 1) for s in crowned for n in range(s.crowns)]
    return {
        "rules": [describe_rules(rules), *map(describe_challenge, rules.challenges)],
        "max_bytes": max_bytes,
        "faces": {str(face): face_name(face) for face in faces},
        "colours": rules.colours,
        "buildings": {each: each.caption for each in Building} if rules.queendomino else None,
    }


def findings(found: PhotoResult) -> Document:
    """Unknown art gives guesses, which join the game only if someone offers to correct them."""
    kingdoms = [_find(find) for find in found.kingdoms]
    kingdoms, guesses = ([], kingdoms) if found.unfamiliar else (kingdoms, [])
    return {"kingdoms": kingdoms, "guesses": guesses, "advice": found.advice}


def _find(find: FoundKingdom) -> Document:
    board, image = find.board, find.board.image
    assert image  # Every kingdom from a photo has one.
    strays = [
        {
            "squares": [[*cell, str(face)] for cell, face in stray.items()],
            "question": stray_question(len(stray)),
        }
        for stray in board.strays
    ]
    return {
        "id": image.id,
        "rows": [[str(board[row, column]) for column in board.columns] for row in board.rows],
        "colour": find.colour,
        # A client that knows no strays must still learn that the kingdom is not sure.
        "concerns": [*board.concerns, *(stray["question"] for stray in strays)],
        "strays": strays,
        "doubts": [
            {
                "square": cell,
                "choices": [str(face) for face in dict.fromkeys((board[cell], *others))],
                "reason": board.reasons.get(cell, ""),
            }
            for cell, others in sorted(board.doubts.items())
        ],
        "photo": f"data:image/jpeg;base64,{b64encode(image.jpeg).decode()}",
        "margin": -image.rows.start,
    }


def sent_kingdoms(body: Any, rules: Rules, names: Mapping[Colour, str]) -> list[Sent]:
    try:
        check_kingdom_count(len(body["kingdoms"]))
        return [_sent(each, rules, names) for each in body["kingdoms"]]
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise InputError("this is not a game in which every kingdom has a square") from None


def _sent(given: Any, rules: Rules, names: Mapping[Colour, str]) -> Sent:
    if max(len(given["rows"]), *map(len, given["rows"])) > MAX_SIDE:
        raise InputError(f"a grid is over the limit of {MAX_SIDE}×{MAX_SIDE}")
    rows = tuple(tuple(map(parse_face, row)) for row in given["rows"])
    colour = Colour(given["colour"]) if given.get("colour") else None
    entry = Entry(
        Kingdom(rows),
        names.get(colour) if colour else None,
        sure=bool(given.get("sure")),
        colour=colour,
        holdings=Holdings(**given["holdings"])
        if rules.queendomino and given.get("holdings")
        else None,
    )
    answers = {(r, c): rows[r][c] for r, c in given.get("answered", ())}
    return Sent(str(given.get("id")), entry, answers)


def result(judged: Result) -> Document:
    headline, reason = verdict(judged)
    return {
        "headline": headline,
        "reason": reason,
        "provisos": list(provisos(judged)),
        "notes": [without_flags(note) for note in judged.notes],
        "kingdoms": [
            {
                "name": standing.name,
                "place": standing.place,
                "total": standing.score.total,
                "sums": list(_sums(standing, judged.rules)),
                "problems": [
                    {"squares": problem.squares, "message": without_flags(problem.message)}
                    for problem in standing.problems
                ],
            }
            for standing in judged.standings
        ],
    }


def _sums(standing: Standing, rules: Rules) -> Iterator[tuple[str, int]]:
    for each in standing.score.territories:
        if each.points:
            sums = f"{counted(each.size, 'square')} × {counted(each.crowns, 'crown')}"
            yield f"{each.terrain.title()}: {sums}{', with the queen' * each.queen}", each.points
    yield from ((row_title(bonus, rules), bonus.points) for bonus in standing.score.bonuses)
