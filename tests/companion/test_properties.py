"""The rules against an oracle that knows only how one domino is placed."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Entry, Kingdom, Mark, Rules, Square, find_moves, judge, parse_domino
from companion.scoring.result import checked_briefly, rank
from tests.helpers import game, kinds, mirrored, standing, turned
from tools.play import play_game

DECK = Rules().deck
BOX = Counter(frozenset((domino.first, domino.second)) for domino in DECK)
PLAIN = [parse_domino(f"{letter} W")[0] for letter in "WFLG"]
randoms = st.integers(0, 10**6).map(Random)


def sides(cell):
    row, column = cell
    return [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]


def may_place(table, halves):
    return any(
        table.get(side) is Mark.CASTLE or getattr(table.get(side), "terrain", None) is half.terrain
        for cell, half in halves.items()
        for side in sides(cell)
    )


def histories(kingdom):
    """The dominoes used by every order of play that ends in this kingdom."""
    states = {(frozenset(kingdom.castles), frozenset())}
    for _ in range(len(kingdom.squares) // 2):
        following = set()
        for placed, used in states:
            table = {cell: kingdom[cell] for cell in placed}
            free = kingdom.squares.keys() - placed
            for a, b in ((x, y) for x in free for y in sides(x) if y in free and x < y):
                if may_place(table, {a: kingdom[a], b: kingdom[b]}):
                    taken = Counter(dict(used)) + Counter([frozenset((kingdom[a], kingdom[b]))])
                    following.add((placed | {a, b}, frozenset(taken.items())))
        states = following
    return [Counter(dict(used)) for placed, used in states if len(placed) == len(kingdom.filled)]


def heap(random, dominoes):
    """Dominoes pushed together regardless of the rules; at times one square is changed."""
    cells = {(0, 0): Mark.CASTLE}
    for domino in random.sample(DECK[:35], dominoes):
        spots = [
            (a, b)
            for cell in cells
            for a in sides(cell)
            for b in sides(a)
            if a not in cells and b not in cells and max(map(abs, (*a, *b))) <= 2
        ]
        spots.sort(key=lambda spot: sum(map(abs, (*spot[0], *spot[1]))) + 3 * random.random())
        cells |= dict(zip(random.sample(spots[0], 2), (domino.first, domino.second), strict=True))
    if random.random() < 0.25:
        cells[random.choice(list(cells)[1:])] = random.choice([*PLAIN, Mark.EMPTY])
    return Kingdom.from_cells(cells)


@settings(max_examples=400)
@given(randoms, st.lists(st.integers(1, 5), min_size=1, max_size=3), st.sampled_from([1, 2]))
def test_check_agrees_with_brute_force(random, sizes, boxes):
    kingdoms = [heap(random, size) for size in sizes]
    box = Counter({design: count * boxes for design, count in BOX.items()})
    possible = any(sum(used, Counter()) <= box for used in product(*map(histories, kingdoms)))
    assert all(s.legal for s in game(*kingdoms, boxes=boxes).standings) == possible


@settings(max_examples=400)
@given(randoms, st.lists(st.integers(1, 5), min_size=1, max_size=3), st.sampled_from([1, 2]))
def test_judging_briefly_gives_the_same_verdicts(random, sizes, boxes):
    entries = [Entry(heap(random, size)) for size in sizes]
    full = judge(entries, Rules(boxes=boxes))
    brief = checked_briefly(rank(entries, Rules(boxes=boxes)))
    assert [replace(s, steps=()) for s in brief.standings] == [
        replace(s, steps=()) for s in full.standings
    ]


@settings(max_examples=25)
@given(randoms, st.sampled_from([(2, 5), (4, 5), (2, 7)]))
def test_a_played_game_is_legal_and_its_explanation_replays(random, table):
    players, size = table
    used = Counter()
    for result in game(*play_game(players, size, random), size=size).standings:
        assert result.legal
        built = dict.fromkeys(result.kingdom.castles, Mark.CASTLE)
        for step in result.steps:
            halves = {cell: result.kingdom[cell] for cell in step.cells}
            assert step.cells[1] in sides(step.cells[0])
            assert built.keys().isdisjoint(halves)
            assert may_place({step.touches: built[step.touches]}, halves)
            built |= halves
            used[frozenset(halves.values())] += 1
        assert built == result.kingdom.filled
    assert used <= BOX


@given(randoms, st.sampled_from([5, 7]))
def test_any_legal_moves_make_a_legal_kingdom(random, size):
    kingdom = Kingdom(((Mark.CASTLE,),))
    for domino in random.sample(DECK, random.randint(1, size * size // 2)):
        moves = find_moves(Entry(kingdom), (domino.first, domino.second), Rules(size=size)).moves
        kingdom = random.choice(moves).kingdom if moves else kingdom
    assert standing(kingdom, size=size).legal


@settings(max_examples=150)
@given(randoms, st.integers(1, 9))
def test_turning_and_mirroring_change_no_score_or_verdict(random, dominoes):
    def outcome(kingdom):
        result = standing(kingdom, harmony=True, middle_kingdom=True)
        return result.score.total, result.score.largest_territory, set(kinds(result))

    kingdom = heap(random, dominoes)
    assert outcome(kingdom) == outcome(turned(kingdom)) == outcome(mirrored(kingdom))


@given(randoms, st.integers(1, 9))
def test_every_problem_points_at_squares(random, dominoes):
    kingdom = heap(random, dominoes)
    for problem in standing(kingdom).problems:
        assert problem.squares
        assert all(isinstance(kingdom[cell], Square) for cell in problem.squares)


@given(randoms, st.integers(1, 9), st.sampled_from(DECK))
def test_moves_agree_with_trying_every_position(random, dominoes, domino):
    kingdom = heap(random, dominoes)
    tries = (
        {a: domino.first, b: domino.second}
        for a in product(range(-4, 9), repeat=2)
        for b in sides(a)
        if a not in kingdom.filled and b not in kingdom.filled
    )
    expected = {
        frozenset(halves.items())
        for halves in tries
        if may_place(kingdom.filled, halves)
        and (after := Kingdom.from_cells({**kingdom.filled, **halves}))
        and max(after.height, after.width) <= 5
    }
    moves = find_moves(Entry(kingdom), (domino.first, domino.second)).moves
    assert Counter(frozenset(move.placement) for move in moves) == Counter(expected)
