"""Tries out what the app needs from a device, and notes what came of each trial."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from time import monotonic

from companion import Game, Rules
from companion.history.store import Store
from companion.messages import joined, msg, paragraph, sentence
from ui.pages.photos.live_reader import LiveReader
from ui.pages.photos.samples import SAMPLES
from ui.pages.photos.ways_in import FEED_WORDS, take_photo
from ui.session import GameEditor, Purpose, Service, Session
from ui.session.photo_data import FileInput, PhotoResult
from ui.session.ports import Failure, Feed, Job
from ui.view.files import BrowserFacts

_SAMPLE, _ITS_TOTALS = SAMPLES[0], [29, 42, 43, 43]


class Trial(Enum):
    READER = msg("Reading a photo")
    CAMERA = msg("The camera")
    STORAGE = msg("Saving games")
    SHARING = msg("Sharing a file")
    WAKE_LOCK = msg("Keeping the screen on")


class Verdict(Enum):
    WORKS = msg("Works.")
    FAILS = msg("Does not work.")
    MISSING = msg("This device does not offer it.")
    UNDER_WAY = msg("Trying …")
    UNTRIED = msg("Not tried yet.")


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    seconds: float | None = None
    remark: str | None = None

    @property
    def words(self) -> str:
        took = None
        if self.seconds is not None:
            took = msg("It took {milliseconds} ms.", milliseconds=round(self.seconds * 1000))
        return paragraph(self.verdict.value, took, self.remark)


class DeviceTrials(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.description = ""
        self._found = dict.fromkeys(Trial, Finding(Verdict.UNTRIED))
        self._job: Job | None = None
        self._started_at = 0.0

    @property
    def findings(self) -> dict[Trial, Finding]:
        return self._found | {Trial.STORAGE: self._storage()}

    @property
    def report(self) -> str:
        """The findings in English, which is the language of bug reports."""
        lines = (f"{trial.value}: {found.words}" for trial, found in self.findings.items())
        return str(joined("\n", [self.description, *lines]))

    @property
    def awaits_camera(self) -> bool:
        return self._found[Trial.CAMERA].verdict is Verdict.UNDER_WAY

    def start(self, browser: BrowserFacts | None) -> None:
        """Begin all trials that need no further tap."""
        platform = self.session.platform
        self.description = browser.description if browser else platform.describe()
        can_share = platform.files or not browser or browser.can_share
        self._started_at, self._found = (
            monotonic(),
            {
                Trial.READER: Finding(Verdict.UNDER_WAY),
                Trial.CAMERA: Finding(Verdict.UNDER_WAY if platform.webcam else Verdict.UNTRIED),
                Trial.STORAGE: self._try_storage(),
                Trial.SHARING: Finding(Verdict.UNTRIED if can_share else Verdict.MISSING),
                Trial.WAKE_LOCK: _wake_lock_of(browser) if browser else self._try_wake_lock(),
            },
        )
        self.close()
        self._job = self.session.jobs.submit(self._read_sample, self._note_reading)

    def try_camera(self) -> None:
        """Have a photo taken with the system's camera, which only a person can work."""

        def note(photos: Sequence[PhotoResult]) -> None:
            self.session.navigator.back()
            self._found[Trial.CAMERA] = Finding(Verdict.FAILS)
            for width, height in (each.photo.photo.full_size for each in photos):
                self._found[Trial.CAMERA] = Finding(Verdict.WORKS, remark=f"{width}×{height}")

        editor = GameEditor(Purpose.SAMPLE, Game())
        editor.forward = note
        take_photo(self.session, editor)

    def note_sharing(self, has_worked: bool, remark: str | None = None) -> None:
        verdict = Verdict.WORKS if has_worked else Verdict.FAILS
        self._found[Trial.SHARING] = Finding(verdict, remark=remark)

    def after_step(self) -> None:
        if not self.awaits_camera or not (camera := LiveReader.of(self.session)).is_open:
            return
        if (feed := camera.status.feed) is Feed.LIVE:
            name = next(iter(camera.status.names[camera.status.chosen :]), None)
            self._found[Trial.CAMERA] = Finding(Verdict.WORKS, self._since_start, name)
        elif feed not in (Feed.STARTING, Feed.ASKING):
            self._found[Trial.CAMERA] = Finding(Verdict.FAILS, remark=FEED_WORDS[feed])

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _since_start(self) -> float:
        return monotonic() - self._started_at

    async def _read_sample(self, _job: Job) -> Finding:
        started, photo = monotonic(), FileInput.of(_SAMPLE.title, _SAMPLE.photo)
        read = await self.session.platform.images().read(photo, Rules())
        seconds, game = monotonic() - started, Game().with_photo(read.looks)
        totals = sorted(each.score.total for each in game.ranked.standings) if game.entries else []
        if totals == _ITS_TOTALS:
            return Finding(Verdict.WORKS, seconds)
        return Finding(Verdict.FAILS, seconds, msg("The sample was misread."))

    def _note_reading(self, outcome: Finding | Failure) -> None:
        if isinstance(outcome, Failure):
            outcome = Finding(Verdict.FAILS, remark=sentence(outcome.message))
        self._found[Trial.READER] = outcome

    def _try_storage(self) -> Finding:
        def save(store: Store) -> None:
            autosave.save_to(store)  # A save that works must leave nothing unsaved.
            store.database.touch()

        started, autosave = monotonic(), self.session.autosave
        autosave.write(save)
        return Finding(Verdict.WORKS, monotonic() - started)

    def _storage(self) -> Finding:
        """The trial's finding, with what a browser has done with the save since."""
        found, autosave = self._found[Trial.STORAGE], self.session.autosave
        if problem := autosave.problem or autosave.device_problem:
            return Finding(Verdict.FAILS, remark=sentence(problem))
        if found.seconds is None or not (storage := self.session.platform.browser_storage):
            return found
        promise = None if storage.is_promised else msg("The browser does not promise to keep them.")
        return Finding(Verdict.WORKS, found.seconds + storage.save_seconds, promise)

    def _try_wake_lock(self) -> Finding:
        if not (keep_awake := self.session.platform.keep_awake):
            return Finding(Verdict.MISSING)
        started = monotonic()
        keep_awake(True)  # The end of this step sets it back.
        return Finding(Verdict.WORKS, monotonic() - started)


def _wake_lock_of(browser: BrowserFacts) -> Finding:
    if browser.wake_lock == "granted":
        return Finding(Verdict.WORKS, browser.wake_lock_seconds)
    if browser.wake_lock == "missing":
        return Finding(Verdict.MISSING)
    return Finding(Verdict.FAILS, remark=browser.wake_lock)
