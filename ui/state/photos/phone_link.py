"""Lets phones join the window's game, from "Use my phone" until it is stopped."""

from collections.abc import Callable, Mapping

from companion.kingdom import Cell
from companion.squares import Face, Mark
from ui.state.photo_data import PhotoResult
from ui.state.photos.photo_import import PhotoImport
from ui.state.ports import Host, PhoneAnswers, PhoneServer, Post
from ui.state.shared import SharedState
from ui.state.table.board import Board


class PhoneLink:
    def __init__(
        self,
        serve: Callable[[Host], PhoneServer] | None,
        shared: SharedState,
        photo_import: PhotoImport,
        post: Post,
        deliver: Post,
    ) -> None:
        """`deliver` posts a call that may change what this window shows."""
        self._serve, self._shared, self._photo_import = serve, shared, photo_import
        self._post, self._deliver = post, deliver
        self._host: Host | None = None
        self._answers: dict[str, Mapping[Cell, Face]] = {}
        """From `/result`, until their kingdom is on the table."""
        self._arrived: list[PhotoResult] = []
        self.server: PhoneServer | None = None

    @property
    def available(self) -> bool:
        return self._serve is not None

    def start(self) -> None:
        """Serve phones, unless that is going on already."""
        if self.server or not self._serve:
            return

        def arrive(result: PhotoResult) -> None:
            # The caller is told what is wrong with a photo of nothing.
            if self._host is host and result.kingdoms:
                self._arrived.append(result)

        def answered(answers: PhoneAnswers) -> None:
            if self._host is host:
                self._answers.update(answers)

        host = Host(
            self._shared,
            self._post,
            lambda: self._shared.editor.table,
            lambda result: self._deliver(lambda: arrive(result)),
            lambda answers: self._deliver(lambda: answered(answers)),
        )
        self.server, self._host = self._serve(host), host

    def follow(self, *, may_interrupt: bool) -> None:
        """Bring to the table what other programs have sent to `/photo` and `/result`.

        A photo takes over the screen, so it waits while someone types or edits.
        """
        editor = self._shared.editor
        while may_interrupt and self._arrived:
            self._photo_import.take(editor, self._arrived.pop(0))
        table = editor.table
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
