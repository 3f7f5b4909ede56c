"""Reads aloud what the page in view has to say, once the players have asked for that."""

from companion.messages import msg
from ui.session import Service, Session, View
from ui.view.controls import toggle
from ui.view.parts import Part


class Narrator(Service):
    _said: str | None = None

    def settle(self) -> None:
        session, words = self.session, None
        if session.settings.reads_aloud and (message := session.navigator.page.spoken(session)):
            words = str(session.wording.words(message))
        if (
            words
            and words != self._said
            and (voice := session.platform.voice)
            and _can_speak(session)
        ):
            voice.say(words, session.language.code)
        self._said = words


def reading_aloud(view: View) -> Part:
    """Its switch, on a device that has a voice for the app's language."""
    session, on = view.session, view.session.settings.reads_aloud

    def flip() -> None:
        session.autosave.remember(reads_aloud=not on)

    text = msg("The turn, the counting and the winner.")
    return _can_speak(session) and toggle("read-aloud", msg("Read aloud"), text, flip, on=on)


def _can_speak(session: Session) -> bool:
    voice = session.platform.voice
    return voice is not None and voice.speaks(session.language.code)
