"""Keeps the games safe: a backup on request, one that is made unasked, and the reminder."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import BinaryIO

from companion.history.files import exporting
from companion.history.store import Store
from companion.messages import msg, paragraph, sentence
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, Saved, saving, show_saved
from ui.session import Ask, DraftPage, GamePage, Option, Service, Session, View
from ui.session.ports import Destination, Failure, Installing, Job, Vault
from ui.view.controls import Style, button
from ui.view.parts import Part, notice, row

_GAMES_BETWEEN_REMINDERS = 5
_NOT_PROMISED = msg("This browser may clear your games. A backup keeps them safe.")
_INSTALL_OR_BACK_UP = msg("This browser may clear your games. Install the app, or make a backup.")
_PHONES_GET_LOST = msg("Your games are on this device only. A backup keeps them safe.")
_INSTALLING_BY_HAND = paragraph(
    msg("The installed app starts empty, so make a backup first."),
    msg("Then tap Share in Safari, and Add to Home Screen."),
    msg("Open the app from there while you are online, and import the backup under History."),
)


def back_up(session: Session) -> None:
    """Make a backup. If saving has failed, it also gets the open game and the draft from memory."""
    session.check_owns_history()
    add_unsaved = _unsaved(session) if session.autosave.problem else None

    async def write(file: BinaryIO, job: Job) -> None:
        steps = exporting.back_up(store_for_a_job(session), file, add_unsaved)
        await LongWork.of(session).go_through(steps, job)

    def done(saved: Saved) -> None:
        note = partial(_remind_after, session, session.history.count)
        if isinstance(saved, str):
            note()
        show_saved(session, saved if isinstance(saved, str) else replace(saved, taken=note))

    work = saving(session, Destination.DOWNLOADS, "kingdomino-backup", ".sqlite", write)
    LongWork.of(session).start(msg("Making a backup"), work, done, NOT_SAVED)


def backup_reminder(view: View) -> Part:
    """Lead to a backup or to installing the app, wherever the games could vanish."""
    session, storage = view.session, view.session.platform.browser_storage
    count, installing = session.history.count, storage.installing if storage else Installing.NONE
    since = count - session.settings.backed_up
    if session.platform.vault and (failure := AutoBackup.of(session).failure):
        words = paragraph(msg("The automatic backup failed."), sentence(failure))
    elif storage and not storage.is_promised and since > 0:
        words = _NOT_PROMISED if installing is Installing.NONE else _INSTALL_OR_BACK_UP
    elif storage and since >= _GAMES_BETWEEN_REMINDERS:
        words, installing = _PHONES_GET_LOST, Installing.NONE
    else:
        return None
    is_promised = bool(storage and storage.is_promised)
    put_off = view.action(
        _remind_after, count + (0 if is_promised else _GAMES_BETWEEN_REMINDERS - 1)
    )
    install = button("install", msg("Install the app"), view.action(_install), "phone")
    answers = row(
        storage is not None and button("not-now", msg("Not now"), put_off),
        button("back-up", msg("Back up"), view.action(back_up), style=Style.PRIMARY),
        align="fill",
    )
    return notice("save", words, installing is not Installing.NONE and install, answers)


def store_for_a_job(session: Session) -> Store:
    """One that reads outside the app's transactions."""
    return Store(session.autosave.store.folder)


class AutoBackup(Service):
    """For a device that has a `Vault`: makes a backup whenever the saved games have changed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._jobs = session.platform.jobs(session.post)  # So that no photo waits for it.
        self._seen: tuple[int, object] = 0, None
        self.failure: str | None = None

    def after_step(self) -> None:
        session, vault = self.session, self.session.platform.vault
        count, stamp = session.history.count, session.shared.stamp
        is_playing = isinstance(session.navigator.page, DraftPage | GamePage)
        # During play every tap is saved, and is not to cost a look at the whole history.
        if vault and (count != self._seen[0] or (stamp != self._seen[1] and not is_playing)):
            self._seen = count, stamp
            self._jobs.submit(partial(self._keep, vault), self._done)

    def close(self) -> None:
        self._jobs.close()

    async def _keep(self, vault: Vault, _job: Job) -> None:
        store = store_for_a_job(self.session)
        # The bin may be emptied meanwhile. A count that is then too low is mended by the next job.
        erased = store.games.erased_count()
        if not (store.games.count() or store.games.in_the_bin() or erased):
            return
        if not vault.holds(mark := store.games.digest(), erased):
            with vault.add(mark, erased) as file:
                list(exporting.back_up(store, file))
        vault.prune(erased)

    def _done(self, outcome: Failure | None) -> None:
        if (failure := outcome.message if outcome else None) != self.failure:
            self.failure = failure
            self.session.settle()


def _unsaved(session: Session) -> Callable[[Store], None]:
    settings, game, draft = session.settings, session.open_game.game, session.tracker.draft

    def add_to(store: Store) -> None:
        session.autosave.save_to(store, settings, game)
        stored = store.drafts.current()
        if draft and stored and stored.draft.is_same_game(draft):
            store.drafts.step(lambda _: draft)
        elif draft:
            store.drafts.start(draft)

    return add_to


def _remind_after(session: Session, games: int) -> None:
    if session.platform.browser_storage:
        session.autosave.remember(backed_up=games)


def _install(session: Session) -> None:
    if (storage := session.platform.browser_storage) and storage.installing is Installing.OFFERED:
        storage.install()
    else:
        option = Option("back-up-first", msg("Back up"), partial(back_up, session), "save")
        session.navigator.open(Ask(msg("Install the app"), _INSTALLING_BY_HAND, (option,)))
