"""The choice of a language."""

from functools import partial

from companion.messages import msg
from ui.screens.context import View
from ui.shared.language import codes, own_name
from ui.state import sheets
from ui.state.actions.settings import SettingsActions
from ui.view.controls import menu_item
from ui.view.nodes import Button
from ui.view.text import icon

_AUTOMATIC = msg("The same as this device")


def language_item(view: View, settings: SettingsActions) -> Button:
    chosen = settings.current.language

    def ask() -> None:
        options = (
            sheets.Option(
                f"language:{code}",
                name,
                partial(settings.set_language, code),
                chosen=code == chosen,
            )
            for code, name in [(None, _AUTOMATIC), *((each, own_name(each)) for each in codes())]
        )
        view.navigator.open_sheet(sheets.Ask(msg("Language"), options=tuple(options)))

    text = own_name(chosen) if chosen and chosen in codes() else _AUTOMATIC
    return menu_item("language", msg("Language"), text, ask, icon("globe", 28))
