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
    Building,
    Challenge,
    Colour,
    Entry,
    Holdings,
    Kingdom,
    Mark,
    Rules,
    Square,
    Terrain,
)
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.players import is_stand_in, name_key, tidy_name
from companion.storage import Store
from companion.storage.games import Extras
from companion.storage.incoming import Incoming
from companion.storage.merge import Merge
from tests.helpers import draft_of
from ui.shared.history_files import exporting, importing
from ui.shared.history_files.documents import game_document
from ui.shared.history_files.kinds import Export

texts = st.text(max_size=12).map(tidy_name)
names = (st.sampled_from(["Ann", "Bob", "=1+1", "'@x", "007", 'a,"b";c']) | texts).filter(
    lambda name: name and not any(is_stand_in(name.title(), each) for each in (None, *Colour))
)
faces = st.sampled_from([*Mark, *(Square(t, c, c // 2) for t in Terrain for c in range(3))])
kingdoms = st.lists(st.tuples(faces, faces), max_size=2).map(
    lambda rows: Kingdom(((Mark.CASTLE, Square(Terrain.WHEAT, 1)), *rows))
)
holdings = st.none() | st.builds(
    Holdings,
    coins=st.integers(0, 20),
    towers=st.integers(0, 2),
    buildings=st.lists(st.sampled_from(Building), max_size=2),
)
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
    queendomino=st.booleans(),
) | st.builds(
    Rules, giants=st.just(True), challenges=st.lists(st.sampled_from(Challenge), max_size=2)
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
                draw(holdings) if played.queendomino else None,
            )
            for name in people
        ]
        game = SavedGame.of(entries, played, when)
    extras = Extras(draw(st.none() | drafts), draw(st.none() | st.binary(min_size=1, max_size=4)))
    return replace(game, note=draw(texts)), extras


@st.composite
def histories(draw):
    """What is done to a store, step by step: games, twins of them, deletions and so on."""
    steps = []
    for game, extras in draw(st.lists(games(), max_size=4)):
        if len(game.finishes) > 1 and draw(st.booleans()):
            dynasty = Dynasty.of([finish.name for finish in game.finishes])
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
    assert list(importing.warnings(incoming)) == []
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
