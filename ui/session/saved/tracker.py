"""The draft in play. The command line may step it too, and the disk may fail under it."""

from collections.abc import Callable

from companion import InputError
from companion.coach.play.seat import caught_up
from companion.draft.log import Draft
from companion.history.store import Store
from companion.messages import msg
from companion.storage.drafts import StoredDraft, split
from ui.session.saved.autosave import Autosave


class Tracker:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self.set_aside: list[StoredDraft] = []
        self.start_afresh()

    def start_afresh(self) -> None:
        """Go by the store alone."""
        self._stored: StoredDraft | None = None
        """What the store last held as the draft in play."""
        self._never_saved = False
        self.draft: Draft | None = None
        self.refresh()

    def require(self) -> Draft:
        if self.draft is None:
            raise InputError(msg("no draft is being tracked"))
        return self.draft

    def refresh(self) -> bool:
        """Take up what another program did. True if it changed the draft in play."""
        drafts = self._autosave.read(self._autosave.store.drafts.all)
        if drafts is None or self._never_saved:
            return False
        stored, self.set_aside = split(drafts)
        changed = stored != self._stored
        if changed:
            self._stored, self.draft = stored, stored.draft if stored else None
        return changed

    def start(self, draft: Draft) -> None:
        self.draft, self._never_saved = draft, True
        self._autosave.write(self._save)
        self._note_saved()

    def step(self, change: Callable[[Draft], Draft]) -> None:
        """Take a step. It was meant for the turn on the screen, so is refused if that is over."""
        if self.refresh() or self.draft is None:
            raise overtaken()
        before, self.draft = self.draft, change(self.draft)
        if before.coaches and len(self.draft.events) > len(before.events):
            self.draft = before.in_one_step(caught_up(self.draft))
        try:
            self._autosave.write(self._save)
        finally:
            self._note_saved()

    def resume(self, stored: StoredDraft) -> None:
        with self._autosave.writing() as store:
            store.drafts.resume(stored.id)
        self._never_saved, self._stored = False, None
        self.refresh()

    def end(self) -> None:
        """Forget the draft in play."""
        if self._stored and not self._never_saved:
            with self._autosave.writing() as store:
                store.drafts.delete(self._stored.id)
        self.start_afresh()

    def _save(self, store: Store) -> None:
        if (draft := self.draft) and self._never_saved:
            store.drafts.start(draft)
        elif store.drafts.current() != self._stored:
            raise overtaken()
        elif draft:
            store.drafts.step(lambda _: draft)

    def _note_saved(self) -> None:
        if self._autosave.problem is None:
            self._never_saved = False
            self.refresh()


def overtaken() -> InputError:
    return InputError(
        msg("the game was just changed from the command line or another window, so look again")
    )
