"""Following a draft, with a reader that makes no mistake."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import AGE_OF_GIANTS, QUEENDOMINO, Colour, Edition, InputError, Kingdom, Rules
from companion.draft.watching.follow import follow
from companion.draft.watching.memory import running_scores, steps_of
from companion.draft.watching.news import round_question
from companion.draft.watching.sighting import (
    SeenSlot,
    Sighting,
    WhichDominoes,
    WhichRound,
    WhoseKing,
)
from companion.game.looks import final_looks
from companion.storage.draft_codec import draft_from, draft_text
from tools.filming.script import new_draft, play, start_of
from tools.filming.verdicts import misrecorded, recorded_picks, same_kingdom, wrong_picks
from tools.filming.views import sighting, watched

GAMES = [
    (2, Rules()),
    (2, Rules(size=7)),
    (3, Rules()),
    (3, Rules(edition=Edition.FIRST)),
    (4, Rules()),
    (3, Rules(add_ons=(AGE_OF_GIANTS,))),
    (5, Rules(add_ons=(AGE_OF_GIANTS,))),
]
START = new_draft(4, Rules())
MOMENTS = play(START, Random(1))


def photo(round_, **options):
    return sighting(MOMENTS[start_of(MOMENTS, round_)], **options)


def question(draft, seen):
    after, asked = follow(draft, seen)
    assert after is draft
    return asked


def followed(draft, seen, **options):
    after, asked = follow(draft, seen, **options)
    assert asked is None
    return after


@pytest.mark.parametrize(("players", "rules"), GAMES)
def test_a_watched_game_needs_no_help(players, rules):
    draft = new_draft(players, rules)
    moments = play(draft, Random(players))
    truth = moments[-1]
    for moment in moments:
        draft = watched(draft, [moment])
        assert (draft.rulings, list(misrecorded(draft, truth.draft))) == ([], [])
    assert recorded_picks(draft) == recorded_picks(truth.draft)
    kingdoms = [Kingdom.from_cells(look.faces) for look in final_looks(draft)]
    assert all(same_kingdom(kingdoms[at], truth.kingdom(at)) for at in range(players))
    assert draft_from(draft_text(draft)) == draft


@settings(max_examples=25)
@given(st.sampled_from(GAMES[:5]), st.integers(0, 10**6), st.integers(3, 40), st.booleans())
def test_photos_at_any_moments_never_record_a_wrong_pick_or_ruling(game, seed, step, kingdoms):
    draft = new_draft(*game)
    moments = play(draft, Random(seed))
    step = step if kingdoms else min(step, 8)  # Else nothing shows how many rounds were missed.
    for moment in moments[step::step]:
        try:
            draft = follow(draft, sighting(moment, kingdoms=kingdoms)).draft
        except InputError:
            continue
        assert draft.rulings == []
        assert round_question(draft) or not list(wrong_picks(draft, moments[-1].draft))


def test_one_photo_a_round_knows_every_domino_and_each_is_one_step():
    draft = START
    for round_ in range(2, 14):
        before, draft = draft, followed(draft, photo(round_, kingdoms=round_ == 2))
        assert draft.undo() == before
    assert recorded_picks(draft) == recorded_picks(MOMENTS[-1].draft)
    assert all(slot.domino for slot in draft.position.slots)


def test_the_same_photo_again_changes_nothing():
    draft = followed(START, photo(2))
    assert followed(draft, photo(2)) is draft


def test_the_kingdoms_tell_the_round_after_missed_ones():
    position = followed(followed(START, photo(2)), photo(7)).position
    truth = MOMENTS[start_of(MOMENTS, 7)].draft.position
    assert (position.round, position.order) == (7, truth.order)


def test_missed_rounds_that_nothing_shows_are_asked_about():
    draft, seen = followed(START, photo(2)), photo(7, kingdoms=False)
    assert isinstance(question(draft, seen), WhichRound)
    assert followed(draft, replace(seen, round=7)).position.round == 7


def test_an_old_photo_is_refused():
    draft = watched(START, MOMENTS[: start_of(MOMENTS, 6)])
    with pytest.raises(InputError, match="the game has gone further"):
        followed(draft, photo(2))


def test_only_the_doubtful_king_is_asked_about():
    old, new = photo(2).lines
    unclear = (replace(each, king_sure=False, king=None) for each in old.slots[:2])
    seen = replace(photo(2), lines=(replace(old, slots=(*unclear, *old.slots[2:])), new))
    asked = question(START, seen)
    assert (type(asked), asked.index) == (WhoseKing, 0)
    answered = seen.with_line(asked.line.with_king(0, old.slots[0].king))
    assert followed(START, answered) == followed(START, photo(2))


def test_a_later_line_alone_is_not_taken_for_the_one_that_is_due():
    old, _ = photo(2).lines
    draft = followed(START, Sighting((old,)))
    (later,) = (line for line in photo(3).lines if not line.kings)
    assert question(draft, replace(photo(3), lines=(later,))).why


def test_the_kings_are_followed_on_a_line_whose_faces_cannot_be_read():
    line = replace(photo(2).lines[0], faces_sure=False)
    asked = question(START, Sighting((line,)))
    assert isinstance(asked, WhichDominoes)
    position = followed(START, Sighting((line.confirmed(kings_only=True),))).position
    assert (position.round, len(position.unseen)) == (2, 48)


def test_nobody_is_asked_to_confirm_faces_that_cannot_be_right():
    draft = followed(START, photo(2))
    old, new = sorted(photo(3).lines, key=lambda line: not line.kings)
    gone = next(slot.domino for slot in draft.position.slots if not slot.domino.is_open)
    misread = replace(new, slots=(*new.slots[:3], SeenSlot(gone)), faces_sure=False)
    position = followed(draft, Sighting((old, misread))).position
    assert (position.round, [slot.domino for slot in position.line]) == (3, [None] * 4)


def test_a_king_that_nobody_plays_is_refused():
    with pytest.raises(InputError, match=f"nobody here plays {Colour.YELLOW}"):
        followed(new_draft(3, Rules()), photo(2))


def test_queendomino_says_that_it_cannot_be_followed():
    with pytest.raises(InputError, match="cannot follow Queendomino"):
        followed(new_draft(4, Rules(box=QUEENDOMINO)), photo(2))


def test_a_kingdom_that_is_turned_on_the_table_is_the_same_kingdom():
    draft = watched(START, MOMENTS[: start_of(MOMENTS, 6) + 1])
    seen = photo(6)
    upside_down = tuple(
        replace(
            each, kingdom=type(each.kingdom)(tuple(row[::-1] for row in each.kingdom.rows[::-1]))
        )
        for each in seen.kingdoms
    )
    assert followed(draft, replace(seen, kingdoms=upside_down)) is draft


def test_there_is_no_result_until_the_last_domino_was_seen():
    last = max(at for at, each in enumerate(MOMENTS) if each.kingdoms != MOMENTS[-1].kingdoms)
    draft = watched(START, MOMENTS[: last + 1])
    assert final_looks(draft) == []
    assert None not in running_scores(draft)


def test_the_replay_has_each_round_with_its_domino():
    draft = watched(START, MOMENTS)
    for round_ in range(1, 9):
        for step in steps_of(draft, round_):
            domino = draft.position.taken_by(step.player)[round_ - 1]
            assert {step.kingdom[cell] for cell in step.new} == domino.design
