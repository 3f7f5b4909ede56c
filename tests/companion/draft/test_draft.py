from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from companion import AGE_OF_GIANTS, Colour, InputError, Terrain, parse_kingdom
from companion.draft.audit import compare
from companion.draft.log import Draft, players_named
from companion.history.store import Store
from tests.helpers import draft_of


def order(draft):
    return "".join(draft.names[king] for king in draft.position.order)


def after(draft, *slots):
    for slot in slots:
        draft = draft.pick(slot)
    return draft


def test_two_players_pick_one_two_one_unless_all_four_kings_are_given():
    assert order(draft_of("AB")) == "ABBA"
    assert order(draft_of("ABAB")) == "ABAB"
    assert order(draft_of("AabB")) == "AAbb"


def test_the_fourth_player_gets_a_turn():
    assert after(draft_of("ABCD"), 1, 2, 3).position.next == 3


def test_shuffling_can_put_anyone_first():
    players = players_named(list("ABC"))
    orders = {order(Draft.start(players, shuffle=Random(seed))) for seed in range(60)}
    assert len(orders) == 6
    duels = {order(Draft.start(players[:2], shuffle=Random(seed))) for seed in range(20)}
    assert duels == {"ABBA", "BAAB"}


@pytest.mark.parametrize(
    ("names", "rules", "cause"),
    [
        (["A"], {}, "2 to 4"),
        (list("ABCDE"), {}, "2 to 4"),
        (["A", "a"], {}, "two players are called"),
        (list("ABA"), {}, "two players are called"),
        (list("ABCA"), {}, "two players are called"),
        (list("AAAB"), {}, "2 kings for each"),
        (["A", " "], {}, "empty"),
        (["A", "B" * 41], {}, "limit of 40"),
        (list("ABC"), {"size": 7}, "two players"),
    ],
)
def test_impossible_games_are_refused(names, rules, cause):
    with pytest.raises(InputError, match=cause):
        draft_of(names, **rules)


def test_two_boxes_let_four_players_build_large_and_a_number_come_twice():
    draft = draft_of("ABCD", size=7, boxes=2).number(["5", "5", "6", "7"])
    assert draft.position.schedule.dominoes_each == 24
    with pytest.raises(InputError, match="already used"):
        after(draft, 1, 2, 3, 4).number(["5", "6", "7", "8"])


def test_a_player_named_after_a_colour_plays_it():
    assert [p.colour for p in players_named(["Ann", "blue"])] == [Colour.GREEN, Colour.BLUE]


def test_the_unclaimed_domino_of_three_players_goes_to_nobody():
    draft = after(draft_of("ABC").number(["48", "1", "20", "9"]), 4, 1, 2)
    assert [slot.king for slot in draft.position.placing] == [1, 2, None, 0]
    assert [[d.label for d in draft.position.taken_by(p)] for p in range(3)] == [
        ["48"],
        ["1"],
        ["9"],
    ]
    assert len(draft.position.unseen) == 44
    assert draft.position.unseen_crowns.total() == 39 - 3 - 1
    assert draft.position.unseen_crowns[Terrain.MINE] == 7
    assert draft.pick(1).position.in_hand.label == "9"


def test_numbers_can_be_corrected_after_a_pick():
    draft = draft_of().number(["1", "2", "3", "4"]).pick(4).number(["1", "2", "3", "40"])
    assert [domino.label for domino in draft.position.taken_by(0)] == ["40"]
    assert "4" in [domino.label for domino in draft.position.unseen]


def test_the_last_player_gets_a_turn_even_without_a_choice():
    position = after(draft_of(), 2, 3, 4).position
    assert (position.round, position.next, position.forced_slot) == (1, 3, 1)


def test_the_last_of_three_players_still_has_a_choice():
    assert after(draft_of("ABC"), 1, 2).position.forced_slot is None


def labels(draft):
    return [slot.domino.label for slot in draft.position.line]


def test_dominoes_that_look_alike_keep_only_the_numbers_that_they_can_have():
    forest = "3/4/5/6"
    draft = after(draft_of().number([forest, forest, forest, "46/47"]), 1, 2, 3, 4)
    assert [domino.label for domino in draft.position.taken_by(0)] == ["3/4"]
    assert len(draft.position.unseen) == 44
    with pytest.raises(InputError, match="has been drawn already"):
        draft.number([forest, forest, "1", "2"])


def test_the_last_line_follows_from_the_deck():
    draft = draft_of()
    for first in range(1, 45, 4):
        draft = after(draft.number([str(first + step) for step in range(4)]), 1, 2, 3, 4)
    assert labels(draft) == ["45", "46", "47", "48"]


def test_faces_that_leave_a_place_in_the_line_open_are_refused():
    with pytest.raises(InputError, match="needs its number"):
        draft_of(add_ons=(AGE_OF_GIANTS,)).number(["A/B/13", "1", "20", "30", "40"])


def test_catching_up_sets_round_and_order_and_can_be_undone():
    before = after(draft_of(), 1, 2)
    caught = before.catch_up(7, [3, 1, 0, 2])
    assert (caught.position.round, order(caught), caught.position.next) == (7, "DBAC", 3)
    assert after(caught, 4, 3, 2, 1).position.round == 8
    assert caught.undo() == before
    assert before.catch_up(13, [0, 1, 2, 3]).position.finished


def test_catching_up_keeps_only_the_picks_that_agree_with_the_table():
    draft = after(draft_of().number(["1", "2", "3", "4"]), 1, 2, 3, 4)
    assert len(draft.catch_up(2, [0, 1, 2, 3]).position.taken_by(0)) == 1
    disputed = draft.catch_up(2, [1, 0, 2, 3]).position
    assert (disputed.taken_by(0), len(disputed.unseen)) == ([], 44)


@pytest.mark.parametrize(
    ("round_", "kings"), [(0, [0, 1, 2, 3]), (14, [0, 1, 2, 3]), (2, [0, 0, 1, 2])]
)
def test_catching_up_to_nowhere_is_refused(round_, kings):
    with pytest.raises(InputError):
        draft_of().catch_up(round_, kings)


def drafted(*lines):
    """A finished duel in which A took the lower two of each line. None leaves a line unnumbered."""
    draft = draft_of("AABB")
    for labels in (*lines, *[None] * (6 - len(lines))):
        draft = after(draft.number(list(map(str, labels))) if labels else draft, 1, 2, 3, 4)
    return draft


ALL_TRACKED = [(n, n + 1, n + 30, n + 31) for n in range(1, 13, 2)]


def test_comparison_names_what_was_discarded():
    found = compare(parse_kingdom("C W0 W0 W0 W0 / F0 F0 F0 F0 ."), drafted(*ALL_TRACKED), 0)
    assert found.never_taken == ()
    assert [domino.label for domino in found.discarded] == list(map(str, range(5, 13)))


def test_comparison_names_a_domino_that_was_never_taken():
    found = compare(parse_kingdom("C W0 W0 W0 M3"), drafted(*ALL_TRACKED), 0)
    assert [(pair, domino.label) for pair, domino in found.never_taken] == [
        (((0, 3), (0, 4)), "48")
    ]
    assert (found.cells, found.remarks[0][1]) == ([(0, 3), (0, 4)], "Placed, but never taken")


def test_comparison_goes_by_the_cut_that_agrees_best():
    kingdom = parse_kingdom("C W0 W0 / . F0 F0")
    assert compare(kingdom, drafted(*ALL_TRACKED), 0).never_taken == ()


def test_an_untracked_pick_may_be_any_domino_that_nobody_else_took():
    draft = drafted((1, 2, 47, 48))
    assert compare(parse_kingdom("C W0 W0 W0 G2"), draft, 0).never_taken == ()
    assert len(compare(parse_kingdom("C W0 W0 W0 M3"), draft, 0).never_taken) == 1


def test_nothing_is_compared_without_numbers_or_before_the_end():
    kingdom = parse_kingdom("C W0 W0")
    assert compare(kingdom, drafted(), 0) is None
    assert compare(kingdom, drafted(*ALL_TRACKED).undo(), 0) is None


class Drafting(RuleBasedStateMachine):
    """The stored draft against a plain model of the table."""

    @initialize(names=st.sampled_from(["AB", "ABC", "ABCD"]), edition=st.sampled_from([1, 2]))
    def start(self, names, edition):
        self.folder = TemporaryDirectory()
        self.restart()
        self.store.drafts.start(draft_of(names, edition=edition))
        self.slots = 3 if (len(names), edition) == (3, 1) else 4
        self.rounds = 6 if len(names) == 2 else 12
        first = list("ABBA" if len(names) == 2 else names)
        self.past = [{"order": first, "round": 1, "kings": {}, "line": [], "used": [], "taken": []}]

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def step(self, change, allowed):
        if allowed:
            self.store.drafts.step(change)
        else:
            with pytest.raises(InputError):
                self.store.drafts.step(change)
        return allowed

    @rule(slots=st.lists(st.integers(0, 5), min_size=1, max_size=12))
    def pick(self, slots):
        for slot in slots:
            now = self.past[-1]
            free = (
                now["round"] <= self.rounds and 1 <= slot <= self.slots and slot not in now["kings"]
            )
            if self.step(lambda draft, slot=slot: draft.pick(slot), free):
                self.past.append(self.with_king(now, slot))

    @staticmethod
    def with_king(now, slot):
        kings = now["kings"] | {slot: now["order"][len(now["kings"])]}
        if len(kings) < len(now["order"]):
            return now | {"kings": kings}
        return {
            "order": [kings[slot] for slot in sorted(kings)],
            "round": now["round"] + 1,
            "kings": {},
            "line": [],
            "used": now["used"] + now["line"],
            "taken": now["taken"]
            + [(kings[s], n) for s, n in enumerate(now["line"], 1) if s in kings],
        }

    @rule(numbers=st.lists(st.integers(0, 49), min_size=3, max_size=4))
    def line(self, numbers):
        now = self.past[-1]
        fresh = set(numbers) & set(range(1, 49)) - set(now["used"])
        fits = now["round"] <= self.rounds and len(numbers) == len(fresh) == self.slots
        if self.step(lambda draft: draft.number(list(map(str, numbers))), fits):
            self.past.append(now | {"line": sorted(numbers)})

    @rule()
    def undo(self):
        if self.step(Draft.undo, len(self.past) > 1):
            self.past.pop()

    @rule()
    def restart(self):
        self.store = Store(Path(self.folder.name))

    @invariant()
    def agrees(self):
        draft, now = self.store.drafts.current().draft, self.past[-1]
        position = draft.position
        assert list(order(draft)) == now["order"]
        assert position.round == min(now["round"], self.rounds)
        assert position.finished == (now["round"] > self.rounds) == (position.next is None)
        assert position.moved == len(now["kings"])
        assert len(position.unseen) == 48 - len(now["used"]) - len(now["line"])
        picked = [
            (name, now["line"][slot - 1]) for slot, name in now["kings"].items() if now["line"]
        ]
        assert Counter(now["taken"] + picked) == Counter(
            (name, int(domino.label))
            for player, name in enumerate(draft.names)
            for domino in position.taken_by(player)
        )


TestDrafting = Drafting.TestCase
TestDrafting.settings = settings(max_examples=25, stateful_step_count=30)
