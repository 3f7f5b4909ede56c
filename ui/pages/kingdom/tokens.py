"""Tapping tokens onto a kingdom, since a photo cannot tell them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion import Game, ProblemKind, Question, QuestionKind, Square
from companion.boxes.records import Expansion, TokenSet
from companion.game.seat import Seat
from companion.game.unknowns import awaited_tokens
from companion.messages import about, msg, paragraph
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Token
from ui.pages.kingdom import boards
from ui.pages.kingdom.editing import EditKingdom
from ui.pages.kingdom.painting import with_tokens_tapped
from ui.session import GameEditor, SeatPage, View
from ui.shared import theme
from ui.shared.wording import broken_rule
from ui.view.controls import Style, button
from ui.view.nodes import TOUCH, Action, Button, Group, Layout, Text
from ui.view.parts import Part, grid, heading, hint, row
from ui.view.pieces import swatch, token_picture
from ui.view.scaffolds import staged


class EditTokens(SeatPage):
    expansion: Expansion
    tokens: TokenSet
    token: Token
    """The one that a tap puts on a square."""

    def show(self, view: View) -> Group:
        editor, seat = self.editor, self.editor.game.seat(self.seat_id)

        def on_stroke(stroke: Sequence[Cell]) -> None:
            editor.edit(with_tokens_tapped(seat, stroke, self.token))

        def done() -> None:
            if seat.awaits_tokens_of(self.expansion):  # Or undo would stop at no change.
                editor.edit(seat.with_entered(self.expansion))
            view.back()

        marks = boards.editing_marks(editor.game, seat)
        marks = replace(marks, doubts={*marks.doubts, *filter(seat.only_differs, seat.doubts)})
        tiles = boards.seat_tiles(editor.game, seat, marks)
        painter = boards.painter_of(tiles, on_stroke, lambda _: seat.faces)
        correct = view.opening(EditKingdom(editor, seat.id))
        return staged(
            view,
            boards.points_and_name(view, editor, seat.id),
            boards.beside_photo(editor.snapshot(seat).image, painter),
            *_choice(view, self),
            _status(self, seat),
            footer=[
                button("correct", msg("Change a square"), correct),
                button("done", msg("Done"), done, "check", Style.PRIMARY),
            ],
            actions=[boards.game_undo(editor)],
            least=boards.painter_side(view, tiles),
        )


def open_tokens(
    view: View, editor: GameEditor, seat_id: int, expansion: Expansion
) -> Action | None:
    if not (tokens := expansion.tokens):
        return None
    squares = (
        face for face in editor.game.seat(seat_id).faces.values() if isinstance(face, Square)
    )
    first = next((each.throw.token for each in squares if each.throw), tokens.kinds[0])
    return view.opening(EditTokens(editor, seat_id, expansion, tokens, first))


def ways_to_tokens(view: View, editor: GameEditor, question: Question[Game]) -> list[Button]:
    """The button that answers a question, if that is about tokens."""
    game, seat_id = editor.game, question.seat if question.kind is QuestionKind.TOKENS else None
    if not seat_id or not (part := awaited_tokens(game, game.seat(seat_id))):
        return []
    enter = open_tokens(view, editor, seat_id, part)
    return [button("enter-tokens", msg("Tap them in"), enter, style=Style.PRIMARY)]


def _choice(view: View, here: EditTokens) -> Iterator[Part]:
    tokens, token = here.tokens, here.token

    def offer(each: Token) -> Button:
        choose = partial(view.navigator.choose, token=each)
        chosen = each == token
        return swatch(
            f"token:{each.name}", each.title, choose, token_picture(each), chosen=chosen
        ).repeating()

    if len(tokens.kinds) == 1:
        yield heading(tokens.title, centred=True)
    else:
        across = min(5 if view.landscape else 7, len(tokens.kinds))
        yield grid(across, map(offer, tokens.kinds), gap=0).wide(across * TOUCH)
        words = about(token.title, token.explanation)
        # Room for two lines, or the grid would shift under the next tap.
        yield row(Text(words, size=14, bold=True, centred=True)).high(40).announced()


def _status(here: EditTokens, seat: Seat) -> Group:
    """What is wrong, or is still missing, or else what to do."""
    problems = boards.problems_as_it_lies(here.editor.game, seat.id)
    if fault := next((each for each in problems if each.kind is ProblemKind.TOKEN), None):
        words = Text(broken_rule(fault), size=13.5, colour=theme.FAULT, centred=True)
    else:
        advice = here.tokens.advice(seat.kingdom) if seat.kingdom else None
        words = hint(paragraph(advice, here.tokens.how), centred=True)
    return replace(row(words), layout=Layout(least_height=56)).announced()
