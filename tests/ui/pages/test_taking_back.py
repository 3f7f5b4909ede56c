"""Versions, the bin and undo, and input that a slip of the finger must not lose."""

from companion.history import corrections
from companion.history.store import Store
from tests.companion.history.devices import backup_of, send
from tests.helpers import SAMPLE, add_totals
from tests.ui.steps import name_players, rename, save, tap_for
from ui.view.nodes import Picture


def totals():
    return [dict(game.totals) for game in Store().games.all()]


def open_game(app):
    app.tap("history")
    app.tap_item(0)


def import_(app, home, data):
    (file := home / "backup.sqlite").write_bytes(data)
    app.drop(file)
    app.wait(lambda: "add-them" in app.buttons)
    preview = app.text
    app.tap("add-them")
    app.wait(lambda: "tab:games" in app.buttons)
    return preview


def test_all_taps_of_one_correction_are_one_version_to_go_back_from(app):
    app.read(SAMPLE)
    save(app)
    before = totals()
    app.tap("correct", "harmony", "middle-kingdom")
    tap_for(app, "Pink", "edit")
    assert [picture.source for picture in app.nodes(Picture)] == [Store().games.extras(1).photo]
    app.tap("back", "done")
    assert "Changed on" in app.text
    assert "instead of 38" in app.text
    app.tap("versions")
    assert [id for id in app.buttons if id.startswith("use:")] == ["use:1"]
    app.tap("use:1")
    assert (totals(), len(Store().games.past(1))) == (before, 3)


def test_a_deleted_game_waits_in_the_bin_until_that_is_emptied(app):
    add_totals(Ann=3, Bob=2)
    open_game(app)
    app.tap("delete", "delete-it", "bin")
    app.tap_item(0)
    app.tap("restore")
    app.tap_item(0)
    app.tap("delete", "delete-it", "bin", "empty", "empty-for-good")
    assert {"bin", "undo"}.isdisjoint(app.buttons)
    assert b"Ann" not in Store().database.path.read_bytes()


def test_a_rename_is_undone_in_the_line_up_too(app):
    name_players(app, blue="Dad")
    add_totals(Dad=3)
    app.tap("history", "tab:players")
    app.tap_item(0)
    rename(app, "rename", "Papa")
    app.tap("back", "undo")
    assert "Dad was renamed to Papa." in app.text
    app.tap("undo-it")
    assert (app.items, list(app.session.settings.names.values())) == (["Dad"], ["Dad"])


def test_a_merge_is_undone_from_the_players_page(app):
    add_totals(Dad=3)
    add_totals(Papa=4)
    Store().people.rename("Dad", "Papa")
    add_totals(Papa=5)
    app.tap("history", "tab:players")
    app.tap_item(0)
    app.tap("merge:0", "separate")
    assert totals() == [{"Papa": 5}, {"Papa": 4}, {"Dad": 3}]


def test_changes_on_two_phones_are_previewed_chosen_between_and_undone(app, home):
    name_players(app, blue="Ann")
    add_totals(Ann=45, Bob=52)
    send(Store(), other := Store(home / "other"))
    for store, total in ((Store(), 46), (other, 54)):
        store.games.change(
            1, lambda game, total=total: corrections.with_totals(game, [("Ann", total)])
        )
    other.people.rename("Ann", "Anna")
    preview = import_(app, home, backup_of(other))
    assert "Anna has 54, instead of 46. Anna wins, instead of Bob. Both sides" in preview
    assert list(app.session.settings.names.values()) == ["Anna"]
    app.tap("disputed", "use:1")
    assert (totals(), "disputed" in app.buttons) == ([{"Anna": 46, "Bob": 52}], False)
    app.tap("undo", "undo-it", "undo", "undo-it")
    assert (totals(), list(app.session.settings.names.values())) == (
        [{"Ann": 46, "Bob": 52}],
        ["Ann"],
    )


def test_back_does_not_throw_away_a_form_of_totals_and_a_tie_can_be_won(app):
    name_players(app, blue="Ann", green="Bob")
    app.tap("history", "first-totals")
    for control in ("total:0", "total:1"):
        rename(app, control, "40")
    app.press_back()
    app.press_back()
    app.tap("winner:1", "save")
    assert "Bob wins!\nWith 40 points, on a tiebreak." in app.text
    app.tap("correct", "back", "correct", "winner:shared", "back", "throw-away")
    assert Store().games.get(1).tie_winners == ["Bob"]


def test_a_tap_beside_a_note_keeps_it(app):
    add_totals(Ann=3)
    open_game(app)
    app.tap("note")
    app.write("Snow outside")
    app.send("dismiss")
    assert (Store().games.get(1).note, app.session.navigator.sheet) == ("Snow outside", None)
