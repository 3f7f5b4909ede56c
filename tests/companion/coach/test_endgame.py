"""In the last two rounds, the coach agrees with a search of every move by the referee's rules."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from companion import Kingdom, Rules, box_named
from companion.coach.hint.hint import hint
from companion.coach.thinking import conclude
from companion.draft.watching.layouts import from_castle
from companion.legality.moves import placements
from companion.notation.faces import parse_face
from companion.players import Level
from companion.scoring.score import score_kingdom
from tests.companion.coach.games import situations_of

NO_HURRY = 600


@cache
def outcomes(kingdom, domino, side):
    places = placements(kingdom, domino.halves, side)
    return [Kingdom.from_cells({**kingdom.filled, **dict(each)}) for each in places] or [kingdom]


@cache
def best_total(kingdom, dominoes, rules):
    if not dominoes:
        return score_kingdom(kingdom, rules).total
    after = outcomes(kingdom, dominoes[0], rules.side)
    return max(best_total(each, dominoes[1:], rules) for each in after)


def lead(totals, player):
    return totals[player] - max(own for at, own in enumerate(totals) if at != player)


def brute_force(situation, kingdoms, kings, owners):
    """Everyone's total, if each king in turn makes the move that gives the greatest lead."""
    line, rules = situation.line, situation.rules
    if not kings:
        picks = [[line[s] for s in sorted(owners) if owners[s] == p] for p in range(len(kingdoms))]
        return [best_total(own, tuple(picks[at]), rules) for at, own in enumerate(kingdoms)]
    (player, domino), *rest = kings
    picks = [{**owners, slot: player} for slot in range(len(line)) if slot not in owners]
    endings = (
        brute_force(situation, [*kingdoms[:player], after, *kingdoms[player + 1 :]], rest, picked)
        for picked in picks or [owners]
        for after in outcomes(kingdoms[player], domino, rules.side)
    )
    return max(endings, key=lambda totals: (lead(totals, player), totals[player]))


@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 5), (4, 5), (2, 7)])
@pytest.mark.parametrize("seed", range(2))
def test_it_finds_the_best_move_and_its_exact_value(players, size, seed):
    rules = Rules(size=size, edition=2, middle_kingdom=bool(seed), harmony=True)
    last = [s for s in situations_of(players, rules, Level.STRONG, Random(seed)) if not s.left]
    assert len(last) == 2 * (4 if players == 2 else players)
    for situation in last:
        kingdoms, player = [each.kingdom for each in situation.builders], situation.player
        kings = [(player, situation.domino), *situation.later]
        best = lead(brute_force(situation, kingdoms, kings, situation.owners), player)
        found = conclude(hint(situation, NO_HURRY))
        assert found.options[0].value == best

        kingdoms[player] = found.kingdom
        owners = situation.owners | ({} if found.slot is None else {found.slot: player})
        assert lead(brute_force(situation, kingdoms, kings[1:], owners), player) == best


@pytest.mark.parametrize("seed", range(3))
def test_its_last_move_throws_a_fire_where_it_scores_most(seed):
    rules = Rules(box=box_named("origins"), size=5)
    last = situations_of(4, rules, Level.STRONG, Random(seed))[-1]
    for domino in (each for each in rules.deck if each.second.throw):
        found = conclude(hint(replace(last, domino=domino), NO_HURRY))
        totals = [
            score_kingdom(ending, rules).total
            for after in outcomes(last.own.kingdom, domino, rules.side)
            for ending in (after, *with_a_fire(after, last.own.kingdom))
        ]
        assert score_kingdom(found.kingdom, rules).total == max(totals)


def with_a_fire(kingdom, before):
    """On each square that the token of the new volcano can reach, if there is one."""
    old = {from_castle(before, cell) for cell in before.squares}
    for origin, volcano in kingdom.squares.items():
        if volcano.terrain != "volcano" or from_castle(kingdom, origin) in old:
            continue
        for cell, square in kingdom.squares.items():
            is_near = max(abs(cell[0] - origin[0]), abs(cell[1] - origin[1])) <= 4 - volcano.crowns
            if is_near and not square.crowns and not square.tokens:
                burning = parse_face(f"{square}+{volcano.crowns}")
                yield Kingdom.from_cells({**kingdom.filled, cell: burning})
