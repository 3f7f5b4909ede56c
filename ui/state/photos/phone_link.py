"""A phone as the app's camera, for as long as the page with the QR code is open."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from companion.kingdom import Cell
from companion.squares import Face, Mark
from ui.platform.jobs import Post
from ui.state.photo_data import PhotoResult
from ui.state.photos.photo_import import PhotoImport
from ui.state.table.editor import TableEditor

if TYPE_CHECKING:
    from ui.web.protocol import Sent
    from ui.web.routes import Host
    from ui.web.server import Server


class PhoneLink:
    def __init__(self, photo_import: PhotoImport, post: Post) -> None:
        self._photo_import, self._post = photo_import, post
        self._host: Host | None = None
        self._answers: dict[str, Mapping[Cell, Face]] = {}
        """From the phone, by snapshot, until that kingdom is on the desk."""
        self._arrived: list[PhotoResult] = []
        self.server: Server | None = None

    def start(self, editor: TableEditor) -> None:
        from ui.web.routes import Host
        from ui.web.server import Server

        def arrive(findings: PhotoResult) -> None:
            # The phone says what is wrong with a photo of nothing, and will try again.
            if self._host is host and findings.kingdoms:
                self._arrived.append(findings)

        def answered(sent: Sequence[Sent]) -> None:
            if self._host is host:
                self._answers |= {each.photo_id: each.answers for each in sent}

        self.stop()
        host = Host(
            editor.table.rules,
            editor.table.names,
            lambda findings: self._post(lambda: arrive(findings)),
            lambda sent: self._post(lambda: answered(sent)),
        )
        self.server, self._host = Server(host), host

    def follow(self, editor: TableEditor, *, may_interrupt: bool) -> None:
        """An answer on the phone counts in the app, unless the app has one already.

        A photo waits while someone types or edits, since it takes over the screen.
        """
        while may_interrupt and self._arrived:
            self._photo_import.take(editor, self._arrived.pop(0))
        table = editor.table
        if self._host:
            self._host.rules, self._host.names = table.rules, table.names
        for seat in table.seats:
            board = seat.board
            answers = self._answers.pop(board.image.id if board.image else "", {})
            for stray in (each for each in board.strays if each.keys() <= answers.keys()):
                belongs = all(answers[cell] is not Mark.EMPTY for cell in stray)
                board = board.with_stray(stray, belongs=belongs)
            for cell in answers.keys() & board.doubts.keys():
                board = board.with_face(cell, answers[cell])
            table = table.with_board(seat.id, board)
        editor.change(table)

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = self._host = None
        self._answers.clear()
        self._arrived.clear()
