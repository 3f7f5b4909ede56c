"""Which function shows which page or sheet, and what it is given from the session."""

from ui.screens import dialogs, home
from ui.screens.context import View
from ui.screens.draft import aids, placing, setup, tracking
from ui.screens.history import dynasty, games
from ui.screens.photo import arrival, capture, doubts, files, kingdom, phone
from ui.screens.results import fault, holdings, scores
from ui.screens.settings import challenges, easy_to_forget, preferences
from ui.state import pages
from ui.state.session import Session
from ui.view.nodes import Box


def page_tree(view: View, here: pages.Page, session: Session) -> Box:
    photos, settings, tracker = session.photos, session.settings, session.tracker
    match here:
        case pages.Home():
            return home.home(view, session.game, tracker.draft, photos)

        case pages.TakePhoto() if session.live_reader:
            return capture.take_photo(view, here, session.live_reader, photos)
        case pages.ChoosePhoto() if session.file_browser:
            return files.choose_photo(view, here, session.file_browser, photos)
        case pages.Phone() if session.phone.server:
            return phone.phone(view, session.phone.server, session.phone.stop)
        case pages.Samples():
            return capture.samples(view, here, photos)
        case pages.Progress():
            return arrival.progress(view, session.photo_import)
        case pages.Arrival():
            return arrival.arrival(view, here, session.photo_import, photos)
        case pages.Corners():
            return arrival.corners(view, here, session.photo_import)
        case pages.Doubts():
            return doubts.doubts(view, here)
        case pages.EditKingdom():
            return kingdom.edit_kingdom(view, here)

        case pages.Results():
            return scores.results(
                view, here, session.game, photos, session.history, session.exports
            )
        case pages.EditHoldings():
            return holdings.edit_holdings(view, here)
        case pages.EditTokens():
            return holdings.edit_tokens(view, here)
        case pages.Fault():
            return fault.fault(view, here)

        case pages.Setup():
            return setup.setup(view, here, settings, session.drafting, tracker.set_aside)
        case pages.FirstOrder():
            return setup.first_order(view, here, settings.current, session.drafting)
        case pages.Tracking():
            return tracking.tracking(
                view, tracker.require(), session.drafting, session.game, photos
            )
        case pages.Numbering():
            return aids.numbering(view, here, tracker.require(), session.drafting)
        case pages.CatchingUp():
            return aids.catching_up(view, here, tracker.require(), session.drafting)
        case pages.Dominoes():
            return aids.dominoes(view, tracker.require())
        case pages.Placing():
            return placing.placing(view, here, photos)

        case pages.History():
            return games.history(view, here, session.saved_games, session.history, session.exports)
        case pages.NewDynasty():
            return dynasty.new_dynasty(view, session.saved_games.dynasty, settings, session.history)

        case pages.Preferences():
            return preferences.preferences(view, settings)
        case pages.Challenges():
            return challenges.challenges(view, here, settings.current.rules)
        case pages.EasyToForget():
            return easy_to_forget.easy_to_forget(view)
    raise LookupError(f"No screen shows {here!r}")


def sheet_tree(view: View, sheet: pages.Sheet, session: Session) -> Box:
    match sheet:
        case pages.Ask():
            return dialogs.ask(view, sheet)
        case pages.Naming():
            return dialogs.naming(view, sheet, session.settings.current, session.saved_games)
        case pages.PickPhoto():
            return capture.pick_photo(view, sheet)
        case pages.HandOver():
            return dialogs.hand_over(view, sheet)
        case pages.FacePicker():
            return kingdom.face_picker(view, sheet)
        case pages.Resizing():
            return kingdom.resizing(view, sheet)
        case pages.RulesInForce():
            return preferences.rules_in_force(view, sheet)
    raise LookupError(f"No screen shows {sheet!r}")
