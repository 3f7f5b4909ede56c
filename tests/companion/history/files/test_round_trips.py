"""Any history survives a backup, and its games survive an export."""

import io
import tempfile
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import (
    AGE_OF_GIANTS,
    KINGDOMINO,
    QUEENDOMINO,
    Building,
    Challenge,
    Colour,
    Entry,
    Kingdom,
    Mark,
    Rules,
    Square,
    Terrain,
    Treasury,
)
from companion.boxes.catalogue import all_terrains, box_named
from companion.boxes.origins.resources import Totems
from companion.history.dynasty import Dynasty, can_contend
from companion.history.files import exporting, importing
from companion.history.files.documents import game_document
from companion.history.files.exporting import Export
from companion.history.files.incoming import Incoming
from companion.history.files.merge import Merge
from companion.history.files.news import warnings
from companion.history.game import SavedGame, now
from companion.history.store import Store
from companion.history.tables.extras import Extras
from companion.notation.faces import parse_face
from companion.players import name_key, tidy_name
from tests.helpers import draft_of

texts = st.text(max_size=12).map(tidy_name)
names = (
    st.sampled_from(["Ann", "Blue", "Kingdom 1", "=1+1", "'@x", "007", 'a,"b";c']) | texts
).filter(bool)
faces = st.sampled_from(
    [
        *Mark,
        *map(parse_face, ("D0+3", "Q0*", "J0[gatherer]")),
        *(parse_face(f"{t.letter}{c}{'g' * (c // 2)}") for t in all_terrains() for c in range(3)),
    ]
)
kingdoms = st.lists(st.tuples(faces, faces), max_size=2).map(
    lambda rows: Kingdom(((Mark.CASTLE, Square(Terrain.WHEAT, 1)), *rows))
)
treasuries = st.builds(
    Treasury,
    coins=st.integers(0, 20),
    towers=st.integers(0, 2),
    buildings=st.lists(st.sampled_from(Building), max_size=2),
)
totems = st.builds(Totems, totems=st.sampled_from([("fish",), ("mammoth", "flint")]))
HOLDINGS = {QUEENDOMINO: st.none() | treasuries}
zones = st.sampled_from([timezone(timedelta(hours=hours)) for hours in (0, 5.5, -8)])
evening = datetime(2026, 1, 31, 19, 30)
moments = st.builds(
    lambda when, zone: when.replace(microsecond=0, tzinfo=zone),
    st.just(evening) | st.datetimes(datetime(2016, 1, 1), datetime(2030, 1, 1)),
    zones,
)
rules = st.builds(
    Rules,
    edition=st.sampled_from([1, 2]),
    size=st.sampled_from([None, 5, 7]),
    harmony=st.booleans(),
    box=st.sampled_from([KINGDOMINO, QUEENDOMINO, *map(box_named, ("origins", "totem", "tribe"))]),
) | st.builds(
    Rules,
    add_ons=st.just((AGE_OF_GIANTS,)),
    challenges=st.lists(st.sampled_from(Challenge), max_size=2),
)
drafts = st.lists(st.integers(1, 4), max_size=1).map(
    lambda slots: draft_of().pick(*slots) if slots else draft_of("XY")
)


@st.composite
def games(draw):
    people = draw(st.lists(names, min_size=1, max_size=3, unique_by=name_key))
    played, when = draw(rules), draw(moments)
    if draw(st.booleans()):
        game = SavedGame.of_totals(
            [(each, draw(st.integers(0, 99))) for each in people], played, when
        )
    else:
        entries = [
            Entry(
                draw(kingdoms),
                draw(st.sampled_from([name, None])),
                draw(st.booleans()),
                draw(st.none() | st.sampled_from(Colour)),
                draw(HOLDINGS.get(played.box, st.none())),
            )
            for name in people
        ]
        if played.box.name == "totem":
            entries[0] = replace(entries[0], holdings=draw(totems))
        game = SavedGame.of(entries, played, when)
    extras = Extras(draw(st.none() | drafts), draw(st.none() | st.binary(min_size=1, max_size=4)))
    return replace(game, note=draw(texts)), extras


@st.composite
def histories(draw):
    """What is done to a store, step by step: games, twins of them, deletions and so on."""
    steps = []
    for game, extras in draw(st.lists(games(), max_size=4)):
        if (
            len(game.finishes) > 1
            and all(can_contend(f.name) for f in game.finishes)
            and draw(st.booleans())
        ):
            dynasty, game = (
                Dynasty.of([finish.name for finish in game.finishes]),
                replace(game, played_at=now()),
            )
            steps.append(lambda store, dynasty=dynasty: store.dynasties.start(dynasty))
        steps += [lambda s, g=game, e=extras: s.games.add(g, e)] * draw(st.integers(1, 2))
        if draw(st.booleans()):
            steps.append(lambda s, g=game: s.games.delete(s.games.add(g)))
    if draft := draw(st.none() | drafts):
        steps.append(lambda store: store.drafts.start(draft))
    return steps


def filled(folder, steps):
    store = Store(Path(folder, "first"))
    with store.database.writing():
        for step in steps:
            step(store)
    return store


def written(steps_into):
    list(steps_into(file := io.BytesIO()))
    return file.getvalue()


def imported(data, store):
    list(importing.read("file", io.BytesIO(data), incoming := Incoming()))
    assert list(warnings(incoming)) == []
    list((merge := Merge(store, [incoming])).plan())
    return merge.apply().adds_anything


def everything(store):
    games = [(game, store.games.extras(game.id)) for game in store.games.all()]
    drafts = [stored.draft for stored in store.drafts.all()]
    return games, drafts, store.dynasties.current(), store.people.records()


@given(histories())
def test_any_history_survives_backup_and_import_twice_over(steps):
    with tempfile.TemporaryDirectory() as folder:
        first = source = filled(folder, steps)
        for name in ("second", "third"):
            backup = written(lambda file, source=source: exporting.back_up(source, file))
            imported(backup, target := Store(Path(folder, name)))
            assert not imported(backup, target)
            assert not imported(backup, first)
            assert everything(target) == everything(first)
            source = target


@pytest.mark.parametrize("kind", [Export.JSON, Export.CSV])
@given(steps=histories())
def test_any_games_survive_an_export(kind, steps):
    def scores(store):
        documents = list(map(game_document, store.games.all()))
        for kingdom in (kingdom for game in documents for kingdom in game["kingdoms"]):
            # Their wording tells whether the size was set, which no export says.
            kingdom["problems"] = [problem["squares"] for problem in kingdom["problems"]]
        return documents

    with tempfile.TemporaryDirectory() as folder:
        first, write = filled(folder, steps), exporting.WRITERS[kind]
        data = written(lambda file: exporting.export(first.games.select(), write, file))
        imported(data, second := Store(Path(folder, "second")))
        assert not imported(data, second)
        assert not imported(data, first)
        assert scores(second) == scores(first)


def test_twins_with_different_notes_are_imported_once(tmp_path):
    first, game = (
        Store(tmp_path / "first"),
        SavedGame.of_totals([("Ann", 9)], Rules(), evening.astimezone()),
    )
    for note in ("", "The rematch"):
        first.games.add(replace(game, note=note))
    write = exporting.WRITERS[Export.JSON]
    data = written(lambda file: exporting.export(first.games.select(), write, file))
    assert [imported(data, Store(tmp_path / "second")) for _ in range(2)] == [True, False]
