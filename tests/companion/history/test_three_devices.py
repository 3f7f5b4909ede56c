"""Three devices with clocks that disagree change their histories at random, and end up equal."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from companion import InputError
from companion.history import corrections
from companion.history.bin import empty_bin
from companion.history.dynasty import Dynasty
from companion.history.files import parcel
from companion.history.game import now
from companion.history.store import Store
from tests.companion.history.devices import exchange, game_of, imported, send, shown

NAMES = "Ann", "Bob", "Cy", "Di"
DAY = 86_400

devices = st.integers(0, 2)
picks = st.integers(0, 20)
names = st.sampled_from(NAMES)


class Family(RuleBasedStateMachine):
    @initialize(errors=st.tuples(*[st.sampled_from([0, 5, -DAY, 400 * DAY, -9000 * DAY])] * 3))
    def begin(self, errors):
        self.folder, ticks = TemporaryDirectory(), count(int(now().timestamp()))
        self.stores = [
            Store(Path(self.folder.name, str(at)), clock=lambda error=error: next(ticks) + error)
            for at, error in enumerate(errors)
        ]
        self.marks = count(100)
        self.written = set()
        """The identity of a game and a total that only one of its versions has."""
        self.erased = set()
        for device in range(3):
            self.save(device, ["Ann", "Bob"])

    def game(self, device, pick):
        games = self.stores[device].games.all()
        return games[pick % len(games)] if games else None

    @rule(device=devices, players=st.lists(names, min_size=2, max_size=3, unique=True))
    def save(self, device, players):
        games, mark = self.stores[device].games, next(self.marks)
        game = game_of(**dict.fromkeys(players, 7) | {players[0]: mark})
        self.written.add((games.get(games.add(replace(game, played_at=now()))).identity, mark))

    @rule(device=devices, pick=picks)
    def correct(self, device, pick):
        if game := self.game(device, pick):
            total = game.finishes[0].name, next(self.marks)
            self.stores[device].games.change(game.id, lambda g: corrections.with_totals(g, [total]))
            self.written.add((game.identity, total[1]))

    @rule(device=devices, pick=picks)
    def delete(self, device, pick):
        if game := self.game(device, pick):
            self.stores[device].games.delete(game.id)

    @rule(device=devices, pick=picks, version=picks)
    def go_back(self, device, pick, version):
        games = self.stores[device].games
        if numbers := [*games.in_the_bin(), *games.select().ids]:
            past = games.past(number := numbers[pick % len(numbers)])
            games.restore(number, past[version % len(past)].id)

    @rule(device=devices)
    def empty_the_bin(self, device):
        games = self.stores[device].games
        past = (each for number in games.in_the_bin() for each in games.past(number))
        self.erased |= {each.game.identity for each in past if each.game}
        empty_bin(self.stores[device])
        assert games.in_the_bin() == []

    @rule(device=devices, old=names, new=names)
    def rename(self, device, old, new):
        store = self.stores[device]
        with suppress(InputError):
            store.people.rename(old, new)
            assert old == new or old not in store.people.names()

    @rule(device=devices, players=st.lists(names, min_size=2, max_size=2, unique=True))
    def start_a_dynasty(self, device, players):
        self.stores[device].dynasties.start(Dynasty.of(players))

    @rule(device=devices, pick=picks)
    def leave_out_or_count(self, device, pick):
        dynasties = self.stores[device].dynasties
        if game := self.game(device, pick):
            with suppress(InputError):
                (dynasties.leave_out if dynasties.counting(game) else dynasties.admit)(game)

    @rule(device=devices)
    def undo(self, device):
        if self.stores[device].changes.latest():
            self.stores[device].changes.undo()

    @rule(source=devices, to=devices)
    def send_a_backup(self, source, to):
        send(self.stores[source], self.stores[to])

    @rule(source=devices, to=devices, pick=picks)
    def send_a_game(self, source, to, pick):
        if game := self.game(source, pick):
            imported(parcel.write(self.stores[source], [game]), self.stores[to])

    @rule(source=devices, to=devices)
    def import_and_think_better_of_it(self, source, to):
        before = shown(store := self.stores[to])
        if send(self.stores[source], store).adds_anything:
            store.changes.undo()
        assert shown(store) == before

    def teardown(self):
        if not hasattr(self, "stores"):
            return
        with self.folder:
            exchange(*self.stores)
            first, *others = map(shown, self.stores)
            assert others == [first, first]
            for games in (store.games for store in self.stores):
                numbers = [*games.select().ids, *games.in_the_bin()]
                found = {
                    (each.game.identity, finish.total)
                    for number in numbers
                    for each in games.past(number)
                    for finish in (each.game.finishes if each.game else ())
                }
                assert {each for each in self.written if each[0] not in self.erased} <= found


TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=settings.default.max_examples // 2, stateful_step_count=25
)
