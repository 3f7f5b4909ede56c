"""What every screen gets."""

from dataclasses import dataclass
from functools import partial

from companion.messages import msg, paragraph, sentence
from ui.shared import theme
from ui.state import sheets
from ui.state.navigator import Navigator
from ui.view.boxes import notice
from ui.view.controls import Style, button
from ui.view.nodes import Action, Box
from ui.view.scaffolds import Viewport

NOT_SAVING = msg("Nothing is being saved, but the app still works.")


@dataclass(frozen=True)
class View(Viewport):
    """A viewport, with the means to go elsewhere."""

    navigator: Navigator
    storage_problem: str | None
    rescue: Action | None
    """Mends that problem, if it is damage."""


def storage_warning(view: View, *, brief: bool = False) -> Box | None:
    if not view.storage_problem:
        return None
    if not view.rescue:
        words = NOT_SAVING if brief else paragraph(NOT_SAVING, sentence(view.storage_problem))
        return notice("warning", words, colour=theme.FAULT)
    effect = msg(
        "All that can be read goes into a new file, and saving works again. The damaged file is"
        " kept."
    )
    option = sheets.Option("rescue-now", msg("Rescue it"), view.rescue, "check")
    ask = partial(
        view.navigator.open_sheet, sheets.Ask(msg("Rescue the saved data?"), effect, (option,))
    )
    words = paragraph(msg("The saved data is damaged."), None if brief else NOT_SAVING)
    rescue = button("rescue", msg("Rescue it"), ask, style=Style.PRIMARY)
    return notice("warning", words, rescue, colour=theme.FAULT)
