"""Careless players: wrong taps, picks taken back, missed rounds, and their own word."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from companion import Rules
from companion.draft.observed import Fault
from companion.draft.watching.follow import completed, follow, in_round, with_placement
from companion.draft.watching.memory import lacking, steps_of, whole_kingdom, yet_to_place
from companion.draft.watching.news import Mend, mends, round_question
from companion.draft.watching.sighting import SeenSlot, WhichRound, WhoseKing
from companion.game.looks import final_looks
from companion.storage.draft_codec import draft_from, draft_text
from tools.filming.script import mid_round, new_draft, play, start_of
from tools.filming.sloppy import Finding, sloppy_game
from tools.filming.verdicts import misrecorded, recorded_picks, wrong_picks
from tools.filming.views import sighting, watched

START = new_draft(4, Rules())
MOMENTS = play(START, Random(1))
END = MOMENTS[-1]


def at(round_):
    return MOMENTS[start_of(MOMENTS, round_)]


def scanned(draft, *rounds, kingdoms=True, **answers):
    for round_ in rounds:
        draft, question = follow(draft, replace(sighting(at(round_), kingdoms=kingdoms), **answers))
        assert question is None
    return draft


def slots_of(round_):
    """The slots that were picked in a round, in turn."""
    line = END.draft.position.past[round_ - 1]
    return [[s.king for s in line].index(king) + 1 for king in at(round_).draft.position.order]


def tapped(draft, slots):
    for slot in slots:
        draft = draft.pick(slot)
    return draft


def designs(dominoes):
    return Counter(domino.design for domino in dominoes)


@pytest.mark.parametrize("first", range(0, 28, 7))
def test_a_sloppy_table_never_misleads(first):
    tally = sum(map(sloppy_game, range(first, first + 7)), Counter())
    assert tally["of those, not among the picks"] < tally["dominoes placed"] / 50
    assert {each: tally[each] for each in Finding if tally[each]} == {}


@pytest.mark.parametrize("seed", [564, 1628], ids=["twins of an early line", "a guessed end"])
def test_the_round_that_the_players_name_moves_only_the_lines_in_view(seed):
    tally = sloppy_game(seed)
    assert {each: tally[each] for each in Finding if tally[each]} == {}


def test_a_photo_mends_just_the_two_picks_that_were_tapped_the_wrong_way_round():
    *right, third, fourth = slots_of(3)
    before = tapped(scanned(START, 1, 2, 3), [*right, fourth, third])
    after = scanned(before, 4)
    *_, one, other = at(3).draft.position.order
    assert set(mends(before, after)) == {Mend(3, one, fourth, third), Mend(3, other, third, fourth)}
    assert (recorded_picks(after), after.rulings) == (recorded_picks(at(4).draft), [])
    assert after.undo() == before


def test_a_kingdom_mends_a_tap_on_a_line_that_is_long_gone():
    *right, third, fourth = slots_of(3)
    draft = tapped(scanned(START, 1, 2, 3), [*right, fourth, third])
    draft = scanned(draft, 6)
    assert (list(wrong_picks(draft, END.draft)), draft.rulings) == ([], [])


def test_a_pick_that_is_taken_back_after_the_next_one_costs_no_other_pick():
    moments = play(START, Random(2), take_backs=0.5)
    draft = START
    for moment in moments:
        draft = watched(draft, [moment])
        assert draft.rulings == []
    assert recorded_picks(draft) == recorded_picks(moments[-1].draft)


def test_lines_alone_never_tell_how_many_rounds_were_missed():
    taps = [*slots_of(2), *slots_of(3)]
    for draft in (START, scanned(START, 2), tapped(scanned(START, 2), taps)):
        after, question = follow(draft, sighting(at(6), kingdoms=False))
        assert (after, type(question)) == (draft, WhichRound)


def test_hands_free_goes_on_after_a_gap_and_asks_for_the_round_meanwhile():
    later = MOMENTS[start_of(MOMENTS, 6) : start_of(MOMENTS, 8) + 1]
    draft = watched(scanned(START, 1, 2), later, kingdoms=False)
    assert round_question(draft)
    for mended in (in_round(draft, 8), scanned(draft, 8)):
        assert (mended.position.round, round_question(mended)) == (8, None)
        assert not list(wrong_picks(mended, END.draft))
        assert draft_from(draft_text(mended)).position == mended.position


@pytest.mark.parametrize("wrong", [5, 7, 9])
def test_the_players_word_outlasts_later_photos(wrong):
    draft = scanned(scanned(START, 1, 2), 6, kingdoms=False, round=wrong)
    draft = draft.catch_up(6, at(6).draft.position.order)
    assert scanned(draft, 6, kingdoms=False).position.round == 6
    draft = scanned(draft, 6, 7, kingdoms=False)
    assert (draft.position.round, list(misrecorded(draft, END.draft))) == (7, [])


def test_an_old_photo_erases_no_picks_unasked():
    draft = tapped(scanned(START, 1, 2, 3), slots_of(3))
    after, question = follow(draft, sighting(at(3)))
    assert (after, type(question)) == (draft, WhichRound)


def test_an_overlooked_king_is_asked_about_and_nobody_is_accused():
    moment = next(m for m in MOMENTS[start_of(MOMENTS, 3) :] if m.draft.position.moved == 2)
    seen, slot = sighting(moment), slots_of(3)[0] - 1
    line = next(each for each in seen.lines if len(each.slots) == 4 and each.slots[slot].king)
    slots = (*line.slots[:slot], SeenSlot(line.slots[slot].domino), *line.slots[slot + 1 :])
    draft, question = follow(
        scanned(START, 2, 3), seen.with_line(replace(line, slots=slots)), live=True
    )
    assert (type(question), draft.rulings, draft.position.moved) == (WhoseKing, [], 1)


def test_a_missed_round_is_filled_in_from_the_kingdoms():
    draft = scanned(START, 1, 2, 5)
    assert len(recorded_picks(draft)) == 16
    assert not list(wrong_picks(draft, END.draft))
    assert sum(slot.is_guess for slot in draft.position.slots) <= 4, "only twins are open"


def test_one_photo_brings_back_a_neglected_game():
    position = scanned(START, 8).position
    for player in range(4):
        assert designs(position.taken_by(player)) == designs(at(8).draft.position.taken_by(player))
    assert designs(position.unseen) == designs(at(8).draft.position.unseen)
    assert all(slot.is_guess for slot in position.past[0])


def test_the_end_of_a_game_completes_its_replay():
    draft = completed(scanned(START, 2, 3), {each: END.kingdom(each) for each in range(4)})
    assert draft.position.finished
    for player, placed in enumerate(END.kingdoms):
        assert not designs(each for each, *_ in placed) - designs(draft.position.taken_by(player))


def test_a_remembered_kingdom_knows_how_many_dominoes_it_lacks():
    draft = scanned(START, 2, 3, 4)
    assert lacking(draft, 0) == 0
    draft = tapped(draft, [*slots_of(4), *slots_of(5), *slots_of(6)])
    assert (lacking(draft, 0), whole_kingdom(draft, 0)) == (3, None)


def test_a_placement_that_was_only_entered_is_never_ruled_as_moved():
    draft, player = scanned(START, 2, 3, 4), at(4).draft.position.next
    real = mid_round(MOMENTS, 4).kingdom(player)
    new = sorted(real.dominoes - at(4).kingdom(player).dominoes)[-1]
    elsewhere = {(row + 9, column): real[row, column] for row, column in new}
    faces = {cell: face for cell, face in real.filled.items() if cell not in new} | elsewhere
    draft = with_placement(draft, player, type(real).from_cells(faces))
    assert scanned(draft, 5, 6).rulings == []


def test_a_last_domino_that_is_left_out_is_ruled_on():
    moments = next(
        game
        for seed in range(50)
        for game in [play(START, Random(seed))]
        for order in [game[-1].draft.position.order]
        if len(game[-1].kingdoms[order[0]]) == len(game[-1].kingdoms[order[-1]]) == 12
    )
    first = moments[-1].draft.position.order[0]
    slips = [each.with_kingdom(first, each.kingdoms[first][:11]) for each in moments]
    draft = watched(START, slips)
    assert [(each.fault, each.player) for each in draft.rulings] == [(Fault.THROWN_AWAY, first)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_missed_rounds_the_last_dominoes_are_still_to_be_placed(players):
    moments = play(draft := new_draft(players, Rules()), Random(11))
    last = draft.position.schedule.rounds + 1
    for round_ in (2, last - 1, last):
        seen = replace(sighting(moments[start_of(moments, round_)]), round=min(round_, last - 1))
        draft = follow(draft, seen).draft
    assert (draft.position.finished, final_looks(draft)) == (True, [])
    assert len(yet_to_place(draft)) == players


def test_worked_out_rounds_keep_to_what_was_seen_and_grow_in_the_replay():
    draft = scanned(START, 5, 9)
    for player in range(4):
        picks = (each.position.taken_by(player)[:3] for each in (draft, END.draft))
        assert designs(next(picks)) == designs(next(picks))
    sizes = [[len(step.kingdom.squares) // 2 for step in steps_of(draft, at)] for at in range(1, 7)]
    assert sizes == [[at] * 4 for at in range(1, 7)]
