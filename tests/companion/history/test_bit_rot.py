"""However a data file is flipped or cut, nothing false is shown without a warning."""

from random import Random

import pytest

from companion.history import corrections
from companion.history.store import Store
from companion.storage.failures import StorageError
from tests.companion.history.devices import backup_of, game_of, imported, shown
from tools.backstage import fill_history


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    fill_history(store := Store(tmp_path_factory.mktemp("sound")), 4)
    for day in (1, 2):
        store.games.add(game_of(day, Ann=45, Bob=52))
    store.games.change(5, lambda game: corrections.with_totals(game, [("Ann", 54)]))
    store.games.delete(6)
    store.people.rename("Bob", "Rob")
    return store


def flips(data, random):
    used = [at for at, byte in enumerate(data) if byte]
    for at in random.sample(used, 1000):
        yield data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :]


def cuts(data, random):
    return (data[:length] for length in random.sample(range(1, len(data)), 100))


@pytest.mark.parametrize("spoil", [flips, cuts])
def test_nothing_false_is_shown_without_a_warning(sound, spoil, tmp_path):
    truth, warned = shown(sound), 0
    for data in spoil(sound.database.path.read_bytes(), Random(29)):
        (store := Store(tmp_path)).database.path.write_bytes(data)
        try:
            seen, damaged = shown(store), store.games.damaged()
        except StorageError:
            warned += 1
            continue
        warned += bool(damaged or store.database.is_damaged)
        if not store.database.is_damaged:
            assert seen[0].items() <= truth[0].items()
            assert seen == truth or damaged
    assert warned >= 100


def test_a_spoiled_correction_hides_its_whole_game_until_any_backup_mends_it(tmp_path):
    store = Store(tmp_path)
    store.games.add(game_of(Ann=45, Bob=52))
    older = backup_of(store)
    store.games.change(1, lambda game: corrections.with_totals(game, [("Ann", 54)]))
    newer, path = backup_of(store), store.database.path
    path.write_bytes(path.read_bytes().replace(b'"total":54', b'"total":55'))
    store = Store(tmp_path)
    store.games.add(game_of(Cy=1))
    assert (store.games.damaged(), store.people.names()) == ([1], ["Cy"])
    for backup, total in ((older, 45), (newer, 54)):
        imported(backup, store)
        assert (store.games.damaged(), store.games.get(1).finishes[0].total) == ([], total)
