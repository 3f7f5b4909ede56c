"""The JSON of `/setup`, `/photo` and `/result`. It is released, so only add to it."""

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
    Standing,
)
from companion.entry import check_kingdom_count
from companion.expansions.tokens import all_placings
from companion.kingdom import MAX_SIDE
from companion.messages import msg, n_crowns, n_squares
from companion.notation.faces import parse_face
from companion.squares import Face
from ui.shared.export import Document
from ui.shared.faces import is_printed, squares_on_offer
from ui.shared.score_sheet import score_sheet
from ui.shared.wording import (
    describe_challenge,
    describe_rules,
    face_name,
    provisos,
    stray_question,
    verdict,
)
from ui.state.photo_data import FoundKingdom, PhotoResult


@dataclass(frozen=True)
class Sent:
    """A kingdom as the caller has it now."""

    photo_id: str
    entry: Entry
    answers: Mapping[tuple[int, int], Face]
    """The squares that were set by the caller."""


def setup(rules: Rules, max_bytes: int) -> Document:
    printed = [square for square in squares_on_offer(rules) if is_printed(square, rules)]
    faces: list[Face] = [
        *printed,
        *Mark,
        *(each for square in printed for each in all_placings(rules.tokens, square)),
    ]
    return {
        "rules": [describe_rules(rules), *map(describe_challenge, rules.challenges)],
        "max_bytes": max_bytes,
        "faces": {str(face): face_name(face) for face in faces},
        "colours": rules.colours,
        "buildings": {each: each.caption for each in Building} if rules.box.has_holdings else None,
    }


def photo_result(found: PhotoResult) -> Document:
    """A photo's kingdoms. Guesses at unknown art join only if someone offers to correct them."""
    all_found = [_kingdom(kingdom) for kingdom in found.kingdoms]
    kingdoms, guesses = ([], all_found) if found.unfamiliar else (all_found, [])
    return {"kingdoms": kingdoms, "guesses": guesses, "advice": found.advice}


def _kingdom(kingdom: FoundKingdom) -> Document:
    board, image = kingdom.board, kingdom.board.image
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
        "colour": kingdom.colour,
        # A client that knows no strays must still learn that the kingdom is not sure.
        "concerns": [
            *(each.value for each in board.concerns),
            *(stray["question"] for stray in strays),
        ],
        "strays": strays,
        "doubts": [
            {
                "square": cell,
                "choices": [str(face) for face in dict.fromkeys((board[cell], *others))],
                "reason": board.reasons[cell].explanation if cell in board.reasons else "",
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
        raise InputError(msg("this is not a game in which every kingdom has a square")) from None


def _sent(given: Any, rules: Rules, names: Mapping[Colour, str]) -> Sent:
    if max(len(given["rows"]), *map(len, given["rows"])) > MAX_SIDE:
        raise InputError(msg("a grid is over the limit of {side}×{side}", side=MAX_SIDE))
    rows = tuple(tuple(map(parse_face, row)) for row in given["rows"])
    colour = Colour(given["colour"]) if given.get("colour") else None
    entry = Entry(
        Kingdom(rows),
        names.get(colour) if colour else None,
        sure=bool(given.get("sure")),
        colour=colour,
        holdings=Holdings(**given["holdings"])
        if rules.box.has_holdings and given.get("holdings")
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
        "notes": judged.notes,
        "kingdoms": [
            {
                "name": standing.name,
                "place": standing.place,
                "total": standing.score.total,
                "sums": list(_sums(standing)),
                "problems": [
                    {"squares": problem.squares, "message": problem.message}
                    for problem in standing.problems
                ],
            }
            for standing in judged.standings
        ],
    }


def _sums(standing: Standing) -> Iterator[tuple[str, int]]:
    sheet = score_sheet(standing.score)
    for line in (line for line in sheet.territories if line.territory.points):
        territory = line.territory
        words = msg(
            "{terrain}: {squares} × {crowns}",
            terrain=line.title,
            squares=n_squares(territory.size),
            crowns=n_crowns(territory.crowns),
        )
        yield (
            msg("{sum}, with the queen", sum=words) if territory.queen else words,
            territory.points,
        )
    yield from ((line.title, line.points) for line in sheet.extras)
