"""The faults of tokens: one where none can be, or more of a kind than the game has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from companion.expansions.tokens import misplacement
from companion.kingdom import Cell, Kingdom, place
from companion.legality.problems import Problem, ProblemKind
from companion.messages import Message, msg, paragraph, sentence
from companion.squares import Terrain, Token


def token_problems(kingdoms: Sequence[Kingdom], boxes: int) -> Iterator[tuple[int, Problem]]:
    """Each problem, with the index of its kingdom."""
    used: dict[tuple[Token, Terrain | None], list[tuple[int, Cell]]] = defaultdict(list)
    for index, kingdom in enumerate(kingdoms):
        for cell, square in kingdom.with_tokens.items():
            if cause := misplacement(square):
                message = sentence(msg("at {place}, {cause}", place=place(cell), cause=cause))
                yield index, Problem.at(ProblemKind.TOKEN, [cell], message)
                continue
            for token in square.tokens:
                terrain = square.terrain if token.is_made_by_terrain else None
                used[token, terrain].append((index, cell))
    for (token, terrain), places in used.items():
        held = token.copies_for(terrain)
        if held is not None and len(places) > held * boxes:
            owners = dict.fromkeys(index for index, _ in places)
            message = paragraph(
                _surplus(token, terrain, len(places), held * boxes),
                msg("Any kingdom that has one could be to blame.") if len(owners) > 1 else None,
            )
            for owner in owners:
                cells = (cell for index, cell in places if index == owner)
                yield owner, Problem.at(ProblemKind.TOKEN, cells, message)


def _surplus(token: Token, terrain: Terrain | None, count: int, held: int) -> Message:
    tokens = token.counted(count)
    if terrain:
        return msg(
            "There are {tokens} on {terrain}, but the game has only {held}.",
            tokens=tokens,
            terrain=terrain,
            held=held,
        )
    return msg("There are {tokens}, but the game has only {held}.", tokens=tokens, held=held)
