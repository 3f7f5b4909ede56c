"""From a photo to kingdoms on a desk, by way of the questions that only a person can answer."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import import_module
from typing import TypeAlias

from companion import InputError, Mark
from companion.messages import sentence
from ui.platform.jobs import Job, Worker
from ui.state import pages
from ui.state.navigator import Navigator
from ui.state.photo_data import Failure, FoundKingdom, LoadedPhoto, PhotoInput, PhotoResult
from ui.state.photos.likeness import likeness
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table

STAGES = {
    "load": "Opening the photo",
    "detect": "Looking for kingdoms",
    "fit and classify": "Reading the squares",
    "decode": "Counting the crowns",
}


@dataclass(frozen=True)
class KingdomQuestion:
    """A kingdom that may not join unasked: it is there already, cut off, or has no castle."""

    find: FoundKingdom
    twin: int | None
    """The seat whose kingdom it seems to be."""


Question: TypeAlias = KingdomQuestion | PhotoResult
"""Findings are those of a photo that is too poor to go on with unasked."""


class PhotoImport:
    def __init__(self, navigator: Navigator, worker: Worker) -> None:
        self._navigator, self._worker = navigator, worker
        self._jobs: list[Job] = []
        self._outcomes: list[PhotoResult | Failure] = []
        self._failures: list[str] = []
        self._missed: str | None = None
        self._stage = 0
        self._joined = False
        """Whether the latest photos have brought a kingdom to the desk."""
        self.questions: deque[Question] = deque()
        self.latest: tuple[TableEditor, LoadedPhoto] | None = None
        """The last photo, in case a kingdom in it was missed."""

    @property
    def progress(self) -> tuple[float, str]:
        """From 0 to 1, and in words."""
        done, count = len(self._outcomes), max(1, len(self._jobs))
        words = list(STAGES.values())[self._stage]
        share = (done + (self._stage + 0.5) / len(STAGES)) / count
        return share, words if count == 1 else f"Photo {done + 1} of {count}: {words.lower()}"

    def warm_up(self) -> None:
        """Load the reader while the user is still choosing a photo."""
        self._worker.prepare(lambda: import_module("ui.platform.images").reader())

    def read(self, editor: TableEditor, shot: PhotoInput) -> None:
        rules = editor.table.rules

        def work(job: Job) -> PhotoResult | Failure:
            from ui.platform import images as photos

            def begin(stage: str) -> None:
                job.check()
                job.report(lambda: setattr(self, "_stage", list(STAGES).index(stage)))

            try:
                return photos.read(shot, rules, begin)
            except InputError as error:
                return Failure(f"“{shot.name}”: {error}")

        self._submit(editor, work)

    def take(self, editor: TableEditor, findings: PhotoResult) -> None:
        """A photo that was read elsewhere."""
        self._submit(editor, lambda _: findings)

    def read_marked(self, page: pages.Corners) -> None:
        rules = page.editor.table.rules

        def work(_: Job) -> PhotoResult:
            from ui.platform import images as photos

            return photos.read_marked(page.picture, page.points, page.shape, rules)

        self._submit(page.editor, work)

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._jobs, self._outcomes, self._stage = [], [], 0

    def add(self, editor: TableEditor, find: FoundKingdom) -> None:
        self._join(editor, editor.table.added(find.board, find.colour))
        self.skip(editor)

    def replace(self, editor: TableEditor, find: FoundKingdom, seat_id: int) -> None:
        table = editor.table.with_board(seat_id, find.board)
        if find.colour and all(seat.colour != find.colour for seat in table.seats):
            table = table if table.seat(seat_id).colour else table.coloured(seat_id, find.colour)
        self._join(editor, table)
        self.skip(editor)

    def accept(self, editor: TableEditor, findings: PhotoResult) -> None:
        """Go on with a poor photo all the same."""
        self._seat(editor, findings)
        self.skip(editor)

    def read_again(self, editor: TableEditor) -> None:
        """Every waiting photo that showed the other game, now that the rules are its own."""
        for question in list(self.questions):
            if isinstance(question, PhotoResult) and question.of_other_game:
                self.questions.remove(question)
                self.read(editor, question.of_other_game)

    def skip(self, editor: TableEditor) -> None:
        self.questions.popleft()
        self._go_on(editor)

    def _submit(self, editor: TableEditor, work: Callable[[Job], PhotoResult | Failure]) -> None:
        if not self._navigator.page.is_same_place(pages.Progress(editor)):
            self.cancel()
            self._navigator.push(pages.Progress(editor))
        self._jobs.append(self._worker.submit(work, lambda outcome: self._arrive(editor, outcome)))

    def _arrive(self, editor: TableEditor, outcome: PhotoResult | Failure) -> None:
        self._outcomes.append(outcome)
        self._stage = 0
        if len(self._outcomes) < len(self._jobs):
            return
        outcomes, self._joined, self._missed = self._outcomes, False, None
        self.cancel()
        # A new photo answers "try another", but no question about a kingdom.
        asking = any(page.is_same_place(pages.Arrival(editor)) for page in self._navigator.pages)
        waiting = (q for q in self.questions if isinstance(q, KingdomQuestion) or q.of_other_game)
        self.questions = deque(waiting if asking else ())
        self._failures = [each.message for each in outcomes if isinstance(each, Failure)]
        for findings in (each for each in outcomes if isinstance(each, PhotoResult)):
            self.latest = editor, findings.picture
            if findings.is_poor:
                self.questions.append(findings)
                continue
            try:
                self._seat(editor, findings)
            except InputError as error:
                self._failures.append(str(error))
        self._navigator.replace_page(pages.Arrival(editor))
        self._go_on(editor)

    def _seat(self, editor: TableEditor, findings: PhotoResult) -> None:
        """All of a photo's plain kingdoms join as one step, or none does."""
        table = earlier = editor.table
        questions: list[Question] = []
        any_whole = not all(find.cut_off for find in findings.kingdoms)
        for find in findings.kingdoms:
            twin = _twin(find, earlier)
            if find.cut_off and any_whole and (twin or editor.purpose is Purpose.PLACING):
                continue  # The edge of a neighbour that is in the game already, or does not matter.
            if twin or find.cut_off or Mark.CASTLE not in find.board.faces.values():
                questions.append(KingdomQuestion(find, twin))
            else:
                table = table.added(find.board, find.colour)
        if table is not earlier:
            self._join(editor, table)
        self.questions += questions
        self._missed = self._missed or findings.missed

    def _join(self, editor: TableEditor, table: Table) -> None:
        editor.change(table)
        self._joined = True

    def _go_on(self, editor: TableEditor) -> None:
        navigator = self._navigator
        while self.questions and isinstance(first := self.questions[0], KingdomQuestion):
            # A later photo or an earlier answer may have brought the kingdom in.
            twin = first.twin or _twin(first.find, editor.table)
            if twin == first.twin or not first.find.cut_off:
                self.questions[0] = replace(first, twin=twin)
                break
            self.questions.popleft()
        if not self.questions:
            if not self._joined:
                navigator.back()
            else:
                show_table(navigator, editor)
                if editor.purpose is not Purpose.PLACING or len(editor.table.seats) == 1:
                    navigator.push(pages.Doubts(editor))
        if self._failures:
            text = "\n".join(map(sentence, self._failures))
            navigator.open_sheet(pages.Ask("That photo could not be used", text))
            self._failures = []
        elif self._missed and not self.questions:
            navigator.open_sheet(pages.Ask("A kingdom may be missing", self._missed))
            self._missed = None


def show_table(navigator: Navigator, editor: TableEditor) -> None:
    placing = editor.purpose is Purpose.PLACING
    navigator.return_to(pages.Placing(editor) if placing else pages.Results(editor))


def _twin(find: FoundKingdom, table: Table) -> int | None:
    alike = {s.id: likeness(find.board.faces, s.board.faces) for s in table.seats if s.board.faces}
    best = max(alike, key=alike.__getitem__, default=None)
    return best if best and alike[best] else None
