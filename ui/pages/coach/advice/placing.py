"""Does it fit? A kingdom, a domino's two faces, and yes or no."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion import Choices, Rules, Square
from companion.coach.scope import check_coachable
from companion.game.placing import cost_of_discard
from companion.game.seat import Seat
from companion.legality.moves import why_nowhere
from companion.messages import msg, n_points, paragraph
from companion.pieces.kingdom import bounds
from companion.pieces.squares import face_name
from companion.rules.rules import SIZES
from ui.pages.coach.advice.placing_editor import PlacingEditor
from ui.pages.kingdom.boards import tiles_of
from ui.pages.kingdom.editing import EditKingdom
from ui.pages.kingdom.painting import is_printed, squares_on_offer
from ui.pages.kingdom.question import question_card
from ui.pages.kingdom.tokens import ways_to_tokens
from ui.pages.photos.ways_in import ways_in
from ui.session import GamePage, Option, View
from ui.shared import theme
from ui.view.controls import Style, button, choice, key_button, menu_item, tappable, toggle, tool
from ui.view.grids import Marks, Tile, Tiles
from ui.view.nodes import TOUCH, Button, Group, Node, Text
from ui.view.parts import Part, column, grid, heading, hint, icon, notice, row, spacer
from ui.view.pieces import domino_picture, swatch
from ui.view.scaffolds import bar_button, page, staged

if TYPE_CHECKING:
    from ui.pages.coach.advice.asking import PlacingQuestions


DOES_IT_FIT = msg("Does it fit?")
_MUST_PLACE = msg(
    "A domino that fits anywhere must be placed. Only one that fits nowhere is discarded."
)
_WHOLE_TABLE = msg(
    "A photo of the whole table is best: the coach then sees the lines, whose turn it is, and what"
    " the others need."
)


class Placing(GamePage):
    editor: PlacingEditor
    questions: PlacingQuestions
    halves: tuple[Square, ...] = ()
    move: int | None = None
    """Which placement is shown, once asked for."""
    player: int | None = None
    """Whose turn it was in the draft, which is to remember their kingdom."""
    for_hint: bool = False
    """Whether a hint is to follow as soon as enough is known."""

    def show(self, view: View) -> Group:
        editor = self.editor
        if not editor.game.counted:
            return _get_kingdom(view, self, ways_in(view.session, editor))
        if not (seat := editor.seat):
            return _which_kingdom(view, self, editor.game.counted)
        if lacks := self.questions.lacks(self):
            return _bring_up_to_date(view, self, seat, lacks)
        if not (choices := editor.choices(self.halves)):
            return _which_domino(view, self, seat)
        if choices.final:
            return _answer(view, self, seat, choices)
        asking = question_card(view, editor, choices.questions[0])
        another = button(
            "another-domino", msg("Another domino"), partial(view.navigator.choose, halves=())
        )
        tools = _bar_buttons(view, self, seat)
        return page(view, DOES_IT_FIT, asking, footer=[another], actions=tools)


def _get_kingdom(view: View, here: Placing, ways: list[Option]) -> Group:
    def flip() -> None:
        check_coachable(here.editor.game.rules)
        view.navigator.choose(for_hint=not here.for_hint)

    return page(
        view,
        DOES_IT_FIT,
        heading(msg("First, show your kingdom")),
        Text(_WHOLE_TABLE if here.for_hint else _MUST_PLACE),
        toggle("hint", msg("Tell me the best move too"), "", flip, on=here.for_hint),
        *(
            menu_item(way.id, way.label, "", way.action, icon(way.icon or "next", 28))
            for way in ways
        ),
    )


def _which_kingdom(view: View, here: Placing, seats: list[Seat]) -> Group:
    def offer(seat: Seat) -> Button:
        return tappable(
            f"kingdom:{seat.id}",
            partial(here.questions.choose_kingdom, here.editor, seat.id),
            tiles_of(seat.faces, seat.colour).high(140),
            Text(here.editor.game.title(seat.id), bold=True, centred=True, one_line=True),
            vertical=True,
            pad=10,
        ).filled(theme.CARD, radius=16, lip=3)

    offers = grid(3 if view.landscape else 2, map(offer, seats))
    return page(view, DOES_IT_FIT, heading(msg("Which kingdom?")), offers)


def _bring_up_to_date(view: View, here: Placing, seat: Seat, lacks: str) -> Group:
    editor, questions = here.editor, here.questions
    return staged(
        view,
        DOES_IT_FIT,
        tiles_of(seat.faces, seat.colour),
        notice("question", lacks),
        row(
            tool(
                "another-kingdom",
                msg("Show it my kingdom"),
                partial(questions.begin_afresh, editor),
                "camera",
            ),
            tool(
                "edit",
                msg("Edit the kingdom"),
                view.opening(EditKingdom(editor, seat.id)),
                "pencil",
            ),
            align="fill",
        ),
        footer=[
            button("is-whole", msg("This is all of it"), partial(questions.call_whole, editor))
        ],
    )


def _bar_buttons(view: View, here: Placing, seat: Seat) -> list[Part]:
    edit = view.opening(EditKingdom(here.editor, seat.id))
    again = partial(here.questions.begin_afresh, here.editor)
    return [
        bar_button("edit", msg("Edit the kingdom"), edit, "pencil"),
        bar_button("another-kingdom", msg("Another kingdom"), again, "camera"),
    ]


def _which_domino(view: View, here: Placing, seat: Seat) -> Group:
    choose = view.navigator.choose

    def offer(square: Square | None) -> Node:
        if square is None:
            return spacer()
        take = partial(choose, halves=(*here.halves, square))
        return swatch(f"face:{square}", face_name(square), take, Tile(square), chosen=False)

    start_over = partial(choose, halves=())
    first_half = (
        swatch("start-over", msg("Start over"), start_over, Tile(half), chosen=True).wide(TOUCH)
        for half in here.halves
    )
    can_pick, pick = (
        here.for_hint and here.questions.knows_line(here),
        partial(here.questions.hint, here),
    )
    prompt = msg("Tap its other half") if here.halves else msg("Tap one half of the domino")
    return staged(
        view,
        DOES_IT_FIT,
        tiles_of(seat.faces, seat.colour),
        row(heading(prompt), *first_half),
        grid(6, map(offer, _printed(here.editor.game.rules)), gap=0).wide(6 * TOUCH),
        footer=[can_pick and button("pick-only", msg("Only tell me what to pick"), pick, "bulb")],
        actions=_bar_buttons(view, here, seat),
    )


def _printed(rules: Rules) -> Iterator[Square | None]:
    """The box's squares in their usual places. Those of other terrains fill the first gaps."""
    squares = squares_on_offer(rules)
    others = (square for square in squares if not square.terrain.has_crowns)
    for square in squares:
        if square.terrain.has_crowns:
            yield square if is_printed(square, rules) else next(others, None)


def _answer(view: View, here: Placing, seat: Seat, choices: Choices) -> Group:
    editor, choose = here.editor, view.navigator.choose
    tiles = tiles_of(seat.faces, seat.colour)
    browser = keep = None
    if here.move is not None and choices.moves:
        at = here.move % len(choices.moves)
        tiles, browser = _with_move(seat, choices, at), _move_browser(view, choices, at)
        place = partial(here.questions.place, choices.moves[at].kingdom)
        keep = button("place", msg("Place it here"), place, style=Style.PRIMARY)

    def set_size(size: int | None) -> None:
        editor.set_rules(replace(editor.game.rules, size=size))

    sizes: dict[int | None, str] = {size: f"{size}×{size}" for size in SIZES}
    known_size = None if editor.game.sizes[1:] else choices.rules.size
    about_squares = [each for each in choices.questions if each.seat]
    show = button("show-where", msg("Show where"), partial(choose, move=0), style=Style.PRIMARY)
    return staged(
        view,
        DOES_IT_FIT,
        tiles,
        _verdict(here.halves, choices),
        Text(why_nowhere(seat.kingdom, choices.rules.side))
        if choices.must_discard and seat.kingdom
        else None,
        browser,
        not choices.awaits_tokens
        and button("hint", msg("Ask for a hint"), partial(here.questions.hint, here), "bulb"),
        *map(hint, choices.notes),
        *(
            question_card(view, editor, q, ways_to_tokens(view, editor, q))
            for q in about_squares[:1]
        ),
        here.player is None and choice("size", sizes, known_size, set_size),
        footer=[
            button("another-domino", msg("Another domino"), partial(choose, halves=(), move=None)),
            bool(choices.moves) and not browser and show,
            here.player is not None and keep,
        ],
        actions=_bar_buttons(view, here, seat),
    )


def _verdict(halves: Sequence[Square], choices: Choices) -> Group:
    headline, rule, fill = (
        (
            msg("No, it fits nowhere"),
            paragraph(msg("Put it back into the box."), cost_of_discard(choices.rules)),
            theme.PLUM,
        )
        if choices.must_discard
        else (msg("Yes, it fits"), msg("So it must be placed."), theme.GOOD)
    )
    words = column(
        Text(headline, size=20, bold=True, colour=theme.CREAM),
        Text(rule, size=14, colour=theme.CREAM),
        gap=0,
    )
    domino = domino_picture(*halves).high(40).wide(80)
    return row(domino, words, gap=12, pad=10).filled(fill, radius=14)


def _with_move(seat: Seat, choices: Choices, at: int) -> Tiles:
    """The kingdom after one move. Its frame holds all moves, so that it stays put."""
    placed = [
        {cell: half for own, half in move.placement for cell in seat.locate([own])}
        for move in choices.moves
    ]
    frame = bounds(set(seat.faces).union(*placed))
    faces, marks = {**seat.faces, **placed[at]}, Marks(lit=list(placed[at]))
    return Tiles(*frame, faces=faces, castle=seat.colour, marks=marks)


def _move_browser(view: View, choices: Choices, at: int) -> Group:
    choose = view.navigator.choose
    which = msg(
        "{number} of {count}: {points}",
        number=at + 1,
        count=len(choices.moves),
        points=n_points(choices.moves[at].score.total),
    )
    return row(
        key_button("previous", msg("Previous place"), partial(choose, move=at - 1), "previous"),
        Text(which, bold=True, centred=True),
        key_button("next", msg("Next place"), partial(choose, move=at + 1), "next"),
    )
