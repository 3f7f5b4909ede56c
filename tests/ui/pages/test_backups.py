"""Games are safe by default: reminders in a browser, and a file for when saving fails."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from companion.history.store import Store
from tests.helpers import SAMPLE, add_totals
from tests.ui.steps import name_kingdom, save
from tools.drivers.driver import TreeDriver
from ui.platform.desktop import desktop
from ui.session.ports import Installing
from ui.view.files import FileButton


@pytest.fixture
def storage():
    return SimpleNamespace(is_promised=False, installing=Installing.NONE, install=Mock())


@pytest.fixture
def app(home, storage):
    browser = replace(desktop(), files=None, browser_storage=storage)
    with closing(TreeDriver(home / "data", platform=browser)) as app:
        yield app


def is_suggested_after(app, games):
    for _ in range(games - 1):
        add_totals(Ann=1)
    app.read(SAMPLE)
    name_kingdom(app, "Pink", f"Guest {Store().games.count()}")
    if "answer:others" in app.buttons:
        app.tap("answer:others")
    save(app)
    return "back-up" in app.buttons


def downloaded(app, id):
    app.tap(id)
    app.wait(lambda: "download" in app.buttons)
    data = app.nodes(FileButton)[0].data
    app.tap("download")
    return data


def test_without_a_promise_the_first_game_leads_to_a_backup(app):
    assert is_suggested_after(app, 1)
    assert downloaded(app, "back-up").startswith(b"SQLite")
    assert "back-up" not in app.buttons
    assert is_suggested_after(app, 1)
    app.tap("not-now")
    assert not is_suggested_after(app, 4)
    assert is_suggested_after(app, 1)


def test_with_a_promise_a_backup_is_suggested_every_five_games(app, storage):
    storage.is_promised, storage.installing = True, Installing.OFFERED
    assert not is_suggested_after(app, 4)
    assert is_suggested_after(app, 1)
    assert "install" not in app.buttons
    app.tap("not-now")
    assert not is_suggested_after(app, 4)
    assert is_suggested_after(app, 1)


def test_the_browsers_offer_to_install_is_passed_on(app, storage):
    storage.installing = Installing.OFFERED
    assert is_suggested_after(app, 1)
    app.tap("install")
    storage.install.assert_called_once()


def test_an_iphone_is_told_to_take_its_games_into_the_installed_app(app, storage):
    storage.installing = Installing.BY_HAND
    assert is_suggested_after(app, 1)
    app.tap("install")
    assert ("Add to Home Screen" in app.text, "starts empty" in app.text) == (True, True)


@pytest.mark.parametrize("obstacle", ["a file in the folder's place", "another program's file"])
def test_when_saving_fails_the_open_game_and_the_draft_go_on_elsewhere(home, obstacle):
    folder = home / "failing"
    if obstacle == "another program's file":
        folder.mkdir()
        (folder / "kingdomino.sqlite").write_bytes(b"")
        with closing(sqlite3.connect(folder / "kingdomino.sqlite")) as other:
            other.execute("CREATE TABLE recipes (name)")
    else:
        folder.write_text("")
    with closing(TreeDriver(folder, platform=replace(desktop(), files=None))) as app:
        app.tap("track", "draw-for-us", "slot:2", "back")
        app.read(SAMPLE)
        name_kingdom(app, "Blue", "Ann")
        app.tap("middle-kingdom")
        (file := home / "kept.sqlite").write_bytes(downloaded(app, "hand-over"))
    with closing(TreeDriver(home / "data")) as app:
        app.drop(file)
        app.wait(lambda: "open-its-game" in app.buttons)
        app.tap("open-its-game")
        app.wait(lambda: "Ann wins!\nWith 47 points." in app.text)
    assert Store().drafts.current().draft.position.moved == 1
