"""Each kind of ruling: given when the views show it, and gone once it is mended."""

from dataclasses import replace
from random import Random

from companion import Rules
from companion.draft.observed import Fault
from companion.draft.watching.follow import follow
from companion.draft.watching.layouts import layout_of, places_for
from companion.pieces.kingdom import span
from tools.filming.script import Lying, misplaced, new_draft, play, start_of
from tools.filming.views import sighting, watched

START = new_draft(4, Rules())
MOMENTS = play(START, Random(1))


def until(index):
    return watched(START, MOMENTS[:index])


def seeing(draft, moment):
    return follow(draft, sighting(moment), live=True).draft


def faults(draft):
    return [(ruling.fault, ruling.player) for ruling in draft.rulings]


def placements(round_):
    """Each moment from a round on at which a domino is placed, with its index and player."""
    for at in range(start_of(MOMENTS, round_), len(MOMENTS)):
        if MOMENTS[at].kingdoms != MOMENTS[at - 1].kingdoms:
            yield at, MOMENTS[at], MOMENTS[at].touched


def other_places(moment, player, index, side=5):
    """The moment with one of a kingdom's dominoes in each other place that is free."""
    placed = list(moment.kingdoms[player])
    domino, *cells = placed.pop(index)
    rest = layout_of(moment.with_kingdom(player, placed).kingdom(player))
    for place in places_for((domino.first, domino.second), rest, side):
        if place.keys().isdisjoint(cells):
            yield moment.with_kingdom(player, [*placed, (domino, *place)])


def test_a_domino_that_does_not_connect():
    at, slip = misplaced(MOMENTS, start_of(MOMENTS, 4))
    draft = seeing(until(at), slip)
    assert faults(draft) == [(Fault.UNCONNECTED, slip.touched)]
    kingdom = draft.stages[slip.touched][-1].kingdom
    domino = slip.kingdoms[slip.touched][-1][0]
    assert {kingdom[cell] for cell in draft.rulings[0].cells} == domino.design
    assert faults(seeing(draft, MOMENTS[at])) == []


def test_a_domino_that_makes_the_kingdom_too_wide():
    at, slip = next(
        (at, other)
        for at, moment, player in placements(8)
        for other in other_places(moment, player, -1, side=7)
        if span(other.kingdom(player).filled) > 5
    )
    draft = seeing(until(at), slip)
    assert faults(draft) == [(Fault.TOO_WIDE, slip.touched)]
    assert faults(seeing(draft, MOMENTS[at])) == []


def test_a_domino_that_is_moved_later():
    at = start_of(MOMENTS, 6)
    slip = next(other_places(MOMENTS[at], 2, 0))
    draft = seeing(until(at + 1), slip)
    assert faults(draft) == [(Fault.MOVED, 2)]
    assert faults(seeing(draft, MOMENTS[at])) == []


def test_a_player_may_think_again_within_the_turn():
    at, moment, player = next(placements(5))
    draft = seeing(until(at + 1), other := next(other_places(moment, player, -1)))
    assert faults(draft) == []
    assert draft.stages[player][-1].kingdom == other.kingdom(player)


def test_a_domino_that_is_thrown_away_although_it_fits():
    at, moment, player = next(placements(3))
    count = len(moment.kingdoms[player]) - 1
    draft = until(at)
    for later in MOMENTS[at : start_of(MOMENTS, 5)]:
        draft = watched(draft, [later.with_kingdom(player, later.kingdoms[player][:count])])
        if later.draft.position.round == 3:
            assert faults(draft) == [], "they may only be slow"
    assert faults(draft) == [(Fault.THROWN_AWAY, player)]
    assert draft.rulings[0].domino.design == moment.kingdoms[player][-1][0].design
    assert faults(seeing(draft, MOMENTS[start_of(MOMENTS, 5)])) == []


def test_a_line_that_is_out_of_order():
    moment = MOMENTS[at := start_of(MOMENTS, 3)]
    line = moment.lines[0]
    slip = moment.with_slot(0, 1, line[2]).with_slot(0, 2, line[1])
    draft = seeing(until(at), slip)
    assert [ruling.fault for ruling in draft.rulings] == [Fault.OUT_OF_ORDER]
    mended = seeing(draft, moment)
    assert (faults(mended), mended.position) == ([], until(at + 1).position)


def test_a_king_that_picks_out_of_turn():
    moment = MOMENTS[at := start_of(MOMENTS, 3)]
    early = moment.lines[1][2]
    slip = moment.with_slot(1, 2, Lying(early.domino))
    slip = slip.with_slot(0, 0, replace(moment.lines[0][0], king=early.king))
    draft = seeing(until(at + 1), slip)
    assert faults(draft) == [(Fault.OUT_OF_TURN, moment.draft.position.next)]
    mended = seeing(draft, moment)
    assert (faults(mended), mended.position) == ([], until(at + 1).position)


def test_no_ruling_rests_on_a_square_that_is_in_doubt():
    at, slip = misplaced(MOMENTS, start_of(MOMENTS, 4))
    seen = sighting(slip)
    unsure = (replace(each, doubtful=frozenset(each.kingdom.squares)) for each in seen.kingdoms)
    assert faults(follow(until(at), replace(seen, kingdoms=tuple(unsure)), live=True).draft) == []
