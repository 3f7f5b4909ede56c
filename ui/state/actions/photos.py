"""What the buttons for scoring do, where that takes more than one part of the session."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from companion import Colour, Mark
from companion.draft.log import Draft
from companion.rules import LARGE
from ui.platform.desktop import folders
from ui.state import pages
from ui.state.photo_data import Picture, Shot
from ui.state.photos.photo_import import show_desk
from ui.state.session import Session
from ui.state.table.board import Board
from ui.state.table.editor import Desk, Purpose
from ui.state.table.table import Table


def take_photo(session: Session, desk: Desk) -> None:
    session.device.take_photo(session, desk)


def use_phone(session: Session, desk: Desk) -> None:
    """Its page goes under all others, so that showing a photo's scores does not close it."""
    if not session.phone.server:
        session.phone.start(desk)
    session.navigator.land(pages.Home())
    session.navigator.go(pages.Phone(desk))


def shoot(session: Session, desk: Desk) -> None:
    if shot := session.camera.shoot():
        session.intake.read(desk, shot)


def switch_camera(session: Session) -> None:
    camera = session.camera
    session.keeper.remember(camera=(camera.chosen + 1) % len(camera.sources))
    camera.open(session.keeper.settings.camera)
    session.lookout.forget()


def open_photo(session: Session, desk: Desk) -> None:
    session.device.pick_photo(session, desk)


def read_file(session: Session, desk: Desk, file: Path) -> None:
    session.keeper.remember(folder=str(file.parent))
    session.intake.read(desk, Shot(file.name, file))


def switch_game(session: Session, desk: Desk) -> None:
    """From Kingdomino to Queendomino, or back."""
    keeper, queendomino = session.keeper, not desk.table.rules.queendomino
    if desk.purpose is Purpose.GAME:
        keeper.remember(rules=replace(keeper.settings.rules, queendomino=queendomino))
    desk.set_rules(replace(desk.table.rules, queendomino=queendomino))
    session.intake.read_again(desk)


def offer_samples(session: Session, desk: Desk | None = None) -> None:
    """A sample gets a desk of its own, so that it never mixes with a real game."""
    if desk is None or desk.purpose is not Purpose.PLACING:
        desk = Desk(Purpose.SAMPLE, Table())
    session.navigator.go(pages.Samples(desk))


def read_sample(session: Session, desk: Desk, sample: folders.Sample) -> None:
    session.intake.read(desk, sample.shot())


def enter_by_hand(session: Session, desk: Desk) -> None:
    side = desk.table.side
    desk.change(desk.table.added(Board.blank(side)))
    editor = pages.Editor(desk, desk.table.seats[-1].id, painting=True, brush=Mark.CASTLE)
    session.navigator.go(editor)


def mark_corners(session: Session, desk: Desk, picture: Picture) -> None:
    side = desk.table.side
    session.navigator.go(pages.Corners(desk, picture, (side, side)))


def ways_in(session: Session, desk: Desk) -> list[pages.Option]:
    ways = [
        pages.Option("Take a photo", partial(take_photo, session, desk), "camera"),
        pages.Option("Open a photo", partial(open_photo, session, desk), "folder"),
        pages.Option("Enter by hand", partial(enter_by_hand, session, desk), "pencil"),
    ]
    if desk.purpose is Purpose.GAME and not session.device.is_phone:
        ways.insert(1, pages.Option("Use my phone", partial(use_phone, session, desk), "phone"))
    if desk.purpose is Purpose.PLACING:
        ways.append(pages.Option("Try a sample", partial(offer_samples, session, desk), "picture"))
    elif (latest := session.intake.latest) and latest[0] is desk:
        mark = partial(mark_corners, session, *latest)
        ways.append(pages.Option("Mark one in the last photo", mark, "corners"))
    return ways


def offer_ways_in(session: Session, desk: Desk) -> None:
    session.navigator.show(pages.Ask("Add a kingdom", options=tuple(ways_in(session, desk))))


def finish_editing(session: Session, desk: Desk, seat_id: int) -> None:
    """With no question left, this is also the word that the whole kingdom looks right."""
    board = desk.table.seat(seat_id).board
    if not board.questions:
        desk.edit(seat_id, board.confirmed())
    show_desk(session.navigator, desk)


def delete_kingdom(session: Session, desk: Desk, seat_id: int) -> None:
    was_filled = bool(desk.table.seat(seat_id).board.faces)
    desk.change(desk.table.removed(seat_id))
    if was_filled:
        show_desk(session.navigator, desk)
        session.navigator.say("The kingdom is deleted.")


def rename_seat(session: Session, desk: Desk, seat_id: int) -> None:
    def accept(name: str | None) -> None:
        desk.change(desk.table.renamed(seat_id, name))

    name = desk.table.given_name(desk.table.seat(seat_id))
    session.navigator.show(pages.Naming("Whose kingdom is this?", name or "", accept))


def rename_colour(session: Session, colour: Colour) -> None:
    name = session.keeper.settings.names.get(colour, "")
    accept = partial(session.scoring.set_name, colour)
    session.navigator.show(pages.Naming(f"Who plays {colour}?", name, accept))


def ask_placing(session: Session, draft: Draft | None = None) -> None:
    """During a draft with numbers, the domino to be placed is known already."""
    table = replace(session.scoring.fresh_table(draft), draft=None)
    # After a forced pick, either that player or the next may be the one who is placing.
    domino = draft.position.in_hand if draft and not draft.forced_pick else None
    halves = (domino.first, domino.second) if domino and domino.certain else ()
    session.navigator.go(pages.Placing(Desk(Purpose.PLACING, table), halves=halves))


def place_in(session: Session, desk: Desk, seat_id: int) -> None:
    """Of several kingdoms in the photo. The others can still show that the game is 7×7."""
    table = desk.table
    rules = replace(table.rules, size=LARGE) if table.side == LARGE else table.rules
    desk.change(replace(table, rules=rules, seats=(table.seat(seat_id),)))
    session.navigator.go(pages.Doubts(desk))


def place_afresh(session: Session, desk: Desk) -> None:
    desk.reset(replace(desk.table, seats=()))
    session.navigator.choose(move=None)
