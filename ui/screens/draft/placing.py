"""Can I place this? A kingdom, a domino's two faces, and yes or no."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Choices, Rules, Square
from companion.messages import msg, n_points
from companion.rules import SIZES
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.shared import theme
from ui.shared.faces import BASE_TERRAINS, is_printed, squares_on_offer
from ui.shared.wording import face_name
from ui.state import pages, sheets
from ui.state.actions.photos import PhotoActions
from ui.state.actions.placing import PlacingActions
from ui.state.table.placing import choices_for, with_move
from ui.state.table.table import Seat
from ui.view.boxes import Part, column, grid, notice, row, spacer
from ui.view.controls import Style, button, choice, key_button, menu_item, tappable
from ui.view.grids import Marks, Tile
from ui.view.nodes import TOUCH, Box, Button, Node, Text
from ui.view.pieces import domino_picture, swatch
from ui.view.scaffolds import bar_button, page, staged
from ui.view.text import heading, hint, icon

_MUST_PLACE = msg(
    "A domino that fits anywhere must be placed. Only one that fits nowhere is discarded."
)
_WHOLE_TABLE = msg(
    "A photo of the whole table is best: the coach then sees the lines, whose turn it is, and what"
    " the others need."
)


def placing(view: View, here: pages.Placing, actions: PlacingActions, photos: PhotoActions) -> Box:
    table = here.editor.table
    seats = [seat for seat in table.seats if seat.board.faces]
    if not seats:
        return _get_kingdom(view, here, photos.ways_in(here.editor))
    if len(seats) > 1:
        return _which_kingdom(view, here, seats, actions)
    if choices := choices_for(table, seats[0].id, here.halves):
        return _answer(view, here, seats[0], choices, actions)
    return _which_domino(view, here, seats[0], actions)


def _title(view: View, here: pages.Placing) -> str:
    if here.for_hint:
        return msg("Hint")
    return msg("Does it fit?") if view.low else msg("Can I place this?")


def _get_kingdom(view: View, here: pages.Placing, ways: list[sheets.Option]) -> Box:
    return page(
        view,
        _title(view, here),
        heading(msg("First, the kingdom so far")),
        Text(_WHOLE_TABLE if here.for_hint else _MUST_PLACE),
        *(
            menu_item(way.id, way.label, "", way.action, icon(way.icon or "next", 28))
            for way in ways
        ),
    )


def _which_kingdom(
    view: View, here: pages.Placing, seats: list[Seat], actions: PlacingActions
) -> Box:
    def offer(seat: Seat) -> Button:
        return tappable(
            f"kingdom:{seat.id}",
            partial(actions.choose_kingdom, here.editor, seat.id),
            tiles_of(seat.board, seat.colour).high(140),
            Text(here.editor.table.title(seat), bold=True, centred=True, one_line=True),
            vertical=True,
            pad=10,
        ).filled(theme.CARD, radius=16, lip=3)

    offers = grid(3 if view.landscape else 2, map(offer, seats))
    return page(view, _title(view, here), heading(msg("Which kingdom?")), offers)


def _bar_buttons(
    view: View, here: pages.Placing, seat: Seat, actions: PlacingActions
) -> list[Part]:
    edit = partial(view.navigator.push, pages.EditKingdom(here.editor, seat.id))
    again = partial(actions.begin_afresh, here.editor)
    return [
        bar_button("edit", msg("Edit the kingdom"), edit, "pencil"),
        bar_button("another-kingdom", msg("Another kingdom"), again, "camera"),
    ]


def _which_domino(view: View, here: pages.Placing, seat: Seat, actions: PlacingActions) -> Box:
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
    can_pick, pick = here.for_hint and actions.knows_line(here), partial(actions.hint, here)
    prompt = msg("Tap its other half") if here.halves else msg("Tap one half of the domino")
    return staged(
        view,
        _title(view, here),
        tiles_of(seat.board.trimmed(), seat.colour, Marks(seat.board.unconfirmed)),
        row(heading(prompt), *first_half),
        grid(6, map(offer, _printed(here.editor.table.rules)), gap=0).wide(6 * TOUCH),
        footer=[can_pick and button("pick-only", msg("Only tell me what to pick"), pick, "bulb")],
        actions=_bar_buttons(view, here, seat, actions),
    )


def _printed(rules: Rules) -> Iterator[Square | None]:
    """The box's squares in their usual places. Those of other terrains fill the first gaps."""
    squares = squares_on_offer(rules)
    others = (square for square in squares if square.terrain not in BASE_TERRAINS)
    for square in squares:
        if square.terrain in BASE_TERRAINS:
            yield square if is_printed(square, rules) else next(others, None)


def _answer(
    view: View, here: pages.Placing, seat: Seat, choices: Choices, actions: PlacingActions
) -> Box:
    editor, choose = here.editor, view.navigator.choose
    board, marks = seat.board.trimmed(), Marks(seat.board.unconfirmed)
    browser = keep = None
    if here.move is not None and choices.moves:
        at = here.move % len(choices.moves)
        board, cells = with_move(seat.board, choices, at)
        marks, browser = Marks(lit=cells), _move_browser(view, choices, at)
        place = partial(actions.place, editor, choices.moves[at].kingdom)
        keep = button("place", msg("Place it here"), place, style=Style.PRIMARY)

    def set_size(size: int) -> None:
        editor.set_rules(replace(editor.table.rules, size=size))

    sizes = {size: f"{size}×{size}" for size in SIZES}
    show = button("show-where", msg("Show where"), partial(choose, move=0), style=Style.PRIMARY)
    return staged(
        view,
        _title(view, here),
        tiles_of(board, seat.colour, marks),
        _verdict(here, choices),
        notice("question", here.warning) if here.warning and not editor.can_undo else None,
        browser,
        button("hint", msg("Ask for a hint"), partial(actions.hint, here), "bulb"),
        *map(hint, choices.notes),
        here.player is None and choice("size", sizes, choices.rules.side, set_size),
        footer=[
            button("another-domino", msg("Another domino"), partial(choose, halves=(), move=None)),
            bool(choices.moves) and not browser and show,
            here.player is not None and keep,
        ],
        actions=_bar_buttons(view, here, seat, actions),
    )


def _move_browser(view: View, choices: Choices, at: int) -> Box:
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


def _verdict(here: pages.Placing, choices: Choices) -> Box:
    headline, rule, fill = (
        (msg("No, it fits nowhere"), msg("Discard it. That costs no points."), theme.PLUM)
        if choices.must_discard
        else (msg("Yes, it fits"), msg("So it must be placed."), theme.GOOD)
    )
    words = column(
        Text(headline, size=20, bold=True, colour=theme.CREAM),
        Text(rule, size=14, colour=theme.CREAM),
        gap=0,
    )
    domino = domino_picture(*here.halves).high(40).wide(80)
    return row(domino, words, gap=12, pad=10).filled(fill, radius=14)
