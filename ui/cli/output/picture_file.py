"""`--picture`: checks the path first, and writes the file whole or not at all."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from companion import Result
from companion.errors import system_cause
from companion.messages import msg
from ui.cli import words
from ui.cli.inputs import FileError, LoadedInput
from ui.shared.files import written_whole

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}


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
    except OSError as error:
        raise _unwritable(out, error) from None


def save_picture(out: str, result: Result, sources: Sequence[LoadedInput]) -> None:
    # Late, since they import OpenCV.
    from ui.shared.picture import pillow
    from ui.shared.picture.result import Lettering, Panel, draw_result

    standings = iter(result.standings)
    panels: list[Panel] = []
    for source in sources:
        own = list(islice(standings, len(source.entries)))
        if source.photo and own:
            panels.append(Panel(own, source.photo.sharper, source.readings))
        else:
            panels += [Panel([standing]) for standing in own]
    picture = pillow.paint(
        draw_result(result, panels, Lettering(words.language, pillow.text_width))
    )
    kind = _FORMATS[Path(out).suffix.lower()]
    try:
        with written_whole(Path(out)) as file:
            picture.save(file, kind, quality=88)
    except OSError as error:
        raise _unwritable(out, error) from None


def _unwritable(out: str, error: OSError) -> FileError:
    return FileError(out, msg("the picture cannot be written: {cause}", cause=system_cause(error)))
