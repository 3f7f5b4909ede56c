"""Plays made-up games, for the benchmark and the tests."""

from random import Random

from companion import Kingdom, Mark, Move, Rules
from companion.game.placing import ranked_moves
from companion.pieces.deck import BASE_DECK, Deck, Domino
from companion.pieces.kingdom import beside, steps
from companion.pieces.tokens import with_supplied


def play_kingdom(
    hand: list[Domino], size: int, random: Random, *, sloppiness: float = 0
) -> Kingdom:
    """Place each domino much as a person would. A sloppy player turns some the wrong way round."""
    kingdom = Kingdom(((Mark.CASTLE,),))
    for domino in hand:
        if move := choose_move(kingdom, domino, size, random):
            (a, first), (b, second) = move.placement
            if random.random() < sloppiness:
                a, b = b, a
            kingdom = Kingdom.from_cells({**kingdom.filled, a: first, b: second})
    return kingdom


def choose_move(kingdom: Kingdom, domino: Domino, size: int, random: Random) -> Move | None:
    moves = ranked_moves(kingdom, domino.halves, Rules(size=size))
    return min(moves, key=lambda move: _badness(move, size, random), default=None)


def _badness(move: Move, size: int, random: Random) -> float:
    """People want points, and leave no hole that is too small for a domino."""
    kingdom = move.kingdom
    rows = range(kingdom.height - size, size)
    columns = range(kingdom.width - size, size)
    gaps = {(row, column) for row in rows for column in columns} - kingdom.filled.keys()
    holes = sum(gaps.isdisjoint(beside(gap)) for gap in gaps)
    outline = sum(cell not in kingdom.filled for own in kingdom.filled for cell in beside(own))
    return 12 * holes + outline - move.score.total + random.uniform(0, 3)


def play_game(
    players: int, size: int, random: Random, *, sloppiness: float = 0, deck: Deck = BASE_DECK
) -> list[Kingdom]:
    """Deal from one box, or from two if one is not enough."""
    each = size * size // 2
    dealt = random.sample(deck * (1 if players * each <= len(deck) else 2), players * each)
    hands = (dealt[player::players] for player in range(players))
    return [play_kingdom(hand, size, random, sloppiness=sloppiness) for hand in hands]


def play_by(rules: Rules, players: int, random: Random) -> list[Kingdom]:
    """Deal each player's dominoes from the rules' decks in turn."""
    share = rules.dominoes_each // len(rules.decks)
    stacks = [random.sample(deck, players * share) for deck in rules.decks]
    turns = [zip(*(stack[at::players] for stack in stacks), strict=True) for at in range(players)]
    hands = ([domino for pair in own for domino in pair] for own in turns)
    return [play_kingdom(hand, rules.side, random) for hand in hands]


def with_box_tokens(kingdom: Kingdom, rules: Rules, random: Random) -> Kingdom:
    """Add the tokens that come with the squares, and have each that throws one do so."""
    faces = dict(with_supplied(kingdom, rules.supplied).filled)
    free = [
        cell for cell, each in kingdom.squares.items() if each.terrain.scores and not each.crowns
    ]
    for origin, square in kingdom.squares.items():
        throw = square.throw
        if throw and (near := [cell for cell in free if steps(origin, cell) <= throw.reach]):
            free.remove(target := random.choice(near))
            faces[target] = kingdom.squares[target].carrying([throw.token])
    return Kingdom.from_cells(faces)
