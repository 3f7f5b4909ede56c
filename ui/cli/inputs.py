"""Turns the inputs on a command line into a game: photos, text files and standard input.

`vision` is imported late, since text needs no OpenCV.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from companion import Entry, Game, InputError, Rules, parse_entries
from companion.boxes.records import Expansion
from companion.coroutines import at_once
from companion.draft.watching.sighting import SeenLine, Sighting
from companion.errors import system_cause
from companion.messages import Message, about, msg, paragraph
from companion.notation.encoding import MAX_TEXT_BYTES, NotTextError
from ui.cli.boxes import taught_boxes
from ui.cli.progress import progress
from ui.cli.status import Status, complain
from ui.shared.files import PHOTO_SUFFIXES, SPREADSHEET_SUFFIXES

if TYPE_CHECKING:
    from vision import DraftLine, Flaw, Photo, Reader, Reading
    from vision.teaching.proposal import Proposal

STANDARD_INPUT = "-"


class FileError(InputError):
    """An error whose message starts with the name of a file."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(about(msg("standard input") if file == STANDARD_INPUT else file, cause))


@dataclass(frozen=True)
class LoadedInput:
    """One input, and the kingdoms in it."""

    file: str
    entries: Sequence[Entry] = ()
    """Those that were typed."""
    readings: Sequence[Reading] = ()
    photo: Photo | None = None
    error: str | None = None
    flaws: Sequence[Flaw] = ()
    lines: Sequence[DraftLine] = ()

    @property
    def is_empty(self) -> bool:
        return not self.entries and not self.readings

    @property
    def advice(self) -> list[Message]:
        """What is wrong with a photo, and what to do about it."""
        return [flaw.value for flaw in self.flaws]

    @property
    def complaint(self) -> str:
        """Why it gave no kingdom."""
        if self.lines:
            return paragraph(msg("no kingdom found, only the draft line."), *self.advice)
        if self.advice:
            return paragraph(msg("no kingdom found."), *self.advice)
        return self.error or msg(
            "no kingdom found; try again from above, with all of it in the frame,"
            " or teach new pictures with `box learn`"
        )


@dataclass(frozen=True)
class LoadedGame:
    """A game, and the inputs that it was made of."""

    game: Game
    sources: Sequence[LoadedInput] = ()

    def reading_of(self, seat_id: int) -> tuple[LoadedInput, Reading] | None:
        """Where a kingdom's best look came from. None for one that was typed."""
        if not (photo := self.game.seat(seat_id).seen.photo):
            return None
        source, reading = map(int, photo.split())
        return self.sources[source], self.sources[source].readings[reading]


def complain_of(sources: Sequence[LoadedInput]) -> Status:
    """Report the inputs that gave no kingdom. The highest status wins."""
    status = Status.DONE
    for source in (source for source in sources if source.is_empty):
        complain(FileError(source.file, source.complaint).message)
        status = max(status, Status.BAD_INPUT if source.error else Status.FAULT)
    return status


def load_game(files: Sequence[str], game: Game) -> LoadedGame:
    """Add all inputs to a game. The first bad one raises."""
    if files.count(STANDARD_INPUT) > 1:
        raise InputError(msg("Standard input (-) can be read only once"))
    sources: list[LoadedInput] = []
    for file in _with_progress(files):
        try:
            source = _load(file, game.rules)
            looks = (
                replace(reading.look(in_play=bool(source.lines)), photo=f"{len(sources)} {at}")
                for at, reading in enumerate(source.readings)
            )
            game = game.with_photo(looks).with_entries(source.entries)
        except InputError as error:
            raise FileError(file, error.message) from None
        sources.append(source)
    return LoadedGame(game, sources)


def scan_photos(files: Sequence[str], rules: Rules) -> list[LoadedInput]:
    """Read each photo by itself. A bad one keeps its error and does not stop the others."""
    from vision import load_photo

    def load(file: str) -> Photo:
        with opened(file) as stream:
            return load_photo(_photo_bytes(b"", stream))

    sources = []
    with ThreadPoolExecutor(max_workers=1) as loader:
        upcoming = loader.submit(load, files[0])
        _reader()
        for following, file in enumerate(_with_progress(files), start=1):
            # The next photo is decoded on one core while this one is read on the other.
            loading = upcoming
            if following < len(files):
                upcoming = loader.submit(load, files[following])
            try:
                sources.append(replace(_read_photo(file, loading.result(), rules), photo=None))
            except InputError as error:
                sources.append(LoadedInput(file, error=error.message))
    return sources


def sight(file: str, rules: Rules) -> Sighting:
    """Read a photo for the tracker."""
    from vision.sightings import sighting_of

    try:
        with opened(file) as stream:
            photo = _load_beside_reader(b"", stream)
    except InputError as error:
        raise FileError(file, error.message) from None
    return sighting_of(_reader().study(photo, rules, boxes=taught_boxes()), rules)


def propose_box(files: Sequence[str], expansion: Expansion) -> Proposal:
    """Read the photos of a box that is laid out to be taught."""
    from vision.pipeline import Pipeline

    pipeline, photos = Pipeline(), []
    for file in _with_progress(files):
        try:
            with opened(file) as stream:
                photos.append(at_once(pipeline.lay_out(_load_beside_reader(b"", stream))))
        except InputError as error:
            raise FileError(file, error.message) from None
    return at_once(pipeline.propose(photos, expansion))


def lines_in(sources: Sequence[LoadedInput], rules: Rules) -> list[SeenLine]:
    """The draft lines of the last photo that shows any."""
    if not (lines := next((source.lines for source in reversed(sources) if source.lines), ())):
        return []
    from vision.sightings import seen_line

    return [seen_line(line, rules) for line in lines]


def _load(file: str, rules: Rules) -> LoadedInput:
    with opened(file) as stream:
        start = stream.read(MAX_TEXT_BYTES + 1)
        if not start:
            raise InputError(msg("the file is empty"))
        if Path(file).suffix.lower() in SPREADSHEET_SUFFIXES:
            raise InputError(msg("a spreadsheet cannot be read as it is, so save it as CSV first"))
        if _has_photo_suffix(file):
            return _read_photo(file, _load_beside_reader(start, stream), rules)
        with suppress(NotTextError):
            return LoadedInput(file, parse_entries(start))
        return _read_photo(file, _load_unlabelled_photo(start, stream), rules)


def _load_unlabelled_photo(start: bytes, rest: BinaryIO) -> Photo:
    """Load an input that is no text, and whose name does not say what it is."""
    from vision.backends.pillow_files import NotAnImageError

    try:
        return _load_beside_reader(start, rest)
    except NotAnImageError:
        if len(start) > MAX_TEXT_BYTES:
            cause = msg(
                "this is no photo, and as text it is over the limit of {megabytes} MB",
                megabytes=MAX_TEXT_BYTES // 10**6,
            )
            raise InputError(cause) from None
        raise InputError(msg("this is neither a photo nor plain text")) from None


def _photo_bytes(start: bytes, rest: BinaryIO) -> bytes:
    from vision.photo import MAX_BYTES

    return start + rest.read(MAX_BYTES + 1)


def _load_beside_reader(start: bytes, rest: BinaryIO) -> Photo:
    """Decode the photo on one core while the networks load on the other."""
    from vision import load_photo

    with ThreadPoolExecutor(max_workers=1) as loader:
        loading = loader.submit(load_photo, _photo_bytes(start, rest))
        _reader()
        return loading.result()


def _read_photo(file: str, photo: Photo, rules: Rules) -> LoadedInput:
    study = _reader().study(photo, rules, boxes=taught_boxes())
    return LoadedInput(file, (), study.readings, photo, flaws=study.flaws, lines=study.lines)


@cache
def _reader() -> Reader:
    from vision import Reader

    return Reader()


@contextmanager
def opened(file: str) -> Iterator[BinaryIO]:
    try:
        if file == STANDARD_INPUT:
            if sys.stdin is None:
                raise InputError(msg("it is closed"))
            yield sys.stdin.buffer
        elif Path(file).is_dir():
            raise InputError(msg("this is a folder, so name the files in it instead"))
        else:
            with Path(file).open("rb") as stream:
                yield stream
    except FileNotFoundError:
        raise InputError(msg("there is no such file")) from None
    except OSError as error:
        raise InputError(
            msg("the file cannot be read: {cause}", cause=system_cause(error))
        ) from None


def _has_photo_suffix(file: str) -> bool:
    return Path(file).suffix.lower() in PHOTO_SUFFIXES


def _with_progress(files: Sequence[str]) -> Iterator[str]:
    with progress(msg("Reading photos"), shown=sum(map(_has_photo_suffix, files)) > 1) as report:
        for done, file in enumerate(files, start=1):
            yield file
            report(done / len(files))
