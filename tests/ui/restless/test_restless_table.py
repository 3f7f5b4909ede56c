"""Players who tap anything, on two phones, held after each step against a plain model.

`./run test tests/ui/restless -n 0 -k holds --hypothesis-profile long` takes half an hour.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from companion.history.store import Store
from tests.ui.restless.camera import TABLES, Camera, Shot
from tests.ui.restless.referee import BONUSES, Referee, Step
from tools.drivers.driver import TreeDriver
from ui.pages.entry import Arrivals
from ui.pages.photos.reading import Progress
from ui.pages.scoring.scores import Scores
from ui.session.places import GamePage
from ui.session.shared import SharedState
from ui.view.grids import Painter
from ui.view.nodes import LongList, TextField

DECIDING = (
    "answer:",
    "face:",
    "look",
    "yes",
    "remove",
    "count",
    "player:",
    "add-to-game",
    "throw-away",
    "save-first",
)
TYPED = "Ann", "Bob", "Cy", "Green", "41"

picks = st.integers(0, 999)
turns = st.integers(0, 3)


def one_of(values, pick):
    return list(values)[pick % len(values)]


class RestlessTable(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.referee = Path(mkdtemp(dir=Path.home())), Referee()
        self.start()

    def start(self):
        self.shared = SharedState(Store(self.folder))
        self.cameras = {}
        for camera in (Camera(), Camera()):
            self.cameras[TreeDriver(self.folder, platform=camera.platform, shared=self.shared)] = (
                camera
            )
        self.device, _ = self.referee.devices = list(self.cameras)

    def teardown(self):
        for device in self.cameras:
            device.close()
        shutil.rmtree(self.folder)

    # What the players do.

    @initialize(table=picks)
    def play(self, table):
        self.photograph(Shot(tuple(one_of(TABLES, table).kingdoms)))

    @rule(taps=st.lists(picks, min_size=1, max_size=5))
    def tap_anything(self, taps):
        for pick in taps:
            device = self.device
            grids, lists = device.nodes(Painter), device.nodes(LongList)
            if grids and pick % 2:
                self.stroke(
                    (one_of(grids[0].rows, pick // 2), one_of(grids[0].columns, pick // 20))
                )
            elif lists and pick % 2:
                with self.step("item"):
                    device.tap_item(pick // 2 % lists[0].count)
            elif device.nodes(TextField) and pick % 2:
                device.write(one_of(TYPED, pick // 2))
                self.tap("ok")
            else:
                self.tap(one_of(device.buttons, pick))

    @rule(taps=st.lists(picks, min_size=1, max_size=4))
    def decide(self, taps):
        self.go("back-to-scores", unless=GamePage)
        for pick in taps:
            if ids := [id for id in self.device.buttons if id.startswith(DECIDING)]:
                self.tap(one_of(ids, pick))

    @rule(pick=picks)
    def change_a_rule(self, pick):
        self.go("back-to-scores", unless=Scores)
        ways = [[bonus] for bonus in BONUSES] + [
            ["rules", id, "close"] for id in ("size:5", "size:7", "edition:1")
        ]
        self.tap_if_there(*one_of(ways, pick))

    @rule(pick=picks, name=st.sampled_from(TYPED[:4]))
    def name_a_kingdom(self, pick, name):
        self.go("back-to-scores", unless=Scores)
        if ids := [id for id in self.device.buttons if id.startswith("whose:")]:
            self.tap(one_of(ids, pick), "someone-else")
            self.device.write(name)
            self.tap("ok")

    @rule()
    def save(self):
        self.go("back-to-scores", unless=Scores)
        self.tap_if_there("save", "save-anyway")

    @rule(pick=picks, name=st.sampled_from(TYPED[:4]))
    def set_up_the_next_game(self, pick, name):
        self.go("preferences")
        self.tap_if_there(one_of([*BONUSES, "name:blue", "name:pink", "plays:green"], pick))
        if self.device.nodes(TextField):
            self.device.write(name)
            self.tap("ok")

    @rule(table=picks, part=picks, turns=turns, blurred=st.booleans())
    def photograph_a_table(self, table, part, turns, blurred):
        self.take_some_of(one_of(TABLES, table).kingdoms, part, turns, blurred)

    @precondition(lambda self: self.referee.real_kingdoms)
    @rule(part=picks, turns=turns, blurred=st.booleans())
    def retake(self, part, turns, blurred):
        self.go("back-to-scores", unless=GamePage)
        self.take_some_of(self.referee.real_kingdoms[0].table.kingdoms, part, turns, blurred)

    @rule(table=picks)
    def give_up_on_a_photo(self, table):
        with self.step("photo", waits=False):
            Arrivals.of(self.device.session).photo(
                self.cameras[self.device].photo(Shot(tuple(one_of(TABLES, table).kingdoms)))
            )
        self.press_back()

    @rule()
    def press_back(self):
        with self.step("back"):
            self.device.press_back()

    @rule()
    def undo(self):
        self.tap_if_there("undo")

    @rule()
    def take_the_other_phone(self):
        self.device = next(device for device in self.cameras if device is not self.device)

    @rule(killed=st.booleans())
    def restart(self, killed):
        with self.step("restart"):
            for device in self.cameras:
                device.session.close()
            if not killed:
                self.shared.close()
            self.start()

    # How they do it.

    def tap(self, *ids):
        for id in ids:
            with self.step(id):
                self.device.tap(id)

    def tap_if_there(self, *ids):
        for id in ids:
            if id not in self.device.buttons:
                return
            self.tap(id)

    def stroke(self, cell):
        with self.step("grid"):
            self.device.stroke(cell)

    def go(self, id, unless=()):
        navigator = self.device.session.navigator
        if not isinstance(navigator.page, unless):
            while navigator.sheet or navigator.pages[1:]:
                self.press_back()
            self.tap_if_there(*(() if id in self.device.buttons else ("menu",)), id)

    def take_some_of(self, kingdoms, part, turns, blurred):
        one = one_of(kingdoms, part // 2)
        self.photograph(
            Shot((one,) if part % 2 else tuple(kingdoms), turns, one if blurred else None)
        )

    def photograph(self, shot):
        with self.step("photo"):
            Arrivals.of(self.device.session).photo(self.cameras[self.device].photo(shot))

    @contextmanager
    def step(self, id, waits=True):
        """Do one thing, and check. Then let any photo be read, and check again."""
        navigator = self.device.session.navigator
        note(f"  {id}, on {type(navigator.sheet or navigator.page).__name__}")
        step = Step(self.device, id)
        yield
        self.catch_up()
        self.referee.hear(step)
        if waits and isinstance(page := navigator.page, Progress) and id != "restart":
            shots = self.cameras[self.device].finish()
            self.catch_up()
            is_refused = "could not be used" in self.device.text
            self.referee.see(shots if page.editor is self.shared.editor and not is_refused else [])

    def catch_up(self):
        for device in (self.device, *self.cameras):
            device.catch_up()


def restless(**changes):
    quiet = settings(
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
        report_multiple_bugs=False,
        **changes,
    )
    run_state_machine_as_test(RestlessTable, settings=quiet)


def test_the_model_holds():
    restless()
