"""The draft that the commands are about."""

from companion.draft.log import Draft
from companion.history.store import Store
from ui.cli.words import speak_of


def draft_in_play() -> Draft:
    """Fetch it, and go on in the words of its box."""
    draft = Store().drafts.require_current().draft
    speak_of(draft.rules.box)
    return draft
