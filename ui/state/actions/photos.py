"""What the buttons for scoring do, where that takes more than one part of the session."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from companion import Colour, Mark
from companion.draft.log import Draft
from companion.rules import LARGE
from ui.platform.desktop import folders
from ui.state import pages
from ui.state.photo_data import LoadedPhoto, PhotoInput
from ui.state.photos.photo_import import show_table
from ui.state.session import Session
from ui.state.table.board import Board
from ui.state.table.editor import Purpose, TableEditor
from ui.state.table.table import Table


def take_photo(session: Session, editor: TableEditor) -> None:
    session.device.take_photo(session, editor)


def use_phone(session: Session, editor: TableEditor) -> None:
    """Its page goes under all others, so that showing a photo's scores does not close it."""
    if not session.phone.server:
        session.phone.start(editor)
    session.navigator.return_to(pages.Home())
    session.navigator.push(pages.Phone(editor))


def shoot(session: Session, editor: TableEditor) -> None:
    if shot := session.camera.shoot():
        session.photo_import.read(editor, shot)


def switch_camera(session: Session) -> None:
    camera = session.camera
    session.autosave.remember(camera=(camera.chosen + 1) % len(camera.sources))
    camera.open(session.autosave.settings.camera)
    session.live_reader.forget()


def open_photo(session: Session, editor: TableEditor) -> None:
    session.device.pick_photo(session, editor)


def read_file(session: Session, editor: TableEditor, file: Path) -> None:
    session.autosave.remember(folder=str(file.parent))
    session.photo_import.read(editor, PhotoInput(file.name, file))


def switch_game(session: Session, editor: TableEditor) -> None:
    """From Kingdomino to Queendomino, or back."""
    autosave, queendomino = session.autosave, not editor.table.rules.queendomino
    if editor.purpose is Purpose.GAME:
        autosave.remember(rules=replace(autosave.settings.rules, queendomino=queendomino))
    editor.set_rules(replace(editor.table.rules, queendomino=queendomino))
    session.photo_import.read_again(editor)


def offer_samples(session: Session, editor: TableEditor | None = None) -> None:
    """A sample gets a desk of its own, so that it never mixes with a real game."""
    if editor is None or editor.purpose is not Purpose.PLACING:
        editor = TableEditor(Purpose.SAMPLE, Table())
    session.navigator.push(pages.Samples(editor))


def read_sample(session: Session, editor: TableEditor, sample: folders.Sample) -> None:
    session.photo_import.read(editor, sample.shot())


def enter_by_hand(session: Session, editor: TableEditor) -> None:
    side = editor.table.side
    editor.change(editor.table.added(Board.blank(side)))
    blank = pages.EditKingdom(editor, editor.table.seats[-1].id, painting=True, brush=Mark.CASTLE)
    session.navigator.push(blank)


def mark_corners(session: Session, editor: TableEditor, picture: LoadedPhoto) -> None:
    side = editor.table.side
    session.navigator.push(pages.Corners(editor, picture, (side, side)))


def ways_in(session: Session, editor: TableEditor) -> list[pages.Option]:
    ways = [
        pages.Option("Take a photo", partial(take_photo, session, editor), "camera"),
        pages.Option("Open a photo", partial(open_photo, session, editor), "folder"),
        pages.Option("Enter by hand", partial(enter_by_hand, session, editor), "pencil"),
    ]
    if editor.purpose is Purpose.GAME and not session.device.is_phone:
        ways.insert(1, pages.Option("Use my phone", partial(use_phone, session, editor), "phone"))
    if editor.purpose is Purpose.PLACING:
        ways.append(
            pages.Option("Try a sample", partial(offer_samples, session, editor), "picture")
        )
    elif (latest := session.photo_import.latest) and latest[0] is editor:
        mark = partial(mark_corners, session, *latest)
        ways.append(pages.Option("Mark one in the last photo", mark, "corners"))
    return ways


def offer_ways_in(session: Session, editor: TableEditor) -> None:
    session.navigator.open_sheet(
        pages.Ask("Add a kingdom", options=tuple(ways_in(session, editor)))
    )


def finish_editing(session: Session, editor: TableEditor, seat_id: int) -> None:
    """With no question left, this is also the word that the whole kingdom looks right."""
    board = editor.table.seat(seat_id).board
    if not board.questions:
        editor.edit(seat_id, board.confirmed())
    show_table(session.navigator, editor)


def delete_kingdom(session: Session, editor: TableEditor, seat_id: int) -> None:
    was_filled = bool(editor.table.seat(seat_id).board.faces)
    editor.change(editor.table.removed(seat_id))
    if was_filled:
        show_table(session.navigator, editor)
        session.navigator.toast("The kingdom is deleted.")


def rename_seat(session: Session, editor: TableEditor, seat_id: int) -> None:
    def accept(name: str | None) -> None:
        editor.change(editor.table.renamed(seat_id, name))

    name = editor.table.given_name(editor.table.seat(seat_id))
    session.navigator.open_sheet(pages.Naming("Whose kingdom is this?", name or "", accept))


def rename_colour(session: Session, colour: Colour) -> None:
    name = session.autosave.settings.names.get(colour, "")
    accept = partial(session.game.set_name, colour)
    session.navigator.open_sheet(pages.Naming(f"Who plays {colour}?", name, accept))


def ask_placing(session: Session, draft: Draft | None = None) -> None:
    """During a draft with numbers, the domino to be placed is known already."""
    table = replace(session.game.fresh_table(draft), draft=None)
    # After a forced pick, either that player or the next may be the one who is placing.
    domino = draft.position.in_hand if draft and not draft.forced_pick else None
    halves = (domino.first, domino.second) if domino and domino.certain else ()
    session.navigator.push(pages.Placing(TableEditor(Purpose.PLACING, table), halves=halves))


def place_in(session: Session, editor: TableEditor, seat_id: int) -> None:
    """Of several kingdoms in the photo. The others can still show that the game is 7×7."""
    table = editor.table
    rules = replace(table.rules, size=LARGE) if table.side == LARGE else table.rules
    editor.change(replace(table, rules=rules, seats=(table.seat(seat_id),)))
    session.navigator.push(pages.Doubts(editor))


def place_afresh(session: Session, editor: TableEditor) -> None:
    editor.reset(replace(editor.table, seats=()))
    session.navigator.choose(move=None)
