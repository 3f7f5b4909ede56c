"""Real tables, and a device whose reader knows what each photo of them shows."""

from dataclasses import dataclass
from functools import cached_property

from companion import Colour, Look, parse_entries
from companion.coroutines import at_once
from companion.notation.faces import parse_face
from tests.helpers import FIXTURES, HARD
from tests.ui.restless.model import cells_of, turned
from ui.platform.jobs import QueuedJob
from ui.session.photo_data import FileInput, LoadedPhoto, PhotoResult
from ui.session.ports import Platform


@dataclass(frozen=True)
class Table:
    text: str
    size: int

    @cached_property
    def kingdoms(self):
        entries, colours = (
            parse_entries(self.text),
            (Colour.BLUE, Colour.PINK, Colour.GREEN, Colour.YELLOW),
        )
        return [
            Built(self, colour, cells_of(str(entry.kingdom).splitlines()))
            for entry, colour in zip(entries, colours, strict=False)
        ]


@dataclass(frozen=True, eq=False)
class Built:
    table: Table
    colour: Colour
    grid: dict

    def blurred(self, turns=0):
        """What it looks like with its best square missing a crown, and which cell that is."""
        best = max(
            (cell for cell in self.grid if self.grid[cell][1:]), key=lambda cell: self.grid[cell][1]
        )
        terrain, crowns = self.grid[best]
        (cell,) = (
            at for at, is_it in turned({c: c == best for c in self.grid}, turns).items() if is_it
        )
        return turned({**self.grid, best: f"{terrain}{int(crowns) - 1}"}, turns), cell


# A bonus decides the first, an illegal domino the second, and the edition the last.
TABLES = [
    Table(path.read_text(encoding="utf-8"), size)
    for path, size in (
        (FIXTURES / "table.txt", 5),
        (FIXTURES / "four-players.txt", 5),
        (FIXTURES / "mighty-duel.txt", 7),
        (HARD / "edition-tie.txt", 5),
    )
]


@dataclass(frozen=True)
class Shot:
    kingdoms: tuple[Built, ...]
    turns: int = 0
    blurred: Built | None = None

    def look_at(self, kingdom):
        grid, doubts = turned(kingdom.grid, self.turns), {}
        if kingdom is self.blurred:
            seen, cell = kingdom.blurred(self.turns)
            grid, doubts = seen, {cell: (parse_face(grid[cell]),)}
        return Look({cell: parse_face(face) for cell, face in grid.items()}, kingdom.colour, doubts)


class Camera:
    """The `Images` and `Jobs` of one device. Slow work waits until `finish` is called."""

    def __init__(self):
        self._shots, self._waiting, self._read = {}, [], []
        self.platform = Platform(jobs=self._queue, images=lambda: self)

    def photo(self, shot):
        self._shots[name := f"{len(self._shots)}.jpg"] = shot
        return FileInput.of(name, bytes)

    def finish(self):
        """Do the work that was not cancelled, and tell which shots were read."""
        while self._waiting:
            job, work, done = self._waiting.pop(0)
            at_once(job.run(work, done))
        read, self._read = self._read, []
        return read

    async def read(self, photo, _rules, _begin):
        shot = self._shots.get(photo.name, Shot(tuple(TABLES[0].kingdoms)))  # Or it is a sample.
        self._read.append(shot)
        return PhotoResult(LoadedPhoto(None, b""), tuple(map(shot.look_at, shot.kingdoms)), {})

    def submit(self, work, done):
        self._waiting.append((job := QueuedJob(self._post), work, done))
        return job

    def prepare(self, work):
        work()

    def close(self):
        self._waiting.clear()

    def _queue(self, post):
        self._post = post
        return self
