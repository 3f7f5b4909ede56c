"""The files that commands write, whole or not at all: a picture, a backup or a photo."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from companion import Result
from companion.errors import system_cause
from companion.history.standings import Standings
from companion.history.store import Store
from companion.messages import msg
from ui.cli import words
from ui.cli.inputs import FileError, LoadedGame
from ui.shared.files import written_whole

if TYPE_CHECKING:
    from ui.shared.picture.shapes import Drawing

_WOULD_BE_LOST = msg("this file holds something that would be lost, so choose another name")


@contextmanager
def new_file(name: str, may_replace: Callable[[Path], bool]) -> Iterator[BinaryIO]:
    """Open a file, or standard output for "-". One that has contents goes only if it may."""
    if name == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(name)
    try:
        if path.is_dir():
            raise FileError(name, msg("this is a folder, so add a name for the file"))
        if path.resolve() == Store().database.path.resolve():
            raise FileError(name, msg("this is the saved data itself, so choose another name"))
        if path.exists() and not path.is_file():
            raise FileError(name, msg("this is no ordinary file, so choose another name"))
        if path.exists() and path.stat().st_size and not may_replace(path):
            raise FileError(name, _WOULD_BE_LOST)
        with written_whole(path) as unfinished, unfinished.open("wb") as file:
            yield file
    except OSError as error:
        raise _unwritable(name, error) from None


_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}

_SIGNATURE = b"Drawn by the Kingdomino companion"


def check_picture_path(out: str, inputs: Sequence[str]) -> None:
    path = Path(out)
    if path.suffix.lower() not in _FORMATS:
        raise FileError(out, msg("the picture's name must end in .png, .jpg or .webp"))
    try:
        if not path.parent.is_dir():
            raise FileError(out, msg("there is no such folder to put the picture in"))
        if path.exists() and any(Path(file).exists() and path.samefile(file) for file in inputs):
            raise FileError(
                out, msg("the picture would overwrite an input, so choose another name")
            )
        if _is_a_photo(path):
            raise FileError(out, _WOULD_BE_LOST)
    except OSError as error:
        raise _unwritable(out, error) from None


def _is_a_photo(path: Path) -> bool:
    """Tell whether a file is a JPEG that this app did not draw."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(1000)
    return start.startswith(b"\xff\xd8") and _SIGNATURE not in start


def save_picture(out: str, result: Result, loaded: LoadedGame | None = None) -> None:
    # Late, since they import OpenCV.
    from ui.shared.picture import pillow
    from ui.shared.picture.result import Lettering, Panel, draw_result

    panels: dict[object, Panel] = {}
    for standing in result.standings:
        found = loaded.reading_of(standing.seat) if loaded else None
        if found and (photo := found[0].photo):
            before = panels.get(photo, Panel([], photo.sharper))
            panels[photo] = Panel(
                [*before.standings, standing], before.photo, [*before.readings, found[1]]
            )
        else:
            panels[standing.seat] = Panel([standing])
    _save(
        out,
        draw_result(result, list(panels.values()), Lettering(words.language, pillow.text_width)),
    )


def save_standings(out: str, standings: Standings) -> None:
    from ui.shared.picture import pillow
    from ui.shared.picture.result import Lettering
    from ui.shared.picture.standings import draw_standings

    _save(out, draw_standings(standings, Lettering(words.language, pillow.text_width)))


def _save(out: str, drawing: "Drawing") -> None:
    from ui.shared.picture import pillow

    picture = pillow.paint(drawing)
    kind = _FORMATS[Path(out).suffix.lower()]
    with new_file(out, lambda path: not _is_a_photo(path)) as file:
        picture.save(file, kind, quality=88, comment=_SIGNATURE)


def _unwritable(out: str, error: OSError) -> FileError:
    return FileError(out, msg("the file cannot be written: {cause}", cause=system_cause(error)))
