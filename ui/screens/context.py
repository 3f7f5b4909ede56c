"""What every screen gets."""

from dataclasses import dataclass

from companion.messages import msg, paragraph, sentence
from ui.shared import theme
from ui.state.navigator import Navigator
from ui.view.boxes import notice
from ui.view.nodes import Box
from ui.view.scaffolds import Viewport

NOT_SAVING = msg("Nothing is being saved, but the app still works.")


@dataclass(frozen=True)
class View(Viewport):
    """A viewport, with the means to go elsewhere."""

    navigator: Navigator
    storage_problem: str | None


def storage_warning(view: View) -> Box | None:
    if not view.storage_problem:
        return None
    return notice(
        "warning", paragraph(NOT_SAVING, sentence(view.storage_problem)), colour=theme.FAULT
    )
