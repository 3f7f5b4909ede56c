"""What outlasts a kill, a second program, a full disk and a damaged file."""

from companion.history.store import Store
from companion.storage.failures import StorageError
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.steps import name_kingdom, on_table


def test_names_and_rules_set_at_the_table_are_remembered(app, restart):
    app.read(SAMPLE)
    name_kingdom(app, "Blue", "Ann")
    app.tap("harmony", "save", "back")
    later = restart()
    later.read(SAMPLE)
    later.tap("answer:same")
    assert "1\nPink\n43\n2\nAnn\n37" in later.text


def test_a_killed_app_resumes_at_its_question(app, restart, photos):
    app.read(photos / "hidden.jpg")
    name_kingdom(app, "Pink", "Zoë")
    revived = restart()
    assert revived.text == app.text
    revived.close()
    assert "back-to-scores" in restart().buttons


def test_a_killed_app_resumes_at_the_same_pick(app, restart):
    app.tap("track", "draw-for-us", "slot:3")
    assert restart().text == app.text


def test_a_pick_from_the_command_line_shows_and_is_not_picked_over(app):
    app.tap("track", "draw-for-us")
    Store().drafts.step(lambda draft: draft.pick(1))
    app.session.shared.poll()
    app.catch_up()
    assert app.session.tracker.draft.position.moved == 1
    Store().drafts.step(lambda draft: draft.pick(2))
    app.tap("slot:3")
    assert "command line" in app.text
    assert app.session.tracker.draft == Store().drafts.current().draft
    assert app.session.tracker.draft.position.moved == 2


def test_a_pick_from_the_command_line_is_not_missed_between_two_polls(app):
    app.tap("track", "draw-for-us")
    Store().drafts.step(lambda draft: draft.pick(1))
    app.tap("more")
    app.session.shared.poll()
    assert app.session.tracker.draft.position.moved == 1


def test_with_a_damaged_file_all_but_saving_works(home, restart):
    (home / "data").mkdir()
    Store().database.path.write_text(damage := "no database" * 30)
    app = restart()
    app.tap("track", "draw-for-us", "slot:2", "more", "score-now")
    app.read(SAMPLE)
    app.confirm_all()
    app.tap("save")
    assert "damaged" in app.text
    assert (app.session.tracker.draft.position.moved, on_table(app)) == (1, [BLUE, PINK])
    app.close()
    assert Store().database.path.read_text() == damage


def test_steps_taken_while_the_disk_was_full_are_saved_once_it_is_not(app, monkeypatch):
    def full():
        raise StorageError("the disk is full")

    app.tap("track", "draw-for-us")
    with monkeypatch.context() as patch:
        patch.setattr(app.session.autosave.store.database, "writing", full)
        app.tap("slot:1")
        assert "The disk is full." in app.text
    app.tap("slot:2")
    assert ("disk is full" in app.text, Store().drafts.current().draft.position.moved) == (False, 2)
