"""The steps that the commands about kingdoms share."""

from collections.abc import Sequence

from companion import Result, Rules, judge
from companion.draft.log import Draft
from companion.messages import plural
from ui.cli.commands import score_extras
from ui.cli.inputs import FileError, LoadedInput, load_game
from ui.cli.output.picture_file import check_picture_path, save_picture
from ui.cli.status import Status, complain


def judge_inputs(
    inputs: Sequence[str],
    rules: Rules,
    picture: str | None,
    names: Sequence[str] = (),
    draft: Draft | None = None,
) -> tuple[list[LoadedInput], Result | None]:
    if picture is not None:
        check_picture_path(picture, inputs)
    sources = [score_extras.remembered(draft)] if draft and not inputs else load_game(inputs, rules)
    entries = [entry for source in sources for entry in source.entries]
    entries = score_extras.named(entries, names)
    entries = score_extras.with_last_player(entries, draft) if draft else entries
    result = judge(entries, rules) if entries else None
    if result and picture is not None:
        save_picture(picture, result, sources)
    return sources, result


def complain_of(sources: Sequence[LoadedInput]) -> Status:
    """Report the inputs that gave no kingdom. The highest status wins."""
    status = Status.DONE
    for source in sources:
        if not source.entries:
            complain(FileError(source.file, source.complaint).message)
            status = max(status, Status.BAD_INPUT if source.error else Status.FAULT)
    return status


def chosen_kingdom(position: int | None, count: int, file: str) -> int:
    """The index of the kingdom that --kingdom names, or of the only one."""
    if (position or 1) > count or (position is None and count > 1):
        cause = plural(
            "it holds only one kingdom",
            "it holds {count} kingdoms, so choose one with --kingdom 1 to {count}",
            count,
        )
        raise FileError(file, cause)
    return (position or 1) - 1
