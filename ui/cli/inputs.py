"""Turns the inputs on a command line into entries: photos, text files and standard input."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from companion import Entry, InputError, Rules, parse_entries
from companion.entry import check_kingdom_count
from companion.notation.encoding import MAX_TEXT_BYTES, looks_like_text
from ui.shared.files import PHOTO_SUFFIXES

if TYPE_CHECKING:
    from vision import DraftLine, Photo, Reader, Reading

STANDARD_INPUT = "-"

_SPREADSHEET_SUFFIXES = {".numbers", ".ods", ".xls", ".xlsx"}
_FIRST_BYTES = 1024


@dataclass(frozen=True)
class LoadedInput:
    """One input, and the kingdoms in it."""

    file: str
    entries: Sequence[Entry] = ()
    readings: Sequence[Reading] = ()
    """For a photo, one for each entry."""
    photo: Photo | None = None
    error: str | None = None
    advice: Sequence[str] = ()
    """What is wrong with a photo, and what to do about it."""
    lines: Sequence[DraftLine] = ()

    @property
    def complaint(self) -> str:
        """Why it gave no kingdom."""
        if self.lines:
            return " ".join(["no kingdom found, only the draft line.", *self.advice])
        if self.advice:
            return f"no kingdom found. {' '.join(self.advice)}"
        return self.error or "no kingdom found; try again from above, with all of it in the frame"


def load_game(files: Sequence[str], rules: Rules) -> list[LoadedInput]:
    """All inputs of one game; the first bad one raises."""
    if files.count(STANDARD_INPUT) > 1:
        raise InputError("Standard input (-) can be read only once")
    sources: list[LoadedInput] = []
    for file in _with_progress(files):
        try:
            sources.append(_load(file, rules))
            check_kingdom_count(sum(len(source.entries) for source in sources))
        except InputError as error:
            raise InputError(about(file, str(error))) from None
    return sources


def scan_photos(files: Sequence[str], rules: Rules) -> list[LoadedInput]:
    """Each photo by itself; a bad one keeps its error and does not stop the others."""
    from concurrent.futures import ThreadPoolExecutor

    from vision import load_photo

    def load(file: str) -> Photo:
        with _opened(file) as stream:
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
                sources.append(LoadedInput(file, error=str(error)))
    return sources


def readings_of(sources: Sequence[LoadedInput]) -> list[Reading | None]:
    """One for each entry, in order; None for a typed kingdom."""
    return [reading for s in sources for _, reading in zip_longest(s.entries, s.readings)]


def about(file: str, message: str) -> str:
    return f"{'standard input' if file == STANDARD_INPUT else file}: {message}"


def _load(file: str, rules: Rules) -> LoadedInput:
    with _opened(file) as stream:
        start = stream.read(_FIRST_BYTES)
        if not start:
            raise InputError("the file is empty")
        if Path(file).suffix.lower() in _SPREADSHEET_SUFFIXES:
            raise InputError("a spreadsheet cannot be read as it is, so save it as CSV first")
        if _has_photo_suffix(file):
            return _read_photo(file, _load_beside_reader(start, stream), rules)
        if looks_like_text(start):
            return LoadedInput(file, parse_entries(start + stream.read(MAX_TEXT_BYTES)))
        from vision.image_files import NotAnImageError

        try:
            return _read_photo(file, _load_beside_reader(start, stream), rules)
        except NotAnImageError:
            raise InputError("this is neither a photo nor plain text") from None


def _photo_bytes(start: bytes, rest: BinaryIO) -> bytes:
    from vision.photo import MAX_BYTES

    return start + rest.read(MAX_BYTES + 1)


def _load_beside_reader(start: bytes, rest: BinaryIO) -> Photo:
    """Decode the photo on one core while the networks load on the other."""
    from concurrent.futures import ThreadPoolExecutor

    from vision import load_photo

    with ThreadPoolExecutor(max_workers=1) as loader:
        loading = loader.submit(load_photo, _photo_bytes(start, rest))
        _reader()
        return loading.result()


def _read_photo(file: str, photo: Photo, rules: Rules) -> LoadedInput:
    study = _reader().study(photo, rules)
    entries = [Entry(r.kingdom, sure=r.sure, colour=r.colour) for r in study.readings]
    advice = [flaw.value for flaw in study.flaws]
    return LoadedInput(file, entries, study.readings, photo, advice=advice, lines=study.lines)


@cache
def _reader() -> Reader:
    from vision import Reader

    return Reader()


@contextmanager
def _opened(file: str) -> Iterator[BinaryIO]:
    try:
        if file == STANDARD_INPUT:
            if sys.stdin is None:
                raise InputError("it is closed")
            yield sys.stdin.buffer
        elif Path(file).is_dir():
            raise InputError("this is a folder, so name the files in it instead")
        else:
            with Path(file).open("rb") as stream:
                yield stream
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}") from None


def _has_photo_suffix(file: str) -> bool:
    return Path(file).suffix.lower() in PHOTO_SUFFIXES


def _with_progress(files: Sequence[str]) -> Iterator[str]:
    if sum(map(_has_photo_suffix, files)) < 2 or not sys.stderr.isatty():
        yield from files
        return
    from rich.console import Console
    from rich.progress import track

    yield from track(files, "Reading photos", console=Console(stderr=True), transient=True)
