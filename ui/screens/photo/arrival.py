"""The wait while a photo is read, and the questions that reading can leave."""

from functools import partial

from companion.kingdom import MAX_SIDE
from companion.messages import msg, paragraph, plural
from ui.screens.boards import beside_photo, photo_of, side_by_side, tiles_of
from ui.screens.context import View
from ui.state import pages
from ui.state.actions.photos import PhotoActions
from ui.state.actions.table import enter_by_hand, mark_corners
from ui.state.photo_data import FoundKingdom, PhotoResult
from ui.state.photos.photo_import import PhotoImport
from ui.state.table.editor import TableEditor
from ui.view.boxes import row
from ui.view.controls import Style, button, stepper, tool
from ui.view.nodes import Action, Box, Picture, Text
from ui.view.photos import CornerMarker
from ui.view.scaffolds import staged
from ui.view.text import hint

_TIPS = msg(
    "Shoot from above, with some table around each kingdom. Switch on a light, but keep its"
    " reflection off the tiles."
)


def arrival(
    view: View, here: pages.Arrival, photo_import: PhotoImport, photos: PhotoActions
) -> Box:
    editor, question = here.editor, photo_import.questions[0]
    if isinstance(question, PhotoResult):
        if question.of_other_game:
            return _other_game(view, editor, question, photo_import, photos)
        if question.unfamiliar:
            return _unknown_tiles(view, editor, question, photo_import)
        return _poor_photo(view, editor, question, photo_import)
    if question.twin:
        return _seen_before(view, editor, question.found, question.twin, photo_import)
    return _incomplete(view, editor, question.found, photo_import)


def _poor_photo(
    view: View, editor: TableEditor, result: PhotoResult, photo_import: PhotoImport
) -> Box:
    if result.kingdoms:
        title = msg("Hard to read")
        label = plural("Check {count} square", "Check {count} squares", result.doubts)
        go_on = tool("accept", label, partial(photo_import.accept, editor, result), "question")
    else:
        title = msg("No kingdom found")
        mark = partial(mark_corners, view.navigator, editor, result.photo)
        go_on = tool("mark-corners", msg("Mark the corners"), mark, "corners")
    by_hand = partial(enter_by_hand, view.navigator, editor)
    skip = partial(photo_import.skip, editor)
    return staged(
        view,
        title,
        Picture(result.photo.jpeg),
        Text(paragraph(*result.advice[:2]) or _TIPS),
        row(go_on, tool("by-hand", msg("Enter by hand"), by_hand, "pencil"), align="fill"),
        footer=[button("skip", msg("Try another photo"), skip, "camera", Style.PRIMARY)],
    )


def _unknown_tiles(
    view: View, editor: TableEditor, result: PhotoResult, photo_import: PhotoImport
) -> Box:
    by_hand = partial(enter_by_hand, view.navigator, editor)
    return staged(
        view,
        msg("Unknown tiles"),
        Picture(result.photo.jpeg),
        Text(msg("The reader does not know the art on these tiles. They may be a newer printing.")),
        footer=[
            button("accept", msg("Correct a guess"), partial(photo_import.accept, editor, result)),
            button("by-hand", msg("Enter by hand"), by_hand, style=Style.PRIMARY),
        ],
    )


def _other_game(
    view: View,
    editor: TableEditor,
    result: PhotoResult,
    photo_import: PhotoImport,
    photos: PhotoActions,
) -> Box:
    if editor.table.rules.has_towns:
        title = msg("Is this Kingdomino?")
        evidence = msg("The rules in force are Queendomino's, but these dominoes fit Kingdomino.")
    else:
        title = msg("Is this Queendomino?")
        evidence = msg("The photo shows towns, and Kingdomino has none.")
    switch = partial(photos.switch_game, editor)
    return staged(
        view,
        title,
        Picture(result.photo.jpeg),
        Text(evidence),
        footer=[
            button("accept", msg("No"), partial(photo_import.accept, editor, result)),
            button("switch-game", msg("Yes, use its rules"), switch, style=Style.PRIMARY).share(2),
        ],
    )


def _seen_before(
    view: View, editor: TableEditor, found: FoundKingdom, twin: int, photo_import: PhotoImport
) -> Box:
    seat = editor.table.seat(twin)
    words = paragraph(
        msg(
            "This photo seems to show a kingdom that the game has already: {name}.",
            name=editor.table.title(seat),
        ),
        msg("It runs off the edge of this photo.") if found.cut_off else None,
    )
    old, new = (Style.PRIMARY, Style.PLAIN) if found.cut_off else (Style.PLAIN, Style.PRIMARY)
    add = partial(photo_import.add, editor, found)
    replace = partial(photo_import.replace, editor, found, twin)
    return staged(
        view,
        msg("Seen this one before"),
        side_by_side(photo_of(found.board), tiles_of(seat.board.trimmed(), seat.colour)),
        Text(words),
        button("add", msg("It is another player's"), add, "plus"),
        footer=[
            button("skip", msg("Keep the old"), partial(photo_import.skip, editor), style=old),
            button("replace", msg("Replace it"), replace, style=new),
        ],
    )


def _incomplete(
    view: View, editor: TableEditor, found: FoundKingdom, photo_import: PhotoImport
) -> Box:
    if found.cut_off:
        words = msg(
            "This kingdom runs off the edge of the photo, so squares may be missing. If it is a"
            " neighbour's, leave it out and give it a photo of its own."
        )
    else:
        words = msg("No castle was found among these squares. They may be spare dominoes.")
    skip = partial(photo_import.skip, editor)
    return staged(
        view,
        msg("Add this kingdom?"),
        beside_photo(found.board, tiles_of(found.board, found.colour)),
        Text(words),
        footer=[
            button("add", msg("Add it"), partial(photo_import.add, editor, found)),
            button("skip", msg("Leave it out"), skip, style=Style.PRIMARY),
        ],
    )


def corners(view: View, here: pages.Corners, photo_import: PhotoImport) -> Box:
    choose, (rows, columns) = view.navigator.choose, here.shape

    def resize(*shape: int) -> Action | None:
        return partial(choose, shape=shape) if min(shape) >= 1 and max(shape) <= MAX_SIDE else None

    marker = CornerMarker(
        id="corners",
        action=lambda points: choose(points=points),
        jpeg=here.photo.jpeg,
        points=here.points,
        shape=here.shape,
    )
    how = msg("Drag the rings to the kingdom's corners, or to where they would be without gaps.")
    shorter, taller = resize(rows - 1, columns), resize(rows + 1, columns)
    narrower, wider = resize(rows, columns - 1), resize(rows, columns + 1)
    read = partial(photo_import.read_marked, here)
    return staged(
        view,
        msg("Mark the corners"),
        marker,
        hint(how),
        stepper("rows", msg("Rows"), str(rows), shorter, taller),
        stepper("columns", msg("Columns"), str(columns), narrower, wider),
        footer=[button("read", msg("Read it"), read, "check", Style.PRIMARY)],
    )
