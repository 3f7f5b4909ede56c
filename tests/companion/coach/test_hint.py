"""Hints: legal in every kind of game, sensible in plain cases, and honest about the unknown."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from companion import (
    AGE_OF_GIANTS,
    QUEENDOMINO,
    Entry,
    InputError,
    Rules,
    find_moves,
    parse_entries,
    parse_kingdom,
)
from companion.coach.hint.from_draft import can_advise, situation_in
from companion.coach.hint.from_photo import next_player, turn_seen
from companion.coach.hint.from_table import TurnClues, situation_of
from companion.coach.hint.hint import hint
from companion.coach.search.situation import Waiting
from companion.coach.thinking import conclude
from companion.draft.watching.follow import with_kingdom
from companion.pieces.deck import find_domino
from tests.helpers import SETUPS, draft_of
from tools.coaching import match
from tools.filming.script import mid_round, new_draft, play, start_of
from tools.filming.views import sighting, watched

NO_HURRY = 1.5
"""By the clock of the tests, which counts steps."""
AT_ONCE = 0


def domino(number):
    return find_domino(str(number), Rules(add_ons=(AGE_OF_GIANTS,)).deck)


def situation(table, held=None, line=(), taken=None, later=(), gone=(), **rules):
    """For the first kingdom. `taken` maps a domino to a kingdom, and `later` pairs them."""
    numbers = sorted([*line, *(taken or {})])
    turn = TurnClues(
        domino=held and domino(held),
        line=list(map(domino, numbers)),
        owners={numbers.index(number): player for number, player in (taken or {}).items()},
        later=[Waiting(player, domino(number)) for player, number in later],
        gone=list(map(domino, gone)),
    )
    return situation_of(parse_entries(table), Rules(**rules), turn)


def ask(*arguments, **options):
    return conclude(hint(situation(*arguments, **options), NO_HURRY))


def pick_of(found):
    return int(found.situation.line[found.slot].label)


def table_of(*kingdoms):
    return "\n\n".join(f"{name}: {rows}" for name, rows in zip("ABCD", kingdoms, strict=False))


def checked_coach(rules, asked):
    """Plays its hints, each of which is held to the rules."""

    def move(kingdoms, turn):
        asked.append(own := situation_of(list(map(Entry, kingdoms)), rules, turn))
        found = conclude(hint(own, AT_ONCE))
        if turn.domino:
            moves = find_moves(Entry(kingdoms[turn.player]), turn.domino.halves, rules).moves
            assert found.placement in ([move.placement for move in moves] or [None])
            assert found.must_discard == (not moves)
            assert found.why_there
        free = [slot for slot in range(len(turn.line)) if slot not in turn.owners]
        assert found.slot in (free or [None])
        assert bool(found.why_that) == bool(free)
        return found.kingdom, found.slot

    return move


@pytest.mark.parametrize(("players", "options", "line", "rounds"), SETUPS)
def test_hints_are_legal_and_know_how_many_dominoes_are_to_come(players, options, line, rounds):
    random, asked = Random(players * line + rounds), []
    bonuses = {"middle_kingdom": random.random() < 0.5, "harmony": random.random() < 0.5}
    rules = Rules(**{"size": 5, **options, **bonuses})
    match.play_match([checked_coach(rules, asked)] * players, rules, random)
    kings_each = 2 if players == 2 else 1
    lines_to_come = [max(rounds - at // (players * kings_each) - 1, 0) for at in range(len(asked))]
    assert [each.left for each in asked] == [kings_each * lines for lines in lines_to_come]


@pytest.mark.parametrize("players", [2, 4])
def test_it_beats_greedy_players(players):
    rules, margins = Rules(size=5, middle_kingdom=True, harmony=True), []
    for game in range(2):
        agents = [match.coach(rules, 0.2), *[match.greedy(rules, Random(1))] * (players - 1)]
        own, *others = match.play_match(agents, rules, Random(game))
        margins.append(own - sum(others) / len(others))
    assert sum(margins) / len(margins) > 10


def test_it_joins_two_territories_and_says_so():
    found = ask("F1 W0 / . C / F1 L0", held=13)
    assert ((1, 0), domino(13).second) in found.placement
    assert found.why_there == "Here it joins two forests, and scores 4 points."


def test_it_gives_up_points_now_to_keep_the_castle_central():
    kingdom = "W0 M2 W0 / W0 S0 W0 / . C ."
    plain, central = (ask(kingdom, held=48, middle_kingdom=on) for on in (False, True))
    assert ((-1, 1), domino(48).second) in plain.placement
    assert min(central.placement)[0][0] >= 0
    assert central.why_there.endswith("but it pushes your castle out of the centre.")


def test_a_domino_that_fits_nowhere_is_discarded():
    found = ask("F0 W0 W0 / W0 C W0 / W0 W0 F1", held=7)
    assert found.must_discard
    assert found.placement is None


def test_it_picks_the_domino_that_suits_the_kingdom():
    lakes, forests = "C L0 L0 / L0 L0 L1 / . L1 W0", "C F0 F0 / F0 F0 F1 / . F1 W0"
    assert pick_of(ask(lakes, line=[29, 30])) == 30
    assert pick_of(ask(forests, line=[29, 30])) == 29


def test_of_two_alike_it_picks_the_one_that_moves_first():
    assert pick_of(ask("C", line=[24, 25, 26, 27])) == 24


def test_it_keeps_from_a_rival_what_they_need_most():
    def last_but_one(rival):
        table = table_of("C W0 W0", rival, "C G0 G0", "C F0 F0")
        return ask(table, line=[20, 23], taken={7: 2, 8: 3})

    assert pick_of(last_but_one("C L0 L0")) == 20
    found = last_but_one("C M2 S0 / M2 M2 W0 / S0 M3 W0")
    assert pick_of(found) == 23
    assert "It would help B, who now cannot have it." in found.why_that


def test_what_is_gone_is_not_hoped_for():
    lake_crowns = range(30, 36)
    kingdom = "C L0 L0 / F0 L0 L0 / F0 . ."
    fresh, drained = (situation(kingdom, line=[4, 9], gone=gone) for gone in ((), lake_crowns))
    assert len(fresh.unseen) == 48 - 2 - 3
    assert set(fresh.unseen) - set(drained.unseen) == set(map(domino, lake_crowns))


def test_it_gives_the_same_hint_twice():
    first, second = (ask("C F1 W0 / . L0 L0", held=30, line=[4, 20, 41]) for _ in range(2))
    assert first == second


def test_it_lists_the_best_moves_with_their_values():
    found = ask("C F1 W0 / . L0 L0", held=30, line=[4, 20, 41])
    values = [option.value for option in found.options]
    assert len({option.move for option in found.options}) == 3
    assert values == sorted(values, reverse=True)


def test_it_goes_on_thinking_for_as_long_as_it_may():
    asked = situation(table_of("C F1 W0", "C L0 L0"), held=30, line=[4, 5, 8, 9])
    steps = [len(list(hint(asked, seconds))) for seconds in (2, 4)]
    assert steps[1] > 1.8 * steps[0]


def test_a_pick_that_scores_nothing_yet_has_a_reason():
    found = ask("C F0 F0", line=[4, 12])
    assert "It makes your forest larger, for crowns to come." in found.why_that


def test_with_no_time_it_does_less_work_and_still_answers():
    asked = situation("C F1 W0", held=30, line=[4, 20, 41])
    hurried, calm = (len(list(hint(asked, seconds))) for seconds in (AT_ONCE, NO_HURRY))
    assert hurried == len(asked.line) < calm


@pytest.mark.parametrize(
    ("table", "asked", "cause"),
    [
        ("C", {"line": [7, 7]}, "domino 7 is given more than once"),
        ("C", {"held": 7, "line": [7, 8]}, "domino 7 is given more than once"),
        ("C", {"line": [7, 8], "gone": [8]}, "domino 8 is given more than once"),
        ("C W0 M3", {"held": 48}, "more squares of 3-crown mine than the box"),
        ("C W1 F0", {"held": 19}, "lies in a kingdom already"),
        ("C", {}, "needs a domino to place, or a line"),
        ("C", {"line": [1, 2, 3, 4, 5, 6]}, "at most 5"),
        (table_of("C", "C", "C"), {"line": [1], "taken": {2: 1, 3: 1}}, "B has 1 king, but 2"),
        (table_of("C", "C", "C"), {"held": 1, "taken": {2: 1}}, "no domino of the line is free"),
        ("W0 W0", {"held": 1}, "exactly one castle"),
        ("C W0 W0 F0 F0 L0 L0", {"held": 3, "size": 5}, "already larger than 5×5"),
        ("C", {"held": 1, "box": QUEENDOMINO}, "cannot help with Queendomino"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(table, asked, cause):
    with pytest.raises(InputError, match=cause):
        situation(table, **asked)


def test_with_giants_it_says_what_it_leaves_out():
    found = ask("C F1g W0", held=49, add_ons=(AGE_OF_GIANTS,), challenges=("lost-corner",))
    assert found.placement
    assert "leaves out giants and challenges" in found.notes[0]


def told(own):
    """What a situation says, whichever of some alike dominoes it names."""
    line, later = [d.design for d in own.line], [(k.player, k.domino.design) for k in own.later]
    unseen = Counter(each.design for each in own.unseen)
    return own.player, own.domino.design, line, dict(own.owners), later, unseen, own.left


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_photo_tells_as_much_as_the_whole_draft(players):
    moments = play(new_draft(players, Rules(size=5, edition=1)), Random(1))
    at = start_of(moments, 4)
    seen, draft = sighting(moments[at]), watched(moments[0].draft, moments[: at + 1])
    entries = [Entry(each.kingdom, colour=each.colour) for each in seen.kingdoms]
    colours = [entry.colour for entry in entries]
    turn = turn_seen(colours, seen.lines, next_player(colours, seen.lines))
    assert told(situation_of(entries, draft.rules, turn)) == told(situation_in(draft))


def test_a_king_whose_castle_is_unread_goes_to_the_one_kingdom_left():
    moments = play(new_draft(4, Rules()), Random(1))
    moment = mid_round(moments, 5)
    colours, player = [each.colour for each in moment.draft.players], moment.draft.position.next
    lines = sighting(moment).lines
    one_unread = [None if at == player else colour for at, colour in enumerate(colours)]
    assert next_player(one_unread, lines) == player
    assert next_player([None] * 4, lines) is None
    assert turn_seen([None] * 4, lines, 3).domino.design == moment.draft.position.in_hand.design


def test_two_players_are_told_from_their_kings_even_if_no_castle_is_read():
    moments = play(new_draft(2, Rules()), Random(1))
    seen = sighting(moments[start_of(moments, 3)])
    entries = [Entry(each.kingdom) for each in seen.kingdoms]
    own = situation_of(entries, Rules(), turn_seen([None, None], seen.lines, 0))
    assert Counter(own.kings) == {0: 2, 1: 2}
    assert own.builders[1].kingdom is None


def test_a_rivals_misread_square_does_not_prevent_a_hint():
    own, misread = parse_entries(table_of("C L0 L0", "C W0 M3"))
    turn = TurnClues(line=[domino(8), domino(48)])
    assert situation_of([own, replace(misread, sure=False)], Rules(), turn).line


def test_a_player_with_two_kings_may_place_both_dominoes_before_picking():
    draft = draft_of("AB").number(["40", "45", "46", "48"]).pick(1).pick(3).pick(4).pick(2)
    draft = with_kingdom(draft.number(["1", "2", "3", "4"]), 0, parse_kingdom("C M1 W0 / W0 M2 ."))
    own = situation_in(draft)
    assert (own.domino, own.later[0], own.left) == (None, Waiting(0), 8)


def test_without_kingdoms_the_tracker_advises_a_pick_from_the_dominoes_taken():
    def pick_after(first, second):
        draft = draft_of()
        for line in ([first, 36, 37, 38], [second, 41, 42, 43]):
            draft = draft.number(list(map(str, line))).pick(1).pick(2).pick(3).pick(4)
        return conclude(hint(situation_in(draft.number(["4", "8", "10", "12"])), NO_HURRY))

    assert not can_advise(draft_of(), 0)
    forests, lakes = pick_after(24, 25), pick_after(30, 31)
    assert (pick_of(forests), pick_of(lakes)) == (4, 8)
    assert lakes.placement is None
    assert not lakes.must_discard
    assert "needs to see your kingdom" in lakes.notes[0]
