"""From photos to kingdoms on a table, by way of the questions that only a person can answer."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from companion import InputError
from companion.messages import Message, joined, msg, sentence
from ui.state import pages, sheets
from ui.state.file_input import FileInput
from ui.state.navigator import Navigator
from ui.state.photo_data import FoundKingdom, LoadedPhoto, PhotoResult, ReadingStep
from ui.state.photos.merging import KingdomQuestion, merged, replaced
from ui.state.ports import Failure, Images, Job, Jobs, Work
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.placing_editor import PlacingEditor
from ui.state.table.table import Table

Question: TypeAlias = KingdomQuestion | PhotoResult
"""About one kingdom, or about a whole photo that is too poor to go on with unasked."""


class PhotoImport:
    def __init__(
        self,
        navigator: Navigator,
        images: Callable[[], Images],
        jobs: Jobs,
        follow: Callable[[Sequence[PhotoResult]], object],
    ) -> None:
        """`follow` gets the photos that were taken for the tracker."""
        self._navigator, self._images, self._queue, self._follow = navigator, images, jobs, follow
        self._jobs: list[Job] = []
        self._outcomes: list[PhotoResult | Failure] = []
        self._failures: list[str] = []
        self._missed: Message | None = None
        self._step = ReadingStep.LOAD
        self._joined = False
        """Whether the latest photos have brought a kingdom to the table."""
        self.questions: deque[Question] = deque()
        self.latest: tuple[TableEditor, LoadedPhoto] | None = None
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
        self._queue.prepare(self._images)

    def read(self, editor: TableEditor, photo: FileInput) -> None:
        rules = editor.table.rules

        async def work(job: Job) -> PhotoResult | Failure:
            def begin(step: ReadingStep) -> None:
                job.check()
                job.report(partial(self._begin, step))

            try:
                return await self._images().read(photo, rules, begin)
            except InputError as error:
                return Failure(msg("“{photo}”: {cause}", photo=photo.name, cause=error.message))

        self._submit(editor, work)

    def take(self, editor: TableEditor, result: PhotoResult) -> None:
        """Bring in a photo that was read elsewhere."""

        async def work(_job: Job) -> PhotoResult:
            return result

        self._submit(editor, work)

    def read_marked(self, page: pages.Corners) -> None:
        marked = page.photo, page.points, page.shape, page.editor.table.rules
        self._submit(page.editor, lambda _: self._images().read_marked(*marked))

    def read_again(self, editor: TableEditor) -> None:
        """Read every waiting photo that showed the other game, now that the rules are its own."""
        for question in list(self.questions):
            if isinstance(question, PhotoResult) and question.of_other_game:
                self.questions.remove(question)
                self.read(editor, question.of_other_game)

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._jobs, self._outcomes, self._step = [], [], ReadingStep.LOAD

    def add(self, editor: TableEditor, found: FoundKingdom) -> None:
        """Answer the first question by adding its kingdom."""
        self._join(editor, editor.table.added(found.board, found.colour))
        self.skip(editor)

    def replace(self, editor: TableEditor, found: FoundKingdom, seat_id: int) -> None:
        """Answer the first question by putting its kingdom in place of another."""
        self._join(editor, replaced(editor.table, seat_id, found))
        self.skip(editor)

    def accept(self, editor: TableEditor, result: PhotoResult) -> None:
        """Answer the first question by going on with its poor photo all the same."""
        self._merge(editor, result)
        self.skip(editor)

    def skip(self, editor: TableEditor) -> None:
        """Drop the first question."""
        self.questions.popleft()
        self._go_on(editor)

    def forget_absent_twins(self, table: Table) -> None:
        """Drop the questions about a seat that someone else has since taken off the table."""
        for question in list(self.questions):
            twin = question.twin if isinstance(question, KingdomQuestion) else None
            if twin and not table.has(twin):
                self.questions.remove(question)

    def _begin(self, step: ReadingStep) -> None:
        self._step = step

    def _submit(self, editor: TableEditor, work: Work[PhotoResult | Failure]) -> None:
        if not self._navigator.page.is_same_place(pages.Progress(editor)):
            self.cancel()
            self._navigator.push(pages.Progress(editor))
        self._jobs.append(self._queue.submit(work, lambda outcome: self._arrive(editor, outcome)))

    def _arrive(self, editor: TableEditor, outcome: PhotoResult | Failure) -> None:
        self._outcomes.append(outcome)
        self._step = ReadingStep.LOAD
        if len(self._outcomes) < len(self._jobs):
            return
        outcomes, self._joined, self._missed = self._outcomes, False, None
        self.cancel()
        self._failures = [each.message for each in outcomes if isinstance(each, Failure)]
        results = [each for each in outcomes if isinstance(each, PhotoResult)]
        if editor.purpose is Purpose.DRAFT:
            self._navigator.return_to(pages.Tracking())
            self._follow(results)
            self._report_failures()
            return
        # A new photo answers "try another", but no question about a kingdom.
        asking = any(page.is_same_place(pages.Arrival(editor)) for page in self._navigator.pages)
        waiting = (q for q in self.questions if isinstance(q, KingdomQuestion) or q.of_other_game)
        self.questions = deque(waiting if asking else ())
        for result in results:
            self.latest = editor, result.photo
            if result.is_poor:
                self.questions.append(result)
                continue
            try:
                self._merge(editor, result)
            except InputError as error:
                self._failures.append(error.message)
        self._navigator.replace_page(pages.Arrival(editor))
        self._go_on(editor)

    def _merge(self, editor: TableEditor, result: PhotoResult) -> None:
        """Add all of a photo's plain kingdoms as one step, or none."""
        whole_game = editor.purpose is not Purpose.PLACING
        table, questions = merged(editor.table, result.kingdoms, with_neighbours=whole_game)
        if table is not editor.table:
            self._join(editor, table)
        if isinstance(editor, PlacingEditor):
            editor.lines = result.sighting.lines
        self.questions += questions
        self._missed = self._missed or result.missed

    def _join(self, editor: TableEditor, table: Table) -> None:
        editor.change(table)
        self._joined = True

    def _go_on(self, editor: TableEditor) -> None:
        """Show the next question or, with none left, the table."""
        navigator = self._navigator
        self._drop_settled_questions(editor.table)
        if not self.questions and not self._joined:
            navigator.back()
        elif not self.questions:
            navigator.return_to(pages.overview(editor))
            if editor.purpose is not Purpose.PLACING or len(editor.table.seats) == 1:
                navigator.push(pages.Doubts(editor))
        if self._failures:
            self._report_failures()
        elif self._missed and not self.questions:
            navigator.open_sheet(sheets.Ask(msg("A kingdom may be missing"), self._missed))
            self._missed = None

    def _report_failures(self) -> None:
        if causes := joined("\n", map(sentence, self._failures)):
            self._navigator.open_sheet(sheets.Ask(msg("That photo could not be used"), causes))
        self._failures = []

    def _drop_settled_questions(self, table: Table) -> None:
        while self.questions and isinstance(first := self.questions[0], KingdomQuestion):
            if still_open := first.given(table):
                self.questions[0] = still_open
                return
            self.questions.popleft()
