"""The faults of tokens: one where none can be, or more of a kind than the game has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from companion.boxes.catalogue import EXPANSIONS
from companion.boxes.records import AddOn, Box
from companion.legality.problems import Problem, ProblemKind
from companion.messages import Message, msg, paragraph, sentence
from companion.pieces.kingdom import Cell, Kingdom, place
from companion.pieces.squares import Square, Token
from companion.pieces.terrains import Terrain
from companion.pieces.tokens import misplacement
from companion.rules.rules import Rules


def token_problems(kingdoms: Sequence[Kingdom], rules: Rules) -> Iterator[tuple[int, Problem]]:
    """Each problem, with the index of its kingdom."""
    used: dict[tuple[Token, Terrain | None], list[tuple[int, Cell]]] = defaultdict(list)
    own, boxes = rules.box.tokens, rules.boxes
    for index, kingdom in enumerate(kingdoms):
        for blamed, fault, headline in own.faults(kingdom) if own else ():
            yield index, Problem(ProblemKind.TOKEN, tuple(blamed), fault, headline=headline)
        for cell, square in kingdom.with_tokens.items():
            if cause := _of_another_game(square, rules) or misplacement(square):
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


def _of_another_game(square: Square, rules: Rules) -> Message | None:
    """The tokens of an add-on that is switched off are let pass, in a box that it could go with."""
    add_ons = (e for e in EXPANSIONS if isinstance(e, AddOn) and rules.box.has_base_terrains)
    known = {*rules.tokens, *(t for each in add_ons if each.tokens for t in each.tokens.kinds)}
    # One without a mark has a terrain of its own, which the deck then lacks.
    if token := next((each for each in square.tokens if each.mark and each not in known), None):
        home = next(e for e in EXPANSIONS if e.tokens and token in e.tokens.kinds)
        cause = msg("{token} belongs to {game}", token=token.noun, game=home.title)
        return cause.about_rule(home.name) if isinstance(home, Box) else cause
    return None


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
