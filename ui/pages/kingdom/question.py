"""A question as a card: what it is about, its answers, and the way to say something else."""

from collections.abc import Sequence
from functools import partial

from companion import Game, Question, QuestionKind
from companion.game.seat import Seat
from companion.game.unknowns import why_in_doubt
from companion.messages import Message, msg, paragraph
from companion.notation.faces import parse_face
from companion.pieces.kingdom import bounds
from companion.pieces.tokens import as_meant
from ui.pages.kingdom.boards import beside_photo, photo_of, seat_tiles, side_by_side, where_it_lies
from ui.pages.kingdom.editing import EditKingdom, FacePicker
from ui.session import GameEditor, View
from ui.shared import theme
from ui.view.controls import Style, button, tappable
from ui.view.grids import Marks
from ui.view.nodes import Action, Button, Group, Node, Text
from ui.view.parts import column, grid, icon, row, spacer
from ui.view.pieces import face_picture

_FACES_ACROSS = 3


def question_card(
    view: View, editor: GameEditor, question: Question[Game], ways: Sequence[Button] = ()
) -> Group:
    """`ways` lead to answers that take more than a tap."""
    seat = None if question.seat is None else editor.game.seat(question.seat)
    picture = _picture(editor, seat, question) if seat else None
    if seat and question.kind is QuestionKind.SQUARE:
        answers = _faces(view, editor, seat, question)
    else:
        buttons = [
            button(f"answer:{each.id}", each.label, partial(editor.answer, each))
            for each in question.answers
        ]
        answers = grid(min(2, len(buttons)), buttons, gap=6)
    compare = None
    if seat and question.kind is QuestionKind.READING:
        compare = compare_button(view, editor, seat.id, msg("Compare with the table"))
    words = Text(
        _beside_its_picture(editor.game, question),
        size=17 if question.is_headline else 15,
        bold=True,
        level=2,
    )
    return column(
        row(icon("question", 26), words, gap=10).announced(),
        picture.high(min(170, view.height * 0.4)) if picture else None,
        compare,
        *ways,
        answers,
        pad=10,
    ).filled(theme.CARD, radius=14, rim=theme.DOUBT)


def _beside_its_picture(game: Game, question: Question[Game]) -> Message:
    """The grid has no numbers, so these point to its marks and not to rows and columns."""
    if question.seat is None or question.kind not in (QuestionKind.SQUARE, QuestionKind.STRAY):
        return question.message
    name = game.title(question.seat)
    if question.kind is QuestionKind.STRAY:
        return msg("{name}: do the marked squares belong to the kingdom?", name=name)
    why = why_in_doubt(game.seat(question.seat), *question.cells)
    return paragraph(msg("{name}: what is on the marked square?", name=name), why)


def compare_button(view: View, editor: GameEditor, seat_id: int, label: str) -> Button:
    edit = view.opening(EditKingdom(editor, seat_id))
    return button(f"compare:{seat_id}", label, edit, style=Style.PRIMARY)


def _picture(editor: GameEditor, seat: Seat, question: Question[Game]) -> Node | None:
    game, image, cells = editor.game, editor.snapshot(seat).image, question.cells
    match question.kind:
        case QuestionKind.SQUARE | QuestionKind.STRAY:
            with_stray = next((each for each in seat.strays if tuple(each) == cells), {})
            tiles = seat_tiles(game, seat.with_faces(with_stray), Marks(lit=cells))
            rows, columns = (range(lines.start - 1, lines.stop + 1) for lines in bounds(cells))
            return side_by_side(photo_of(image, (rows, columns), Marks(lit=cells)), tiles)
        case QuestionKind.READING | QuestionKind.KINGDOM:
            return beside_photo(image, seat_tiles(game, seat))
        case QuestionKind.OWNER:
            return where_it_lies(editor, seat)
    return None


def _faces(view: View, editor: GameEditor, seat: Seat, question: Question[Game]) -> Group:
    def offer(id: str, label: str, picture: Node, action: Action) -> Button:
        parts = (
            picture.square(56 if view.compact else 72),
            Text(label, size=12, bold=True, centred=True),
        )
        shown = tappable(id, action, *parts, spacer(), vertical=True, gap=3, pad=(4, 6, 4, 4))
        return shown.filled(theme.PAGE, radius=12, lip=3)

    offers = [
        offer(
            f"face:{a.id}",
            a.label,
            face_picture(as_meant(parse_face(a.id), editor.game.rules.tokens), seat.colour),
            partial(editor.answer, a),
        )
        for a in question.answers
    ]
    pick = view.opening(FacePicker(editor, seat.id, *question.cells))
    other = button("something-else", msg("Something else"), pick)
    return column(grid(min(len(offers), _FACES_ACROSS), offers, gap=6), other, gap=6)
