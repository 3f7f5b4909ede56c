"""Which function shows which page or sheet."""

from collections.abc import Callable
from typing import Any

from ui.app.widgets.boxes import Box
from ui.screens import dialogs
from ui.screens.draft import aids as draft_aids
from ui.screens.draft import placing, setup, tracking
from ui.screens.history import dynasty
from ui.screens.history import games as history
from ui.screens.photo import arrival, capture, doubts, files, phone
from ui.screens.photo import kingdom as editor
from ui.screens.results import fault
from ui.screens.results import holdings as belongings
from ui.screens.results import scores as results
from ui.screens.settings import challenges, preferences
from ui.screens.settings import easy_to_forget as reminders
from ui.state import pages
from ui.view.scaffolds import View

SCREENS: dict[type, Callable[[View, Any], Box]] = {
    pages.Viewfinder: capture.viewfinder,
    pages.Phone: phone.phone,
    pages.Samples: capture.samples,
    pages.Files: files.files,
    pages.Progress: arrival.reading,
    pages.Arrival: arrival.arrival,
    pages.Corners: arrival.corners,
    pages.Doubts: doubts.doubts,
    pages.EditKingdom: editor.kingdom_editor,
    pages.FacePicker: editor.face_picker,
    pages.Resizing: editor.resizing,
    pages.Results: results.results,
    pages.EditHoldings: belongings.coins_and_buildings,
    pages.EditTokens: belongings.figures,
    pages.Challenges: challenges.challenges,
    pages.Fault: fault.fault,
    pages.Placing: placing.placing,
    pages.Preferences: preferences.preferences,
    pages.RulesInForce: preferences.rules_in_force,
    pages.Reminders: reminders.reminders,
    pages.Setup: setup.setup,
    pages.FirstOrder: setup.first_order,
    pages.Tracking: tracking.tracking,
    pages.Numbering: draft_aids.numbering,
    pages.CatchingUp: draft_aids.catching_up,
    pages.Dominoes: draft_aids.dominoes,
    pages.History: history.history,
    pages.NewDynasty: dynasty.new_dynasty,
    pages.Ask: dialogs.ask,
    pages.Naming: dialogs.naming,
}
