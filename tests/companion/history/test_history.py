from datetime import date

import pytest

from companion import Colour, Entry, Game, InputError, Rules, Terrain, parse_kingdom
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame, now
from companion.history.records import PersonalBest, Rivalry
from companion.history.store import Store
from companion.history.variant import Variant
from tests.helpers import save_entries


def worth(points, name=None, **more):
    return Entry(parse_kingdom(f"C W1{' W0' * (points - 1)}"), name, **more)


@pytest.fixture
def store():
    return Store()


def play(store, rules=None, **points):
    return save_entries(store, [worth(n, name) for name, n in points.items()], rules or Rules())


def table(store, size=5):
    records = store.people.records().get(Variant(size=size), [])
    return [(r.name, r.games, r.wins, r.average, r.best) for r in records]


def test_records_count_wins_shared_ones_too_whatever_the_letter_case(store):
    play(store, ANN=4, Bob=2)
    play(store, Ann=3, Bob=3)
    assert table(store) == [("Ann", 2, 2, 3.5, 4), ("Bob", 2, 1, 2.5, 3)]


def test_records_keep_sizes_apart_and_leave_out_the_nameless(store):
    play(store, Rules(size=7), Ann=6, Bob=2)
    save_entries(store, [worth(3), worth(2, colour=Colour.PINK)], Rules())
    play(store, Cy=4)
    assert table(store) == [("Cy", 1, 0, 4, 4)]
    assert [name for name, *_ in table(store, 7)] == ["Ann", "Bob"]


def test_a_correction_keeps_the_date_and_changes_the_record(store):
    game_id = play(store, Ann=4, Bob=2)
    before = store.games.get(game_id)
    store.games.correct(game_id, [worth(4, "Ann"), worth(5, "Bob")], Rules())
    assert store.games.get(game_id).played_at == before.played_at
    assert table(store)[0] == ("Bob", 1, 1, 5, 5)


def test_a_dynasty_is_the_next_three_games_of_exactly_its_players(store):
    play(store, Ann=4, Bob=1)
    store.dynasties.start(Dynasty.of(["Ann", "Bob"]))
    play(store, bob=4, ann=1)
    play(store, Ann=4, Cy=1)
    play(store, Ann=4, Bob=1, Cy=1)
    assert (
        store.dynasties.current().announcement
        == "Bob leads the dynasty with 4 points after 1 of 3 games."
    )
    for _ in range(3):
        play(store, Ann=3, Bob=2)
    dynasty = store.dynasties.current()
    assert [contender.scores for contender in dynasty.contenders] == [(1, 3, 3), (4, 2, 2)]
    assert dynasty.announcement == "Bob wins the dynasty with 8 points."


def test_a_dynasty_follows_a_deletion_and_may_be_shared(store):
    last = play(store, Ann=1, Bob=1)
    store.games.delete(last)
    store.dynasties.start(Dynasty.of(["Ann", "Bob"]))
    mistake = play(store, Ann=4, Bob=1)
    play(store, Ann=2, Bob=2)
    store.games.delete(mistake)
    for _ in range(2):
        play(store, Ann=2, Bob=2)
    assert store.dynasties.current().announcement == "Ann and Bob share the dynasty with 6 points."


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "ann"], ["Ann", ""]])
def test_a_dynasty_needs_different_players(names):
    with pytest.raises(InputError):
        Dynasty.of(names)


def test_two_of_one_name_are_not_saved(store):
    with pytest.raises(InputError, match="two players are called 'ann'"):
        store.save(Game.of([worth(2, "Ann"), worth(3, "ann")]))
    assert store.games.all() == []


def test_a_profile_has_the_best_kingdom_terrains_and_rivals(store):
    play(store, Ann=4, Bob=2, Cy=4)
    save_entries(store, [Entry(parse_kingdom("C F1 F0"), "Ann"), worth(3, "Bob")], Rules())
    store.games.add(SavedGame.of_totals([("ann", 90), ("Bob", 1)], Rules(), now()))
    play(store, Rules(size=7), Ann=1, Bob=6)
    (record,) = store.people.records("ANN")[Variant()]
    profile = store.people.profile(record, Variant())
    assert (record.games, record.wins, record.best) == (3, 2, 90)
    assert profile.best_kingdom.id == 1
    assert profile.terrains == {Terrain.WHEAT: 2, Terrain.FOREST: 1}
    assert profile.rivalries == [Rivalry("Bob", 2, 0, 1), Rivalry("Cy", 0, 1, 0)]


def test_a_best_is_new_if_it_beats_every_earlier_game_of_its_variant(store):
    play(store, Rules(size=7), Ann=7, Bob=1)
    first, second = play(store, Ann=2, Bob=3), play(store, Ann=4, Bob=3, Cy=5)
    assert store.people.new_bests(store.games.get(first)) == []
    assert store.people.new_bests(store.games.get(second)) == [PersonalBest("Ann", 4, 2)]
    earlier = store.games.change(second, lambda game: game.on(date(2020, 1, 1)))
    assert store.people.new_bests(earlier) == []
    assert store.games.select(variant=Variant()).ids == [first, second]
