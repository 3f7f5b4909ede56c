"""A phone as the app's camera, for as long as the page with the QR code is open."""

from collections.abc import Callable, Mapping

from companion.kingdom import Cell
from companion.squares import Face, Mark
from ui.state.photo_data import PhotoResult
from ui.state.photos.photo_import import PhotoImport
from ui.state.ports import Host, PhoneAnswers, PhoneServer, Post
from ui.state.table.board import Board
from ui.state.table.editor import TableEditor


class PhoneLink:
    def __init__(
        self, serve: Callable[[Host], PhoneServer] | None, photo_import: PhotoImport, post: Post
    ) -> None:
        self._serve, self._photo_import, self._post = serve, photo_import, post
        self._host: Host | None = None
        self._answers: dict[str, Mapping[Cell, Face]] = {}
        """From the phone, until their kingdom is on the table."""
        self._arrived: list[PhotoResult] = []
        self.server: PhoneServer | None = None

    @property
    def available(self) -> bool:
        return self._serve is not None

    def start(self, editor: TableEditor) -> None:
        """Serve phones, unless that is going on already."""
        if self.server or not self._serve:
            return

        def arrive(result: PhotoResult) -> None:
            # The phone says what is wrong with a photo of nothing, and will try again.
            if self._host is host and result.kingdoms:
                self._arrived.append(result)

        def answered(answers: PhoneAnswers) -> None:
            if self._host is host:
                self._answers.update(answers)

        host = Host(
            editor.table.rules,
            editor.table.names,
            lambda result: self._post(lambda: arrive(result)),
            lambda answers: self._post(lambda: answered(answers)),
        )
        self.server, self._host = self._serve(host), host

    def follow(self, editor: TableEditor, *, may_interrupt: bool) -> None:
        """Bring the phone's photos and answers to a table, and its rules and names to the phone.

        A photo takes over the screen, so it waits while someone types or edits.
        """
        while may_interrupt and self._arrived:
            self._photo_import.take(editor, self._arrived.pop(0))
        table = editor.table
        if self._host:
            self._host.rules, self._host.names = table.rules, table.names
        for seat in table.seats:
            if seat.board.image and (answers := self._answers.pop(seat.board.image.id, None)):
                table = table.with_board(seat.id, _answered(seat.board, answers))
        editor.change(table)

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = self._host = None
        self._answers.clear()
        self._arrived.clear()


def _answered(board: Board, answers: Mapping[Cell, Face]) -> Board:
    """Apply the answers to those questions that are still open in the app."""
    for stray in [stray for stray in board.strays if stray.keys() <= answers.keys()]:
        belongs = all(answers[cell] is not Mark.EMPTY for cell in stray)
        board = board.with_stray(stray, belongs=belongs)
    for cell in answers.keys() & board.doubts.keys():
        board = board.with_face(cell, answers[cell])
    return board
