"""What becomes of a change on one device when its backup or export reaches another."""

from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from companion import Entry, InputError, Rules
from companion.history import corrections
from companion.history.bin import empty_bin
from companion.history.dynasty import Dynasty
from companion.history.files import parcel
from companion.history.files.exporting import Export
from companion.history.files.news import what_changes
from companion.history.game import SavedGame, now
from companion.history.store import Store
from companion.history.tables.extras import Extras
from companion.pieces.colours import Colour
from tests.companion.history.devices import (
    backup_of,
    exchange,
    export_of,
    game_of,
    imported,
    planned,
    send,
    shown,
    totals_in,
)
from tests.helpers import BLUE, FIXTURES, PINK, draft_of


@pytest.fixture
def phones(tmp_path):
    """Two that both have one game. Every change is a second after the last."""
    clock = count(int(now().timestamp())).__next__
    first, second = (Store(tmp_path / name, clock=clock) for name in "ab")
    first.games.add(game_of(Ann=45, Bob=52), Extras(draft_of(["Ann", "Bob"]), b"a photo"))
    send(first, second)
    return first, second


def correct(store, game_id=1, **totals):
    store.games.change(game_id, lambda game: corrections.with_totals(game, list(totals.items())))


def play(store, **totals):
    return store.games.get(store.games.add(replace(game_of(**totals), played_at=now())))


def test_a_correction_arrives_and_the_preview_names_its_game(phones):
    first, second = phones
    correct(first, Ann=54)
    (changed,) = planned(backup_of(first), second).news.changed
    assert changed.game.summary == "14 Mar 2025 · Bob 52, Ann 45"
    assert what_changes(changed) == "Ann has 54, instead of 45. Ann wins, instead of Bob."
    assert not send(second, first).adds_anything
    send(first, second)
    assert totals_in(second) == totals_in(first) == [{"Ann": 54, "Bob": 52}]


def test_of_two_changes_the_later_counts_until_somebody_chooses(phones):
    first, second = phones
    correct(first, Ann=54)
    correct(second, Bob=25)
    assert "Both sides changed it" in what_changes(*send(first, second).news.changed)
    exchange(*phones)
    assert (totals_in(first), first.games.disputed()) == ([{"Ann": 45, "Bob": 25}], [1])
    (rival,) = (each for each in first.games.past(1) if each.is_rival)
    first.games.restore(1, rival.id)
    exchange(*phones)
    assert (totals_in(second), second.games.disputed()) == ([{"Ann": 54, "Bob": 52}], [])


def test_a_correction_beats_what_it_corrects_whatever_the_clocks_say(phones, tmp_path):
    first, _ = phones
    correct(first, Ann=54)
    send(first, slow := Store(tmp_path / "slow", clock=lambda: 0))
    correct(slow, Ann=60)
    send(slow, first)
    assert (totals_in(first), first.games.disputed()) == ([{"Ann": 60, "Bob": 52}], [])


def test_a_deleted_game_does_not_come_back_and_can_be_brought_back(phones):
    first, second = phones
    old = [backup_of(first), export_of(first, Export.CSV), export_of(first, Export.JSON)]
    first.games.delete(1)
    assert not any(imported(data, first).adds_anything for data in old)
    exchange(*phones)
    assert (totals_in(second), second.games.in_the_bin()) == ([], [1])
    second.games.restore(1)
    exchange(*phones)
    assert first.games.extras(1).photo == b"a photo"
    assert totals_in(first) == [{"Ann": 45, "Bob": 52}]


def test_an_emptied_bin_leaves_no_trace_here_or_where_it_arrives(phones):
    first, second = phones
    old = [backup_of(first), export_of(first, Export.CSV)]
    first.games.delete(1)
    assert empty_bin(first) == 1
    assert not any(imported(data, first).adds_anything for data in old)
    assert what_changes(*send(first, second).news.changed) == "It is deleted for good."
    passed_on = backup_of(second)
    second.games.add(game_of(Cy=1))
    for data in (passed_on, *(store.database.path.read_bytes() for store in phones)):
        assert b"Ann" not in data
        assert b"a photo" not in data


def test_an_import_that_erased_a_game_can_still_be_undone_at_once(phones):
    first, second = phones
    first.games.delete(1)
    empty_bin(first)
    send(first, second)
    second.changes.undo()
    assert totals_in(second) == [{"Ann": 45, "Bob": 52}]
    assert second.games.extras(1).photo == b"a photo"


def test_emptying_the_bin_also_reaches_the_copy_from_before_an_upgrade(tmp_path):
    (store := Store(tmp_path)).database.path.write_bytes(
        (FIXTURES / "version-1.sqlite").read_bytes()
    )
    store.games.delete(1)
    copy, grid = (
        tmp_path / "kingdomino.version-1.sqlite",
        str(store.games.past(1)[1].game.entries[1].kingdom),
    )
    assert grid.encode() in copy.read_bytes()
    empty_bin(store)
    assert grid.encode() not in copy.read_bytes()
    assert imported(copy.read_bytes(), Store(tmp_path / "other")).store.games.count() == 1


def test_a_rename_reaches_games_that_the_other_phone_saved_under_the_old_name(phones):
    first, second = phones
    first.people.rename("Ann", "Anna")
    second.games.add(game_of(15, Ann=30, Bob=20))
    correct(second, Bob=25)
    exchange(*phones)
    assert (
        totals_in(first) == totals_in(second) == [{"Anna": 30, "Bob": 20}, {"Anna": 45, "Bob": 25}]
    )
    assert (first.games.disputed(), second.games.extras(1).draft.names) == ([], ["Anna", "Bob"])


def test_somebody_who_takes_a_name_that_is_free_again_is_another_person(phones):
    first, second = phones
    first.people.rename("Ann", "Anna")
    first.games.add(game_of(15, Ann=30, Bob=20))
    first.people.rename("Bob", "Rob")
    exchange(*phones)
    assert totals_in(second) == [{"Ann": 30, "Rob": 20}, {"Anna": 45, "Rob": 52}]


def test_two_new_names_for_one_person_leave_one_person(phones):
    first, second = phones
    first.people.rename("Ann", "Anna")
    first.games.add(game_of(15, Anna=30, Bob=20))
    second.people.rename("Ann", "Annie")
    exchange(*phones)
    assert set(first.people.names()) == set(second.people.names()) == {"Annie", "Bob"}


def test_a_merge_is_taken_back_long_after_and_that_travels(phones):
    first, second = phones
    first.games.add(game_of(15, Anna=30, Cy=20))
    first.people.rename("Ann", "Anna")
    correct(first, Anna=46)
    first.people.rename("Anna", "Mum")
    exchange(*phones)
    second.people.separate(*second.people.merged_into("Mum"))
    exchange(*phones)
    assert totals_in(first) == [{"Mum": 30, "Cy": 20}, {"Ann": 46, "Bob": 52}]


def test_an_apostrophe_is_one_letter_however_it_is_typed(tmp_path):
    store = Store(tmp_path)
    for day, name in enumerate(["O'Neil", "O\u2019Neil"], start=1):
        store.games.add(game_of(day, **{name: 3}))
    assert len(store.people.names()) == 1


def test_undoing_an_import_deletes_nothing_elsewhere_and_it_can_come_again(phones):
    first, second = phones
    correct(second, Ann=54)
    second.changes.undo()
    second.changes.undo()
    assert (totals_in(second), second.games.in_the_bin()) == ([], [])
    assert not send(second, first).adds_anything
    send(first, second)
    past = [dict(each.game.totals)["Ann"] for each in second.games.past(*second.games.select().ids)]
    assert past == [45, 54, 45]


def test_changes_are_undone_from_the_last_to_the_first(phones):
    store, _ = phones
    states = [shown(store)]
    for step in (
        lambda: correct(store, Ann=54),
        lambda: store.people.rename("Ann", "Anna"),
        lambda: store.dynasties.start(Dynasty.of(["Anna", "Bob"]), [store.games.get(1)]),
        lambda: store.games.delete(1),
    ):
        step()
        states.append(shown(store))
    for state in states[-2::-1]:
        store.changes.undo()
        assert shown(store) == state
    store.changes.undo()
    assert store.games.in_the_bin() == [1]
    with pytest.raises(InputError, match="no change"):
        store.changes.undo()


@pytest.mark.parametrize("kind", [Export.JSON, Export.CSV])
def test_an_export_brings_a_correction_but_never_takes_one_back(phones, kind):
    first, second = phones
    old = export_of(first, kind)
    correct(first, Ann=54)
    first.games.change(1, lambda game: replace(game, note="Recounted"))
    imported(export_of(first, kind), second)
    assert not imported(old, second).adds_anything
    assert shown(second) == shown(first)
    correct(first, Bob=1)
    exchange(*phones)
    assert (totals_in(second), second.games.disputed()) == ([{"Ann": 54, "Bob": 1}], [])


def test_an_old_export_is_known_after_a_rename_and_a_new_date(phones):
    store, _ = phones
    old = export_of(store, Export.CSV)
    store.people.rename("Ann", "Anna")
    store.games.change(1, lambda game: game.on(date(2025, 1, 1)))
    assert not imported(old, store).adds_anything


def test_a_sent_game_has_todays_names_and_renames_nobody_else(phones, tmp_path):
    first, _ = phones
    first.people.rename("Ann", "Anna")
    (club := Store(tmp_path / "club")).games.add(game_of(1, Ann=9))
    data = parcel.write(first, first.games.all())
    assert len(data) < 2000
    imported(data, club)
    assert totals_in(club) == [{"Anna": 45, "Bob": 52}, {"Ann": 9}]
    assert club.games.extras(2).draft.names == ["Anna", "Bob"]
    correct(first, Bob=25)
    imported(parcel.write(first, first.games.all()), club)
    assert (totals_in(club)[0], club.games.disputed()) == ({"Anna": 45, "Bob": 25}, [])


def test_a_sent_game_that_was_tampered_with_is_left_out(phones, tmp_path):
    data = parcel.write(phones[0], phones[0].games.all()).replace(b":45,", b":65,")
    merge = imported(data, Store(tmp_path / "club"))
    assert (merge.sources[0].unreadable, merge.adds_anything) == (1, False)


@pytest.mark.parametrize("both_start_it", [False, True])
def test_a_dynasty_that_is_played_on_two_phones_joins_up(phones, both_start_it):
    first, second = phones
    first.dynasties.start(Dynasty.of(["Ann", "Bob"]))
    if both_start_it:
        second.dynasties.start(Dynasty.of(["Bob", "Ann"]))
    else:
        send(first, second)
    play(first, Ann=10, Bob=1)
    play(second, Ann=1, Bob=20)
    send(second, first)
    play(second, Ann=5, Bob=1)
    exchange(*phones)
    for store in phones:
        (dynasty,) = store.dynasties.all()
        assert dynasty.announcement == "Bob wins the dynasty with 22 points."


def test_a_dynasty_counts_only_what_was_played_for_it_and_keeps_its_result(phones):
    store, other = phones
    store.dynasties.start(Dynasty.of(["Ann", "Bob"]))
    store.games.add(game_of(1, Ann=99, Bob=1))
    games = [play(store, Ann=total, Bob=1) for total in (10, 20, 30, 40)]
    store.games.delete(games[0].id)
    assert store.dynasties.current().games == tuple(games[1:3])
    store.dynasties.leave_out(games[1])
    store.dynasties.admit(games[3])
    last = play(store, Ann=50, Bob=1)
    send(store, other)
    store.dynasties.start(Dynasty.of(["Ann", "Cy"]))
    store.dynasties.end(store.dynasties.current())
    exchange(*phones)
    (kept,) = store.dynasties.all()
    assert (kept.games, other.dynasties.current()) == ((*games[2:], last), None)


def test_a_game_that_is_sent_after_each_of_two_renames_is_in_no_dispute(phones, tmp_path):
    (first, _), club = phones, Store(tmp_path / "club")
    for old, new in (("Ann", "Anna"), ("Bob", "Rob")):
        first.people.rename(old, new)
        imported(parcel.write(first, first.games.all()), club)
    assert (totals_in(club), club.games.disputed()) == ([{"Anna": 45, "Rob": 52}], [])
    assert club.games.past(1)[0].changes == ("Bob is now called Rob.",)


def test_the_preview_gives_the_name_that_will_hold(phones):
    first, second = phones
    first.people.rename("Bob", "Robert")
    second.people.rename("Bob", "Bobby")
    for source, target in (phones, phones[::-1]):
        assert planned(backup_of(source), target).news.renames == ["Robert is now called Bobby."]


@pytest.mark.parametrize(
    ("typed", "day", "total"), [("2025-01-02,44,49", 2, 49), ("2025-01-03,44,39", 3, 39)]
)
def test_a_row_that_is_corrected_in_a_sheet_corrects_its_game(tmp_path, typed, day, total):
    sheet, store = "Date,Ann,Bob\n2025-01-01,50,40\n{}\n2025-01-09,30,20\n", Store(tmp_path)
    for row in ("2025-01-02,44,39", typed, typed):
        imported(sheet.format(row).encode(), store)
    _, game, _ = store.games.all()
    assert (game.played_at.day, game.totals) == (day, [("Ann", 44), ("Bob", total)])
    imported(b"Date,Ann,Bob\n2025-01-01,50,10\n", store)
    assert store.games.count() == 4, "another sheet's game is a new one"


def test_a_player_who_is_named_later_stays_in_the_dynasty(tmp_path):
    store = Store(tmp_path)
    unnamed = [Entry(BLUE, "Ann", colour=Colour.BLUE), Entry(PINK, colour=Colour.PINK)]
    game = store.games.get(store.games.add(SavedGame.of(unnamed, Rules(), now())))
    store.dynasties.start(Dynasty.of([each.name for each in game.finishes]), [game])
    store.games.correct(1, [unnamed[0], replace(unnamed[1], name="Dee")], Rules())
    play(store, Ann=1, Dee=2)
    assert store.dynasties.current().announcement.startswith("Dee leads the dynasty with 40 points")
