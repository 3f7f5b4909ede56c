"""While a photo is read, and the questions that it can leave."""

from functools import partial

from companion import Colour, Mark
from companion.kingdom import MAX_SIDE
from ui.app.widgets.boxes import Box, column, row, spacer
from ui.app.widgets.buttons import Style, button, stepper, tool
from ui.app.widgets.charts import Meter
from ui.app.widgets.corners import CornerMarks
from ui.app.widgets.grids import Pair, Photo, Tiles, beside_photo
from ui.app.widgets.paint import Glyph, photo_texture
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import Text, heading, hint
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.photo_data import PhotoResult
from ui.state.photos.photo_import import KingdomQuestion
from ui.state.table.editor import TableEditor
from ui.view.scaffolds import View, bar, staged

_TIPS = (
    "Shoot from above, with some table around each kingdom. Switch on a light, but keep its"
    " reflection off the tiles."
)


def reading(view: View, _here: pages.Progress) -> Box:
    share, words = view.session.photo_import.progress
    middle = column(
        face_picture(Mark.CASTLE, 88, Colour.BLUE),
        heading(f"{words} …", centred=True),
        Meter(share),
        button("Cancel", view.navigator.back, "close"),
        gap=16,
    )
    return column(bar(view, "Reading"), spacer(), middle.wide(280), spacer())


def arrival(view: View, here: pages.Arrival) -> Box:
    question = view.session.photo_import.questions[0]
    if isinstance(question, PhotoResult):
        if question.of_other_game:
            return _other_game(view, here.editor, question)
        ask = _unknown_tiles if question.unfamiliar else _poor_photo
        return ask(view, here.editor, question)
    if question.twin:
        return _seen_before(view, here.editor, question, question.twin)
    return _incomplete(view, here.editor, question)


def _poor_photo(view: View, editor: TableEditor, findings: PhotoResult) -> Box:
    session, picture = view.session, findings.picture
    go_on = partial(session.photo_import.accept, editor, findings)
    mark = partial(errands.mark_corners, session, editor, picture)
    return staged(
        view,
        "Hard to read" if findings.kingdoms else "No kingdom found",
        Glyph(photo_texture(picture.jpeg)),
        Text(" ".join(findings.advice[:2]) or _TIPS),
        row(
            tool(f"Check {findings.doubts} squares", go_on, "question")
            if findings.kingdoms
            else tool("Mark the corners", mark, "corners"),
            tool("Enter by hand", partial(errands.enter_by_hand, session, editor), "pencil"),
            align="fill",
        ),
        footer=[
            button(
                "Try another photo",
                partial(session.photo_import.skip, editor),
                "camera",
                Style.PRIMARY,
            )
        ],
    )


def _unknown_tiles(view: View, editor: TableEditor, findings: PhotoResult) -> Box:
    session = view.session
    by_hand = partial(errands.enter_by_hand, session, editor)
    return staged(
        view,
        "Unknown tiles",
        Glyph(photo_texture(findings.picture.jpeg)),
        Text("The reader does not know the art on these tiles. They may be a newer printing."),
        footer=[
            button("Correct a guess", partial(session.photo_import.accept, editor, findings)),
            button("Enter by hand", by_hand, style=Style.PRIMARY),
        ],
    )


def _other_game(view: View, editor: TableEditor, findings: PhotoResult) -> Box:
    photo_import = view.session.photo_import
    switch = partial(errands.switch_game, view.session, editor)
    game, evidence = (
        ("Kingdomino", "The rules in force are Queendomino's, but these dominoes fit Kingdomino.")
        if editor.table.rules.queendomino
        else ("Queendomino", "The photo shows towns, and Kingdomino has none.")
    )
    return staged(
        view,
        f"Is this {game}?",
        Glyph(photo_texture(findings.picture.jpeg)),
        Text(evidence),
        footer=[
            button("No", partial(photo_import.accept, editor, findings)),
            button("Yes, use its rules", switch, style=Style.PRIMARY).share(2),
        ],
    )


def _seen_before(view: View, editor: TableEditor, question: KingdomQuestion, twin: int) -> Box:
    photo_import, find, seat = view.session.photo_import, question.find, editor.table.seat(twin)
    name = editor.table.title(seat)
    keep, swap = (Style.PRIMARY, Style.PLAIN) if find.cut_off else (Style.PLAIN, Style.PRIMARY)
    caveat = " It runs off the edge of this photo." * find.cut_off
    return staged(
        view,
        "Seen this one before",
        Pair(Photo(find.board), Tiles(seat.board.trimmed(), castle=seat.colour)),
        Text(f"This photo seems to show a kingdom that the game has already: {name}.{caveat}"),
        button("It is another player's", partial(photo_import.add, editor, find), "plus"),
        footer=[
            button("Keep the old", partial(photo_import.skip, editor), style=keep),
            button("Replace it", partial(photo_import.replace, editor, find, twin), style=swap),
        ],
    )


def _incomplete(view: View, editor: TableEditor, question: KingdomQuestion) -> Box:
    photo_import, find = view.session.photo_import, question.find
    words = (
        "This kingdom runs off the edge of the photo, so squares may be missing. If it is a"
        " neighbour's, leave it out and give it a photo of its own."
        if find.cut_off
        else "No castle was found among these squares. They may be spare dominoes."
    )
    return staged(
        view,
        "Add this kingdom?",
        beside_photo(Tiles(find.board, castle=find.colour)),
        Text(words),
        footer=[
            button("Add it", partial(photo_import.add, editor, find)),
            button("Leave it out", partial(photo_import.skip, editor), style=Style.PRIMARY),
        ],
    )


def corners(view: View, here: pages.Corners) -> Box:
    choose = view.navigator.choose

    def counter(label: str, axis: int) -> Box:
        def step(by: int) -> pages.Action | None:
            shape = tuple(count + by * (at == axis) for at, count in enumerate(here.shape))
            return partial(choose, shape=shape) if 1 <= shape[axis] <= MAX_SIDE else None

        return stepper(label, str(here.shape[axis]), step(-1), step(1))

    return staged(
        view,
        "Mark the corners",
        CornerMarks(
            here.picture.jpeg, here.points, here.shape, lambda points: choose(points=points)
        ),
        hint("Drag the rings to the kingdom's corners, or to where they would be without gaps."),
        counter("Rows", 0),
        counter("Columns", 1),
        footer=[
            button(
                "Read it",
                partial(view.session.photo_import.read_marked, here),
                "check",
                Style.PRIMARY,
            )
        ],
    )
