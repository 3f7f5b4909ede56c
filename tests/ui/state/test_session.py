"""The app's state, with no window."""

import io
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import Queue

import pytest
from PIL import Image

from companion import Colour, Edition, Entry, Mark, Rules, parse_entries, parse_kingdom
from companion.squares import BASE_COLOURS
from companion.storage import StorageError, Store
from companion.storage.rows import encode_game
from companion.watching.memory import final_entries, running_scores
from tests.helpers import BLUE, FIXTURES, PINK, SAMPLE, draft_of, encoded, rotations
from ui.platform.desktop import desktop
from ui.shared.samples import SAMPLES
from ui.state import pages
from ui.state.actions.table import enter_by_hand
from ui.state.session import Session
from ui.state.shared import SharedState
from ui.state.table.seating import given_to
from vision import Concern, Obstacle


class App(Session):
    def __init__(self):
        self.calls = Queue()
        super().__init__(SharedState(Store()), desktop(), self.calls.put)

    def close(self):
        super().close()
        self.shared.close()

    @property
    def table(self):
        return self.navigator.page.editor.table

    def do(self, action, *arguments):
        self.perform(partial(action, *arguments))

    def drop(self, *photos):
        for photo in photos:
            data = encoded(photo, "JPEG", quality=92) if isinstance(photo, Image.Image) else photo
            if isinstance(data, bytes):
                (photo := Path.home() / f"{hash(data)}.jpg").write_bytes(data)
            super().drop(photo)
        self.finish_reading()

    def finish_reading(self):
        while isinstance(self.navigator.page, pages.Progress):
            self.calls.get(timeout=30)()

    def answer(self, id):
        (option,) = (option for option in self.navigator.sheet.options if option.id == id)
        self.perform(option.action)
        self.finish_reading()

    def go_home(self):
        self.perform(partial(self.navigator.return_to, pages.Home()))


def kingdoms(table):
    return [seat.board.kingdom for seat in table.seats]


LEFT, RIGHT = (Image.open(SAMPLE).crop(box) for box in ((0, 0, 780, 1000), (780, 0, 1600, 1000)))


@pytest.fixture
def app():
    app = App()
    yield app
    app.close()


def test_one_photo_for_each_player_makes_one_game(app):
    app.drop(LEFT, RIGHT)
    assert kingdoms(app.table) == [BLUE, PINK]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_second_photo_offers_to_replace_the_first(app, degrees):
    app.drop(LEFT)
    app.drop(Image.open(SAMPLE).rotate(degrees, expand=True))
    (question,) = app.photo_import.questions
    assert (question.twin, len(app.table.seats)) == (1, 2)
    app.perform(partial(app.photo_import.replace, app.game.editor, question.found, question.twin))
    assert kingdoms(app.table)[0] in rotations(BLUE)[1:]
    assert app.table.result.announcement == "Pink wins with 38 points."


def test_a_cut_off_neighbour_waits_to_be_asked_about(app, photos):
    app.drop(photos / "cut-off.jpg")
    assert isinstance(app.navigator.page, pages.Arrival)
    assert kingdoms(app.table) == [BLUE]
    app.perform(app.navigator.back)
    assert kingdoms(app.game.editor.table) == [BLUE]


@pytest.mark.parametrize("order", [1, -1])
def test_the_edge_of_a_neighbour_with_a_photo_of_its_own_is_not_asked_about(app, photos, order):
    app.drop(*[photos / "cut-off.jpg", RIGHT][::order])
    assert isinstance(app.navigator.page, pages.Results)
    assert set(kingdoms(app.table)) == {BLUE, PINK}


def test_a_bad_file_does_not_stop_the_others(app, home):
    app.drop(b"no image", LEFT, home, home / "gone.jpg")
    assert kingdoms(app.table) == [BLUE]
    assert [cause in app.navigator.sheet.text for cause in ("not a JPEG", "folder", "no such")] == [
        True
    ] * 3


def test_a_ninth_kingdom_is_refused(app):
    editor = app.game.editor
    for _ in range(9):
        app.do(enter_by_hand, app.navigator, editor)
    assert len(editor.table.seats) == 8
    assert "limit of 8" in app.navigator.sheet.text


def test_samples_are_read_for_real_and_stay_out_of_everything(app):
    app.autosave.remember(rules=Rules(size=5, harmony=True))
    results = []
    for sample in SAMPLES:
        app.do(app.photos.offer_samples, app.game.editor)
        app.do(app.photos.read_sample, app.navigator.page.editor, sample)
        app.finish_reading()
        results.append(app.table.result)
        typed = parse_entries((FIXTURES / f"{sample.id}.txt").read_bytes())
        assert {(s.name, s.kingdom, s.sure) for s in results[-1].standings} == {
            (e.name, e.kingdom, True) for e in typed
        }
    four, duel = results
    assert (four.decided_by, [s.legal for s in four.standings].count(False)) == (
        "largest-territory",
        1,
    )
    assert duel.rules.size == 7
    assert (app.game.editor.table.seats, Store().games.all()) == ((), [])


def test_an_open_game_is_never_added_to_or_dropped_unasked(app):
    app.drop(LEFT)
    app.go_home()
    app.drop(RIGHT)
    assert kingdoms(app.game.editor.table) == [BLUE]
    app.answer("save-first")
    app.answer("save-anyway")
    assert kingdoms(app.table) == [PINK]
    assert [game.entries[0].kingdom for game in Store().games.all()] == [BLUE]
    app.go_home()
    app.drop(LEFT)
    app.answer("add-to-game")
    assert kingdoms(app.table) == [PINK, BLUE]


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


def test_a_version_1_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite", Store().database.path)
    app, store = App(), Store()

    assert [
        (game.id, game.played_at.isoformat(), game.rules, game.result.announcement)
        for game in store.games.all()
    ] == [
        (
            3,
            "2026-12-24T20:00:00+01:00",
            Rules(size=7, edition=Edition.FIRST),
            "Blue wins with 97 points.",
        ),
        (1, "2026-12-20T19:30:00+01:00", Rules(harmony=True), "王 wins with 43 points."),
    ]
    assert store.games.get(1).entries == (
        Entry(BLUE, "=Zoë", colour=Colour.BLUE),
        Entry(PINK, "王", sure=False),
    )
    assert store.dynasties.current().announcement.startswith("王 leads the dynasty with 43")

    three = draft_of(["Ann", "Bob", "Cy"], edition=1).number(["7", "19", "44"]).pick(3).pick(1)
    three = three.pick(2).catch_up(5, [2, 0, 1]).pick(2)
    assert [stored.draft for stored in store.drafts.all()] == [three, draft_of("ABAB").pick(4)]

    settings, table = app.autosave.settings, app.table
    assert (settings.rules, settings.names) == (Rules(middle_kingdom=True), {Colour.BLUE: "Ann"})
    assert (settings.players, settings.camera, settings.folder) == (
        (Colour.BLUE, Colour.PINK),
        1,
        "photos",
    )
    assert isinstance(app.navigator.page, pages.Doubts)
    photographed, typed = table.seats
    assert (table.draft, table.rules, table.names[Colour.BLUE]) == (three, three.rules, "Ann")
    assert (photographed.colour, photographed.board.kingdom) == (Colour.BLUE, BLUE)
    assert photographed.board.doubts == {(0, 1): (BLUE[1, 1], Mark.EMPTY)}
    assert photographed.board.concerns == (Concern.EDGE,)
    assert Image.open(io.BytesIO(photographed.board.image.jpeg)).size == (288, 288)
    assert (typed.name, typed.lifted, typed.forgiven) == ("Di", {(0, 3), (0, 4)}, True)
    assert (typed.board.rows, str(typed.counted.kingdom)) == (range(-1, 1), "C  W1 G0")


def test_a_version_2_file_resumes_at_its_half_reviewed_table(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-2-open-table.sqlite", Store().database.path)
    app = App()
    rules = Rules(edition=1, boxes=2, giants=True, challenges=["lost-corner", "harmony"])
    settings, table = app.autosave.settings, app.table
    assert isinstance(app.navigator.page, pages.Doubts)
    assert settings.rules == table.rules == rules
    assert [settings.player(colour).name for colour in settings.players] == ["Łucja", "Zoë", "Dad"]
    assert (settings.camera, settings.folder) == (2, "photos")
    assert table.result.announcement == "Łucja wins with 27 points."
    assert [cell for _, cell in table.doubts] == [(0, 2), (1, 2), (2, 2)]
    blue, pink = (seat.board for seat in table.seats)
    assert str(blue[2, 1]) == "S2g"
    assert blue.reasons == {(0, 2): Obstacle.HIDDEN}
    assert len(pink.concerns) == 2
    assert all(isinstance(concern, Concern) for concern in pink.concerns)
    assert Image.open(io.BytesIO(pink.image.jpeg)).size == (784, 1008)


def test_a_version_3_file_resumes_at_its_stray_domino(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-3.sqlite", Store().database.path)
    app = App()
    ((seat, stray),) = app.table.strays
    assert (type(app.navigator.page), seat.colour) == (pages.Doubts, Colour.GREEN)
    assert {cell: str(face) for cell, face in stray.items()} == {(0, 1): "W1", (0, 2): "F0"}
    assert seat.board.kingdom == parse_kingdom("C W0 W0 / F0 F0 L0 / G0 G0 L0")


def test_a_version_4_file_resumes_with_the_reasons_for_its_doubts(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-4.sqlite", Store().database.path)
    app = App()
    blue, pink = (seat.board for seat in app.table.seats)
    assert isinstance(app.navigator.page, pages.Doubts)
    assert blue.reasons == {(0, 2): Obstacle.HIDDEN}
    assert pink.concerns == (Concern.CUT_OFF,)


def test_a_version_5_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-5.sqlite", Store().database.path)
    app, store = App(), Store()
    played, totals = store.games.all()
    assert (played.announcement, played.note) == ("Zoë wins with 38 points.", "Snow outside")
    assert (totals.announcement, totals.entries) == ("Grandpa wins with 64 points.", ())
    assert totals.variant.code == "7x7-queendomino"
    # Exports of earlier releases are recognised by this, so it may never come out otherwise.
    assert encode_game(replace(totals, identity="")).identity == totals.identity
    extras = store.games.extras(played.id)
    assert (extras.draft.names, extras.draft.position.moved) == (["Zoë", "Ann"], 1)
    assert Image.open(io.BytesIO(extras.photo)).size == (720, 450)
    assert store.dynasties.current().games == (played,)
    assert app.autosave.settings.backed_up == 1
    assert [player.name for player in app.table.players] == ["Cy", "Zoë"]
    assert [len(seat.board.spot.corners) for seat in app.table.seats] == [4, 4]


def test_a_version_6_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-6.sqlite", Store().database.path)
    app, store = App(), Store()
    (game,) = store.games.all()
    watched = store.games.extras(game.id).draft
    assert game.announcement == "Ann wins with 31 points."
    assert [entry.kingdom for entry in final_entries(watched)] == [e.kingdom for e in game.entries]
    assert [domino.label for domino in watched.position.taken_by(0)[:3]] == [
        "48",
        "45",
        "24/25/26/27",
    ]
    (ruling,) = app.tracker.draft.rulings
    assert (ruling.fault, ruling.player, ruling.cells) == ("unconnected", 2, ((0, 0), (1, 0)))
    assert running_scores(app.tracker.draft) == [14, 6, 4, 2]
    assert (app.autosave.settings.rulings, app.autosave.settings.chime) == (False, True)
