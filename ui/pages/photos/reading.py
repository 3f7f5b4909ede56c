"""Reads photos into a game. One that is too poor for that waits for the players' word."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from companion import Game, InputError
from companion.boxes.catalogue import modes_of
from companion.boxes.records import Box, Expansion
from companion.errors import DeviceError
from companion.messages import Message, all_of, joined, msg, sentence
from companion.taught import game_of, with_own_lists
from ui.pages.common.long_work import waiting
from ui.pages.kingdom.editing import enter_by_hand
from ui.pages.photos.corners import Corners
from ui.pages.photos.poor_photo import PoorPhoto
from ui.session import Ask, GameEditor, GamePage, Option, Purpose, Service, Session, View
from ui.session.photo_data import FileInput, LoadedPhoto, PhotoResult, ReadingStep
from ui.session.ports import Failure, Job, Work
from ui.view.nodes import Group

WayIn: TypeAlias = Callable[[Session, GameEditor], object]
"""Has a game get a kingdom: from the camera, from a file or by hand."""


class Progress(GamePage):
    """Photos are being read."""

    passing = True

    def show(self, view: View) -> Group:
        return waiting(view, msg("Reading"), *PhotoImport.of(view.session).progress)

    def is_stale(self, session: Session) -> bool:
        return self is not session.navigator.page


class PhotoImport(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._navigator, self._images = session.navigator, session.platform.images
        self.get_another: WayIn | None = None
        """The way in which the latest photo was asked for."""
        self._jobs: list[Job] = []
        self._outcomes: list[PhotoResult | Failure] = []
        self._failures: list[str] = []
        self._to_try_again: list[Work[PhotoResult | Failure]] = []
        self._missed: Message | None = None
        self._step = ReadingStep.LOAD
        self._joined = False
        """Whether the latest photos have brought a kingdom to the table."""
        self.poor_photos: list[PhotoResult] = []
        self.latest: tuple[GameEditor, LoadedPhoto] | None = None
        """The last photo, in case a kingdom in it was missed."""

    @property
    def progress(self) -> tuple[float, Message]:
        """How far the reading is, from 0 to 1 and in words."""
        done, count = len(self._outcomes), max(1, len(self._jobs))
        share = (done + (list(ReadingStep).index(self._step) + 0.5) / len(ReadingStep)) / count
        if count == 1:
            return share, msg("{step} …", step=self._step.value)
        return share, msg(
            "Photo {number} of {count}: {step} …",
            number=done + 1,
            count=count,
            step=self._step.value,
        )

    def warm_up(self) -> None:
        """Load the reader while the user is still choosing a photo."""
        self.session.jobs.prepare(self._images)

    def read(self, editor: GameEditor, photo: FileInput) -> None:
        if editor.take_file:
            editor.take_file(photo)
            return
        rules, boxes = editor.game.rules, self.session.autosave.boxes

        async def work(job: Job) -> PhotoResult | Failure:
            def begin(step: ReadingStep) -> None:
                job.check()
                job.report(partial(self._begin, step))

            try:
                return await self._images().read(photo, rules, boxes, begin)
            except DeviceError:
                raise
            except InputError as error:
                return Failure(msg("“{photo}”: {cause}", photo=photo.name, cause=error.message))

        self._submit(editor, work)

    def mark_corners(self, editor: GameEditor, photo: LoadedPhoto) -> None:
        side = editor.game.sizes[0]
        self._navigator.open(Corners(editor, photo, (side, side), self._read_marked))

    def _read_marked(self, page: Corners) -> None:
        marked = (
            page.photo,
            page.points,
            page.shape,
            page.editor.game.rules,
            self.session.autosave.boxes,
        )
        self._submit(page.editor, lambda _: self._images().read_marked(*marked))

    def switch_game(self, editor: GameEditor, box: Box) -> None:
        """Change to another box, and read the photos that seemed to be of it again."""
        photos = [each for each in self.poor_photos if each.other_box]
        self._read_again(editor, editor.game.in_box(box), photos)

    def read_with_box(self, editor: GameEditor, taught: Expansion) -> bool:
        """Read again whatever had unknown art, now that its box is taught. False if nothing had."""
        game, rules = editor.game, editor.game.rules
        waiting = list(self.poor_photos) if isinstance(self._navigator.page, PoorPhoto) else []
        unknown = (seat for seat in game.counted if seat.seen.may_have_unknown_art)
        guessed = {seat.id: jpeg for seat in unknown if (jpeg := editor.snapshot(seat).as_read)}
        if not waiting and not guessed:
            return False
        # A box with modes is then recognised in the photos, and the players say which it is.
        if taught not in rules.in_force and not modes_of(game_of(taught)):
            rules = rules.switched(taught, on=True)
        rules = with_own_lists(rules, self.session.autosave.boxes)
        # A guess may be too unlike its own kingdom to be matched with it.
        kept = (s for s in game.seats if s.id not in guessed or s.said or s.holdings or s.name)
        self._read_again(editor, replace(game, rules=rules, seats=tuple(kept)), waiting)
        for jpeg in dict.fromkeys(guessed.values()):
            self.read(editor, FileInput.of(msg("The photo of the table"), partial(bytes, jpeg)))
        return True

    def _read_again(self, editor: GameEditor, game: Game, photos: list[PhotoResult]) -> None:
        if editor.purpose is Purpose.GAME and self.session.settings.are_those_of(editor.game):
            self.session.autosave.remember(set_up=False)  # It was for this game, not the next.
        editor.change(game)
        for poor in photos:
            if poor.file:
                self.poor_photos.remove(poor)
                self.read(editor, poor.file)

    def settle(self) -> None:
        if not isinstance(self._navigator.page, Progress):
            self.close()

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._jobs, self._outcomes, self._step = [], [], ReadingStep.LOAD

    def accept(self, editor: GameEditor, result: PhotoResult) -> None:
        """Go on with the first poor photo all the same."""
        if result.looks:
            self._merge(editor, result, editor.game)
        elif result.other_box:  # It is as poor under the game's own rules, for another reason.
            self.poor_photos[0] = replace(result, other_box=None)
            return
        self._skip(editor)

    def try_another(self, editor: GameEditor) -> None:
        """Drop the first poor photo, and get one in the same way again."""
        self._skip(editor)
        if self.get_another and not self.poor_photos:
            self.get_another(self.session, editor)

    def _skip(self, editor: GameEditor) -> None:
        del self.poor_photos[0]
        self._go_on(editor)

    def _begin(self, step: ReadingStep) -> None:
        self._step = step

    def _submit(self, editor: GameEditor, work: Work[PhotoResult | Failure]) -> None:
        if not self._navigator.page.is_same_place(Progress(editor)):
            self.close()
            self._navigator.open(Progress(editor))
        self._jobs.append(self.session.jobs.submit(work, partial(self._arrive, editor, work)))

    def _arrive(
        self, editor: GameEditor, work: Work[PhotoResult | Failure], outcome: PhotoResult | Failure
    ) -> None:
        if not self._outcomes:
            self._to_try_again = []
        if isinstance(outcome, Failure) and outcome.may_pass:
            self._to_try_again.append(work)
        self._outcomes.append(outcome)
        self._step = ReadingStep.LOAD
        if len(self._outcomes) < len(self._jobs):
            return
        outcomes, self._joined, self._missed = self._outcomes, False, None
        self.close()
        self._failures = [each.message for each in outcomes if isinstance(each, Failure)]
        results = [each for each in outcomes if isinstance(each, PhotoResult)]
        if editor.forward:
            editor.forward(results)
            self._report_failures(editor)
            return
        # A new photo answers "try another", but not which game it is.
        asking = any(page.is_same_place(PoorPhoto(editor, self)) for page in self._navigator.pages)
        self.poor_photos = [each for each in self.poor_photos if asking and each.other_box]
        before = editor.game
        for result in results:
            self.latest = editor, result.photo
            if result.is_poor:
                self.poor_photos.append(result)
                continue
            try:
                self._merge(editor, result, before)
            except InputError as error:
                self._failures.append(error.message)
        if self._joined and self.poor_photos:  # So that Back leads to what was read.
            self.session.return_to_overview(editor)
            self._navigator.open(PoorPhoto(editor, self))
            self._navigator.toast(msg("The kingdoms in the other photos have been added."))
        else:
            self._navigator.replace_page(PoorPhoto(editor, self))
        self._go_on(editor)

    def _merge(self, editor: GameEditor, result: PhotoResult, before: Game) -> None:
        """`before` is the game without any of the photos that came with this one."""
        editor.add_photo(result)
        self._joined, self._missed = True, self._missed or result.missed
        game = editor.game
        if again := [s for s in before.counted if len(game.seat(s.id).looks) > len(s.looks)]:
            names = all_of(game.title(seat.id) for seat in again)
            self._navigator.toast(msg("Already counted: {names}.", names=names))

    def _go_on(self, editor: GameEditor) -> None:
        """Show the next poor photo or, with none left, the game."""
        navigator = self._navigator
        if not self.poor_photos and self._joined:
            self.session.return_to_overview(editor)
        elif not self.poor_photos:
            navigator.back()
        if self._failures:
            self._report_failures(editor)
        elif self._missed and not self.poor_photos:
            navigator.open(Ask(msg("A kingdom may be missing"), self._missed))
            self._missed = None

    def _report_failures(self, editor: GameEditor) -> None:
        failures, works = dict.fromkeys(self._failures), self._to_try_again
        self._failures, self._to_try_again = [], []

        def try_again() -> None:
            for work in works:
                self._submit(editor, work)

        options = [Option("try-again", msg("Try again"), try_again, "swap")]
        if not editor.forward:
            by_hand = partial(enter_by_hand, self.session, editor)
            options.append(Option("by-hand", msg("Enter by hand"), by_hand, "pencil"))
        if causes := joined("\n", map(sentence, failures)):
            title = msg("That photo could not be used")
            self._navigator.open(Ask(title, causes, tuple(options) if works else ()))
