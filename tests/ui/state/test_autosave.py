"""What outlasts a kill, a second program, a full disk and a damaged file."""

from functools import partial

from companion import Rules
from companion.colours import BASE_COLOURS
from companion.storage import StorageError, Store
from tests.helpers import SAMPLE
from tests.ui.state.windowless import App
from ui.state import pages
from ui.state.table.seating import given_to


def test_names_and_rules_set_at_the_table_are_remembered(app):
    app.drop(SAMPLE)
    editor = app.game.editor
    app.perform(partial(editor.change, given_to(editor.table, 1, "Ann")))
    app.perform(partial(editor.set_rules, Rules(harmony=True)))
    app.perform(app.game.finish)
    app.answer("save-anyway")
    later = App()
    later.drop(SAMPLE)
    assert [(s.name, s.score.total) for s in later.table.result.standings] == [
        ("Ann", 37),
        ("Pink", 43),
    ]


def test_a_killed_app_resumes_at_the_half_reviewed_table(app, photos):
    app.drop(photos / "hidden.jpg")
    app.perform(partial(app.game.editor.change, given_to(app.table, 2, "Zoë")))
    revived = App()
    assert isinstance(revived.navigator.page, pages.Doubts)
    assert revived.table == app.table
    revived.close()
    assert isinstance(App().navigator.page, pages.Home)


def test_a_killed_app_resumes_at_the_same_pick(app):
    app.do(app.drafting.start_at_random, Rules())
    app.perform(partial(app.drafting.pick, 3))
    revived = App()
    assert isinstance(revived.navigator.page, pages.Tracking)
    assert revived.tracker.draft == app.tracker.draft


def test_a_pick_from_the_command_line_shows_and_is_not_picked_over(app):
    app.do(app.drafting.start, list(BASE_COLOURS), Rules())
    Store().drafts.step(lambda draft: draft.pick(1))
    app.shared.poll()
    assert app.tracker.draft.position.moved == 1
    Store().drafts.step(lambda draft: draft.pick(2))
    app.perform(partial(app.drafting.pick, 3))
    assert "command line" in app.navigator.sheet.text
    assert app.tracker.draft == Store().drafts.current().draft
    assert app.tracker.draft.position.moved == 2


def test_a_pick_from_the_command_line_is_not_missed_between_two_polls(app):
    app.do(app.drafting.start, list(BASE_COLOURS), Rules())
    Store().drafts.step(lambda draft: draft.pick(1))
    app.perform(lambda: None)
    app.shared.poll()
    assert app.tracker.draft.position.moved == 1


def test_with_a_damaged_file_all_but_saving_works(home):
    (home / "data").mkdir()
    Store().database.path.write_text(damage := "no database" * 30)
    app = App()
    app.do(app.drafting.start, list(BASE_COLOURS), Rules())
    app.perform(partial(app.drafting.pick, 2))
    app.do(app.game.begin, app.photos.open_photo, app.tracker.draft)
    app.drop(SAMPLE)
    app.perform(app.game.finish)
    app.answer("save-anyway")
    assert "damaged" in app.navigator.sheet.text
    assert (app.tracker.draft.position.moved, len(app.table.seats)) == (1, 2)
    app.close()
    assert Store().database.path.read_text() == damage


def test_steps_taken_while_the_disk_was_full_are_saved_once_it_is_not(app, monkeypatch):
    def full():
        raise StorageError("the disk is full")

    app.do(app.drafting.start, list(BASE_COLOURS), Rules())
    with monkeypatch.context() as patch:
        patch.setattr(app.autosave.store.database, "writing", full)
        app.perform(partial(app.drafting.pick, 1))
        assert (app.autosave.problem, app.navigator.sheet) == ("the disk is full", None)
    app.perform(partial(app.drafting.pick, 2))
    assert (app.autosave.problem, Store().drafts.current().draft.position.moved) == (None, 2)
