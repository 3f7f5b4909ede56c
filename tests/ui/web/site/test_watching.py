"""Hands free, through Chromium's fake camera."""

from random import Random

from companion import Rules
from tools.filming.film import Film
from tools.filming.in_chromium import watch_in_chromium
from tools.filming.script import new_draft, play, start_of
from tools.filming.verdicts import misrecorded, recorded_picks


def test_a_round_is_followed_with_no_tap(playwright, url, tmp_path):
    moments = play(new_draft(2, Rules()), Random(5))
    moments = moments[: start_of(moments, 2) + 1]
    draft, errors = watch_in_chromium(playwright, url, Film(moments, seed=2), tmp_path)
    assert recorded_picks(draft) == recorded_picks(moments[-1].draft)
    assert (list(misrecorded(draft, moments[-1].draft)), draft.rulings, errors) == ([], [], [])
