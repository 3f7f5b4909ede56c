"""A file of each stored format opens whole, and resumes where it was left."""

import io
import shutil
from dataclasses import replace

from PIL import Image

from companion import Colour, Edition, Entry, Mark, Rules, parse_kingdom
from companion.storage import Store
from companion.storage.rows import encode_game
from companion.watching.memory import final_entries, running_scores
from tests.helpers import BLUE, FIXTURES, PINK, draft_of
from tests.ui.state.windowless import App
from ui.state import pages
from vision import Concern, Obstacle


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


def test_a_version_7_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-7.sqlite", Store().database.path)
    app, store = App(), Store()
    wedding, court = store.games.all()
    assert (wedding.variant.code, wedding.announcement) == (
        "7x7-royal-wedding",
        "Ann & Bob wins with 4 points.",
    )
    assert court.rules == Rules(challenges=["lost-corner"], expansions=["court"])
    assert court.entries[0].kingdom == parse_kingdom("C G0* G0[shepherdess] / . W0+1 W0")
    assert court.announcement == "Zoë scores 28 points."
    draft = app.tracker.draft
    assert [team.name for team in draft.builders] == ["Ann & Bob", "Cy & Di", "Ed & Flo"]
    assert (draft.position.round, str(draft.position.line[-1].domino)) == (2, "W0 M3")
    assert app.autosave.settings.rules == Rules(expansions=["challenge_tiles", "court"])
    (seat,) = app.game.editor.table.seats
    assert (seat.board.concerns, seat.board.reasons) == (
        (Concern.TOKENS,),
        {(0, 2): Obstacle.TOKEN},
    )
    assert list(map(str, (seat.board[0, 1], *seat.board.doubts[0, 2]))) == ["L0[king]", "L0*"]


def test_a_version_8_file_opens_whole(home):
    (home / "data").mkdir()
    shutil.copy(FIXTURES / "version-8.sqlite", Store().database.path)
    app, (game,) = App(), Store().games.all()
    assert (app.autosave.settings.language, app.settings.language.code) == ("nl", "nl")
    assert [(each.name, each.total) for each in game.finishes] == [("Blue", 37), ("Kingdom 2", 38)]
