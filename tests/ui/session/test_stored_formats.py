"""A file of each stored format opens whole, and resumes where it was left."""

import io
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from companion import (
    AGE_OF_GIANTS,
    CHALLENGE_TILES,
    COURT,
    Colour,
    Edition,
    Entry,
    Kingdom,
    Mark,
    Rules,
    parse_kingdom,
)
from companion.draft.watching.memory import running_scores
from companion.game.looks import final_looks
from companion.history.store import Store
from companion.history.versions.identities import fingerprint
from companion.players import Level
from tests.helpers import BLUE, FIXTURES, PINK, draft_of
from ui.pages.scoring.scores import Scores
from ui.session.editor import Counted
from vision import Concern, Obstacle


@pytest.fixture
def opened(home, restart):
    """Gives the session that starts on a copy of a fixture."""

    def start(name):
        (home / "data").mkdir()
        shutil.copy(FIXTURES / name, Store().database.path)
        return restart().session

    return start


def test_a_version_1_file_opens_whole(opened):
    app, store = opened("version-1.sqlite"), Store()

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
        (
            1,
            "2026-12-20T19:30:00+01:00",
            Rules(size=5, edition=2, harmony=True),
            "王 wins with 43 points.",
        ),
    ]
    assert store.games.get(1).entries == (
        Entry(BLUE, "=Zoë", colour=Colour.BLUE),
        Entry(PINK, "王", sure=False),
    )
    assert store.dynasties.current().announcement.startswith("王 leads the dynasty with 43")

    three = draft_of(["Ann", "Bob", "Cy"], edition=1).number(["7", "19", "44"]).pick(3).pick(1)
    three = three.pick(2).catch_up(5, [2, 0, 1]).pick(2)
    drafts = [replace(stored.draft, colours_known=True) for stored in store.drafts.all()]
    assert drafts == [three, draft_of("ABAB", edition=2).pick(4)]

    settings, table = app.autosave.settings, app.open_game.game
    assert (settings.rules, settings.names) == (Rules(middle_kingdom=True), {Colour.BLUE: "Ann"})
    assert (settings.players, settings.camera, settings.folder) == (
        (Colour.BLUE, Colour.PINK),
        1,
        "photos",
    )
    assert isinstance(app.navigator.page, Scores)
    photographed, typed = table.seats
    assert (table.draft, table.rules, table.name_of(photographed.id)) == (three, three.rules, "Ann")
    assert (photographed.colour, photographed.kingdom) == (Colour.BLUE, BLUE)
    assert photographed.doubts == {(0, 1): (BLUE[1, 1], Mark.EMPTY)}
    assert photographed.concerns == [Concern.EDGE]
    assert Image.open(io.BytesIO(app.open_game.snapshot(photographed).image.jpeg)).size == (
        288,
        288,
    )
    assert (typed.name, typed.lifted) == ("Di", {(0, 3), (0, 4)})
    assert (typed.is_excused(typed.counted), str(typed.kingdom)) == (True, "C  W1 G0")


def test_a_version_2_file_resumes_at_its_half_reviewed_table(opened):
    app = opened("version-2-open-table.sqlite")
    rules = Rules(
        edition=1, boxes=2, add_ons=(AGE_OF_GIANTS,), challenges=["lost-corner", "harmony"]
    )
    settings, table = app.autosave.settings, app.open_game.game
    assert isinstance(app.navigator.page, Scores)
    assert settings.rules == table.rules == rules
    assert [settings.player(colour).name for colour in settings.players] == ["Łucja", "Zoë", "Dad"]
    assert (settings.camera, settings.folder) == (2, "photos")
    assert (table.result.ranking[0].name, table.result.ranking[0].score.total) == ("Łucja", 27)
    assert [cell for seat in table.seats for cell in seat.doubts] == [(0, 2), (1, 2), (2, 2)]
    blue, pink = table.seats
    assert str(blue[2, 1]) == "S2g"
    assert blue.seen.obstacles == {(0, 2): Obstacle.HIDDEN}
    assert len(pink.concerns) == 2
    assert all(isinstance(concern, Concern) for concern in pink.concerns)
    assert Image.open(io.BytesIO(app.open_game.snapshot(pink).image.jpeg)).size == (784, 1008)


def test_a_version_3_file_resumes_at_its_stray_domino(opened):
    app = opened("version-3.sqlite")
    (seat,) = app.open_game.game.seats
    (stray,) = seat.strays
    assert (type(app.navigator.page), seat.colour) == (Scores, Colour.GREEN)
    assert {cell: str(face) for cell, face in stray.items()} == {(0, 1): "W1", (0, 2): "F0"}
    assert seat.kingdom == parse_kingdom("C W0 W0 / F0 F0 L0 / G0 G0 L0")


def test_a_version_4_file_resumes_with_the_reasons_for_its_doubts(opened):
    app = opened("version-4.sqlite")
    blue, pink = app.open_game.game.seats
    assert isinstance(app.navigator.page, Scores)
    assert blue.seen.obstacles == {(0, 2): Obstacle.HIDDEN}
    assert pink.concerns == [Concern.CUT_OFF]


def test_a_version_5_file_opens_whole(opened):
    app, store = opened("version-5.sqlite"), Store()
    played, totals = store.games.all()
    assert (played.announcement, played.note) == ("Zoë wins with 38 points.", "Snow outside")
    assert (totals.announcement, totals.entries) == ("Grandpa wins with 64 points.", ())
    assert totals.variant.code == "7x7-queendomino"
    # Exports of earlier releases are recognised by this, so it may never come out otherwise.
    assert fingerprint(totals) == totals.identity
    extras = store.games.extras(played.id)
    assert (extras.draft.names, extras.draft.position.moved) == (["Zoë", "Ann"], 1)
    assert Image.open(io.BytesIO(extras.photo)).size == (720, 450)
    assert store.dynasties.current().games == (played,)
    assert app.autosave.settings.backed_up == 1
    assert [player.name for player in app.open_game.game.players] == ["Cy", "Zoë"]
    assert [
        len(app.open_game.snapshot(seat).spot.corners) for seat in app.open_game.game.seats
    ] == [4, 4]


def test_a_version_6_file_opens_whole(opened):
    app, store = opened("version-6.sqlite"), Store()
    (game,) = store.games.all()
    watched = store.games.extras(game.id).draft
    assert game.announcement == "Ann wins with 31 points."
    assert [Kingdom.from_cells(look.faces) for look in final_looks(watched)] == [
        e.kingdom for e in game.entries
    ]
    assert [domino.label for domino in watched.position.taken_by(0)[:3]] == [
        "48",
        "45",
        "24/25/26/27",
    ]
    (ruling,) = app.tracker.draft.rulings
    assert (ruling.fault, ruling.player, ruling.cells) == ("unconnected", 2, ((0, 0), (1, 0)))
    assert running_scores(app.tracker.draft) == [14, 6, 4, 2]
    assert (app.autosave.settings.rulings, app.autosave.settings.chime) == (False, True)


def test_a_version_7_file_opens_whole(opened):
    app, store = opened("version-7.sqlite"), Store()
    wedding, court = store.games.all()
    assert (wedding.variant.code, wedding.announcement) == (
        "7x7-royal-wedding",
        "Ann & Bob wins with 4 points.",
    )
    assert court.rules == Rules(size=5, edition=2, challenges=["lost-corner"], add_ons=(COURT,))
    assert court.entries[0].kingdom == parse_kingdom("C G0* G0[shepherdess] / . W0+1 W0")
    assert court.announcement == "Zoë scores 28 points."
    draft = app.tracker.draft
    assert [team.name for team in draft.builders] == ["Ann & Bob", "Cy & Di", "Ed & Flo"]
    assert (draft.position.round, str(draft.position.line[-1].domino)) == (2, "W0 M3")
    # The second edition was only the default then, so nobody is known to have chosen it.
    assert app.autosave.settings.rules == Rules(add_ons=(CHALLENGE_TILES, COURT))
    (seat,) = app.open_game.game.seats
    assert (seat.seen.concerns, seat.seen.obstacles) == (
        (Concern.TOKENS,),
        {(0, 2): Obstacle.TOKEN},
    )
    assert list(map(str, (seat[0, 1], *seat.doubts[0, 2]))) == ["L0[king]", "L0*"]


def test_a_version_8_file_opens_whole(opened):
    app, (game,) = opened("version-8.sqlite"), Store().games.all()
    assert (app.autosave.settings.language, app.language.code) == ("nl", "nl")
    assert [(each.name, each.total) for each in game.finishes] == [("Blue", 37), ("Kingdom 2", 38)]


def test_a_version_9_file_opens_whole(opened):
    app, store = opened("version-9.sqlite"), Store()
    (game,) = store.games.all()
    assert [(each.name, each.is_named) for each in game.finishes] == [
        ("Green", True),
        ("Pink", False),
    ]
    assert (game.rules.edition, store.drafts.current().draft.colours_known) == (None, False)
    settings = app.autosave.settings
    assert (settings.set_up, settings.rules) == (True, Rules(harmony=True))
    assert [player.name for player in app.open_game.game.last_players] == ["Green"]
    assert app.open_game.game.result.announcement == "Yellow wins with 43 points."
    assert [len(seat.looks) for seat in app.open_game.game.seats] == [2, 2, 2, 2]
    assert sorted(len(seat.lifted) for seat in app.open_game.game.seats) == [0, 0, 0, 2]
    assert all(app.open_game.snapshot(seat).image for seat in app.open_game.game.seats)


def test_a_version_10_file_opens_whole(opened):
    opened("version-10.sqlite")
    store = Store()
    tie, first = store.games.all()
    assert (tie.totals, tie.tie_winners, tie.note) == (
        [("Anna", 40), ("Bob", 40)],
        ["Bob"],
        "Very close",
    )
    assert first.entries == (Entry(BLUE, "Anna", colour=Colour.BLUE), Entry(PINK, "Bob"))
    assert store.games.extras(2).draft == draft_of(["Anna", "Bob"]).pick(2)
    assert [(dict(each.game.totals)["Anna"], each.is_rival) for each in store.games.past(3)] == [
        (40, False),
        (39, True),
        (40, False),
    ]
    assert (store.games.in_the_bin(), store.games.erased_count()) == ([4], 1)
    assert store.dynasties.current().games == (first, tie)
    assert store.changes.undo()[0].description == "Ann was renamed to Anna."


def test_a_version_11_file_opens_whole(opened):
    app = opened("version-11.sqlite")
    (entry,) = Store().games.get(1).entries
    assert entry.kingdom.dominoes == {((0, 1), (1, 1)), ((0, 2), (1, 2))}
    typed, seen = app.open_game.game.entries.values()
    assert (typed.kingdom.dominoes, seen.kingdom.dominoes) == ({((0, 1), (0, 2))},) * 2


def test_a_version_12_file_opens_whole(opened):
    opened("version-12.sqlite")
    assert Store().drafts.current() is None
    (stored,) = Store().drafts.aside()
    position, (*_, stage) = stored.draft.position, stored.draft.stages[0]
    assert (position.round, position.count.guessed_from, position.moved) == (8, 6, 1)
    assert {slot.basis for slot in position.slots} >= {"tapped", "guessed", "settled"}
    assert (stage.dominoes, len(stage.kingdom.dominoes), stage.settled) == (3, 3, True)
    assert stored.draft.undo().position.moved == 0


def test_a_version_13_file_opens_whole(opened):
    app = opened("version-13.sqlite")
    assert (app.settings.counting, app.settings.reads_aloud) == (True, True)
    assert [entry.kingdom for entry in Store().games.get(1).entries] == [BLUE, PINK]


def test_a_version_14_file_opens_whole(opened):
    app = opened("version-14.sqlite")
    assert app.open_game.counted == Counted({2: 1}, resting=frozenset({1}))
    assert PINK in [entry.kingdom for entry in app.open_game.game.entries.values()]


def test_a_version_15_file_opens_whole(opened):
    app = opened("version-15.sqlite")
    (box,) = app.autosave.boxes
    assert (box.name, sorted(map(str, box.dominoes[3].halves))) == ("Ours", ["F2", "L1"])
    assert Image.open(io.BytesIO(box.pictures)).size == (768, 128)
    assert app.tracker.draft.rules.own_dominoes == Store().games.get(1).rules.own_dominoes
    assert app.tracker.draft.rules.own_dominoes == box.dominoes


def test_a_version_16_file_opens_whole(opened):
    app = opened("version-16.sqlite")
    game, (report,) = app.autosave.screen_game, Store().reports.of("Ann")
    assert (game.level, game.draft.position.round, len(game.stack)) == (Level.STRONG, 4, 48)
    assert len(game.kingdom(game.person).squares) == 4
    assert [puzzle.is_solved for puzzle in report.puzzles][:2] == [True, False]
    assert all(puzzle.situation.own.kingdom for puzzle in report.puzzles)
    assert [player.level for player in app.tracker.draft.players] == [None, Level.CASUAL]


def test_a_version_17_file_opens_whole(opened):
    game = opened("version-17.sqlite").open_game.game
    saved = Store().games.get(1)
    assert (saved.rules.box.name, saved.totals) == ("totem", [("Ann", 8), ("Bob", 7)])
    assert str(saved.entries[0].kingdom).split() == ["C", "G0*", "G0*", "G0+1", "V1"]
    assert saved.entries[0].holdings.totems == ("mammoth",)
    ((seat,), (entry,)) = game.seats, game.entries.values()
    assert str(entry.kingdom).split() == ["C", "G0[hunter]", "G0*", "G0*", "V1"]
    assert (game.rules.box.name, entry.colour) == ("tribe", Colour.BLACK)
    assert seat.seen.obstacles == {(0, 3): Obstacle.DIFFERENT}
