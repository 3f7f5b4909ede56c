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
from ui.state.photo_data import Findings
from ui.state.photos.photo_import import Candidate
from ui.state.table.editor import Desk
from ui.view.scaffolds import View, bar, staged

_TIPS = (
    "Shoot from above, with some table around each kingdom. Switch on a light, but keep its"
    " reflection off the tiles."
)


def reading(view: View, _here: pages.Reading) -> Box:
    share, words = view.session.intake.progress
    middle = column(
        face_picture(Mark.CASTLE, 88, Colour.BLUE),
        heading(f"{words} …", centred=True),
        Meter(share),
        button("Cancel", view.navigator.back, "close"),
        gap=16,
    )
    return column(bar(view, "Reading"), spacer(), middle.wide(280), spacer())


def arrival(view: View, here: pages.Arrival) -> Box:
    question = view.session.intake.questions[0]
    if isinstance(question, Findings):
        if question.of_other_game:
            return _other_game(view, here.desk, question)
        ask = _unknown_tiles if question.unfamiliar else _poor_photo
        return ask(view, here.desk, question)
    if question.twin:
        return _seen_before(view, here.desk, question, question.twin)
    return _incomplete(view, here.desk, question)


def _poor_photo(view: View, desk: Desk, findings: Findings) -> Box:
    session, picture = view.session, findings.picture
    go_on = partial(session.intake.accept, desk, findings)
    mark = partial(errands.mark_corners, session, desk, picture)
    return staged(
        view,
        "Hard to read" if findings.finds else "No kingdom found",
        Glyph(photo_texture(picture.jpeg)),
        Text(" ".join(findings.advice[:2]) or _TIPS),
        row(
            tool(f"Check {findings.doubts} squares", go_on, "question")
            if findings.finds
            else tool("Mark the corners", mark, "corners"),
            tool("Enter by hand", partial(errands.enter_by_hand, session, desk), "pencil"),
            align="fill",
        ),
        footer=[
            button("Try another photo", partial(session.intake.skip, desk), "camera", Style.PRIMARY)
        ],
    )


def _unknown_tiles(view: View, desk: Desk, findings: Findings) -> Box:
    session = view.session
    by_hand = partial(errands.enter_by_hand, session, desk)
    return staged(
        view,
        "Unknown tiles",
        Glyph(photo_texture(findings.picture.jpeg)),
        Text("The reader does not know the art on these tiles. They may be a newer printing."),
        footer=[
            button("Correct a guess", partial(session.intake.accept, desk, findings)),
            button("Enter by hand", by_hand, style=Style.PRIMARY),
        ],
    )


def _other_game(view: View, desk: Desk, findings: Findings) -> Box:
    intake = view.session.intake
    switch = partial(errands.switch_game, view.session, desk)
    game, evidence = (
        ("Kingdomino", "The rules in force are Queendomino's, but these dominoes fit Kingdomino.")
        if desk.table.rules.queendomino
        else ("Queendomino", "The photo shows towns, and Kingdomino has none.")
    )
    return staged(
        view,
        f"Is this {game}?",
        Glyph(photo_texture(findings.picture.jpeg)),
        Text(evidence),
        footer=[
            button("No", partial(intake.accept, desk, findings)),
            button("Yes, use its rules", switch, style=Style.PRIMARY).share(2),
        ],
    )


def _seen_before(view: View, desk: Desk, question: Candidate, twin: int) -> Box:
    intake, find, seat = view.session.intake, question.find, desk.table.seat(twin)
    name = desk.table.title(seat)
    keep, swap = (Style.PRIMARY, Style.PLAIN) if find.cut_off else (Style.PLAIN, Style.PRIMARY)
    caveat = " It runs off the edge of this photo." * find.cut_off
    return staged(
        view,
        "Seen this one before",
        Pair(Photo(find.board), Tiles(seat.board.trimmed(), castle=seat.colour)),
        Text(f"This photo seems to show a kingdom that the game has already: {name}.{caveat}"),
        button("It is another player's", partial(intake.add, desk, find), "plus"),
        footer=[
            button("Keep the old", partial(intake.skip, desk), style=keep),
            button("Replace it", partial(intake.replace, desk, find, twin), style=swap),
        ],
    )


def _incomplete(view: View, desk: Desk, question: Candidate) -> Box:
    intake, find = view.session.intake, question.find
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
            button("Add it", partial(intake.add, desk, find)),
            button("Leave it out", partial(intake.skip, desk), style=Style.PRIMARY),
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
                "Read it", partial(view.session.intake.read_marked, here), "check", Style.PRIMARY
            )
        ],
    )
