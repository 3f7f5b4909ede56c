"""Has the draft follow a photo or a live view, and holds the question that one leaves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from companion import InputError
from companion.draft.log import Draft
from companion.messages import Message, msg, paragraph, sentence
from companion.watching.follow import follow, is_another_turn, news
from companion.watching.sighting import Question, Sighting, UnsureError
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.photo_data import PhotoResult
from ui.state.saved.autosave import Autosave
from ui.state.saved.settings import Settings
from ui.state.saved.tracker import Tracker
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


@dataclass(frozen=True, eq=False)
class Doubt:
    draft: Draft
    sighting: Sighting
    question: Question
    jpeg: bytes | None = field(default=None, repr=False)
    """None for a live view."""


class Following:
    def __init__(
        self,
        navigator: Navigator,
        autosave: Autosave,
        tracker: Tracker,
        chime: Callable[[], object],
    ) -> None:
        self._navigator, self._autosave, self._tracker = navigator, autosave, tracker
        self._chime = chime
        self._doubt: Doubt | None = None
        self._news: tuple[Draft, Message] | None = None

    @property
    def draft(self) -> Draft | None:
        return self._tracker.draft

    @property
    def settings(self) -> Settings:
        return self._autosave.settings

    @property
    def doubt(self) -> Doubt | None:
        """The open question. It lapses with the draft's next step."""
        return self._doubt if self._doubt and self._doubt.draft == self.draft else None

    @property
    def news(self) -> Message | None:
        """What the latest photo has added, until the draft's next step."""
        return self._news[1] if self._news and self._news[0] == self.draft else None

    def follow_photos(self, photos: Sequence[PhotoResult]) -> None:
        """Follow each in turn, as far as the first that leaves a question."""
        for photo in photos:
            try:
                self._follow(photo.sighting, photo.photo.jpeg)
            except InputError as error:
                why = paragraph(sentence(error.message), *photo.advice[:1])
                self._navigator.open_sheet(sheets.Ask(msg("The draft is unchanged"), why))
                return
            if self.doubt:
                self._navigator.push(pages.Unsure())
                return

    def follow_live(self, sighting: Sighting) -> None:
        before = self._tracker.require()
        self._follow(sighting, None)
        if self.settings.chime and is_another_turn(before, self._tracker.require()):
            self._chime()

    def answer(self, doubt: Doubt, answered: Sighting) -> None:
        self._follow(answered, doubt.jpeg)

    def suggest(self, doubt: Doubt, question: Question) -> None:
        """Change the answer on offer."""
        self._doubt = replace(doubt, question=question)

    def drop_doubt(self) -> None:
        self._doubt = None

    def toggle_rulings(self) -> None:
        self._autosave.remember(rulings=not self.settings.rulings)
        if not self.settings.rulings and not self._navigator.sheet:
            self._navigator.toast(msg("Rulings are off. The menu at the top turns them on again."))

    def toggle_chime(self) -> None:
        self._autosave.remember(chime=not self.settings.chime)
        if self.settings.chime:
            self._chime()

    def _follow(self, sighting: Sighting, jpeg: bytes | None) -> None:
        before, self._doubt = self._tracker.require(), None
        try:
            after = follow(before, sighting, live=jpeg is None)
        except UnsureError as unsure:
            self._doubt = Doubt(before, sighting, unsure.question, jpeg)
            return
        if after != before:
            self._tracker.step(lambda _: after)
        self._news = (after, paragraph(*news(before, after))) if jpeg else None


def editor_for(draft: Draft) -> TableEditor:
    """Make a table whose photos go to the tracker."""
    return TableEditor(Purpose.DRAFT, Table(draft.rules))
