"""The events that a page may send, and all that it may not."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion import InputError, Terrain
from companion.history.store import Store
from ui.platform.desktop.serving import PHONE
from ui.session.shared import SharedState
from ui.web.tab import BrowserTab


@pytest.fixture
def tab():
    tab = BrowserTab(SharedState(Store()), PHONE, lambda call: None, lambda: None)
    yield tab
    tab.session.close()


def revision_of(tab):
    return json.loads(tab.screen())["revision"]


def tap(tab, *ids, revision=None, **more):
    for id in ids:
        tab.handle(
            {
                "type": "tap",
                "id": id,
                "revision": revision_of(tab) if revision is None else revision,
                **more,
            }
        )


def test_a_tap_for_an_older_revision_lapses(tab):
    tap(tab, "track", "draw-for-us")
    tap(tab, "slot:1", "slot:2", revision=revision_of(tab))
    assert tab.session.tracker.draft.position.moved == 1


def test_quick_taps_on_a_stepper_all_count_but_none_from_before_its_page(tab):
    tap(tab, "track", "draw-for-us")
    before = revision_of(tab)
    tap(tab, "more")
    tap(tab, "catch-up")
    tap(tab, "round:more", "round:more", revision=revision_of(tab))
    tap(tab, "round:more", revision=before)
    assert tab.session.navigator.page.round == 3


def test_the_screen_is_kept_on_in_the_tracker_only(tab):
    wishes = []
    for id in ("track", "draw-for-us", "back"):
        tap(tab, id)
        wishes.append(json.loads(tab.screen())["keepAwake"])
    assert wishes == [False, True, False]


@pytest.mark.parametrize("stroke", [None, [], [25], [-1], ["0"], [0.5], [0] * 1001, {"0": 0}])
def test_a_stroke_outside_the_grid_is_refused(tab, stroke):
    tap(tab, "menu")
    tap(tab, "by-hand")
    with pytest.raises(InputError, match="nothing that the page would send"):
        tap(tab, "grid", value=stroke)
    assert tab.session.open_game.game.entries == {}


VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4), st.lists, max_leaves=6
)
EVENTS = st.fixed_dictionaries(
    {"type": st.sampled_from(["tap", "text", "digit", "resize", "items", "preview", "overlay"])},
    optional={
        "id": st.sampled_from(["menu", "by-hand", "grid", "track", "back", "rows", "dismiss"])
        | VALUES,
        "revision": st.just(10**6) | VALUES,
        **dict.fromkeys(["value", "text", "digit", "width", "height", "first"], VALUES),
    },
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(events=st.lists(EVENTS | VALUES, max_size=10))
def test_any_json_is_acted_on_or_refused_in_words(tab, events):
    for event in events:
        with suppress(InputError):
            json.dumps(tab.handle(event))
    assert json.loads(tab.screen())["layers"]


def test_a_brush_that_is_chosen_right_after_a_stroke_counts(tab):
    tap(tab, "menu")
    tap(tab, "by-hand")
    before = revision_of(tab)
    tap(tab, "grid", value=[0])
    tap(tab, "brush:lake", revision=before)
    assert tab.session.navigator.page.brush is Terrain.LAKE


def test_a_screen_reader_hears_the_words_of_the_box(tab):
    tap(tab, "menu", "preferences", "expansions", "origins", "back", "menu", "by-hand")
    tap(tab, "grid", value=[12])
    assert ('"label":"hut' in tab.screen(), '"label":"castle' in tab.screen()) == (True, False)


def test_a_screen_tells_how_many_taps_and_backs_it_answers(tab):
    def steps():
        return json.loads(tab.screen())["steps"]

    tap(tab, "track", "draw-for-us")
    tab.handle({"type": "resize", "width": 400, "height": 700})
    tap(tab, "slot:1", revision=0)
    assert steps() == 2
    tab.handle({"type": "back"})
    assert steps() == 3
