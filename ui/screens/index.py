"""Which function shows which page or sheet, and what it is given from the session."""

from functools import partial

from companion.messages import msg
from ui.screens import dialogs, files, home, waiting
from ui.screens.coach import hint, review
from ui.screens.context import View
from ui.screens.draft import aids, numbering, placing, setup, tracking, unsure
from ui.screens.history import draft, dynasty, game, lists, player, totals, transfer
from ui.screens.photo import arrival, capture, doubts, kingdom, phone
from ui.screens.results import fault, holdings, scores, tokens, whose
from ui.screens.settings import challenges, how_to_play, preferences
from ui.state import pages, sheets
from ui.state.session import Session
from ui.view.nodes import Box


def page_tree(view: View, here: pages.Page, session: Session) -> Box:
    photos, settings, tracker = session.photos, session.settings, session.tracker
    history, drafting, exports = session.history, session.drafting, session.exports
    cache = history.cache
    match here:
        case pages.Home():
            return home.home(
                view, session.game, tracker.draft, cache.dynasty, photos, session.placing
            )

        case pages.TakePhoto() if session.live_reader:
            return capture.take_photo(view, here, session.live_reader, photos)
        case pages.ChoosePhoto() if session.file_browser:
            read = partial(photos.read_file, here.editor)
            return files.choose_file(view, here, session.file_browser, read)
        case pages.Phone() if session.phone.server:
            return phone.phone(view, session.phone.server, session.phone.stop)
        case pages.Samples():
            return capture.samples(view, here, photos)
        case pages.Progress():
            return waiting.waiting(view, msg("Reading"), *session.photo_import.progress)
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
                view, here, session.game, photos, exports, session.coach, cache.dynasty
            )
        case pages.EditHoldings():
            return holdings.edit_holdings(view, here)
        case pages.EditTokens():
            return tokens.edit_tokens(view, here)
        case pages.Fault():
            return fault.fault(view, here)

        case pages.Setup():
            return setup.setup(view, here, settings, drafting, tracker.set_aside, cache.dynasty)
        case pages.FirstOrder():
            return setup.first_order(view, here, settings.current, drafting)
        case pages.Tracking():
            return tracking.tracking(view, tracker.require(), _controls(session))
        case pages.Unsure() if doubt := session.following.doubt:
            return unsure.unsure(view, doubt, session.following)
        case pages.Numbering():
            return numbering.numbering(view, here, tracker.require(), session.numbering)
        case pages.CatchingUp():
            return aids.catching_up(view, here, tracker.require(), drafting)
        case pages.Dominoes():
            return aids.dominoes(view, tracker.require())
        case pages.Placing():
            return placing.placing(view, here, session.placing, photos)

        case pages.Hinted():
            return hint.hinted(view, here, session.placing)
        case pages.Reviewed():
            return review.reviewed(view, here)

        case pages.History():
            return lists.history(view, here, history, session.totals)
        case pages.Game() if saved := cache.game(here.game_id):
            return game.saved_game(view, here, saved, history, drafting, exports, session.coach)
        case pages.GameDraft():
            return draft.saved_draft(view, here, cache.extras(here.game_id).draft)
        case pages.EditTotals():
            return totals.edit_totals(view, here, session.totals)
        case pages.PlayerProfile() if cache.records(here.name):
            return player.player_page(view, here, history, cache)
        case pages.DynastyStandings() if cache.dynasty:
            return dynasty.standings(view, cache.dynasty, history, drafting)
        case pages.HistoryPage():  # Another program has just removed it, and the page will close.
            return waiting.waiting(view, msg("History"), 0, msg("Reading"))
        case pages.Transfer():
            return transfer.transfer(view, exports, session.imports, has_games=cache.count > 0)
        case pages.ChooseHistory() if session.file_browser:
            return files.choose_file(view, here, session.file_browser, session.imports.read_path)
        case pages.Working():
            doing = msg("{step} …", step=here.doing)
            return waiting.waiting(view, here.title, session.long_work.fraction, doing)

        case pages.Preferences():
            return preferences.preferences(view, here, settings)
        case pages.Challenges():
            return challenges.challenges(view, here, settings.current.rules)
        case pages.HowToPlay():
            return how_to_play.rules_in_short(view, settings.current.rules)
    raise LookupError(f"No screen shows {here!r}")


def sheet_tree(view: View, sheet: sheets.Sheet, session: Session) -> Box:
    match sheet:
        case sheets.Ask():
            return dialogs.ask(view, sheet)
        case sheets.Typing():
            return dialogs.typing(view, sheet, session.settings.current, session.history.cache)
        case sheets.Dating():
            return dialogs.dating(view, sheet)
        case sheets.Whose():
            return whose.whose(view, sheet)
        case sheets.TrackerMenu():
            return tracking.menu(view, session.tracker.require(), _controls(session))
        case sheets.PickHistory():
            return transfer.pick_history(view)
        case sheets.SendGame():
            return transfer.send_game(view, sheet, session.history.open_link)
        case sheets.PickPhoto():
            return capture.pick_photo(view, sheet)
        case sheets.HandOver():
            return dialogs.hand_over(view, sheet)
        case sheets.FacePicker():
            return kingdom.face_picker(view, sheet)
        case sheets.Resizing():
            return kingdom.resizing(view, sheet)
        case sheets.RulesInForce():
            return preferences.rules_in_force(view, sheet)
    raise LookupError(f"No screen shows {sheet!r}")


def _controls(session: Session) -> tracking.Controls:
    return tracking.Controls(
        session.drafting,
        session.numbering,
        session.following,
        session.hands_free,
        session.placing,
        session.game,
        session.photos,
    )
