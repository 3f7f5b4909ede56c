"""What the app needs from the device that it runs on. `ui.platform` supplies it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Coroutine, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol, TypeAlias, TypeVar

from companion import Result, Rules
from companion.boxes.records import Expansion
from companion.history.standings import Standings
from companion.taught import TaughtBox
from ui.session.photo_data import (
    FileInput,
    LiveReading,
    LoadedPhoto,
    PhotoPoint,
    PhotoResult,
    ReadingStep,
)
from ui.shared.language import Language

if TYPE_CHECKING:
    from ui.session.shared import SharedState
    from vision.geometry import RgbImage
    from vision.sightings import Watch
    from vision.teaching.pieces import LaidOut
    from vision.teaching.proposal import Proposal

Value = TypeVar("Value")

Post: TypeAlias = Callable[[Callable[[], object]], object]
"""Has the thread that owns the app's state make a call. Any thread may use it."""


@dataclass(frozen=True)
class Failure:
    """The outcome of a job that was refused, or that broke."""

    message: str
    may_pass: bool = False
    """Whether it was the device that failed, so that another try may work."""


class Job(Protocol):
    def cancel(self) -> None: ...

    def check(self) -> None:
        """End the work here if it was cancelled. The work calls this between its steps."""

    async def pause(self) -> None:
        """Let taps and screens through, where the work shares their thread."""

    def report(self, call: Callable[[], object]) -> None:
        """Post a call, which is dropped if the job is cancelled first."""


Work: TypeAlias = Callable[[Job], Coroutine[Any, Any, Value]]
"""Slow work. It may await `Images`, a `FileInput` and `Job.pause`, and nothing else."""


class Jobs(Protocol):
    """A queue of slow work, done one job at a time without holding up the screen."""

    def submit(self, work: Work[Value], done: Callable[[Value | Failure], object]) -> Job:
        """Queue some work. Its outcome is posted to `done`, unless it is cancelled first."""

    def prepare(self, work: Callable[[], object]) -> None:
        """Queue work that nobody waits for."""

    def close(self) -> None: ...


class Images(Protocol):
    """All that is done to pixels. It is slow, so only jobs call it."""

    async def read(
        self,
        photo: FileInput,
        rules: Rules,
        boxes: Sequence[TaughtBox] = (),
        begin: Callable[[ReadingStep], None] = ...,
    ) -> PhotoResult: ...

    async def read_marked(
        self,
        photo: LoadedPhoto,
        corners: Sequence[PhotoPoint],
        shape: tuple[int, int],
        rules: Rules,
        boxes: Sequence[TaughtBox],
    ) -> PhotoResult:
        """Read one kingdom, of so many rows and columns, between corners that a person marked."""

    async def read_live(
        self, frame: RgbImage, rules: Rules, boxes: Sequence[TaughtBox] = (), *, lines: bool
    ) -> LiveReading:
        """Advise on a photo of the kingdoms, or of the draft's `lines`."""

    async def lay_out(self, photo: FileInput) -> LaidOut:
        """Find the dominoes in a photo that is to teach a box."""

    async def propose(
        self, photos: Sequence[LaidOut], expansion: Expansion
    ) -> tuple[Proposal, list[bytes]]:
        """Work out which domino each of those is. Also give a JPEG of each."""

    def watch(self) -> Watch:
        """Make a reader for one run of a camera's frames."""

    async def to_jpeg(self, frame: RgbImage) -> bytes: ...

    async def thumbnail(self, photo: FileInput) -> bytes: ...

    async def draw(self, result: Result, language: Language) -> bytes:
        """A PNG of the kingdoms and their points."""

    async def draw_standings(self, standings: Standings, language: Language) -> bytes:
        """A PNG of the table."""


class Feed(Enum):
    STARTING = auto()
    ASKING = auto()
    """The system may be asking the user for permission."""
    LIVE = auto()
    MISSING = auto()
    FORBIDDEN = auto()
    LOST = auto()


@dataclass(frozen=True)
class WebcamStatus:
    feed: Feed
    names: tuple[str, ...] = ()
    """Of all the webcams."""
    chosen: int = 0


class Webcam(Protocol):
    """A camera whose live picture the app shows itself."""

    @property
    def frame(self) -> RgbImage | None:
        """The latest picture."""

    def open(
        self,
        preferred: int,
        report: Callable[[WebcamStatus], object],
        on_frame: Callable[[], object] = ...,
    ) -> None:
        """Start the first that works, from the preferred one on. It calls back on any thread."""

    def close(self, *, wait: bool = False) -> None: ...


class PhotoApps(Protocol):
    """The system's own camera and photo picker. It may kill this app while either is open."""

    def listen(self, returned: Callable[[str | None], object]) -> None:
        """Have `returned` called, on any thread, when one closes. It gets any URI picked."""

    def new_photo(self) -> str:
        """Make an empty photo for the camera to fill, and return its URI."""

    def open_camera(self, uri: str) -> None: ...

    def open_picker(self, *, photos: bool) -> None:
        """Have a photo chosen, or else any file."""

    def open(self, uri: str) -> BinaryIO: ...

    def delete(self, uri: str) -> None: ...


class Destination(Enum):
    PICTURES = auto()
    DOWNLOADS = auto()


class Files(Protocol):
    def create(
        self, destination: Destination, stem: str, suffix: str
    ) -> AbstractContextManager[tuple[BinaryIO, str]]:
        """Open a new file where the user will look for it, and say where. Jobs call this.

        If the writing is broken off, no file is left.
        """


class Vault(Protocol):
    """Keeps a backup by itself, in a place that outlasts the app. Jobs call it."""

    def holds(self, mark: str, erased: int) -> bool:
        """Tell whether the latest backup was added with this mark and this count."""

    def add(self, mark: str, erased: int) -> AbstractContextManager[BinaryIO]:
        """Open a new backup of a history from which so many games are erased."""

    def prune(self, erased: int) -> None:
        """Remove the oldest backups, and all that may hold one of the erased games."""


class Installing(Enum):
    """How a browser lets the app be installed."""

    NONE = auto()
    OFFERED = auto()
    BY_HAND = auto()
    """From Safari's menu. The installed app has storage of its own, which starts empty."""


class BrowserStorage(Protocol):
    """Storage that may be cleared unasked."""

    is_promised: bool
    """Whether the browser has promised not to do so."""
    installing: Installing
    save_seconds: float
    """How long the latest save took."""

    def install(self) -> None:
        """Have the browser make its offer."""


@dataclass(frozen=True)
class FolderItem:
    path: Path
    is_folder: bool
    modified: datetime
    size: int


@dataclass(frozen=True)
class Shortcut:
    id: str
    name: str
    folder: Path


class Folders(Protocol):
    """The user's folders, for a device with no photo picker of its own."""

    def shortcuts(self) -> list[Shortcut]: ...

    def first(self, remembered: str | None) -> Path:
        """The folder to start in."""

    def listing(self, folder: Path, suffixes: Collection[str]) -> list[FolderItem]:
        """Files of these kinds, newest first, then folders by name."""

    def open(self, file: Path) -> BinaryIO: ...


class Voice(Protocol):
    """Reads aloud, without a network."""

    def speaks(self, language: str) -> bool: ...

    def say(self, words: str, language: str) -> None:
        """Begin at once, in place of whatever is being said, and do not wait."""


class PhoneServer(Protocol):
    url: str

    def qr_code(self) -> bytes:
        """A PNG of the URL."""

    def stop(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Platform:
    """One device. What it lacks is None, and the app does not offer it."""

    jobs: Callable[[Post], Jobs]
    """Makes a queue."""
    images: Callable[[], Images]
    """Called by jobs, since the first call loads the reader."""
    files: Files | None = None
    """Without it, the renderer shares and downloads files."""
    share: Callable[[str], object] | None = None
    """Opens the share sheet for a file, given where `files` said that it is."""
    folders: Folders | None = None
    webcam: Webcam | None = None
    photo_apps: PhotoApps | None = None
    """Without it, `folders` and `webcam`, the renderer opens a picker and a camera of its own."""
    serve: Callable[[SharedState, Post], PhoneServer] | None = None
    """Lets phones join the shared state."""
    open_link: Callable[[str], object] | None = None
    """Without it, the renderer opens links."""
    browser_storage: BrowserStorage | None = None
    vault: Vault | None = None
    is_guest: bool = False
    """Whether it is a phone that has joined a computer, whose history is not its own."""
    languages: tuple[str, ...] = ()
    """The tags of those that its user reads, most wanted first."""
    forced_language: str | None = None
    """One that overrules the settings, until another is chosen there."""
    keep_awake: Callable[[bool], object] | None = None
    copy_text: Callable[[str], object] | None = None
    """Without it, the renderer copies."""
    describe: Callable[[], str] = str
    """Gives the app's version and the system, for a bug report. A browser tells them itself."""
    chime: Callable[[], object] = lambda: None
    voice: Voice | None = None
    is_dark: Callable[[], bool] = lambda: False
    """Tells whether the system is in dark mode. A browser tells that itself."""
