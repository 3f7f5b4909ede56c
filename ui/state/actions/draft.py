"""What the buttons around the tracker do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from companion import Colour, InputError, Rules
from companion.draft.log import Draft
from companion.draft.schedule import schedule_for, usual_side
from companion.messages import listed
from companion.rules import LARGE
from companion.storage.drafts import StoredDraft
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.saved.settings import Settings
from ui.state.session import Session


def can_be_large(settings: Settings) -> bool:
    """Whether these players have the choice of building 7×7, and dominoes enough."""
    if usual_side(len(settings.players), settings.rules) == LARGE:
        return False
    try:
        schedule_for(len(settings.players), replace(settings.rules, size=LARGE))
    except InputError:
        return False
    return True


def rules_for(settings: Settings, *, large: bool) -> Rules:
    usual = usual_side(len(settings.players), settings.rules)
    return replace(settings.rules, size=LARGE if large and can_be_large(settings) else usual)


def remember_rules(session: Session, rules: Rules) -> None:
    session.autosave.remember(rules=rules)


def toggle_player(session: Session, colour: Colour) -> None:
    playing = set(session.autosave.settings.playing) ^ {colour}
    session.autosave.remember(playing=tuple(each for each in Colour if each in playing))


def draw_king(session: Session, page: pages.FirstOrder, colour: Colour) -> None:
    """The last king out of the hand needs no tap."""
    playing, drawn = session.autosave.settings.players, (*page.drawn, colour)
    kings = Counter(playing * schedule_for(len(playing), page.rules).kings_each)
    if (left := kings - Counter(drawn)).total() > 1:
        session.navigator.choose(drawn=drawn)
    else:
        start(session, (*drawn, *left), page.rules)


def start(
    session: Session, drawn: Sequence[Colour], rules: Rules, shuffle: Random | None = None
) -> None:
    """Players who are not among those drawn come after them."""
    settings, earlier = session.autosave.settings, session.tracker.draft
    colours = [*drawn, *(colour for colour in settings.players if colour not in drawn)]
    session.tracker.start(Draft.start(list(map(settings.player, colours)), rules, shuffle=shuffle))
    session.navigator.return_to(pages.Tracking())
    if earlier and not earlier.position.finished:
        players = listed(earlier.names)
        session.navigator.toast(f"The draft of {players} is set aside, under “Track a draft”.")


def start_at_random(session: Session, rules: Rules) -> None:
    start(session, (), rules, Random())


def resume(session: Session, stored: StoredDraft) -> None:
    session.tracker.resume(stored)
    session.navigator.return_to(pages.Tracking())


def toggle_number(session: Session, page: pages.Numbering, label: str) -> None:
    """The last number of a line enters it. A number tapped again is taken back."""
    position = session.tracker.require().position
    copies = sum(domino.label == label for domino in position.deck)
    if page.labels.count(label) >= copies:
        session.navigator.choose(labels=tuple(other for other in page.labels if other != label))
        return
    position.unused_domino(label, beside=[position.unused_domino(each) for each in page.labels])
    if len(labels := (*page.labels, label)) < position.schedule.drawn:
        session.navigator.choose(labels=labels)
    else:
        session.tracker.step(lambda draft: draft.number(labels))
        session.navigator.back()


def give_remaining_numbers(session: Session, page: pages.Numbering) -> None:
    """For when the removed dominoes are back in the box already."""
    session.tracker.step(lambda draft: draft.number(page.labels))
    session.navigator.back()


def catch_up(session: Session, page: pages.CatchingUp) -> None:
    session.tracker.step(lambda draft: draft.catch_up(page.round, page.order))
    session.navigator.back()


def score(session: Session) -> None:
    session.game.begin(partial(errands.take_photo, session), session.tracker.require())


def end(session: Session) -> None:
    def forget() -> None:
        session.tracker.end()
        session.navigator.return_to(pages.Home())

    option = pages.Option("End it for good", forget, "trash", destructive=True)
    text = "Its picks will be forgotten. To come back to it later, just go back instead."
    session.navigator.open_sheet(pages.Ask("End this draft?", text, (option,)))
