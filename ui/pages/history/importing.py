"""Bringing in a backup or an export: choosing it, showing what it adds, and adding that."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion import Game, InputError
from companion.errors import system_cause
from companion.history.files import importing
from companion.history.files.ambiguity import AmbiguousError, Answers
from companion.history.files.incoming import Incoming
from companion.history.files.merge import Merge
from companion.history.files.sheets.refusal import WORKING_LAYOUT, SheetError
from companion.history.rematch import rematch_of
from companion.messages import all_of, msg, sentence
from companion.storage.codec import NONSENSE
from ui.pages.common.backups import store_for_a_job
from ui.pages.common.file_browser import FileBrowser, choose_file
from ui.pages.common.long_work import LongWork, Working
from ui.pages.history.preview import ImportPreview
from ui.pages.photos.system_photos import SystemPhotos
from ui.pages.scoring.open_game import take_over_game
from ui.session import Ask, Option, Page, Service, Session, Sheet, View
from ui.session.photo_data import FileInput, Snapshot
from ui.session.ports import Job
from ui.session.saved.codec import decode_table
from ui.shared import theme
from ui.shared.files import TAKEN_FOR_HISTORY
from ui.view.controls import Style, button
from ui.view.files import Wanted, pick_button
from ui.view.nodes import Action, Group, Text
from ui.view.parts import column, hint, row
from ui.view.scaffolds import sheet

WHAT_IMPORTS = msg(
    "A backup, games that were sent to you, your own score sheet or a file from BG Stats."
)
_READING = msg("Reading the file")
_NOT_IMPORTED = msg("Nothing was imported")


class ChooseHistory(Page):
    passing = True
    folder: Path

    def show(self, view: View) -> Group:
        def read(file: Path) -> None:
            HistoryImport.of(view.session).read(FileBrowser.of(view.session).file(file))

        none = msg("No backups here. You can also drop one on the window.")
        return choose_file(view, self.folder, TAKEN_FOR_HISTORY, none, read)


class PickHistory(Sheet):
    """Waits while a browser's own picker is open, for a backup or an export."""

    def show(self, view: View) -> Group:
        look = button("pick", msg("Choose a file"), view.back, "folder", Style.PRIMARY, large=True)
        return sheet(view, msg("Import"), hint(WHAT_IMPORTS), pick_button(look, Wanted.HISTORY))


class SheetRefused(Sheet):
    """Says why a score sheet could not be read, and shows a layout that works."""

    cause: str

    def show(self, view: View) -> Group:
        def line(cells: Sequence[str], *, bold: bool) -> Group:
            date, *rest = (Text(cell, size=13, bold=bold, centred=True) for cell in cells)
            return row(date.share(2), *rest, gap=2)

        lines = (line(cells, bold=not at) for at, cells in enumerate(WORKING_LAYOUT))
        return sheet(
            view,
            _NOT_IMPORTED,
            Text(self.cause),
            hint(msg("A sheet like this one works:")),
            column(*lines, gap=4, pad=8).filled(theme.PAGE, radius=8),
            button("ok", msg("OK"), view.back, style=Style.PRIMARY),
        )


class HistoryImport(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._navigator, self._work = session.navigator, LongWork.of(session)
        self._being_read: list[FileInput] = []

    def choose(self) -> None:
        if self.session.platform.photo_apps:
            SystemPhotos.of(self.session).pick_file(self.read)
        elif folders := self.session.platform.folders:
            downloads = (str(each.folder) for each in folders.shortcuts() if each.id == "downloads")
            self._navigator.open(ChooseHistory(folders.first(next(downloads, str(Path.home())))))
        else:
            self._navigator.open(PickHistory())

    def read(self, file: FileInput) -> None:
        """Read a file, together with any that were dropped with it, and offer what they bring."""
        self.session.check_owns_history()
        if not (isinstance(page := self._navigator.page, Working) and page.doing is _READING):
            self._being_read.clear()
        self._being_read.append(file)
        self._read_all(tuple(self._being_read), ({},) * len(self._being_read))

    def _read_all(self, files: Sequence[FileInput], answers: Sequence[Answers]) -> None:
        """`answers` has what the user has said about each file."""

        async def work(job: Job) -> Action:
            sources = []
            for at, file in enumerate(files):
                try:
                    sources.append(await self._incoming(file, answers[at], job))
                except AmbiguousError as error:
                    return partial(self._ask, error, files, answers, at)
                except (InputError, OSError) as error:
                    return partial(self._refuse, file, error)
            merge = Merge(store_for_a_job(self.session), sources)
            await self._work.go_through((0.6 + 0.4 * each for each in merge.plan()), job)
            return partial(self._offer, merge)

        self._work.start(_READING, work, lambda outcome: outcome(), _NOT_IMPORTED)

    async def _incoming(self, file: FileInput, answers: Answers, job: Job) -> Incoming:
        with await file.open() as stream:
            steps = importing.read(file.name, stream, incoming := Incoming(), answers)
            await self._work.go_through((0.6 * each for each in steps), job)
        return incoming

    def _ask(
        self,
        question: AmbiguousError,
        files: Sequence[FileInput],
        answers: Sequence[Answers],
        at: int,
    ) -> None:
        def read_with(key: str) -> None:
            answered = {**answers[at], question.topic: key}
            self._read_all(files, [*answers[:at], answered, *answers[at + 1 :]])

        options = (
            Option(f"answer:{key}", words, partial(read_with, key), chosen=False)
            for key, words in question.answers.items()
        )
        self._navigator.open(Ask(files[at].name, sentence(question.message), tuple(options)))

    def _refuse(self, file: FileInput, error: InputError | OSError) -> None:
        cause = error.message if isinstance(error, InputError) else system_cause(error)
        words = sentence(msg("“{file}”: {cause}", file=file.name, cause=cause))
        self._navigator.open(
            SheetRefused(words) if isinstance(error, SheetError) else Ask(_NOT_IMPORTED, words)
        )

    def _offer(self, merge: Merge) -> None:
        self._being_read.clear()
        self._navigator.return_from(ChooseHistory)
        options, remarks, table = [], [], _open_game_in(merge)
        has_another_game = table is not None and table[0] != self.session.open_game.game
        if merge.adds_anything:
            add = partial(
                self._add, merge, partial(self._show_history, leaves_a_game=has_another_game)
            )
            options.append(Option("add-them", msg("Import it"), add, "check"))
            if self.session.autosave.is_damaged:
                remarks.append(msg("The saved data here is damaged, and is rescued first."))
        if table and has_another_game:
            names = all_of(map(table[0].title, table[0].entries))
            remarks.append(
                msg("The file also has a game that is still open, with {names}.", names=names)
            )
            go_on = partial(self._add, merge, partial(take_over_game, self.session, *table))
            label = (
                msg("Import it, and go on with that game")
                if options
                else msg("Go on with that game")
            )
            options.append(Option("open-its-game", label, go_on, "crown"))
        self._navigator.open(ImportPreview(merge, tuple(options), tuple(remarks)))

    def _add(self, merge: Merge, then: Action) -> None:
        async def work(job: Job) -> Merge:
            return merge.apply(partial(self._work.report, job))

        def done(applied: Merge) -> None:
            self.session.autosave.follow(applied.news.renamings)
            self.session.shared.poll()
            self._line_up_latest_players()
            then()

        self.session.check_owns_history()
        if self.session.autosave.is_damaged and merge.adds_anything:
            self.session.shared.rescue()
        self._work.start(msg("Importing"), work, done, _NOT_IMPORTED)

    def _show_history(self, *, leaves_a_game: bool) -> None:
        history = self.session.landmarks.history(None, None)
        self._navigator.return_to(history)
        self._navigator.replace_page(history)  # Without a filter that would hide them.
        if leaves_a_game:
            self._navigator.toast(
                msg("The saved games are imported. The open one is still only in the file.")
            )
        else:
            self._navigator.toast(msg("Everything has been imported."))

    def _line_up_latest_players(self) -> None:
        """On a new phone, have the people and rules of the latest game ready for the next."""
        autosave, cache = self.session.autosave, self.session.history
        latest = cache.game_at(cache.select(), 0) if cache.count else None
        if latest and latest.finishes[1:] and not autosave.settings.names:
            with suppress(InputError):  # It had more players than a box has colours.
                autosave.keep_settings(autosave.settings.ready_for(rematch_of(latest)))


def _open_game_in(merge: Merge) -> tuple[Game, dict[str, Snapshot]] | None:
    for stored in filter(None, (source.open_game for source in merge.sources)):
        with suppress(*NONSENSE):
            game, snapshots = decode_table(*stored)
            if game.entries and game.result:
                return game, snapshots
    return None
