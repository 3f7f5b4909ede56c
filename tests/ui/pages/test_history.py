"""The screens of saved games and players, and moving them."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from companion import QUEENDOMINO, Entry, Rules
from companion.history.store import Store
from tests.helpers import BLUE, FIXTURES, PINK, SAMPLE, add_totals, save_entries
from tests.ui.steps import name_kingdom, name_players, rename, save, tap_for
from tools.backstage import fill_history
from tools.drivers.driver import TreeDriver
from ui.platform.desktop import desktop
from ui.view.nodes import Picture


def open_game(app, index=0):
    app.tap("history")
    app.tap_item(index)


def test_a_saved_game_is_corrected_played_again_and_deleted(app):
    fill_history(Store(), 1)
    open_game(app)
    app.tap("correct")
    name_kingdom(app, "Bob", "Rob")
    tap_for(app, "Ann", "edit")
    app.tap("delete", "done")
    assert [entry.name for entry in Store().games.get(1).entries] == ["Rob", "Zoë", "Grandpa"]
    app.tap("set-up")
    assert "Set up for 3 players" in app.text
    app.tap("draw-for-us", "edition:2")
    assert sorted(Store().drafts.current().draft.names) == ["Grandpa", "Rob", "Zoë"]
    app.tap("back")
    open_game(app)
    app.tap("delete", "delete-it")
    assert "once you save them" in app.text
    assert Store().games.all() == []


def test_a_correction_from_elsewhere_is_not_written_over(app):
    save_entries(Store(), [Entry(BLUE, "Ann")], Rules())
    open_game(app)
    app.tap("correct")
    Store().games.correct(1, [Entry(PINK, "Ann")], Rules())
    app.tap("harmony")
    assert "just changed" in app.text
    app.tap("ok", "harmony")
    assert Store().games.get(1).finishes[0].total == 43


def test_a_game_keeps_its_photo_and_draft_and_takes_a_date_and_a_note(app):
    app.tap("track", "plays:green", "plays:yellow", "we-drew", "king:pink", "usual-order")
    app.tap("slot:3", "more", "score-now")
    app.read(SAMPLE)
    app.confirm_reading()
    save(app)
    assert len(app.nodes(Picture)) == 1
    rename(app, "note", "[b]Snow[/b] outside")
    app.tap("date", "year:less", "ok")
    assert "5×5\n[b]Snow[/b] outside" in app.text
    assert Store().games.get(1).played_at.year == date.today().year - 1
    app.tap("draft")
    app.wait_for_coach()
    assert "Round 1 of 6" in app.text
    assert Store().games.extras(1).draft.position.lines[0][2].basis == "tapped"


def test_a_game_is_entered_and_corrected_by_its_totals(app):
    name_players(app, blue="Ann", green="Bob")
    app.tap("history", "first-totals", "remove:1")
    assert "save" not in app.buttons
    rename(app, "total:0", "4o")
    assert "not a total" in app.text
    app.tap("close")
    rename(app, "total:0", "40")
    rename(app, "add-player", "Cy")
    app.write("41")
    app.tap("ok", "size:7", "save")
    assert "Cy wins!" in app.text
    app.tap("correct")
    rename(app, "total:0", "42")
    app.tap("save")
    (game,) = Store().games.all()
    assert (game.announcement, game.rules.size) == ("Ann wins with 42 points.", 7)


def test_the_list_names_each_variant_and_is_filtered(app):
    add_totals(Ann=3, Bob=2)
    add_totals(Rules(box=QUEENDOMINO), Ann=1, Cy=2)
    add_totals(Bob=1, Di=2)
    app.tap("history", "by-player", "player:1")
    assert [title.split()[0] for title in app.items] == ["Cy", "Ann"]
    app.tap("by-variant", "variant:2")
    assert [title.split()[0] for title in app.items] == ["Cy"]
    app.tap("tab:players")
    assert app.items == ["Cy", "Ann"]


def test_a_players_page(app):
    save_entries(Store(), [Entry(BLUE, "Ann"), Entry(PINK, "Bob")], Rules())
    app.tap("history", "tab:players")
    app.tap_item(0)
    assert "1\ngame\n1\nwin\n100%\nwon\n38.0\naverage\n38\nbest" in app.text
    assert "Behind\nAnn\n1\n0\n0" in app.text
    assert "Forest\n19.0" in app.text
    for total in range(11):
        add_totals(Bob=total, Ann=5)
    app.session.shared.poll()
    app.catch_up()
    assert "Points in each game\n1\n2\n3" in app.text
    app.tap("earlier")
    assert "Points in each game\n38\n0\n1" in app.text
    app.tap("best")
    assert "Bob wins!" in app.text


def test_a_player_is_renamed_or_merged_everywhere(app):
    name_players(app, blue="Dad")
    add_totals(Dad=9, Cy=2)
    add_totals(Papa=3, Cy=2)
    app.tap("history", "tab:players")
    app.tap_item(0)
    rename(app, "rename", "cy")
    assert "cannot be one person" in app.text
    app.tap("close")
    rename(app, "rename", "Papa")
    app.tap("merge")
    assert "Papa\n5×5\n2\ngames" in app.text
    assert list(app.session.autosave.settings.names.values()) == ["Papa"]


def test_the_history_is_exported(app, home):
    fill_history(Store(), 3)
    app.tap("history", "transfer")
    for kind in ("csv", "json", "bgstats"):
        app.tap(kind)
        app.wait(lambda: "Saved as" in app.text)
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        games = [line["game"] for line in csv.DictReader(file) if line["name"] == "Zoë"]
    assert games == ["3", "2", "1"]
    assert len(json.loads(next(home.glob("*.json")).read_bytes())["games"]) == 3
    assert len(json.loads(next(home.glob("*.bgsplay")).read_bytes())["plays"]) == 3


def test_an_export_that_is_called_off_leaves_no_file(app, home):
    fill_history(Store(), 3)
    app.tap("history", "transfer")
    with app.reader_held():
        app.tap("csv", "cancel")
    app.tap("json")
    app.wait(lambda: "Saved as" in app.text)
    assert [file.suffix for file in home.iterdir() if file.is_file()] == [".json"]


def test_a_backup_is_previewed_imported_once_and_lines_up_its_players(app, home):
    fill_history(Store(home / "old"), 3)
    with closing(TreeDriver(home / "old")) as old:
        old.tap("history", "transfer", "back-up")
        old.wait(lambda: "Saved as" in old.text)
    app.tap("history", "first-import")
    app.tap_item(0)
    app.wait(lambda: "add-them" in app.buttons)
    assert "3 new games, from 01 Mar 2026 to 03 Mar 2026." in app.text
    assert Store().games.all() == []
    app.tap("add-them")
    app.wait(lambda: "tab:games" in app.buttons)
    assert len(app.items) == 3
    assert "Grandpa" in app.session.autosave.settings.names.values()
    app.drop(next(home.glob("*.sqlite")))
    app.wait(lambda: "3 games are here already." in app.text)
    assert app.buttons == ["close", "ok"]


def test_a_file_that_is_no_history_is_refused(app, home):
    (file := home / "list.csv").write_text("milk,eggs")
    app.drop(file)
    app.wait(lambda: "Nothing was imported" in app.text)
    assert "“list.csv”: no players' names" in app.text


def test_a_game_goes_to_bg_stats_only_when_asked(home):
    add_totals(Ann=3)
    opened = []
    with closing(
        TreeDriver(home / "data", platform=replace(desktop(), open_link=opened.append))
    ) as app:
        open_game(app)
        app.tap("bgstats")
        assert opened == []
        app.tap("open-link")
    assert "%22Ann%22" in opened[0]


def test_a_bad_row_is_one_line_of_the_list_and_can_be_deleted(app):
    fill_history(Store(), 3)
    with closing(sqlite3.connect(Store().database.path)) as sql, sql:
        sql.execute(
            "UPDATE versions SET body = '?' WHERE kind = 'game' AND subject = ?",
            [Store().games.get(2).identity],
        )
    app.tap("history")
    assert ["damaged" in title for title in app.items] == [False, True, False]
    app.tap_item(1)
    app.tap("delete-it")
    assert len(app.items) == 2


@pytest.mark.parametrize(("kept", "games"), [(slice(-1000), 2), (slice(5, None), 0)])
def test_a_rescue_keeps_what_was_played_while_nothing_could_be_saved(home, kept, games):
    (home / "data").mkdir()
    Store().database.path.write_bytes(damaged := (FIXTURES / "version-1.sqlite").read_bytes()[kept])
    with closing(TreeDriver(home / "data")) as app:
        while "menu" not in app.buttons:
            app.press_back()
        app.tap("track", "draw-for-us", "slot:2", "rescue", "rescue-now")
        assert f"Rescued: {games} games" in app.text
        app.tap("get-damaged")
        app.wait(lambda: "Saved as" in app.text)
        app.tap("slot:1")
        assert "damaged." not in app.text
    assert Store().drafts.current().draft.position.moved == 2
    assert next(home.glob("*damaged*")).read_bytes() == damaged


def test_several_files_that_are_dropped_together_are_all_imported(app, home):
    for name in ("Ann", "Bob"):
        store = Store(home / name)
        save_entries(store, [Entry(BLUE, name)], Rules())
        shutil.copy(store.database.path, home / f"{name}.sqlite")
    app.drop(home / "Ann.sqlite", home / "Bob.sqlite")
    app.wait(lambda: "add-them" in app.buttons)
    assert "New players: Ann and Bob." in app.text
